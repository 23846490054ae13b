## The launcher's card

card-blurb = Design a level of your own: draw and cut it by hand, or have one made.
card-start = Create
card-editor = Open the editor
card-unfinished = { $title }, in the editor

## On several screens

tab-workshop = Workshop
tab-workshop-explained = The workshop makes a level for you, from a few settings.
tab-editor = Editor
tab-editor-explained = In the editor you draw and cut a level by hand.
tab-help = Change between the workshop and the editor
play-level = Play this level
save-help = Save the level in My levels, in BlockGame
copy-code = Copy the level’s code
copy-code-explained = A friend can paste the code into BlockGame to play this level.
paste-code = Start from a pasted code
kind-scatter = Scatter
kind-perfect-fit = Perfect fit

## Figures

blocks = Blocks
blocks-explained = The number of blocks in the level.
count = { $count }
area = Area
area-share = { $percent }% of the box
area-percent = { $percent }%
area-explained = How much of the box the blocks cover when none of them overlap. Fixed blocks do not count.
par = Par
par-so-far = Par, still searching
par-unknown = …
par-none = None
par-explained = Par is the lowest height that the solver found for these blocks. Players try to match it.
par-note = Par is the lowest stack that the solver found.
par-line-perfect = Par: a perfect fit
too-large = These blocks cannot fit in the box. Use fewer or smaller blocks.
no-packing = The solver could not fit these blocks in the box. Use fewer or smaller blocks.
box-size = Lengths are fractions of the box’s side.
box-size-cells = The box is { $count ->
    [one] 1 cell wide and 1 cell high.
   *[other] { $count } cells wide and { $count } cells high.
    }

## What the solver knows. Each line stands under the box, and has room for about 45 letters.

analysing = The solver is looking at this level…
solutions = { $count ->
    [one] It has only one solution.
   *[other] It has { $count } different solutions.
    }
solutions-at-least = { $count ->
    [one] It has at least one solution.
   *[other] It has at least { $count } solutions.
    }
solutions-explained = A solution leaves no gap. Mirror images count once, and so do solutions that only swap equal blocks.
cuts-solve = Straight cuts alone can solve it.
cuts-do-not-solve = Straight cuts alone cannot solve it.
cuts-explained = Whether some solution comes apart by cuts that go right across, like rows and columns. A pinwheel does not.
# $easier is how many of the $count built-in levels are easier than this one.
difficulty = { $easier ->
    [0] No built-in level is easier.
   *[other] Harder than { $easier } of the { $count } built-in levels.
    }
difficulty-explained = About as hard as “{ $title }”, by how seldom guessing would reach par.

## Kinds of block

kind-free = Free
kind-free-explained = The player can move and turn a free block.
kind-fixed = Fixed
kind-fixed-explained = A fixed block stays where it is, as a part of the box.
kind-unturnable = Unturnable
kind-unturnable-explained = The player can move an unturnable block, but cannot turn it.
kind-next = Make it fixed, then unturnable, then free again
with-fixed = Fix some blocks in place
with-unturnable = Make some unturnable
all-fixed = Every block is fixed. A level needs one that can move.
fixed-overlap = Two fixed blocks overlap. Move them apart.

## Palettes

palette = Palette: { $name }
palette-explained = Choose the colours of the blocks.
palette-heading = Choose a palette for the blocks
palette-close = Close
palette-css = Web colours
palette-own = your own

## Notices

saved = Saved as “{ $title }” in My levels, in BlockGame.
not-saved = Could not save the level: { $reason }
copied = Copied the code { $code }. A friend can paste it into BlockGame.
copied-without-colours = Copied the code { $code }. It gives these blocks in built-in colours.
copied-draft = Copied the code of “{ $title }”. A friend can paste it into BlockGame.
too-many-for-code = A code holds at most { $count } blocks. Save this level, and send its file.
colours-read = { $count ->
    [one] The blocks now have the colour from your file.
   *[other] The blocks now use the { $count } colours from your file.
    }
unreadable-file = That file cannot be used. { $reason }

## The workshop

