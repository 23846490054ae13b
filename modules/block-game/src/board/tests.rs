use blocks::testing::block;
use flipstack_base::testing::seeded_cases;
use flipstack_host::history::History;
use proptest::prelude::*;

use super::*;

fn heap() -> Board {
    Board::new(vec![block(0.1, 0.4, 0.4, 0.2), block(0.3, 0.5, 0.3, 0.2)].into())
}

fn packed() -> Vec<Block> {
    vec![block(0.0, 0.0, 0.4, 0.2), block(0.4, 0.0, 0.3, 0.2)]
}

/// Puts a block down at a place that must be valid.
#[track_caller]
pub fn put(board: &mut Board, index: usize, place: Block) {
    board.play(&board.putting(index, &place)).unwrap();
}

#[test]
fn a_move_against_the_rules_says_why_and_changes_nothing() {
    let mut board = heap();
    let poses = |blocks: &[Block]| Move::Show(Pose::of_each(blocks, heap().start()));
    for (step, refusal) in [
        (board.putting(1, &block(0.2, 0.3, 0.3, 0.2)), Obstacle::Block.into()),
        (board.putting(1, &block(0.5, 0.9, 0.2, 0.3)), Obstacle::Frame.into()),
        (Move::Shelve(vec![0, 2]), Refusal::NoSuchBlock(2)),
        (poses(&packed()[..1]), Refusal::NotEveryBlock),
        (poses(heap().start()), Obstacle::Block.into()),
        (Move::Restart, Refusal::NoChange),
    ] {
        assert_eq!(board.play(&step).err(), Some(refusal));
        assert_eq!(board.spots(), heap().spots());
    }
}

/// A fixed pillar, a bar that cannot be turned, and a free square.
pub fn with_both_kinds() -> Vec<Block> {
    vec![
        block(0.4, 0.0, 0.2, 0.8).with_kind(BlockKind::Fixed),
        block(0.0, 0.5, 0.4, 0.2).with_kind(BlockKind::Unturnable),
        block(0.1, 0.6, 0.2, 0.4),
    ]
}

#[test]
fn no_move_shifts_a_fixed_block_or_turns_an_unturnable_one() {
    let start = with_both_kinds();
    let mut board = Board::new(start.clone().into());
    board.play(&Move::Clear).unwrap();
    assert_eq!((board.stats().shelved, board.stats().height, board.is_cleared()), (2, 0.0, true));
    let (moved, turned) =
        (start[0].with_corner(0.8, 0.0), start[1].rotated().with_corner(0.0, 0.0));
    for (step, refusal) in [
        (board.putting(0, &moved), Refusal::Fixed(0)),
        (board.arranging([], Some(0)), Refusal::Fixed(0)),
        (Move::Shelve(vec![0]), Refusal::Fixed(0)),
        (Move::Show(Pose::of_each(&[moved, start[1], start[2]], &start)), Refusal::Fixed(0)),
        (board.putting(1, &turned), Refusal::Unturnable(1)),
        (
            Move::Restore(Pose::of_each(&[start[0], turned, start[2]], &start)),
            Refusal::Unturnable(1),
        ),
    ] {
        assert_eq!(board.play(&step).err(), Some(refusal));
    }
    put(&mut board, 1, start[1].with_corner(0.0, 0.0));
    put(&mut board, 2, start[2].rotated().with_corner(0.6, 0.0));
    assert_eq!(board.earned_score(), Some(0.2));
}

#[test]
fn a_height_scores_only_with_no_overlap_and_nothing_on_the_shelf_or_in_hand() {
    let mut board = heap();
    assert_eq!((board.stats().overlapping, board.stats().score()), (2, None));
    board.play(&Move::Shelve(vec![1])).unwrap();
    assert_eq!((board.stats().overlapping, board.stats().score()), (0, None));
    put(&mut board, 1, packed()[1]);
    assert_eq!(board.earned_score(), Some(0.6));
    assert_eq!(BoardStats::of(board.spots(), &[0]).score(), None);
}

#[test]
fn a_block_that_loads_outside_starts_on_the_shelf() {
    let board = Board::new(vec![block(0.9, 3.0, 0.2, 0.2), block(0.0, 0.0, 0.2, 0.2)].into());
    assert!(board.spots()[0].shelved && board.stats().height == 0.2);
}

#[test]
fn the_packers_work_earns_nothing_until_the_box_has_been_emptied() {
    let mut board = heap();
    board.play(&Move::Show(Pose::of_each(&packed(), board.start()))).unwrap();
    put(&mut board, 1, block(0.5, 0.0, 0.3, 0.2));
    let before = board.play(&Move::Clear).unwrap();
    board.undo(&Move::Clear, before);
    assert_eq!((board.stats().score(), board.earned_score()), (Some(0.2), None));
    board.play(&Move::Clear).unwrap();
    (0..2).for_each(|index| put(&mut board, index, packed()[index]));
    assert_eq!(board.earned_score(), Some(0.2));
}

#[test]
fn a_level_that_opens_packed_earns_something_only_if_it_is_lowered() {
    let mut board = Board::new(vec![block(0.0, 0.0, 0.4, 0.2), block(0.4, 0.0, 0.2, 0.3)].into());
    put(&mut board, 1, block(0.5, 0.0, 0.2, 0.3));
    assert_eq!(board.earned_score(), None);
    put(&mut board, 1, packed()[1]);
    assert_eq!(board.earned_score(), Some(0.2));
    board.play(&Move::Restart).unwrap();
    assert_eq!(board.earned_score(), None);
}

fn any_move() -> impl Strategy<Value = Move> {
    let put = |(index, x, y): (usize, f64, f64)| {
        let original = heap().start()[index];
        Move::Put { block: index, pose: Pose::of(&original.rotated().centered_at(x, y), &original) }
    };
    prop_oneof![
        (0..2usize, 0.0..1.0, 0.0..1.0).prop_map(put),
        prop::collection::vec(0..2usize, 0..4).prop_map(Move::Shelve),
        Just(Move::Clear),
        Just(Move::Restart),
        Just(Move::Show(Pose::of_each(&packed(), heap().start()))),
    ]
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    /// One large block lies over up to 60 small ones, some of them outside and so on the shelf.
    #[test]
    fn lifting_a_block_leaves_what_a_full_recount_finds(
        corners in prop::collection::vec((0.0..1.0, 0.0..1.0), 1..60),
        side in 0.01..0.2,
    ) {
        let small = corners.into_iter().map(|(left, bottom)| block(left, bottom, side, side));
        let board = Board::new(small.chain([block(0.0, 0.0, 0.9, 0.9)]).collect());
        for held in 0..board.spots().len() {
            let recount = BoardStats::of(board.spots(), &[held]);
            prop_assert_eq!(board.stats().without(board.spots(), &[held]), recount);
        }
    }

    #[test]
    fn undo_and_redo_pass_through_the_same_boards(steps in prop::collection::vec(any_move(), 0..20)) {
        let state = |board: &Board| (board.spots().to_vec(), board.author(), board.stats().clone());
        let (mut history, mut states) = (History::new(heap()), vec![state(&heap())]);
        for step in steps {
            states.extend(history.play(step).map(|()| state(history.state())));
        }
        for made in (0..states.len()).rev().chain(0..states.len()) {
            history.seek(made);
            prop_assert_eq!(&state(history.state()), &states[made]);
        }
    }
}
