//! The tools that improve a packing in one move: turn in place, swap, push a row and settle.

use blocks::{Block, TOLERANCE, measure};
use strip_packer::Outline;

use crate::board::{Board, Move};

/// Each attempt to make room visits every block. This limits the visits, for huge levels.
const MAX_BLOCK_VISITS: usize = 600_000;

#[derive(Debug, Clone, PartialEq)]
pub enum Tool {
    /// Turns a block where it lies. Its neighbours make room.
    Turn(usize),
    /// Gives two blocks each other's places, of which one may be on the shelf.
    Swap(usize, usize),
    /// Slides a block as far towards a side as it can shove those in its way.
    Push(usize, Wall),
    /// Lets these blocks fall, or with `None` all of them.
    Settle(Option<Vec<usize>>),
}

/// Why a tool does nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ToolError {
    Shelved,
    Fixed,
    Unturnable,
    Square,
    NoRoom,
    RowIsTight,
    Settled,
    Overlaps,
}

/// Blocks with their indices.
type Numbered = Vec<(usize, Block)>;

impl Tool {
    pub fn apply(&self, board: &Board) -> Result<Move, ToolError> {
        match *self {
            Self::Turn(index) => turn(board, index),
            Self::Swap(one, other) => swap(board, one, other),
            Self::Push(index, wall) => push(board, index, wall),
            Self::Settle(ref only) => settle(board, only.as_deref()),
        }
    }
}

fn in_box(board: &Board, index: usize) -> Result<Block, ToolError> {
    let spot = board.spots()[index];
    match spot.block {
        _ if spot.shelved => Err(ToolError::Shelved),
        block if block.is_fixed() => Err(ToolError::Fixed),
        block => Ok(block),
    }
}

/// Whether a block stays where it is while others slide: it is fixed, or lies in a heap.
fn stays(board: &Board, index: usize) -> bool {
    board.stats().overlaps[index] || board.start()[index].is_fixed()
}

fn numbered(board: &Board) -> Numbered {
    board.boxed().map(|(index, &block)| (index, block)).collect()
}

/// The move that puts the blocks at these places, or `None` if they are there already.
fn arranging(board: &Board, blocks: &Numbered) -> Option<Move> {
    let has_moved = |&(index, block): &(usize, Block)| board.spots()[index].block != block;
    let mut moved = blocks.iter().copied().filter(has_moved).peekable();
    moved.peek().is_some().then(|| board.arranging(moved, None))
}

fn settle(board: &Board, only: Option<&[usize]>) -> Result<Move, ToolError> {
    let (mut blocks, stats) = (numbered(board), board.stats());
    let falls =
        |index: usize| !stays(board, index) && only.is_none_or(|only| only.contains(&index));
    slide_blocks(&mut blocks, Wall::Floor, &[], |index, own, clear| match falls(index) {
        true => clear.min(own),
        false => own,
    });
    let error = if stats.overlapping > 0 { ToolError::Overlaps } else { ToolError::Settled };
    arranging(board, &blocks).ok_or(error)
}

fn push(board: &Board, pushed: usize, wall: Wall) -> Result<Move, ToolError> {
    in_box(board, pushed)?;
    if board.stats().overlaps[pushed] {
        return Err(ToolError::Overlaps);
    }
    // Sliding every block to the wall shows how far the pushed one can go.
    let mut slid = numbered(board);
    slide_blocks(&mut slid, wall, &[], |index, own, clear| match stays(board, index) {
        true => own,
        false => clear.min(own),
    });
    let behind = if wall == Wall::Left { Wall::Right } else { Wall::Left };
    let (_, end) = slid.iter().find(|(index, _)| *index == pushed).ok_or(ToolError::Shelved)?;
    let mut blocks = numbered(board);
    slide_blocks(&mut blocks, behind, &[], |index, own, clear| match index {
        _ if index == pushed => behind.distances(end)[0],
        _ if stays(board, index) => own,
        _ => clear.max(own),
    });
    arranging(board, &blocks).ok_or(ToolError::RowIsTight)
}

fn turn(board: &Board, index: usize) -> Result<Move, ToolError> {
    let block = in_box(board, index)?;
    if !block.can_turn() {
        return Err(ToolError::Unturnable);
    }
    if block.width() == block.height() {
        return Err(ToolError::Square);
    }
    let ways = aligned_in(&block, block.rotated()).map(|place| vec![(index, place)]);
    make_room(board, ways.into(), None)
}

