//! Drafts of saved levels, groups of blocks, kinds, zoom and the solver's lines.

use block_ui::{SavedLevel, solution_looks, stored_sets};
use blocks::set::LevelSet;
use blocks::testing::SET;
use blocks::{BlockKind, Level};

use super::*;

fn saved_levels(harness: &mut Harness) -> Vec<(String, usize)> {
    let files = own_levels::list(harness.context().store());
    let mut levels =
        Vec::from_iter(files.iter().map(|it| (it.title(), it.read().unwrap().blocks.len())));
    levels.sort();
    levels
}

#[track_caller]
fn assert_saved(harness: &mut Harness, expected: &[(&str, usize)]) {
    assert_eq!(
        saved_levels(harness),
        Vec::from_iter(expected.iter().map(|it| (it.0.into(), it.1)))
    );
}

fn open_tile(harness: &mut Harness, group: &str, title: &str) {
    harness.key('o');
    harness.click(place_of(harness, Role::Choice, group).center());
    harness.click(place_of(harness, Role::ListItem, title).center());
}

fn click(harness: &mut Harness, point: [f64; 2]) {
    drag(harness, point, point);
}

#[test]
fn a_saved_level_is_replaced_or_copied_and_undo_brings_the_old_one_back() {
    let mut harness = puzzle();
    keys(&mut harness, &[Key::Char('s'), Key::Enter, Key::Char('s')]);
    harness.assert_shows("Replace “Untitled”?");
    harness.assert_shows("This level is in My levels.");
    harness.key(Key::Enter);
    assert_saved(&mut harness, &[("Untitled", 5)]);
    assert!(DraftStore::unsaved(harness.context().store()).is_empty());
    undo(&mut harness);
    assert_saved(&mut harness, &[("Untitled", 4)]);
    assert_eq!(blocks(&harness).len(), 5);
    harness.assert_shows("The box still shows your changes");

    let mut harness = harness.restart();
    harness.click_on("Continue");
    harness.key('s');
    harness.click_on(text!("save-copy"));
    keys(&mut harness, &[Key::Char('a'), Key::Char('s'), Key::Enter]);
    assert_saved(&mut harness, &[("Untitled", 4), ("Untitled (2)", 6)]);
}

#[test]
fn each_level_keeps_a_draft_of_its_own_even_if_it_is_renamed_or_deleted() {
    let mut harness = puzzle();
    let files = [("One", 0.25), ("Two", 0.5)].map(|(title, side)| {
        own_levels::add(title, &[block(0.0, 0.0, side, side); 2], harness.context().store())
            .unwrap()
    });
    for (title, added) in [("One", 1), ("Two", 3)] {
        open_tile(&mut harness, text!("my-levels"), title);
        keys(&mut harness, &vec![Key::Char('a'); added]);
    }
    files[0].rename("Uno", harness.context().store()).unwrap();
    files[1].delete().unwrap();
    let mut harness = harness.restart();
    harness.click_on("Continue");
    for (group, title, count) in
        [("My levels", "Uno", 3), ("Drafts", "Untitled", 4), ("Drafts", "Two", 5)]
    {
        open_tile(&mut harness, group, title);
        assert_eq!(blocks(&harness).len(), count);
    }
    harness.key('s');
    open_tile(&mut harness, "Drafts", "Uno");
    ["More", text!("discard")].into_iter().for_each(|label| harness.click_on(label));
    assert_eq!(blocks(&harness).len(), 2);
    assert_saved(&mut harness, &[("Two", 5), ("Uno", 2)]);
    open_tile(&mut harness, "Drafts", "Untitled");
    assert!(files_below(&harness.restart().home().join("create-blocks/level-drafts")).is_empty());
}

#[test]
fn a_level_of_an_own_set_is_replaced_there_and_keeps_its_id_if_its_blocks_are_untouched() {
    let mut harness = Harness::new(registry());
    let set = LevelSet::parse(SET.as_bytes()).unwrap();
    let stored = stored_sets::create(set, harness.context().store()).unwrap();
    let level = stored.set().levels[0].clone();
    harness.hand_over(
        EditLevel::from(level.clone()).replacing(SavedLevel::in_set(&stored, 0).unwrap()),
    );
    harness.click_on(text!("reveal"));
    harness.assert_shows("The box is 10 cells wide");
    let mut replace = |key: char| -> Level {
        keys(&mut harness, &[Key::Char(key), Key::Char('s')]);
        harness.assert_shows("This level is in the set “Shelves”.");
        harness.key(Key::Enter);
        harness.assert_shows("Replaced “Ledge” in the set “Shelves”.");
        stored_sets::list(harness.context().store())[0].set().levels[0].clone()
    };
    assert_eq!(replace('d').id(), level.id());
    assert_eq!(replace('a').blocks.len(), 5);
}

