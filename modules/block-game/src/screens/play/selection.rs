//! The blocks that are marked to be moved together, or to be swapped.

use blocks::{Block, Rgb};
use flipstack_host::draw::{Point, Rect};

use crate::board::Board;

/// A group is tested against the rest at every step of a drag.
pub const MOST_SELECTED: usize = 250;

#[derive(Default)]
pub struct Selection {
    /// Only blocks in the box, in the level's order.
    members: Vec<usize>,
    /// The corners of the rectangle that is being dragged out, in the box's coordinates.
    band: Option<[(f64, f64); 2]>,
    /// The first block of a swap that waits for its second.
    pub swapping: Option<usize>,
}

impl Selection {
    pub fn members(&self) -> &[usize] {
        &self.members
    }

    pub fn has(&self, index: usize) -> bool {
        self.members.binary_search(&index).is_ok()
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty() && self.swapping.is_none() && self.band.is_none()
    }

    /// The blocks that go where this one goes, itself included.
    pub fn group_of(&self, index: usize) -> Vec<usize> {
        if self.has(index) { self.members.clone() } else { vec![index] }
    }

    pub fn toggle(&mut self, index: usize) {
        match self.members.binary_search(&index) {
            Ok(place) => _ = self.members.remove(place),
            Err(place) if self.members.len() < MOST_SELECTED => self.members.insert(place, index),
            Err(_) => {}
        }
    }

    pub fn select_all(&mut self, board: &Board) {
        self.members = board.boxed().map(|(index, _)| index).take(MOST_SELECTED).collect();
    }

    /// Lets go of blocks that have left the box.
    pub fn board_changed(&mut self, board: &Board) {
        self.members.retain(|&index| !board.spots()[index].shelved);
        (self.swapping, self.band) = (None, None);
    }

    pub fn begin_band(&mut self, at: (f64, f64)) {
        *self = Self { band: Some([at; 2]), ..Self::default() };
    }

    /// Selects every block that the band touches.
    pub fn stretch_band(&mut self, to: (f64, f64), board: &Board) {
        self.band.iter_mut().for_each(|corners| corners[1] = to);
        if let Some(band) = self.band() {
            let touched = board.boxed().filter(|(_, block)| block.intersects(&band));
            self.members = touched.map(|(index, _)| index).take(MOST_SELECTED).collect();
        }
    }

    pub fn end_band(&mut self) {
        self.band = None;
    }

    pub fn band(&self) -> Option<Block> {
        let [(x, y), (to_x, to_y)] = self.band?;
        let band = Block::new(0.0, 0.0, (to_x - x).abs(), (to_y - y).abs(), Rgb::new(0, 0, 0));
        Some(band.with_corner(x.min(to_x), y.min(to_y)))
    }

    /// A full box has no empty place to start from, so the margin around it serves too.
    pub fn can_begin_band(at: Point, frame: Rect) -> bool {
        frame.inset(-14.0).contains(at)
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
        assert_eq!((selection.members(), selection.band()), (&[0, 2][..], None));
    }
}
