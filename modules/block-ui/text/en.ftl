## Handling a block

handling-heading = Handling a block
turn-help = Turn the block in hand
turn = Turn
drop-help = Drop it straight down
drop = Drop
shelve-help = Put it on the shelf
return-help = Put it back where it was
return = Put back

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

## The built-in sets and levels
## The English must equal the files in levels/. A key is made from the English title.

built-in-scatter = Scatter
built-in-scatter-note = Blocks of random sizes. Pack them as low as you can.
built-in-first-steps = First Steps
built-in-tidy-up = Tidy Up
built-in-window-box = Window Box
built-in-low-tide = Low Tide
built-in-moving-day = Moving Day
built-in-ice-house = Ice House
built-in-market-stall = Market Stall
built-in-rooftops = Rooftops
built-in-print-shop = Print Shop
built-in-treasure-chest = Treasure Chest
built-in-dry-stone-wall = Dry Stone Wall
built-in-full-cargo = Full Cargo

built-in-perfect-fit = Perfect fit
built-in-perfect-fit-note = A rectangle cut into pieces. Leave no gap at all.
built-in-four-tiles = Four Tiles
built-in-paving-stones = Paving Stones
built-in-bento = Bento
built-in-windmill = Windmill
built-in-courtyard = Courtyard
built-in-pack-ice = Pack Ice
built-in-composition = Composition
built-in-allotments = Allotments
built-in-afterglow = Afterglow
built-in-rock-pools = Rock Pools
built-in-clockwork = Clockwork
built-in-stained-glass = Stained Glass

built-in-classics = Classics
built-in-classics-note = Famous dissections, each with an exact fit.
built-in-fibonacci = Fibonacci
built-in-fibonacci-note = Squares of the numbers in Fibonacci’s Liber Abaci (1202) fill 21 × 13.
built-in-one-to-ten = One to Ten
built-in-one-to-ten-note = Five rectangles, with each side from 1 to 10 used once, make a square.
built-in-mondrian = Mondrian
built-in-mondrian-note = The Mondrian art puzzle on 8 × 8: no two alike, and areas as close as can be.
built-in-little-quilt = Little Quilt
built-in-little-quilt-note = Dudeney’s quilt problem on 7 × 7, which takes nine squares at the least.
built-in-blanches-dissection = Blanche’s Dissection
built-in-blanches-dissection-note = A square in seven unlike rectangles of one area, by Blanche Descartes.
built-in-moros-33-32 = Moroń’s 33 × 32
built-in-moros-33-32-note = Zbigniew Moroń, 1925: a rectangle made of nine squares, all different.
built-in-the-other-nine = The Other Nine
built-in-the-other-nine-note = 69 × 61, the only other with nine, as Brooks, Smith, Stone and Tutte found.
built-in-moros-65-47 = Moroń’s 65 × 47
built-in-moros-65-47-note = Zbigniew Moroń, 1925: his second perfect rectangle, of ten squares.
built-in-stones-near-miss = Stone’s Near Miss
built-in-stones-near-miss-note = Arthur Stone’s 177 × 176: eleven different squares, one unit from a square.
built-in-mrs-perkinss-quilt = Mrs. Perkins’s Quilt
built-in-mrs-perkinss-quilt-note = 13 × 13 in eleven squares, set by Sam Loyd (1907) and Henry Dudeney (1917).
built-in-brookss-jigsaw = Brooks’s Jigsaw
built-in-brookss-jigsaw-note = R. L. Brooks’s 112 × 75. His mother found a second way to fit it together.
built-in-duijvestijns-square = Duijvestijn’s Square
built-in-duijvestijns-square-note = A. J. W. Duijvestijn, 1978: 112 × 112 in 21 different squares, the fewest possible.

built-in-fixed-blocks = Fixed blocks
built-in-fixed-blocks-note = Pillars, ledges and walls that stay where they are.
built-in-the-pillar = The Pillar
built-in-the-pillar-note = The pillar stays where it is. Build around it.
built-in-the-wall = The Wall
built-in-the-wall-note = A fixed block never counts towards the height.
built-in-the-ledge = The Ledge
built-in-the-ledge-note = A gap under a ledge is waste too.
built-in-the-cellar = The Cellar
built-in-the-cellar-note = It has no door, but you can carry a block through a wall.
built-in-the-island = The Island
built-in-the-island-note = It is in the way of every straight line.
built-in-the-steps = The Steps
built-in-the-steps-note = Each step has its own headroom.
built-in-the-well = The Well
built-in-the-well-note = One block fits it exactly.
built-in-the-pothole = The Pothole
built-in-the-pothole-note = Not every level is a perfect fit.
built-in-the-beam = The Beam
built-in-the-beam-note = There is room above it, below it and beside it.
built-in-the-bottle = The Bottle
built-in-the-bottle-note = Fill it to the top of the stack, neck and all.
built-in-three-rooms = Three Rooms
built-in-three-rooms-note = Decide what goes where before you move anything in.
built-in-the-pegs = The Pegs
built-in-the-pegs-note = They are small, but each rules out many places.

