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
