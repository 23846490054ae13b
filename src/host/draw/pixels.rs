//! Rectangles and buffers of device pixels, and blending colour into them.

use std::ops::Range;

use super::{Color, Rect};

/// Whole device pixels. The right and bottom edges are excluded.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct PixelRect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl From<PixelRect> for Rect {
    fn from(area: PixelRect) -> Self {
        Self::new(area.left as f32, area.top as f32, area.width() as f32, area.height() as f32)
    }
}

impl PixelRect {
    pub fn sized(left: i32, top: i32, width: u32, height: u32) -> Self {
        let (right, bottom) =
            (left.saturating_add_unsigned(width), top.saturating_add_unsigned(height));
        Self { left, top, right, bottom }
    }

    /// The pixels that `rect` touches.
    pub(super) fn covering(rect: Rect) -> Self {
        let [left, top] = [rect.x, rect.y].map(|edge| edge.floor() as i32);
        let [right, bottom] = [rect.right(), rect.bottom()].map(|edge| edge.ceil() as i32);
        Self { left, top, right, bottom }
    }

    pub fn width(self) -> u32 {
        self.right.abs_diff(self.left)
    }

    pub fn height(self) -> u32 {
        self.bottom.abs_diff(self.top)
    }

    pub(super) fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    pub(super) fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub(super) fn inset(self, margin: i32) -> Self {
        Self {
            left: self.left.saturating_add(margin),
            top: self.top.saturating_add(margin),
            right: self.right.saturating_sub(margin),
            bottom: self.bottom.saturating_sub(margin),
        }
    }

    pub(super) fn rows(self) -> Range<i32> {
        self.top..self.bottom
    }

    pub(super) fn columns(self) -> Range<i32> {
        self.left..self.right
    }
}

/// Rows of premultiplied `0xaarrggbb` pixels, borrowed from a window or an image.
pub struct Pixels<'a> {
    data: &'a mut [u32],
    stride: usize,
}

impl<'a> Pixels<'a> {
    /// `stride` is the number of pixels from the start of one row to the start of the next.
    pub fn new(data: &'a mut [u32], stride: usize) -> Self {
        Self { data, stride }
    }

    pub(super) fn span(&mut self, row: i32, columns: Range<i32>) -> &mut [u32] {
        let start = row as usize * self.stride;
        &mut self.data[start + columns.start as usize..start + columns.end as usize]
    }

    pub(super) fn fill(&mut self, area: PixelRect, color: Color) {
        if !area.is_empty() {
            area.rows().for_each(|row| blend_span(self.span(row, area.columns()), color, u8::MAX));
        }
    }

    pub(super) fn blend_column(
        &mut self,
        column: i32,
        rows: Range<i32>,
        color: Color,
        coverage: u8,
    ) {
        let weight = weight(color.alpha, coverage);
        if weight > 0 {
            for row in rows {
                let pixel = &mut self.data[row as usize * self.stride + column as usize];
                *pixel = mix(*pixel, color.pixel(), weight);
            }
        }
    }

    /// Paints `color` through a mask, which has a byte of coverage for each pixel of `place`.
    pub(super) fn stencil(&mut self, mask: &[u8], place: PixelRect, clip: PixelRect, color: Color) {
        self.combine(mask, place, clip, |pixel, &coverage| blend(pixel, color, coverage));
    }

    /// Lays a picture of red, green, blue and alpha bytes over `place`.
    pub(super) fn overlay(&mut self, rgba: &[u8], place: PixelRect, clip: PixelRect, alpha: u8) {
        self.combine(rgba.as_chunks().0, place, clip, |pixel, &[red, green, blue, coverage]| {
            blend(pixel, Color { red, green, blue, alpha }, coverage);
        });
    }

    /// Calls `paint` for each pixel of `place` that lies in `clip`, with its item of `source`.
    fn combine<T>(
        &mut self,
        source: &[T],
        place: PixelRect,
        clip: PixelRect,
        paint: impl Fn(&mut u32, &T),
    ) {
        let area = place.intersection(clip);
        for row in area.rows().filter(|_| !area.is_empty()) {
            let start = (row - place.top) as usize * place.width() as usize;
            let items = source.iter().skip(start + (area.left - place.left) as usize);
            self.span(row, area.columns()).iter_mut().zip(items).for_each(|(at, it)| paint(at, it));
        }
    }
}

pub(super) fn blend_span(span: &mut [u32], color: Color, coverage: u8) {
    match weight(color.alpha, coverage) {
        0 => {}
        FULL => span.fill(color.pixel()),
        weight => span.iter_mut().for_each(|pixel| *pixel = mix(*pixel, color.pixel(), weight)),
    }
}

pub(super) fn blend(pixel: &mut u32, color: Color, coverage: u8) {
    *pixel = mix(*pixel, color.pixel(), weight(color.alpha, coverage));
}

/// The weight with which one colour replaces another.
pub(super) const FULL: u32 = 256;

pub(super) fn weight(alpha: u8, coverage: u8) -> u32 {
    (u32::from(alpha) * u32::from(coverage) * FULL + 255 * 255 / 2) / (255 * 255)
}

/// Mixes two channels at a time, each in 16 bits of its own.
pub(super) fn mix(under: u32, over: u32, weight: u32) -> u32 {
    const LANES: u32 = 0x00ff_00ff;
    let lanes = |a: u32, b: u32| (a & LANES) * (FULL - weight) + (b & LANES) * weight + 0x0080_0080;
    (lanes(under, over) >> 8) & LANES | lanes(under >> 8, over >> 8) & !LANES
}
