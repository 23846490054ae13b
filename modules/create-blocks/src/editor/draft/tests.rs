use block_ui::handling::slide::Axis;
use block_ui::own_levels;
use blocks::generate::Palette;
use blocks::testing::block;
use blocks::{Block, Rgb, Unit, catalog, measure};
use flipstack_base::testing::seeded_cases;
use flipstack_host::harness::Harness;
use flipstack_host::history::{History, Rules};
use proptest::prelude::*;

use super::*;
use crate::testing::registry;

fn draft_of(blocks: &[Block]) -> Draft {
    Draft::new(Contents { blocks: blocks.into(), ..Contents::empty(Grid::USUAL) }).unwrap()
}

fn replacing(index: usize, block: Block) -> Move {
    Move::splice(index, 1, [block])
}

fn halves() -> [Block; 2] {
    [block(0.0, 0.0, 0.625, 0.5), block(0.625, 0.0, 0.375, 0.5)]
}

#[test]
fn overlapping_blocks_start_as_they_lie_and_a_packing_is_strewn() {
    let heap = [block(0.0, 0.0, 0.5, 0.5), block(0.25, 0.25, 0.5, 0.25)];
    assert_eq!(draft_of(&heap).level().blocks, heap);
    assert!(!measure::is_packing(&draft_of(&halves()).level().blocks));
}

#[test]
fn a_perfect_fit_outlasts_moving_its_blocks_but_not_resizing_them() {
    let mut history = History::new(draft_of(&halves()));
    let level = history.state().level();
    history.play(replacing(1, halves()[1].rotated().centered_at(0.5, 0.4))).unwrap();
    assert_eq!(history.state().level(), level);
    history.play(replacing(1, block(0.25, 0.25, 0.375, 0.25))).unwrap();
    assert_eq!(history.state().level().blocks, history.state().blocks());
    history.undo();
    assert_eq!(history.state().level(), level);
}

#[test]
fn among_many_blocks_a_fit_is_lost_and_found_as_among_few() {
    let cell = |n: u32| block(f64::from(n % 50) / 50.0, f64::from(n / 50) / 50.0, 0.02, 0.02);
    let mut draft = draft_of(&Vec::from_iter((0..2400).map(cell)));
    for (index, place) in [(7, 900), (3, 3), (900, 7), (5, 6), (9, 10), (5, 5), (9, 9)] {
        draft.play(&replacing(index, cell(place))).unwrap();
        assert_eq!(draft.is_perfect, measure::is_perfect(draft.blocks()), "{index}");
    }
    assert!(draft.is_perfect && draft.blocks().len() > MANY_BLOCKS);
}

#[test]
fn a_refused_move_changes_nothing() {
    let splice = |at, removed| Splice { at, removed, inserted: Vec::new() };
    for chosen in [
        Move::splice(2, 1, []),
        Move::splice(3, 0, [halves()[0]]),
        Move::Blocks(vec![splice(0, 1), splice(1, 1)]),
        Move::Blocks(vec![splice(1, usize::MAX)]),
        replacing(0, block(0.0, 0.0, 0.0, 0.5)),
        Move::Grid(Grid::of(0)),
        Move::Blocks(vec![Splice { inserted: vec![halves()[0]; 99_999], ..splice(0, 0) }]),
    ] {
        let mut draft = draft_of(&halves());
        assert!(draft.play(&chosen).is_err());
        assert_eq!(draft, draft_of(&halves()));
    }
}

#[test]
fn a_level_opens_on_its_own_grid_and_inside_the_box() {
    let grid = |blocks: &[Block]| Contents::of_level(&Level::new("", blocks)).grid;
    assert_eq!(grid(&catalog::sets()[2].levels[5].blocks), Grid::of(33));
    assert_eq!(grid(&halves()), Grid::of(8));
    assert_eq!(grid(&[block(0.0, 0.0, 0.123_456, 0.5)]), Grid::OFF);
    let shelved = Contents::of_level(&Level::new("", [block(1.1, 0.0, 0.25, 0.25)]));
    assert_eq!(shelved.blocks, [block(0.75, 0.0, 0.25, 0.25)]);
}

#[test]
fn a_large_history_forgets_its_oldest_moves_and_keeps_the_draft() {
    let mut harness = Harness::new(registry());
    let store = harness.context().store();
    let mut kept = DraftStore::open(store);
    let of_size =
        |count| Contents { blocks: vec![halves()[0]; count], ..Contents::empty(Grid::OFF) };
    for count in [3, 4, 25_000] {
        kept.play(Move::Open(of_size(count)), false, store).unwrap();
    }
    kept.play(Move::splice(0, 1, []), false, store).unwrap();
    for _ in 0..2 {
        harness = harness.restart();
        kept = DraftStore::open(harness.context().store());
        assert_eq!(
            (kept.history().state().blocks().len(), kept.history().made().len()),
            (24_999, 3)
        );
    }
    let mut past = kept.history().replay();
    past.seek(1);
    assert_eq!(past.state().contents, of_size(4));
}

