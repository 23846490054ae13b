//! Fixed and unturnable blocks, and a level's own grid.

use std::fs;

use block_ui::PlayLevel;
use blocks::Unit;
use blocks::testing::block;
use flipstack_host::harness::Harness;
use flipstack_host::input::Key;
use flipstack_host::module::Request;
use flipstack_host::text;
use flipstack_testing::{files_below, keys};

use super::support::{at, drag};
use crate::board::tests::with_both_kinds;
use crate::testing::first_run;

fn play(game: &mut Harness, level: blocks::Level) {
    game.hand_over(PlayLevel::Level(level));
    game.settle();
}

fn pillar() -> blocks::Level {
    blocks::Level::new("Pillar", with_both_kinds())
}

#[test]
fn each_refusal_says_why_and_the_kinds_are_explained_until_a_star_is_won() {
    let mut game = first_run();
    play(&mut game, pillar());
    game.assert_shows(text!("new-both-kinds"));
    drag(&mut game, at(0.5, 0.4), at(0.8, 0.4));
    game.assert_shows(text!("refused-fixed"));
    game.point_at(at(0.5, 0.4));
    for key in ['t', 'd', 's', 'w', 'x'] {
        game.key('i');
        game.key(key);
        game.assert_shows(text!("refused-fixed"));
    }
    game.press(at(0.05, 0.55));
    game.key(Key::Space);
    game.assert_shows(text!("refused-unturnable"));
    game.release(at(0.2, 0.1));
    game.press(at(0.2, 0.9));
    game.key(Key::Space);
    game.release(at(0.8, 0.1));
    game.settle();
    game.assert_shows("A perfect fit!");
    game.assert_shows("Height: 1 cell");
    game.key('c');
    game.assert_shows("2 on the shelf");

    let mut game = game.restart();
    play(&mut game, blocks::Level::new("Another", &with_both_kinds()[..2]));
    assert!(!game.text().contains("screws"));
}

#[test]
fn a_save_that_moves_a_fixed_block_is_not_believed() {
    let mut game = first_run();
    play(&mut game, pillar());
    drag(&mut game, at(0.05, 0.55), at(0.8, 0.1));
    let game = game.restart();
    let is_game = |path: &std::path::PathBuf| path.extension().is_some_and(|it| it == "jsonl");
    let path = files_below(game.home()).into_iter().find(is_game).unwrap();
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.contains(r#""block":1"#) && text.contains(r#""y":0.1"#), "{text}");
    fs::write(
        path,
        text.replace(r#""block":1"#, r#""block":0"#).replace(r#""y":0.1"#, r#""y":0.4"#),
    )
    .unwrap();
    let mut game = game.restart();
    play(&mut game, pillar());
    game.press(at(0.5, 0.1));
    game.assert_shows(text!("refused-fixed"));
}

#[test]
fn a_level_keeps_its_grid_when_it_is_continued() {
    let mut game = first_run();
    let level = blocks::Level::new("Slab", [block(0.0, 0.2, 1.0, 0.6), block(0.0, 0.3, 0.4, 0.2)]);
    play(&mut game, level.with_grid(Unit::dividing(10)));
    game.assert_shows("10 × 6");
    keys(&mut game, "c");
    let mut game = game.restart();
    game.open("block-game", Request::Continue);
    game.settle();
    game.assert_shows("10 × 6");
}
