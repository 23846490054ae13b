//! The screen on which a level is played: its state, what each action does, and the order of drawing.

mod drawing;
mod input;
mod motion;
mod shelf;
#[cfg(test)]
mod tests;
mod view;

use std::cell::RefCell;
use std::mem;
use std::time::Duration;

use block_ui::art::place;
use block_ui::handling::{Gesture, Hand, Handling, Surface};
use blocks::{Block, Blocks};
use flipstack_host::draw::{Canvas, Point, Rect, World};
use flipstack_host::history::History;
use flipstack_host::input::Input;
use flipstack_host::module::{Context, Next, Scene};
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Highlight, Place, Sheet, Sound, View};

use super::save::Save;
use super::share::{self, Share};
use crate::board::{Board, BoardStats, Move, Pose};
use crate::hints::Hints;
use crate::level::Level;
use crate::saves;
use crate::score::Rating;
use crate::session::Session;
use crate::tools::{ToolError, Wall};
use drawing::BoxCache;
pub use input::KEEP_GRIP;
use input::Selection;
use motion::{Animation, Camera, Travel};
use shelf::Shelf;

/// The action of the box's own control, which normally has the keyboard's focus.
const BOX: Action = Action::Blocks(Gesture::Focus);

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Blocks(Gesture),
    Improve(Improvement),
    /// Turns the block in hand, or else one in the box.
    Turn,
    PutBack,
    /// Lets the next click on a block open its menu.
    BlockMenu,
    DragView,
    Zoom(f32),
    ShowWholeBox,
    Pan(Point),
    Clear,
    Hint,
    Undo,
    Redo,
    Restart,
    BackToBest,
    ShowPar,
    ShowChallenge,
    Details,
    AcceptAid,
    CloseOverlay,
    Save,
    Share,
    NextLevel,
    OtherGame,
    OpenCode(String),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Improvement {
    Turn,
    Swap,
    Push(Wall),
    Settle,
    Select,
    SelectAll,
    Deselect,
}

enum Overlay {
    /// The menu of a block, or with `None` that of the level.
    Menu(Point, Option<usize>),
    /// Asks whether this help is worth the Unaided medal.
    Question(Action),
}

/// Why the last thing that the player tried did not happen.
enum Rejection {
    DoesNotFit,
    NoBlock,
    Tool(ToolError),
}

/// The steps of the first level's tutorial. Each waits for its own action, and a star ends them all.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Put,
    Turn,
    Undo,
    Pack,
}

pub struct Play {
    session: Session,
    hints: Hints,
    handling: Handling,
    /// The stats of the other blocks, while some are in hand.
    stats_while_holding: Option<BoardStats>,
    selection: Selection,
    /// The inside of the box's frame.
    frame: Place,
    /// The buttons that work while a block is in hand.
    hand_buttons: Place,
    camera: Camera,
    shelf: Shelf,
    animation: Animation,
    cache: RefCell<BoxCache>,
    overlay: Option<Overlay>,
    shows_details: bool,
    /// The player has agreed to take help on this level.
    accepts_aid: bool,
    /// The left button went down on a control, so its release is not for the blocks.
    is_pressing_control: bool,
    /// The last input ended a click, so an action comes from a button and not from a key.
    has_clicked: bool,
    /// The right button went down with nothing in hand, so its release may open a menu.
    is_right_clicking: bool,
    rejection: Option<Rejection>,
    tutorial: Option<Step>,
    /// The best rating that has been celebrated.
    celebrated: Rating,
    /// The last move finished a perfect fit, which is celebrated every time.
    has_new_fit: bool,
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
            hand_buttons: Place::default(),
            camera: Camera::default(),
            shelf: Shelf::default(),
            animation: Animation::default(),
            cache: RefCell::default(),
            overlay: None,
            shows_details: false,
            accepts_aid: false,
            is_pressing_control: false,
            has_clicked: false,
            is_right_clicking: false,
            rejection: None,
            tutorial: is_new_player.then_some(Step::Put),
            celebrated: session.best_rating(),
            has_new_fit: false,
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

    /// Whether the box is drawn larger than its frame just now.
    fn is_magnified(&self) -> bool {
        self.world().square() != self.frame()
    }

    fn shows_perfect_fit(&self) -> bool {
        !self.is_holding() && self.session.is_perfect_fit() && !self.is_magnified()
    }

    /// The block that would be picked up.
    fn pointed_at(&self) -> Option<usize> {
        let is_free = !self.is_holding() && self.selection.band.is_none();
        is_free.then(|| self.handling.pointed_at(self))?
    }

    /// The place of the buttons that show over the box while the view is zoomed.
    fn zoom_bar(&self) -> Option<Rect> {
        self.camera.is_zoomed().then(|| Rect {
            width: 268.0,
            height: 32.0,
            ..self.frame().inset(GAP)
        })
    }

    /// Whether a block is neither in hand nor in flight.
    fn is_at_rest(&self, index: usize) -> bool {
        !self.stats().held[index] && !self.animation.flight.carries(index)
    }
}

impl Surface for Play {
    fn world(&self) -> World {
        self.camera.world(self.frame())
    }

    /// A block is never carried to a part of the box that is out of view.
    fn locate(&self, Point { x, y }: Point) -> (f64, f64) {
        let frame = self.frame();
        let inside =
            Point::new(x.max(frame.x).min(frame.right()), y.max(frame.y).min(frame.bottom()));
        self.world().locate(if self.is_magnified() { inside } else { Point::new(x, y) })
    }

    fn count(&self) -> usize {
        self.board().spots().len()
    }

