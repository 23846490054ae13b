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

## Other notices

no-game-opens = No game here can open that.
no-file-manager = No file manager opened. The folder is { $path }
job-failed = Some work in the background failed: { $reason }
