//! The table's mode for an exercise against the perfect opponent, and the wait while a puzzle is found.

use std::time::Duration;

use flip_core::puzzle::{Puzzle, PuzzleId};
use flip_core::rules::{Match, Move, Seat};
use flipstack_host::input::Key;
use flipstack_host::messages::counted;
use flipstack_host::module::{Context, Next, Scene, Screen};
use flipstack_host::seed::Seed;
use flipstack_host::ui::{Command, Layout, Sheet, Text, View};

use crate::practice::{
    Exercise, ExerciseStart, PuzzleSearch, Queue, SolverResults, Source, Status, Task, Verdict,
};
use crate::screens::board::{TableLayout, draw_cloth};
use crate::screens::destination::Destination;
use crate::screens::help;
use crate::screens::parts::{board_screen, tight_column, tip};
use crate::screens::solver::{Answer, SharedSolver};
use crate::screens::table::{self, Local, Mode, RoundResult, SidePanel, command};
use crate::storage::records::Records;
use crate::storage::session::Session;

/// None if no mistake is due.
pub fn next_from(source: Source, chosen: Option<Seed>, context: &mut Context) -> Option<Screen> {
    let seed = chosen.unwrap_or_else(|| context.fresh_seed());
    let beginning = source.begin(seed, chosen.is_some(), context.store(), context.today())?;
    Some(open(beginning, Some(source), context))
}

/// The exercise's table, or the wait for it.
pub fn open(beginning: ExerciseStart, source: Option<Source>, context: &Context) -> Screen {
    match beginning {
        ExerciseStart::Ready(ready) => table(*ready, source),
        ExerciseStart::Search(search) => {
            let found = SharedSolver::default().ask(context, move |solver| search.run(solver));
            Searching { title: search.title(), source, found }.into()
        }
    }
}

fn table((exercise, session): (Exercise, Session), source: Option<Source>) -> Screen {
    let (solver, results, tally, due) = Default::default();
    Local::screen(Attempt { exercise, source, solver, results, tally, due }, session)
}

/// An empty table, shown while the solver looks for a puzzle.
struct Searching {
    title: String,
    source: Option<Source>,
    found: Answer<Option<(PuzzleId, Puzzle)>>,
}

impl Scene for Searching {
    type Action = ();

    fn title(&self) -> String {
        "Flip".into()
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, ()> {
        let theme = context.theme();
        let cloth =
            Layout::picture(|canvas, rect| draw_cloth(canvas, &TableLayout::new(rect), theme));
        let body = board_screen(cloth, None, Layout::stack(), context.page());
        View::new(format!("Flip · {}", self.title), body).prompt("Finding a puzzle…", theme.muted)
    }

    fn act(&mut self, (): (), _: &mut Context) -> Next {
        Next::Stay
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Next {
        self.found.poll();
        let Some(&Some(found)) = self.found.get() else {
            return if self.found.has_failed() { Next::Back } else { Next::Stay };
        };
        Next::Replace(table(PuzzleSearch::set(found, context.store()), self.source))
    }

    fn help(&self) -> Sheet {
        help::rules()
    }
}

struct Attempt {
    exercise: Exercise,
    /// None for the exercise of a strategy lesson.
    source: Option<Source>,
    solver: SharedSolver,
    results: Option<Answer<SolverResults>>,
    /// The new count or streak, once a puzzle is solved.
    tally: String,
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

    /// Records the verdict so far, and asks the solver about any moves that it has not yet valued.
    fn mark(&mut self, game: &Match, context: &Context) {
        self.exercise.record(game, context.store(), context.today());
        self.due = Queue::load(context.store()).due(context.today()).count();
        if self.results.is_none() {
            self.results = self.exercise.question(game).map(|work| self.solver.ask(context, work));
        }
    }
}

fn tally(PuzzleId { grade, day, .. }: PuzzleId, records: &Records) -> String {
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
            Task::Retry(_) if self.due > 0 => format!("Your mistakes · {} to go", self.due),
            task => task.title(),
        }
    }