fn swap(board: &Board, one: usize, other: usize) -> Result<Move, ToolError> {
    let ways_to = |index: usize, place: Block| {
        let block = board.spots()[index].block;
        let turned = block.can_turn().then(|| block.rotated());
        let places = [block].into_iter().chain(turned).flat_map(move |it| aligned_in(&place, it));
        places.map(move |place| (index, place))
    };
    let alone = |index, place| ways_to(index, place).map(|way| vec![way]).collect();
    match (in_box(board, one), in_box(board, other)) {
        (Err(ToolError::Fixed), _) | (_, Err(ToolError::Fixed)) => Err(ToolError::Fixed),
        _ if one == other => Err(ToolError::NoRoom),
        (Ok(here), Ok(there)) => {
            let pairs = ways_to(one, there)
                .flat_map(|first| ways_to(other, here).map(move |second| vec![first, second]));
            make_room(board, pairs.collect(), None)
        }
        (Ok(here), Err(_)) => make_room(board, alone(other, here), Some(one)),
        (Err(_), Ok(there)) => make_room(board, alone(one, there), Some(other)),
        (Err(error), Err(_)) => Err(error),
    }
}

/// `block` on the floor of `place`, flush with its left side or with its right, inside the walls.
fn aligned_in(place: &Block, block: Block) -> [Block; 2] {
    let bottom = place.bottom().min(1.0 - block.height()).max(0.0);
    [place.left(), place.right() - block.width()]
        .map(|left| block.with_corner(left.min(1.0 - block.width()).max(0.0), bottom))
}

/// Tries each of `ways` to put some blocks down, with the others lifted or shoved aside, and picks
/// the one that moves blocks least. `leaving` goes to the shelf.
fn make_room(
    board: &Board,
    ways: Vec<Numbered>,
    leaving: Option<usize>,
) -> Result<Move, ToolError> {
    let tries =
        ways.iter().flat_map(|way| [Wall::Floor, Wall::Left, Wall::Right].map(|w| (way, w)));
    let results = tries.take((MAX_BLOCK_VISITS / board.spots().len()).max(1));
    let mut results: Vec<(f64, Numbered)> =
        results.filter_map(|(way, wall)| shove(board, way, leaving, wall)).collect();
    results.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut moves = results.into_iter().map(|(_, moved)| board.arranging(moved, leaving));
    moves.find(|step| board.allows(step)).ok_or(ToolError::NoRoom)
}

/// Makes room for `put` by moving others away from `wall`. Returns a cost and the moved blocks.
fn shove(
    board: &Board,
    put: &Numbered,
    leaving: Option<usize>,
    wall: Wall,
) -> Option<(f64, Numbered)> {
    let (placed, stats) = (Vec::from_iter(put.iter().map(|new| new.0)), board.stats());
    let mut blocks = numbered(board);
    blocks.retain(|(index, _)| !placed.contains(index) && leaving != Some(*index));
    blocks.extend(put);
    slide_blocks(&mut blocks, wall, &placed, |index, own, clear| {
        if stays(board, index) && !placed.contains(&index) { own } else { clear.max(own) }
    });

    let height = measure::height(&Vec::from_iter(blocks.iter().map(|&(_, block)| block)));
    let mut cost = 3.0 * (height - stats.height).max(0.0);
    blocks.retain(|(index, block)| placed.contains(index) || board.spots()[*index].block != *block);
    for (index, block) in &blocks {
        let lying = &board.spots()[*index].block;
        let meant = put.iter().find(|new| new.0 == *index).map(|new| &new.1);
        if block.sticks_out() || meant.is_some_and(|meant| !meant.intersects(block)) {
            return None;
        }
        let from = meant.unwrap_or(lying);
        let turns = if block.width() == lying.width() { 0.0 } else { 0.001 };
        cost += (block.x() - from.x()).abs() + (block.y() - from.y()).abs() + turns;
    }
    Some((cost, blocks))
}

/// A side of the box.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wall {
    Floor,
    Left,
    Right,
}

impl Wall {
    /// How far a block's nearer and further edges are from it.
    fn distances(self, block: &Block) -> [f64; 2] {
        match self {
            Self::Floor => [block.bottom(), block.top()],
            Self::Left => [block.left(), block.right()],
            Self::Right => [1.0 - block.right(), 1.0 - block.left()],
        }
    }

