//! A whole game, registered beside the built-in ones: `cargo run --example clicker`.
//!
//! It needs only `flipstack` and `serde`, so it can be copied into a crate of its own.

use std::fmt;
use std::process::ExitCode;

use flipstack::draw::{Canvas, Rect, World};
use flipstack::history::{History, Rules};
use flipstack::input::Key;
use flipstack::module::{Context, Failure, Game, Module, Next, Request, Scene, Screen};
use flipstack::store::Stored;
use flipstack::ui::{Command, GAP, Layout, Sheet, Sound, Theme, View};
use flipstack::{Registry, clap};
use serde::{Deserialize, Serialize};

fn main() -> ExitCode {
    flipstack::run(&registry(), std::env::args_os())
}

fn registry() -> Registry {
    flipstack::registry().with(Clicker).expect("no other module is called clicker")
}

// The rules. From these the host gives undo, redo and saving.

const GOAL: u32 = 100;

#[derive(Clone, Default)]
struct Count(u32);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Move {
    AddOne,
    Double,
}

#[derive(Debug)]
struct PastTheGoal(u32);

impl fmt::Display for PastTheGoal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "That would make {}, which is past {GOAL}.", self.0)
    }
}

impl std::error::Error for PastTheGoal {}

impl Rules for Count {
    type Move = Move;
    type Refusal = PastTheGoal;
    type Undo = Self;

    fn play(&mut self, chosen: &Move) -> Result<Self, PastTheGoal> {
        match if *chosen == Move::Double { self.0 * 2 } else { self.0 + 1 } {
            next @ ..=GOAL => Ok(std::mem::replace(self, Self(next))),
            next => Err(PastTheGoal(next)),
        }
    }

    fn undo(&mut self, _: &Move, before: Self) {
        *self = before;
    }
}

/// The fewest clicks in which the goal has been reached.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Record(Option<usize>);

impl Stored for Record {}

const GAME_FILE: &str = "clicker/game";
const RECORD_FILE: &str = "clicker/record";

// The command, and the card on the launcher.

struct Clicker;

impl Module for Clicker {
    fn command_line(&self) -> clap::Command {
        clap::Command::new("clicker").about("Reach 100 in as few clicks as you can")
    }

    fn game(&self) -> Option<&dyn Game> {
        Some(self)
    }
}

impl Game for Clicker {
    fn title(&self) -> &str {
        "Clicker"
    }

    fn blurb(&self) -> &str {
        "Add one or double, to reach 100 in the fewest clicks."
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, theme: &Theme) {
        draw_squares(canvas, area.inset(16.0), 64, theme);
    }

    fn open(&self, _: Request, context: &mut Context) -> Result<Screen, Failure> {
        let history = History::open(context.store(), GAME_FILE, Count::default());
        let record = context.store().load(RECORD_FILE).unwrap_or_default();
        Ok(Counting { history, record }.into())
    }
}

// The screen.

struct Counting {
    history: History<Count>,
    record: Record,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Play(Move),
    Undo,
    Redo,
    Restart,
}

impl Counting {
    fn play(&mut self, chosen: Move, context: &mut Context) {
        if let Err(refusal) = self.history.play(chosen) {
            context.notify(refusal.to_string());
        } else if self.history.state().0 == GOAL {
            let clicks = self.history.made().len();
            self.record = context.store().update(RECORD_FILE, move |Record(best)| {
                *best = Some(best.unwrap_or(clicks).min(clicks));
            });
            context.play(Sound::Win);
        }
    }
}

impl Scene for Counting {
    type Action = Action;

    fn title(&self) -> String {
        "Clicker".into()
    }

    fn view(&self, context: &Context) -> View<'_, Action> {
        let (theme, &Count(count)) = (context.theme(), self.history.state());
        let (can_undo, can_redo) = (self.history.can_undo(), self.history.can_redo());
        let commands = [
            Command::new(Action::Play(Move::AddOne), "Add one").key(Key::Space).primary(true),
            Command::new(Action::Play(Move::Double), "Double").key('d').help("Double the count"),
            Command::new(Action::Undo, "Undo").key(Key::Char('z').ctrl()).enabled(can_undo),
            Command::new(Action::Redo, "Redo").key(Key::Char('y').ctrl()).enabled(can_redo),
            Command::new(Action::Restart, "Restart").key('r').enabled(can_undo),
        ];
        let body = Layout::column()
            .gap(2.0 * GAP)
            .grow(
                1.0,
                Layout::picture(move |canvas, area| draw_squares(canvas, area, count, theme)),
            )
            .push(Layout::row().justify(0.5).extend(commands));
        let prompt = match self.record {
            Record(Some(best)) => format!("Your best is {best} clicks."),
            Record(None) => format!("Reach exactly {GOAL}."),
        };
        let clicks = self.history.made().len();
        View::new(format!("Count: {count} · Clicks: {clicks}"), body).prompt(prompt, theme.muted)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Play(chosen) => self.play(chosen, context),
            Action::Undo => _ = self.history.undo(),
            Action::Redo => _ = self.history.redo(),
            Action::Restart => _ = self.history.seek(0),
        }
        Next::Stay
    }

    fn help(&self) -> Sheet {
        Sheet::new().paragraph(Clicker.blurb())
    }
}

/// A hundred squares in a unit square with y up, filled from the floor.
fn draw_squares(canvas: &mut Canvas, area: Rect, filled: u32, theme: &Theme) {
    let world = World::within(area);
    for index in 0..GOAL {
        let [x, y] = [index % 10, index / 10].map(|cell| (f64::from(cell) + 0.5) / 10.0);
        let color = if index < filled { theme.accent } else { theme.line };
        canvas.fill_rounded(world.rect(x, y, 0.085, 0.085), 3.0, color);
    }
}

#[cfg(test)]
mod tests {
    use flipstack::harness::Harness;

    use super::*;

    fn clicker() -> Harness {
        let mut harness = Harness::new(&registry());
        harness.click_on("Clicker");
        harness
    }

    #[test]
    fn a_game_and_its_redo_outlast_the_run() {
        let mut harness = clicker();
        harness.click_on("Add one");
        harness.key('d');
        harness.click_on("Undo");

        let mut harness = harness.restart();
        harness.click_on("Clicker");
        harness.assert_shows("Count: 1 ");
        harness.click_on("Redo");
        harness.assert_shows("Count: 2 ");
    }

    #[test]
    fn the_goal_sets_a_record_and_cannot_be_passed() {
        let mut harness = clicker();
        for key in "+d+ddd+dd+".chars() {
            harness.key(if key == '+' { Key::Space } else { Key::Char(key) });
        }
        harness.assert_shows("Your best is 9 clicks.");
        harness.assert_shows("That would make 101");
    }

    #[test]
    fn its_card_and_its_screen_fit_the_smallest_window() {
        for mut harness in [Harness::new(&registry()), clicker()] {
            harness.resize(640, 480);
            assert_eq!(harness.layout_faults(), [""; 0]);
        }
    }
}
