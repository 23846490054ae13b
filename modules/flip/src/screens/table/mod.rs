//! The scene on which Flip is played. A [`Mode`] makes it a match, a puzzle or the lesson.
//!
//! It passes moves from the person's handling and from the computer to the session, and then shows
//! each part the new state.

mod coach;
mod commands;
mod computer;
mod mode;
mod snapshot;
mod view;

use std::path::PathBuf;
use std::time::Duration;

pub use commands::{Action, Aids, Commands, command, review};
pub use mode::Mode;

use crate::match_files;
use flip_core::rules::{Event, Move};
use flipstack_host::draw::{Canvas, Rect};
use flipstack_host::input::Input;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::ui::{GAP, Highlight, Sheet, Sound, Tween, panel};

use super::choosing::{Pointing, sound_of};
use super::destination::Destination;
use super::felt::{self, DieId, Tableau};
use super::frame::Frame;
use super::handling::{Gesture, Handling, Outcome};
use super::log::Log;
use super::review::ReviewScene;
use super::shared_solver::SharedSolver;
use super::{help, result};
use crate::choices::{Choices, Coaching, Pace};
use crate::session::{Kind, Session};
use coach::Coach;
use computer::Computer;
use snapshot::Snapshot;

/// How long a result stays before the mode goes on by itself.
const LINGER: Duration = Duration::from_millis(2500);

pub struct Table<M> {
    mode: M,
    session: Session,
    solver: SharedSolver,
    handling: Handling,
    coach: Coach,
    computer: Computer,
    tableau: Tableau,
    log: Log,
    pace: Pace,
    /// The match file that is kept up to date.
    record: Option<PathBuf>,
    linger: Tween,
    result_entrance: Tween,
    /// Why the last gesture did nothing.
    complaint: Option<String>,
    /// How many events the parts have been shown. None until the scene is first entered.
    shown: Option<usize>,
    should_move_focus: bool,
}

impl<M: Mode> Table<M> {
    pub fn new(mode: M, session: Session, coaching: Coaching) -> Self {
        Self {
            tableau: Tableau::new(session.game().round()),
            mode,
            session,
            solver: SharedSolver::default(),
            handling: Handling::default(),
            coach: Coach::new(coaching, None),
            computer: Computer::default(),
            log: Log::default(),
            pace: Pace::default(),
            record: None,
            linger: Tween::default(),
            result_entrance: Tween::default(),
            complaint: None,
            shown: None,
            should_move_focus: false,
        }
    }

    pub fn recorded_in(self, record: Option<PathBuf>) -> Self {
        Self { record, ..self }
    }

