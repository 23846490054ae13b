use std::fs;

use block_ui::length_text;
use block_ui::own_levels::{self, OwnLevel};
use blocks::catalog::{self, OWN_LEVELS};
use blocks::files::{level_text, parse_level};
use blocks::generate::{Kind, LadderRung, Recipe, level_of_the_day};
use blocks::par::Par;
use blocks::{Block, measure};
use flipstack_base::testing::seeded_cases;
use flipstack_host::harness::Harness;
use flipstack_host::input::{Input, Key};
use flipstack_host::module::{Effect, Request};
use flipstack_host::seed::Seed;
use flipstack_host::text;
use flipstack_testing::{any_input, keys};
use jiff::ToSpan;
use jiff::civil::date;
use proptest::prelude::*;

use crate::board::Move;
use crate::level::{Challenge, Level};
use crate::records::{Ladder, Record, Records};
use crate::saves::{self, Unfinished};
use crate::score::{Goals, Rating};
use crate::screens::share::Share;
use crate::testing::{registry, returning_player};

const BARS: &str = "0.5 0.5 0.6 0.2 0 0 200\n0.5 0.6 0.4 0.2 200 0 0\n";

fn perfect_fit(seed: u64) -> Recipe {
    Recipe { kind: Kind::PerfectFit, seed: Seed(seed), ..level_of_the_day(Harness::TODAY) }
}

pub(super) fn chooser() -> Harness {
    let mut harness = Harness::new(registry());
    harness.open("block-game", Request::Start);
    harness
}

/// The chooser at My levels, which has one.
fn with_own_level() -> Harness {
    let mut game = chooser();
    let blocks = parse_level(BARS.as_bytes()).unwrap();
    own_levels::add("Bars", &blocks, game.context().store()).unwrap();
    game.click_on("My levels");
    game
}

fn own_titles(game: &mut Harness) -> Vec<String> {
    let mut titles: Vec<_> =
        own_levels::list(game.context().store()).iter().map(OwnLevel::title).collect();
    titles.sort();
    titles
}

/// Leaves a saved game in which the player has packed the level to par.
pub(super) fn pack(game: &mut Harness, level: &Level) -> Vec<Block> {
    let store = game.context().store();
    let search = || Par::search(&level.blocks, 5, &false.into(), |_| {}).unwrap();
    let par = level.known_par.clone().unwrap_or_else(search);
    saves::save_par(level, &par, store);
    let mut history = saves::open_game(level, store);
    history.play(Move::Clear).unwrap();
    for (index, block) in par.solution.iter().enumerate().filter(|(_, block)| !block.is_fixed()) {
        history.play(history.state().putting(index, block)).unwrap();
    }
    par.solution
}

pub(super) fn copied(game: &mut Harness) -> String {
    let text = |effect| if let Effect::Copy(text) = effect { Some(text) } else { None };
    game.effects().into_iter().find_map(text).unwrap()
}

#[test]
fn the_keyboard_opens_a_level_and_n_goes_on_to_the_next_set() {
    let mut game = chooser();
    game.key('2');
    [Key::Down; 3].into_iter().chain([Key::Right; 3]).for_each(|key| game.key(key));
    game.key(Key::Enter);
    game.assert_shows("Perfect fit, level 12 of 12");
    game.key('n');
    game.assert_shows("Classics, level 1 of 12");
    game.key(Key::Escape);
    game.assert_shows("Level of the day");
}

#[test]
fn a_pasted_code_opens_its_level_and_a_mistyped_one_says_so() {
    let recipe = perfect_fit(1);
    let mut game = chooser();
    game.send(&Input::Pasted(format!("{}7", recipe.code())));
    game.assert_shows("not a level code");
    game.send(&Input::Pasted(recipe.code().to_lowercase()));
    game.key(Key::Enter);
    game.assert_shows(&format!("Perfect fit Code {}", recipe.code()));
    game.assert_shows("Height: ");
}

#[test]
fn a_title_names_a_generated_level_but_gives_it_no_par() {
    let level = Level::from(perfect_fit(1));
    let named = Level::new(&format!("{} (2)", level.title), level.blocks.clone());
    assert_eq!((named.recipe(), named.known_par), (Some(perfect_fit(1)), None));
}

#[test]
fn a_star_on_the_level_of_the_day_starts_a_streak_and_no_star_does_not() {
    let level = Level::of_the_day(Harness::TODAY);
    let par = Par::search(&level.blocks, 5, &false.into(), |_| {}).unwrap();
    let one_star = Goals::of(&par).stars[0].height().unwrap();
    for (height, has_streak) in [(one_star + 0.001, false), (one_star, true)] {
        let mut game = chooser();
        let store = game.context().store();
        // As if the player had reached this height and quit before there was a par.
        let result = Record {
            title: "Today".into(),
            height: Some(height),
            cells: None,
            rating: Default::default(),
        };
        Records::default().note(level.id, result, None, Some(store));
        saves::save_par(&level, &par, store);
        game.key('d');
        game.settle();

        // The streak outlasts the run and the night, and ends once a whole day is missed.
        let mut game = game.restart();
        assert_eq!(game.text().contains("Today's level ✓"), has_streak);
        for (days, is_alive) in [(0, has_streak), (1, has_streak), (2, false)] {
            game.set_date(Harness::TODAY + days.days());
            game.open("block-game", Request::Start);
            assert_eq!(game.text().contains("A streak of 1 day"), is_alive, "day {days}");
        }
    }
}

