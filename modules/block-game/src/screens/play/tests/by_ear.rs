//! Playing with a screen reader.

use block_ui::PlayLevel;
use blocks::catalog;
use blocks::testing::block;
use flipstack_host::catalogue::Language;
use flipstack_host::harness::Harness;
use flipstack_host::input::Key;
use flipstack_host::ui::Role;
use flipstack_testing::by_ear::solve;

use super::support::{BARS, at, drag, open};
use crate::testing::first_run;

fn listening() -> Harness {
    let mut game = first_run();
    game.set_screen_reader(true);
    game.take_announcements();
    game
}

fn heard(game: &mut Harness) -> String {
    game.settle();
    let heard = game.take_announcements().join(" ");
    println!("    {heard}");
    heard
}

/// Returns the game and what is said first.
fn built_in(title: &str) -> (Harness, String) {
    let (mut game, level) = (listening(), catalog::levels().find(|it| it.title == title).unwrap());
    game.hand_over(PlayLevel::Level(level.level()));
    let opening = heard(&mut game);
    (game, opening)
}

fn press(game: &mut Harness, name: &str) -> String {
    println!("{name}");
    let key = match name.rsplit('+').next().unwrap() {
        "Next" => Key::PageDown,
        "Return" => Key::Enter,
        "Escape" => Key::Escape,
        "space" => Key::Space,
        "Home" => Key::Home,
        "End" => Key::End,
        "Left" => Key::Left,
        "Right" => Key::Right,
        "Up" => Key::Up,
        "Down" => Key::Down,
        letter => Key::Char(letter.parse().unwrap()),
    };
    let stroke = if name.contains("ctrl") { key.ctrl() } else { key.plain() };
    game.key(if name.contains("shift") { stroke.shift() } else { stroke });
    heard(game)
}

#[track_caller]
fn assert_says(game: &mut Harness, steps: &[(&str, &str)]) {
    let said = Vec::from_iter(steps.iter().map(|&(key, _)| (key, press(game, key))));
    for ((key, said), (_, expected)) in said.iter().zip(steps) {
        assert!(said.starts_with(expected), "{key} says {said:?}, and not {expected:?}");
    }
}

#[test]
fn levels_with_fixed_and_unturnable_blocks_are_solved_by_ear() {
    for title in ["The Pillar", "The Cellar", "This Way Up"] {
        let (mut game, opening) = built_in(title);
        let last = solve(&opening, &mut |key| press(&mut game, key));
        assert!(last.contains("3 stars and both medals. A perfect fit!"), "{title}: {last}");
    }
}

#[test]
fn a_level_with_no_grid_is_solved_in_decimals() {
    let mut game = listening();
    open(
        &mut game,
        "0.5 0.5 0.6123 0.2 0 0 200\n0.5 0.5 0.2 0.3877 200 0 0\n0.5 0.5 1 0.1 0 9 0\n",
    );
    let opening = heard(&mut game);
    assert!(opening.contains("3 blocks overlap. C puts them all on the shelf."), "{opening}");
    assert_says(&mut game, &[("c", "The box is cleared. Height: 0.000. 3 on the shelf.")]);
    let last = solve(&opening, &mut |key| press(&mut game, key));
    assert!(last.contains("Height: 0.300.") && last.contains("A perfect fit!"), "{last}");
}

