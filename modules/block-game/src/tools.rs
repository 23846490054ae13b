//! Ways to improve a packing without taking it apart. Each comes to one move.

use blocks::Block;

use super::board::{Board, Move};
use super::sweep::{Wall, sweep};

/// Each way to make room costs a sweep over every block, so a huge level tries fewer.
const MOST_BLOCKS_SWEPT: usize = 600_000;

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
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Stuck {
    #[error("That block is on the shelf.")]
    Shelved,
    #[error("A square is the same either way.")]
    Square,
    #[error("There is no room for that, even if other blocks give way.")]
    NoRoom,
    #[error("That row is already as far over as it goes.")]
    RowIsTight,
    #[error("Nothing can fall any further.")]
    Settled,
    #[error("Overlapping blocks have to be moved by hand.")]
    Overlaps,
}

type Numbered = Vec<(usize, Block)>;

impl Tool {
    pub fn apply(&self, board: &Board) -> Result<Move, Stuck> {
        match *self {
            Self::Turn(index) => turn(board, index),
            Self::Swap(one, other) => swap(board, one, other),
            Self::Push(index, wall) => push(board, index, wall),
            Self::Settle(ref only) => settle(board, only.as_deref()),
        }
    }
}

fn in_box(board: &Board, index: usize) -> Result<Block, Stuck> {
    let spot = board.spots()[index];
    if spot.shelved { Err(Stuck::Shelved) } else { Ok(spot.block) }
}

fn numbered(board: &Board) -> Numbered {
    board.boxed().map(|(index, &block)| (index, block)).collect()
}

/// The move that makes the blocks lie so, unless they already do.
fn arranging(board: &Board, blocks: &Numbered) -> Option<Move> {
    let has_moved = |&(index, block): &(usize, Block)| board.spots()[index].block != block;
    let mut moved = blocks.iter().copied().filter(has_moved).peekable();
    moved.peek().is_some().then(|| board.arranging(moved, None))
}

fn settle(board: &Board, only: Option<&[usize]>) -> Result<Move, Stuck> {
    let (mut blocks, standing) = (numbered(board), board.standing());
    let falls =
        |index: usize| !standing.overlaps[index] && only.is_none_or(|only| only.contains(&index));
    sweep(&mut blocks, Wall::Floor, &[], |index, own, clear| match falls(index) {
        true => clear.min(own),
        false => own,
    });
    let stuck = if standing.overlapping > 0 { Stuck::Overlaps } else { Stuck::Settled };
    arranging(board, &blocks).ok_or(stuck)
}

fn push(board: &Board, pushed: usize, wall: Wall) -> Result<Move, Stuck> {
    in_box(board, pushed)?;
    let overlaps = &board.standing().overlaps;
    if overlaps[pushed] {
        return Err(Stuck::Overlaps);
    }
    // With every block slid over, it is as far as it can ever go.
    let mut slid = numbered(board);
    sweep(&mut slid, wall, &[], |index, own, clear| match overlaps[index] {
        true => own,
        false => clear.min(own),
    });
    let behind = if wall == Wall::Left { Wall::Right } else { Wall::Left };
    let (_, end) = slid.iter().find(|(index, _)| *index == pushed).ok_or(Stuck::Shelved)?;
    let mut blocks = numbered(board);
    sweep(&mut blocks, behind, &[], |index, own, clear| match index {
        _ if index == pushed => behind.distances(end)[0],
        _ if overlaps[index] => own,
        _ => clear.max(own),
    });
    arranging(board, &blocks).ok_or(Stuck::RowIsTight)
}

fn turn(board: &Board, index: usize) -> Result<Move, Stuck> {
    let block = in_box(board, index)?;
    if block.width() == block.height() {
        return Err(Stuck::Square);
    }
    let ways = standing_on(&block, block.rotated()).map(|place| vec![(index, place)]);
    make_room(board, ways.into(), None)
}

fn swap(board: &Board, one: usize, other: usize) -> Result<Move, Stuck> {
    let ways_to = |index: usize, place: Block| {
        let block = board.spots()[index].block;
        let places = [block, block.rotated()].map(|block| standing_on(&place, block));
        places.concat().into_iter().map(move |place| (index, place))
    };
    let alone = |index, place| ways_to(index, place).map(|way| vec![way]).collect();
    match (in_box(board, one), in_box(board, other)) {
        _ if one == other => Err(Stuck::NoRoom),
        (Ok(here), Ok(there)) => {
            let pairs = ways_to(one, there)
                .flat_map(|first| ways_to(other, here).map(move |second| vec![first, second]));
            make_room(board, pairs.collect(), None)
        }
        (Ok(here), Err(_)) => make_room(board, alone(other, here), Some(one)),
        (Err(_), Ok(there)) => make_room(board, alone(one, there), Some(other)),
        (Err(stuck), Err(_)) => Err(stuck),
    }
}

