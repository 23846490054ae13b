//! The play screen's parts at one moment, for the commands and the view to read.

use super::layout::Layout;
use super::motion::Motion;
use super::places::Places;
use crate::draw::Rect;
use crate::modules::block_art::place;
use crate::modules::block_game::adviser::Adviser;
use crate::modules::block_game::board::Standing;
use crate::modules::block_game::lesson::Lesson;
use crate::modules::block_game::score::Rating;
use crate::modules::block_game::session::Session;
use crate::modules::block_handling::{Handling, Surface};
use crate::ui::Theme;

pub struct Snapshot<'a> {
    pub session: &'a Session,
    /// Of the blocks that are not in hand.
    pub standing: &'a Standing,
    pub adviser: &'a Adviser,
    pub handling: &'a Handling,
    /// The player tried to put the block in hand down where it does not fit.
    pub was_refused: bool,
    pub motion: &'a Motion,
    pub lesson: Option<&'a Lesson>,
    pub places: Places<'a>,
    pub layout: Layout,
    pub theme: &'a Theme,
}

impl Snapshot<'_> {
    /// The highest top edge, the block in hand included.
    pub fn height(&self) -> f64 {
        self.handling.hand().map_or(0.0, |hand| hand.block().top()).max(self.standing.height)
    }

    /// What the arrangement earns. With a block in hand it earns nothing.
    pub fn rating(&self) -> Option<Rating> {
        self.session.rating().filter(|_| self.standing.held.is_none())
    }

    /// Where a block is on the screen, in hand or at rest.
    pub fn place_of(&self, index: usize) -> Rect {
        match self.handling.hand() {
            Some(hand) if hand.index == index => place(self.layout.world, &hand.block()),
            _ => self.places.place_of(index),
        }
    }

    /// Whether a block is neither in hand nor in flight.
    pub fn is_at_rest(&self, index: usize) -> bool {
        self.standing.held != Some(index) && !self.motion.flight.carries(index)
    }
}
