//! The shapes that a canvas records, in device pixels, and how each is painted.

use std::hash::{Hash, Hasher};
use std::mem;
use std::rc::Rc;

use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Path, Stroke, Transform};

use super::pixels::{blend, blend_span};
use super::text::Line;
use super::{Color, Image, PixelRect, Pixels, Point, Rect};

/// One recorded drawing step.
#[derive(Hash)]
pub(super) struct Mark {
    /// The pixels that it may change, already clipped. Never empty.
    pub bounds: PixelRect,
    pub color: Color,
    pub shape: Shape,
}

/// The larger shapes are boxed, because a frame can have 100,000 marks.
pub(super) enum Shape {
    /// Fills the bounds.
    Solid,
    /// Fills `inside` with another colour, and the rest of the bounds as its edge.
    Edged {
        inside: PixelRect,
        fill: Color,
    },
    /// Diagonal stripes, each `width` of every `period` pixels along a row.
    Hatched {
        period: i32,
        width: i32,
    },
    Rounded(Box<Rounded>),
    Figure(Box<Figure>),
    Text(Box<Text>),
    /// An image, stretched over a place.
    Picture(Box<(Image, PixelRect)>),
    /// The same pixels of an opaque image that is as large as the canvas.
    Copied(Box<Image>),
}

impl Mark {
    /// Whether nothing under its bounds shows through.
    pub fn is_opaque(&self) -> bool {
        match self.shape {
            Shape::Solid => self.color.is_opaque(),
            Shape::Edged { fill, .. } => self.color.is_opaque() && fill.is_opaque(),
            Shape::Copied(_) => true,
            _ => false,
        }
    }

    /// Paints the part that lies in `area`, which must be within its bounds and not empty.
    pub fn paint(&self, area: PixelRect, pixels: &mut Pixels) {
        let color = self.color;
        match &self.shape {
            Shape::Solid => pixels.fill(area, color),
            Shape::Edged { inside, fill } => edged(area, *inside, color, *fill, pixels),
            Shape::Hatched { period, width } => hatched(area, *period, *width, color, pixels),
            Shape::Rounded(shape) => rounded(shape, area, color, pixels),
            Shape::Figure(shape) => figure(shape, area, color, pixels),
            Shape::Text(text) => text.line.paint(text.origin, text.size, color, area, pixels),
            Shape::Picture(picture) => picture.0.paint(picture.1, area, color.alpha, pixels),
            Shape::Copied(image) => area.rows().for_each(|row| {
                pixels.span(row, area.columns()).copy_from_slice(image.span(row, area.columns()));
            }),
        }
    }
}

/// An upright rounded rectangle, a circle, or the shadow of either.
pub(super) struct Rounded {
    pub rect: Rect,
    pub radius: f32,
    pub finish: Finish,
}

#[derive(Clone, Copy)]
pub(super) enum Finish {
    Filled,
    /// A line of this width, inside the edge.
    Outline(f32),
    /// Fading out from this far inside the edge to this far outside.
    Blurred(f32),
}

/// Any other shape.
pub(super) struct Figure {
    pub path: Path,
    pub stroke_width: Option<f32>,
}

/// A line of text in its place.
pub(super) struct Text {
    pub line: Rc<Line>,
    /// The left end of the baseline.
    pub origin: Point,
    pub size: f32,
}

impl Hash for Shape {
    fn hash<H: Hasher>(&self, state: &mut H) {
        mem::discriminant(self).hash(state);
        match self {
            Self::Solid => {}
            Self::Edged { inside, fill } => (inside, fill).hash(state),
            Self::Hatched { period, width } => (period, width).hash(state),
            Self::Rounded(shape) => {
                let Rounded { rect: Rect { x, y, width, height }, radius, finish } = **shape;
                let lengths = [x, y, width, height, radius, finish.depth()];
                (mem::discriminant(&finish), lengths.map(f32::to_bits)).hash(state);
            }
            Self::Figure(shape) => {
                shape.stroke_width.map(f32::to_bits).hash(state);
                shape.path.verbs().iter().for_each(|&verb| state.write_u8(verb as u8));
                shape
                    .path
                    .points()
                    .iter()
                    .for_each(|it| [it.x, it.y].map(f32::to_bits).hash(state));
            }
            Self::Text(text) => {
                let Text { line, origin, size } = &**text;
                (&line.text, line.face, [origin.x, origin.y, *size].map(f32::to_bits)).hash(state);
            }
            Self::Picture(picture) => (picture.0.version, picture.1).hash(state),
            Self::Copied(image) => image.version.hash(state),
        }
    }
}

fn edged(area: PixelRect, inside: PixelRect, edge: Color, fill: Color, pixels: &mut Pixels) {
    let inside = inside.intersection(area);
    if inside.is_empty() {
        return pixels.fill(area, edge);
    }
    pixels.fill(inside, fill);
    pixels.fill(PixelRect { bottom: inside.top, ..area }, edge);
    pixels.fill(PixelRect { top: inside.bottom, ..area }, edge);
    pixels.fill(PixelRect { left: area.left, right: inside.left, ..inside }, edge);
    pixels.fill(PixelRect { left: inside.right, right: area.right, ..inside }, edge);
}