/// `block` on the floor of `place`, flush with its left side or with its right, inside the walls.
fn standing_on(place: &Block, block: Block) -> [Block; 2] {
    let bottom = place.bottom().min(1.0 - block.height()).max(0.0);
    [place.left(), place.right() - block.width()]
        .map(|left| block.with_corner(left.min(1.0 - block.width()).max(0.0), bottom))
}

/// Of several ways to put some blocks down, the one that disturbs least when the others are lifted
/// or shoved aside for it. `leaving` goes to the shelf.
fn make_room(board: &Board, ways: Vec<Numbered>, leaving: Option<usize>) -> Result<Move, Stuck> {
    let tries =
        ways.iter().flat_map(|way| [Wall::Floor, Wall::Left, Wall::Right].map(|w| (way, w)));
    let results = tries.take((MOST_BLOCKS_SWEPT / board.spots().len()).max(1));
    let mut results: Vec<(f64, Numbered)> =
        results.filter_map(|(way, wall)| shove(board, way, leaving, wall)).collect();
    results.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut moves = results.into_iter().map(|(_, moved)| board.arranging(moved, leaving));
    moves.find(|step| board.allows(step)).ok_or(Stuck::NoRoom)
}

/// The blocks that move if the others give way from `wall`, and how much that disturbs.
fn shove(
    board: &Board,
    put: &Numbered,
    leaving: Option<usize>,
    wall: Wall,
) -> Option<(f64, Numbered)> {
    let (newcomers, standing) = (Vec::from_iter(put.iter().map(|new| new.0)), board.standing());
    let mut blocks = numbered(board);
    blocks.retain(|(index, _)| !newcomers.contains(index) && leaving != Some(*index));
    blocks.extend(put);
    sweep(&mut blocks, wall, &newcomers, |index, own, clear| {
        let is_in_a_heap = standing.overlaps[index] && !newcomers.contains(&index);
        if is_in_a_heap { own } else { clear.max(own) }
    });

    let height = blocks.iter().map(|(_, block)| block.top()).fold(0.0, f64::max);
    let mut cost = 3.0 * (height - standing.height).max(0.0);
    blocks.retain(|(index, block)| {
        newcomers.contains(index) || board.spots()[*index].block != *block
    });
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

#[cfg(test)]
mod tests {
    use blocks::testing::{assert_at, block};
    use blocks::{catalog, measure};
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
        assert_eq!(Tool::Settle(None).apply(&board), Err(Stuck::Settled));
        assert_leaves(&blocks, Tool::Settle(Some(vec![1])), &[(0.0, 0.1), (0.4, 0.2), (0.7, 0.8)]);
    }

    #[test]
    fn a_push_shoves_what_is_ahead_only_as_far_as_it_must() {
        let row = [0.1, 0.35, 0.7].map(|left| block(left, 0.0, 0.2, 0.2));
        let blocks = [&row[..], &[block(0.3, 0.2, 0.1, 0.1)]].concat();
        let corners = [(0.0, 0.0), (0.2, 0.0), (0.7, 0.0), (0.3, 0.2)];
        let board = assert_leaves(&blocks, Tool::Push(1, Wall::Left), &corners);
        assert_eq!(Tool::Push(1, Wall::Left).apply(&board), Err(Stuck::RowIsTight));
        let corners = [(0.4, 0.0), (0.6, 0.0), (0.8, 0.0), (0.3, 0.2)];
        assert_leaves(&blocks, Tool::Push(0, Wall::Right), &corners);
    }

    #[test]
    fn a_turn_takes_a_free_place_first_and_else_has_its_neighbours_give_way() {
        let (post, square) = (block(0.4, 0.0, 0.1, 0.3), block(0.5, 0.0, 0.2, 0.2));
        assert_leaves(&[post, square], Tool::Turn(0), &[(0.2, 0.0), (0.5, 0.0)]);
        let hemmed = [post, square, block(0.0, 0.0, 0.4, 0.4)];
        let board = assert_leaves(&hemmed, Tool::Turn(0), &[(0.4, 0.0), (0.5, 0.1), (0.0, 0.0)]);
        assert_eq!(Tool::Turn(1).apply(&board), Err(Stuck::Square));
        let full = Board::new(vec![block(0.0, 0.0, 1.0, 0.6), block(0.0, 0.6, 1.0, 0.4)].into());
        assert_eq!(Tool::Turn(0).apply(&full), Err(Stuck::NoRoom));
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

    proptest! {
        #![proptest_config(seeded_cases(48))]

        #[test]
        fn every_move_that_a_tool_gives_is_legal_and_settling_never_raises(
            level in 0..36usize,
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
                let before = board.standing().clone();
                if let Ok(step) = tool.apply(&board) {
                    prop_assert_eq!(board.play(&step).err(), None, "{:?}", tool);
                }
                prop_assert!(board.standing().overlapping <= before.overlapping);
                prop_assert!(kind < 2 || board.standing().height <= before.height + 1e-9);
                prop_assert!(measure::is_rearrangement(blocks, &board.others(&[])));
            }
        }
    }
}