workshop-window = CreateBlocks workshop
workshop-title = Make a random level
kind = Kind of level
scatter-note = Blocks of random sizes.
perfect-fit-note = A rectangle cut into pieces, to fit together.
block-count = Number of blocks
options = Sizes, seed and more
options-close = Fold away the sizes, seed and more
shortest-side = Shortest side
longest-side = Longest side
side-share = { $percent }% of the box
side-explained = The limit for a block’s width and height, as a share of the box’s width.
suit-sizes = Choose the sizes for me
suit-sizes-explained = The more blocks there are, the smaller they get, so that they fit in the box.
seed = Seed
seed-placeholder = Any whole number
seed-explained = The same settings and the same seed always give the same level.
seed-mistyped = A seed is a whole number, such as 42.
code = Code
code-placeholder = Type or paste a code
code-explained = The code holds all these settings. Send it to a friend, or enter one that you were sent.
another-level = Make another
another-level-help = Make another level with the same settings and a new seed
show-packed = Show the solver’s stack
watch = Watch it being made
watch-explained = For a perfect fit, this shows a solution, so you cannot earn the level’s medal for using no help today.
look-explained = This shows a solution, so you cannot earn the level’s medal for using no help today.
edit-copy = Change it in the editor
save-level = Save in My levels
workshop-prompt = The blocks start in a heap. When you like them, play, and stack them as low as you can.
workshop-own-colours = Playing or saving keeps your colours. The code gives built-in ones.
workshop-help =
    The workshop makes a level from a few settings. A Scatter level has blocks of random sizes.
    A perfect fit is a rectangle cut into pieces, so it can be packed with no waste.

    The blocks may overlap here. To play is to pack them as low as you can, with no overlap.
    The dashed line is par: the lowest height that the solver found.

    For colours of your own, drop a colour file on the window. A code cannot hold those, and gives
    the same blocks in built-in colours.

## A level being made

making-title = Making a level
making-done = Your level is ready
blocks-made = Blocks made
made-of = { $made } of { $count }
total-area = Total area
total-area-explained = The areas of all the blocks so far, added up.
bound-line = Lowest possible top
bound-note = With no gaps, they would reach the dashed line.
bound-above-box = This is more than the area of the box.
newest-block = Newest block: { $width } wide, { $height } high
newest-block-explained = Its centre is { $x } from the left and { $y } from the floor. Its colour is { $colour }.
pause = Pause
resume = Resume
watch-again = Watch again
step-back = Step back
step-forward = Step forward
step-help = Go one block back or forward
skip = Skip to the end
making-scatter = Each block gets a random size, place and colour. They overlap now, and the game is to pack them.
making-perfect-fit = One rectangle is cut into pieces, which are then mixed up. The game is to fit them together again.
making-running = Watch the blocks being made, or skip to the end.
making-paused = Paused. Step through the blocks one at a time, or resume.
making-too-large = These blocks cannot fit in the box: their area is larger than its own.
making-too-large-saved = Saved as { $file }. These blocks cannot fit in the box.
making-ready = Play the level, and pack these blocks as low as you can.
making-ready-saved = Saved to the file { $file }. Play the level, and pack these blocks as low as you can.
making-help =
    In a Scatter level, each block gets a random size, place and colour. A perfect fit starts as one
    rectangle, which is cut into pieces. The pieces are then turned and mixed up.

    The blocks may overlap here. To play is to pack them as low as you can, with no overlap.

    This level has the seed { $seed } and the code { $code }. With the code, a friend can play it in
    BlockGame. A code cannot hold colours from a file of your own, and gives built-in ones.

## The editor

editor-window = CreateBlocks editor
editor-title = Make a level by hand
box = The box
title = Title
untitled = Untitled
tool-draw = Draw
tool-draw-help = Draw, move and resize blocks
tool-select = Select
tool-select-help = Select several blocks
tool-cut = Cut
tool-cut-help = Cut blocks in two
grid = Grid
grid-cells = { $count ->
    [one] The box is 1 cell wide
   *[other] The box is { $count } cells wide
    }
grid-off = Off. The box is 1 wide
grid-explained = The edges of blocks snap to the grid. Changing the grid moves no block.
grid-next = Change to a finer grid, and after the finest to none
grid-fit = Snap every block to the grid
palette-next = Paint the whole level in the next palette
selected-blocks = { $count ->
    [one] This block
   *[other] These { $count } blocks
    }
