//! The table's mode for an exercise against the perfect opponent, and the wait while a puzzle is found.

use std::time::Duration;

use flip_core::puzzle::{Grade, PuzzleId};
use flip_core::rules::{Match, Move, Seat};
use flipstack_host::catalogue::{DateStyle, date_text};
use flipstack_host::input::Key;
use flipstack_host::messages::Message;
use flipstack_host::module::{Context, Next, Scene, Screen};
use flipstack_host::seed::Seed;
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Popup, Scroll, Sheet, Text, View};

use crate::practice::strategy::{EXERCISES, Strategy};
use crate::practice::{
    Consequence, Exercise, ExerciseStart, Finding, Found, Hint, Origin, PuzzleRating, PuzzleSearch,
    Queue, SolverResults, Source, Status, Task,
};
use crate::screens::analysis::{AnalysisBoard, outcome};
use crate::screens::board::{TableLayout, draw_cloth};
use crate::screens::destination::Destination;
use crate::screens::help;
use crate::screens::parts::{beside_undo, board_screen, reason_card, tight_column, tip};
use crate::screens::solver::{Answer, SharedSolver};
use crate::screens::table::{self, Local, Mode, RoundResult, SidePanel, command};
use crate::storage::records::Records;
use crate::storage::session::Session;
use crate::wording::{self, advice};

/// None if no mistake is due.
pub fn next_from(source: Source, chosen: Option<Seed>, context: &mut Context) -> Option<Screen> {
    let seed = chosen.unwrap_or_else(|| context.fresh_seed());
    let beginning = source.begin(seed, chosen.is_some(), context.store(), context.today())?;
    Some(open(beginning, Some(source), context))
}

/// One of a lesson's exercises, or else a new puzzle about its idea.
pub fn of_lesson(lesson: &'static Strategy, index: Option<usize>, context: &mut Context) -> Screen {
    let start = match index {
        Some(index) => ExerciseStart::of_lesson(lesson, index, context.store()),
        None => ExerciseStart::Search(PuzzleSearch::ForLesson(lesson, context.fresh_seed())),
    };
    open(start, None, context)
}

/// The exercise's table, or the wait for it.
pub fn open(beginning: ExerciseStart, source: Option<Source>, context: &Context) -> Screen {
    match beginning {
        ExerciseStart::Ready(ready) => table(*ready, source),
        ExerciseStart::Search(search) => {
            let found = SharedSolver::default().ask(context, move |solver| search.run(solver));
            Searching { source, found }.into()
        }
    }
}

fn table((exercise, session): (Exercise, Session), source: Option<Source>) -> Screen {
    let (solver, results, tally, due, should_ask, shows_seed, scroll) = Default::default();
    Local::screen(
        Attempt { exercise, source, solver, results, tally, due, should_ask, shows_seed, scroll },
        session,
    )
}

