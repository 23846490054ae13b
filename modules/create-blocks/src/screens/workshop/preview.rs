//! The level in the box: its par, found in the background, and its blocks gliding into place.

use std::borrow::Cow;
use std::time::Duration;

use blocks::generate::Generated;
use blocks::par::Par;
use blocks::{Block, measure};
use flipstack_host::module::Context;

use crate::screens::glide::Glide;
use crate::screens::live_par::LivePar;

const GLIDE_MILLISECONDS: u64 = 280;

#[derive(Default)]
pub struct Preview {
    blocks: Vec<Block>,
    area: f64,
    par: LivePar,
    is_packed: bool,
    glide: Glide,
}

impl Preview {
    pub fn show(&mut self, level: Generated, context: &Context) {
        self.glide = self.glide_from_here(context);
        self.par = LivePar::new(level.solution.map(Par::perfect));
        self.area = measure::area(&level.blocks);
        self.blocks = level.blocks;
    }

    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    pub fn area(&self) -> f64 {
        self.area
    }

    pub fn par(&self) -> &LivePar {
        &self.par
    }

    pub fn is_packed(&self) -> bool {
        self.is_packed
    }

    pub fn toggle_packed(&mut self, context: &Context) {
        self.glide = self.glide_from_here(context);
        self.is_packed = !self.is_packed;
    }

    pub fn is_moving(&self) -> bool {
        self.glide.is_running()
    }

    pub fn suspend(&mut self) {
        self.par.suspend();
    }

    pub fn advance(&mut self, elapsed: Duration, context: &Context) {
        self.glide.advance(elapsed);
        let glide =
            (self.is_packed && self.par.is_searching()).then(|| self.glide_from_here(context));
        let at_rest = (!self.is_moving()).then_some(&self.blocks[..]);
        if let (true, Some(glide)) = (self.par.advance(at_rest, context), glide) {
            self.glide = glide;
        }
    }

    /// The blocks as they are to be drawn now.
    pub fn showing(&self) -> Cow<'_, [Block]> {
        self.glide.towards(match self.par.best() {
            Some(par) if self.is_packed => &par.solution,
            _ => &self.blocks,
        })
    }

    fn glide_from_here(&self, context: &Context) -> Glide {
        Glide::new(self.showing().into_owned(), GLIDE_MILLISECONDS, context)
    }
}
