//! The animation of a level being made: blocks appear one by one, or a rectangle is cut up.

use std::time::Duration;

use block_ui::art::{self, BOX_THEME};
use blocks::generate::{Cut, Cutting};
use blocks::{Block, measure};
use flipstack_host::draw::{Canvas, World};
use flipstack_host::module::Context;
use flipstack_host::ui::{Tween, ease_in_out, ease_out};

use crate::design::Design;
use crate::transition::{MOST_ANIMATED, between, shrunk};
use crate::widgets::draw_cut_end;

const STREWING_MILLISECONDS: u64 = 1100;
/// The share of that time for which the pieces first stay in place.
const HOLD: f32 = 0.4;
/// The usual pace. It changes if the whole would take less than `SHORTEST` or more than `LONGEST`.
const SECONDS_A_BLOCK: f64 = 0.4;
const SHORTEST: f64 = 1.5;
const LONGEST: f64 = 4.5;
const SECONDS_TO_GROW: f64 = 0.25;

pub struct Animation {
    pub blocks: Vec<Block>,
    /// Counted in blocks. Block `i` appears at `i + 1`.
    position: f64,
    /// The blocks before this one were shown whole during a pause, and must not grow again.
    settled: usize,
    pub is_paused: bool,
    /// For a perfect fit, its pieces in place and its cuts. The first step then shows
    /// the rectangle, and each later step is one cut.
    pub fit: Option<(Vec<Block>, Cutting)>,
    /// Starts when a perfect fit's last cut is made.
    strewing: Option<Tween>,
}

impl Animation {
    pub fn new(design: &Design, blocks: Vec<Block>) -> Self {
        let fit =
            design.recipe.cutting().and_then(|cuts| Some((design.generate().solution?, cuts)));
        Self { blocks, position: 0.0, settled: 0, is_paused: false, fit, strewing: None }
    }

    /// How many blocks show.
    pub fn made(&self) -> usize {
        (self.position as usize).min(self.blocks.len())
    }

    pub fn is_over(&self) -> bool {
        self.made() == self.blocks.len() && self.growth(self.blocks.len() - 1) >= 1.0
    }

    pub fn is_running(&self) -> bool {
        !self.is_paused && !self.is_over()
    }

    /// How far a block that has been made has grown, from 0 to 1.
    fn growth(&self, index: usize) -> f32 {
        let seconds = (self.position - (index + 1) as f64) / self.blocks_a_second();
        if index < self.settled { 1.0 } else { (seconds / SECONDS_TO_GROW).min(1.0) as f32 }
    }

    pub fn restart(&mut self) {
        (self.position, self.settled, self.is_paused) = (0.0, 0, false);
    }

    pub fn toggle_pause(&mut self) {
        self.is_paused = !self.is_paused;
        self.settled = self.made();
    }

    /// Goes this many blocks forward or back, and pauses.
    pub fn step(&mut self, blocks: isize) {
        self.settled = self.made().saturating_add_signed(blocks).min(self.blocks.len());
        (self.position, self.is_paused) = (self.settled as f64, true);
    }

    fn blocks_a_second(&self) -> f64 {
        let count = self.blocks.len() as f64;
        count / (count * SECONDS_A_BLOCK).clamp(SHORTEST, LONGEST)
    }

    /// The area of what shows so far.
    pub fn area(&self) -> f64 {
        measure::area(self.counted())
    }

    /// How high the same blocks would reach with no gap, around the fixed ones.
    pub fn bound(&self) -> f64 {
        measure::area_bound(self.counted())
    }

    fn counted(&self) -> &[Block] {
        let made = self.made();
        let is_whole = self.fit.is_some() && made > 0;
        if is_whole { &self.blocks } else { &self.blocks[..made] }
    }

    /// The block that was made or cut free last, as it lies now.
    pub fn newest(&self) -> Option<&Block> {
        let made = self.made();
        let Some((pieces, cutting)) = &self.fit else { return self.blocks[..made].last() };
        let lying = if self.is_over() { &self.blocks } else { pieces };
        let free = lying.iter().zip(&cutting.freed_after).filter(|&(_, &cuts)| cuts < made);
        free.max_by_key(|(_, cuts)| *cuts).map(|(block, _)| block)
    }

