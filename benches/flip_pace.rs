//! Counts the clicks and the waits of a round, by replaying recorded matches at the real table.
//!
//! `cargo bench --bench flip_pace`. The clock is simulated, so every machine gives the same figures.

use std::time::Duration;

use flip_core::opponent::tournament::{Entrant, play};
use flip_core::rules::{ComputerLevel, Dice, Match, Move, Seat, Setup, Step};
use flip_core::solver::Solver;
use flipstack::Seed;
use flipstack::harness::Harness;
use flipstack::input::{Input, Key};
use flipstack::module::{Effect, Request};
use flipstack::ui::{Role, Sound};

/// Each plays itself, and one of the two stands in for the player.
const LEVELS: [u32; 12] = [2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24];
const FRAME: Duration = Duration::from_millis(25);

#[derive(Default)]
struct Totals {
    rounds: u32,
    /// The player's moves that were not forced.
    choices: u32,
    clicks: u32,
    waited: Duration,
}

fn main() {
    let mut totals = Totals::default();
    for number in LEVELS {
        let level = ComputerLevel::from_number(number).expect("it is a level");
        let setup = Setup::new(Seed(number.into()), Some(level));
        let game = play(setup, [Entrant::Computer(level); 2], &mut Solver::default());
        Replay { table: open_table(&game, level), totals: &mut totals }.run(&game);
    }
    let Totals { rounds, choices, clicks, waited } = totals;
    let [choices, clicks, seconds] =
        [choices.into(), clicks.into(), waited.as_secs_f64()].map(|sum| sum / f64::from(rounds));
    println!("| Rounds | Choices a round | Clicks a round | Waiting a round |");
    println!(
        "| --- | --- | --- | --- |\n| {rounds} | {choices:.1} | {clicks:.1} | {seconds:.1} s |"
    );
}

fn open_table(game: &Match, level: ComputerLevel) -> Harness {
    let mut app = Harness::new(flipstack::registry());
    app.open("flip", Request::Start);
    let levels = app.controls().into_iter().find(|control| control.role == Role::Slider);
    app.click(levels.expect("the first screen has the levels").place.at(0.01, 0.5));
    (1..level.number()).for_each(|_| app.key(Key::Right));
    ["Options", "Random"].iter().for_each(|label| app.click_on(label));
    app.send(&Input::Pasted(game.setup().seed.to_string()));
    app.click_on("Play against");
    app
}

struct Replay<'a> {
    table: Harness,
    totals: &'a mut Totals,
}

impl Replay<'_> {
    fn run(&mut self, game: &Match) {
        for (index, round) in game.rounds().enumerate() {
            if index > 0 {
                assert!(self.click(|label| label == "Next round"));
            }
            round.steps().iter().for_each(|&step| self.make(step));
            self.totals.rounds += 1;
        }
        self.table.settle();
        self.table.assert_shows("wins the match");
    }

    fn make(&mut self, Step { seat, before, choice }: Step) {
        let is_forced = before.successors().len() == 1 || before.forced_change() == Some(choice);
        if seat == Seat::One && !is_forced {
            self.totals.choices += 1;
        } else if let Some(waited) = self.wait_for_move() {
            return self.totals.waited += waited;
        }
        match choice {
            Move::Flip(face) => self.click_die(&format!("Player 1's {face}"), false),
            Move::Play { face, flipped } => self.click_die(&format!("Computer's {face}"), flipped),
            Move::Take(change) if self.click_take(change) => {}
            Move::Take(change) => {
                self.pick(change);
                assert!(self.click_take(change));
            }
        }
        assert!(self.has_moved(), "{choice} in {}", self.table.text());
    }

    /// None if the table waits for the player instead. The computer's thinking is not counted.
    fn wait_for_move(&mut self) -> Option<Duration> {
        self.table.wait_for_jobs();
        (1..=100).map(|frames| FRAME * frames).find(|_| {
            self.table.advance(FRAME);
            self.has_moved()
        })
    }

    fn has_moved(&mut self) -> bool {
        let sounds = [Sound::Turn, Sound::Place, Sound::Lift, Sound::Win, Sound::Lose];
        self.table.effects().iter().any(|effect| sounds.map(Effect::Play).contains(effect))
    }

    fn click_die(&mut self, name: &str, is_flipped: bool) {
        let is_it = |it: &str| it.starts_with(name) && it.contains("unflippable") == is_flipped;
        assert!(self.click(is_it), "{name} in {}", self.table.text());
    }

    fn pick(&mut self, change: Dice) {
        for face in change.faces() {
            let name = format!("{face} in the middle");
            for index in 0..change.count(face) as usize {
                assert!(self.click_nth(index, |label| label.starts_with(&name)));
            }
        }
    }

    /// Whether a button takes exactly this change.
    fn click_take(&mut self, change: Dice) -> bool {
        match change.len() {
            0 => self.click(|label| label.starts_with("Take nothing")),
            1 => self.click(|label| label == format!("Take a {change}")),
            _ => {
                self.click(|label| label == format!("Take {}", change.spaced().replace(' ', " + ")))
            }
        }
    }

    fn click(&mut self, is_it: impl Fn(&str) -> bool) -> bool {
        self.click_nth(0, is_it)
    }

    /// Whether there is such a control.
    fn click_nth(&mut self, index: usize, is_it: impl Fn(&str) -> bool) -> bool {
        let found = self.table.controls().into_iter().filter(|it| is_it(&it.label)).nth(index);
        let Some(control) = found else { return false };
        self.table.click(control.place.center());
        self.totals.clicks += 1;
        true
    }
}
