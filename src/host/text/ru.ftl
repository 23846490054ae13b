## The language

language-name = Русский
decimal-mark = { "," }
thousands-mark = { "\u00A0" }
date = { $style ->
    [Day] { $day } { month-of-day }
    [ShortDay] { $day } { month-short }
   *[Full] { $day } { month-of-day } { $year } г.
    [ShortFull] { $day } { month-short } { $year } г.
    [WithWeekday] { weekday-name }, { $day } { month-of-day }
    [Month] { month-name } { $year }
    [Weekday] { weekday-short }
    }
month-name = { $month ->
    [1] Январь
    [2] Февраль
    [3] Март
    [4] Апрель
    [5] Май
    [6] Июнь
    [7] Июль
    [8] Август
    [9] Сентябрь
    [10] Октябрь
    [11] Ноябрь
   *[12] Декабрь
    }
month-of-day = { $month ->
    [1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
   *[12] декабря
    }
month-short = { $month ->
    [1] янв.
    [2] февр.
    [3] мар.
    [4] апр.
    [5] мая
    [6] июн.
    [7] июл.
    [8] авг.
    [9] сент.
    [10] окт.
    [11] нояб.
   *[12] дек.
    }
weekday-name = { $weekday ->
    [1] Понедельник
    [2] Вторник
    [3] Среда
    [4] Четверг
    [5] Пятница
    [6] Суббота
   *[7] Воскресенье
    }
weekday-short = { $weekday ->
    [1] Пн
    [2] Вт
    [3] Ср
    [4] Чт
    [5] Пт
    [6] Сб
   *[7] Вс
    }

settings = Настройки
