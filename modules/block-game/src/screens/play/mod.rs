//! The screen on which a level is played. It routes input and time to its parts.

mod applause;
mod backdrop;
mod camera;
mod commands;
mod exits;
mod layout;
mod menu;
mod motion;
mod places;
mod scenery;
mod selection;
mod shelf;
mod snapshot;
mod stage;
#[cfg(test)]
mod tests;
mod view;
mod wish;

use std::cell::RefCell;
use std::time::Duration;

pub use self::scenery::KEEP_GRIP;
use block_ui::handling::{Gesture, Handling, Outcome};
use flipstack_host::draw::{Canvas, Point};
use flipstack_host::history::History;
use flipstack_host::input::{Button, Input, Key};
use flipstack_host::module::{Context, Next, Scene};
use flipstack_host::ui::{Command, Highlight, Sheet, Sound};

use super::help;
use crate::adviser::Adviser;
use crate::board::{Board, Move, Refusal};
use crate::lesson::{Lesson, Skill};
use crate::level::Level;
use crate::session::Session;
use applause::Applause;
use backdrop::Backdrop;
use commands::{Action, Improvement};
use layout::Layout;
use menu::{Menu, Subject};
use motion::Travel;
use places::Places;
use scenery::Game;
use snapshot::{Complaint, Snapshot};
use stage::{Browsing, Stage};
use wish::Wish;

pub struct Play {
    session: Session,
    adviser: Adviser,
    stage: Stage,
    menu: Option<Menu>,
    complaint: Option<Complaint>,
    lesson: Option<Lesson>,
    applause: Applause,
    backdrop: RefCell<Backdrop>,
    has_told_of_overflow: bool,
    next_focus: Option<Action>,
}

const BLOCKS: Action = Action::Blocks(Gesture::Focus);

impl Play {
    pub fn new(level: Level, context: &Context) -> Self {
        let session = Session::open(level, context);
        let is_new_player =
            session.level.teaches_the_controls() && session.scorecard().rating().stars == 0;
        Self {
            adviser: Adviser::default(),
            stage: Stage::default(),
            menu: None,
            complaint: None,
            lesson: is_new_player.then(Lesson::default),
            applause: Applause::new(&session),
            backdrop: RefCell::default(),
            has_told_of_overflow: false,
            next_focus: Some(BLOCKS),
            session,
        }
    }

    fn parts(&mut self) -> (&mut Stage, Game<'_>) {
        (&mut self.stage, Game { session: &self.session, adviser: &self.adviser })
    }

