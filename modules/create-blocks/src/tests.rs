use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use block_ui::art as block_art;
use blocks::files::read_level;
use blocks::generate::{Kind, Palette, Recipe, Sizes};
use blocks::par::{self, Par};
use blocks::{Block, Rgb, Unit, measure};
use flipstack_base::testing::seeded_cases;
use flipstack_host::draw::{Color, Rect, World};
use flipstack_host::harness::Harness;
use flipstack_host::input::{Input, Key};
use flipstack_host::module::{Effect, Request};
use flipstack_host::seed::Seed;
use flipstack_host::text;
use flipstack_testing::any_input;
use proptest::prelude::*;

use crate::design::Design;
use crate::making::Making;
use crate::testing::{recipe, registry};

fn making(recipe: Recipe) -> Harness {
    let mut harness = Harness::new(registry());
    harness.show(Making::new(Design::new(recipe), recipe.generate().blocks, None));
    harness
}

fn workshop() -> Harness {
    let mut harness = Harness::new(registry());
    harness.open("create-blocks", Request::Start);
    harness
}

fn workshop_with(recipe: Recipe) -> Harness {
    let mut harness = workshop();
    harness.send(&Input::Pasted(recipe.code()));
    harness
}

/// The recipe whose code the Copy button gives.
fn copied(harness: &mut Harness) -> Recipe {
    harness.click_on("More");
    harness.click_on(text!("copy-code"));
    let code = harness.effects().into_iter().rev().find_map(|effect| match effect {
        Effect::Copy(code) => Some(code),
        _ => None,
    });
    Recipe::from_code(&code.unwrap()).unwrap()
}

