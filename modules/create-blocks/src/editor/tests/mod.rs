mod listening;
mod revising;

use std::fs;
use std::time::Duration;

use block_ui::art::color;
use block_ui::{EditLevel, own_levels};
use blocks::files::read_level;
use blocks::generate::Palette;
use blocks::testing::block;
use blocks::{Block, Rgb, Rounded, catalog, measure};
use flipstack_base::testing::seeded_cases;
use flipstack_host::draw::{Point, Rect};
use flipstack_host::harness::Harness;
use flipstack_host::input::{Button, Input, Key, Keystroke};
use flipstack_host::module::{Effect, Request};
use flipstack_host::text;
use flipstack_host::ui::Role;
use flipstack_testing::{any_input, files_below};
use proptest::prelude::*;

use super::draft::DraftStore;
use super::draft::index::LevelDrafts;
use crate::testing::{registry, returning_player};
use crate::widgets::world_in;

fn editor() -> Harness {
    let mut harness = Harness::new(registry());
    harness.click_on("Open the editor");
    harness
}

fn place_of(harness: &Harness, role: Role, label: &str) -> Rect {
    harness.controls().iter().find(|it| it.role == role && it.label == label).unwrap().place
}

/// A point of the box, in cells of the usual grid.
fn at(harness: &mut Harness, [x, y]: [f64; 2]) -> Point {
    world_in(place_of(harness, Role::Board, "The box")).point(x / 16.0, y / 16.0)
}

fn drag(harness: &mut Harness, from: [f64; 2], to: [f64; 2]) {
    let [from, to] = [from, to].map(|point| at(harness, point));
    harness.press(from);
    harness.release(to);
}

fn keys(harness: &mut Harness, keys: &[Key]) {
    keys.iter().for_each(|&key| harness.key(key));
}

fn undo(harness: &mut Harness) {
    harness.key(Key::Char('z').ctrl());
}

/// As another run of the program would find them.
fn blocks(harness: &Harness) -> Vec<Block> {
    let mut other = harness.second_copy();
    let store = other.context().store();
    let LevelDrafts { drafts, is_first_open } = LevelDrafts::load(store);
    DraftStore::contents_of(drafts.first().filter(|_| is_first_open), store).unwrap().blocks
}

/// Left, bottom, width and height of each block, in cells of the usual grid.
fn cells(harness: &Harness) -> Vec<[f64; 4]> {
    let measure =
        |b: &Block| [b.left(), b.bottom(), b.width(), b.height()].map(|length| length * 16.0);
    blocks(harness).iter().map(measure).collect()
}

#[track_caller]
fn assert_cells(harness: &Harness, expected: &[[u8; 4]]) {
    let expected: Vec<_> = expected.iter().map(|cells| cells.map(f64::from)).collect();
    assert_eq!(cells(harness), expected);
}

/// Four pieces that fill the box to 0.625.
fn puzzle() -> Harness {
    let mut harness = editor();
    harness.click_on("Start from one rectangle");
    drag(&mut harness, [6.2, 11.0], [5.8, 1.0]);
    drag(&mut harness, [0.5, 3.1], [15.0, 2.7]);
    harness
}

#[test]
fn the_pointer_draws_moves_resizes_and_paints() {
    let mut harness = editor();
    drag(&mut harness, [5.2, 3.9], [0.8, 1.1]);
    assert_cells(&harness, &[[1, 1, 4, 3]]);
    drag(&mut harness, [2.0, 2.0], [4.1, 6.2]);
    assert_cells(&harness, &[[3, 5, 4, 3]]);
    drag(&mut harness, [7.0, 6.5], [9.1, 9.0]);
    drag(&mut harness, [6.0, 8.0], [9.0, 20.0]);
    assert_cells(&harness, &[[3, 5, 6, 11]]);
    // An edge cannot pass the one across from it.
    drag(&mut harness, [3.0, 10.5], [12.0, 2.0]);
    assert_cells(&harness, &[[8, 5, 1, 11]]);

    harness.click(place_of(&harness, Role::Choice, "#ee6352").center());
    assert_eq!(blocks(&harness)[0].color(), Palette::Carnival.colors()[0]);
    harness.click_on("#ee6352");
    harness.send(&Input::Typed("#01020F".into()));
    assert_eq!(blocks(&harness)[0].color(), Rgb::new(1, 2, 15));
    harness.click_on("Duplicate");
    assert_cells(&harness, &[[8, 5, 1, 11], [9, 5, 1, 11]]);
    harness.click_on("Delete");
    assert_cells(&harness, &[[8, 5, 1, 11]]);
}