#[test]
fn each_move_says_where_the_block_is_and_what_it_touches() {
    let (mut game, opening) = built_in("The Pillar");
    assert!(opening.starts_with("The box is 8 by 8 cells. 1 block is fixed."), "{opening}");
    assert_says(
        &mut game,
        &[
            ("k", "Skyline: height 0 from 0 to 3; height 2 from 3 to 4; height 0 from 4 to 8."),
            ("Next", "Block 4, 2 wide, 4 high, on the shelf."),
            ("d", "Block 4, 2 wide, 4 high, on the shelf."),
            (
                "Return",
                "Block 4, 2 wide, 4 high, in hand, across 3 to 5, up 4 to 8. Would drop to 2. Move",
            ),
            ("space", "Turned. Block 4, 4 wide, 2 high, in hand, across 2 to 6, up 5 to 7."),
            ("Home", "across 0 to 4. Would drop to 2. At the left wall."),
            (
                "d",
                "Block 4 rests across 0 to 4, up 2 to 4. Below it: Fixed block 1. At the left wall. Height: 4 cells. 2 on the shelf. Next: Block",
            ),
            (
                "k",
                "Skyline: height 4 from 0 to 4; height 0 from 4 to 8. Covered gap across 0 to 3, up 0 to 2.",
            ),
            ("ctrl+z", "Undone. Block 4 is on the shelf. Height: 0 cells. 3 on the shelf."),
            ("ctrl+y", "Redone. Block 4 rests across 0 to 4"),
        ],
    );
    game.press_named("Block 4");
    heard(&mut game);
    assert_says(
        &mut game,
        &[
            ("space", "Turned. Block 4, 2 wide, 4 high, in hand, across 1 to 3, up 1 to 5."),
            ("ctrl+shift+Right", "across 2 to 4. Overlaps Fixed block 1."),
            ("Return", "It overlaps another block"),
            ("Return", "It overlaps another block"),
            ("Escape", "Put back. Block 4 rests across 0 to 4"),
            ("s", "Block 4 is on the shelf."),
        ],
    );
    game.press_named("Fixed block 1, 1 wide, 2 high, across 3 to 4, up 0 to 2");
    assert!(heard(&mut game).starts_with("That block is fixed"));
}

#[test]
fn a_hint_names_the_block_and_its_place_as_often_as_it_is_asked() {
    let (mut game, _) = built_in("The Pillar");
    assert!(press(&mut game, "h").contains("Give up a medal"));
    assert!(press(&mut game, "Return").contains("Hint: Block 2 goes next. Press H to hear where."));
    for _ in 0..2 {
        let said = press(&mut game, "h");
        assert_eq!(said.matches("across 0 to 3, up 0 to 4.").count(), 1, "{said}");
    }
}

#[test]
fn the_first_level_teaches_keys_and_not_the_mouse() {
    let (mut game, mut said) = built_in("First Steps");
    for key in ["Next", "Return", "d", "Return", "space", "d", "ctrl+z"] {
        said += &press(&mut game, key);
    }
    for step in 1..=4 {
        assert_eq!(said.matches(&format!("Step {step} of 4")).count(), 1, "{said}");
    }
    assert!(!said.contains("Drag") && !said.contains("button"), "{said}");
}

#[test]
fn figures_are_said_with_the_languages_mark() {
    let mut game = listening();
    open(&mut game, BARS);
    game.set_language(Language::named("de").unwrap());
    heard(&mut game);
    assert_says(
        &mut game,
        &[("Next", "Block 2, 0,400 breit, 0,200 hoch, waagerecht 0,300 bis 0,700")],
    );
    game.assert_shows("Höhe: 0,700");
}

#[test]
fn the_blocks_controls_leave_the_pointer_and_tab_as_they_are() {
    let screens = [first_run(), listening()].map(|mut game| {
        open(&mut game, BARS);
        game.click(at(0.5, 0.65));
        game.key('c');
        game.settle();
        let shelved = {
            let mut other = listening();
            open(&mut other, BARS);
            other.key('c');
            other.settle();
            other.controls().into_iter().find(|it| it.role == Role::Piece).unwrap().place
        };
        game.click(shelved.center());
        drag(&mut game, at(0.3, 0.1), at(0.3, 0.1));
        game.assert_shows("1 on the shelf");
        game.key(Key::Tab);
        (game.text(), game.focused_label())
    });
    assert_eq!(screens[0], screens[1]);
}

#[test]
fn a_large_level_has_no_control_for_each_block_but_its_keys_still_speak() {
    let mut game = listening();
    let blocks = (0..300).map(|n| block(f64::from(n) / 300.0, 0.0, 1.0 / 300.0, 0.5));
    game.hand_over(PlayLevel::Titled("Comb".into(), blocks.collect()));
    heard(&mut game);
    assert!(game.controls().iter().all(|it| it.role != Role::Piece));
    let steps =
        [("l", "300 blocks are too many"), ("k", "The highest point"), ("Next", "Block 300,")];
    assert_says(&mut game, &steps);
}
