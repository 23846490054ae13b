## Handling a block

handling-heading = Handling a block
turn-help = Turn the block in hand
turn = Turn
drop-help = Drop it straight down
drop = Drop
shelve-help = Put it on the shelf
return-help = Put it back where it was
return = Return

## With the keyboard alone

keyboard-heading = With the keyboard alone
arrows-help = Choose a block, or move the one in hand
fine-step-help = Move it by a very small step
edge-step-help = Move it to the next edge
cycle-help = Go through all the blocks, one by one
pick-or-put-help = Pick up the chosen block, or put it down
pick-up = Pick up
put-down = Put down

## A code that cannot be read

code-character = A level code has only letters and digits, and no { $character }.
code-too-short = That is too short for a level code.
code-incomplete = That code is incomplete: it has { $found } of its { $expected } characters.
code-mistyped = That is not a level code. Is a character wrong or missing?
code-unknown = That code is mistyped, or comes from a newer Flipstack.
code-false-packing = The packing in that code has blocks that overlap or stick out.
code-whole-set = That is the code of a whole set, and not of one level.

## A set that cannot be read
## The words of the file format stay in English: set, level, author, note, id, revision, grid, bound, fixed, unturnable, at, start.

# $reason is one of the sentences below.
set-line = Line { $line }: { $reason }
set-not-found = There is no such file.
# $reason comes from the operating system.
set-unreadable = The file cannot be read: { $reason }.
set-too-large = The file is larger than { $megabytes } MB.
set-not-text = This is not a text file. Save it as UTF-8.
set-no-title = A set must begin with its title, as in “set: Towers”.
set-no-levels = The set has no levels.
set-too-many-levels = A set can have at most { $most } levels.
set-too-many-blocks = A set can have at most { $most } blocks.
set-unknown-set-field = “{ $word }:” is not known here. A set has author, note, id and revision.
set-unknown-level-field = “{ $word }:” is not known here. A level has note, grid and bound.
set-repeated = “{ $word }” is given twice.
set-too-long = The text is longer than { $most } characters.
set-bad-revision = The revision “{ $found }” is not a whole number.
set-bad-grid = The grid “{ $found }” is not a whole number from 1 to { $most }.
set-bad-bound = The bound “{ $found }” is not a number from 0 to the height of the solution.
set-block-before-level = A block must be below a level’s title, as in “level: First steps”.
set-no-blocks = The level has no block that can be moved.
set-bad-size = A block begins with a width and a height above zero, as in “3 x 2”, but this is “{ $found }”.
set-no-grid = The block is larger than the box. To give sizes in cells, add a line such as “grid: 10”.
set-unknown-word = “{ $word }” is not a colour such as #ff7f50, nor one of fixed, unturnable, at and start.
# $count is 2 or 4.
set-missing-numbers = “{ $word }” must be followed by { $count } numbers.
set-wrong-start = The start does not agree with the rest of the line. Delete “start” and its numbers.
set-no-place = The block has no place, as in “at 0 2”. A fixed block needs one, and a solution needs one for every block.
set-outside = At this place the block sticks out of the box.
set-overlap = At this place the block overlaps the one on line { $line }.

## A set or a level that cannot be changed

set-not-own = This set came from someone else. Make a copy of it to change it.
set-bad-fixed-blocks = A level’s fixed blocks overlap or stick out of the box.
saved-level-gone = The saved level has been changed, renamed or deleted.