#[test]
fn a_drag_from_a_corner_or_beside_a_handle_draws_a_neighbour() {
    // On the corner, just inside it, just outside it, and on the edge.
    for from in [[6.0, 0.0], [5.93, 0.05], [6.1, 0.1], [6.0, 0.4]] {
        let mut harness = editor();
        drag(&mut harness, [0.0, 0.0], [6.0, 4.0]);
        drag(&mut harness, from, [11.0, 3.0]);
        assert_cells(&harness, &[[0, 0, 6, 4], [6, 0, 5, 3]]);
        // The same goes for a block that is not selected, and a click there selects it.
        drag(&mut harness, [0.05, 3.95], [3.0, 6.0]);
        assert_eq!(cells(&harness)[2], [0.0, 4.0, 3.0, 2.0]);
        drag(&mut harness, [10.95, 2.95], [10.95, 2.95]);
        drag(&mut harness, [11.0, 1.5], [13.0, 1.5]);
        assert_cells(&harness, &[[0, 0, 6, 4], [6, 0, 7, 3], [0, 4, 3, 2]]);
    }
}

#[test]
fn one_button_and_no_keyboard_can_make_and_save_a_level() {
    let mut harness = editor();
    drag(&mut harness, [1.0, 1.0], [5.0, 3.0]);
    drag(&mut harness, [3.0, 2.0], [4.0, 4.0]);
    drag(&mut harness, [6.0, 4.0], [8.0, 4.0]);
    assert_cells(&harness, &[[2, 3, 6, 2]]);
    harness.click_on(text!("turn"));
    assert_cells(&harness, &[[2, 3, 2, 6]]);
    harness.click_on(text!("tool-cut"));
    drag(&mut harness, [1.0, 7.0], [5.0, 7.0]);
    assert_cells(&harness, &[[2, 3, 2, 4], [2, 7, 2, 2]]);

    harness.click_on(text!("tool-draw"));
    drag(&mut harness, [3.0, 8.0], [3.0, 8.0]);
    harness.click(place_of(&harness, Role::Choice, "#ec7fb0").center());
    assert_eq!(blocks(&harness)[1].color(), Palette::Carnival.colors()[7]);
    ["Palette: Carnival", "Harbor"].into_iter().for_each(|label| harness.click_on(label));
    assert_eq!(blocks(&harness)[1].color(), Palette::Harbor.colors()[7]);
    drag(&mut harness, [3.0, 5.0], [3.0, 5.0]);
    harness.click_on(text!("delete"));
    assert_cells(&harness, &[[2, 7, 2, 2]]);
    harness.click_on(text!("save"));
    assert_eq!(own_levels::list(harness.context().store()).len(), 1);
}

#[test]
fn two_quick_clicks_on_undo_count_twice() {
    let mut harness = puzzle();
    harness.double_click(harness.find(text!("undo")));
    assert_cells(&harness, &[[0, 0, 16, 10]]);
}

#[test]
fn a_field_keeps_every_key_until_enter_or_escape_leaves_it() {
    use Key::{Backspace, Char, Delete, Enter, Escape, Left, Space};
    let mut harness = puzzle();
    let before = blocks(&harness);
    for (field, last) in [(text!("title"), Enter), (text!("colour"), Escape)] {
        harness.click(place_of(&harness, Role::Field, field).center());
        keys(&mut harness, &[Char('u'), Char('t'), Char('r'), Space, Left, Backspace, last]);
        assert_eq!(blocks(&harness), before);
    }
    harness.key(Delete);
    assert_eq!(blocks(&harness).len(), 3);
}