#[test]
fn a_past_day_earns_stars_but_no_streak_and_a_day_to_come_is_closed() {
    let (mut game, past) = (chooser(), Level::of_the_day(date(2026, 2, 9)));
    game.key('5');
    game.key(Key::PageDown);
    game.assert_shows("March 2026");
    game.assert_shows("Mar 13");
    assert!(!game.text().contains("Mar 15"));

    pack(&mut game, &past);
    game.send(&Input::Wheel(game.find("Mar 13"), 3));
    game.assert_shows("February 2026");
    game.resize(640, 480);
    game.click_on("Feb 9");
    game.settle();
    game.assert_shows("Level of the day February 9");
    let records = Records::load(game.context().store());
    assert_eq!((records.rating(past.id).stars, records.daily.longest()), (3, 0));
}

#[test]
fn the_launcher_opens_todays_level_and_continues_it_by_its_name() {
    let mut game = Harness::new(registry());
    game.click_on("Today's level");
    keys(&mut game, "\n\nd");
    let mut game = game.restart();
    game.set_date(Harness::TODAY + 3.days());
    game.assert_shows("Level of the day, Mar 14, as you left it");
    game.key('1');
    game.assert_shows("Level of the day March 14");
}

#[test]
fn the_ladder_is_climbed_a_rung_at_a_time_and_remembers() {
    let (mut game, third) = (chooser(), LadderRung::new(3).unwrap());
    pack(&mut game, &third.into());
    game.send(&Input::Pasted(third.recipe().code()));
    game.settle();
    game.assert_shows("Rung 3");
    game.key(Key::Escape);
    game.click_on("Ladder");
    game.click_on("Rung 2");
    game.assert_shows("You are on rung 1.");

    pack(&mut game, &LadderRung::FIRST.into());
    game.click_on("Rung 1");
    game.settle();
    game.key('n');
    game.assert_shows("Rung 2 One star opens the next rung.");
    [Key::Escape, Key::Enter, Key::Enter].into_iter().for_each(|key| game.key(key));
    game.assert_shows("Rung 2 One star opens the next rung.");
    let mut game = game.restart();
    keys(&mut game, "16");
    game.assert_shows("You are on rung 2.");
}

#[test]
fn higher_rungs_ask_for_more_stars() {
    let mut game = chooser();
    let store = game.context().store();
    let climbed_with = |stars| {
        while Ladder::climb(Ladder::load(store).rung, stars, store) {}
        Ladder::load(store).rung.number()
    };
    assert_eq!([0, 1, 2].map(climbed_with), [1, 10, 30]);
}

#[test]
fn a_level_is_renamed_duplicated_deleted_and_restored_with_its_game() {
    let mut game = with_own_level();
    let level = Level::read(&game.home().join("levels/Bars.txt")).unwrap();
    pack(&mut game, &level);
    game.click_on("Bars");
    game.settle();
    game.key('c');
    game.key(Key::Escape);
    game.click_on("•••");
    game.key('d');
    game.send(&Input::Typed("Plank: 2.5".into()));
    game.key(Key::Enter);
    assert_eq!(own_titles(&mut game), ["Plank- 2.5"]);
    game.assert_shows("It is now called Plank- 2.5.");

    game.click_on("•••");
    game.click_on("Duplicate");
    [Key::Left, Key::Delete, Key::Delete, Key::Delete].into_iter().for_each(|key| game.key(key));
    assert!(own_titles(&mut game).is_empty());
    assert_eq!(fs::read_dir(game.home().join("levels/Deleted")).unwrap().count(), 2);
    game.click_on("Undo");
    game.key(Key::Char('z').ctrl());
    assert_eq!(own_titles(&mut game), ["Plank- 2.5", "Plank- 2.5 (2)"]);

    let mut game = game.restart();
    game.assert_shows("Plank- 2.5, as you left it");
    assert_eq!(Records::load(game.context().store()).of(level.id).unwrap().title, "Plank- 2.5");
    game.key('1');
    game.assert_shows("2 on the shelf");
}

#[test]
fn undo_takes_back_a_copy_and_a_new_name_in_turn() {
    let mut game = with_own_level();
    game.click_on("•••");
    game.send(&Input::Typed("Plank".into()));
    game.key(Key::Enter);
    ["•••", "Duplicate", "Undo"].into_iter().for_each(|label| game.click_on(label));
    game.assert_shows("Deleted the copy, Plank (2).");
    game.click_on("Undo");
    game.assert_shows("It is now called Bars.");
    assert_eq!(own_titles(&mut game), ["Bars"]);
}

