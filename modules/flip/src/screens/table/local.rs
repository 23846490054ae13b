//! Runs a match at this machine: takes moves from people and the computer, asks the coach, and saves.

use std::path::PathBuf;
use std::time::Duration;

use flip_core::rules::{Event, Match, Move, Seat};
use flip_core::solver::Value;
use flipstack_host::draw::Color;
use flipstack_host::input::Key;
use flipstack_host::messages::Message;
use flipstack_host::module::{Context, Next, Payload, Screen};
use flipstack_host::text;
use flipstack_host::ui::{Command, Layout, Popup, Sheet, Sound, Theme, Tween};

use super::coach::Coach;
use super::computer::Computer;
use super::mode::{Action, Mode, SidePanel};
use super::players::{Banner, Occupant, Players, TableState};
use super::result::RoundResult;
use super::scene::Table;
use crate::reasons::{self, Voice};
use crate::screens::analysis::AnalysisBoard;
use crate::screens::board::{Board, DieId, Marks, MoveInput, ON_CLOTH};
use crate::screens::destination::Destination;
use crate::screens::help;
use crate::screens::parts::{log_if_it_fits, reason_card, side_room, tight_column};
use crate::screens::solver::SharedSolver;
use crate::screens::speech;
use crate::stakes::Stakes;
use crate::storage::match_files;
use crate::storage::preferences::{Coaching, Pace, Preferences};
use crate::storage::session::{Kind, Session};
use crate::wording;

/// How long a result stays before the mode goes on by itself.
const RESULT_PAUSE: Duration = Duration::from_millis(2500);

pub struct Local<M: Mode> {
    mode: M,
    session: Session,
    solver: SharedSolver,
    coach: Coach,
    computer: Computer,
    pace: Pace,
    /// The match file that is kept up to date.
    record: Option<PathBuf>,
    result_pause: Tween,
    /// How many events the table has shown. None until it is first entered.
    shown: Option<usize>,
    /// The action that waits for the answer to the mode's question.
    asked: Option<Action<M::Action>>,
}

impl<M: Mode> Local<M> {
    /// A table with the coach off, and no match file.
    pub fn screen(mode: M, session: Session) -> Screen {
        Table::new(Self::new(mode, session, Coaching::default(), None)).into()
    }

    pub fn new(mode: M, session: Session, coaching: Coaching, record: Option<PathBuf>) -> Self {
        let (solver, computer, pace, result_pause, shown) = Default::default();
        let coach = Coach::new(coaching, None, None);
        Self {
            mode,
            session,
            solver,
            coach,
            computer,
            pace,
            record,
            result_pause,
            shown,
            asked: None,
        }
    }

    fn dice_of(&self, choice: Move, board: &Board) -> Vec<DieId> {
        board.dice.moved_by(self.game().round().chooser(), choice)
    }

    /// The dice of the move being made, by a person or by the computer.
    fn picked(&self, board: &Board) -> Vec<DieId> {
        let chosen = self.computer.chosen().map(|choice| self.dice_of(choice, board));
        chosen.unwrap_or_else(|| board.input.picked().into())
    }

    /// It also makes a person's forced move.
    fn start_computer(&mut self, context: &Context) {
        let (game, scripted) = (self.game(), self.mode.scripted(self.game()));
        self.computer = match self.session.forced_move().filter(|_| self.pace.makes_forced_moves) {
            Some(choice) => Computer::making(choice, self.pace),
            None => Computer::new(game, scripted, self.pace, &self.solver, context),
        };
    }

    fn save(&mut self, context: &mut Context) {
        self.session.update_store(context.store(), context.today());
        let write = |path: &PathBuf| match_files::save(&self.session.match_file(), path);
        if let Some(Err(failure)) = self.record.as_ref().map(write) {
            context.notify(failure.notice());
        }
    }

    fn mark_if_aided(&mut self, context: &mut Context) {
        if self.coach.is_helping() && !self.session.is_aided() {
            self.session.mark_aided();
            self.save(context);
        }
    }

    /// Drops the move that the coach holds. Change stays picked.
    fn drop_held_move(&mut self, board: &mut Board) {
        if self.coach.release().is_some_and(|choice| !matches!(choice, Move::Take(_))) {
            board.input = MoveInput::default();
        }
    }

    fn make(&mut self, choice: Move, table: &mut TableState, context: &mut Context) {
        let picked = self.picked(&table.board);
        if let Err(refusal) = self.session.play(choice) {
            return table.board.refuse(
                Message::new(move || wording::refusal(refusal)),
                &[],
                context,
            );
        }
        context.play(self.sound(Some(choice)));
        self.follow(&picked, table, context);
    }

