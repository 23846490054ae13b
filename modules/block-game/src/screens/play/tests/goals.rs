//! Stars, medals, hints, and heights to beat.

use std::fs;

use blocks::catalog;
use flipstack_host::harness::Harness;
use flipstack_host::input::Key;
use flipstack_host::module::Effect;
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
    game.assert_shows("Par 1, proven");
    game.assert_shows("★ 3");
    pack_bars(&mut game);
    game.assert_shows("A perfect fit! No waste, and unaided");
    assert!(game.effects().contains(&Effect::Play(Sound::Triumph)));
    assert_eq!(record(game).unwrap().rating.medal, Some(Medal::Unaided));
}

#[test]
fn after_help_the_unaided_medal_needs_a_fresh_start_on_another_day() {
    for help in ["h", "m"] {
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
fn a_hint_names_a_block_before_its_place() {
    let mut game = playing(BARS);
    keys(&mut game, "ch");
    game.settle();
    game.assert_shows("Towards ★: the ringed block goes next");
    game.key('h');
    game.assert_shows("to the dashed place");
}

#[test]
fn a_classic_gives_its_first_star_for_most_of_its_blocks() {
    let moron = &catalog::sets()[2].levels[5];
    let mut game = Harness::new(registry());
    show(&mut game, moron.into());
    game.assert_shows("75% 90% 1.000");
    game.key('c');
    game.settle();
    for (side, left, bottom) in
        [(18.0, 0.0, 0.0), (15.0, 18.0, 0.0), (14.0, 0.0, 18.0), (10.0, 23.0, 15.0)]
    {
        assert!(!game.text().contains("★★ 90%"));
        let on_the_shelf = game.find(&side.to_string());
        drag(&mut game, on_the_shelf, at((left + side / 2.0) / 33.0, (bottom + side / 2.0) / 33.0));
    }
    game.assert_shows("★★ 90% in the box (now 80%)");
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
    game.assert_shows("Height 0.700 Best – Par 0.200 Friend 0.400");
    game.key('f');
    game.assert_shows("Height 0.400 Best –");
    game.key('r');
    game.settle();
    pack_bars(&mut game);
    game.assert_shows("Lower than your friend!");
}

#[test]
fn a_test_play_leaves_nothing_behind() {
    let mut game = Harness::new(registry());
    show(&mut game, Level { origin: Origin::Trial, ..bars() });
    keys(&mut game, "h");
    game.settle();
    keys(&mut game, "r");
    pack_bars(&mut game);
    game.assert_shows("Best 0.200");
    game.key(Key::Escape);
    let game = game.restart();
    assert_eq!(files_below(game.home()), Vec::<std::path::PathBuf>::new());
}
