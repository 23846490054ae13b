//! The screen on which a level is played: its state, and what each action does.

mod animation;
mod camera;
mod controls;
mod drawing;
mod input;
mod labels;
mod prompt;
mod shelf;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::mem;
use std::time::Duration;

use block_ui::art::place;
use block_ui::handling::{Device, Gesture, Hand, Handling, Surface};
use blocks::Block;
use flipstack_host::draw::{Canvas, Point, Rect};
use flipstack_host::history::History;
use flipstack_host::input::Input;
use flipstack_host::module::{Context, Next, Scene, Setting};
use flipstack_host::ui::{Command, Highlight, Place, Sheet, Sound, View};

use super::save::Save;
use super::share::{self, Share};
use crate::board::{Board, BoardStats, Move, Pose, Refusal};
use crate::hints::Hints;
use crate::level::Level;
use crate::saves;
use crate::score::Rating;
use crate::session::Session;
use animation::{Animation, Flight, Travel};
use camera::Camera;
use controls::{Action, Improvement, Menu};
use drawing::BoxCache;
use input::Selection;
use prompt::{Rejection, Skill, Tutorial};
use shelf::Shelf;

pub const KEEP_GRIP: Setting = Setting {
    key: "keeps_grip",
    label: "Hold a block where it was pressed",
    help: "A block that you press jumps to be centered on the pointer, unless you choose to hold it where it was pressed.",
};

/// The action of the box's own control, which normally has the keyboard's focus.
const BOX: Action = Action::Blocks(Gesture::Focus);

pub struct Play {
    session: Session,
    hints: Hints,
    handling: Handling,
    /// The stats of the other blocks, while some are in hand.
    stats_while_holding: Option<BoardStats>,
    selection: Selection,
    /// The inside of the box's frame.
    frame: Place,
    /// The Clear button.
    clear: Place,
    camera: Camera,
    shelf: Shelf,
    animation: Animation,
    cache: RefCell<BoxCache>,
    menu: Option<Menu>,
    /// The right button went down with nothing in hand, so its release may open a menu.
    is_right_clicking: bool,
    rejection: Option<Rejection>,
    tutorial: Option<Tutorial>,
    /// The best rating that has been celebrated.
    celebrated: Rating,
    /// The last move finished a perfect fit, which is celebrated every time.
    has_new_fit: bool,
    has_reported_overflow: bool,
    next_focus: Option<Action>,
}

impl Play {
    pub fn new(level: Level, context: &Context) -> Self {
        let session = Session::open(level, context);
        let is_new_player =
            session.level.teaches_the_controls() && session.best_rating().stars == 0;
        Self {
            hints: Hints::default(),
            handling: Handling::default(),
            stats_while_holding: None,
            selection: Selection::default(),
            frame: Place::default(),
            clear: Place::default(),
            camera: Camera::default(),
            shelf: Shelf::default(),
            animation: Animation::default(),
            cache: RefCell::default(),
            menu: None,
            is_right_clicking: false,
            rejection: None,
            tutorial: is_new_player.then(Tutorial::default),
            celebrated: session.best_rating(),
            has_new_fit: false,
            has_reported_overflow: false,
            next_focus: Some(BOX),
            session,
        }
    }

    fn board(&self) -> &Board {
        self.session.board()
    }

    fn frame(&self) -> Rect {
        self.frame.rect()
    }

    /// The stats of the blocks that are not in hand.
    fn stats(&self) -> &BoardStats {
        self.stats_while_holding.as_ref().unwrap_or_else(|| self.board().stats())
    }

    fn is_holding(&self) -> bool {
        self.handling.hand().is_some()
    }

    fn held(&self) -> impl Iterator<Item = Block> {
        self.handling.hand().into_iter().flat_map(Hand::blocks)
    }

    /// The highest top edge, the blocks in hand included.
    fn height(&self) -> f64 {
        self.held().map(|block| block.top()).fold(self.stats().height, f64::max)
    }

    /// What the arrangement earns. With a block in hand it earns nothing.
    fn rating(&self) -> Option<Rating> {
        self.session.rating().filter(|_| !self.is_holding())
    }

    /// Makes a move, and returns whether the rules allowed it. A move that changes nothing only
    /// empties the hand.
    fn play(&mut self, step: Move, context: &mut Context) -> bool {
        let travel = if matches!(step, Move::Show(_)) { Travel::InTurn } else { Travel::Together };
        let (is_put, revision) = (matches!(step, Move::Put { .. }), self.session.revision());
        let play = |history: &mut History<Board>| {
            matches!(history.play(step), Ok(()) | Err(Refusal::NoChange))
        };
        if !self.change(play, travel, context) {
            self.reject(Rejection::DoesNotFit, context);
            return false;
        }
        let has_changed = self.session.revision() != revision;
        self.has_new_fit |= is_put && has_changed && self.session.is_perfect_fit();
        if let Travel::Together = travel {
            context.play(Sound::Place);
        }
        true
    }

