## The launcher and Records

title = BlockGame
blurb = Drag, turn and drop the blocks to pack them as low as you can.
play = Play
choose-a-level = Choose a level
unfinished = { $title }, as you left it
todays-level = Today's level
todays-level-won = Today's level ✓
other-levels = Other levels
records-height = Your lowest height
records-stars = Stars
records-no-height = Not all packed
records-ladder = You have reached rung { $number } of the ladder.
records-streak = On the level of the day, you have a streak of { $count ->
    [one] 1 day
   *[other] { $count } days
    }. Your longest is { $longest ->
    [one] 1 day
   *[other] { $longest } days
    }.
records-old-streak = On the level of the day, your best was a streak of { $count ->
    [one] 1 day
   *[other] { $count } days
    }.
percent = { $number }%
rating-par-medal = { $stars } and a medal
rating-both-medals = { $stars } and both medals
rating-crown = { $stars }, a medal and the crown
rating-crown-unaided = { $stars }, both medals and the crown
grip-setting = Picked-up blocks do not jump to the pointer
grip-setting-help = In BlockGame, a block that you pick up jumps so that its centre is under the pointer. Turn this on to drag it by the spot that you clicked.

## Levels and heights

block-count = { $count ->
    [one] 1 block
   *[other] { $count } blocks
    }
scatter = Scatter
perfect-fit = Perfect fit
level-of-the-day = Level of the day
day-title = Level of the day, { $date }
rung = Rung { $number }
rung-title = Rung { $number } of the ladder
place-in-set = { $set }, level { $number } of { $count }
level-code = Code { $code }
stars-to-climb = { $count ->
    [one] One star opens the next rung.
   *[other] { $count } stars open the next rung.
    }
test-play = Test play
not-a-level = That is not a level.

## The rules

rules-heading = Pack the blocks as low as you can
rules-blocks = Put every block in the box so that none overlaps another. The height is the top edge of the highest block. The block in your hand is filled in where it fits, and is only an outline where it does not.
rules-kinds = A block with screws is fixed in place, and does not count towards the height. A block with arrows can be moved but not turned.
rules-stars = Par is the lowest height that the solver has found. The closer you come to par, the more stars you earn. Where the blocks only just fit, the first stars are for getting most of them into the box.
rules-medals = Matching par earns a medal, and going lower earns the crown. A second medal is for matching par with no help. After a hint or a look at a solution, you can earn that one only by starting again on another day. A packing that was shown to you earns nothing.

## Choosing a level

my-levels = My levels
calendar = Calendar
ladder = Ladder
tab-help = Show a set, your own levels, the calendar or the ladder
chooser-prompt = Choose a level to play.
chooser-help = A star on the level of the day adds that day to your streak. The calendar has the level of every earlier day. On the ladder, each level that you win opens a harder one.
tile-blocks = { $title } has { $count ->
    [one] 1 block
   *[other] { $count } blocks
    }.
tile-best = Your lowest height is { $height }.
tile-friend = Your friend reached { $height }.
today-help = Play the level of the day
streak = { $count ->
    [one] A streak of 1 day
   *[other] A streak of { $count } days
    }
today = Today
day-won = { $day } ✓
calendar-caption = { $month }. A tick marks a level that you won on its own day.
calendar-prompt = Choose a day to play its level. Scroll up for earlier days.
ladder-caption = You are on rung { $number }. Earn { $count ->
    [one] a star
   *[other] { $count } stars
    } there to open the next.
ladder-prompt = Choose a rung to play. Each is a little harder than the last, and there is no top.
rung-locked = Locked

## Codes

code-label = Play what a friend sent
code-placeholder = Type or paste its code
code-play-help = Play the code that you typed
paste = Paste
paste-help = Open the codes or the set on the clipboard
level-added = { $title } is now in My levels.
level-not-added = The level could not be added to My levels: { $reason }

# $reason is a whole sentence about the first of them.
# $number is the code's place in a pasted message, and $numbers is a list of such places.
code-damaged = Code number { $number } in that message could not be read. { $reason }
codes-damaged = Codes { $numbers } in that message could not be read. The first of them: { $reason }
# Lists of numbers or of titles. $count is at least 2.
list-of-two = { $first } and { $second }
list-of-three = { $first }, { $second } and { $third }
list-of-more = { $first }, { $second } and { $count } others
# The title of the set that is made from several pasted codes. $title is the first level's.
pasted-title = { $title } and { $count ->
    [one] 1 more
   *[other] { $count } more
    }

