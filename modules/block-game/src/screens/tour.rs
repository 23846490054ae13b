//! Visits every screen, and checks that its text can be read.

use block_ui::PlayLevel;
use blocks::catalog;
use blocks::testing::SET;
use flipstack_host::catalogue::Language;
use flipstack_host::harness::Harness;
use flipstack_host::input::{Input, Key};
use flipstack_host::text;
use flipstack_testing::{Tour, keys};

use crate::testing::{first_run, play_level, returning_player};

#[test]
fn no_text_overlaps_another_or_leaves_its_control_or_the_window() {
    flipstack_testing::Tour::run("src", &[visit_chooser, visit_built_in, visit_sets, visit_play]);
}

#[test]
fn the_catalogue_matches_the_code() {
    flipstack_testing::assert_catalogue_matches_code(env!("CARGO_MANIFEST_DIR"));
}

#[test]
fn every_built_in_title_and_note_fits_the_smallest_window_in_every_language() {
    let (mut game, mut cut) = (first_run(), Vec::new());
    let mut look = |game: &mut Harness| {
        for language in Language::all() {
            game.set_language(language);
            cut.extend(game.lines_cut_short());
        }
        game.set_language(Language::ENGLISH);
    };
    game.click_on("BlockGame");
    game.resize(640, 480);
    for tab in ['1', '2', '3', '7', '8'] {
        [Key::Char(tab), Key::PageDown].into_iter().for_each(|key| game.key(key));
        game.settle();
        look(&mut game);
    }
    for level in catalog::levels().filter(|level| level.credit.is_some()) {
        game.hand_over(PlayLevel::Level(level.level()));
        look(&mut game);
        game.key(Key::Escape);
    }
    assert_eq!(cut, [""; 0]);
}

fn visit_chooser(tour: &mut Tour) {
    // The names of the fixture's own levels.
    tour.allow("Scatter two");
    tour.follow(first_run(), &["BlockGame", "My levels"], text!("make-level"));

    tour.follow(returning_player(2), &["Records"], "Your lowest height");

    let mut today = first_run();
    today.click_on("Today's level");
    today.key(Key::Char('c').ctrl());
    tour.stop_at(&mut today, "The day's result");

    let mut chooser = tour.follow(returning_player(2), &["Choose a level"], "Level of the day");
    let tabs = [("5", "March 2026"), ("6", "Locked"), ("4", "H069")];
    for (tab, text) in tabs {
        keys(&mut chooser, tab);
        tour.stop_at(&mut chooser, text);
    }
    let mut own = tour.follow(chooser, &["•••"], "Duplicate");
    own.click_on("Share");
    tour.stop_at(&mut own, "A challenge");
    own.key(Key::Escape);
    own.click_on("Delete");
    tour.stop_at(&mut own, "Undo");

    own.send(&Input::Pasted("BGW226MN".into()));
    tour.stop_at(&mut own, "incomplete");
}

fn visit_built_in(tour: &mut Tour) {
    let mut chooser = tour.follow(first_run(), &["BlockGame"], "Rooftops");
    for (tab, text) in [("2", "Bento"), ("3", "Moroń"), ("7", "The Pillar"), ("8", "Twins")] {
        keys(&mut chooser, tab);
        chooser.settle();
        tour.look(&mut chooser, text);
    }
    tour.follow(chooser, &["Neighbours"], "two rooms");
}

fn visit_sets(tour: &mut Tour) {
    for own in ["Scatter", "My set.levels", SET] {
        tour.allow(own);
    }
    let mut game = tour.follow(
        returning_player(2),
        &["Choose a level", "My levels", "New set"],
        "no levels yet",
    );
    game = tour.follow(game, &["Add levels", "H069"], "Add 1 level");
    game = tour.follow(game, &["Add 1 level"], "Added 1 level");
    game = tour.follow(game, &["Share the set"], "My set.levels");
    game.key(Key::Escape);
    game = tour.follow(game, &["Done"], "Edit the set");
    for number in 0..12 {
        game.send(&Input::Pasted(SET.replace("Shelves", &format!("Shelves {number}"))));
    }
    tour.stop_at(&mut game, "Mind the gap.");
    tour.follow(game, &["Ledge"], text!("new-fixed"));
}

fn visit_play(tour: &mut Tour) {
    let mut play = tour.follow(first_run(), &["BlockGame", "First Steps"], "Step 1 of 4");
    keys(&mut play, "h");
    tour.look(&mut play, text!("aid-heading"));
    keys(&mut play, "\n");
    tour.stop_at(&mut play, "ringed block");
    keys(&mut play, "h");
    tour.stop_at(&mut play, "dashed place");
    play.key(Key::Function(10));
    tour.look(&mut play, text!("settle"));
    // The name in the field was offered in English, and is the player's to change.
    tour.allow("First Steps at");
    tour.follow(play, &[text!("save")], "Save as a level");

    // It has the most blocks of the classics, the smallest, and a long credit.
    let mut classic = tour.follow(first_run(), &["BlockGame", "Classics"], "Moroń");
    classic.click_on("Duijvestijn");
    tour.stop_at(&mut classic, "Classics, level 12 of 12");
    for (key, text) in [("i", "Waste"), ("m\n", "earns no stars"), ("z", "Whole box")] {
        keys(&mut classic, key);
        tour.stop_at(&mut classic, text);
    }

    tour.allow("Bar");
    let mut packed = first_run();
    play_level(&mut packed, "Bar", "0.5 0.5 1 0.2 0 0 200\n");
    keys(&mut packed, "\n\nd");
    tour.stop_at(&mut packed, "A perfect fit!");

    let mut heap = first_run();
    heap.set_screen_reader(true);
    play_level(&mut heap, "Bar", &"0.5 0.5 0.3 0.2 0 0 200\n".repeat(12));
    tour.stop_at(&mut heap, "12 overlapping");
    keys(&mut heap, "\n\n\n");
    heap.settle();
    tour.look(&mut heap, "stays in hand");
}