built-in-unturnable = Unturnable
built-in-unturnable-note = Some blocks must stay the way up that they are.
built-in-this-way-up = This Way Up
built-in-this-way-up-note = One block cannot be turned. The others can.
built-in-twins = Twins
built-in-twins-note = Two blocks are the same size, but only one of them turns.
built-in-room-to-spare = Room to Spare
built-in-room-to-spare-note = If they could all turn, this would be a perfect fit.
built-in-roundabout = Roundabout
built-in-roundabout-note = The three that cannot turn show the way.
built-in-false-friends = False Friends
built-in-false-friends-note = Seven and three make ten.
built-in-tall-order = Tall Order
built-in-tall-order-note = Five and three make eight.
built-in-lamp-post = Lamp Post
built-in-lamp-post-note = Find the place of the largest block that cannot turn.
built-in-odd-one-out = Odd One Out
built-in-odd-one-out-note = Only the longest block can be turned.
built-in-the-letterbox = The Letterbox
built-in-the-letterbox-note = The block that would fill the slot is the wrong way up.
built-in-neighbours = Neighbours
built-in-neighbours-note = Four blocks cannot turn, and each has two rooms to choose from.
built-in-the-chimney = The Chimney
built-in-the-chimney-note = More than one block is as wide as the chimney.
built-in-removal-van = Removal Van
built-in-removal-van-note = Mind the wheels, and keep the sofa this way up.

## Lengths

# $count can have a fraction.
cells = { $count ->
    [one] { $count } cell
   *[other] { $count } cells
    }
# A block's size, for a screen reader.
size-words = { $width } wide, { $height } high

## A level file or a colour file that cannot be read

# $reason is a whole sentence.
file-line = { $file }, line { $line }: { $reason }
file-whole = { $file }: { $reason }
file-too-large = The file is too large.
file-long-line = The line is too long.
file-no-blocks = There are no blocks in the file.
file-no-colours = There are no colours in the file.
file-too-many-blocks = A file can have at most { $most } blocks.
file-too-many-colours = A file can have at most { $most } colours.
# $expected is one of the six sentences that begin with file-expected.
file-wrong-columns = { $expected } This line has { $found ->
    [one] one value
   *[other] { $found } values
    }.
file-not-data = { $expected } The file has “{ $found }”.
file-expected-block = A block needs 7 numbers: x, y, width, height, red, green and blue.
file-expected-named-colour = A colour needs a name and 3 numbers: red, green and blue.
file-expected-colour = There should be a colour here, such as #ff7f50.
file-expected-colour-names = The columns must be red, green and blue, in that order.
file-expected-header = The header must be above all values.
file-expected-row = There should be a row of the table here.
file-unlike-header = The header has { $columns } columns, but this row has { $found }.
# $name is the English word that the header must have, such as width.
file-missing-column = The header has no column “{ $name }”.
file-repeated-column = Two columns could be “{ $name }”. Rename one.
file-mixed-units = The columns “{ $first }” and “{ $second }” are in different units.
file-percentages = The columns hold percentages, which are not read.
file-open-quote = A quotation mark is not closed.
file-total-row = This row is a total of the others. Delete it.
file-empty-cell = A value is missing.
# The count is a number at the top of the file, which says how many colours follow.
file-wrong-count = The count says { $promised }, but the file has { $found }.
# $model is such as CMYK.
file-colour-model = These are { $model } colours. Save the palette as RGB or hex.
file-level-for-colours = This is a level, and not a colour file.
file-two-layouts = The colours can be read in two ways. Write each as in #ff7f50.
file-unclear = It is not clear what the values mean.
value-not-a-number = “{ $value }” is not a number.
value-grouped = “{ $value }” has its thousands marked. Drop those marks.
value-too-large = “{ $value }” is too large.
value-not-positive = “{ $value }” is not above zero.
value-not-whole = “{ $value }” is not a whole number.
value-not-a-component = “{ $value }” is not a whole number from 0 to 255.
# The three words of the file format stay in English.
value-not-a-kind = “{ $value }” is not free, fixed or unturnable.
value-unclear-mark = In “{ $value }” the mark could set off thousands or decimals. Drop it, or add a decimal place.

## A file that was read with a warning

file-more-than-count = The count says { $promised }, but the file has { $found }. All were read.
file-taken-as-title = Line { $line }, “{ $text }”, was taken as a title.
file-taken-as-width = Line { $line } was taken as the width, and not as the count.