colour = Colour
colour-placeholder = #rrggbb
colour-explained = The block’s colour. Choose one below, or type any colour as #rrggbb.
colour-next = Give it the next colour
turn = Turn
duplicate = Duplicate
merge = Merge
merge-explained = Makes one block of several that form a rectangle.
merge-refused = To merge blocks, select two or more that form a rectangle, with no gap or overlap.
delete = Delete
select-all = Select every block
select-none = Select none
zoom-in = Zoom in
zoom-out = Zoom out
whole-box = Whole box
# While this is on, dragging moves the zoomed view and not a block.
drag-view = Move view
cancel-drag = Cancel a drag
add = Add
add-block = Add a block
undo = Undo
redo = Redo
pack = Stack the blocks as the solver did
save = Save
save-explained = Adds the level to My levels, in BlockGame. The draft is kept even if you do not save.
save-again-explained = Replaces the saved level, or saves a copy. The draft is kept even if you do not save.
replace-heading = Replace “{ $title }”?
replace-question = This level is in My levels. Replace changes it there, and not in any set. You can undo that. Save a copy leaves it as it is, and saves your changes as a new level.
replace-in-set-question = This level is in the set “{ $set }”. Replace changes it there, and not in My levels. You can undo that. Save a copy leaves the set as it is, and saves your changes as a new level in My levels.
replace = Replace
save-copy = Save a copy
replaced = Replaced “{ $title }” in My levels. Undo brings the old level back.
replaced-in-set = Replaced “{ $title }” in the set “{ $set }”. Undo brings the old level back.
replace-undone = The saved level is as it was before Replace. The box still shows your changes, which are now unsaved.
discard = Discard the changes
draft-kept = “{ $title }” is kept as a draft.
draft-resumed = This is your draft of “{ $title }”, with changes that are not saved yet.
reveal-heading = Show this level solved?
reveal-question = It is easier to change as it was drawn, but that counts as a look at the solution. You can then earn this level’s medal for using no help only by starting it again on another day.
reveal = Show it solved
keep-mixed = Keep it mixed up
test-play = Test play
test-play-help = Play the level, and come back
cut-rectangle = Start from one rectangle
cut-rectangle-help = Start again from one rectangle, to cut into a perfect fit
open-level = Open a level
open-level-help = Start again from an empty box, or from another level
empty-box = Drag here to draw a block.
empty-box-pad = Press { $button } to add a block.
undo-brings-back = Undo brings back “{ $title }”.
too-many-blocks = A level holds at most { $count } blocks.
no-such-block = The level has no such block.
no-size = A block needs a width and a height.
no-such-grid = There is no such grid.

## The editor's prompts

editor-empty = Draw your own blocks, cut a rectangle into pieces, or open a level to change it.
editor-size = The block is { $width } wide and { $height } high. Let go to keep it.
editor-cut-misses = This line cuts no block yet.
editor-cut-release = Let go to cut.
editor-cut-too-small = That block is too small to cut on this grid. Choose another, or a finer grid.
editor-cut = Drag across a block to cut it in two. When you have enough pieces, try Test play.
editor-cut-keys = { $device ->
    [pad] Move the dotted line with the D-pad, and press { $enter } to cut.
   *[keys] Drag across a block to cut it. Or move the cut with the arrow keys, and press { $enter }.
    }
editor-selected = Drag the block to move it, a handle to resize it, or from a corner to draw the next.
editor-selected-pad = The D-pad moves the block. Hold { $resize } to resize it, or { $select } to select another.
editor-select-pad = Select a block with the D-pad.
editor-select = Click a block to select it. To add more, drag across them, or click with Shift.
editor-select-keys = { $device ->
    [pad] Go to a block with the D-pad, and press { $enter } to select it.
   *[keys] Click a block, or drag across several. Or go to each with the arrow keys, and press { $enter }.
    }
editor-group = Drag these blocks to move them together. If they form a rectangle, you can merge them.
editor-dragging-view = Drag to move the view. Press Move view again to change blocks.
editor-draw = Drag on an empty place to draw a block, or click a block to change it. Then try Test play.

## The editor's help