/// An empty table, shown while the solver looks for a puzzle.
struct Searching {
    source: Option<Source>,
    found: Answer<Option<Found>>,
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
        View::new(text!("practice-title"), body).prompt(text!("puzzle-searching"), theme.muted)
    }

    fn act(&mut self, (): (), _: &mut Context) -> Next {
        Next::Stay
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Next {
        self.found.poll();
        let Some(&Some(found)) = self.found.get() else {
            return if self.found.has_failed() { Next::Back } else { Next::Stay };
        };
        Next::Replace(table(found.set(context.store()), self.source))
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
    tally: Option<Message>,
    /// How many mistakes are due today.
    due: usize,
    /// Whether to say what a hint costs before giving one.
    should_ask: bool,
    shows_seed: bool,
    scroll: Scroll,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Action {
    Hint,
    Explain,
    /// As `Explain`, from the result.
    ExplainResult,
    ToggleSeed,
    Restart,
    /// As `Restart`, from the result.
    Retry,
    Skip,
    /// As `Skip`, from the result.
    Onward,
}

/// What comes after an exercise.
enum Onward {
    Trial(&'static Strategy, Option<usize>),
    To(Destination),
}

impl Attempt {
    fn is_puzzle(&self) -> bool {
        matches!(self.exercise.task(), Task::Puzzle { .. })
    }

    /// Where to go after this one, and the label that says so.
    fn onward(&self) -> (Onward, &'static str) {
        let others_due = self.due.saturating_sub(usize::from(!self.exercise.is_solved()));
        match (self.exercise.task(), self.source) {
            (&Task::Trial(lesson, None), _) => (Onward::Trial(lesson, None), text!("puzzle-next")),
            (&Task::Trial(lesson, Some(index)), _) if index + 1 < EXERCISES => {
                (Onward::Trial(lesson, Some(index + 1)), text!("puzzle-next-exercise"))
            }
            (Task::Trial(lesson, _), _) => {
                (Onward::To(Destination::Idea(lesson.idea)), text!("puzzle-to-lesson"))
            }
            (Task::Retry(_), Some(source)) if others_due > 0 => {
                (Onward::To(source.into()), text!("puzzle-next-mistake"))
            }
            (Task::Puzzle { .. }, Some(source)) => {
                (Onward::To(source.onward().into()), text!("puzzle-next"))
            }
            _ => (Onward::To(Destination::Practice), text!("puzzle-all")),
        }
    }

    /// Records the verdict so far, and asks the solver about any moves that it has not yet valued.
    fn mark(&mut self, game: &Match, context: &Context) {
        self.exercise.record(game, context.store(), context.today());
        self.due = Queue::load(context.store()).due(context.today()).count();
        self.should_ask = self.exercise.should_ask_before_hint(context.store());
        if self.results.is_none() {
            self.results = self.exercise.question(game).map(|work| self.solver.ask(context, work));
        }
    }
}

fn tally(PuzzleId { grade, day, .. }: PuzzleId, records: &Records) -> Message {
    match day {
        Some(day) => {
            let days = records.daily_puzzles.current(day);
            Message::new(move || text!("puzzle-solved-days", days = days))
        }
        None => {
            let count = records.puzzles(grade);
            Message::new(move || text!("puzzle-solved-count", count = count))
        }
    }
}

/// A heading, and a sentence under it.
fn describe(finding: Finding, task: &Task) -> (&'static str, String) {
    match finding {
        Finding::Checking => (text!("puzzle-checking"), text!("puzzle-checking-text").into()),
        Finding::NotStarted => match task {
            Task::Puzzle { .. } => (text!("puzzle-find-win"), text!("puzzle-find-win-text").into()),
            Task::Retry(Origin::Puzzle) => {
                (text!("puzzle-find-win"), text!("puzzle-missed-text").into())
            }
            Task::Retry(Origin::Match { rival, round, made, cost }) => {
                let made = advice(*made);
                (
                    text!("puzzle-find-best"),
                    text!("puzzle-find-best-text", round = round, opponent = wording::opponent(rival), move = made, points = cost),
                )
            }
            Task::Trial(lesson, Some(_)) => (text!("puzzle-try"), (lesson.reminder)().into()),
            Task::Trial(lesson, None) => (text!("puzzle-find-win"), (lesson.reminder)().into()),
        },
        Finding::Best(mark) => {
            let (made, outcome, points) =
                (advice(mark.made), outcome(mark.value), mark.value.abs());
            let text = text!("puzzle-right-text", move = made, outcome = outcome, points = points);
            (text!("puzzle-right"), text)
        }
        Finding::NotBest { mark, is_improved } => (
            if is_improved { text!("puzzle-better") } else { text!("puzzle-wrong") },
            text!("puzzle-wrong-text", move = advice(mark.made), points = mark.cost()),
        ),
        Finding::WinLost { made, is_first } => (
            if is_first { text!("puzzle-wrong") } else { text!("puzzle-slipped") },
            text!("puzzle-slipped-text", move = advice(made)),
        ),
        Finding::Winning { choices, is_first } => (
            if is_first { text!("puzzle-right") } else { text!("puzzle-winning") },
            match choices {
                None => text!("puzzle-play-out").into(),
                Some((winning, all)) if winning == all => text!("puzzle-any-wins").into(),
                Some((winning, all)) => text!("puzzle-some-win", winning = winning, all = all),
            },
        ),
        Finding::Won => (text!("puzzle-won"), text!("puzzle-won-text").into()),
    }
}

fn describe_hint((hint, step, steps): (Hint, usize, usize)) -> String {
    let hint = match hint {
        Hint::Pips(pips) => text!("puzzle-hint-pips", pips = pips),
        Hint::Flip => text!("puzzle-hint-flip").into(),
        Hint::Play => text!("puzzle-hint-play").into(),
        Hint::Either(both) => {
            let [first, second] = both.map(advice);
            text!("puzzle-hint-either", first = first, second = second)
        }
        Hint::Answer(best, _) => text!("puzzle-hint-answer", move = advice(best)),
    };
    text!("puzzle-hint-step", step = step, steps = steps, hint = hint)
}

fn describe_consequence(consequence: Consequence) -> String {
    match consequence {
        Consequence::Rating { points, change } => {
            let way = if change > 0 { "up" } else { "down" };
            text!("puzzle-rating-changed", rating = points, way = way, change = change.abs())
        }
        Consequence::ComesBack => text!("puzzle-comes-back").into(),
        Consequence::Cleared => text!("puzzle-cleared").into(),
    }
}

impl Mode for Attempt {
    type Action = Action;

    fn title(&self, _: &Match) -> String {
        match self.exercise.task() {
            Task::Puzzle { id, .. } => match (id.day, id.grade) {
                (Some(day), _) => {
                    text!("puzzle-title-daily", day = date_text(day, DateStyle::ShortFull))
                }
                (_, Grade::Easy) => text!("puzzle-title-easy").into(),
                (_, Grade::Medium) => text!("puzzle-title-medium").into(),
                (_, Grade::Hard) => text!("puzzle-title-hard").into(),
            },
            Task::Retry(_) => text!("puzzle-title-mistakes", count = self.due),
            Task::Trial(lesson, Some(index)) => {
                text!(
                    "puzzle-title-exercise",
                    lesson = lesson.name(),
                    number = index + 1,
                    count = EXERCISES
                )
            }
            Task::Trial(lesson, None) => lesson.name().into(),
        }
    }

    fn side_panel<'a>(&'a self, parts: SidePanel<'a, Action>) -> Layout<'a, table::Action<Action>> {
        let SidePanel { session, theme, room, .. } = parts;
        let (exercise, game, body) = (&self.exercise, session.game(), room.text(theme.body()));
        let finding = exercise.finding(game);
        let (status, (heading, text)) = (finding.status(), describe(finding, exercise.task()));
        let color = match status {
            Status::Asking => theme.text,
            Status::OnTrack | Status::Solved => theme.good,
            Status::Wrong => theme.bad,
        };
        let consequence = exercise.consequence.map(describe_consequence);
        let difficulty = exercise.difficulty().filter(|_| status == Status::Asking).map(|rating| {
            let note = Layout::column().note(text!("puzzle-difficulty", rating = rating));
            note.explained(text!("puzzle-difficulty-explained"))
        });
        let seed = text!("puzzle-seed", seed = game.setup().seed.to_string());
        let hint = exercise.latest_hint(game);
        let reason =
            if hint.is_some() { exercise.hinted_reason(game) } else { exercise.reason(game) };
        // In a narrow panel the reason takes the place of the words that lead up to it.
        let is_brief = reason.is_some() && room.length(0.0, 1.0) < 1.0;
        let is_past = reason.is_some() && hint.is_none() && !is_brief;
        let verdict = tight_column()
            .push(Text::line(heading, theme.heading().colored(color)))
            .push((!is_brief).then(|| Text::paragraph(text, body)))
            .push(consequence.map(|text| Text::paragraph(text, body.bold())))
            .push(hint.map(|hint| tip(&describe_hint(hint), body, theme)))
            .push(is_past.then(|| Text::paragraph(text!("reason-before-move"), theme.small())))
            .push(reason.map(|reason| reason_card(reason, room, theme)));
        // The check is over before it could be said.
        let verdict = tight_column()
            .push(if finding == Finding::Checking { verdict } else { verdict.announced() })
            .push(difficulty.filter(|_| reason.is_none()))
            .push(self.shows_seed.then(|| Text::line(seed, theme.small())));
        // A long reason may need more room than a narrow panel has. The bar lies in its padding.
        let verdict = match is_brief {
            true => Layout::scrolling(&self.scroll, verdict.padding(GAP, 0.0)).padding(-GAP, 0.0),
            false => verdict.grow(1.0, parts.log),
        };

        let is_due = |wanted| game.winner().is_none() && status == wanted;
        let hint = command(Action::Hint, text!("puzzle-hint")).help(text!("puzzle-hint-help"));
        let hint = hint.key('h').enabled(exercise.can_hint(game));
        let explain = command(Action::Explain, text!("puzzle-explain"));
        let explain = explain.key('w').help(text!("puzzle-explain-help"));
        let (shown, name, by_key) = match is_due(Status::Wrong) {
            true => (explain, text!("puzzle-explain"), Some(hint)),
            false => (hint, text!("puzzle-hint"), None),
        };
        let restart =
            command(Action::Restart, text!("puzzle-restart")).primary(is_due(Status::Wrong));
        let label = if self.is_puzzle() { text!("puzzle-new") } else { self.onward().1 };
        tight_column()
            .grow(1.0, verdict)
            .push(beside_undo(name, [shown, parts.undo], theme))
            .push(restart.key('s').enabled(session.can_undo()))
            .push(command(Action::Skip, label).key('n').primary(is_due(Status::Solved)))
            .keys(by_key.into_iter().chain([parts.redo]))
    }

    fn menu(
        &self,
        _: &Session,
        _: [Command<table::Action<Action>>; 4],
    ) -> Vec<Command<table::Action<Action>>> {
        let seed = command(Action::ToggleSeed, text!("puzzle-show-seed")).switch(self.shows_seed);
        Vec::from_iter(self.is_puzzle().then(|| seed.explained(text!("practice-seed-explained"))))
    }

    fn question<'a>(
        &self,
        action: table::Action<Action>,
        _: &Session,
    ) -> Option<Popup<'a, table::Action<Action>>> {
        (self.should_ask && action == table::Action::Mode(Action::Hint)).then(|| {
            let accept = Command::new(table::Action::Confirm, text!("puzzle-hint-accept"));
            let (heading, cost) = (text!("puzzle-hint-question"), text!("puzzle-hint-cost"));
            Popup::question(
                heading,
                cost,
                [accept.primary(true).key(Key::Enter)],
                table::Action::Cancel,
            )
        })
    }

    fn result(&self, game: &Match) -> Option<RoundResult> {
        let winner = game.winner()?;
        let is_solved = self.exercise.finding(game).status() == Status::Solved;
        let tally = self.tally.as_ref().map(Message::to_string).unwrap_or_default();
        let (headline, detail) = match winner {
            Seat::One if self.is_puzzle() => (text!("puzzle-solved"), tally.as_str()),
            Seat::Two if self.is_puzzle() => {
                (text!("puzzle-unsolved"), text!("puzzle-unsolved-win"))
            }
            _ if is_solved => (text!("puzzle-solved"), text!("puzzle-solved-best")),
            _ => (text!("puzzle-unsolved"), text!("puzzle-unsolved-best")),
        };
        Some(RoundResult::new(headline, detail, is_solved))
    }

    fn result_buttons(&self, game: &Match) -> Vec<Command<table::Action<Action>>> {
        let (onward, study) = match self.exercise.finding(game).status() {
            Status::Wrong => (
                command(Action::Retry, text!("puzzle-retry")),
                command(Action::ExplainResult, text!("puzzle-explain"))
                    .key('w')
                    .key('r')
                    .help(text!("puzzle-explain-help")),
            ),
            _ => (command(Action::Onward, self.onward().1), table::review()),
        };
        vec![onward.primary(true).key(Key::Enter), study]
    }

    fn act(&mut self, action: Action, session: &mut Session, context: &mut Context) -> Next {
        let store = context.store();
        match action {
            Action::Hint => {
                if std::mem::take(&mut self.should_ask) {
                    PuzzleRating::update(store, |rating| rating.knows_hint_cost = true);
                }
                self.exercise.take_hint(session.game(), store, context.today());
            }
            Action::Explain | Action::ExplainResult => {
                if let Some((game, failed)) = self.exercise.failure(session.game()) {
                    let board = AnalysisBoard::explaining(&game, failed, &self.solver, context);
                    return Next::Push(board.into());
                }
            }
            Action::ToggleSeed => self.shows_seed ^= true,
            Action::Restart | Action::Retry => self.exercise.start_again(session),
            Action::Skip | Action::Onward => {
                self.exercise.set_aside(session, store);
                return match self.onward().0 {
                    Onward::Trial(lesson, index) => {
                        Next::Replace(of_lesson(lesson, index, context))
                    }
                    Onward::To(destination) => destination.into(),
                };
            }
        }
        Next::Stay
    }

    fn changed(&mut self, game: &Match, context: &Context) {
        self.scroll = Scroll::default();
        self.mark(game, context);
        if let (Task::Puzzle { id, .. }, Some(Seat::One)) = (self.exercise.task(), game.winner()) {
            self.tally = Some(tally(*id, &Records::load(context.store())));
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
        match self.exercise.finding(game).status() {
            Status::Solved if game.winner().is_some() => Some(text!("puzzle-prompt-solved")),
            _ if game.winner().is_some() => Some(text!("puzzle-prompt-unsolved")),
            Status::Solved => Some(text!("puzzle-prompt-right")),
            Status::Wrong => Some(text!("puzzle-prompt-wrong")),
            Status::Asking | Status::OnTrack => None,
        }
    }
}