## Sets

sets = Sets
sets-help = To make a set, choose New set in My levels. To play a friend's, drop its file on the window, or paste its code or the text of its file. A newer copy takes the place of an older one, and you keep your stars on every level that has not changed.
set-by = { $title }, by { $author }
set-stars = { $count } of { $most ->
    [one] 1 star
   *[other] { $most } stars
    }
set-empty = This set has no levels yet.
set-empty-prompt = Choose Edit the set to add levels.
new-set = New set
edit-set = Edit the set
share-set = Share the set
remove-set = Remove this set
copy-set-to-edit = Make a copy that I can edit
set-copy-title = Copy of { $title }
set-removed = Removed { $title }. Undo brings it back.
set-restored = The set { $title } is back.
set-update-undone = The update is undone. You have the earlier copy of { $title } again.
set-adding-undone = { $title } is no longer among your sets.
set-added = { $title } is now among your sets. It has { $count ->
    [one] 1 level
   *[other] { $count } levels
    }.
# Both numbers are at least 2.
sets-added = You now have { $count } levels from that message, in { $sets } sets.
set-unchanged = You already have this copy of { $title }.
set-older = You already have a newer copy of { $title }, so this one was left out.
set-not-added = The set could not be added. { $reason }
# $reason is a whole sentence, which may begin with a line number.
set-file-failed = { $file } could not be read. { $reason }
# Those of the next sentences that apply follow this one, on the same line.
set-updated = The set is updated.
set-levels-added = { $count ->
    [one] 1 level is new.
   *[other] { $count } levels are new.
    }
# $title is listed-title, and $titles is a list of two or more of those.
set-level-changed = { $title } has changed, so its stars start again.
set-levels-changed = { $titles } have changed, so their stars start again.
listed-title = “{ $title }”
set-levels-removed = { $count ->
    [one] 1 level is gone.
   *[other] { $count } levels are gone.
    }
set-reordered = The order is new.

## Making a set

set-editor-title = One of my sets
set-title = Title
untitled-set = My set
set-author = Author
set-author-placeholder = Your name
set-note = Note
set-note-placeholder = A word to the player
level-note = Note on level { $number }
level-note-help = Type a note on the chosen level
add-levels = Add levels
done = Done
done-help = Go back to the set's levels
numbered-level = Level { $number }: { $title }
move-up = Move the chosen level up
move-down = Move the chosen level down
edit-level = Edit
edit-level-help = Edit the chosen level in CreateBlocks
remove-level = Remove
remove-level-help = Take the chosen level out of the set
level-removed = { $title } is out of the set. Undo brings it back.
levels-added = { $count ->
    [0] No level was added. A set holds each level only once.
    [one] Added 1 level.
   *[other] Added { $count } levels.
    }
set-editor-empty-prompt = Give the set a title, and add some of your levels.
set-editor-prompt = { $device ->
    [pad] Choose a level, and open the list of commands to move, edit or remove it.
   *[keys] Drag the levels into order, or use Ctrl with the up and down arrows. Changes are saved.
    }
set-editor-help = A set holds its own copy of each level that you add from My levels. To revise that copy, choose it in the set and then Edit. Every change is saved by itself.
picker-prompt = Choose levels in the order in which they should be played.
picker-empty = My levels is empty.
picker-empty-prompt = Make a level and save it. Then come back to add it.
pick-all = All, oldest first
# On a chosen level: the place that it will have in the set.
picked-as = ✓ Level { $number }
in-the-set = In the set
add-count = { $count ->
    [0] Add
    [one] Add 1 level
   *[other] Add { $count } levels
    }

## My levels

own-caption = Your own levels, newest first
own-empty = Levels that you make, save while you play or get from a friend appear here.
make-level = Make a level
own-empty-prompt = Make a level, or play one that a friend sent.
own-list-prompt = Choose a level to play, or its ••• button to rename, edit, share or delete it.
more-for-level = More for { $title }
more-help = Rename, edit, share or duplicate the chosen level
delete-help = Delete the chosen level
undo-change-help = Take back the last change to the open set, or to My levels
show-folder = Show folder
folder-is = Your levels are in { $path }
own-title = One of my levels
name = Name
rename = Rename
edit = Edit in CreateBlocks
duplicate = Duplicate
delete = Delete
own-prompt = { $device ->
    [pad] Choose the name to change it. Deleting can be undone.
   *[keys] Type over the name to rename the level. Deleting can be undone.
    }
