//! Flip's figures: the solver beside plain alpha-beta, the opponents' tournament, the rating, waits
//! and reviews.
//!
//! `cargo bench --bench flip -- [speed] [tournament] [rating] [waits] [reviews] [VALUES.tsv]`

use std::ops::Range;
use std::time::{Duration, Instant};

use flip_core::opponent::reply;
use flip_core::opponent::tournament::{Entrant, climb, duel, play};
use flip_core::puzzle::{Grade, Puzzle};
use flip_core::review::Analysis;
use flip_core::rules::{ComputerLevel, Dice, Match, POSSIBLE_CHANGES, Position, Setup};
use flip_core::solver::Solver;
use flipstack::Seed;

const OPENINGS: u64 = 100;
/// The ladder was tuned on other seeds.
const TOURNAMENT_SEEDS: Range<u64> = 0..250;

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let (files, parts): (Vec<_>, Vec<_>) = arguments.iter().partition(|word| word.contains('.'));
    let all = [
        ("speed", speed as fn()),
        ("tournament", tournament),
        ("rating", rating),
        ("waits", waits),
        ("reviews", reviews),
    ];
    for (name, part) in all {
        if arguments.is_empty() || parts.iter().any(|asked| *asked == name) {
            part();
        }
    }
    files.into_iter().for_each(|path| check_values(path));
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (work(), started.elapsed())
}

fn median_and_worst(mut times: Vec<Duration>) -> String {
    times.sort();
    let milliseconds = |at: usize| times[at].as_secs_f64() * 1000.0;
    format!("{:.1} ms | {:.1} ms", milliseconds(times.len() / 2), milliseconds(times.len() - 1))
}

fn setup(seed: u64, dice: u32) -> Setup {
    Setup { dice, ..Setup::new(Seed(seed), None) }
}

/// Each opening is solved from cold, on one thread, by one program and then by the other.
fn speed() {
    println!(
        "\n| Dice a side | Search | Median | Worst of {OPENINGS} | Mean positions | Largest table |"
    );
    println!("| --- | --- | --- | --- | --- | --- |");
    for dice in [5, 6] {
        let (mut ours, mut plain) = (Runs::default(), Runs::default());
        for seed in 0..OPENINGS {
            let state = setup(seed, dice).round(0).state();
            let (mut solver, mut baseline) = (Solver::default(), AlphaBeta::default());
            let (value, time) = timed(|| solver.value(state));
            ours.add(time, solver.searched(), solver.memory());
            let (expected, time) = timed(|| baseline.value(state.position, -99, 99));
            plain.add(time, baseline.searched, baseline.table.capacity() * 25);
            assert_eq!(value, expected, "{}", state.position);
        }
        ours.print(dice, "Flipstack");
        plain.print(dice, "Alpha-beta with a hash table");
    }
}

#[derive(Default)]
struct Runs {
    times: Vec<Duration>,
    searched: u64,
    bytes: usize,
}

impl Runs {
    fn add(&mut self, time: Duration, searched: u64, bytes: usize) {
        self.times.push(time);
        self.searched += searched;
        self.bytes = self.bytes.max(bytes);
    }

    fn print(self, dice: u32, name: &str) {
        let (mean, megabytes) = (self.searched / OPENINGS, self.bytes >> 20);
        println!(
            "| {dice} | {name} | {} | {mean} | {megabytes} MB |",
            median_and_worst(self.times)
        );
    }
}

/// The textbook search, on the same packed dice and with no allocation but its table. It tries first
/// the turn that leaves the best lead in pips once change is taken, and the most change first.
#[derive(Default)]
struct AlphaBeta {
    table: foldhash::HashMap<Position, (i8, i8)>,
    searched: u64,
}

impl AlphaBeta {
    fn value(&mut self, position: Position, alpha: i32, beta: i32) -> i32 {
        let Position { mover, other, middle } = position;
        if mover.is_empty() {
            return -(other.pips() as i32);
        }
        let (low, high) = self.table.get(&position).copied().unwrap_or((-99, 99));
        let (alpha, beta) = (alpha.max(low.into()), beta.min(high.into()));
        if alpha >= beta {
            return if i32::from(low) >= beta { low.into() } else { high.into() };
        }
        self.searched += 1;
        let plays = other.dice().faces().flat_map(|face| {
            let kinds = [(false, other.flippable), (true, other.flipped)];
            let held = kinds.into_iter().filter(move |(_, dice)| dice.has(face));
            held.map(move |(flipped, _)| (position.after_play(face, flipped), face.pips()))
        });
        let flips = mover.flippable.faces().map(|face| (position.after_flip(face), 1));
        let changes = |limit: u32| {
            let handfuls = if limit == 1 { &[Dice::NONE][..] } else { &POSSIBLE_CHANGES };
            handfuls.iter().copied().filter(move |&c| middle.contains(c) && c.pips() < limit)
        };
        let (mut turns, mut count) = ([(0, position, 0); 18], 0);
        for (next, limit) in plays.chain(flips) {
            let theirs = next.mover.pips() + changes(limit).map(Dice::pips).max().unwrap_or(0);
            turns[count] = (theirs as i32 - next.other.pips() as i32, next, limit);
            count += 1;
        }
        turns[..count].sort_by_key(|&(deficit, ..)| deficit);
        let mut best = -99;
        for &(_, next, limit) in &turns[..count] {
            let mut reply = -99;
            for change in changes(limit) {
                let ceiling = -alpha.max(best);
                reply = reply.max(self.value(next.after_take(change), reply.max(-beta), ceiling));
                if reply >= ceiling {
                    break;
                }
            }
            best = best.max(-reply);
            if best >= beta {
                break;
            }
        }
        let bounds = (
            if best > alpha { best as i8 } else { low },
            if best < beta { best as i8 } else { high },
        );
        self.table.insert(position, bounds);
        best
    }
}