    /// Changes the history. If `change` returns true, this empties the hand and animates the blocks
    /// that moved.
    fn change(
        &mut self,
        change: impl FnOnce(&mut History<Board>) -> bool,
        travel: Travel,
        context: &Context,
    ) -> bool {
        let (revision, old_spots) = (self.session.revision(), self.board().spots().to_vec());
        let mut old_rects: Vec<Rect> = (0..self.count()).map(|index| self.rect_of(index)).collect();
        if let Some(hand) = self.handling.hand() {
            for (index, block) in hand.indexed_group_at(hand.block) {
                old_rects[index] = place(self.world(), &block);
            }
        }
        if !self.session.change(change, context) {
            return false;
        }
        if self.session.revision() != revision {
            self.hints.board_changed(&self.session);
        }
        let held = self.handling.hand().map(|hand| hand.index);
        let taken = held.filter(|&index| old_spots[index].shelved && !self.is_shelved(index));
        let emptied_slot = taken.and_then(|index| self.shelf.rect_of(index));
        let was_held = self.stats_while_holding.take().map(|stats| stats.held).unwrap_or_default();
        self.rejection = None;
        self.handling.let_go();
        self.selection.board_changed(self.session.board());
        self.arrange_shelf();
        if let Some(slot) = emptied_slot.filter(|_| self.handling.device == Device::Keys) {
            self.choose_shelved_block_near(slot.center());
        }

        let spots = self.session.board().spots();
        let has_moved = |&(index, from): &(usize, Rect)| {
            let may_have = old_spots[index] != spots[index] || was_held.get(index) == Some(&true);
            may_have && from != self.rect_of(index)
        };
        let moved = old_rects.into_iter().enumerate().filter(has_moved).collect();
        self.animation.flight = Flight::new(moved, travel, spots, context);
        true
    }

    /// Puts the blocks in hand back where they were.
    fn return_blocks(&mut self, context: &Context) {
        self.change(|_| true, Travel::Together, context);
    }

    fn reject(&mut self, rejection: Rejection, context: &mut Context) {
        self.rejection = Some(rejection);
        context.play(Sound::Refuse);
    }

    fn arrange_shelf(&mut self) {
        self.shelf.arrange(self.session.board(), self.session.unit, self.frame().width.into());
    }

    fn learn(&mut self, skill: Skill) {
        self.tutorial.iter_mut().for_each(|tutorial| tutorial.note(skill));
    }

    /// Takes a hint one step on: name a block, show its place, or shelve the blocks in its way.
    fn hint(&mut self, context: &mut Context) {
        self.learn(Skill::Hint);
        match self.hints.blocks_in_the_way() {
            [] if self.hints.block().is_some() => self.hints.ask(),
            [] => {
                self.return_blocks(context);
                self.selection = Selection::default();
                self.hints.ask();
            }
            blocks => _ = self.play(Move::Shelve(blocks.into()), context),
        }
        if let Some(placing) = self.hints.placing() {
            self.camera.reveal(&placing.target, context);
        }
    }

    /// The move that lays out par's solution, a friend's packing or the player's best.
    fn packing_move(&self, action: &Action) -> Option<Move> {
        let Session { level, best_packing, .. } = &self.session;
        let poses = |packing| Pose::of_each(packing, &level.blocks);
        Some(match action {
            Action::ShowPar => Move::Show(poses(&self.session.par()?.solution)),
            Action::ShowChallenge => Move::Show(poses(&level.challenge.as_ref()?.packing)),
            _ => Move::Restore(poses(best_packing.as_ref()?)),
        })
    }

    fn open_menu(&mut self, corner: Point, block: Option<usize>) {
        self.menu = Some(Menu { corner, block });
        let first = if block.is_some() { Improvement::Turn } else { Improvement::Settle };
        self.next_focus = Some(Action::Improve(first));
    }

    fn celebrate_if_due(&mut self, context: &mut Context) {
        let rating = self.session.best_rating();
        let is_better = mem::replace(&mut self.celebrated, rating) != rating;
        if mem::take(&mut self.has_new_fit) || is_better {
            self.tutorial = None;
            self.animation.celebrate(context);
            if self.session.is_perfect_fit() {
                self.camera.show_all(context);
                context.play(Sound::Triumph);
            } else {
                context.play(Sound::Win);
            }
        }
    }
}

impl Scene for Play {
    type Action = Action;

