//! Sets a line of text as placed glyphs, and keeps the result.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use foldhash::HashMap;
use unicode_bidi::Level;

use super::Point;
use super::fallback::Fallback;
use super::font::Face;
use super::glyph::Glyph;
use super::runs::runs;
use super::shaper::{ShapedGlyph, Shaper};

/// A cache that reaches this size starts again. One screen needs a few hundred entries.
const CACHE_LIMIT: usize = 4096;

/// A shaped line of text, measured in shares of the font size.
pub(super) struct Line {
    /// As it was given, in the order of reading.
    pub text: String,
    pub face: Face,
    pub width: f32,
    pub glyphs: Vec<Glyph>,
}

impl Line {
    /// How far accents, descenders and overhangs may reach past the line's own measures.
    pub fn overhang(&self) -> f32 {
        // Thai and Arabic stack their marks further out than Latin does.
        if self.text.is_ascii() { 0.25 } else { 0.6 }
    }
}

/// A line in its place, in device pixels.
pub(super) struct Text {
    pub line: Rc<Line>,
    /// The left end of the baseline.
    pub origin: Point,
    pub size: f32,
}

/// Characters that were shaped as one, such as a letter with its marks or a ligature.
pub(super) struct Cluster {
    pub range: Range<usize>,
    pub level: Level,
    pub left: f32,
    pub width: f32,
}

pub(super) struct Typesetter {
    shaper: Shaper,
    fallback: Fallback,
}

thread_local! {
    static TYPESETTER: RefCell<Typesetter> = RefCell::new(Typesetter::new(Fallback::system()));
    static LINES: RefCell<HashMap<Face, HashMap<String, Rc<Line>>>> = RefCell::default();
}

pub(super) fn shape(text: &str, face: Face) -> Rc<Line> {
    LINES.with_borrow_mut(|lines| {
        let lines = lines.entry(face).or_default();
        if let Some(line) = lines.get(text) {
            return Rc::clone(line);
        }
        if lines.len() >= CACHE_LIMIT {
            lines.clear();
        }
        let line = Rc::new(TYPESETTER.with_borrow_mut(|typesetter| typesetter.set(text, face).0));
        lines.insert(text.to_owned(), Rc::clone(&line));
        line
    })
}

/// From left to right. They are not kept, because only the field with the caret needs them.
pub(super) fn clusters(text: &str, face: Face) -> Vec<Cluster> {
    TYPESETTER.with_borrow_mut(|typesetter| typesetter.set(text, face).1)
}

impl Typesetter {
    pub fn new(fallback: Fallback) -> Self {
        Self { shaper: Shaper::default(), fallback }
    }

    pub fn set(&mut self, text: &str, face: Face) -> (Line, Vec<Cluster>) {
        let mut line = Line { text: text.to_owned(), face, width: 0.0, glyphs: Vec::new() };
        let mut clusters = Vec::new();
        for run in runs(text, face.bold, &self.fallback) {
            let glyphs = self.shaper.shape(text, &run, face).unwrap_or_default();
            let first = clusters.len();
            for cluster in glyphs.chunk_by(|a, b| a.source == b.source) {
                let (left, start) = (line.width, cluster[0].source);
                for &ShapedGlyph { id, offset, advance, .. } in cluster {
                    let offset = offset.offset(line.width, 0.0);
                    line.glyphs.push(Glyph { font: run.font, id, offset });
                    line.width += advance;
                }
                let range = start..run.range.end;
                clusters.push(Cluster { range, level: run.level, left, width: line.width - left });
            }
            // Each ends where the next in the order of reading starts.
            for right in first + 1..clusters.len() {
                let (earlier, later) =
                    if run.level.is_rtl() { (right, right - 1) } else { (right - 1, right) };
                clusters[earlier].range.end = clusters[later].range.start;
            }
        }
        (line, clusters)
    }
}

#[cfg(test)]
mod tests;
