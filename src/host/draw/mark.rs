//! One recorded drawing step, in device pixels.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use tiny_skia::Path;

use super::typeset::Text;
use super::{Color, Image, PixelRect, Rect};

#[derive(Hash)]
pub(super) struct Mark {
    /// The pixels that it may change, already clipped. Never empty.
    pub bounds: PixelRect,
    pub color: Color,
    pub shape: Shape,
}

#[derive(Hash)]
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
    /// The same pixels of an image as large as the canvas.
    Copied(Box<Painted>),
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

/// An image, and a number that stands for its contents.
#[derive(Clone)]
pub(super) struct Painted {
    pub image: Arc<Image>,
    pub stamp: u64,
}

impl Hash for Painted {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.stamp.hash(state);
    }
}

fn hash_floats(floats: &[f32], state: &mut impl Hasher) {
    floats.iter().for_each(|float| state.write_u32(float.to_bits()));
}

impl Hash for Rounded {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Rect { x, y, width, height } = self.rect;
        let (outline, blur) = match self.finish {
            Finish::Filled => (0.0, 0.0),
            Finish::Outline(width) => (width, 0.0),
            Finish::Blurred(blur) => (0.0, blur),
        };
        hash_floats(&[x, y, width, height, self.radius, outline, blur], state);
    }
}

impl Hash for Figure {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.stroke_width.map(f32::to_bits).hash(state);
        self.path.verbs().iter().for_each(|&verb| state.write_u8(verb as u8));
        self.path.points().iter().for_each(|point| hash_floats(&[point.x, point.y], state));
    }
}

impl Hash for Text {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.line.text, self.line.face).hash(state);
        hash_floats(&[self.origin.x, self.origin.y, self.size], state);
    }
}
