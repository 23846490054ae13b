//! Times BlockGame's frames while a block is dragged, and the opening of the largest level.
//!
//! A frame is the handling of one pointer move, the drawing and the painting. It leaves out the
//! copy to the screen.
//!
//! `cargo bench --features internals --bench block_game`

use std::fs;
use std::time::{Duration, Instant};

use flipstack::Seed;
use flipstack::draw::Point;
use flipstack::harness::Harness;
use flipstack::input::Key;
use flipstack::internals::blocks::files::level_text;
use flipstack::internals::blocks::generate::{Count, Kind, Palette, Recipe, Sizes};
use flipstack::module::Request;

const FRAMES: u16 = 600;

fn main() {
    println!("| Dragging among | Window | Median frame | 99th percentile | Picking up |");
    println!("| --- | --- | --- | --- | --- |");
    for (blocks, count, is_packed, width, height) in [
        ("40 overlapping", 40, false, 1280, 800),
        ("40 overlapping", 40, false, 3840, 2160),
        ("10,000 overlapping", 10_000, false, 1280, 800),
        ("10,000 packed", 10_000, true, 1280, 800),
        ("100,000 overlapping", 100_000, false, 1280, 800),
    ] {
        let (mut game, _) = open(count, is_packed, (width, height));
        game.settle();
        if is_packed {
            game.key('m');
            game.settle();
        }
        game.frame();
        let (lift, frames) = drag(&mut game, Point::new(width as f32, height as f32));
        let [median, worst] = [50, 99].map(|percent| millis(frames[frames.len() * percent / 100]));
        println!("| {blocks} | {width}×{height} | {median} | {worst} | {} |", millis(lift));
    }

    let (mut game, opening) = open(100_000, false, (1280, 800));
    println!("\n| 100,000 overlapping blocks | Until it is on screen |\n| --- | --- |");
    println!("| Open the file | {} |", millis(opening));
    game.settle();
    for (name, key) in [("Clear", 'c'.into()), ("Undo", Key::Char('z').ctrl())] {
        println!("| {name} | {} |", millis(frame(&mut game, |game| game.key(key))));
    }
}

/// The level on screen, and how long it took to get there from its file.
fn open(count: usize, can_be_packed: bool, (width, height): (u32, u32)) -> (Harness, Duration) {
    let count = Count::new(count).expect("a count in range");
    let sizes = if can_be_packed { Sizes::suited_to(count) } else { Sizes::DEFAULT };
    let recipe =
        Recipe { kind: Kind::Scatter, count, sizes, palette: Palette::Carnival, seed: Seed(1) };
    let mut game = Harness::new(flipstack::registry());
    game.resize(width, height);
    let path = game.home().join("level.txt");
    fs::write(&path, level_text(&recipe.generate().blocks)).expect("a writable folder");
    let time = frame(&mut game, |game| game.open("block-game", Request::File(path)));
    (game, time)
}

/// Lifts a block and carries it in loops over most of the box. The frames come back sorted.
fn drag(game: &mut Harness, window: Point) -> (Duration, Vec<Duration>) {
    let center = window * 0.5;
    let at = |step: u16| {
        let angle = f32::from(step) / 30.0;
        center + Point::new(angle.sin(), (1.3 * angle).cos()) * (0.3 * window.y)
    };
    let lift = (0..FRAMES).find_map(|step| {
        let time = frame(game, |game| game.press(at(step)));
        game.text().contains("D drops").then_some(time)
    });
    let mut frames: Vec<Duration> =
        (0..FRAMES).map(|step| frame(game, |game| game.point_at(at(step)))).collect();
    frames.sort();
    (lift.expect("a block under the path"), frames)
}

fn frame(game: &mut Harness, act: impl FnOnce(&mut Harness)) -> Duration {
    let start = Instant::now();
    act(game);
    game.frame();
    start.elapsed()
}

fn millis(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}