own-rename-prompt = Press { $key } to rename the level.
own-help = Each level is a file, named as the level is. Your game and your stars stay with a level that is renamed, and a duplicate shares them until it is edited. A deleted level moves to the folder Deleted, beside the others.
renamed = It is now called { $title }.
duplicated = The copy is called { $title }.
deleted = Deleted { $title }. Undo brings it back.
restored = { $title } is back.
copy-undone = Deleted the copy, { $title }.
file-failed = That did not work: { $reason }

## Playing: the box and the level's card

box = The box and its blocks
height = Height: { $height }
height-help = The height is the top of your highest block. The lower it is, the better.
overlapping = { $count } overlapping
overlaps-here = Overlaps here
no-overlaps = ✓ No overlaps
shelf = { $count ->
    [0] Shelf
   *[other] { $count } on the shelf
    }
shelf-empty = Leave blocks here for later
box-cells = The box is { $count ->
    [one] 1 cell
   *[other] { $count } cells
    } wide, and the blocks show their sizes in cells.
box-plain = The floor of the box is at height 0, and its top is at 1.
gap = Gap { $size }
line-star = ★ { $number ->
    [1] First star
    [2] Second star
   *[3] Third star
    }
line-friend = Your friend: { $height }
stars-help = The most that you have earned on this level: up to three stars, then medals for matching the solver, and a crown for beating it.
result-stars = { $count ->
    [1] You earned a star!
    [2] You earned two stars!
   *[3] You earned three stars!
    }
result-par = You matched the solver!
result-beat-par = You beat the solver!
result-perfect = A perfect fit!
goal-coming = The solver is working out the goals for the stars.
goal-height = For the { $number ->
    [1] first
    [2] second
   *[3] third
    } star, pack every block no higher than the gold line, at { $goal }.
goal-all = For the { $number ->
    [1] first
    [2] second
   *[3] third
    } star, fit every block into the box.
goal-share = For the { $number ->
    [1] first
    [2] second
   *[3] third
    } star, fit { $goal } of the blocks' area into the box. { $now ->
    [none] {""}
   *[some] You have { $now } in.
    }
goal-par = For a medal, match par: the solver's best height of { $goal }.
goal-unaided = You have a medal. For the second, do it again on another day with no help.
goal-crown = You have both medals. For the crown, go lower than { $goal }.
goal-crown-won = You have both medals and the crown.
goal-lowest = You have both medals: one for the lowest possible stack, and one for needing no hint.
goal-none = You have all three stars. The solver could not fit more blocks in.
best = Your best
best-help = Your lowest full stack
par = Par
par-help = The solver's lowest stack
bound = Bound
bound-help = No stack can be lower
waste = Waste
waste-help = Empty space in your stack

## Playing: buttons and menus

level-heading = The level
improving-heading = Improving a packing
looking-heading = Looking closer
left-wall-help = Move the block in hand to the left wall
right-wall-help = Move it to the right wall
cell-step-help = Move it by one cell
pointer-heading = With a mouse or a finger
pointer-help = Drag a block to move it, or click it on the shelf and then click its place. It snaps to its neighbours and the walls, unless you hold Shift. To move several blocks, drag a rectangle around them from an empty place. For a block's menu, right-click it, or choose Block menu and then the block.
looking-help = Point at a gap to measure it. To zoom, use More or the wheel. Then drag with the right mouse button to move the view, or choose Move view and drag with any button.
turn = Turn
turn-help = Turn the block in hand, or else one in the box
put-back = Put back
block-menu = Block menu
block-menu-help = Choose this and then a block, to swap it, drop it or slide it.
hint = Hint
hint-where = Where?
hint-make-way = Make way
hint-help = Show which block goes next, then its place, then clear that place
undo = Undo
redo = Redo
share = Share
clear = Clear the box
clear-help = Put every block on the shelf
next-level = Next level
skip-level = Skip to the next level
other-game = Other game
other-game-help = You played this level in two windows at once. This switches between the two games.
settle = Let every block fall
back-to-best = Back to my best packing
restart = Restart the level
show-par = Show me the solution
show-challenge = Show my friend's packing
details = Show more figures
save = Save as a level or a picture
zoom-in = Zoom in
zoom-out = Zoom out
whole-box = Whole box
drag-view = Move view
pan-help = Move the view
turn-in-place = Turn in place
drop = Drop it straight down
shelve = Put it on the shelf
swap = Swap with another block
swap-these = Swap these two
push-left = Slide it left with its neighbours
push-right = Slide it right with its neighbours
select = Add it to a group
deselect = Take it out of the group
select-help = Select a block, to move several together
select-all = Select every block in the box
select-none = Select nothing
aid-heading = Give up a medal for this?
aid-question = A medal goes to players who match the solver's lowest stack with no hint. After a hint or a look at the solution, you can earn it only by starting this level again on another day. You can still earn every star.
aid-hint = Give me a hint
aid-show = Show me

