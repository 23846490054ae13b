//! What the box shows while a level is made: blocks appearing, or a rectangle being cut and strewn.

use std::time::Duration;

use block_ui::art::{self as block_art, BOX_THEME};
use blocks::generate::{Cut, Cutting};
use blocks::{Block, Rgb, measure};
use flipstack_host::draw::{Canvas, Color, World};
use flipstack_host::module::Context;
use flipstack_host::ui::{Tween, ease_in_out, ease_out};

use super::glide::{MOST_ANIMATED, between, seed_of};
use super::playback::Playback;
use crate::design::Design;

/// What is not yet cut free.
const UNCUT: Rgb = Rgb::from_hex(0xdccfb4);
const STREWING_MILLISECONDS: u64 = 1100;
/// The share of that time for which the finished fit is held still.
const HOLD: f32 = 0.4;

pub enum Film {
    /// With the area of the first `n` blocks, for each `n`.
    Scatter(Vec<f64>),
    PerfectFit(Box<Sawmill>),
}

/// Each step but the first, which brings the rectangle, is one cut.
pub struct Sawmill {
    pieces: Vec<Block>,
    cutting: Cutting,
    area: f64,
    /// Once the last cut is made.
    strewing: Option<Tween>,
}

impl Film {
    pub fn new(design: &Design, blocks: &[Block]) -> Self {
        if let Some(cutting) = design.recipe.cutting()
            && let Some(pieces) = design.generate().solution
        {
            let area = measure::area(blocks);
            return Self::PerfectFit(Box::new(Sawmill { pieces, cutting, area, strewing: None }));
        }
        let areas = blocks.iter().scan(0.0, |total, block| {
            *total += block.area();
            Some(*total)
        });
        Self::Scatter([0.0].into_iter().chain(areas).collect())
    }

    pub fn subject(&self) -> &'static str {
        match self {
            Self::Scatter(_) => "Drawing each block at random",
            Self::PerfectFit(_) => "Cutting one rectangle into pieces",
        }
    }

    pub fn area(&self, made: usize) -> f64 {
        match self {
            Self::Scatter(areas) => areas[made],
            Self::PerfectFit(_) if made == 0 => 0.0,
            Self::PerfectFit(sawmill) => sawmill.area,
        }
    }

    /// The block that was made or cut free last, as it lies now.
    pub fn newest<'a>(&'a self, blocks: &'a [Block], playback: &Playback) -> Option<&'a Block> {
        let Self::PerfectFit(sawmill) = self else { return blocks[..playback.made()].last() };
        let lying = if playback.is_over() { blocks } else { &sawmill.pieces };
        let free = lying.iter().zip(&sawmill.cutting.freed_after);
        let newest =
            free.filter(|&(_, &cuts)| cuts < playback.made()).max_by_key(|(_, cuts)| *cuts);
        newest.map(|(block, _)| block)
    }

    pub fn advance(&mut self, elapsed: Duration, playback: &Playback, context: &Context) {
        let Self::PerfectFit(sawmill) = self else { return };
        match &mut sawmill.strewing {
            strewing if !playback.is_over() => *strewing = None,
            Some(strewing) => strewing.advance(elapsed),
            strewing => *strewing = Some(Tween::new(context.motion(STREWING_MILLISECONDS))),
        }
    }

    /// Goes to the very end, without showing how the pieces fit.
    pub fn skip(&mut self) {
        if let Self::PerfectFit(sawmill) = self {
            sawmill.strewing = Some(Tween::default());
        }
    }

    pub fn is_moving(&self) -> bool {
        matches!(self, Self::PerfectFit(sawmill) if sawmill.strewing.is_some_and(Tween::is_running))
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        world: World,
        blocks: &[Block],
        playback: &Playback,
        context: &Context,
    ) {
        let is_smooth = blocks.len() <= MOST_ANIMATED && !context.reduces_motion();
        let growth = |step| if is_smooth { ease_out(playback.growth(step)) } else { 1.0 };
        let mut draw = |block: Block| {
            block_art::draw_block(canvas, block_art::place(world, &block), block.color());
        };
        match self {
            Self::Scatter(_) => (blocks[..playback.made()].iter().enumerate())
                .for_each(|(step, block)| draw(between(&seed_of(block), block, growth(step)))),
            Self::PerfectFit(sawmill) if playback.is_over() => {
                let progress = sawmill.strewing.map_or(0.0, Tween::progress);
                let share = ease_in_out((progress - HOLD) / (1.0 - HOLD));
                let share = if is_smooth { share } else { share.round() };
                (sawmill.pieces.iter().zip(blocks))
                    .for_each(|(piece, block)| draw(between(piece, block, share)));
            }
            Self::PerfectFit(sawmill) => sawmill.draw(canvas, world, playback.made(), growth),
        }
        let is_looked_at = playback.is_paused() && !playback.is_over();
        if let Some(newest) = is_looked_at.then(|| self.newest(blocks, playback)).flatten() {
            let ring = block_art::place(world, newest).inset(-4.0);
            canvas.outline_rect(ring, 4.0, BOX_THEME.board);
            canvas.outline_rect(ring, 2.0, BOX_THEME.text);
        }
    }
}

impl Sawmill {
    fn draw(&self, canvas: &mut Canvas, world: World, made: usize, growth: impl Fn(usize) -> f32) {
        let Some(cuts_begun) = made.checked_sub(1) else { return };
        let height = self.area * f64::from(growth(0));
        block_art::draw_block(canvas, world.rect(0.5, height / 2.0, 1.0, height), UNCUT);
        for (piece, &cuts) in self.pieces.iter().zip(&self.cutting.freed_after) {
            if cuts <= cuts_begun {
                // The colour comes as the knife nears the end of its stroke.
                let (rect, opacity) = (block_art::place(world, piece), growth(cuts).powi(4));
                canvas.faded(opacity, |canvas| block_art::draw_block(canvas, rect, piece.color()));
            }
        }
        let width = if self.pieces.len() > MOST_ANIMATED { 1.0 } else { 2.0 };
        let cuts = self.cutting.cuts[..cuts_begun].iter().take(MOST_ANIMATED);
        for (&Cut { from, to }, step) in cuts.zip(1..) {
            let (from, to) = (world.point(from.0, from.1), world.point(to.0, to.1));
            let knife = from.lerp(to, growth(step));
            canvas.line(from, knife, width, BOX_THEME.text);
            if growth(step) < 1.0 {
                canvas.fill_circle(knife, 6.0, BOX_THEME.text);
                canvas.fill_circle(knife, 3.5, Color::WHITE);
            }
        }
    }
}
