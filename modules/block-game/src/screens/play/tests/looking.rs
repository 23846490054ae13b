//! Zoom, the shelf's use of its room, and large levels.

use block_ui::ParSearch;
use blocks::testing::block;
use blocks::{Block, catalog};
use flipstack_host::harness::Harness;
use flipstack_host::input::{Button, Input, Key};

use super::support::*;
use super::watched::laid_out;
use crate::level::Level;
use crate::testing::registry;

const SPECK: &str = "0.255 0.255 0.01 0.01 200 0 0\n";

#[test]
fn the_wheel_zooms_in_on_the_pointer_and_the_right_button_drags_the_view() {
    let mut game = playing(SPECK);
    let (on_it, beside) = (at(0.255, 0.255), at(0.275, 0.24));
    assert_ne!(color_at(&mut game, beside), RED);
    game.send(&Input::Wheel(on_it, 10));
    game.settle();
    assert_eq!(color_at(&mut game, beside), RED);

    game.send(&Input::PointerDown(on_it, Button::Right));
    game.point_at(at(0.755, 0.755));
    game.send(&Input::PointerUp(at(0.755, 0.755), Button::Right));
    assert_eq!(color_at(&mut game, at(0.775, 0.74)), RED);
    assert!(!game.text().contains("Turn in place"));
    game.click_on("Whole box");
    game.settle();
    assert_ne!(color_at(&mut game, at(0.775, 0.74)), RED);
}

#[test]
fn a_zoomed_view_follows_the_keyboards_block_and_holds_the_pointers_in_sight() {
    let mut game = playing(SPECK);
    for key in [Key::Enter, Key::Char('z'), Key::Char('z'), Key::Enter] {
        game.key(key);
        game.settle();
    }
    game.key(Key::Up.ctrl());
    game.settle();
    game.assert_shows("Height: 1.000");
    assert_eq!(color_at(&mut game, at(0.269, 0.97)), RED);
    game.key(Key::Enter);
    game.press(at(0.255, 0.995));
    game.point_at(at(0.255, -0.05));
    game.assert_shows("Height: 0.755");
}

#[test]
fn a_wide_window_shows_the_shelfs_blocks_larger_and_fills_it() {
    let blocks = catalog::sets()[0].levels[4].blocks.iter().map(|it| it.with_corner(2.0, 0.0));
    let play = laid_out(Level::new("Shelved", blocks.collect()), (1351, 760));
    let (board, shelf) = (play.board(), &play.shelf);
    let places = || (0..board.spots().len()).map(|index| shelf.rect_of(index).unwrap());
    let scale =
        shelf.rect_of(0).unwrap().width / play.frame().width / board.start()[0].width() as f32;
    assert!(scale > 0.75, "{scale}");
    assert!(places().any(|place| place.bottom() > shelf.view().at(0.0, 0.9).y));
}

fn heap(count: u16) -> Vec<Block> {
    let spread = |index: u16, step: f64| 0.8 * (f64::from(index) * step).fract();
    (0..count).map(|n| block(spread(n, 0.618), spread(n, 0.414), 0.02, 0.01)).collect()
}

#[test]
fn the_cached_picture_of_a_large_level_is_the_one_that_painting_afresh_gives() {
    let blocks = heap(2100);
    let mut game = Harness::new(registry());
    game.hold_jobs();
    open(&mut game, &text_of(&blocks));
    game.frame();
    game.press(at(blocks[2099].x(), blocks[2099].y()));
    game.point_at(at(0.9, 0.9));
    let patched = game.frame().clone();
    game.resize(900, 700);
    game.frame();
    game.resize(1100, 760);
    assert!(*game.frame() == patched);
}

#[test]
fn a_par_search_stops_while_the_window_is_hidden_and_comes_to_the_same_par() {
    let (mut game, blocks) = (Harness::new(registry()), &catalog::sets()[0].levels[1].blocks);
    let pars = [false, true].map(|is_hidden| {
        let mut search = ParSearch::start(blocks, game.context());
        if is_hidden {
            game.interrupt_jobs();
        }
        while search.is_running() {
            game.settle();
            search.poll(game.context());
        }
        search.result().unwrap().height
    });
    assert_eq!((pars[0], game.jobs_started()), (pars[1], 3));
}