#[test]
fn an_empty_list_of_own_levels_offers_what_fills_it() {
    let mut harness = editor();
    let mut follow = |offer| {
        harness.key('o');
        [text!("my-levels"), offer].into_iter().for_each(|label| harness.click_on(label));
        harness.key('a');
    };
    follow(text!("opener-draw"));
    follow(text!("opener-save"));
    undo(&mut harness);
    harness.key('o');
    harness.click(place_of(&harness, Role::ListItem, text!("untitled")).center());
    assert_eq!(blocks(&harness).len(), 1);
}

#[test]
fn a_click_or_a_drag_that_is_called_off_changes_nothing() {
    let mut harness = editor();
    drag(&mut harness, [1.0, 1.0], [5.0, 4.0]);
    drag(&mut harness, [10.0, 10.0], [10.0, 10.0]);
    drag(&mut harness, [2.0, 2.0], [2.1, 2.0]);
    let [from, to] = [[2.0, 2.0], [9.0, 9.0]].map(|point| at(&mut harness, point));
    let right_click = Input::PointerDown(to, Button::Right);
    for interruption in [Input::Key(Key::Escape.into()), right_click, Input::FocusLost] {
        harness.press(from);
        harness.point_at(to);
        harness.send(&interruption);
        harness.release(to);
    }
    assert_cells(&harness, &[[1, 1, 4, 3]]);
    undo(&mut harness);
    assert_cells(&harness, &[]);
}

#[test]
fn the_keys_alone_add_move_resize_turn_and_cut() {
    use Key::{Char, Delete, Down, Enter, Left, Right, Space, Up};
    let mut harness = editor();
    keys(&mut harness, &[Char('a'), Right, Right, Up]);
    assert_cells(&harness, &[[2, 1, 4, 3]]);
    [Right, Right, Down].into_iter().for_each(|key| harness.key(key.plain().shift()));
    assert_cells(&harness, &[[2, 1, 6, 2]]);
    keys(&mut harness, &[Space, Char('x'), Up, Enter]);
    assert_cells(&harness, &[[2, 1, 2, 4], [2, 5, 2, 2]]);
    harness.key(Up.ctrl());
    keys(&mut harness, &[Left, Enter, Delete]);
    assert_cells(&harness, &[[2, 1, 2, 4], [3, 5, 1, 2]]);

    // A run of arrows is one step.
    (0..5).for_each(|_| undo(&mut harness));
    assert_cells(&harness, &[[2, 1, 4, 3]]);
    undo(&mut harness);
    assert_cells(&harness, &[[0, 0, 4, 3]]);
}

#[test]
fn a_drag_cuts_all_that_it_crosses_and_a_click_cuts_from_the_nearest_edge() {
    let mut harness = puzzle();
    assert_cells(&harness, &[[6, 3, 10, 7], [6, 0, 10, 3], [0, 3, 6, 7], [0, 0, 6, 3]]);
    let colors: Vec<_> = blocks(&harness).iter().map(Block::color).collect();
    assert!((1..4).all(|index| !colors[..index].contains(&colors[index])));
    drag(&mut harness, [9.2, 9.7], [9.2, 9.7]);
    assert_eq!(cells(&harness)[..2], [[9.0, 3.0, 7.0, 7.0], [6.0, 3.0, 3.0, 7.0]]);
    harness.assert_shows("Blocks 5 Area 63% of the box Par 10 cells");
    harness.assert_shows(text!("par-line-perfect"));
}

#[test]
fn with_no_grid_edges_pull_into_line_and_can_be_put_on_a_grid_later() {
    let mut harness = editor();
    let slider = place_of(&harness, Role::Slider, "Grid").at(0.02, 0.75);
    harness.click(slider);
    harness.assert_shows("Grid Off");
    drag(&mut harness, [0.1, 0.1], [5.3, 4.2]);
    drag(&mut harness, [15.9, 0.1], [5.4, 4.3]);
    assert!(measure::is_perfect(&blocks(&harness)) && cells(&harness)[0][2].fract() > 0.2);
    keys(&mut harness, &[Key::Char('g'), Key::Char('f')]);
    assert_cells(&harness, &[[0, 0, 4, 4], [4, 0, 12, 4]]);
}

