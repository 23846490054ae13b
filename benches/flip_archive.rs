//! Times a match's summary, and the launcher and the list with a large archive. Also gives the
//! accuracy of each of the computer's levels.
//!
//! `cargo bench --bench flip_archive -- [summary] [archive] [accuracy]`

use std::time::{Duration, Instant};

use flip::archive;
use flip::session::{Kind, Session};
use flip_core::match_file::MatchFile;
use flip_core::opponent::reply;
use flip_core::opponent::tournament::{self, Entrant};
use flip_core::review::Analysis;
use flip_core::rules::{ComputerLevel, Event, Match, Seat, Setup};
use flip_core::solver::Solver;
use flipstack::Seed;
use flipstack::harness::Harness;
use flipstack::input::Key;
use flipstack::module::Request;

const MATCHES: usize = 5000;
const SAMPLES: u64 = 31;

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    for (name, part) in
        [("summary", summary as fn()), ("archive", large_archive), ("accuracy", accuracy)]
    {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            part();
        }
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (work(), started.elapsed())
}

fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}

fn median(mut times: Vec<Duration>) -> String {
    times.sort();
    milliseconds(times[times.len() / 2])
}

/// Equal players make the longest matches.
fn close_match(seed: u64) -> Match {
    let (mut game, mut solver) = (Match::new(Setup::new(Seed(seed), None)), Solver::default());
    while game.winner().is_none() {
        game.next_round();
        let choice =
            reply(&game, ComputerLevel::MEDIUM, &mut solver).expect("the round is not over");
        game.make(choice).expect("the computer's moves are legal");
    }
    game
}

fn summary() {
    let games: Vec<_> = (0..SAMPLES).map(close_match).collect();
    let analyse = |game| timed(|| Analysis::of(game, &mut Solver::default())).1;
    let times: Vec<_> = games.iter().map(analyse).collect();
    let rounds = games.iter().map(Match::round_number).max().unwrap_or(0);
    let worst = milliseconds(times.iter().copied().max().unwrap_or_default());
    println!(
        "| Summary at five dice, to 50 | Median | Worst | Most rounds |\n| --- | --- | --- | --- |"
    );
    println!("| {SAMPLES} matches | {} | {worst} | {rounds} |\n", median(times));
}

/// Each level's mean accuracy against Medium.
fn accuracy() {
    const MATCHES: u64 = 10;
    println!("| Level | Accuracy |\n| --- | --- |");
    let mut solver = Solver::default();
    for level in ComputerLevel::ALL {
        let entrants = [level, ComputerLevel::MEDIUM].map(Entrant::Computer);
        let accuracies = (0..MATCHES).filter_map(|seed| {
            let game = tournament::play(Setup::new(Seed(seed), None), entrants, &mut solver);
            Analysis::of(&game, &mut solver).accuracy(Seat::One)
        });
        println!(
            "| {} | {:.1}% |",
            level.number(),
            100.0 * accuracies.sum::<f64>() / MATCHES as f64
        );
    }
}

fn add_finished(harness: &mut Harness, game: &Match) {
    // A copy does not wait to be analysed, and nor does a match whose summary has been seen.
    let sheet = MatchFile {
        game: game.clone(),
        date: None,
        aided: false,
        is_copy: true,
        guest_is_first: false,
    };
    archive::save_finished(archive::MatchId::fresh(), sheet, harness.context().store());
}

fn add_unfinished(harness: &mut Harness, game: &Match) {
    let (mut session, events) = (Session::new(game.setup().clone(), Kind::Match), game.events());
    for &event in &events[..events.len() / 2] {
        match event {
            Event::Move(choice) => _ = session.play(choice),
            _ => session.next_round(),
        }
    }
    session.update_store(harness.context().store(), Harness::TODAY);
}

fn large_archive() {
    println!(
        "| Archive | Launcher's first frame | Opening the list | A page of it |\n| --- | --- | --- | --- |"
    );
    let game = close_match(0);
    let archives = [
        ("Empty", 0, add_finished as fn(&mut Harness, &Match)),
        ("5,000 finished matches", MATCHES, add_finished),
        ("5,000 unfinished matches", MATCHES, add_unfinished),
    ];
    for (name, count, add) in archives {
        let mut harness = Harness::new(flipstack::registry());
        for _ in 0..count {
            add(&mut harness, &game);
            assert!(harness.context().store().flush());
        }
        let mut times = [(); 3].map(|()| Vec::new());
        for _ in 0..SAMPLES {
            let (mut copy, start) = timed(|| harness.second_copy());
            times[0].push(start + timed(|| _ = copy.frame()).1);
            copy.open("flip", Request::Start);
            for (times, key) in times[1..].iter_mut().zip([Key::Char('m'), Key::PageDown]) {
                times.push(timed(|| copy.key(key)).1 + timed(|| _ = copy.frame()).1);
            }
            assert_eq!(copy.text().contains(" against "), count > 0);
        }
        let [launcher, list, page] = times.map(median);
        let list = if count > 0 { format!("{list} | {page}") } else { " | ".to_owned() };
        println!("| {name} | {launcher} | {list} |");
    }
}