    /// If the match has changed, saves it, shows it, and starts the coach and the computer again.
    fn follow(&mut self, moved: &[DieId], table: &mut TableState, context: &mut Context) {
        let count = self.session.events().len();
        let before = self.shown.replace(count);
        if before == Some(count) {
            return;
        }
        // A puzzle's result and its rating are saved together.
        let _transaction = context.store().transaction();
        self.save(context);
        let game = self.session.game();
        let is_fresh = self.session.events().last().is_none_or(|&event| event == Event::Roll);
        if is_fresh && game.round_was_rolled() && before < Some(count) {
            table.show_roll(game, context);
            context.play(Sound::Roll);
        } else {
            table.show(game, moved, context);
        }
        self.mode.changed(game, context);
        let state = game.person_to_choose().then(|| game.round().state());
        let stakes = M::KEEPS_SCORE.then(|| Stakes::of(game, game.round().chooser()));
        self.coach = Coach::new(self.coach.settings, state, stakes);
        let pauses = self.mode.automatic_action(game).is_some() && game.resigned().is_none();
        self.result_pause = Tween::new(if pauses { RESULT_PAUSE } else { Duration::ZERO });
        self.start_computer(context);
        self.mark_if_aided(context);
    }
}

impl<M: Mode> Players for Local<M> {
    type Action = Action<M::Action>;

    fn game(&self) -> &Match {
        self.session.game()
    }

    fn occupant(&self, seat: Seat) -> Occupant {
        self.game().setup().player(seat).computer.map_or(Occupant::Person, |_| Occupant::Computer)
    }

    fn can_move(&self) -> bool {
        self.game().person_to_choose()
    }

    fn before_gesture(&mut self, board: &mut Board) {
        self.drop_held_move(board);
    }

    fn submit(&mut self, choice: Move, table: &mut TableState, context: &mut Context) {
        if self.mode.scripted(self.game()).is_some_and(|only| only != choice) {
            let input = std::mem::take(&mut table.board.input);
            table.board.refuse(
                Message::new(|| text!("lesson-wrong-move")),
                input.picked(),
                context,
            );
        } else if let Some(choice) = self.coach.check(choice) {
            self.make(choice, table, context);
        }
        self.mark_if_aided(context);
    }

    fn act(&mut self, action: Self::Action, table: &mut TableState, context: &mut Context) -> Next {
        let action = match (action, self.asked.take()) {
            (Action::Confirm, Some(asked @ Action::Mode(_))) => asked,
            (Action::Confirm, Some(aid)) => {
                self.session.mark_aided();
                self.save(context);
                aid
            }
            _ if self.mode.question(action, &self.session).is_some() => {
                self.asked = Some(action);
                return Next::Stay;
            }
            _ => action,
        };
        let mut next = Next::Stay;
        match action {
            Action::Confirm | Action::Cancel => {}
            Action::TakeBack => self.drop_held_move(&mut table.board),
            Action::Insist => {
                if let Some(choice) = self.coach.release() {
                    self.make(choice, table, context);
                }
            }
            Action::RestartComputer => self.start_computer(context),
            Action::Hint => {
                self.drop_held_move(&mut table.board);
                self.coach.toggle_hint();
            }
            Action::Undo if self.coach.warning().is_some() => self.drop_held_move(&mut table.board),
            Action::Undo if self.pace.makes_forced_moves => _ = self.session.undo_to_choice(),
            Action::Redo if self.pace.makes_forced_moves => _ = self.session.redo_to_choice(),
            Action::Undo => _ = self.session.undo(),
            Action::Redo => _ = self.session.redo(),
            Action::ToggleValues | Action::ToggleWarnings => {
                self.drop_held_move(&mut table.board);
                self.coach.settings.values ^= action == Action::ToggleValues;
                self.coach.settings.warnings ^= action == Action::ToggleWarnings;
                let coaching = self.coach.settings;
                Preferences::update(context.store(), move |saved| saved.coaching = coaching);
            }
            Action::ToggleFastPace | Action::ToggleForcedMoves => {
                self.pace.is_fast ^= action == Action::ToggleFastPace;
                self.pace.makes_forced_moves ^= action == Action::ToggleForcedMoves;
                let pace = self.pace;
                Preferences::update(context.store(), move |saved| saved.pace = pace);
                if self.can_move() {
                    self.start_computer(context);
                }
            }
            Action::Review => {
                let (game, round) = (self.game(), self.game().round_number() - 1);
                next = Next::Push(
                    AnalysisBoard::reviewing(game, round, None, &self.solver, context).into(),
                )
            }
            Action::Mode(action) => next = self.mode.act(action, &mut self.session, context),
        }
        self.follow(&[], table, context);
        self.mark_if_aided(context);
        next
    }

