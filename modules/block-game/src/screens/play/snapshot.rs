//! The play screen's parts at one moment, for the commands and the view to read.

use std::cell::RefCell;

use block_ui::handling::{Hand, Handling};
use blocks::Block;
use flipstack_host::ui::Theme;

use super::backdrop::Backdrop;
use super::camera::Camera;
use super::layout::Layout;
use super::menu::Menu;
use super::motion::Motion;
use super::places::Places;
use crate::adviser::Adviser;
use crate::board::Standing;
use crate::lesson::Lesson;
use crate::score::Rating;
use crate::session::Session;

pub struct Snapshot<'a> {
    pub session: &'a Session,
    /// Of the blocks that are not in hand.
    pub standing: &'a Standing,
    pub adviser: &'a Adviser,
    pub handling: &'a Handling,
    pub complaint: Option<&'a Complaint>,
    pub motion: &'a Motion,
    pub camera: &'a Camera,
    pub menu: Option<Menu>,
    pub lesson: Option<&'a Lesson>,
    pub backdrop: &'a RefCell<Backdrop>,
    pub places: Places<'a>,
    pub layout: Layout,
    pub theme: &'a Theme,
}

/// Why the last thing that the player tried did not happen.
pub enum Complaint {
    /// The block in hand does not fit where it is.
    InHand,
    Other(String),
}

impl Snapshot<'_> {
    pub fn is_holding(&self) -> bool {
        self.handling.hand().is_some()
    }

    /// The blocks in hand, as they are held.
    pub fn held(&self) -> impl Iterator<Item = Block> {
        self.handling.hand().into_iter().flat_map(Hand::load).map(|(_, block)| block)
    }

    /// The highest top edge, the blocks in hand included.
    pub fn height(&self) -> f64 {
        self.held().map(|block| block.top()).fold(self.standing.height, f64::max)
    }

    /// What the arrangement earns. With a block in hand it earns nothing.
    pub fn rating(&self) -> Option<Rating> {
        self.session.rating().filter(|_| !self.is_holding())
    }

    /// The block that would be picked up.
    pub fn pointed_at(&self) -> Option<usize> {
        let is_free = !self.is_holding() && self.places.selection.band().is_none();
        is_free.then(|| self.handling.pointed_at(&self.places))?
    }

    /// Whether a block is neither in hand nor in flight.
    pub fn is_at_rest(&self, index: usize) -> bool {
        !self.standing.held[index] && !self.motion.flight.carries(index)
    }
}