#[test]
fn a_test_play_starts_unsolved_returns_and_leaves_nothing_behind() {
    let mut harness = puzzle();
    harness.click_on("Test play");
    harness.settle();
    harness.assert_shows("4 on the shelf");
    harness.key('m');
    harness.settle();
    harness.assert_shows("Height: 10 cells");
    harness.key(Key::Escape);
    harness.assert_shows("Test play");
    let harness = harness.restart();
    assert!(!harness.home().join("block-game").exists());
}

#[test]
fn the_draft_and_its_history_survive_a_kill_and_are_offered_until_saved() {
    let mut harness = puzzle();
    harness.click_on("Untitled");
    "Quilt".chars().for_each(|letter| harness.send(&Input::Typed(letter.into())));
    harness.key(Key::Enter);
    let mut harness = harness.restart();
    harness.assert_shows("Quilt, in the editor");
    harness.click_on("Continue");
    harness.assert_shows("Blocks 4");
    (0..2).for_each(|_| undo(&mut harness));
    harness.assert_shows("Blocks 2");
    harness.assert_shows("Untitled");
    harness.key('s');
    assert!(!harness.restart().text().contains("Continue"));
}

#[test]
fn the_saved_file_and_the_code_give_the_same_puzzle_to_a_friend() {
    let mut harness = puzzle();
    keys(&mut harness, &[Key::Char('s'), Key::Char('c')]);
    let [file] = files_below(&harness.home().join("levels")).try_into().unwrap();
    assert!(!measure::is_packing(&read_level(&file).unwrap()));
    let code = harness.effects().into_iter().find_map(|effect| match effect {
        Effect::Copy(code) => Some(code),
        _ => None,
    });
    let mut pieces = cells(&harness);
    pieces.sort_by(|a, b| (b[2] * b[3]).total_cmp(&(a[2] * a[3])));
    for input in [Input::FileDropped(file), Input::Pasted(code.unwrap())] {
        let mut friend = editor();
        friend.send(&input);
        assert!(!measure::is_packing(&blocks(&friend)));
        friend.click_on(text!("reveal"));
        let found: Vec<_> =
            cells(&friend).iter().map(|cells| cells.map(|n| n.round().abs())).collect();
        assert_eq!(found, pieces);
    }
}

#[test]
fn any_level_can_be_started_from_and_undo_brings_the_draft_back() {
    let mut harness = puzzle();
    let draft = blocks(&harness);
    let level = &catalog::sets()[2].levels[5];
    for label in ["More", text!("open-level"), "Classics", &level.title] {
        harness.click_on(label);
    }
    harness.assert_shows("The box is 33 cells wide");
    assert_eq!(blocks(&harness), level.blocks);
    harness.settle();
    harness.click_on("More");
    harness.click_on(text!("pack"));
    assert!(measure::is_perfect(&blocks(&harness)));

    harness.key(Key::Escape);
    let handed = EditLevel::new("Bar", vec![block(0.0, 0.0, 0.5, 0.25)]);
    harness.hand_over(handed);
    assert_cells(&harness, &[[0, 0, 8, 4]]);
    for label in ["Workshop", "Perfect fit", "More", text!("edit-copy"), text!("reveal")] {
        harness.click_on(label);
    }
    assert!(blocks(&harness).len() == 12 && measure::is_perfect(&blocks(&harness)));
    (0..5).for_each(|_| undo(&mut harness));
    assert_eq!(blocks(&harness), draft);
}