    fn enter(&mut self, table: &mut TableState, context: &mut Context) {
        self.pace = Preferences::load(context.store()).pace;
        let is_opening = self.shown.is_none();
        self.follow(&[], table, context);
        table.is_resumed |=
            is_opening && self.session.kind() == Kind::Match && self.session.has_begun();
    }

    fn receive(&mut self, result: Payload, table: &mut TableState, context: &mut Context) -> Next {
        match result.take() {
            // A puzzle has no result to protect, so it goes on from that moment without a copy.
            Some(Destination::PlayOn(game))
                if self.session.kind() != Kind::Match && game.setup() == self.game().setup() =>
            {
                self.session.seek_in_round(0);
                game.round().steps().iter().for_each(|step| _ = self.session.play(step.choice));
                // The moves may differ even if their number is the same.
                self.shown = Some(usize::MAX);
                self.follow(&[], table, context);
                Next::Stay
            }
            destination => destination.map_or(Next::Stay, Next::from),
        }
    }

    fn advance(
        &mut self,
        elapsed: Duration,
        table: &mut TableState,
        context: &mut Context,
    ) -> Next {
        self.result_pause.advance(elapsed);
        if let Some(choice) = self.computer.advance(elapsed) {
            self.make(choice, table, context);
        }
        // A loop, so that after a move the coach starts on the next one in the same frame.
        while let Some(choice) = self.coach.advance(&self.solver, context) {
            self.make(choice, table, context);
        }
        self.mode.advance(self.session.game(), context);
        let is_due = !self.result_pause.is_running() && self.asked.is_none();
        let due = self.mode.automatic_action(self.game()).filter(|_| is_due);
        due.map_or(Next::Stay, |action| self.act(Action::Mode(action), table, context))
    }

    fn is_animating(&self) -> bool {
        self.computer.is_pausing() || self.result_pause.is_running()
    }

    fn keeps_focus(action: Self::Action) -> bool {
        matches!(action, Action::Undo | Action::Redo)
    }

    fn title(&self) -> String {
        self.mode.title(self.game())
    }

    fn shows_score(&self) -> bool {
        M::KEEPS_SCORE
    }