#[test]
fn a_tidy_level_reopens_as_it_was_drawn_on_its_grid_with_its_kinds() {
    let mut harness = editor();
    drag(&mut harness, [0.0, 0.0], [8.0, 4.0]);
    harness.click_on(text!("kind-unturnable"));
    drag(&mut harness, [12.0, 2.0], [14.0, 10.0]);
    harness.key('s');
    harness.key('b');
    keys(&mut harness, &[Key::Char('s'), Key::Enter, Key::Char('t')]);
    harness.settle();
    harness.assert_shows("8 × 4");
    keys(&mut harness, &[Key::Escape, Key::Char('r')]);
    open_tile(&mut harness, text!("my-levels"), text!("untitled"));
    harness.assert_shows("The box is 16 cells wide");
    let found = cells(&harness).into_iter().map(|it| it.map(|n| n.round() as u8));
    let found = Vec::from_iter(found.zip(blocks(&harness).iter().map(Block::kind)));
    assert_eq!(found, [([12, 2, 2, 8], BlockKind::Fixed), ([0, 0, 8, 4], BlockKind::Unturnable)]);
}

#[test]
fn a_level_with_overlapping_fixed_blocks_or_nothing_to_move_is_not_saved() {
    let mut harness = editor();
    keys(&mut harness, &[Key::Char('a'), Key::Char('b'), Key::Char('s')]);
    harness.assert_shows(text!("all-fixed"));
    keys(&mut harness, &[Key::Char('u'), Key::Down, Key::Left, Key::Char('a'), Key::Char('s')]);
    harness.assert_shows(text!("fixed-overlap"));
    assert_saved(&mut harness, &[]);
}

#[test]
fn a_friends_level_is_pictured_in_rows_and_the_players_own_as_it_was_drawn() {
    let mut author = puzzle();
    author.key('s');
    let level = own_levels::list(author.context().store())[0].read().unwrap();
    let mut friend = editor();
    own_levels::add_level(&level, friend.context().store()).unwrap();
    let [is_own_solved, is_friends_solved] = [author, friend].map(|mut harness| {
        harness.key('o');
        harness.settle();
        let tile = place_of(&harness, Role::ListItem, text!("untitled"));
        // Only a solved level has two blocks that meet with no ground between them.
        let frame = harness.frame();
        let column = (0..tile.height as u32)
            .map(|y| frame.color_at(tile.center().x as u32, tile.y as u32 + y));
        let is_block = |pixel| level.blocks.iter().any(|it| color(it.color()) == pixel);
        Vec::from_iter(column)
            .windows(4)
            .any(|it| is_block(it[0]) && is_block(it[3]) && it[0] != it[3])
    });
    assert!(is_own_solved && !is_friends_solved);
}

#[test]
fn several_blocks_move_and_turn_together_and_merge_only_into_a_rectangle() {
    let mut harness = puzzle();
    harness.click_on(text!("tool-select"));
    click(&mut harness, [10.0, 6.0]);
    drag(&mut harness, [2.0, 1.0], [3.0, 2.0]);
    harness.click_on(text!("merge"));
    harness.assert_shows(text!("merge-refused"));
    click(&mut harness, [3.0, 13.0]);
    drag(&mut harness, [3.0, 13.0], [12.0, 8.0]);
    drag(&mut harness, [3.0, 6.0], [3.0, 9.0]);
    assert_cells(&harness, &[[6, 6, 10, 7], [6, 0, 10, 3], [0, 6, 6, 7], [0, 0, 6, 3]]);
    harness.key(Key::Space);
    assert_cells(&harness, &[[0, 0, 7, 10], [6, 0, 10, 3], [0, 10, 7, 6], [0, 0, 6, 3]]);
    undo(&mut harness);
    harness.key('m');
    assert_cells(&harness, &[[0, 6, 16, 7], [6, 0, 10, 3], [0, 0, 6, 3]]);

    harness.key('d');
    click(&mut harness, [2.0, 1.5]);
    harness.send(&Input::Shift(true));
    click(&mut harness, [12.0, 1.5]);
    harness.key(Key::Delete);
    assert_cells(&harness, &[[0, 6, 16, 7]]);
}

#[test]
fn a_plain_click_selects_one_block_and_shift_or_a_band_adds() {
    use BlockKind::{Fixed, Free, Unturnable};
    let mut harness = puzzle();
    let kinds = |harness: &Harness| Vec::from_iter(blocks(harness).iter().map(Block::kind));
    harness.click_on(text!("tool-select"));
    for (point, kind) in [([10.0, 6.0], "Fixed"), ([10.0, 1.5], "Unturnable")] {
        click(&mut harness, point);
        harness.click_on(kind);
    }
    assert_eq!(kinds(&harness), [Fixed, Unturnable, Free, Free]);
    drag(&mut harness, [2.0, 5.0], [3.0, 6.0]);
    harness.assert_shows("These 2 blocks");
    harness.send(&Input::Shift(true));
    [[3.0, 1.5], [8.0, 14.0]].into_iter().for_each(|point| click(&mut harness, point));
    harness.send(&Input::Shift(false));
    harness.assert_shows("These 3 blocks");
    for tool in ['v', 'd'] {
        harness.key(Key::Char('a').ctrl());
        harness.key(tool);
        click(&mut harness, [3.0, 1.5]);
        harness.assert_shows("This block");
    }
}