    /// The part of the wall that a block faces, trimmed so that touching blocks share none of it.
    fn faced_by(self, block: &Block) -> [f64; 2] {
        let along = if self == Self::Floor { Self::Left } else { Self::Floor };
        let [from, to] = along.distances(block);
        [from + TOLERANCE / 2.0, to - TOLERANCE / 2.0]
    }

    fn at_distance(self, block: Block, distance: f64) -> Block {
        let (across, up) = (distance + block.width() / 2.0, distance + block.height() / 2.0);
        match self {
            Self::Floor => block.centered_at(block.x(), up),
            Self::Left => block.centered_at(across, block.y()),
            Self::Right => block.centered_at(1.0 - across, block.y()),
        }
    }
}

/// Moves blocks towards or away from `wall`, nearest first, in O(n log n) time. Those in `first`
/// win ties. `place` returns a block's new distance from the wall, given its index, its distance
/// now, and the least distance at which it clears the blocks before it.
fn slide_blocks(
    blocks: &mut [(usize, Block)],
    wall: Wall,
    first: &[usize],
    place: impl Fn(usize, f64, f64) -> f64,
) {
    let order = |(index, block): &(usize, Block)| {
        wall.distances(block)[0] - if first.contains(index) { 2.0 * TOLERANCE } else { 0.0 }
    };
    blocks.sort_by(|a, b| order(a).total_cmp(&order(b)));
    let mut outline = Outline::new(f64::INFINITY);
    for (index, block) in blocks {
        let ([from, to], [own, _]) = (wall.faced_by(block), wall.distances(block));
        let clear = outline.highest(from, to);
        let distance = place(*index, own, clear);
        // A rounding error must not count as a move.
        if (distance - own).abs() > TOLERANCE / 2.0 {
            *block = wall.at_distance(*block, distance);
        }
        outline.raise(from, to, wall.distances(block)[1].max(clear));
    }
}

#[cfg(test)]
mod tests {

    use blocks::testing::{assert_at, block};
    use blocks::{BlockKind, catalog};
    use flipstack_base::testing::seeded_cases;
    use flipstack_host::history::Rules;
    use proptest::prelude::*;

    use super::*;

    /// Each block's left and bottom after a tool, and how they lie.
    #[track_caller]
    fn assert_leaves(blocks: &[Block], tool: Tool, corners: &[(f64, f64)]) -> Board {
        let mut board = Board::new(blocks.to_vec().into());
        board.play(&tool.apply(&board).unwrap()).unwrap();
        assert_eq!(board.boxed().count(), corners.len());
        for ((_, &block), &(left, bottom)) in board.boxed().zip(corners) {
            assert_at(block, left, bottom);
        }
        board
    }

    #[test]
    fn settling_lets_each_block_fall_onto_what_is_beneath_it() {
        let blocks =
            [block(0.0, 0.1, 0.5, 0.1), block(0.4, 0.5, 0.3, 0.2), block(0.7, 0.8, 0.3, 0.1)];
        let board =
            assert_leaves(&blocks, Tool::Settle(None), &[(0.0, 0.0), (0.4, 0.1), (0.7, 0.0)]);
        assert_eq!(Tool::Settle(None).apply(&board), Err(ToolError::Settled));
        assert_leaves(&blocks, Tool::Settle(Some(vec![1])), &[(0.0, 0.1), (0.4, 0.2), (0.7, 0.8)]);
    }

    #[test]
    fn a_push_shoves_what_is_ahead_only_as_far_as_it_must() {
        let row = [0.1, 0.35, 0.7].map(|left| block(left, 0.0, 0.2, 0.2));
        let blocks = [&row[..], &[block(0.3, 0.2, 0.1, 0.1)]].concat();
        let corners = [(0.0, 0.0), (0.2, 0.0), (0.7, 0.0), (0.3, 0.2)];
        let board = assert_leaves(&blocks, Tool::Push(1, Wall::Left), &corners);
        assert_eq!(Tool::Push(1, Wall::Left).apply(&board), Err(ToolError::RowIsTight));
        let corners = [(0.4, 0.0), (0.6, 0.0), (0.8, 0.0), (0.3, 0.2)];
        assert_leaves(&blocks, Tool::Push(0, Wall::Right), &corners);
    }