    fn status(&self) -> Option<&'static str> {
        self.computer.has_failed().then_some(text!("status-stuck"))
    }

    fn marks(&self, board: &Board) -> Marks {
        let hint = self.coach.hint().map(|(choice, _)| choice);
        let suggested = self.mode.pointed_out(self.game()).or(hint).filter(|_| self.can_move());
        let ringed = suggested.map_or(Vec::new(), |choice| self.dice_of(choice, board));
        let mut marks = Marks { picked: self.picked(board), ringed, ..Marks::default() };
        if self.coach.warning().is_some() {
            marks.crossed = marks.picked.iter().map(|&id| (id, ON_CLOTH.warning)).collect();
        } else if self.coach.is_holding() {
            // A tick would look like approval, and the coach has not answered yet.
            marks.raised = std::mem::take(&mut marks.picked);
        }
        marks
    }

    fn values(&self) -> &[(Move, Value)] {
        self.coach.shown_values()
    }

    fn banner(&self) -> Option<Banner<Self::Action>> {
        let primary = |action, label| Command::new(action, label).primary(true).key(Key::Enter);
        let (texts, buttons) = if let Some(warning) = self.coach.warning() {
            let insist = Command::new(Action::Insist, text!("warning-insist")).key('a');
            let buttons = vec![primary(Action::TakeBack, text!("warning-take-back")), insist];
            (vec![warning.banner().into()], buttons)
        } else if self.computer.has_failed() {
            (Vec::new(), vec![primary(Action::RestartComputer, text!("computer-retry"))])
        } else {
            return None;
        };
        Some(Banner { texts, color: ON_CLOTH.warning, buttons })
    }

    fn result(&self) -> Option<RoundResult> {
        self.mode.result(self.game())
    }

    fn result_buttons(&self) -> Vec<Command<Self::Action>> {
        self.mode.result_buttons(self.game())
    }

    fn side_panel<'a>(
        &'a self,
        log: Layout<'a, Self::Action>,
        context: &Context,
    ) -> Layout<'a, Self::Action> {
        let Self { session, coach, .. } = self;
        let [z, y] = ['z', 'y'].map(|letter| Key::Char(letter).ctrl());
        let can_undo = session.can_undo() || coach.warning().is_some();
        let hint =
            Command::new(Action::Hint, text!("table-hint")).key('h').help(text!("table-hint-help"));
        let redo = Command::new(Action::Redo, text!("table-redo")).key(y).key(z.shift());
        let reason =
            coach.reason().map(|it| reason_card(it, side_room(context.page()), context.theme()));
        self.mode.side_panel(SidePanel {
            session,
            theme: context.theme(),
            room: side_room(context.page()),
            log: tight_column().grow(1.0, log_if_it_fits(log)).push(reason),
            hint: hint.enabled(self.can_move()),
            undo: Command::new(Action::Undo, text!("table-undo")).key(z).enabled(can_undo),
            redo: redo.enabled(session.can_redo()),
            shows_values: coach.settings.values,
            has_reason: coach.reason().is_some(),
        })
    }

    fn menu(&self) -> Vec<Command<Self::Action>> {
        let (aids, pace) = (self.coach.settings, self.pace);
        let switch = |action, label, help| Command::new(action, label).help(help).explained(help);
        let values =
            switch(Action::ToggleValues, text!("table-values"), text!("table-values-help"));
        let warn = switch(Action::ToggleWarnings, text!("table-warn"), text!("table-warn-help"));
        let fast = switch(Action::ToggleFastPace, text!("table-fast"), text!("table-fast-help"));
        let forced =
            switch(Action::ToggleForcedMoves, text!("table-forced"), text!("table-forced-help"));
        let switches = [
            values.key('v').switch(aids.values),
            warn.key('w').switch(aids.warnings),
            fast.key('q').switch(pace.is_fast),
            forced.key('t').switch(pace.makes_forced_moves),
        ];
        self.mode.menu(&self.session, switches)
    }

    fn question<'a>(&self) -> Option<Popup<'a, Self::Action>> {
        self.mode.question(self.asked?, &self.session)
    }

    fn prompt(&self, board: &Board, theme: &Theme) -> Option<(String, Color)> {
        if self.computer.has_failed() {
            return Some((text!("computer-failed").into(), theme.bad));
        }
        let is_checking = self.coach.is_working()
            && !self.picked(board).is_empty()
            && self.game().round().state().change_for.is_none();
        let checking = is_checking.then_some(text!("warning-checking"));
        let plain = self.mode.prompt(self.game()).or(checking).map(|it| (it.into(), theme.text));
        self.coach.advice(theme).or(plain)
    }

    fn after_prompt(&self) -> Vec<String> {
        let reason = self.coach.reason().map(|reason| reasons::titled(reason, Voice::You));
        let warning = self.coach.warning().map(|_| text!("spoken-warning-keys").into());
        let scripted = self.mode.scripted(self.game()).filter(|_| self.can_move());
        reason.into_iter().chain(warning).chain(scripted.map(speech::keys_for)).collect()
    }

    fn is_forcing(&self) -> bool {
        self.can_move() && self.computer.chosen().is_some()
    }

    fn help(&self) -> Sheet {
        help::rules().heading(text!("help-aids")).paragraph(text!("help-aids-text"))
    }
}

#[cfg(test)]
mod tests {
    use flip_core::rules::testing::position;
    use flip_core::rules::{ComputerLevel, Setup};
    use flipstack_host::harness::Harness;
    use flipstack_host::module::Registry;
    use flipstack_host::seed::Seed;

    use super::*;
    use crate::screens::table::full_match::FullMatch;

    #[test]
    fn a_computer_whose_search_dies_says_so_and_can_try_again() {
        let mut app = Harness::new(&Registry::default());
        let setup = Setup {
            position: Some(position("2 1 6")),
            ..Setup::new(Seed(1), Some(ComputerLevel::PERFECT))
        };
        let mut session = Session::new(setup, Kind::Match);
        session.play("flip 2".parse().unwrap()).unwrap();
        let mut local = Local::new(FullMatch::default(), session, Coaching::default(), None);
        (local.computer, local.shown) = (Computer::broken(app.context()), Some(1));
        app.show(Table::new(local));
        app.settle();
        app.assert_shows("out of ideas");
        assert!(!app.text().contains("Thinking"));
        app.key(Key::Enter);
        app.settle();
        app.assert_shows("Computer wins the round");
    }
}
