//! Keeps the painted box of a large level, so that an edit repaints only the part that it changes.

use block_ui::art::{draw_block, place};
use block_ui::heap::not_hidden;
use blocks::Block;
use flipstack_host::draw::{Cache, Canvas, Color, Rect, World};

use super::draft::{Grid, bounds};

/// If any of this changes, everything is painted again.
#[derive(Clone, Copy, PartialEq)]
pub struct Backdrop {
    pub world: World,
    pub frame: Rect,
    pub grid: Grid,
    pub color: Color,
}

#[derive(Default)]
pub struct BoxCache {
    image: Cache,
    backdrop: Option<Backdrop>,
    blocks: Vec<Block>,
}

impl BoxCache {
    pub fn draw(&mut self, canvas: &mut Canvas, backdrop: Backdrop, blocks: &[Block]) {
        let Backdrop { world, frame, grid, color } = backdrop;
        let stale = match self.backdrop == Some(backdrop) && self.image.suits(canvas) {
            true => {
                bounds(&difference(&self.blocks, blocks)).map(|it| place(world, &it).inset(-2.0))
            }
            false => Some(frame),
        };
        if let Some(area) = stale.map(|area| area.intersection(frame)) {
            let [(left, top), (right, bottom)] =
                [0.0, 1.0].map(|corner| world.locate(area.inset(-2.0).at(corner, corner)));
            let shows = |b: &&Block| {
                b.right() > left && b.left() < right && b.top() > bottom && b.bottom() < top
            };
            let from_the_top = blocks.iter().rev().filter(shows).map(|it| (place(world, it), it));
            let shown = not_hidden(area, from_the_top);
            self.image.repaint(canvas, area, |canvas| {
                canvas.fill_rect(area, color);
                grid.unit()
                    .into_iter()
                    .for_each(|unit| block_ui::art::draw_grid(canvas, world, unit));
                shown.into_iter().rev().for_each(|(rect, block)| draw_block(canvas, rect, block));
            });
            self.backdrop = Some(backdrop);
            blocks.clone_into(&mut self.blocks);
        }
        self.image.draw(canvas, frame);
    }
}

/// Blocks of both lists, without which the lists are the same.
fn difference(mut old: &[Block], mut new: &[Block]) -> Vec<Block> {
    let mut different = Vec::new();
    while let ([was, old_rest @ ..], [now, new_rest @ ..]) = (old, new) {
        if was == now {
            (old, new) = (old_rest, new_rest);
        } else if old_rest.first() == Some(now) {
            different.push(*was);
            old = old_rest;
        } else if new_rest.first() == Some(was) {
            different.push(*now);
            new = new_rest;
        } else {
            different.extend([*was, *now]);
            (old, new) = (old_rest, new_rest);
        }
    }
    [&different, old, new].concat()
}
