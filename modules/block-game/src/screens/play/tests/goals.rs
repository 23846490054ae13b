//! Stars, medals, hints, and heights to beat.

use std::fs;

use blocks::catalog;
use flipstack_host::harness::Harness;
use flipstack_host::input::Key;
use flipstack_host::module::Effect;
use flipstack_host::text;
use flipstack_host::ui::Sound;
use flipstack_testing::{files_below, keys};

use super::support::*;
use crate::level::{Challenge, Level, Origin};
use crate::score::Medal;
use crate::screens::play::Play;
use crate::testing::registry;

fn show(game: &mut Harness, level: Level) {
    let play = Play::new(level, game.context());
    game.show(play);
    game.settle();
}

#[test]
fn a_perfect_fit_is_celebrated_and_earns_both_medals() {
    let mut game = playing(BARS);
    game.assert_shows(
        "For the first star, pack every block no higher than the gold line, at 0.600.",
    );
    assert!(!game.text().contains("Bound"));
    pack_bars(&mut game);
    game.assert_shows("A perfect fit!");
    game.assert_shows(text!("goal-lowest"));
    assert!(game.effects().contains(&Effect::Play(Sound::Triumph)));
    assert_eq!(record(game).unwrap().rating.medal, Some(Medal::Unaided));
}

#[test]
fn after_help_the_unaided_medal_needs_a_fresh_start_on_another_day() {
    for help in ["h\n", "m\n"] {
        let mut game = playing(BARS);
        keys(&mut game, help);
        game.settle();
        let tomorrow = Harness::TODAY.tomorrow().unwrap();
        for (day, medal) in [(Harness::TODAY, Medal::Par), (tomorrow, Medal::Unaided)] {
            game = game.restart();
            game.set_date(day);
            open(&mut game, BARS);
            drag(&mut game, at(0.5, 0.6), at(0.5, 0.85));
            keys(&mut game, "r");
            game.settle();
            pack_bars(&mut game);
            game.context().store().flush();
            assert_eq!(record(game.second_copy()).unwrap().rating.medal, Some(medal), "{help}");
        }
    }
}

#[test]
fn help_that_costs_the_medal_asks_first_and_only_once() {
    let mut game = playing(BARS);
    game.key('m');
    game.assert_shows(text!("aid-heading"));
    game.key(Key::Escape);
    game.assert_shows("Height: 0.700");
    keys(&mut game, "h\n");
    game.settle();
    let mut game = game.restart();
    open(&mut game, BARS);
    game.key('m');
    game.assert_shows("Height: 0.200");
}

#[test]
fn a_hint_names_a_block_before_its_place() {
    let mut game = playing(BARS);
    keys(&mut game, "ch\n");
    game.settle();
    game.assert_shows("The ringed block goes next");
    game.key('h');
    game.assert_shows("to the dashed place");
}

#[test]
fn a_classic_gives_its_first_star_for_most_of_its_blocks() {
    let moron = &catalog::sets()[2].levels[5];
    let mut game = Harness::new(registry());
    show(&mut game, moron.into());
    game.assert_shows("For the first star, fit 75% of the blocks' area into the box.");
    assert!(!game.text().contains("First star"), "a share has no line");
    for (side, left, bottom) in
        [(18.0, 0.0, 0.0), (15.0, 18.0, 0.0), (14.0, 0.0, 18.0), (10.0, 23.0, 15.0)]
    {
        assert!(!game.text().contains("second star"));
        let on_the_shelf = game.find(&side.to_string());
        drag(&mut game, on_the_shelf, at((left + side / 2.0) / 33.0, (bottom + side / 2.0) / 33.0));
    }
    game.assert_shows("second star, fit 90% of the blocks' area into the box. You have 80% in.");
    game.point_at(at(20.0 / 33.0, 16.0 / 33.0));
    game.assert_shows("Gap 5 × 17");
}

#[test]
fn a_record_with_no_packing_of_its_own_finds_it_in_the_game() {
    let mut game = playing(BARS);
    pack_bars(&mut game);
    game.key('r');
    let mut game = game.restart();
    fs::remove_dir_all(game.home().join("block-game/best")).unwrap();
    open(&mut game, BARS);
    game.key('b');
    game.assert_shows("Height: 0.200 ✓");
}

#[test]
fn a_friends_packing_is_a_height_until_it_is_asked_for_and_then_earns_nothing() {
    let (mut game, level) = (Harness::new(registry()), bars());
    let stacked =
        vec![level.blocks[0].with_corner(0.0, 0.0), level.blocks[1].with_corner(0.0, 0.2)];
    show(&mut game, Level { challenge: Challenge::new(stacked), ..level });
    game.assert_shows("Your friend: 0.400");
    keys(&mut game, "if\n");
    game.assert_shows("Height: 0.400");
    game.assert_shows(&format!("Your best – {} Par 0.200", text!("best-help")));
    game.key('r');
    game.settle();
    pack_bars(&mut game);
    game.assert_shows(text!("next-beat-friend"));
}

#[test]
fn a_test_play_leaves_nothing_behind() {
    let mut game = Harness::new(registry());
    show(&mut game, Level { origin: Origin::Trial, ..bars() });
    keys(&mut game, "h");
    game.settle();
    keys(&mut game, "r");
    pack_bars(&mut game);
    game.key('i');
    game.assert_shows("Your best 0.200");
    game.key(Key::Escape);
    let game = game.restart();
    assert_eq!(files_below(game.home()), Vec::<std::path::PathBuf>::new());
}