## Playing: what to do next

step-lift = { $device ->
    [pointer] Step 1 of 4: Drag a block from the shelf into the box.
   *[other] Step 1 of 4: Choose a block on the shelf, and press { $key } to pick it up.
    }
step-put = { $device ->
    [pointer] Step 1 of 4: Put the block down on the floor of the box.
   *[other] Step 1 of 4: Move the block to the floor of the box, and press { $key }.
    }
step-turn = Step 2 of 4: Use the Turn button to turn a block on its side.
step-undo = Step 3 of 4: Use the Undo button to take back your last move.
step-pack = Step 4 of 4: Pack every block below the gold line to earn a star.
# These three explain a kind of block on the first level that has it. The screws and arrows are drawn on the blocks.
new-fixed = A block with screws is fixed in place. Pack the others around it.
new-unturnable = A block with arrows can be moved, but it cannot be turned.
new-both-kinds = A block with screws is fixed in place, and one with arrows cannot be turned.
next-shelf = Drag the blocks from the shelf into the box.
next-heap = Drag the blocks apart and pack them low, or clear the box to start from the shelf.
next-choose = { $device ->
    [pad] Choose a block with the D-pad, and press { $key } to pick it up.
   *[other] Choose a block with the arrow keys, and press { $key } to pick it up.
    }
next-holding = { $device ->
    [pointer] Put the block where it fits. { $turn } turns it, and { $drop } drops it straight down.
    [pad] Move the block with the stick. { $turn } turns it, { $drop } drops it, and { $put } puts it down.
   *[keys] Move the block with the arrows. { $turn } turns it, { $drop } drops it, and { $put } puts it down.
    }
next-holding-unturnable = { $device ->
    [pointer] Put the block where it fits. It cannot be turned. { $drop } drops it straight down.
    [pad] Move the block with the stick. { $drop } drops it, and { $put } puts it down.
   *[keys] Move the block with the arrows. { $drop } drops it, and { $put } puts it down.
    }
next-zoomed = { $device ->
    [pointer] To see another part of the box, choose Move view or drag with the right mouse button.
   *[other] The view follows the block that you choose.
    }
next-dragging-view = Drag to move the view. Choose Move view again to go back to moving blocks.
next-shown = This packing was shown to you, so it earns no stars. Undo it or clear the box.
next-file = The level opened already packed. To earn stars, pack it lower or clear the box.
next-beat-friend = You packed it lower than your friend! Choose Share to send your packing back.
next-equal-friend = You matched your friend's height. Can you go lower?
next-behind = You have packed this level lower before. Play on, or go back to that packing from More.
next-go-on = Go on to the next level, or choose Share to challenge a friend.
next-share = Choose Share to challenge a friend, or go back for another level.
next-lower = Every block is in the box. Move and turn them to make the stack lower.
over-shelf = Leave the block here on the shelf, or put it in the box.
choose-for-menu = Click a block to open its menu.
choose-for-swap = { $device ->
    [pointer] Click another block to swap it with the ringed one.
   *[other] Choose another block, and press { $key } to swap it with the ringed one.
    }
selected = { $count ->
    [one] 1 block is selected. Select more to move them together, or press { $key }.
   *[other] { $count } blocks are selected. Pick one up to move them all, or press { $key }.
    }
selected-most = { $count } blocks are selected, which is the most. Pick one up to move them all.
hint-searching = The solver is looking for a hint.
hint-block = { $count ->
    [0] The ringed block goes next. Press { $key } to see where.
   *[other] { $count } of your blocks must move. The ringed block goes first. Press { $key } to see where.
    }