#[test]
fn delete_does_nothing_until_a_level_is_chosen_and_a_failure_says_why() {
    let mut game = with_own_level();
    game.key(Key::Delete);
    game.key('f');
    let folder = game.home().join(OWN_LEVELS);
    assert!(game.effects().contains(&Effect::ShowFolder(folder.clone())));

    fs::write(folder.join("Deleted"), "").unwrap();
    game.click_on("•••");
    game.click_on("Delete");
    game.assert_shows("That did not work");
    assert_eq!(fs::read_to_string(folder.join("Bars.txt")).unwrap(), BARS);
}

#[test]
fn a_challenge_reaches_a_friend_and_outlasts_a_restart() {
    let mut game = with_own_level();
    let level = Level::read(&game.home().join("levels/Bars.txt")).unwrap();
    let packing = pack(&mut game, &level);
    game.click_on("Bars");
    game.settle();
    game.key(Key::Escape);
    game.click_on("•••");
    game.click_on("Share");
    game.assert_shows("your height of 1 cell to match or beat");
    game.key('p');
    let code = copied(&mut game);

    let mut friend = chooser();
    friend.send(&Input::Pasted(format!("Beat this, if you can:\n{code}\n{}", "Ha! ".repeat(9))));
    let mut friend = friend.restart();
    assert_eq!(own_titles(&mut friend), ["Bars"]);
    let store = friend.context().store();
    let sent = Unfinished::load(store).latest_level(store).unwrap();
    assert_eq!((sent.id, &*sent.title), (level.id, "Bars"));
    assert_eq!(saves::load_challenge(&sent, store), Some(Challenge { height: 0.2, packing }));
    assert_eq!(saves::load_best(&sent, store), None);
}

#[test]
fn a_days_result_is_a_line_that_opens_its_level() {
    let (mut game, level) = (chooser(), Level::of_the_day(Harness::TODAY));
    let packing = pack(&mut game, &level);
    let height = length_text(measure::height(&packing), level.unit());
    game.key('d');
    game.settle();
    let rating = Rating { stars: 2, ..Rating::default() };
    let share = Share::new(&level, Some(packing), rating, game.context());
    game.show(share);
    game.key('r');
    let (line, code) = (copied(&mut game), level_of_the_day(Harness::TODAY).code());
    let start = format!("Flipstack, March 14, 2026: ★★☆ at {height}");
    assert_eq!(line, format!("{start}, a streak of 1 day. Level {code}"));
    assert_eq!(Level::from_code(&line).unwrap().title, level.title);
}

#[test]
fn left_open_past_midnight_it_starts_the_new_days_level() {
    let (mut game, tomorrow) = (chooser(), Harness::TODAY.tomorrow().unwrap());
    game.set_date(tomorrow);
    game.key('d');
    game.assert_shows(&format!("{} on the shelf", Level::of_the_day(tomorrow).blocks.len()));
    game.assert_shows("Level of the day March 15");
}

#[test]
fn the_players_own_levels_scroll_and_a_damaged_one_says_why() {
    let mut game = chooser();
    game.key('4');
    game.assert_shows(text!("make-level"));
    let folder = game.home().join(OWN_LEVELS);
    fs::create_dir_all(&folder).unwrap();
    for (number, level) in catalog::levels().take(13).enumerate() {
        fs::write(folder.join(format!("Copy {number}.txt")), level_text(&level.blocks)).unwrap();
    }
    game.key('4');
    let copies = |game: &Harness| game.text().matches("Copy ").count();
    assert_eq!(copies(&game), 12);
    game.key(Key::PageDown);
    assert_eq!(copies(&game), 9);

    fs::remove_dir_all(&folder).unwrap();
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("Torn.txt"), "0.5 0.5 0.1\n").unwrap();
    game.key('4');
    game.click_on("Torn");
    game.assert_shows("line 1");
}

#[test]
fn version_2_keeps_its_rung_and_a_friends_challenge() {
    let mut game = returning_player(2);
    game.click_on("Choose a level");
    game.point_at(game.find("Tidy Up"));
    let height = catalog::sets()[0].levels[1].par;
    game.assert_shows(&format!("Tidy Up has 6 blocks. Your friend reached {height:.3}."));
    game.click_on("Ladder");
    game.assert_shows("You are on rung 8.");
}

proptest! {
    #![proptest_config(seeded_cases(10))]

    #[test]
    fn no_input_on_any_screen_panics(gestures in prop::collection::vec(any_input(), 0..120)) {
        let mut game = chooser();
        for input in gestures.concat() {
            game.send(&input);
            prop_assert!(game.has_ended() || !game.text().is_empty());
        }
    }
}
