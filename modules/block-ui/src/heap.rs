//! Finds the few blocks that show in a large heap.

use flipstack_host::draw::Rect;

/// Leaves out the rectangles that those above them hide within `area`. In a large heap, the top few
/// hundred hide all the rest.
pub fn not_hidden<T>(area: Rect, from_the_top: impl Iterator<Item = (Rect, T)>) -> Vec<(Rect, T)> {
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
        let outer = rect.inset(-2.0);
        let inside = outer.intersection(area);
        // Among tiny blocks nothing is ever hidden, and finding their cells would be wasted work.
        let shows = match hidden {
            0 => inside.width > 0.0 && inside.height > 0.0,
            _ => cells(outer, f32::floor, f32::ceil) & !hidden != 0,
        };
        if shows {
            shown.push((rect, thing));
            if rect.width * CELLS >= area.width && rect.height * CELLS >= area.height {
                hidden |= cells(rect.inset(2.0), f32::ceil, f32::floor);
            }
        }
        if hidden == u64::MAX {
            break;
        }
    }
    shown
}
