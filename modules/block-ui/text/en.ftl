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