#[test]
fn a_large_history_keeps_every_draft_that_is_in_no_file() {
    let mut harness = Harness::new(registry());
    let mut kept = DraftStore::open(harness.context().store());
    let large = |count| Contents { blocks: vec![halves()[0]; count], ..Contents::empty(Grid::OFF) };
    let mut drafts = Vec::new();
    for (title, is_saved) in [("First", false), ("Saved", true), ("Third", false)] {
        let store = harness.context().store();
        let [left, right] =
            halves().map(|half| half.with_color(Rgb::new(drafts.len() as u8, 0, 0)));
        // The last move leaves the perfect fit, which the draft must still know.
        for chosen in [
            Move::Open(Contents { title: title.into(), ..Contents::empty(Grid::USUAL) }),
            Move::splice(0, 0, [left]),
            Move::splice(1, 0, [right]),
            replacing(1, right.centered_at(0.5, 0.4)),
        ] {
            kept.play(chosen, false, store).unwrap();
        }
        if is_saved {
            own_levels::add_level(&kept.history().state().level(), store).unwrap();
        }
        drafts.push(kept.history().state().clone());
        for count in [11_000, 11_001, 11_002] {
            kept.play(Move::Open(large(count)), false, store).unwrap();
        }
        harness = harness.restart();
        kept = DraftStore::open(harness.context().store());
    }
    let (mut past, mut found) = (kept.history().replay(), Vec::new());
    while past.undo() {
        found.extend(drafts.contains(past.state()).then(|| past.state().title().to_owned()));
    }
    assert_eq!(found, ["Third", "First"]);
    assert_eq!(kept.history().state().blocks().len(), 11_002);
    assert!(super::store::size(kept.history().made()) < 23_000);
}

proptest! {
    #![proptest_config(seeded_cases(64))]

    #[test]
    fn any_splices_are_made_in_order_and_undone(
        runs in prop::collection::vec((0..12usize, 0..3usize, 0..3usize), 0..4),
        is_descending: bool,
    ) {
        let numbered = |n: usize| block(0.0, 0.0, 0.5, 0.01 * (n + 1) as f64);
        let (start, mut runs) = (Vec::from_iter((0..20).map(numbered)), runs);
        runs.sort_by_key(|run| if is_descending { 12 - run.0 } else { 0 });
        let splice = |&(at, removed, count): &(usize, usize, usize)| Splice { at, removed, inserted: vec![numbered(30 + at); count] };
        let (mut expected, mut history) = (start.clone(), History::new(draft_of(&start)));
        for Splice { at, removed, inserted } in runs.iter().map(splice) {
            expected.splice(at..at + removed, inserted);
        }
        history.play(Move::Blocks(runs.iter().map(splice).collect())).unwrap();
        prop_assert_eq!(history.state().blocks(), expected);
        history.undo();
        prop_assert_eq!(history.state().blocks(), start);
    }

    #[test]
    fn any_cuts_on_any_grid_leave_a_perfect_fit_that_comes_back_from_its_level(
        grid in prop::sample::select(Grid::choices_with(Grid::OFF)),
        cuts in prop::collection::vec((any::<prop::sample::Index>(), any::<bool>(), 0.0..1.0), 0..60),
    ) {
        let mut blocks = Contents::rectangle(grid, Palette::Jewel).blocks;
        let height = measure::height(&blocks);
        for (index, is_upright, at) in cuts {
            let (index, axis) = (index.index(blocks.len()), Axis::BOTH[usize::from(is_upright)]);
            if let Some(line) = (CutLine { axis, at: grid.nearest(at) }).within(&blocks[index], grid) {
                let pieces = line.pieces(blocks[index], grid);
                blocks.splice(index..=index, pieces);
            }
        }
        let across = grid.unit().map_or(1000, Unit::across);
        prop_assert_eq!(across % Unit::of(&blocks).unwrap().across(), 0);
        let reopened = Contents::as_drawn(&draft_of(&blocks).level()).unwrap().blocks;
        prop_assert!(measure::is_perfect(&reopened) && reopened.len() == blocks.len());
        prop_assert!((measure::height(&reopened) - height).abs() < 1e-12);
    }
}
