//! The block in hand.

use super::magnet::{Guide, Magnet, guides};
use super::slide::Axis;
use crate::draw::{Canvas, Color, World};
use crate::modules::block_art::{color, draw_block, edge_color, place};
use crate::modules::blocks::{Block, Blocks, Obstacle};
use crate::ui::Theme;

/// The block itself stays where it was until it is put down, so letting go can never lose it.
pub struct Hand {
    pub index: usize,
    block: Block,
    others: Blocks,
    obstacle: Option<Obstacle>,
    guides: Vec<Guide>,
    /// Where a drop would land.
    ghost: Option<Block>,
}

impl Hand {
    pub(super) fn new(index: usize, block: Block, others: Blocks) -> Self {
        Self { index, block, others, obstacle: None, guides: Vec::new(), ghost: None }
    }

    pub fn block(&self) -> Block {
        self.block
    }

    /// Why it cannot be put down here, if it cannot.
    pub fn obstacle(&self) -> Option<Obstacle> {
        self.obstacle
    }

    pub(super) fn others(&self) -> &Blocks {
        &self.others
    }

    pub(super) fn ghost(&self) -> Option<Block> {
        self.ghost
    }

    /// Holds the block as `block`, which is the same one moved or turned. Says whether it has come
    /// into line with a further edge.
    pub(super) fn hold(&mut self, block: Block, magnet: Magnet) -> bool {
        let lines_before = self.guides.len();
        (self.block, self.obstacle) = (block, self.others.obstacle_to(&block));
        self.guides =
            self.obstacle.map_or_else(|| guides(&block, self.others.iter()), |_| Vec::new());
        self.ghost = magnet.landing(block, self.others.iter());
        self.guides.len() > lines_before
    }

    /// Filled where it could be put down, and otherwise an outline. `turned` is how much of its
    /// last turn it has made, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, world: World, turned: f32) {
        let (rect, rgb) = (place(world, &self.block), self.block.color());
        if let Some(ghost) = self.ghost.map(|ghost| place(world, &ghost)) {
            canvas.edged_rect(ghost, color(rgb).faded(0.22), edge_color(rgb).faded(0.5), 1.0);
        }
        canvas.transformed(rect.center(), 90.0 * (turned - 1.0), (1.0, 1.0), |canvas| {
            if self.obstacle.is_some() {
                canvas.outline_rect(rect.inset(-1.0), 7.0, Theme::LIGHT.board.faded(0.85));
                canvas.outline_rect(rect, 5.0, edge_color(rgb));
                canvas.outline_rect(rect.inset(1.0), 3.0, color(rgb));
                return;
            }
            if turned == 1.0 {
                canvas.shadow(rect.offset(0.0, 3.0), 0.0, 7.0, Color::BLACK.faded(0.3));
            }
            draw_block(canvas, rect, rgb);
        });
        for &Guide { axis, at } in &self.guides {
            let end = |along| match axis {
                Axis::X => world.point(at, along),
                Axis::Y => world.point(along, at),
            };
            canvas.line(end(0.0), end(1.0), 2.0, Color::hex(0xe0218a).faded(0.8));
        }
    }
}
