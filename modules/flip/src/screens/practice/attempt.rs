//! An exercise at the table, played against the perfect opponent.

use flip_core::puzzle::PuzzleId;
use flip_core::rules::{Match, Move, Seat};
use flipstack_host::draw::{Canvas, Rect};
use flipstack_host::input::Key;
use flipstack_host::messages::counted;
use flipstack_host::module::{Context, Next, Screen};
use flipstack_host::ui::{Room, spread};

use super::brief::Brief;
use crate::choices::Coaching;
use crate::practice::{Exercise, Findings, Queue, Source, Task, Tone};
use crate::records::Records;
use crate::screens::destination::Destination;
use crate::screens::frame::bottom_row;
use crate::screens::result::RoundResult;
use crate::screens::shared_solver::{Answer, SharedSolver};
use crate::screens::table::{self, Aids, Commands, Mode, Table, command};
use crate::session::Session;

/// `source` is where it came from, unless that was a lesson.
pub fn table((exercise, session): (Exercise, Session), source: Option<Source>) -> Screen {
    let attempt = Attempt {
        exercise,
        source,
        solver: SharedSolver::default(),
        findings: None,
        reward: String::new(),
        due: 0,
    };
    Table::new(attempt, session, Coaching::default()).into()
}

struct Attempt {
    exercise: Exercise,
    source: Option<Source>,
    solver: SharedSolver,
    findings: Option<Answer<Findings>>,
    /// What the records say, once a puzzle is solved.
    reward: String,
    /// How many mistakes are due today.
    due: usize,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Action {
    Hint,
    Restart,
    /// As `Restart`, from the result.
    Retry,
    Skip,
    /// As `Skip`, from the result.
    Onward,
}

impl Attempt {
    fn is_puzzle(&self) -> bool {
        matches!(self.exercise.task(), Task::Puzzle { .. })
    }

    /// Where to go after this one, and the label that says so.
    fn onward(&self) -> (Destination, &'static str) {
        let others_due = self.due.saturating_sub(usize::from(!self.exercise.is_solved()));
        let done = (Destination::Practice, "See progress");
        match (self.exercise.task(), self.source) {
            (Task::Trial(idea), _) => {
                idea.next().map_or(done, |next| (Destination::Strategy(next), "Next lesson"))
            }
            (Task::Retry(_), Some(source)) if others_due > 0 => (source.into(), "Next mistake"),
            (Task::Puzzle { .. }, Some(source)) => (source.onward().into(), "Next puzzle"),
            _ => done,
        }
    }

    /// Marks what can be marked, and asks the solver about the rest.
    fn mark(&mut self, game: &Match, context: &Context) {
        self.exercise.record(game, context.store(), context.today());
        self.due = Queue::load(context.store()).due(context.today()).count();
        if self.findings.is_none() {
            self.findings = self.exercise.question(game).map(|work| self.solver.ask(context, work));
        }
    }
}

fn reward(PuzzleId { grade, day, .. }: PuzzleId, records: &Records) -> String {
    match day {
        Some(day) => {
            format!("Your streak is {}.", counted(records.daily_puzzles.current(day), "day"))
        }
        None => {
            let noun = format!("{} puzzle", grade.name().to_lowercase());
            format!("You have solved {}.", counted(records.puzzles(grade), &noun))
        }
    }
}

impl Mode for Attempt {
    type Action = Action;

    fn title(&self, _: &Match) -> String {
        match self.exercise.task() {
            Task::Retry(_) if self.due > 0 => format!("Flip · Your mistakes · {} to go", self.due),
            task => format!("Flip · {}", task.title()),
        }
    }

    fn commands(
        &self,
        session: &Session,
        aids: Aids<Action>,
        area: &mut Rect,
        room: Room,
    ) -> Commands<Action> {
        let (game, tone) = (session.game(), self.exercise.verdict(session.game()).tone);
        let is_open = game.winner().is_none();
        let hint = (command(Action::Hint, "Hint").key('h'))
            .help("A hint: first the kind of move, then one of two, then the move")
            .enabled(self.exercise.can_hint(game));
        let restart = (command(Action::Restart, "Start again").key('s'))
            .primary(is_open && tone == Tone::Wrong)
            .enabled(session.can_undo());
        let label = if self.is_puzzle() { "New puzzle" } else { self.onward().1 };
        let skip = command(Action::Skip, label).key('n').primary(is_open && tone == Tone::Solved);
        let places = [(); 4].map(|()| bottom_row(area, room)).into_iter().rev();
        spread(places, [hint, aids.undo, restart, skip]).chain([aids.redo]).collect()
    }

    fn draw_panel(&self, canvas: &mut Canvas, session: &Session, area: Rect, context: &Context) {
        let brief = Brief::new(&self.exercise, session.game(), area, context.theme());
        brief.draw(canvas, context.theme());
    }

    fn log_place(&self, session: &Session, area: Rect, context: &Context) -> Option<Rect> {
        Some(Brief::new(&self.exercise, session.game(), area, context.theme()).rest)
    }

    fn result(&self, game: &Match) -> Option<RoundResult> {
        let (winner, verdict) = (game.winner()?, self.exercise.verdict(game));
        let is_solved = verdict.tone == Tone::Solved;
        let (headline, detail) = match winner {
            Seat::One if self.is_puzzle() => ("Solved", self.reward.as_str()),
            Seat::Two if self.is_puzzle() => {
                ("The computer wins", "There was a win, and the review shows where.")
            }
            _ if is_solved => ("Solved", "You found the best move."),
            _ => ("Not solved", "There was a better move."),
        };
        Some(RoundResult {
            headline: headline.to_owned(),
            detail: detail.to_owned(),
            festive: is_solved,
            prompt: match is_solved {
                true => "Go on, or review this one.",
                false => "Try again from the start, or review the round.",
            },
        })
    }

    fn result_commands(&self, game: &Match) -> Commands<Action> {
        let onward = match self.exercise.verdict(game).tone {
            Tone::Wrong => command(Action::Retry, "Try again"),
            _ => command(Action::Onward, self.onward().1),
        };
        vec![onward.primary(true).key(Key::Enter), table::review()]
    }

    fn act(&mut self, action: Action, session: &mut Session, context: &mut Context) -> Next {
        match action {
            Action::Hint => {
                self.exercise.take_hint(session.game(), context.store(), context.today())
            }
            Action::Restart | Action::Retry => self.exercise.start_again(session),
            Action::Skip | Action::Onward => {
                self.exercise.set_aside(session, context.store());
                return self.onward().0.into();
            }
        }
        Next::Stay
    }

    fn changed(&mut self, game: &Match, context: &Context) {
        self.mark(game, context);
        if let (Task::Puzzle { id, .. }, Some(Seat::One)) = (self.exercise.task(), game.winner()) {
            self.reward = reward(*id, &Records::load(context.store()));
        }
    }

    fn advance(&mut self, game: &Match, context: &Context) {
        let arrived = self.findings.take_if(|findings| findings.poll());
        if let Some(findings) = arrived.as_ref().and_then(Answer::get) {
            self.exercise.learn(findings.clone());
            self.mark(game, context);
        }
    }

    fn pointed_out(&self, game: &Match) -> Option<Move> {
        self.exercise.revealed(game)
    }

    fn prompt(&self, game: &Match) -> Option<&'static str> {
        match self.exercise.verdict(game).tone {
            Tone::Solved => Some("That was the best move. Go on with N, or play the round out."),
            Tone::Wrong => Some("Start again with S, or play on to see why that move fails."),
            Tone::Asking | Tone::OnTrack => None,
        }
    }
}