    pub fn advance(&mut self, elapsed: Duration, context: &Context) {
        if self.is_running() {
            self.position += elapsed.as_secs_f64() * self.blocks_a_second();
            // So many new blocks in each frame make the whole box flicker.
            if self.blocks.len() > MOST_ANIMATED && context.reduces_motion() {
                self.step(isize::MAX);
            }
        }
        let should_strew = self.fit.is_some() && self.is_over();
        match &mut self.strewing {
            strewing if !should_strew => *strewing = None,
            Some(strewing) => strewing.advance(elapsed),
            strewing => *strewing = Some(Tween::new(context.motion(STREWING_MILLISECONDS))),
        }
    }

    /// Goes to the very end, without showing how the pieces fit.
    pub fn skip(&mut self) {
        self.step(isize::MAX);
        self.strewing = Some(Tween::default());
    }

    pub fn is_moving(&self) -> bool {
        self.is_running() || self.strewing.is_some_and(Tween::is_running)
    }

    pub fn draw(&self, canvas: &mut Canvas, world: World, context: &Context) {
        let blocks = &self.blocks;
        let is_smooth = blocks.len() <= MOST_ANIMATED && !context.reduces_motion();
        let growth = |step| if is_smooth { ease_out(self.growth(step)) } else { 1.0 };
        let mut draw = |block| art::draw_blocks(canvas, world, &[block]);
        match &self.fit {
            None => (blocks[..self.made()].iter().enumerate())
                .for_each(|(step, block)| draw(between(&shrunk(block), block, growth(step)))),
            Some((pieces, _)) if self.is_over() => {
                let progress = self.strewing.map_or(0.0, Tween::progress);
                let share = ease_in_out((progress - HOLD) / (1.0 - HOLD));
                let share = if is_smooth { share } else { share.round() };
                pieces.iter().zip(blocks).for_each(|(from, to)| draw(between(from, to, share)));
            }
            Some(_) => self.draw_cutting(canvas, world, growth),
        }
        if self.is_paused
            && !self.is_over()
            && let Some(newest) = self.newest()
        {
            let ring = art::place(world, newest).inset(-4.0);
            canvas.outline_rect(ring, 4.0, BOX_THEME.board);
            canvas.outline_rect(ring, 2.0, BOX_THEME.text);
        }
    }

    fn draw_cutting(&self, canvas: &mut Canvas, world: World, growth: impl Fn(usize) -> f32) {
        let (Some((pieces, cutting)), made @ 1..) = (&self.fit, self.made()) else { return };
        let height = self.bound() * f64::from(growth(0));
        let uncut = world.rect(0.5, height / 2.0, 1.0, height);
        canvas.edged_rect(uncut, BOX_THEME.line, BOX_THEME.muted, 1.0);
        for (&piece, &cuts) in pieces.iter().zip(&cutting.freed_after) {
            if cuts < made {
                // A piece gets its colour near the end of the cut that frees it.
                let opacity = growth(cuts).powi(4);
                canvas.faded(opacity, |canvas| art::draw_blocks(canvas, world, &[piece]));
            }
        }
        let width = if pieces.len() > MOST_ANIMATED { 1.0 } else { 2.0 };
        for (&Cut { from, to }, step) in cutting.cuts[..made - 1].iter().zip(1..=MOST_ANIMATED) {
            let (from, to) = (world.point(from.0, from.1), world.point(to.0, to.1));
            let end = from.lerp(to, growth(step));
            canvas.line(from, end, width, BOX_THEME.text);
            if growth(step) < 1.0 {
                draw_cut_end(canvas, end);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use blocks::generate::Kind;
    use blocks::testing::block;

    use super::*;
    use crate::testing::{first_run, recipe};

    #[test]
    fn it_takes_a_few_seconds_whatever_the_count() {
        let (design, mut harness) = (Design::new(recipe(Kind::Scatter, 1)), first_run());
        for count in [1, 2, 10, 40, 1000, 100_000] {
            let mut animation = Animation::new(&design, vec![block(0.0, 0.0, 0.1, 0.1); count]);
            let mut frames = 0;
            while animation.is_running() {
                animation.advance(Duration::from_millis(10), harness.context());
                frames += 1;
            }
            assert!((150..500).contains(&frames), "{count} blocks took {frames}0 ms");
            assert_eq!(animation.made(), count);
        }
    }
}
