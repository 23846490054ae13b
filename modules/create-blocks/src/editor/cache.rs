//! Keeps the painted box of a large level, so that an edit repaints only the part that it changes.

use block_ui::art::{draw_block, draw_grid, place};
use block_ui::handling::MAX_SELECTED;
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
        let is_kept = self.backdrop == Some(backdrop) && self.image.suits(canvas);
        let stale = match is_kept.then(|| difference(&self.blocks, blocks)).flatten() {
            Some(changed) => bounds(&changed).map(|around| place(world, &around).inset(-2.0)),
            None => Some(frame),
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
                grid.unit().into_iter().for_each(|unit| draw_grid(canvas, world, unit));
                shown.into_iter().rev().for_each(|(rect, block)| draw_block(canvas, rect, block));
            });
            self.backdrop = Some(backdrop);
            blocks.clone_into(&mut self.blocks);
        }
        self.image.draw(canvas, frame);
    }
}

/// Blocks of both lists, without which the lists are the same. None if there are many.
fn difference(mut old: &[Block], mut new: &[Block]) -> Option<Vec<Block>> {
    let mut different = Vec::new();
    while let (Some(was), Some(now)) = (old.first(), new.first()) {
        let count = old.iter().zip(new).take_while(|(was, now)| was == now).count();
        if count > 0 {
            (old, new) = (&old[count..], &new[count..]);
            continue;
        }
        let find =
            |list: &[Block], block| list.iter().take(MAX_SELECTED + 1).position(|it| it == block);
        let (removed, added) = match (find(old, now), find(new, was)) {
            (Some(removed), _) => (removed, 0),
            (_, Some(added)) => (0, added),
            _ => (1, 1),
        };
        different.extend(old[..removed].iter().chain(&new[..added]));
        (old, new) = (&old[removed..], &new[added..]);
        if different.len() > 2 * MAX_SELECTED {
            return None;
        }
    }
    Some([&different, old, new].concat())
}