#[test]
fn every_way_to_see_a_solution_counts_as_a_look() {
    let level = LevelSet::parse(SET.as_bytes()).unwrap().levels.remove(0);
    let look = |harness: &mut Harness, id| solution_looks::last(id, harness.context().store());
    for (answer, key, expected) in [
        (text!("keep-mixed"), 'd', None),
        (text!("keep-mixed"), 'p', Some(Harness::TODAY)),
        (text!("reveal"), 'd', Some(Harness::TODAY)),
    ] {
        let mut harness = editor();
        let set = LevelSet::parse(SET.as_bytes()).unwrap();
        stored_sets::create(set, harness.context().store()).unwrap();
        open_tile(&mut harness, "Shelves", "Ledge");
        harness.assert_shows("counts as a look at the solution");
        harness.click_on(answer);
        harness.settle();
        harness.key(key);
        assert_eq!(look(&mut harness, level.id()), expected, "{answer}, {key}");
    }
    let recipe = crate::testing::recipe(blocks::generate::Kind::PerfectFit, 5);
    let id = blocks::LevelId::of(&recipe.generate().blocks);
    for key in ['p', 'w'] {
        let mut harness = Harness::new(registry());
        harness.click_on("CreateBlocks");
        harness.send(&Input::Pasted(recipe.code()));
        assert_eq!(look(&mut harness, id), None);
        harness.key(key);
        assert_eq!(look(&mut harness, id), Some(Harness::TODAY), "{key}");
    }
}

#[test]
fn the_keys_alone_select_and_merge() {
    use Key::{Char, Down, Enter, PageDown};
    let mut harness = puzzle();
    keys(&mut harness, &[Char('v'), PageDown, Enter, Down, Enter, Char('m')]);
    assert_cells(&harness, &[[6, 0, 10, 10], [0, 3, 6, 7], [0, 0, 6, 3]]);
    harness.key(Char('a').ctrl());
    harness.key('m');
    assert_cells(&harness, &[[0, 0, 16, 10]]);
}

#[test]
fn a_zoomed_box_is_drawn_in_at_its_own_scale() {
    let mut harness = editor();
    keys(&mut harness, &[Key::Char('a')]);
    let corner = at(&mut harness, [0.01, 0.01]);
    harness.point_at(corner);
    harness.key('z');
    harness.settle();
    drag(&mut harness, [10.0, 8.0], [14.0, 12.0]);
    assert_cells(&harness, &[[0, 0, 4, 3], [5, 4, 2, 2]]);
    harness.click_on(text!("whole-box"));
    harness.settle();
    drag(&mut harness, [10.0, 8.0], [14.0, 12.0]);
    assert_eq!(cells(&harness)[2], [10.0, 8.0, 4.0, 4.0]);
}

#[test]
fn the_solver_speaks_when_its_job_is_done_and_follows_each_change() {
    let mut harness = puzzle();
    harness.assert_shows(text!("analysing"));
    harness.settle();
    harness.assert_shows("It has 6 different solutions. Straight cuts alone can solve it.");
    harness.assert_shows("built-in level");
    harness.key(Key::Char('a').ctrl());
    harness.click_on(text!("kind-unturnable"));
    harness.settle();
    // Either row can be mirrored alone, and so can either column.
    harness.assert_shows("It has 3 different solutions.");
}

#[test]
fn a_large_level_is_repainted_in_part_and_its_figures_follow() {
    let cell = |n: u32| block(f64::from(n % 50) / 50.0, f64::from(n / 50) / 50.0, 0.02, 0.02);
    let mut harness = editor();
    harness.hand_over(EditLevel::new("Tiles", Vec::from_iter((0..2100).map(cell))));
    harness.settle();
    harness.assert_shows("Area 84% of the box Par 42 cells");
    let point = at(&mut harness, [4.0, 4.0]);
    let shown = |harness: &mut Harness| harness.frame().color_at(point.x as u32, point.y as u32);
    assert_eq!(shown(&mut harness), color(cell(0).color()));
    harness.hold_jobs();
    harness.click(point);
    harness.key(Key::Delete);
    harness.key(Key::Down.ctrl());
    harness.key(Key::Down.ctrl());
    assert_ne!(shown(&mut harness), color(cell(0).color()));
    harness.assert_shows("Blocks 2,099");
}
