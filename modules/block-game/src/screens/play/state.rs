//! The state of the play screen, and the questions that its input and its drawing ask of it.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};

use block_ui::art::place;
use block_ui::handling::{self, Camera, Gesture, Hand, Handling, Surface};
use blocks::{Block, Blocks};
use flipstack_host::draw::{Cache, Color, Point, Rect, World};
use flipstack_host::module::Context;
use flipstack_host::ui::{GAP, Place};

use super::motion::Animation;
use super::shelf::Shelf;
use crate::board::{Board, BoardStats};
use crate::hints::Hints;
use crate::level::Level;
use crate::score::Rating;
use crate::session::Session;
use crate::tools::{ToolError, Wall};

/// The action of the box's own control, which normally has the keyboard's focus.
pub const BOX: Action = Action::Blocks(Gesture::Focus);

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Blocks(Gesture),
    /// A screen reader has pressed the control of the block with this index.
    Block(usize),
    Read(Reading),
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

/// What a screen reader can be asked to say.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Reading {
    Skyline,
    AllBlocks,
    CurrentBlock,
}

pub enum Overlay {
    /// The menu of a block, or with `None` that of the level.
    Menu(Point, Option<usize>),
    /// Asks whether this help is worth the Unaided medal.
    Question(Action),
}

/// Why the last thing that the player tried did not happen.
pub enum Rejection {
    DoesNotFit,
    NoBlock,
    Tool(ToolError),
}

/// The steps of the first level's tutorial. Each waits for its own action, and a star ends them all.
#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Put,
    Turn,
    Undo,
    Pack,
}

/// How a block in the box is drawn.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum BlockLook {
    /// It is in hand, in flight or on the shelf.
    Absent,
    Plain,
    Rimmed,
}

/// The painted box of a large level, so that a frame need not draw every block again.
#[derive(Default)]
pub struct BoxCache {
    pub image: Cache,
    /// If any of these changes, everything is painted again: the board's revision, the view, the
    /// frame and the background colour.
    pub key: Option<(u64, World, Rect, Color)>,
    pub looks: Vec<BlockLook>,
}

pub struct Play {
    pub session: Session,
    pub hints: Hints,
    pub handling: Handling,
    /// The stats of the other blocks, while some are in hand.
    pub stats_while_holding: Option<BoardStats>,
    pub selection: Selection,
    /// The inside of the box's frame.
    pub frame: Place,
    /// The buttons that work while a block is in hand.
    pub hand_buttons: Place,
    pub camera: Camera,
    pub shelf: Shelf,
    pub animation: Animation,
    pub cache: RefCell<BoxCache>,
    pub overlay: Option<Overlay>,
    pub shows_details: bool,
    /// The player has agreed to take help on this level.
    pub accepts_aid: bool,
    /// The left button went down on a control, so its release is not for the blocks.
    pub is_pressing_control: bool,
    /// The last input ended a click, so an action comes from a button and not from a key.
    pub has_clicked: bool,
    /// The right button went down with nothing in hand, so its release may open a menu.
    pub is_right_clicking: bool,
    pub rejection: Option<Rejection>,
    pub tutorial: Option<Step>,
    /// The best rating that has been celebrated.
    pub celebrated: Rating,
    /// The last move finished a perfect fit, which is celebrated every time.
    pub has_new_fit: bool,
    pub next_focus: Option<Action>,
    /// A screen reader is told about the level once, and once about the keys that carry a block.
    pub has_opened: bool,
    pub has_lifted: bool,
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
            has_opened: false,
            has_lifted: false,
            session,
        }
    }

    pub fn finish_step(&mut self, step: Step) {
        if self.tutorial == Some(step) {
            self.tutorial = Some(match step {
                Step::Put => Step::Turn,
                Step::Turn => Step::Undo,
                Step::Undo | Step::Pack => Step::Pack,
            });
        }
    }

    pub fn board(&self) -> &Board {
        self.session.board()
    }

    pub fn frame(&self) -> Rect {
        self.frame.rect()
    }

    /// The stats of the blocks that are not in hand.
    pub fn stats(&self) -> &BoardStats {
        self.stats_while_holding.as_ref().unwrap_or_else(|| self.board().stats())
    }

    pub fn is_holding(&self) -> bool {
        self.handling.hand().is_some()
    }

    pub fn held(&self) -> impl Iterator<Item = Block> {
        self.handling.hand().into_iter().flat_map(Hand::blocks)
    }

    /// The highest top edge, the blocks in hand included.
    pub fn height(&self) -> f64 {
        self.held().map(|block| block.top()).fold(self.stats().height, f64::max)
    }

    /// Whether the box is drawn larger than its frame just now.
    pub fn is_magnified(&self) -> bool {
        self.world().square() != self.frame()
    }

    pub fn shows_perfect_fit(&self) -> bool {
        !self.is_holding() && self.session.is_perfect_fit() && !self.is_magnified()
    }

    /// The block that would be picked up.
    pub fn pointed_at(&self) -> Option<usize> {
        let is_free = !self.is_holding() && self.selection.band.is_none();
        is_free.then(|| self.handling.pointed_at(self))?
    }

    /// The place of the buttons that show over the box while the view is zoomed.
    pub fn zoom_bar(&self) -> Option<Rect> {
        self.camera.is_zoomed().then(|| Rect {
            width: 280.0,
            height: 32.0,
            ..self.frame().inset(GAP)
        })
    }

    /// Whether a block is neither in hand nor in flight.
    pub fn is_at_rest(&self, index: usize) -> bool {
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

/// The blocks that are marked to be moved together, or to be swapped.
#[derive(Default)]
pub struct Selection {
    /// Only blocks in the box that are not fixed.
    group: handling::Selection,
    /// The first block of a swap, while the player chooses the second.
    pub swapping: Option<usize>,
    /// The next click on a block opens its menu, as the right button would.
    pub wants_menu: bool,
}

impl Selection {
    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
            && self.swapping.is_none()
            && self.band.is_none()
            && !self.wants_menu
    }

    /// Deselects the blocks that have left the box.
    pub fn board_changed(&mut self, board: &Board) {
        self.members.retain(|&index| !board.spots()[index].shelved);
        (self.swapping, self.band, self.wants_menu) = (None, None, false);
    }

    pub fn begin_band(&mut self, at: (f64, f64)) {
        *self = Self { group: handling::Selection::band_from(at), ..Self::default() };
    }

    pub fn stretch_band(&mut self, to: (f64, f64), board: &Board) {
        self.group.stretch_band(to, board.movable_in_box());
    }
}

impl Deref for Selection {
    type Target = handling::Selection;

    fn deref(&self) -> &Self::Target {
        &self.group
    }
}

impl DerefMut for Selection {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.group
    }
}

#[cfg(test)]
mod tests {

    use blocks::testing::block;
    use flipstack_host::history::Rules;

    use super::*;
    use crate::board::Move;

    #[test]
    fn a_band_takes_what_it_touches_and_the_shelf_takes_blocks_out() {
        let mut board =
            Board::new([0.0, 0.3, 0.6].map(|x| block(x, 0.0, 0.3, 0.3)).into_iter().collect());
        let mut selection = Selection::default();
        selection.begin_band((0.95, 0.9));
        selection.stretch_band((0.5, 0.2), &board);
        assert_eq!((selection.group_of(0), selection.group_of(1)), (vec![0], vec![1, 2]));
        selection.toggle(0);
        board.play(&Move::Shelve(vec![1])).unwrap();
        selection.board_changed(&board);
        assert_eq!((&selection.members[..], selection.band()), (&[0, 2][..], None));
    }
}