    fn side_panel<'a>(&'a self, parts: SidePanel<'a, Action>) -> Layout<'a, table::Action<Action>> {
        let SidePanel { session, theme, room, .. } = parts;
        let (exercise, game, body) = (&self.exercise, session.game(), room.text(theme.body()));
        let Verdict { status, heading, text } = exercise.verdict(game);
        let color = match status {
            Status::Asking => theme.text,
            Status::OnTrack | Status::Solved => theme.good,
            Status::Wrong => theme.bad,
        };
        let consequence = Some(exercise.consequence()).filter(|text| !text.is_empty());
        let source = match exercise.task() {
            Task::Puzzle { id, .. } => {
                let rated = exercise.difficulty().map(|rating| format!("Rated {rating} · "));
                let source = id.day.map_or(format!("Seed {}", id.seed), |day| day.to_string());
                Some(Text::paragraph(rated.unwrap_or_default() + &source, theme.small()))
            }
            _ => None,
        };
        let verdict = tight_column()
            .push(Text::line(heading, theme.heading().colored(color)))
            .push(Text::paragraph(text, body))
            .push(consequence.map(|text| Text::paragraph(text, body.bold())))
            .push(exercise.hint(game).map(|hint| tip(&hint, body, theme)))
            .push(source)
            .grow(1.0, parts.log);

        let is_due = |wanted| game.winner().is_none() && status == wanted;
        let hint = command(Action::Hint, "Hint")
            .help("A hint: first the kind of move, then one of two, then the move");
        let restart = command(Action::Restart, "Start again").primary(is_due(Status::Wrong));
        let label = if self.is_puzzle() { "New puzzle" } else { self.onward().1 };
        tight_column()
            .grow(1.0, verdict)
            .push(hint.key('h').enabled(exercise.can_hint(game)))
            .push(parts.undo)
            .push(restart.key('s').enabled(session.can_undo()))
            .push(command(Action::Skip, label).key('n').primary(is_due(Status::Solved)))
            .keys([parts.redo])
    }

    fn result(&self, game: &Match) -> Option<RoundResult> {
        let (winner, verdict) = (game.winner()?, self.exercise.verdict(game));
        let is_solved = verdict.status == Status::Solved;
        let (headline, detail) = match winner {
            Seat::One if self.is_puzzle() => ("Solved", self.tally.as_str()),
            Seat::Two if self.is_puzzle() => {
                ("The computer wins", "There was a win, and the review shows where.")
            }
            _ if is_solved => ("Solved", "You found the best move."),
            _ => ("Not solved", "There was a better move."),
        };
        Some(RoundResult::new(headline, detail, is_solved))
    }

    fn result_buttons(&self, game: &Match) -> Vec<Command<table::Action<Action>>> {
        let onward = match self.exercise.verdict(game).status {
            Status::Wrong => command(Action::Retry, "Try again"),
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
            self.tally = tally(*id, &Records::load(context.store()));
        }
    }

    fn advance(&mut self, game: &Match, context: &Context) {
        let arrived = self.results.take_if(|results| results.poll());
        if let Some(results) = arrived.as_ref().and_then(Answer::get) {
            self.exercise.learn(results.clone());
            self.mark(game, context);
        }
    }

    fn pointed_out(&self, game: &Match) -> Option<Move> {
        self.exercise.revealed(game)
    }

    fn prompt(&self, game: &Match) -> Option<&'static str> {
        match self.exercise.verdict(game).status {
            Status::Solved if game.winner().is_some() => Some("Go on, or review this one."),
            _ if game.winner().is_some() => Some("Try again from the start, or review the round."),
            Status::Solved => Some("That was the best move. Go on with N, or play the round out."),
            Status::Wrong => Some("Start again with S, or play on to see why that move fails."),
            Status::Asking | Status::OnTrack => None,
        }
    }
}