    fn snapshot(&self) -> Snapshot<'_> {
        let (game, Self { tableau, handling, coach, computer, .. }) = (self.session.game(), self);
        Snapshot {
            game,
            tableau,
            handling,
            coach,
            computer,
            pointed_out: self.mode.pointed_out(game),
        }
    }

    /// The side panel's buttons, and the room that they leave in it.
    fn panel(&self, frame: &Frame) -> (Commands<M::Action>, Rect) {
        let (mut area, aids) =
            (frame.panel_inside(), commands::aids(&self.session, self.snapshot(), self.pace));
        let commands = self.mode.commands(&self.session, aids, &mut area, frame.page.room);
        area.cut_bottom(GAP);
        (commands, area)
    }

    fn log_place(&self, context: &Context) -> Option<Rect> {
        self.mode.log_place(&self.session, self.panel(&Frame::new(context.page())).1, context)
    }

    fn start_computer(&mut self, context: &Context) {
        let game = self.session.game();
        self.computer =
            Computer::new(game, self.mode.scripted(game), self.pace, &self.solver, context);
    }

    /// Never called after an undo, which it would at once redo.
    fn take_forced_change(&mut self) {
        let game = self.session.game();
        let is_wanted = self.pace.takes_forced_change && game.person_to_choose();
        if let Some(choice) = game.round().state().forced_change().filter(|_| is_wanted) {
            self.computer = Computer::standing_in(choice, self.pace);
        }
    }

    fn save(&mut self, context: &mut Context) {
        self.session.update_store(context.store(), context.today());
        let write = |path: &PathBuf| match_files::save(&self.session.match_file(), path);
        if let Some(Err(failure)) = self.record.as_ref().map(write) {
            context.notify(failure.to_string());
        }
    }

    fn note_aid(&mut self, context: &mut Context) {
        if self.coach.is_helping() && !self.session.is_aided() {
            self.session.mark_aided();
            self.save(context);
        }
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) {
        self.take_back();
        self.complaint = None;
        let game = self.session.game();
        match self.handling.handle(gesture, game.round(), &self.tableau) {
            Outcome::Nothing => {}
            Outcome::Picked => context.play(Sound::Tick),
            Outcome::Refused(refusal, die) => {
                self.refuse(refusal.to_string(), die.as_slice(), context)
            }
            Outcome::Move(choice)
                if self.mode.scripted(game).is_some_and(|only| only != choice) =>
            {
                let handling = std::mem::take(&mut self.handling);
                let reason =
                    "That is allowed in a match, but for now use the dice in the gold ring.";
                self.refuse(reason.to_owned(), handling.picked(), context);
            }
            Outcome::Move(choice) => {
                if let Some(choice) = self.coach.check(choice) {
                    self.make(choice, context);
                }
            }
        }
    }

    /// Lets go of the move that the coach holds. Change stays picked.
    fn take_back(&mut self) {
        if self.coach.release().is_some_and(|choice| !matches!(choice, Move::Take(_))) {
            self.handling = Handling::default();
        }
    }

    fn refuse(&mut self, reason: String, dice: &[DieId], context: &mut Context) {
        dice.iter().for_each(|&id| self.tableau.shake(id, context));
        self.complaint = Some(reason);
        context.play(Sound::Refuse);
    }

    fn make(&mut self, choice: Move, context: &mut Context) {
        let picked = self.snapshot().picked();
        if let Err(refusal) = self.session.play(choice) {
            return self.refuse(refusal.to_string(), &[], context);
        }
        let game = self.session.game();
        let is_person = |seat| game.setup().player(seat).computer.is_none();
        context.play(sound_of(
            choice,
            game.round().outcome().map(|outcome| is_person(outcome.winner)),
        ));
        self.follow(&picked, context);
        self.take_forced_change();
    }

    /// If the match has changed, saves it and starts every part on the next choice. Among equal
    /// dice, those in `moved` are the ones to go.
    fn follow(&mut self, moved: &[DieId], context: &mut Context) {
        let count = self.session.events().len();
        let before = self.shown.replace(count);
        if before == Some(count) {
            return;
        }
        // A puzzle's result and its rating are saved together.
        let _transaction = context.store().transaction();
        self.save(context);
        let (game, round) = (self.session.game(), self.session.game().round());
        let is_fresh = self.session.events().last().is_none_or(|&event| event == Event::Roll);
        if is_fresh && game.round_was_rolled() && before < Some(count) {
            self.tableau = Tableau::new(round);
            self.tableau.roll(context);
            context.play(Sound::Roll);
        } else {
            self.tableau.show(round, moved, context);
        }
        self.mode.changed(game, context);
        self.coach =
            Coach::new(self.coach.settings(), game.person_to_choose().then(|| round.state()));
        let lingers = self.mode.sequel(game).is_some() && game.resigned().is_none();
        self.linger = Tween::new(if lingers { LINGER } else { Duration::ZERO });
        self.result_entrance = result::entrance(round.state().is_over(), context);
        (self.handling, self.complaint, self.should_move_focus) = (Handling::default(), None, true);
        self.log = Log::default();
        self.start_computer(context);
        self.note_aid(context);
    }
}

