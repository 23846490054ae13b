//! One line of text as placed glyphs: shapes it, paints it and finds its caret positions.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use cosmic_text::fontdb::{Database, ID};
use cosmic_text::{ShapeGlyph, ShapeWord, Shaping, SwashContent, Weight};
use foldhash::HashMap;
use unicode_bidi::Level;
use unicode_script::Script;
use unicode_segmentation::UnicodeSegmentation;

use super::direction::{self, Run};
use super::fonts::{CACHE_LIMIT, Face, FontChoice, Fonts, with_plain_spaces};
use crate::draw::{Color, PixelRect, Pixels, Point};

thread_local! {
    static FONTS: RefCell<Fonts> = RefCell::new(Fonts::new(Database::load_system_fonts));
    static LINES: RefCell<HashMap<Face, HashMap<String, Rc<Line>>>> = RefCell::default();
}

/// Lengths are shares of the font size. Glyphs and clusters are in screen order, from the left.
#[derive(Default)]
pub struct Line {
    pub text: String,
    pub face: Face,
    pub width: f32,
    pub(super) glyphs: Vec<Glyph>,
    pub(super) clusters: Vec<Cluster>,
}

pub(super) struct Glyph {
    pub font: (ID, Weight),
    pub id: u16,
    /// From the left end of the baseline.
    offset: Point,
}

/// Characters that were shaped as one, such as a letter with its marks or a ligature.
pub(super) struct Cluster {
    pub range: Range<usize>,
    level: Level,
    pub left: f32,
    pub width: f32,
}

/// A place between two letters, or at an end of the line.
#[derive(Debug, Clone, Copy)]
pub struct CaretStop {
    /// How many characters come before it, in reading order.
    pub index: usize,
    /// From the left end of the line.
    pub x: f32,
}

impl Line {
    /// Shapes `text`, or finds it among the lines that were shaped before.
    pub fn cached(text: &str, face: Face) -> Rc<Self> {
        LINES.with_borrow_mut(|lines| {
            let lines = lines.entry(face).or_default();
            if let Some(line) = lines.get(text) {
                return Rc::clone(line);
            }
            if lines.len() >= CACHE_LIMIT {
                lines.clear();
            }
            let line = Rc::new(FONTS.with_borrow_mut(|fonts| Self::new(text, face, fonts)));
            lines.insert(text.into(), Rc::clone(&line));
            line
        })
    }

    pub(super) fn new(text: &str, face: Face, fonts: &mut Fonts) -> Self {
        let mut line = Self { text: text.into(), face, ..Self::default() };
        let text = &with_plain_spaces(text);
        for (Run { range, level }, choice) in font_runs(text, face.bold) {
            let attributes = fonts.attributes(&text[range.clone()], choice, face);
            let system = &mut fonts.system;
            let word =
                ShapeWord::new(system, text, &attributes, range, level, false, Shaping::Advanced);
            word.glyphs.chunk_by(|a, b| a.start == b.start).for_each(|it| line.push(it, level));
        }
        line
    }

    fn push(&mut self, cluster: &[ShapeGlyph], level: Level) {
        let (left, range) = (self.width, cluster[0].start..cluster[0].end);
        // A letter that no font has is one box, however many characters it takes.
        let missing = cluster.iter().find(|glyph| glyph.glyph_id == 0);
        for glyph in missing.map_or(cluster, std::slice::from_ref) {
            let font = (glyph.font_id, glyph.font_weight);
            let offset = Point::new(self.width + glyph.x_offset, -glyph.y_offset);
            self.glyphs.push(Glyph { font, id: glyph.glyph_id, offset });
            self.width += glyph.x_advance;
        }
        self.clusters.push(Cluster { range, level, left, width: self.width - left });
    }

