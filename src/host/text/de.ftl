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

## On every screen

back = ← Zurück
back-help = Zurückgehen oder schließen, was offen ist
help = Hilfe
help-help = Regeln und Tasten anzeigen
settings = Einstellungen
full-screen = Vollbild ein oder aus
full-screen-help = Vollbild
quit = Beenden
more = Mehr
more-help = Menü öffnen
close-menu = Menü schließen
cancel = Abbrechen

## The launcher

launcher-prompt = { $device ->
    [pad] Wähle ein Spiel.
   *[keys] Wähle ein Spiel oder zieh eine Leveldatei ins Fenster.
    }
play = Spielen
continue = Fortsetzen
start-game-help = Ein Spiel starten
records = Erfolge
records-empty = Hier ist noch nichts. Auf dieser Seite findest du später deine Siege, Sterne und Bestleistungen.
records-choose-game = Spiel wählen
games-heading = Die Spiele
game-summary = { $title }: { $summary }
saving-help = Jeder Zug wird sofort gespeichert. Du kannst also jederzeit aufhören.
credits-heading = Mitwirkende
credits =
    Flip ist ein Spiel von James Ernest, erschienen bei Cheapass Games.

    Das Blockspiel geht auf eine Kursaufgabe der Montana Tech zurück.

    Die Schrift ist Inter, © 2016–2020 The Inter Project Authors, unter der SIL Open Font License 1.1.

## Settings

settings-prompt = Änderungen gelten sofort und werden gespeichert.
language = Sprache
language-note = Die Übersetzungen sind maschinell erstellt und nicht von Muttersprachlern geprüft.
appearance = Design
appearance-light = Hell
appearance-dark = Dunkel
interface-size = Anzeigegröße
interface-size-help = In einem kleinen Fenster wächst die Anzeige nur so weit, wie der Platz reicht.
size-small = Klein
size-normal = Normal
size-large = Groß
size-largest = Maximal
volume = Lautstärke
volume-off = Aus
volume-percent = { $percent } %
reduced-motion = Weniger Bewegung
reduced-motion-help = Mit „Weniger Bewegung“ liegen Würfel und Blöcke sofort an ihrem Platz, ohne zu rollen oder zu gleiten.

## Help pages

reader-prompt = Zurück mit { $back }.
reader-prompt-scroll = { $device ->
    [pad] Scrolle mit dem Steuerkreuz. Zurück mit { $back }.
   *[keys] Scrolle mit dem Mausrad oder den Pfeiltasten. Zurück mit { $back }.
    }
keys-heading = Tasten
every-screen-heading = Überall im Spiel
move-focus-help = Zum nächsten oder vorigen Bedienelement
press-focus-help = Das umrandete Bedienelement auslösen
scroll = Scrollen
scroll-to-end = Zum Anfang oder Ende
screen-reader-heading = Mit Screenreader
read-text-help = Den nächsten oder vorigen Text vorlesen
say-again-help = Die letzte Ansage wiederholen

## Keys, as this language's keyboards name them

key-ctrl = Strg
key-shift = Umschalt
key-enter = Enter
key-space = Leertaste
key-escape = Esc
key-tab = Tab
key-backspace = Rücktaste
key-delete = Entf
key-home = Pos1
key-end = Ende
key-page-up = Bild↑
key-page-down = Bild↓
key-wheel = Mausrad
key-right-click = Rechtsklick
key-with-arrow = { $modifier }+Pfeil

## The gamepad

pad-heading = Mit Gamepad
pad-help =
    Die Leiste am unteren Rand zeigt, was jede Taste tut, und { $start } listet alle Befehle auf.
    Steuerkreuz und linker Stick ersetzen die Pfeiltasten, { $shift } dient als Umschalt und { $ctrl } als Strg.
    Mit { $left } und { $right } gehst du durch die Bedienelemente, mit dem rechten Stick blätterst du.
pad-choose = Wählen
pad-type = Tippen
pad-back = Zurück
pad-next = Weiter
pad-commands = Befehle
pad-close = Schließen
pad-next-page = Mehr →
pad-capitals = Umschalt
pad-space = Leertaste
pad-delete = Löschen
pad-done = Fertig

## When saving fails

not-saved = Ungespeichert
not-saved-notice = Dein letzter Fortschritt ist nicht gespeichert: { $reason }. Flipstack versucht es jede Sekunde neu.
not-saved-heading = Letzter Fortschritt nicht gespeichert
not-saved-advice =
    Das Speichern ist fehlgeschlagen: { $reason }.

    Wenn du bleibst und das behebst, speichert Flipstack von selbst.
not-saved-stay = Bleiben
not-saved-prompt = { $seconds ->
    [one] Flipstack wird in 1 Sekunde ohne Speichern beendet.
   *[other] Flipstack wird in { $seconds } Sekunden ohne Speichern beendet.
    }
store-newer =
    { $path } stammt aus einer neueren Flipstack-Version. Die Datei bleibt, wie sie ist, und Änderungen werden nicht
    gespeichert.
store-too-large =
    { $path } ist größer als die erlaubten { $limit } MiB. Die Datei bleibt, wie sie ist, und Änderungen werden nicht
    gespeichert.
store-set-aside = { $path } war beschädigt und wurde als { $name } beiseitegelegt.
store-disk = Der Fortschritt lässt sich nicht speichern: { $reason }. Du kannst weiterspielen.
store-forked = Ein anderes Flipstack-Fenster hat dieses Spiel auch gespeichert. Beide Stände bleiben erhalten.
reason-newer = { $path } stammt aus einer neueren Flipstack-Version
reason-too-large = { $path } ist zu groß
reason-no-home = Es gibt keinen Benutzerordner, setze daher FLIPSTACK_HOME
reason-locked = Ein anderes Flipstack-Fenster hat den Datenordner gesperrt
reason-no-answer = Der Datenträger antwortet nicht

## Why the system refused. In English the system's own words are shown.

system-not-found = Datei oder Ordner nicht gefunden
system-not-allowed = Zugriff verweigert
system-exists = Der Name ist schon vergeben
system-is-folder = Das ist ein Ordner
system-not-folder = Ein Teil des Pfads ist kein Ordner
system-disk-full = Der Datenträger ist voll
system-bad-name = Der Name ist ungültig
system-port-in-use = Der Port ist belegt
system-refused = Die Verbindung wurde abgelehnt
system-disconnected = Die Verbindung ist abgebrochen
system-unreachable = Die Adresse ist nicht erreichbar
system-timed-out = Die Antwort kam nicht rechtzeitig

## Other notices

no-game-opens = Das kann keines dieser Spiele öffnen.
no-file-manager = Es ließ sich kein Dateimanager öffnen. Der Ordner ist { $path }
job-failed = Im Hintergrund ist etwas fehlgeschlagen: { $reason }