    fn snapshot(&self, context: &Context) -> Snapshot<'_> {
        let Self { session, adviser, stage, backdrop, .. } = self;
        Snapshot {
            standing: stage.standing(session.board()),
            handling: &stage.handling,
            complaint: self.complaint.as_ref(),
            motion: &stage.motion,
            camera: &stage.scenery.camera,
            menu: self.menu,
            lesson: self.lesson.as_ref(),
            places: stage.scenery.places(Game { session, adviser }, context),
            layout: Layout::new(context.page()),
            theme: context.theme(),
            session,
            adviser,
            backdrop,
        }
    }

    /// Lets the handling see something, and carries out what comes of it.
    fn handle(
        &mut self,
        see: impl FnOnce(&mut Handling, &Places) -> Option<Outcome>,
        context: &mut Context,
    ) {
        let (stage, game) = self.parts();
        let Some(outcome) = stage.handle(see, game, context) else { return };
        let (hand, selection) = (stage.handling.hand(), &stage.scenery.selection);
        let wish = wish::from_handling(outcome, hand, selection, game.session.board());
        if wish.is_none_or(|wish| self.grant(wish, context)) {
            match outcome {
                Outcome::Lifted(_) => {
                    (self.complaint, self.next_focus) = (None, Some(BLOCKS));
                    self.learn(Skill::Lift);
                }
                Outcome::Turned => self.learn(Skill::Turn),
                Outcome::Put(..) => self.learn(Skill::Put),
                Outcome::Drop(..) => self.learn(Skill::Drop),
                _ => {}
            }
        }
    }

    fn improve(&mut self, improvement: Improvement, context: &mut Context) {
        let pointed = self.snapshot(context).pointed_at();
        let (selection, board) = (&mut self.stage.scenery.selection, self.session.board());
        if let Some(wish) = wish::from_improvement(improvement, pointed, selection, board) {
            self.grant(wish, context);
        }
    }

    /// Says whether it could be done.
    fn grant(&mut self, wish: Wish, context: &mut Context) -> bool {
        let reason = match wish {
            Wish::Move(step) => return self.play(Some(step), context),
            Wish::Return => return self.change(|_| true, Travel::Together, context),
            Wish::Tool(tool) => match tool.apply(self.session.board()) {
                Ok(step) => return self.play(Some(step), context),
                Err(stuck) => Some(stuck.to_string()),
            },
            Wish::Refused(reason) => reason.map(String::from),
        };
        self.complaint = Some(reason.map_or(Complaint::InHand, Complaint::Other));
        context.play(Sound::Refuse);
        false
    }

    /// Says whether the rules allowed it. A move that changes nothing only empties the hand.
    fn play(&mut self, step: Option<Move>, context: &mut Context) -> bool {
        let Some(step) = step else { return false };
        let travel = if matches!(step, Move::Show(_)) { Travel::InTurn } else { Travel::Together };
        let play = |history: &mut History<Board>| {
            matches!(history.play(step), Ok(()) | Err(Refusal::NoChange))
        };
        let revision = self.session.revision();
        if !self.change(play, travel, context) {
            return self.grant(Wish::Refused(None), context);
        }
        if self.session.revision() != revision {
            self.applause.note_move(&self.session);
        }
        if let Travel::Together = travel {
            context.play(Sound::Place);
        }
        true
    }

    /// If `change` says that it went through, empties the hand and sends off the blocks that moved.
    fn change(
        &mut self,
        change: impl FnOnce(&mut History<Board>) -> bool,
        travel: Travel,
        context: &Context,
    ) -> bool {
        let (revision, (stage, game)) = (self.session.revision(), self.parts());
        let before = stage.depart(game, context);
        if !self.session.change(change, context) {
            return false;
        }
        if self.session.revision() != revision {
            self.adviser.board_changed(&self.session);
        }
        self.complaint = None;
        let (stage, game) = self.parts();
        stage.arrive(before, travel, game, context);
        true
    }

    fn learn(&mut self, skill: Skill) {
        self.lesson.iter_mut().for_each(|lesson| lesson.note(skill));
    }

    fn hint(&mut self, context: &mut Context) {
        self.learn(Skill::Hint);
        match self.adviser.blocks_in_the_way() {
            [] if self.adviser.block().is_some() => self.adviser.ask(),
            [] => {
                self.grant(Wish::Return, context);
                self.improve(Improvement::Deselect, context);
                self.adviser.ask();
            }
            blocks => _ = self.play(Some(Move::Shelve(blocks.into())), context),
        }
        if let Some(target) = self.adviser.placing().map(|placing| placing.target) {
            self.stage.scenery.camera.reveal((target.x(), target.y()), context);
        }
    }

    fn open_menu(&mut self, at: Point, subject: Subject, context: &Context) {
        self.menu = Some(Menu::at(at, subject, Layout::new(context.page()).frame));
        self.next_focus = Some(Action::Improve(match subject {
            Subject::Block => Improvement::Turn,
            Subject::Level => Improvement::Settle,
        }));
    }

    /// While a menu is open the blocks see no input, and a press beside it only closes it.
    fn menu_input(&mut self, input: &Input, context: &Context) -> Option<Next> {
        let card = commands::menu_card(&self.snapshot(context))?;
        let closes = match *input {
            Input::PointerDown(at, _) => !card.contains(at),
            Input::FocusLost => true,
            _ => false,
        };
        if closes {
            (self.menu, self.next_focus) = (None, Some(BLOCKS));
        }
        (closes && *input != Input::FocusLost).then_some(Next::Stay)
    }
}

impl Scene for Play {
    type Action = Action;

    fn title(&self) -> String {
        self.session.level.title.clone()
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        self.stage.scenery.arrange_shelf(false, &self.session, context);
        self.session.begin(context);
        Next::Stay
    }

