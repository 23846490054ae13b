## The language

language-name = Deutsch
decimal-mark = { "," }
thousands-mark = { "." }
date = { $style ->
    [Day] { $day }. { month-name }
    [ShortDay] { $day }. { month-short }
   *[Full] { $day }. { month-name } { $year }
    [ShortFull] { $day }. { month-short } { $year }
    [WithWeekday] { weekday-name }, { $day }. { month-name }
    [Month] { month-name } { $year }
    [Weekday] { weekday-short }
    }
month-name = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
    }
month-short = { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sept.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
    }
weekday-name = { $weekday ->
    [1] Montag
    [2] Dienstag
    [3] Mittwoch
    [4] Donnerstag
    [5] Freitag
    [6] Samstag
   *[7] Sonntag
    }
weekday-short = { $weekday ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
    }

settings = Einstellungen