fn hatched(area: PixelRect, period: i32, width: i32, color: Color, pixels: &mut Pixels) {
    for row in area.rows() {
        let span = pixels.span(row, area.columns());
        let first = -(area.left + row).rem_euclid(period);
        // One pixel of every stripe at a time, so that the inner loop has a single coverage.
        for depth in 0..=width {
            // Half-covered pixels at either side smooth the stripe.
            let coverage = if depth == 0 || depth == width { 128 } else { 255 };
            let start = first + depth;
            let start = if start < 0 { start + period } else { start };
            for pixel in span.iter_mut().skip(start as usize).step_by(period as usize) {
                blend(pixel, color, coverage);
            }
        }
    }
}

/// Only the corners are computed pixel by pixel. Between them, a whole row or column has the same
/// coverage.
fn rounded(shape: &Rounded, area: PixelRect, color: Color, pixels: &mut Pixels) {
    let (rect, margin) = (shape.rect, shape.radius.max(shape.finish.depth()) + 1.0);
    let left = ((rect.x + margin).ceil() as i32).clamp(area.left, area.right);
    let right = ((rect.right() - margin).floor() as i32).clamp(left, area.right);
    let top = ((rect.y + margin).ceil() as i32).clamp(area.top, area.bottom);
    let bottom = ((rect.bottom() - margin).floor() as i32).clamp(top, area.bottom);

    for row in area.rows() {
        blend_span(pixels.span(row, left..right), color, shape.coverage(left, row));
    }
    for columns in [area.left..left, right..area.right] {
        for row in (area.top..top).chain(bottom..area.bottom) {
            for (pixel, column) in pixels.span(row, columns.clone()).iter_mut().zip(columns.clone())
            {
                blend(pixel, color, shape.coverage(column, row));
            }
        }
        for column in columns.filter(|_| top < bottom) {
            pixels.blend_column(column, top..bottom, color, shape.coverage(column, top));
        }
    }
}

impl Rounded {
    /// How much of a pixel is covered, from the distance of its centre to the edge.
    #[inline]
    fn coverage(&self, column: i32, row: i32) -> u8 {
        let Self { rect, radius, finish } = *self;
        let center = rect.center();
        let x = (column as f32 + 0.5 - center.x).abs() - rect.width / 2.0 + radius;
        let y = (row as f32 + 0.5 - center.y).abs() - rect.height / 2.0 + radius;
        let corner = (x.max(0.0).powi(2) + y.max(0.0).powi(2)).sqrt();
        (finish.coverage(corner + x.max(y).min(0.0) - radius) * 255.0 + 0.5) as u8
    }
}

impl Finish {
    /// `distance` is from the edge, and negative inside it.
    fn coverage(self, distance: f32) -> f32 {
        let within = |distance: f32| (0.5 - distance).clamp(0.0, 1.0);
        match self {
            Self::Filled => within(distance),
            Self::Outline(width) => within(distance) - within(distance + width),
            Self::Blurred(blur) => {
                let share = within(distance / (2.0 * blur));
                share * share * (3.0 - 2.0 * share)
            }
        }
    }

    /// How far inside the edge the coverage still changes.
    fn depth(self) -> f32 {
        match self {
            Self::Filled => 0.0,
            Self::Outline(depth) | Self::Blurred(depth) => depth,
        }
    }
}

fn figure(shape: &Figure, area: PixelRect, color: Color, pixels: &mut Pixels) {
    let stroked = shape.stroke_width.map(|width| {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        shape.path.stroke(&Stroke { width, line_cap, line_join, ..Stroke::default() }, 1.0)
    });
    let path = stroked.as_ref().map_or(Some(&shape.path), Option::as_ref);
    if let (Some(path), Some(mut mask)) = (path, Mask::new(area.width(), area.height())) {
        let to_mask = Transform::from_translate(-area.left as f32, -area.top as f32);
        mask.fill_path(path, FillRule::Winding, true, to_mask);
        pixels.stencil(mask.data(), area, area, color);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rounded_shape_is_the_same_as_when_each_pixel_is_worked_out() {
        let (color, area) = (Color::hex(0x2456ad).faded(0.8), PixelRect::sized(0, 0, 80, 64));
        for finish in [Finish::Filled, Finish::Outline(2.5), Finish::Blurred(7.0)] {
            for (rect, radius) in [
                (Rect::new(8.3, 9.6, 60.2, 44.1), 6.0),
                (Rect::new(-20.0, 30.0, 70.0, 200.0), 12.0),
                (Rect::new(30.5, 4.0, 6.0, 55.0), 3.0),
                (Rect::new(10.0, 10.0, 50.0, 40.0), 0.0),
            ] {
                let (shape, paper) = (Rounded { rect, radius, finish }, 0xfff3_efe7);
                let (mut painted, mut expected) = (vec![paper; 80 * 64], vec![paper; 80 * 64]);
                rounded(&shape, area, color, &mut Pixels::new(&mut painted, 80));
                for (pixel, index) in expected.iter_mut().zip(0..) {
                    blend(pixel, color, shape.coverage(index % 80, index / 80));
                }
                assert!(painted == expected, "{rect:?}");
            }
        }
    }
}
