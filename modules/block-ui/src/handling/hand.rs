//! The block in hand, and any that are carried with it.

use blocks::{Block, Blocks, Obstacle};
use flipstack_host::draw::{Canvas, Color, World};

use super::followers::Followers;
use super::magnet::{Guide, Magnet, guides};
use super::slide::{Axis, StepSize};
use crate::art::{BOX_THEME, color, draw_block, edge_color, place};

/// The block itself stays where it was until it is put down, so letting go can never lose it.
pub struct Hand {
    pub index: usize,
    block: Block,
    followers: Followers,
    /// From the pointer to the block's centre.
    grip: (f64, f64),
    /// From where the magnet has put it to where the stick has brought it.
    slack: (f64, f64),
    others: Blocks,
    obstacle: Option<Obstacle>,
    guides: Vec<Guide>,
    /// Where a drop would land.
    ghost: Option<Block>,
}

impl Hand {
    pub(super) fn new(index: usize, block: Block, followers: Followers, others: Blocks) -> Self {
        let (grip, slack, guides) = ((0.0, 0.0), (0.0, 0.0), Vec::new());
        Self { index, block, followers, grip, slack, others, obstacle: None, guides, ghost: None }
    }

    pub fn block(&self) -> Block {
        self.block
    }

    /// Every block that is carried, and its place when the one in hand lies as `block`.
    pub fn load_at(&self, block: Block) -> impl Iterator<Item = (usize, Block)> {
        [(self.index, block)].into_iter().chain(self.followers.around(block))
    }

    pub fn load(&self) -> impl Iterator<Item = (usize, Block)> {
        self.load_at(self.block)
    }

    /// Why it cannot be put down here, if it cannot.
    pub fn obstacle(&self) -> Option<Obstacle> {
        self.obstacle
    }

    pub(super) fn ghost(&self) -> Option<Block> {
        self.ghost
    }

    pub(super) fn grip_at(&mut self, (x, y): (f64, f64)) {
        self.grip = (self.block.x() - x, self.block.y() - y);
    }

    pub(super) fn turn(&mut self) {
        self.followers.turn();
        self.grip = (self.grip.1, -self.grip.0);
        self.block = self.followers.confined(self.block.rotated());
    }

    pub(super) fn step(&mut self, heading: (Axis, f64), stride: StepSize, target: Option<&Block>) {
        self.block = self.followers.stepped(self.block, heading, stride, &self.others, target);
    }

    pub(super) fn bring_to(&mut self, (x, y): (f64, f64), magnet: Magnet, target: Option<&Block>) {
        let block = self.block.centered_at(x + self.grip.0, y + self.grip.1);
        self.block = self.followers.pulled(block, &self.others, magnet, target);
    }

    pub(super) fn steer(
        &mut self,
        (across, up): (f64, f64),
        magnet: Magnet,
        target: Option<&Block>,
    ) {
        let (x, y) = (self.block.x() + self.slack.0 + across, self.block.y() + self.slack.1 + up);
        let aim = self.followers.confined(self.block.centered_at(x, y));
        self.block = self.followers.pulled(aim, &self.others, magnet, target);
        self.slack = (aim.x() - self.block.x(), aim.y() - self.block.y());
    }

    /// Sees what is around it now. Says whether it has come into line with a further edge.
    pub(super) fn look_around(&mut self, magnet: Magnet) -> bool {
        let lines_before = self.guides.len();
        self.obstacle = self.followers.obstacle(self.block, &self.others);
        let free = self.followers.group(self.block).filter(|_| self.obstacle.is_none());
        self.guides = free.flat_map(|block| guides(&block, self.others.iter())).collect();
        self.ghost = self.followers.landing(self.block, &self.others, magnet);
        self.guides.len() > lines_before
    }

    /// Filled where it could be put down, and otherwise an outline. `turned` is how much of its
    /// last turn it has made, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, world: World, turned: f32) {
        let places = |leader| {
            self.followers.group(leader).map(move |block| (place(world, &block), block.color()))
        };
        for (ghost, rgb) in self.ghost.into_iter().flat_map(places) {
            canvas.edged_rect(ghost, color(rgb).faded(0.22), edge_color(rgb).faded(0.5), 1.0);
        }
        let pivot = place(world, &self.block).center();
        canvas.transformed(pivot, 90.0 * (turned - 1.0), (1.0, 1.0), |canvas| {
            let is_lifted = self.obstacle.is_none() && turned == 1.0;
            for (rect, _) in places(self.block).filter(|_| is_lifted) {
                canvas.shadow(rect.offset(0.0, 3.0), 0.0, 7.0, Color::BLACK.faded(0.3));
            }
            for (rect, rgb) in places(self.block) {
                if self.obstacle.is_some() {
                    canvas.outline_rect(rect.inset(-1.0), 7.0, BOX_THEME.board.faded(0.85));
                    canvas.outline_rect(rect, 5.0, edge_color(rgb));
                    canvas.outline_rect(rect.inset(1.0), 3.0, color(rgb));
                } else {
                    draw_block(canvas, rect, rgb);
                }
            }
        });
        draw_guides(canvas, world, &self.guides);
    }
}

pub fn draw_guides(canvas: &mut Canvas, world: World, guides: &[Guide]) {
    for &Guide { axis, at } in guides {
        let end = |along| match axis {
            Axis::X => world.point(at, along),
            Axis::Y => world.point(along, at),
        };
        canvas.line(end(0.0), end(1.0), 2.0, Color::hex(0xe0218a).faded(0.8));
    }
}