fn tournament() {
    println!("\n| Pairing | Matches | Rounds | Share of matches |\n| --- | --- | --- | --- |");
    let ladder =
        ComputerLevel::ALL.windows(2).map(|pair| [pair[1], pair[0]].map(Entrant::Computer));
    let novice = [ComputerLevel::EASY, ComputerLevel::MEDIUM]
        .map(|level| [Entrant::Novice, Entrant::Computer(level)]);
    for entrants in novice.into_iter().chain(ladder) {
        let [first, second] = entrants.map(|entrant| match entrant {
            Entrant::Computer(level) => level.to_string(),
            Entrant::Novice => "Rules of thumb".to_owned(),
        });
        let wins = duel(entrants, Setup::STANDARD_DICE, TOURNAMENT_SEEDS);
        let [matches, rounds] = [wins.matches, wins.rounds].map(|[a, b]| format!("{a} to {b}"));
        let share =
            100.0 * f64::from(wins.matches[0]) / f64::from(wins.matches.iter().sum::<u32>());
        println!("| {first} against {second} | {matches} | {rounds} | {share:.1}% |");
    }
}

/// Each level stands in for a newcomer who follows the ladder for five matches.
fn rating() {
    const RUNS: u64 = 10;
    println!(
        "\n| Player's level | Runs | Within two levels | Mean error | Within the uncertainty |"
    );
    println!("| --- | --- | --- | --- | --- |");
    let run = |level: ComputerLevel, run: u64| {
        // The rating was fitted on other seeds.
        let first = 5 * (u64::from(level.number()) * RUNS + run);
        let rating = climb(Entrant::Computer(level), first..first + 5)[4];
        let miss = (rating.points() - 100 * level.number() as i32).abs();
        (rating.fitting_level().number().abs_diff(level.number()), miss, rating.uncertainty())
    };
    let of_level = |&level: &ComputerLevel| (0..RUNS).map(move |index| run(level, index));
    let runs: Vec<_> = ComputerLevel::ALL.iter().flat_map(of_level).collect();
    for (low, high) in [(1, 7), (8, 14), (15, 21), (22, 28), (29, 35), (1, 35)] {
        let runs = &runs[(low - 1) * RUNS as usize..high * RUNS as usize];
        let (count, near) = (runs.len(), runs.iter().filter(|run| run.0 <= 2).count());
        let error = f64::from(runs.iter().map(|run| run.1).sum::<i32>()) / count as f64;
        let covered = runs.iter().filter(|run| run.1 <= run.2).count();
        println!("| {low} to {high} | {count} | {near} | {error:.0} points | {covered} |");
    }
}

/// What a player waits for, from cold.
fn waits() {
    println!("\n| Wait | Median | Worst of 30 |\n| --- | --- | --- |");
    let print = |name: String, work: &dyn Fn(u64)| {
        let times = (0..30).map(|seed| timed(|| work(seed)).1).collect();
        println!("| {name} | {} |", median_and_worst(times));
    };
    for (level, dice) in
        [(ComputerLevel::HARD, 6), (ComputerLevel::PERFECT, 5), (ComputerLevel::PERFECT, 6)]
    {
        print(format!("{level}'s first move, {dice} dice"), &|seed| {
            reply(&Match::new(setup(seed, dice)), level, &mut Solver::default());
        });
    }
    for grade in Grade::ALL {
        print(format!("{} puzzle", grade.name()), &|seed| {
            Puzzle::generate(Seed(seed), grade, &mut Solver::default());
        });
    }
}

/// Six-dice matches to 50 between Medium and Hard.
fn reviews() {
    println!("\n| Review | Median | Worst of 10 |\n| --- | --- | --- |");
    let entrants = [ComputerLevel::MEDIUM, ComputerLevel::HARD].map(Entrant::Computer);
    let games = (0..10).map(|seed| play(setup(seed, 6), entrants, &mut Solver::default()));
    let (one_core, all_cores) = games
        .map(|game| {
            let (expected, one_core) = timed(|| Analysis::of(&game, &mut Solver::default()));
            let (analysis, all_cores) = timed(|| Analysis::on_all_cores(&game));
            assert_eq!(analysis, expected);
            (one_core, all_cores)
        })
        .unzip();
    println!("| On one core | {} |", median_and_worst(one_core));
    println!("| On all cores | {} |", median_and_worst(all_cores));
}

/// Checks a file with a position, a tab and its value on each line.
fn check_values(path: &str) {
    let (text, mut solver) = (std::fs::read_to_string(path).expect(path), Solver::default());
    for (position, value) in text.lines().map(|line| line.split_once('\t').expect(line)) {
        let state = position.parse::<Position>().expect(position).into();
        assert_eq!(solver.value(state).to_string(), value, "{position}");
    }
    println!("\nAll {} values agree.", text.lines().count());
}