    fn commands(&self, context: &Context) -> Vec<Command<Action>> {
        commands::commands(&self.snapshot(context))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let had_menu = self.menu.take().is_some();
        if had_menu || matches!(action, Action::Clear | Action::Hint) {
            self.next_focus = Some(BLOCKS);
        }
        let (is_swapping, is_holding) =
            (self.stage.scenery.selection.swapping.is_some(), self.stage.is_holding());
        self.complaint.take_if(|_| !is_holding);
        let (stage, game) = self.parts();
        match action {
            Action::Blocks(Gesture::PickOrPut) if is_swapping => {
                self.improve(Improvement::Swap, context)
            }
            Action::Blocks(gesture) => {
                self.handle(|handling, places| handling.act(gesture, places), context)
            }
            Action::Improve(improvement) => self.improve(improvement, context),
            Action::Look(look) => stage.look(look, game, context),
            Action::Clear => {
                self.learn(Skill::Clear);
                self.play(Some(Move::Clear), context);
            }
            Action::Hint => self.hint(context),
            // With a block in hand, it is the lifting that is undone.
            Action::Undo if is_holding => _ = self.grant(Wish::Return, context),
            Action::Undo => _ = self.change(History::undo, Travel::Together, context),
            Action::Redo => _ = self.change(History::redo, Travel::Together, context),
            Action::Restart => _ = self.play(Some(Move::Restart), context),
            Action::BackToBest => _ = self.play(self.session.restoring_best(), context),
            Action::ShowPar => _ = self.play(self.session.showing_par(), context),
            Action::ShowChallenge => _ = self.play(self.session.showing_challenge(), context),
            Action::More if !had_menu => {
                self.grant(Wish::Return, context);
                let corner = Layout::new(context.page()).frame.at(0.0, 1.0);
                self.open_menu(corner, Subject::Level, context);
            }
            Action::More | Action::CloseMenu => {}
            Action::Leave(exit) => return exits::take(exit, &self.session, Self::new, context),
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        if self.menu.is_some() {
            return self.menu_input(input, context);
        }
        let is_holding = self.stage.is_holding();
        if let (&Input::PointerDown(at, _), false) = (input, is_holding) {
            self.complaint = None;
            if commands::whole_box_button(&self.snapshot(context)).is_some_and(|b| b.contains(at)) {
                return None;
            }
        }
        let (stage, game) = self.parts();
        match stage.browse(input, game, context) {
            Browsing::Used => return Some(Next::Stay),
            Browsing::Passed => self.handle(|handling, all| handling.input(input, all), context),
            Browsing::Swap => self.improve(Improvement::Swap, context),
            Browsing::Menu(at) => match self.snapshot(context).pointed_at() {
                Some(_) => self.open_menu(at, Subject::Block, context),
                None => self.open_menu(at, Subject::Level, context),
            },
        }
        // With a block in hand, neither a press nor Tab may reach the buttons.
        let is_tab = input.keystroke().is_some_and(|stroke| stroke.key == Key::Tab);
        let is_press = matches!(input, Input::PointerDown(_, Button::Left));
        (is_holding && (is_tab || is_press)).then_some(Next::Stay)
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        let (stage, game) = self.parts();
        stage.advance(elapsed, game, context);
        self.session.poll(context);
        if let (true, Some(block)) =
            (self.adviser.poll(&self.session, context), self.adviser.block())
        {
            self.stage.handling.choose(block);
            self.stage.scenery.reveal(block, self.session.board(), context);
        }
        if self.adviser.block().is_some() {
            self.session.note_hint(context);
        }
        if let Some(overflow) = self.session.overflow().filter(|_| !self.has_told_of_overflow) {
            self.has_told_of_overflow = true;
            context.notify(overflow.to_string());
        }
        if let Some(tune) = self.applause.take(&self.session) {
            self.lesson = None;
            self.stage.motion.celebrate(context);
            if tune == Sound::Triumph {
                self.stage.scenery.camera.show_all(context);
            }
            context.play(tune);
        }
        Next::Stay
    }

    fn is_animating(&self) -> bool {
        self.stage.is_animating()
    }

    fn move_focus(&mut self, _: Option<&Action>) -> Option<Action> {
        self.next_focus.take()
    }

    fn draw(&self, canvas: &mut Canvas, _: &Highlight<Action>, context: &Context) {
        view::draw(canvas, &self.snapshot(context));
    }

    fn draw_above(&self, canvas: &mut Canvas, context: &Context) {
        view::draw_above(canvas, &self.snapshot(context));
    }

    fn help(&self) -> Sheet {
        help::playing(&self.session.level)
    }
}
