//! Times a move from the rules to the disk, early and late in a long game.
//!
//! `cargo bench --bench saving`

use std::convert::Infallible;
use std::fs;
use std::time::{Duration, Instant};

use blocks::files::level_text;
use blocks::generate::{Count, Extras, Kind, Palette, Recipe, Sizes};
use flipstack::Seed;
use flipstack::harness::Harness;
use flipstack::history::{History, Rules};
use flipstack::input::Key;
use flipstack::module::Request;

const SAMPLES: usize = 101;

/// Its moves are about as long as BlockGame's.
#[derive(Clone)]
struct Anything;

impl Rules for Anything {
    type Move = [f64; 3];
    type Refusal = Infallible;
    type Undo = ();

    fn play(&mut self, _: &[f64; 3]) -> Result<(), Infallible> {
        Ok(())
    }

    fn undo(&mut self, _: &[f64; 3], (): ()) {}
}

fn main() {
    println!("| Move | Until it is synced to disk, median of {SAMPLES} |\n| --- | --- |");
    long_games();
    largest_level();
}

/// The two games move in turn, so that both meet the same noise.
fn long_games() {
    let mut harness = Harness::new(flipstack::registry());
    let store = harness.context().store();
    let play = |game: &mut History<Anything>| {
        let Ok(()) = game.play([7.0, 11.0, 13.0].map(|prime| game.made().len() as f64 / prime));
    };
    let mut games = [("100th", 99), ("100,000th", 99_999)].map(|(name, before)| {
        let mut game = History::open(store, name, Anything);
        (0..before).for_each(|_| play(&mut game));
        (name, game, Vec::new())
    });
    store.flush();
    for _ in 0..SAMPLES {
        for (_, game, times) in &mut games {
            let start = Instant::now();
            play(game);
            assert!(store.flush());
            times.push(start.elapsed());
        }
    }
    games.into_iter().for_each(|(name, _, times)| report(&format!("The {name}"), times));
}

fn largest_level() {
    let count = Count::new(100_000).expect("a count in range");
    let (sizes, palette) = (Sizes::suited_to(count), Palette::Carnival);
    let recipe =
        Recipe { kind: Kind::Scatter, extras: Extras::None, count, sizes, palette, seed: Seed(1) };
    let mut game = Harness::new(flipstack::registry());
    let path = game.home().join("level.txt");
    fs::write(&path, level_text(&recipe.generate().blocks)).expect("a writable folder");
    game.open("block-game", Request::File(path));
    game.settle();
    game.key('m');
    game.key(Key::Enter);
    "rmrm".chars().for_each(|key| game.key(key));
    game.key(Key::PageDown);
    game.context().store().flush();
    let shelve = |_| {
        game.key(Key::PageDown);
        let start = Instant::now();
        game.key('s');
        assert!(game.context().store().flush());
        start.elapsed()
    };
    let name = "Shelving one of 100,000 blocks after three Show me, with the recount of overlaps";
    report(name, (0..SAMPLES).map(shelve).collect());
}

fn report(name: &str, mut times: Vec<Duration>) {
    times.sort();
    println!("| {name} | {:.2} ms |", times[times.len() / 2].as_secs_f64() * 1000.0);
}