hint-in-the-way = { $count ->
    [one] The crossed block is in the way. Press { $key } to put it on the shelf.
   *[other] The { $count } crossed blocks are in the way. Press { $key } to put them on the shelf.
    }
hint-move = Move the ringed block to the dashed place.
hint-turn = Turn the ringed block, and move it to the dashed place.
hint-finished = Every block is well placed, so there is no hint to give.
hint-no-room = The box has no room for the other blocks.
refused-overlap = { $device ->
    [pointer] It overlaps another block, so it stays in hand. Click a free place for it.
   *[other] It overlaps another block, so it stays in hand. Move it to a free place.
    }
refused-outside = { $device ->
    [pointer] It sticks out of the box, so it stays in hand. Click a free place for it.
   *[other] It sticks out of the box, so it stays in hand. Move it to a free place.
    }
refused-shelved = That block is on the shelf. Pick it up first.
refused-fixed = That block is fixed in place. Pack the others around it.
refused-unturnable = A block with arrows cannot be turned. It stays this way up.
refused-square = That block is a square, so turning it changes nothing.
refused-no-room = There is no room for that, even if other blocks move aside.
refused-row = That row is already as far over as it goes.
refused-settled = Nothing can fall any further.
refused-overlaps = Blocks that overlap have to be dragged apart first.
refused-no-block = Pick up a block or point at one first.
overflow = This level cannot fit in the box: no packing is lower than { $height }.
overflow-long = This level cannot fit in the box: one of its blocks is too long.
overflow-doubtful = This level may not fit in the box: the solver's lowest packing is { $height }.

## Sharing

share-title = Share { $title }
share-level = The level
copy-level = Copy the level
share-level-note = Your friend can play the same level from this code.
share-level-too-large = A code holds up to { $count } blocks. Send the level's file instead.
share-challenge = A challenge
copy-challenge = Copy my challenge
share-challenge-note = Your friend gets the level, and your height of { $height } to match or beat.
share-challenge-missing = Pack every block first. Then you can send your height to match or beat.
share-challenge-too-large = A challenge holds up to { $count } blocks.
share-result = The day's result
copy-result = Copy my result
share-result-note = This line tells how you did, and does not show your packing.
share-result-missing = Pack every block first. Then you can tell how you did.
share-long-code = Code { $start } and { $count } more characters
share-set-code = As a code
share-set-text = As text
copy-set = Copy the set
share-set-note = { $count ->
    [one] Your friend pastes it, and gets the level.
   *[other] Your friend pastes it, and gets all { $count } levels in order.
    }
share-set-too-large = The whole text of its file, which is too long for a code
share-set-file = As a file
show-file = Show the file
share-set-file-note = Your friend drops it on the Flipstack window.
share-file-prompt = The file to send is { $path }
share-set-help = After you change a set, share it again. Your friend's copy is then updated, and keeps the stars on every level that has not changed.
copied = ✓ Copied
share-prompt = Copy what you want to send, and paste it into a message.
share-copied-prompt = Paste it into a message. Your friend pastes it into BlockGame to play.
share-help = A code holds the whole level, so it needs no server and no file. It can be pasted with line breaks in it and with a message around it. A challenge also holds your packing, which your friend sees only by asking for it.
daily-line = Flipstack, { $date }: { $stars } at { $height }{ $days ->
    [0] {""}
    [one] , a streak of 1 day
   *[other] , a streak of { $days } days
    }. Level { $code }

## Saving

save-title = Save this arrangement
save-name = { $title } at { $height }
save-level = Save as a level
save-picture = Save as a picture
copy-path = Copy the file's path
copied-path = The path is copied.
save-note = Your game is saved by itself. This makes a copy: a new level in My levels, or a picture.
saved-as = Saved as { $path }
save-failed = It could not be saved: { $reason }
save-prompt = Type a name, and choose how to save it.
save-help = Your game is saved after every move. This screen makes a copy to keep or to share: a level that starts as the blocks lie now, or a PNG picture of the box. A name that is taken gets a number.

## Said by a screen reader
## "Across" counts from the left wall and "up" from the floor, in cells or as a share of the box.

