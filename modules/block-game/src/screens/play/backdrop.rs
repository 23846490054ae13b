//! The painted box of a large level, so that a frame need not describe every block again.

use flipstack_host::draw::{Cache, Canvas, Color, Rect, World};

/// How a block in the box is drawn.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Finish {
    /// It is in hand, in flight or on the shelf.
    Absent,
    Plain,
    Rimmed,
}

/// What the whole picture depends on.
#[derive(Clone, Copy, PartialEq)]
pub struct Setting {
    pub revision: u64,
    pub world: World,
    pub frame: Rect,
    pub board: Color,
}

#[derive(Default)]
pub struct Backdrop {
    layer: Cache,
    painted: Option<(Setting, Vec<Finish>)>,
}

impl Backdrop {
    /// `paint` gets an area of the frame to cover. While the setting stays, that is only where a
    /// block's finish has changed.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        setting: Setting,
        finishes: &[Finish],
        place_of: impl Fn(usize) -> Rect,
        paint: impl FnOnce(&mut Canvas, Rect),
    ) {
        let stale = match &self.painted {
            Some((old, was)) if *old == setting && self.layer.suits(canvas) => {
                let changed = (0..finishes.len()).filter(|&index| was[index] != finishes[index]);
                changed.map(place_of).reduce(union).map(|area| area.inset(-2.0))
            }
            _ => Some(setting.frame),
        };
        if let Some(area) = stale.map(|area| area.intersection(setting.frame)) {
            self.layer.repaint(canvas, area, |canvas| paint(canvas, area));
            self.painted = Some((setting, finishes.to_vec()));
        }
        self.layer.draw(canvas, setting.frame);
    }
}

fn union(a: Rect, b: Rect) -> Rect {
    let (x, y) = (a.x.min(b.x), a.y.min(b.y));
    Rect::new(x, y, a.right().max(b.right()) - x, a.bottom().max(b.bottom()) - y)
}

/// Of opaque things that are given from the top down, those that may show in `area`. In a heap a
/// few hundred hide all the rest.
pub fn showing<T>(area: Rect, from_the_top: impl Iterator<Item = (Rect, T)>) -> Vec<(Rect, T)> {
    /// The area is cut into this many cells each way, which have a bit each.
    const CELLS: f32 = 8.0;
    let cells = |rect: Rect, first: fn(f32) -> f32, last: fn(f32) -> f32| {
        let span = |from: f32, to: f32, start: f32, length: f32| {
            let cell = |at: f32| ((at - start) / length * CELLS).clamp(0.0, CELLS);
            first(cell(from)) as u32..last(cell(to)) as u32
        };
        let row: u64 = span(rect.x, rect.right(), area.x, area.width).map(|n| 1 << n).sum();
        span(rect.y, rect.bottom(), area.y, area.height).map(|n| row << (8 * n)).sum::<u64>()
    };
    let (mut shown, mut hidden) = (Vec::new(), 0);
    for (rect, thing) in from_the_top {
        // The margins allow for rounding to pixels.
        if cells(rect.inset(-2.0), f32::floor, f32::ceil) & !hidden != 0 {
            shown.push((rect, thing));
            hidden |= cells(rect.inset(2.0), f32::ceil, f32::floor);
        }
        if hidden == u64::MAX {
            break;
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_lies_wholly_under_others_is_left_out() {
        let bar = |x, width| Rect::new(x, -10.0, width, 100.0);
        let bars = [(-10.0, 55.0), (5.0, 20.0), (30.0, 20.0), (35.0, 55.0), (0.0, 80.0)];
        let from_the_top = bars.into_iter().map(|(x, width)| bar(x, width)).zip(0..);
        let shown = showing(Rect::new(0.0, 0.0, 80.0, 80.0), from_the_top);
        assert!(shown.iter().map(|(_, number)| *number).eq([0, 2, 3]));
    }
}
