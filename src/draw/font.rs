//! Shapes and rasterises the embedded font, with a cache for each.

use std::cell::RefCell;
use std::rc::Rc;

use foldhash::HashMap;
use once_cell::sync::Lazy;
use swash::scale::{Render, ScaleContext, Source};
use swash::shape::ShapeContext;
use swash::zeno::Vector;
use swash::{FontRef, GlyphId};

use super::{PixelRect, Point};

static INTER: Lazy<FontRef<'static>> =
    Lazy::new(|| FontRef::from_index(ttf_inter::REGULAR, 0).expect("the embedded font is valid"));

/// The height of a capital letter, as a share of the font size.
pub(super) const CAP_HEIGHT: f32 = 0.727;

/// Glyphs are placed and sized to a quarter of a pixel, which keeps spacing even.
const STEPS_PER_PIXEL: f32 = 4.0;

/// A cache that reaches this size starts again. One screen needs a few hundred entries.
const CACHE_LIMIT: usize = 4096;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub(super) struct Face {
    pub bold: bool,
    /// Digits of equal width.
    pub tabular: bool,
}

impl Face {
    fn variations(self) -> [(&'static str, f32); 1] {
        [("wght", if self.bold { 640.0 } else { 430.0 })]
    }
}

/// A shaped line of text, measured in shares of the font size.
pub(super) struct Line {
    pub text: String,
    pub face: Face,
    pub width: f32,
    glyphs: Vec<(GlyphId, Vector)>,
}

/// A line in its place, in device pixels.
pub(super) struct Text {
    pub line: Rc<Line>,
    /// The left end of the baseline.
    pub origin: Point,
    pub size: f32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct GlyphKey {
    id: GlyphId,
    face: Face,
    size_steps: u32,
    shift_steps: u8,
}

#[derive(Default)]
struct Caches {
    shaper: ShapeContext,
    scaler: ScaleContext,
    lines: HashMap<Face, HashMap<String, Rc<Line>>>,
    glyphs: HashMap<GlyphKey, swash::scale::image::Image>,
}

thread_local! {
    static CACHES: RefCell<Caches> = RefCell::default();
}

pub(super) fn shape(text: &str, face: Face) -> Rc<Line> {
    CACHES.with_borrow_mut(|Caches { shaper, lines, .. }| {
        let lines = lines.entry(face).or_default();
        if let Some(line) = lines.get(text) {
            return Rc::clone(line);
        }
        if lines.len() >= CACHE_LIMIT {
            lines.clear();
        }
        let line = Rc::new(shape_anew(shaper, text, face));
        lines.insert(text.to_owned(), Rc::clone(&line));
        line
    })
}

fn shape_anew(context: &mut ShapeContext, text: &str, face: Face) -> Line {
    // Inter's contextual forms would turn the "x" of a level code into a multiplication sign.
    let features = [("calt", 0), ("tnum", u16::from(face.tabular))];
    let mut shaper =
        context.builder(*INTER).size(1.0).variations(face.variations()).features(features).build();
    shaper.add_str(&text.replace(char::is_control, " "));
    let mut line = Line { text: text.to_owned(), face, width: 0.0, glyphs: Vec::new() };
    shaper.shape_with(|cluster| {
        for glyph in cluster.glyphs {
            line.glyphs.push((glyph.id, Vector::new(line.width + glyph.x, glyph.y)));
            line.width += glyph.advance;
        }
    });
    line
}

/// Calls `paint` with each glyph's coverage and place.
pub(super) fn for_each_glyph(text: &Text, mut paint: impl FnMut(&[u8], PixelRect)) {
    CACHES.with_borrow_mut(|Caches { scaler, glyphs, .. }| {
        if glyphs.len() >= CACHE_LIMIT {
            glyphs.clear();
        }
        for &(id, offset) in &text.line.glyphs {
            let x = text.origin.x + offset.x * text.size;
            let y = text.origin.y - offset.y * text.size;
            let key = GlyphKey {
                id,
                face: text.line.face,
                size_steps: (text.size * STEPS_PER_PIXEL).round() as u32,
                shift_steps: ((x - x.floor()) * STEPS_PER_PIXEL) as u8,
            };
            let glyph = glyphs.entry(key).or_insert_with(|| render(scaler, key));
            let place = glyph.placement;
            let (left, top) = (x.floor() as i32 + place.left, y.round() as i32 - place.top);
            paint(&glyph.data, PixelRect::sized(left, top, place.width, place.height));
        }
    });
}

fn render(context: &mut ScaleContext, key: GlyphKey) -> swash::scale::image::Image {
    let size = key.size_steps.max(1) as f32 / STEPS_PER_PIXEL;
    let mut scaler = context.builder(*INTER).size(size).variations(key.face.variations()).build();
    Render::new(&[Source::Outline])
        .offset(Vector::new(f32::from(key.shift_steps) / STEPS_PER_PIXEL, 0.0))
        .render(&mut scaler, key.id)
        .unwrap_or_default()
}