screen-reader-heading = With a screen reader
read-skyline = Read the skyline and the gaps under it
read-blocks = List every block
read-current = Read the chosen block, or the one in hand
say-name = Block { $number }
say-fixed-name = Fixed block { $number }
# $names, here and below, is a list of such names with commas.
say-and-more = { $names } and { $count } more
say-size = { $name }, { $size }{ $kind ->
    [unturnable] , unturnable
   *[free] {""}
    }
say-across = across { $from } to { $to }
say-up = up { $from } to { $to }
say-place = { $across }, { $up }
# $block is say-size, and $place is say-place.
say-block-on-shelf = { $block }, on the shelf.
say-block-in-box = { $block }, { $place }.
say-block-in-hand = { $block }, in hand, { $place }.
# $span is say-across or say-up, and $around is some of the sentences below.
say-step = { $span }. { $around }
say-rests = { $name } rests { $place }.
say-shelved = { $name } is on the shelf.
say-floor = On the floor.
say-left-wall = At the left wall.
say-right-wall = At the right wall.
say-below = Below it: { $names }.
say-left = On its left: { $names }.
say-right = On its right: { $names }.
say-above = Above it: { $names }.
say-unsupported = It stands on nothing.
# Where the lower edge of the block in hand would be after a drop.
say-landing = Would drop to { $height }.
say-overlaps = Overlaps { $names }.
say-group-overlaps = Another block in hand overlaps.
say-sticks-out = Sticks out of the box.
say-selected = Selected.
# The count is at least 2.
say-group = { $count } blocks are in hand.
say-none-chosen = No block is chosen.
# $block is say-block-on-shelf.
say-next = Next: { $block }
say-turned = Turned.
say-undone = Undone.
say-redone = Redone.
say-put-back = Put back.
say-cleared = The box is cleared.
# The count is at least 5.
say-moved = { $count } blocks have moved.
say-height = Height: { $height }.
say-shelf = { $count } on the shelf.
say-all-in = Every block is in the box.
# The count is at least 2.
say-overlapping = { $count } blocks overlap.
# $tops is a list of say-stretch.
say-skyline = Skyline: { $tops }.
say-rough-skyline = The highest point in each tenth of the box: { $tops }.
say-stretch = height { $height } from { $from } to { $to }
# An empty place with a block above it.
say-gap = Covered gap { $place }.
say-more-gaps = Further gaps: { $count }.
say-too-many = { $count } blocks are too many to list. Go through them one by one.
say-box-cells = The box is { $count } by { $count } cells.
say-box-plain = The box is 1 wide and 1 high.
say-fixed-count = { $count ->
    [one] 1 block is fixed.
   *[other] { $count } blocks are fixed.
    }
say-keys = { $next } chooses a block, and { $pick } picks it up. { $skyline } reads the skyline, and { $list } lists the blocks.
say-clear-key = { $key } puts them all on the shelf.
say-cell-keys = Home and End take it to a wall. With Ctrl an arrow goes to the next edge, and with Ctrl and Shift by one cell.
say-edge-keys = Home and End take it to a wall. With Ctrl an arrow goes to the next edge.
say-hint-block = Hint: { $name } goes next. { $count ->
    [0] Press { $key } to hear where.
   *[other] { $count } of your blocks must move. Press { $key } to hear where this one goes.
    }
say-hint-place = { $way ->
    [turned] Hint: turn { $name }, and put it { $place }.
   *[same] Hint: put { $name } { $place }.
    }
say-hint-in-the-way = In the way: { $names }. Press { $key } to clear the place.
say-swap = Choose another block, and press { $key } to swap it with { $name }.
say-step-put = Step 1 of 4: Pick up a block, and drop it into the box.
say-step-turn = Step 2 of 4: Pick up a block, and press { $key } to turn it.
say-step-undo = Step 3 of 4: Put the block down, and press { $key } to take that move back.
say-step-pack = Step 4 of 4: Pack every block low enough to earn a star.
say-stars = { $count ->
    [0] No stars
    [one] 1 star
   *[other] { $count } stars
    }
say-won-on-the-day = Won on its day
say-picked-as = Level { $number } of the set
say-picked = { $count } chosen.
say-own-list = Choose a level to play. Press { $key } on it to rename, edit, share or delete it.
# A level’s title, and say-stars.
say-labelled = { $label }: { $detail }
say-copied = Copied.