    fn title(&self) -> String {
        self.session.level.title.clone()
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        self.arrange_shelf();
        self.session.begin(context);
        Next::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let (words, color) = prompt::current(self, context);
        View::new("", self.layout(context)).prompt(words, color)
    }

    fn commands(&self, _: &Context) -> Vec<Command<Action>> {
        self.box_commands()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let (had_menu, is_holding) = (self.menu.take().is_some(), self.is_holding());
        if had_menu || matches!(action, Action::Clear | Action::Hint) {
            self.next_focus = Some(BOX);
        }
        self.rejection.take_if(|_| !is_holding);
        let level = &self.session.level;
        let switch_to = |level, context: &Context| Next::Replace(Self::new(level, context).into());
        match action {
            Action::Blocks(Gesture::PickOrPut) if self.selection.swapping.is_some() => {
                self.improve(Improvement::Swap, context)
            }
            Action::Blocks(gesture) => self.handle(|it, play| it.act(gesture, play), context),
            Action::Improve(improvement) => self.improve(improvement, context),
            Action::Zoom(factor) => self.zoom(factor, context),
            Action::ShowWholeBox => self.camera.show_all(context),
            Action::Pan(way) => self.camera.step(way, context),
            Action::Clear => {
                self.learn(Skill::Clear);
                self.play(Move::Clear, context);
            }
            Action::Hint => self.hint(context),
            // With a block in hand, it is the lifting that is undone.
            Action::Undo if is_holding => self.return_blocks(context),
            Action::Undo => _ = self.change(History::undo, Travel::Together, context),
            Action::Redo => _ = self.change(History::redo, Travel::Together, context),
            Action::Restart => _ = self.play(Move::Restart, context),
            Action::BackToBest | Action::ShowPar | Action::ShowChallenge => {
                if let Some(step) = self.packing_move(&action) {
                    self.play(step, context);
                }
            }
            Action::More if !had_menu => {
                self.return_blocks(context);
                self.open_menu(self.frame().at(0.0, 1.0), None);
            }
            Action::More | Action::CloseMenu => {}
            Action::Save => return Next::Push(Save::new(&self.session).into()),
            Action::Share => {
                let (best, rating) =
                    (self.session.best_packing.clone(), self.session.best_rating());
                return Next::Push(Share::new(level, best, rating, context).into());
            }
            Action::NextLevel => {
                return level.next(context.store()).map_or(Next::Stay, |it| switch_to(it, context));
            }
            Action::OtherGame => {
                saves::choose_other_game(level, context.store());
                return switch_to(level.clone(), context);
            }
            Action::OpenCode(code) => match share::receive(&code, context) {
                Ok(level) => return switch_to(level, context),
                Err(error) => context.notify(error.to_string()),
            },
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        if self.menu.is_none() {
            return self.take_input(input, context).then_some(Next::Stay);
        }
        if *input == Input::FocusLost {
            (self.menu, self.next_focus) = (None, Some(BOX));
        }
        None
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        if self.shelf.is_resized() {
            self.arrange_shelf();
        }
        self.animation.advance(elapsed);
        self.advance_camera(elapsed);
        self.session.poll(context);
        let is_new_hint = self.hints.poll(&self.session, context);
        if let Some(block) = self.hints.block() {
            self.session.note_aid(context);
            if is_new_hint {
                self.choose(block, context);
            }
        }
        if let Some(overflow) = self.session.overflow.filter(|_| !self.has_reported_overflow) {
            self.has_reported_overflow = true;
            context.notify(overflow.to_string());
        }
        self.celebrate_if_due(context);
        Next::Stay
    }

    fn is_animating(&self) -> bool {
        self.animation.is_running() || self.camera.is_moving()
    }

    fn move_focus(&mut self, _: Option<&Action>) -> Option<Action> {
        self.next_focus.take()
    }

    fn draw(&self, canvas: &mut Canvas, _: &Highlight<Action>, context: &Context) {
        controls::draw_height(canvas, self, context);
        prompt::draw_background(canvas, self, context);
        shelf::draw(canvas, self, context.theme());
        drawing::draw_box(canvas, self, context.theme());
        let tags = labels::draw(canvas, self, context.page());
        animation::draw_gold_rim(canvas, self, context.theme());
        drawing::draw_marks(canvas, self, context.page());
        tags.draw(canvas);
    }

    fn draw_above(&self, canvas: &mut Canvas, context: &Context) {
        if self.menu.is_none() {
            drawing::draw_moving(canvas, self, context.page());
            animation::draw_celebration(canvas, self, context.theme());
            animation::draw_banner(canvas, self, context);
        }
    }

    fn help(&self) -> Sheet {
        super::playing_help(&self.session.level)
    }
}