#[test]
fn the_list_of_levels_scrolls_and_pictures_the_rows_that_come_into_view() {
    let mut harness = editor();
    let level = [block(0.0, 0.0, 1.0, 1.0)];
    for number in 0..14 {
        own_levels::add(&format!("Level {number}"), &level, harness.context().store()).unwrap();
    }
    let last = own_levels::list(harness.context().store()).pop().unwrap().title();
    harness.click_on(text!("open-level"));
    assert!(harness.controls().iter().all(|control| control.label != last));
    harness.key(Key::PageDown);
    harness.settle();
    let tile = place_of(&harness, Role::ListItem, &last).center();
    assert_eq!(harness.frame().color_at(tile.x as u32, tile.y as u32), color(level[0].color()));
    harness.click(tile);
    assert_cells(&harness, &[[0, 0, 16, 16]]);
}

#[test]
fn a_bad_code_or_file_says_why_and_leaves_the_draft() {
    let mut harness = puzzle();
    harness.send(&Input::Pasted("hello".into()));
    harness.assert_shows("too short for a level code");
    let file = harness.home().join("broken.txt");
    fs::write(&file, "0.5 0.5 wide 0.1 1 2 3\n").unwrap();
    harness.send(&Input::FileDropped(file));
    harness.assert_shows("is not a number");
    assert_eq!(blocks(&harness).len(), 4);
}

#[test]
fn the_editors_par_is_the_games() {
    let mut harness = editor();
    for (from, to) in
        [([0.0, 0.0], [9.0, 5.0]), ([15.0, 15.0], [4.0, 4.0]), ([0.0, 16.0], [3.0, 9.0])]
    {
        drag(&mut harness, from, to);
    }
    harness.settle();
    harness.assert_shows("Par 14 cells");
    harness.key('t');
    harness.settle();
    harness.key('i');
    assert!(harness.scene_type().starts_with("block_game"));
    harness.assert_shows("Par 14 cells");
}

#[test]
fn two_copies_that_go_on_from_one_draft_both_keep_theirs() {
    let mut first = puzzle();
    let mut second = first.second_copy();
    second.click_on("Continue");
    first.key('a');
    first.context().store().flush();
    undo(&mut second);
    drop(second.restart());
    let mut harness = first.restart();
    harness.click_on("Continue");
    harness.assert_shows("Blocks 5");
    harness.key('o');
    harness.click_on("The other draft");
    harness.assert_shows("Blocks 2");
}

#[test]
fn a_built_in_level_has_its_own_par_until_it_is_changed() {
    let level = catalog::sets()[0].levels.last().unwrap();
    let mut harness = editor();
    let handed = EditLevel::new("Copy", level.blocks.clone());
    harness.hand_over(handed);
    harness.assert_shows(&format!("Par {}", Rounded(level.par)));
    keys(&mut harness, &[Key::PageDown, Key::Char('k')]);
    harness.assert_shows("Par …");
}

#[test]
fn a_draft_of_format_version_2_opens_with_its_history() {
    let mut harness = returning_player(2);
    harness.assert_shows("Quilt, in the editor");
    harness.key('1');
    assert_cells(&harness, &[[0, 0, 8, 10], [8, 0, 8, 10]]);
    harness.assert_shows("The box is 8 cells wide");
    harness.key(Key::Char('y').ctrl());
    assert_cells(&harness, &[[8, 0, 8, 10]]);
}

proptest! {
    #![proptest_config(seeded_cases(32))]

    #[test]
    fn no_input_panics_or_spoils_the_draft(
        start in 0..3usize,
        gestures in prop::collection::vec((any_input(), 0..200u64), 0..120),
    ) {
        let mut harness = if start == 0 { editor() } else { puzzle() };
        if start == 2 {
            let odd = vec![block(0.0, 0.0, 1e-300, 0.5), block(-5.0, 0.0, 1e30, 3.0)];
            harness.hand_over(EditLevel::new("Odd", odd));
        }
        for (inputs, milliseconds) in gestures {
            inputs.iter().for_each(|input| harness.send(input));
            harness.advance(Duration::from_millis(milliseconds));
            prop_assert!(harness.has_ended() || !harness.text().is_empty());
        }
        let mut harness = harness.restart();
        harness.open("create-blocks", Request::Continue);
        prop_assert!(!harness.text().contains("damaged"));
    }
}