fn own_levels(harness: &Harness) -> Vec<PathBuf> {
    let entries = fs::read_dir(harness.home().join("levels")).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

/// The inside of the box, found by its black frame.
fn world(harness: &mut Harness) -> World {
    let frame = harness.frame();
    let is_black = |x, y| frame.color_at(x, y) == Color::BLACK;
    let across: Vec<u32> = (0..700).filter(|&x| is_black(x, 300)).collect();
    let top = (0..300).find(|&y| is_black(across[0], y)).unwrap();
    let side = (across[across.len() - 1] + 1 - across[0]) as f32;
    World::within(Rect::new(across[0] as f32, top as f32, side, side).inset(2.0))
}

/// The topmost row of the box that has this colour.
fn top_of(harness: &mut Harness, color: Color) -> Option<u32> {
    let square = world(harness).square();
    let frame = harness.frame();
    let has_color =
        |&y: &u32| (square.x as u32..square.right() as u32).any(|x| frame.color_at(x, y) == color);
    (square.y as u32..square.bottom() as u32).find(has_color)
}

#[test]
fn the_making_can_be_paused_stepped_skipped_and_watched_again() {
    let recipe = recipe(Kind::Scatter, 10);
    let blocks = recipe.generate().blocks;
    let shows = |harness: &Harness, made: usize| {
        let area = measure::area(&blocks[..made]);
        harness.assert_shows(&format!("{made} of 10 Total area {area:.6}"));
    };
    let mut harness = making(recipe);
    harness.key(Key::Right);
    harness.key(Key::Space);
    for _ in 0..10 {
        harness.advance(Duration::from_millis(100));
    }
    shows(&harness, 3);

    harness.key(Key::Space);
    harness.settle();
    shows(&harness, 3);
    harness.click_on(text!("step-forward"));
    shows(&harness, 4);
    assert!(top_of(&mut harness, block_art::color(blocks[3].color())).is_some());
    harness.key(Key::Left);
    shows(&harness, 3);
    harness.double_click(harness.find(text!("step-forward")));
    shows(&harness, 5);

    harness.key(Key::Enter);
    shows(&harness, 10);
    harness.assert_shows("Play this level");
    harness.key('r');
    shows(&harness, 0);
    harness.settle();
    shows(&harness, 10);
    assert_eq!(copied(&mut harness), recipe);
}

#[test]
fn the_animation_of_a_perfect_fit_cuts_one_rectangle_and_then_strews_it() {
    let recipe = recipe(Kind::PerfectFit, 9);
    let (level, mut harness) = (recipe.generate(), making(recipe));
    let world = world(&mut harness);
    let colored = |harness: &mut Harness, blocks: &[Block]| {
        let frame = harness.frame();
        let shows = |block: &&Block| {
            let at = world.point(block.x(), block.y());
            frame.color_at(at.x as u32, at.y as u32) == block_art::color(block.color())
        };
        blocks.iter().filter(shows).count()
    };
    let pieces = level.solution.unwrap();
    let free: Vec<usize> = (0..8)
        .map(|_| {
            harness.key(Key::Right);
            colored(&mut harness, &pieces)
        })
        .collect();
    assert!(free[0] == 0 && free.is_sorted() && (6..=7).contains(&free[7]), "{free:?}");
    harness.key(Key::Right);
    assert_eq!(colored(&mut harness, &pieces), 9);
    harness.settle();
    assert!(colored(&mut harness, &pieces) < 9 && colored(&mut harness, &level.blocks[8..]) == 1);
}

#[test]
fn the_cuts_run_along_the_pieces_edges_and_nowhere_else() {
    for count in [1, 2, 5, 12, 200] {
        let recipe = recipe(Kind::PerfectFit, count);
        let (pieces, cuts) = (recipe.generate().solution.unwrap(), recipe.cutting().unwrap().cuts);
        assert_eq!(cuts.len(), count - 1);
        let length: f64 = cuts.iter().map(|c| (c.to.0 - c.from.0).hypot(c.to.1 - c.from.1)).sum();
        let edges: f64 = pieces.iter().map(|piece| piece.width() + piece.height()).sum();
        assert!((edges - 1.0 - measure::height(&pieces) - length).abs() < 1e-9, "{count}");
        for cut in cuts {
            let (across, up) = ([cut.from.0, cut.to.0], [cut.from.1, cut.to.1]);
            let [(x, width), (y, height)] =
                [across, up].map(|[a, b]| ((a + b) / 2.0, (a - b).abs()));
            let line = Block::new(x, y, width, height, Rgb::new(0, 0, 0));
            assert!(!pieces.iter().any(|piece| piece.intersects(&line)), "{count}");
        }
    }
}

#[test]
fn a_perfect_fits_file_has_its_exact_par_under_any_name() {
    let recipe = recipe(Kind::PerfectFit, 300);
    let mut harness = workshop_with(recipe);
    harness.key('s');
    let [saved] = own_levels(&harness).try_into().unwrap();
    let mut friend = Harness::new(registry());
    let copy = friend.home().join("mystery.txt");
    fs::copy(saved, &copy).unwrap();
    friend.send(&Input::FileDropped(copy));
    friend.settle();
    friend.key('m');
    friend.key(Key::Enter);
    friend.settle();
    friend.assert_shows(&format!("Height: {:.3}", measure::area(&recipe.generate().blocks)));
}

#[test]
fn the_making_warns_of_a_level_that_cannot_fit() {
    let mut harness = making(Recipe { sizes: Sizes::DEFAULT, ..recipe(Kind::Scatter, 100) });
    harness.settle();
    harness.assert_shows("cannot fit in the box");
}

#[test]
fn both_screens_lead_to_the_game_and_back() {
    let recipe = recipe(Kind::PerfectFit, 6);
    let mut harness = workshop_with(recipe);
    let assert_is_played = |harness: &Harness| {
        assert!(harness.scene_type().starts_with("block_game"));
        harness.assert_shows(&format!("Perfect fit Code {}", recipe.code()));
    };
    harness.click_on(text!("play-level"));
    assert_is_played(&harness);
    harness.key(Key::Escape);
    ["More", text!("watch"), text!("skip")].into_iter().for_each(|label| harness.click_on(label));
    harness.key(Key::Enter);
    assert_is_played(&harness);
}

#[test]
fn every_control_changes_the_level_by_keyboard_alone() {
    let mut harness = workshop();
    let mut press = |keys: &[Key]| keys.iter().for_each(|&key| harness.key(key));
    use Key::{Left, Right, Space, Tab};
    press(&[Tab, Tab, Tab, Tab, Space]);
    press(&[Tab, Left, Left]);
    press(&[Tab, Space, Tab, Tab, Space]);
    while harness.focused_label().as_deref() != Some(text!("options")) {
        harness.key(Tab);
    }
    [Space, Tab, Right, Tab, Left, Tab, Tab].into_iter().for_each(|key| harness.key(key));
    harness.send(&Input::Typed("42".into()));

    let expected = Recipe {
        sizes: Sizes::between(0.12, 0.37).unwrap(),
        palette: Palette::Harbor,
        seed: Seed(42),
        ..recipe(Kind::PerfectFit, 10)
    };
    let area = measure::area(&expected.generate().blocks);
    harness.assert_shows(&format!("Area {:.0}% of the box", 100.0 * area));
    assert_eq!(copied(&mut harness), expected);
}

#[test]
fn a_palette_is_chosen_by_its_name_and_colours() {
    let mut harness = workshop_with(recipe(Kind::PerfectFit, 5));
    harness.click_on("Palette: Jewel");
    let button = harness.controls().into_iter().find(|control| control.label == "Harbor").unwrap();
    let (frame, y) = (harness.frame(), button.place.center().y as u32);
    let across = button.place.x as u32..button.place.right() as u32;
    let shown: Vec<Color> = across.map(|x| frame.color_at(x, y)).collect();
    assert!(Palette::Harbor.colors().iter().all(|&it| shown.contains(&block_art::color(it))));
    harness.click(button.place.center());
    harness.assert_shows("Palette: Harbor");
}

#[test]
fn a_level_with_a_grid_counts_in_cells_and_says_how_wide_the_box_is() {
    let recipe = recipe(Kind::PerfectFit, 5);
    let blocks = recipe.generate().blocks;
    let (unit, height) = (Unit::of(&blocks).unwrap(), measure::area(&blocks));
    workshop_with(recipe).assert_shows(&format!("Par {} cells", unit.figure(height)));
    for mut harness in [workshop_with(recipe), making(recipe)] {
        harness.settle();
        harness.assert_shows(&format!("The box is {} cells wide", unit.across()));
        assert!(!harness.text().contains("0."), "{}", harness.text());
    }
}

#[test]
fn the_catalogue_matches_the_code() {
    flipstack_testing::assert_catalogue_matches_code(env!("CARGO_MANIFEST_DIR"));
}

#[test]
fn par_is_found_in_the_background_and_can_be_shown() {
    let recipe = recipe(Kind::Scatter, 5);
    let blocks = recipe.generate().blocks;
    let par = Par::search(&blocks, par::WORK, &false.into(), |_| {}).unwrap();
    let mut harness = workshop_with(recipe);
    harness.assert_shows("Par …");
    harness.key('p');
    harness.settle();
    let percent = 100.0 * measure::area(&blocks);
    harness.assert_shows(&format!("Area {percent:.0}% of the box Par {:.3}", par.height));
    let line = world(&mut harness).point(0.0, par.height).y as u32;
    for block in blocks {
        assert!(top_of(&mut harness, block_art::color(block.color())).unwrap() >= line);
    }
}

#[test]
fn a_mistyped_code_or_seed_changes_nothing_and_says_why() {
    let recipe = recipe(Kind::PerfectFit, 8);
    let mut harness = workshop_with(recipe);
    harness.send(&Input::Pasted(format!("{}X", recipe.code())));
    harness.key(Key::Enter);
    harness.assert_shows("That is not a level code");
    harness.click_on("7");
    harness.send(&Input::Typed("seven".into()));
    harness.assert_shows("A seed is a whole number");
    assert_eq!(copied(&mut harness), recipe);
}

#[test]
fn saving_never_doubles_a_level_or_overwrites_another() {
    let recipe = recipe(Kind::PerfectFit, 8);
    let mut harness = workshop_with(recipe);
    harness.key('s');
    harness.key('s');
    let [first] = own_levels(&harness).try_into().unwrap();
    assert_eq!(read_level(&first).unwrap(), recipe.generate().blocks);

    // Own colours make another level with the same code.
    let colors = harness.home().join("mine.txt");
    fs::write(&colors, "1\nInk 1 2 3\n").unwrap();
    harness.send(&Input::FileDropped(colors));
    harness.assert_shows("The code gives built-in ones");
    harness.key('s');
    let second = own_levels(&harness).into_iter().find(|path| *path != first).unwrap();
    assert!(read_level(&second).unwrap().iter().all(|block| block.color() == Rgb::new(1, 2, 3)));
    assert_eq!(read_level(&first).unwrap(), recipe.generate().blocks);
}

#[test]
fn a_failed_save_is_reported() {
    let mut harness = workshop_with(recipe(Kind::PerfectFit, 8));
    fs::write(harness.home().join("levels"), "in the way").unwrap();
    harness.key('s');
    harness.assert_shows("Could not save the level");
}

#[test]
fn a_dropped_level_goes_to_the_game() {
    let mut harness = workshop();
    let level = harness.home().join("level.txt");
    fs::write(&level, "0.5 0.25 0.2 0.5 255 127 80\n").unwrap();
    harness.send(&Input::FileDropped(level));
    harness.assert_shows("Height: 0.500");
}

#[test]
fn the_workshop_reopens_as_it_was_left() {
    let recipe = recipe(Kind::PerfectFit, 9);
    let mut harness = workshop_with(recipe).restart();
    harness.open("create-blocks", Request::Start);
    assert_eq!(copied(&mut harness), recipe);
}

#[test]
fn nothing_is_cut_short_in_the_smallest_window() {
    let recipe = Recipe { seed: Seed(999_999_999), ..recipe(Kind::PerfectFit, 1000) };
    let mut unfolded = workshop_with(recipe);
    unfolded.click_on(text!("options"));
    for mut harness in [workshop_with(recipe), unfolded, making(recipe)] {
        harness.resize(640, 480);
        for _ in 0..2 {
            assert!(!harness.text().contains('…'), "{}", harness.text());
            harness.settle();
        }
    }
}

#[test]
fn a_code_for_an_extreme_level_opens() {
    for size in [1e-300, 0.999] {
        let sizes = Sizes::between(size, size).unwrap();
        let recipe = Recipe { sizes, ..recipe(Kind::Scatter, 3) };
        for mut harness in [workshop_with(recipe), making(recipe)] {
            harness.settle();
            harness.frame();
            assert_eq!(copied(&mut harness), recipe);
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(16))]

    #[test]
    fn no_input_panics(
        starts_in_workshop: bool,
        gestures in prop::collection::vec((any_input(), 0..200u64), 0..50),
    ) {
        let recipe = recipe(Kind::PerfectFit, 5);
        let mut harness = if starts_in_workshop { workshop_with(recipe) } else { making(recipe) };
        for (inputs, milliseconds) in gestures {
            inputs.iter().for_each(|input| harness.send(input));
            harness.advance(Duration::from_millis(milliseconds));
            prop_assert!(harness.has_ended() || !harness.text().is_empty());
        }
    }
}

#[test]
fn the_workshop_makes_levels_with_both_kinds_of_block() {
    for kind in Kind::ALL {
        let mut harness = workshop();
        harness.send(&Input::Pasted(recipe(kind, 10).code()));
        for label in [text!("options"), text!("with-fixed"), text!("with-unturnable")] {
            harness.click_on(label);
        }
        harness.key('s');
        let file = block_ui::own_levels::list(harness.context().store()).remove(0);
        let blocks = file.read().unwrap().blocks;
        assert!(
            blocks::BlockKind::ALL.iter().all(|&it| blocks.iter().any(|block| block.kind() == it))
        );
    }
}