    /// Paints the part that lies in `clip`. `origin` is the left end of the baseline. An emoji
    /// keeps its own colours.
    pub fn paint(
        &self,
        origin: Point,
        size: f32,
        color: Color,
        clip: PixelRect,
        pixels: &mut Pixels,
    ) {
        FONTS.with_borrow_mut(|fonts| {
            for &Glyph { font, id, offset } in &self.glyphs {
                let Point { x, y } = origin + offset * size;
                let Some((image, x, y)) = fonts.image(font, id, size, (x, y.round())) else {
                    continue;
                };
                let at = image.placement;
                let place = PixelRect::sized(x + at.left, y - at.top, at.width, at.height);
                match image.content {
                    SwashContent::Color => pixels.overlay(&image.data, place, clip, color.alpha),
                    _ => pixels.stencil(&image.data, place, clip, color),
                }
            }
        });
    }

    /// How far accents and descenders may reach outside the line's box.
    pub fn overhang(&self) -> f32 {
        // Thai and Arabic stack their marks further out than Latin does.
        if self.text.is_ascii() { 0.25 } else { 0.6 }
    }

    /// In screen order, from the left.
    pub fn caret_stops(&self) -> Vec<CaretStop> {
        let (start, end) = match direction::is_lone_name(&self.text) {
            true => ((Level::rtl(), self.width), (Level::rtl(), 0.0)),
            false => ((Level::ltr(), 0.0), (Level::ltr(), self.width)),
        };
        let (mut stops, mut index, mut behind) = (Vec::new(), 0, start);
        for (at, letter) in self.text.grapheme_indices(true).chain([(self.text.len(), "")]) {
            let ahead = self.edge(at, at).unwrap_or(if letter.is_empty() { end } else { behind });
            // Where the direction changes, neighbouring letters are apart on the screen. Following
            // the outer direction gives every gap exactly one stop.
            let (_, x) = if ahead.0 < behind.0 { ahead } else { behind };
            stops.push(CaretStop { index, x });
            let after = at + letter.len();
            behind = self.edge(after.saturating_sub(1), after).unwrap_or(behind);
            index += letter.chars().count();
        }
        stops.sort_by(|a, b| a.x.total_cmp(&b.x));
        stops
    }

    /// The direction and x of offset `at`, in the cluster that holds `byte`. The letters of a
    /// ligature divide its width equally.
    fn edge(&self, byte: usize, at: usize) -> Option<(Level, f32)> {
        let cluster = self.clusters.iter().find(|cluster| cluster.range.contains(&byte))?;
        let letters_to = |end: usize| self.text[cluster.range.start..end].graphemes(true).count();
        let share = letters_to(at) as f32 / letters_to(cluster.range.end) as f32;
        let share = if cluster.level.is_rtl() { 1.0 - share } else { share };
        Some((cluster.level, cluster.left + share * cluster.width))
    }
}

/// Splits `text` where its direction or its font changes. The parts are in screen order.
pub(super) fn font_runs(text: &str, bold: bool) -> Vec<(Run, FontChoice)> {
    if text.is_ascii() {
        return vec![(
            Run { range: 0..text.len(), level: Level::ltr() },
            FontChoice::Inter { bold },
        )];
    }
    let mut all = Vec::new();
    for Run { range, level } in direction::runs(text) {
        let mut runs: Vec<(Run, FontChoice)> = Vec::new();
        for (at, letter) in text[range.clone()].grapheme_indices(true) {
            let (start, choice) = (range.start + at, FontChoice::of(letter, bold));
            // A sign that several scripts share, such as the long vowel of kana, stays with its word.
            let is_shared = choice == FontChoice::System(Script::Common);
            match runs.last_mut() {
                Some((run, last))
                    if *last == choice || is_shared && matches!(last, FontChoice::System(_)) =>
                {
                    run.range.end += letter.len();
                }
                _ => runs.push((Run { range: start..start + letter.len(), level }, choice)),
            }
        }
        if level.is_rtl() {
            runs.reverse();
        }
        all.append(&mut runs);
    }
    all
}