impl<M: Mode> Scene for Table<M> {
    type Action = Action<M::Action>;

    fn title(&self) -> String {
        "Flip".into()
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        self.pace = Choices::load(context.store()).pace;
        self.follow(&[], context);
        Next::Stay
    }

    fn receive(&mut self, result: Payload, context: &mut Context) -> Next {
        match result.take() {
            // A puzzle has no result to keep, and goes on from that moment itself.
            Some(Destination::PlayOn(game))
                if self.session.kind() != Kind::Match
                    && game.setup() == self.session.game().setup() =>
            {
                self.session.seek_in_round(0);
                game.round().steps().iter().for_each(|step| _ = self.session.play(step.choice));
                // As many moves as before may now be other ones.
                self.shown = self.shown.map(|_| usize::MAX);
                self.enter(context)
            }
            destination => destination.map_or(Next::Stay, Next::from),
        }
    }

    fn commands(&self, context: &Context) -> Commands<M::Action> {
        let (frame, game) = (Frame::new(context.page()), self.session.game());
        let mut commands = commands::on_felt(self.snapshot(), &frame.felt);
        let (offers, is_over) = (self.mode.result_commands(game), game.round().state().is_over());
        let loser = is_over.then(|| game.round().chooser());
        commands.extend(result::buttons(offers, &frame.felt, loser, self.result_entrance));
        commands.extend(self.panel(&frame).0);
        let scrolling = Log::commands().into_iter().filter(|_| self.log_place(context).is_some());
        commands.extend(scrolling.map(|command| command.map(Action::ScrollLog)));
        commands
    }

    fn act(&mut self, action: Self::Action, context: &mut Context) -> Next {
        if !matches!(action, Action::Gesture(_)) {
            self.handling.stop_flipping();
        }
        let (game, mut next) = (self.session.game(), Next::Stay);
        match action {
            Action::Gesture(gesture) if game.person_to_choose() => self.handle(gesture, context),
            Action::Gesture(_) => {}
            Action::TakeBack => self.take_back(),
            Action::Insist => {
                if let Some(choice) = self.coach.release() {
                    self.make(choice, context);
                }
            }
            Action::WakeComputer => self.start_computer(context),
            Action::Hint => {
                self.take_back();
                self.coach.toggle_hint();
                self.complaint = None;
            }
            Action::Undo if self.coach.warning().is_some() => self.take_back(),
            Action::Undo => _ = self.session.undo(),
            Action::Redo => _ = self.session.redo(),
            Action::ToggleValues | Action::ToggleWarnings => {
                self.take_back();
                let mut coaching = self.coach.settings();
                coaching.values ^= action == Action::ToggleValues;
                coaching.warnings ^= action == Action::ToggleWarnings;
                self.coach.change_settings(coaching);
                Choices::update(context.store(), move |choices| choices.coaching = coaching);
            }
            Action::ToggleFastPace | Action::ToggleForcedChange => {
                self.pace.is_fast ^= action == Action::ToggleFastPace;
                self.pace.takes_forced_change ^= action == Action::ToggleForcedChange;
                let pace = self.pace;
                Choices::update(context.store(), move |choices| choices.pace = pace);
                self.take_forced_change();
            }
            Action::ScrollLog(by) => {
                if let Some(place) = self.log_place(context) {
                    self.log.step(by, game, place);
                }
            }
            Action::Review => {
                let round = game.round_number() - 1;
                next = Next::Push(ReviewScene::new(game, round, None, &self.solver, context).into())
            }
            Action::Mode(action) => next = self.mode.act(action, &mut self.session, context),
        }
        self.follow(&[], context);
        self.note_aid(context);
        next
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        let place = self.log_place(context)?;
        self.log.input(input, self.session.game(), place).then_some(Next::Stay)
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        self.tableau.advance(elapsed);
        self.result_entrance.advance(elapsed);
        self.linger.advance(elapsed);
        if let Some(choice) = self.computer.advance(elapsed) {
            self.make(choice, context);
        }
        // Again after a move, so that the coach starts on the next choice in the same frame.
        while let Some(choice) = self.coach.advance(&self.solver, context) {
            self.make(choice, context);
        }
        self.mode.advance(self.session.game(), context);
        let sequel = self.mode.sequel(self.session.game()).filter(|_| !self.linger.is_running());
        sequel.map_or(Next::Stay, |action| self.act(Action::Mode(action), context))
    }