    fn block(&self, index: usize) -> Block {
        self.board().spots()[index].block
    }

    fn rect_of(&self, index: usize) -> Rect {
        match self.is_shelved(index) {
            true => self.shelf.rect_of(index).unwrap_or_default(),
            false => place(self.world(), &self.block(index)),
        }
    }

    /// The block that a hint has named is drawn on top, so that it can be picked up.
    fn block_at(&self, point: Point) -> Option<usize> {
        if !self.frame().inset(-1.0).contains(point) {
            return self.shelf.block_at(point).filter(|&index| self.is_shelved(index));
        }
        let (x, y) = self.world().locate(point);
        let spots = self.board().spots();
        let is_hit = |&index: &usize| !spots[index].shelved && spots[index].block.contains(x, y);
        (0..spots.len()).chain(self.hints.block()).rfind(is_hit)
    }

    fn followers(&self, index: usize) -> Vec<usize> {
        self.selection.group_of(index).into_iter().filter(|&other| other != index).collect()
    }

    fn others(&self, index: usize) -> Blocks {
        self.board().others(&self.selection.group_of(index))
    }

    fn shelf(&self) -> Rect {
        self.shelf.tray.rect()
    }

    fn is_shelved(&self, index: usize) -> bool {
        self.board().spots()[index].shelved
    }

    fn target(&self, index: usize) -> Option<Block> {
        self.hints.placing().filter(|hint| hint.block == index).map(|hint| hint.target)
    }
}

impl Play {
    /// Takes a hint one step on: name a block, show its place, or shelve the blocks in its way.
    fn hint(&mut self, context: &mut Context) {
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

    fn finish_step(&mut self, step: Step) {
        if self.tutorial == Some(step) {
            self.tutorial = Some(match step {
                Step::Put => Step::Turn,
                Step::Turn => Step::Undo,
                Step::Undo | Step::Pack => Step::Pack,
            });
        }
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
        view::describe(self, context)
    }

    fn commands(&self, _: &Context) -> Vec<Command<Action>> {
        view::box_commands(self)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let (overlay, is_holding) = (self.overlay.take(), self.is_holding());
        if overlay.is_some() || matches!(action, Action::Clear | Action::Hint) {
            self.next_focus = Some(BOX);
        }
        // A click on the box ends in its action, and must not wipe out the refusal of that click.
        self.rejection.take_if(|_| !is_holding && action != BOX);
        let level = &self.session.level;
        let switch_to = |level, context: &Context| Next::Replace(Self::new(level, context).into());
        match action {
            Action::Hint | Action::ShowPar | Action::ShowChallenge
                if !self.accepts_aid && self.session.would_forfeit_medal() =>
            {
                self.return_blocks(context);
                self.overlay = Some(Overlay::Question(action));
            }
            Action::AcceptAid => {
                if let Some(Overlay::Question(asked)) = overlay {
                    self.accepts_aid = true;
                    return self.act(asked, context);
                }
            }
            Action::Turn if is_holding => {
                self.handle(|it, play| it.act(Gesture::Turn, play), context)
            }
            Action::Turn => self.improve(Improvement::Turn, context),
            Action::PutBack => self.return_blocks(context),
            Action::BlockMenu => self.selection.wants_menu ^= true,
            Action::DragView => self.camera.follows_any_drag ^= true,
            Action::Details => self.shows_details ^= true,
            Action::Blocks(Gesture::PickOrPut) if self.selection.swapping.is_some() => {
                self.improve(Improvement::Swap, context)
            }
            Action::Blocks(gesture) => self.handle(|it, play| it.act(gesture, play), context),
            Action::Improve(improvement) => self.improve(improvement, context),
            Action::Zoom(factor) => self.zoom(factor, context),
            Action::ShowWholeBox => self.camera.show_all(context),
            Action::Pan(way) => self.camera.step(way, context),
            Action::Clear => _ = self.play(Move::Clear, context),
            Action::Hint => self.hint(context),
            // With a block in hand, it is the lifting that is undone.
            Action::Undo if is_holding => self.return_blocks(context),
            Action::Undo => {
                self.change(History::undo, Travel::Together, context);
                self.finish_step(Step::Undo);
            }
            Action::Redo => _ = self.change(History::redo, Travel::Together, context),
            Action::Restart if level.starts_on_shelf() => _ = self.play(Move::Clear, context),
            Action::Restart => _ = self.play(Move::Restart, context),
            Action::BackToBest | Action::ShowPar | Action::ShowChallenge => {
                if let Some(step) = self.packing_move(&action) {
                    self.play(step, context);
                }
            }
            Action::CloseOverlay => {}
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
                Err(error) => context.notify(error),
            },
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        self.has_clicked = matches!(input, Input::PointerUp(..));
        if self.overlay.is_some() {
            return None;
        }
        self.take_input(input, context).then_some(Next::Stay)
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
        view::draw_height(canvas, self, context);
        view::draw_prompt_background(canvas, self, context);
        drawing::draw_shelf(canvas, self, context.theme());
        drawing::draw_box(canvas, self, context.theme());
        let tags = drawing::draw_labels(canvas, self, context.page());
        drawing::draw_marks(canvas, self, context.page());
        tags.draw(canvas);
    }

    fn draw_above(&self, canvas: &mut Canvas, context: &Context) {
        drawing::draw_moving(canvas, self, context.page());
        motion::draw_celebration(canvas, self, context.theme());
    }

    fn help(&self) -> Sheet {
        let sheet = super::rules().heading(text!("pointer-heading"));
        sheet.paragraph(text!("pointer-help")).paragraph(text!("looking-help"))
    }
}
