//! Several blocks that are selected to be changed together.

use blocks::{Block, Rgb};
use flipstack_host::draw::{Canvas, Rect, World};

use crate::art::{BOX_THEME, place};

/// A group is checked against every other block at each step of a drag, so its size is limited.
pub const MAX_SELECTED: usize = 250;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Selection {
    /// In the level's order.
    pub members: Vec<usize>,
    /// The corners of the rectangle that is being dragged out, in the box's coordinates.
    pub band: Option<[(f64, f64); 2]>,
}

impl Selection {
    /// No blocks yet, and a band that starts at this point.
    pub fn band_from(at: (f64, f64)) -> Self {
        Self { members: Vec::new(), band: Some([at; 2]) }
    }

    pub fn has(&self, index: usize) -> bool {
        self.members.binary_search(&index).is_ok()
    }

    /// The blocks that go where this one goes, itself included.
    pub fn group_of(&self, index: usize) -> Vec<usize> {
        if self.has(index) { self.members.clone() } else { vec![index] }
    }

    pub fn toggle(&mut self, index: usize) {
        match self.members.binary_search(&index) {
            Ok(place) => _ = self.members.remove(place),
            Err(place) if self.members.len() < MAX_SELECTED => self.members.insert(place, index),
            Err(_) => {}
        }
    }

    /// Selects every one of the numbered `blocks` that the band touches.
    pub fn stretch_band<'a>(
        &mut self,
        to: (f64, f64),
        blocks: impl Iterator<Item = (usize, &'a Block)>,
    ) {
        self.band.iter_mut().for_each(|corners| corners[1] = to);
        if let Some(band) = self.band() {
            let touched = blocks.filter(|(_, block)| block.intersects(&band));
            self.members = touched.map(|(index, _)| index).take(MAX_SELECTED).collect();
        }
    }

    pub fn band(&self) -> Option<Block> {
        let [(x, y), (to_x, to_y)] = self.band?;
        let band = Block::new(0.0, 0.0, (to_x - x).abs(), (to_y - y).abs(), Rgb::new(0, 0, 0));
        Some(band.with_corner(x.min(to_x), y.min(to_y)))
    }

    /// Draws the band, and marks each member to which `rect_of` gives a place.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        (world, frame): (World, Rect),
        rect_of: impl Fn(usize) -> Option<Rect>,
    ) {
        for rect in self.members.iter().filter_map(|&index| rect_of(index)) {
            canvas.outline_rect(rect, 4.0, BOX_THEME.board);
            canvas.dashed_outline(rect.inset(2.0).intersection(frame), 2.0, 5.0, BOX_THEME.text);
        }
        if let Some(band) = self.band() {
            let rect = place(world, &band);
            canvas.edged_rect(rect, BOX_THEME.accent.faded(0.15), BOX_THEME.accent, 1.0);
        }
    }
}