    #[test]
    fn a_turn_takes_a_free_place_first_and_else_has_its_neighbours_give_way() {
        let (post, square) = (block(0.4, 0.0, 0.1, 0.3), block(0.5, 0.0, 0.2, 0.2));
        assert_leaves(&[post, square], Tool::Turn(0), &[(0.2, 0.0), (0.5, 0.0)]);
        let hemmed = [post, square, block(0.0, 0.0, 0.4, 0.4)];
        let board = assert_leaves(&hemmed, Tool::Turn(0), &[(0.4, 0.0), (0.5, 0.1), (0.0, 0.0)]);
        assert_eq!(Tool::Turn(1).apply(&board), Err(ToolError::Square));
        let full = Board::new(vec![block(0.0, 0.0, 1.0, 0.6), block(0.0, 0.6, 1.0, 0.4)].into());
        assert_eq!(Tool::Turn(0).apply(&full), Err(ToolError::NoRoom));
    }

    #[test]
    fn a_swap_turns_a_block_where_that_fits_and_works_with_the_shelf() {
        let blocks =
            [block(0.0, 0.0, 0.3, 0.1), block(0.3, 0.0, 0.6, 0.6), block(0.9, 0.0, 0.1, 0.3)];
        assert_leaves(&blocks, Tool::Swap(0, 2), &[(0.9, 0.0), (0.3, 0.0), (0.0, 0.0)]);
        let blocks = [block(0.2, 0.0, 0.3, 0.3), block(5.0, 0.0, 0.2, 0.2)];
        let board = assert_leaves(&blocks, Tool::Swap(0, 1), &[(0.2, 0.0)]);
        assert!(board.spots()[0].shelved);
    }

    #[test]
    fn the_tools_work_around_a_fixed_block_and_turn_no_unturnable_one() {
        let ledge = block(0.0, 0.4, 0.3, 0.1).with_kind(BlockKind::Fixed);
        let post = block(0.7, 0.3, 0.1, 0.3).with_kind(BlockKind::Unturnable);
        let blocks = [ledge, post, block(0.0, 0.8, 0.3, 0.1)];
        assert_leaves(&blocks, Tool::Settle(None), &[(0.0, 0.4), (0.7, 0.0), (0.0, 0.5)]);
        assert_leaves(&blocks, Tool::Push(1, Wall::Left), &[(0.0, 0.4), (0.3, 0.3), (0.0, 0.8)]);
        let board = Board::new(blocks.to_vec().into());
        assert!(board.allows(&Tool::Swap(1, 2).apply(&board).unwrap()));
        assert_eq!(Tool::Turn(1).apply(&board), Err(ToolError::Unturnable));
        for tool in [Tool::Turn(0), Tool::Swap(2, 0), Tool::Push(0, Wall::Right)] {
            assert_eq!(tool.apply(&board), Err(ToolError::Fixed));
        }
    }

    proptest! {
        #![proptest_config(seeded_cases(48))]

        #[test]
        fn every_move_that_a_tool_gives_is_legal_and_settling_never_raises(
            level in 0..catalog::levels().count(),
            is_packed: bool,
            uses in prop::collection::vec((0..5u8, any::<prop::sample::Index>(), any::<prop::sample::Index>()), 12),
        ) {
            let level = catalog::levels().nth(level).unwrap();
            let blocks = if is_packed { &level.solution } else { &level.blocks };
            let mut board = Board::new(blocks.clone().into());
            for (kind, one, other) in uses {
                let [one, other] = [one, other].map(|which| which.index(blocks.len()));
                let tool = match kind {
                    0 => Tool::Turn(one),
                    1 => Tool::Swap(one, other),
                    2 => Tool::Push(one, Wall::Left),
                    3 => Tool::Push(one, Wall::Right),
                    _ => Tool::Settle(None),
                };
                let before = board.stats().clone();
                if let Ok(step) = tool.apply(&board) {
                    prop_assert_eq!(board.play(&step).err(), None, "{:?}", tool);
                }
                prop_assert!(board.stats().overlapping <= before.overlapping);
                prop_assert!(kind < 2 || board.stats().height <= before.height + 1e-9);
                prop_assert!(measure::is_rearrangement(blocks, &board.others(&[])));
            }
        }
    }
}
