//! A part of the picture that is too costly to describe every frame.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::mark::Painted;
use super::{Canvas, Image, Painter, Rect};

/// Keeps what was drawn on it as pixels, in the same places as on the canvas.
#[derive(Default)]
pub struct Cache {
    /// With the canvas's scale.
    painted: Option<(Painted, f32)>,
}

impl Cache {
    /// Whether it was painted for a canvas like this one.
    pub fn suits(&self, canvas: &Canvas) -> bool {
        self.painted.as_ref().is_some_and(|(painted, scale)| {
            painted.image.frame() == canvas.frame() && *scale == canvas.scale()
        })
    }

    /// `draw` must cover `area`. The rest is kept if the cache suits the canvas.
    pub fn repaint(&mut self, like: &Canvas, area: Rect, draw: impl FnOnce(&mut Canvas)) {
        // No two paintings share a stamp, or the painter could keep a tile of the earlier one.
        static STAMPS: AtomicU64 = AtomicU64::new(0);
        let (width, height) = (like.frame().width(), like.frame().height());
        let suits = self.suits(like);
        let kept = self.painted.take().filter(|_| suits).map(|(painted, _)| painted.image);
        let mut image = kept.unwrap_or_else(|| Arc::new(Image::new(width, height)));

        let mut canvas = Canvas::new(width, height, like.scale());
        canvas.clipped(area, draw);
        let area = canvas.snap(area).intersection(canvas.frame());
        if !area.is_empty() {
            Painter::default().paint_within(area, &canvas, &mut Arc::make_mut(&mut image).pixels());
        }
        let stamp = STAMPS.fetch_add(1, Ordering::Relaxed);
        self.painted = Some((Painted { image, stamp }, like.scale()));
    }

    /// Copies `area` of it to a canvas that it suits.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if let Some((painted, _)) = self.painted.as_ref().filter(|_| self.suits(canvas)) {
            canvas.copy(painted.clone(), area);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Color;

    #[test]
    fn a_repaint_changes_its_own_area_and_reaches_the_screen() {
        let (whole, half) = (Rect::new(0.0, 0.0, 50.0, 50.0), Rect::new(0.0, 0.0, 25.0, 50.0));
        let (mut cache, mut painter) = (Cache::default(), Painter::default());
        let mut screen = Image::new(100, 100);
        for (area, color) in [(whole, Color::WHITE), (half, Color::BLACK)] {
            let mut canvas = Canvas::new(100, 100, 2.0);
            cache.repaint(&canvas, area, |canvas| canvas.clear(color));
            cache.draw(&mut canvas, whole);
            painter.paint(&canvas, &mut screen.pixels());
        }
        assert_eq!([49, 50].map(|x| screen.color_at(x, 9)), [Color::BLACK, Color::WHITE]);
        assert!(!cache.suits(&Canvas::new(100, 100, 1.0)));
    }
}
