## The language

# Its name in itself, for the settings.
language-name = English
decimal-mark = { "." }
thousands-mark = { "," }
# $weekday is 1 for Monday, and $month is 1 for January.
date = { $style ->
    [Day] { month-name } { $day }
    [ShortDay] { month-short } { $day }
   *[Full] { month-name } { $day }, { $year }
    [ShortFull] { month-short } { $day }, { $year }
    [WithWeekday] { weekday-name }, { month-name } { $day }
    [Month] { month-name } { $year }
    [Weekday] { weekday-short }
    }
month-name = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
    }
month-short = { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
    }
weekday-name = { $weekday ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
    }
weekday-short = { $weekday ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
    }

## On every screen

back = ← Back
back-help = Go back, or close what is open
help = Help
help-help = Show the rules and the keys
settings = Settings
full-screen = Enter or leave full screen
full-screen-help = Full screen
quit = Quit
more = More
more-help = Open the menu
close-menu = Close the menu
cancel = Cancel

## The launcher

launcher-prompt = { $device ->
    [pad] Choose a game.
   *[keys] Choose a game, or drop a level file on the window.
    }
play = Play
continue = Continue
start-game-help = Start a game
records = Records
records-empty = Nothing is here yet. Your wins, stars and best results will be kept on this page.
records-choose-game = Choose a game
games-heading = The games
game-summary = { $title }: { $summary }
saving-help = Every move is saved as you make it, so you can leave at any time.
credits-heading = Credits
credits =
    Flip is a game by James Ernest, published by Cheapass Games.

    The block game comes from a course assignment at Montana Tech.

    The typeface is Inter, © 2016–2020 The Inter Project Authors, under the SIL Open Font License 1.1.

## Settings

settings-prompt = Changes take effect at once, and are kept.
language = Language
language-note = The translations are machine-made, and no native speaker has checked them.
appearance = Appearance
appearance-light = Light
appearance-dark = Dark
interface-size = Interface size
interface-size-help = In a small window, the interface grows only as far as it fits.
size-small = Small
size-normal = Normal
size-large = Large
size-largest = Largest
volume = Volume
volume-off = Off
volume-percent = { $percent }%
reduced-motion = Reduced motion
reduced-motion-help = Reduced motion puts dice and blocks in place at once, without tumbling or sliding.

## Help pages

reader-prompt = { $back } goes back.
reader-prompt-scroll = { $device ->
    [pad] Scroll with the D-pad. { $back } goes back.
   *[keys] Scroll with the wheel or the arrow keys. { $back } goes back.
    }
keys-heading = Keys
every-screen-heading = On every screen
move-focus-help = Go to the next or the previous control
press-focus-help = Press the control that is outlined
scroll = Scroll
scroll-to-end = Go to the top or the bottom
screen-reader-heading = With a screen reader
read-text-help = Read the next or the previous text on the screen
say-again-help = Say the last announcement again

## Keys, as this language's keyboards name them

key-ctrl = Ctrl
key-shift = Shift
key-enter = Enter
key-space = Space
key-escape = Esc
key-tab = Tab
key-backspace = Backspace
key-delete = Del
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
key-wheel = Wheel
key-right-click = Right-click
key-with-arrow = { $modifier }+Arrow

## The gamepad

pad-heading = With a gamepad
pad-help =
    The strip along the bottom says what each button does, and { $start } lists every command.
    The D-pad and the left stick are the arrows, with { $shift } as Shift and { $ctrl } as Ctrl.
    { $left } and { $right } go through the controls, and the right stick turns pages.
pad-choose = Choose
pad-type = Type
pad-back = Back
pad-next = Next
pad-commands = Commands
pad-close = Close
pad-next-page = More →
pad-capitals = Capitals
pad-space = Space
pad-delete = Delete
pad-done = Done

## When saving fails

not-saved = Not saved
not-saved-notice = Your latest progress is not on disk: { $reason }. Flipstack tries again every second.
not-saved-heading = Your latest progress is not saved
not-saved-advice =
    It could not be written: { $reason }.

    If you stay and fix that, Flipstack saves it by itself.
not-saved-stay = Stay
not-saved-prompt = { $seconds ->
    [one] Quitting without it in 1 second.
   *[other] Quitting without it in { $seconds } seconds.
    }
store-newer = { $path } is from a newer Flipstack. It is left untouched, and changes to it will not be kept.
store-too-large = { $path } is over its limit of { $limit } MiB. It is left untouched, and changes to it will not be kept.
store-set-aside = { $path } was damaged. It has been set aside as { $name }.
store-disk = Progress cannot be saved: { $reason }. You can play on.
store-forked = Another copy of Flipstack has saved this game too. Both versions are kept.
reason-newer = { $path } is from a newer Flipstack
reason-too-large = { $path } is too large
reason-no-home = there is no home folder, so set FLIPSTACK_HOME
reason-locked = another copy of Flipstack has locked the data folder
reason-no-answer = the disk does not answer

## Why the system refused. In English the system's own words are shown.

system-not-found = there is no such file or folder
system-not-allowed = access is not allowed
system-exists = the name is taken
system-is-folder = it is a folder
system-not-folder = part of the path is not a folder
system-disk-full = the disk is full
system-bad-name = the name cannot be used
system-port-in-use = the port is in use
system-refused = the connection was refused
system-disconnected = the connection was lost
system-unreachable = the address cannot be reached
system-timed-out = no answer came in time

## Other notices

no-game-opens = No game here can open that.
no-file-manager = No file manager opened. The folder is { $path }
job-failed = Some work in the background failed: { $reason }