keys-tools = Tools
keys-block = The selected blocks
keys-keyboard = With the keyboard alone
keys-level = The level
keys-move = Move the selected block, or the line of the cut
keys-resize = Resize it
keys-select = Select the next block that way
keys-select-next = Go through all the blocks in turn
keys-cut = Cut along the dotted line
keys-toggle = With the Select tool, add the block to the selection or take it out
pad-next-block = Next block
editor-help =
    Drag on an empty place to draw a block. Click a block to select it, drag it to move it, and drag
    a handle to resize it. To draw its neighbour, drag from one of its corners.
    A block shows its width and height, and a square shows only its side.
    With the grid off, an edge snaps to the edges near it. Shift and a click selects several
    blocks, and the wheel zooms.

    For a perfect fit, start from one rectangle as wide as the box, and cut it up: drag across a
    block, or click to cut along the dotted line.

    A player starts with the blocks on the shelf, and does not see how you packed them. If none of
    your blocks overlap, par is no higher than your stack.

    The draft is kept as you work. To edit a level file, drop it on the window.

## Opening a level in the editor

opener-title = Choose what to edit
opener-fresh = Start a new level
opener-empty-box = An empty box
opener-rectangle = One rectangle to cut up
opener-other-draft = The other draft
opener-copy = Or open a level
drafts = Drafts
my-levels = My levels
opener-none = You have not saved a level yet.
opener-save = Save the level you are editing
opener-draw = Draw your first level
opener-prompt = Choose a level to start from, or drop a level file on the window.
opener-help =
    Each of your saved levels has a draft of its own, and changes only when you choose Replace. Any
    other level opens as a copy. That takes the place of the new level that you were drawing, and
    Undo brings that one back.

## A colour file with a fault

# $reason is a whole sentence.
colours-warning = Your colour file has a fault. { $reason }

## The names of the palettes

palette-carnival = Carnival
palette-harbor = Harbor
palette-sunset = Sunset
palette-meadow = Meadow
palette-sorbet = Sorbet
palette-terracotta = Terracotta
palette-jewel = Jewel
palette-glacier = Glacier
palette-bauhaus = Bauhaus

## What only a screen reader says. The letters of keys are the same in every language.

# Said with the two tabs.
said-tabs = How to make the level
said-heap = { $count ->
    [one] One block, which covers
   *[other] { $count } blocks in a heap, which would cover
    } { $percent }% of the box.
# $top is a length, such as “6 cells”.
said-contents = { $count ->
    [one] One block
   *[other] { $count } blocks
    }. Height: { $top }.
said-empty = The box is empty.
said-bound = The dashed line marks the lowest possible top: { $height }.
# $size is such as “4 wide, 3 high”, and $place is the next message.
said-block = Block { $number } of { $count }: { $size }, { $place }.
# How far a block is from the left wall and from the floor.
said-place = { $left } from the left, { $bottom } from the floor
said-overlaps = Overlaps { $count ->
    [one] one block
   *[other] { $count } blocks
    }.
# Where the cut would go, by the widths or heights of the two pieces.
said-cut-upright = Vertical cut: { $left } left, { $right } right.
said-cut-level = Horizontal cut: { $below } below, { $above } above.
said-selected = Selected.
said-not-selected = Not selected.
said-selected-count = { $count ->
    [0] The selection is empty.
    [one] One block in the selection.
   *[other] { $count } blocks in the selection.
    }
said-tool = Tool: { $name }.
# $reading is grid-cells or grid-off.
said-grid = Grid: { $reading }.
said-colour = Colour { $colour }.

## Said after an edit, before the block that it leaves selected

said-added = Added.
said-cut = Cut in two.
said-turned = Turned.
said-deleted = Deleted.
said-merged = Merged.
said-fitted = Snapped to the grid.
said-packed = Stacked.
said-undone = Undone.
said-redone = Redone.
said-unchanged = No change.

## Said in place of the editor's prompts. $next and $enter are the names of keys.

said-keys-empty = A adds a block, R starts from one rectangle to cut up, and O opens a level.
said-keys-draw = In the box, the arrow keys move a block, and with Shift they resize it. { $next } goes to the next block, and A adds one.
said-keys-select = In the box, the arrow keys go to a block, and { $enter } selects it. M merges the selected blocks.
said-keys-cut = In the box, the arrow keys move the cut, and { $enter } cuts. { $next } goes to the next block.