    fn is_animating(&self) -> bool {
        let is_ending = self.result_entrance.is_running() || self.linger.is_running();
        self.tableau.is_moving() || self.computer.is_pausing() || is_ending
    }

    fn move_focus(&mut self, shown: Option<&Self::Action>) -> Option<Self::Action> {
        // Someone who is stepping back and forth keeps their place.
        let is_travelling = matches!(shown, Some(Action::Undo | Action::Redo));
        let should_move = std::mem::take(&mut self.should_move_focus);
        let is_over = self.session.game().round().state().is_over();
        if !should_move || is_travelling && !is_over {
            return None;
        }
        let table = self.snapshot();
        Some(Action::Gesture(table.choosing().first_gesture(table.suggested().first().copied())))
    }

    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Self::Action>, context: &Context) {
        let (theme, frame, table) = (context.theme(), Frame::new(context.page()), self.snapshot());
        let pointing = Pointing::of(highlight, |action| match *action {
            Action::Gesture(gesture) => Some(gesture),
            _ => None,
        });
        frame.page.draw_title(canvas, &self.mode.title(table.game), theme);
        felt::draw_cloth(canvas, &frame.felt, theme);
        felt::draw_players(canvas, &frame.felt, table.game, &view::status(table), M::KEEPS_SCORE);
        view::draw_dice(canvas, &frame.felt, table, pointing);
        let result = self.mode.result(table.game);
        if let Some(result) = &result {
            result.draw(canvas, &frame.felt, table.game.round().chooser(), self.result_entrance);
        }
        panel(canvas, frame.panel, theme);
        self.mode.draw_panel(canvas, &self.session, self.panel(&frame).1, context);
        if let Some(place) = self.log_place(context) {
            self.log.draw(canvas, table.game, place, theme);
        }

        let own = result.map(|result| result.prompt).or(self.mode.prompt(table.game));
        let (prompt, color) = view::notice(table, self.complaint.as_deref(), theme)
            .unwrap_or_else(|| (view::prompt(table, own, highlight.focused.is_some()), theme.text));
        frame.page.draw_prompt(canvas, &prompt, color, theme);
    }

    fn help(&self) -> Sheet {
        help::rules()
            .paragraph("The arrow keys choose a die, and Space does what a click on it does.")
            .paragraph("A match with hints, values, warnings or undo is aided, and is not rated.")
    }
}

#[cfg(test)]
mod tests {
    use flip_core::rules::testing::position;
    use flip_core::rules::{ComputerLevel, Setup};
    use flipstack_host::harness::Harness;
    use flipstack_host::input::Key;
    use flipstack_host::module::Registry;
    use flipstack_host::seed::Seed;

    use super::*;
    use crate::screens::contest;

    #[test]
    fn a_computer_whose_search_dies_says_so_and_can_try_again() {
        let mut app = Harness::new(&Registry::default());
        let setup = Setup {
            position: Some(position("2 1 6")),
            ..Setup::new(Seed(1), Some(ComputerLevel::PERFECT))
        };
        let mut table = contest::table(Session::new(setup, Kind::Match), app.context());
        table.make("flip 2".parse().unwrap(), app.context());
        table.computer = Computer::broken(app.context());
        app.show(table);
        app.settle();
        app.assert_shows("out of ideas");
        assert!(!app.text().contains("Thinking"));
        app.key(Key::Enter);
        app.settle();
        app.assert_shows("Computer wins the round");
    }
}
