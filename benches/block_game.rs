//! Times BlockGame's frames while a block is dragged and the opening of the largest level, and
//! counts the blocks that a hint moves.
//!
//! A frame is the handling of one pointer move, the drawing and the painting. It leaves out the
//! copy to the screen.
//!
//! `cargo bench --bench block_game`

use std::fs;
use std::time::{Duration, Instant};

use blocks::files::level_text;
use blocks::generate::{Count, Extras, Kind, Palette, Recipe, Sizes};
use flipstack::draw::Point;
use flipstack::harness::Harness;
use flipstack::input::Key;
use flipstack::module::Request;
use flipstack::{Block, Seed};

const FRAMES: u16 = 600;
const LIFTS: usize = 11;
const HINTED_LEVELS: u64 = 12;

fn main() {
    println!("| Dragging among | Window | Median frame | 99th percentile | Picking up | Slowest |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for (blocks, count, is_packed, width, height) in [
        ("40 overlapping", 40, false, 1280, 800),
        ("40 overlapping", 40, false, 3840, 2160),
        ("10,000 overlapping", 10_000, false, 1280, 800),
        ("10,000 packed", 10_000, true, 1280, 800),
        ("100,000 overlapping", 100_000, false, 1280, 800),
        ("100,000 packed", 100_000, true, 1280, 800),
    ] {
        let (mut game, _) = open(count, is_packed, (width, height));
        game.settle();
        if is_packed {
            game.key('m');
            game.key(Key::Enter);
            game.settle();
        }
        game.frame();
        let (lifts, frames) = drag(&mut game, Point::new(width as f32, height as f32));
        let [median, worst] = [50, 99].map(|percent| millis(frames[frames.len() * percent / 100]));
        let [lift, slowest] = [lifts.len() / 2, lifts.len() - 1].map(|rank| millis(lifts[rank]));
        println!("| {blocks} | {width}×{height} | {median} | {worst} | {lift} | {slowest} |");
    }

    let (mut game, opening) = open(100_000, false, (1280, 800));
    println!("\n| 100,000 overlapping blocks | Until it is on screen |\n| --- | --- |");
    println!("| Open the file | {} |", millis(opening));
    game.settle();
    for (name, key) in [("Clear", 'c'.into()), ("Undo", Key::Char('z').ctrl())] {
        println!("| {name} | {} |", millis(frame(&mut game, |game| game.key(key))));
    }

    println!("\n| Blocks | Levels | Moved: mean | Most | Wait: median | Longest |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for count in [10, 14, 22, 36] {
        let (moved, mut waits): (Vec<usize>, Vec<Duration>) =
            (1..=HINTED_LEVELS).filter_map(|seed| hint(count, Seed(seed))).unzip();
        waits.sort();
        let mean = moved.iter().sum::<usize>() as f64 / moved.len() as f64;
        let (levels, most) = (moved.len(), moved.iter().max().unwrap_or(&0));
        let [median, longest] = [levels / 2, levels - 1].map(|rank| millis(waits[rank]));
        println!("| {count} | {levels} | {mean:.1} | {most} | {median} | {longest} |");
    }
}

/// How many blocks of a hasty packing a hint moves for the next goal, and how long it takes.
fn hint(count: usize, seed: Seed) -> Option<(usize, Duration)> {
    let count = Count::new(count).expect("a count in range");
    let (sizes, palette) = (Sizes::suited_to(count), Palette::Carnival);
    let recipe = Recipe { kind: Kind::Scatter, extras: Extras::None, count, sizes, palette, seed };
    let mut game = Harness::new(flipstack::registry());
    let path = game.home().join("level.txt");
    fs::write(&path, level_text(&dropped(recipe.generate().blocks))).expect("a writable folder");
    game.open("block-game", Request::File(path));
    game.settle();
    game.key('h');
    let wait = frame(&mut game, |game| {
        game.key(Key::Enter);
        game.settle();
    });
    let text = game.text();
    let (before, _) = text.split_once(" of your blocks")?;
    Some((before.rsplit(' ').next()?.parse().ok()?, wait))
}

/// The largest blocks first, unturned, each against a neighbour where it comes to rest lowest.
fn dropped(mut blocks: Vec<Block>) -> Vec<Block> {
    blocks.sort_by(|a, b| b.area().total_cmp(&a.area()));
    for next in 0..blocks.len() {
        let (placed, [block, ..]) = blocks.split_at_mut(next) else { break };
        let rest_at = |left: f64| {
            let is_under = |b: &&Block| b.right() > left + 1e-9 && b.left() < left + block.width();
            (left, placed.iter().filter(is_under).map(Block::top).fold(0.0, f64::max))
        };
        let lefts = placed.iter().map(Block::right).filter(|left| left + block.width() <= 1.0);
        let places = [0.0].into_iter().chain(lefts).map(rest_at);
        let (left, floor) = places.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
        block.move_to(left + block.width() / 2.0, floor + block.height() / 2.0);
    }
    blocks
}

/// The level on screen, and how long it took to get there from its file.
fn open(count: usize, can_be_packed: bool, (width, height): (u32, u32)) -> (Harness, Duration) {
    let count = Count::new(count).expect("a count in range");
    let sizes = if can_be_packed { Sizes::suited_to(count) } else { Sizes::DEFAULT };
    let recipe = Recipe {
        kind: Kind::Scatter,
        extras: Extras::None,
        count,
        sizes,
        palette: Palette::Carnival,
        seed: Seed(1),
    };
    let mut game = Harness::new(flipstack::registry());
    game.resize(width, height);
    let path = game.home().join("level.txt");
    fs::write(&path, level_text(&recipe.generate().blocks)).expect("a writable folder");
    let time = frame(&mut game, |game| game.open("block-game", Request::File(path)));
    (game, time)
}

/// Lifts several blocks, and carries the last in loops over most of the box. The times of the
/// lifts and of the frames come back sorted.
fn drag(game: &mut Harness, window: Point) -> (Vec<Duration>, Vec<Duration>) {
    let center = window * 0.5;
    let at = |step: u16| {
        let angle = f32::from(step) / 30.0;
        center + Point::new(angle.sin(), (1.3 * angle).cos()) * (0.3 * window.y)
    };
    let is_holding = |game: &Harness| game.text().contains("D drops");
    let lift = |step| {
        if is_holding(game) {
            game.key(Key::Escape);
            game.settle();
            game.frame();
        }
        let time = frame(game, |game| game.press(at(step)));
        is_holding(game).then_some(time)
    };
    let mut lifts: Vec<Duration> = (0..FRAMES).step_by(7).filter_map(lift).take(LIFTS).collect();
    lifts.sort();
    let mut frames: Vec<Duration> =
        (0..FRAMES).map(|step| frame(game, |game| game.point_at(at(step)))).collect();
    frames.sort();
    (lifts, frames)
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
