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

## On every screen

back = ← Назад
back-help = Вернуться назад или закрыть то, что открыто
help = Справка
help-help = Показать правила и клавиши
settings = Настройки
full-screen = Полный экран или окно
full-screen-help = Полный экран
quit = Выход
more = Ещё
more-help = Открыть меню
close-menu = Закрыть меню
cancel = Отмена

## The launcher

launcher-prompt = { $device ->
    [pad] Выберите игру.
   *[keys] Выберите игру или перетащите в окно файл уровня.
    }
play = Играть
continue = Продолжить
start-game-help = Начать игру
records = Рекорды
records-empty = Пока здесь пусто. На этой странице появятся ваши победы, звёзды и лучшие результаты.
records-choose-game = Выбрать игру
games-heading = Игры
game-summary = { $title }: { $summary }
saving-help = Каждый ход сразу сохраняется, так что выйти можно в любой момент.
credits-heading = Авторы
credits =
    Игру Flip придумал Джеймс Эрнест, а издала компания Cheapass Games.

    Игра с блоками выросла из учебного задания университета Montana Tech.

    Шрифт — Inter, © 2016–2020 The Inter Project Authors, лицензия SIL Open Font License 1.1.

## Settings

settings-prompt = Изменения сразу применяются и сохраняются.
language = Язык
language-note = Переводы машинные, носители языка их не проверяли.
appearance = Тема
appearance-light = Светлая
appearance-dark = Тёмная
interface-size = Масштаб
interface-size-help = В маленьком окне интерфейс увеличивается, лишь пока хватает места.
size-small = Мелкий
size-normal = Обычный
size-large = Крупный
size-largest = Огромный
volume = Громкость
volume-off = Выкл.
volume-percent = { $percent }%
reduced-motion = Меньше анимации
reduced-motion-help = Кубики и блоки не катятся и не скользят, а сразу встают на место.

## Help pages

reader-prompt = { $back } — назад.
reader-prompt-scroll = { $device ->
    [pad] Листайте крестовиной. { $back } — назад.
   *[keys] Листайте колёсиком или стрелками. { $back } — назад.
    }
keys-heading = Клавиши
every-screen-heading = На любом экране
move-focus-help = Перейти к следующему или предыдущему элементу
press-focus-help = Нажать элемент, обведённый рамкой
scroll = Прокрутка
scroll-to-end = Перейти в начало или в конец
screen-reader-heading = С экранным диктором
read-text-help = Прочитать следующий или предыдущий текст на экране
say-again-help = Повторить последнее сообщение

## Keys, as this language's keyboards name them

key-ctrl = Ctrl
key-shift = Shift
key-enter = Enter
key-space = Пробел
key-escape = Esc
key-tab = Tab
key-backspace = Backspace
key-delete = Del
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
key-wheel = Колёсико
key-right-click = Правая кнопка
key-with-arrow = { $modifier }+стрелка

## The gamepad

pad-heading = С геймпадом
pad-help =
    Полоса внизу подсказывает, что делает каждая кнопка, а { $start } открывает список всех команд.
    Крестовина и левый стик заменяют стрелки, { $shift } — клавишу Shift, а { $ctrl } — Ctrl.
    Кнопки { $left } и { $right } перебирают элементы, правый стик листает страницы.
pad-choose = Выбрать
pad-type = Ввод
pad-back = Назад
pad-next = Далее
pad-commands = Команды
pad-close = Закрыть
pad-next-page = Ещё →
pad-capitals = Заглавные
pad-space = Пробел
pad-delete = Стереть
pad-done = Готово

## When saving fails

not-saved = Не сохранено
not-saved-notice = Прогресс не записан на диск: { $reason }. Flipstack повторяет попытку каждую секунду.
not-saved-heading = Последние изменения не сохранены
not-saved-advice =
    Не удалось их записать: { $reason }.

    Если вы останетесь и устраните причину, Flipstack сохранит всё сам.
not-saved-stay = Остаться
not-saved-prompt = Выход без сохранения через { $seconds } { $seconds ->
    [one] секунду
    [few] секунды
    [many] секунд
   *[other] секунды
    }.
store-newer = Файл { $path } создан более новой версией Flipstack. Он останется как есть, изменения не сохранятся.
store-too-large = Файл { $path } больше допустимых { $limit } МиБ. Он останется как есть, изменения не сохранятся.
store-set-aside = Файл { $path } повреждён. Он отложен под именем { $name }.
store-disk = Не удаётся сохранить прогресс: { $reason }. Играть дальше можно.
store-forked = Эту игру сохранила и другая копия Flipstack. Обе версии остались.
reason-newer = файл { $path } создан более новой версией Flipstack
reason-too-large = файл { $path } слишком велик
reason-no-home = нет домашней папки, задайте FLIPSTACK_HOME
reason-locked = папка с данными занята другой копией Flipstack
reason-no-answer = диск не отвечает

## Why the system refused. In English the system's own words are shown.

system-not-found = нет такого файла или папки
system-not-allowed = нет доступа
system-exists = это имя занято
system-is-folder = это папка
system-not-folder = часть пути не является папкой
system-disk-full = на диске нет места
system-bad-name = недопустимое имя
system-port-in-use = порт занят
system-refused = в соединении отказано
system-disconnected = соединение прервано
system-unreachable = адрес недоступен
system-timed-out = время ожидания истекло

## Other notices

no-game-opens = Ни одна из игр не может это открыть.
no-file-manager = Файловый менеджер не открылся. Папка: { $path }
job-failed = Сбой при работе в фоне: { $reason }
