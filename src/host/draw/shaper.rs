//! Chooses the glyphs of one run: ligatures, joined forms, kerning and the places of marks.
//!
//! `swash` rasterises all text, and can shape the program's own words for little more memory. It
//! misspells Devanagari and Thai, so anything harder goes to `harfrust`.

use foldhash::HashMap;
use harfrust::{
    Buffer, BufferFlags, Direction, Feature, Script, ShapeOptions, ShapePlan, ShaperFont, Tag,
};
use swash::shape::ShapeContext;

use super::Point;
use super::font::{Face, Font, is_blank};
use super::runs::Run;

/// The glyph that stands for a character that the font lacks.
const MISSING: u32 = 0;

/// Measured in shares of the font size.
pub(super) struct ShapedGlyph {
    pub id: u16,
    /// Where the characters that it shows start in the line.
    pub source: usize,
    /// From the pen, with y down.
    pub offset: Point,
    pub advance: f32,
}

/// Keeps what is slow to work out for each font.
#[derive(Default)]
pub(super) struct Shaper {
    plain: ShapeContext,
    instances: HashMap<Font, Option<harfrust::Font>>,
    plans: HashMap<(Font, Script, Direction, Face), ShapePlan>,
}

impl Shaper {
    /// From left to right. A font that is too damaged to shape with gives `None`.
    pub fn shape(&mut self, text: &str, run: &Run, face: Face) -> Option<Vec<ShapedGlyph>> {
        if is_plain(text, run) {
            Some(self.shape_plain(text, run, face))
        } else {
            self.shape_any(text, run, face)
        }
    }

    fn shape_plain(&mut self, text: &str, run: &Run, face: Face) -> Vec<ShapedGlyph> {
        let Run { font, ref range, .. } = *run;
        let features = features(font, face).map(|(name, is_on)| (name, u16::from(is_on)));
        let builder = self.plain.builder(font.file.tables).size(1.0);
        let mut shaper = builder.variations(font.variations()).features(&features).build();
        shaper.add_str(&text[range.clone()].replace(char::is_control, " "));
        let mut glyphs = Vec::with_capacity(range.len());
        shaper.shape_with(|cluster| {
            glyphs.extend(cluster.glyphs.iter().map(|glyph| ShapedGlyph {
                id: glyph.id,
                source: range.start + cluster.source.start as usize,
                offset: Point::new(glyph.x, -glyph.y),
                advance: glyph.advance,
            }));
        });
        glyphs
    }

    fn shape_any(&mut self, text: &str, run: &Run, face: Face) -> Option<Vec<ShapedGlyph>> {
        let Run { font, script, .. } = *run;
        let instance = self.instances.entry(font).or_insert_with(|| instance(font)).as_ref()?;
        let direction =
            if run.level.is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight };
        let features = features(font, face)
            .map(|(name, is_on)| Feature::new(Tag::new(name), is_on.into(), ..));
        let plan = (self.plans.entry((font, script, direction, face)))
            .or_insert_with(|| ShapePlan::new(instance, direction, Some(script), None, &features));

        let mut buffer = Buffer::new();
        for (at, character) in text[run.range.clone()].char_indices() {
            let is_lacking = || !character.is_ascii() && !font.has(character);
            let is_space = character.is_control() || is_blank(character) && is_lacking();
            buffer
                .push(if is_space { ' ' } else { character }.into(), (run.range.start + at) as u32);
        }
        buffer.set_direction(direction);
        buffer.set_script(Some(script));
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        let options = ShapeOptions::new().plan(Some(plan)).features(&features);
        harfrust::shape(&ShaperFont::new(instance), &mut buffer, options).ok()?;

        let share = |units: i32| units as f32 / f32::from(instance.units_per_em().max(1));
        let mut glyphs: Vec<ShapedGlyph> = Vec::with_capacity(buffer.len());
        for (info, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let source = info.cluster as usize;
            // A letter that no font has is one box, however many characters it takes.
            if info.glyph_id == MISSING && glyphs.last().is_some_and(|last| last.source == source) {
                continue;
            }
            let offset = Point::new(share(place.x_offset), -share(place.y_offset));
            let advance = share(place.x_advance);
            glyphs.push(ShapedGlyph { id: info.glyph_id as u16, source, offset, advance });
        }
        Some(glyphs)
    }
}

/// Whether the run is whole letters of the embedded font, from left to right.
fn is_plain(text: &str, Run { range, level, font, .. }: &Run) -> bool {
    let is_whole = |character: char| character.is_ascii() || font.has_whole(character);
    font.is_embedded() && level.is_ltr() && text[range.clone()].chars().all(is_whole)
}

fn features(font: Font, face: Face) -> [(&'static [u8; 4], bool); 2] {
    // Inter's contextual forms would turn the "x" of a level code into a multiplication sign.
    [(b"calt", !font.is_embedded()), (b"tnum", face.tabular)]
}

fn instance(font: Font) -> Option<harfrust::Font> {
    let default = harfrust::Font::new(font.file.tables.data, font.file.index)?;
    Some(default.instance_builder().variations(font.variations()).build())
}

#[cfg(test)]
mod tests {
    use unicode_bidi::Level;

    use super::*;

    fn run_of(text: &str, bold: bool) -> Run {
        let (range, level) = (0..text.len(), Level::ltr());
        Run { range, level, script: Script::LATIN, font: Font::embedded(bold) }
    }

    #[test]
    fn marks_joiners_and_letters_that_the_font_lacks_are_not_plain() {
        let is_plain = |text| is_plain(text, &run_of(text, false));
        assert!(["Flip · 3 × 4 ✓…", "Zoë", "Ярослав"].into_iter().all(is_plain));
        assert!(!["Zoe\u{308}", "a\u{200b}b", "山田"].into_iter().any(is_plain));
    }

    #[test]
    fn both_shapers_set_plain_text_alike() {
        let ascii = || '\0'..='\x7f';
        let pairs = ascii().map(|first| ascii().flat_map(|next| [first, next]).collect());
        let others = ('\u{80}'..='\u{ffff}').filter(|&it| Font::embedded(false).has_whole(it));
        let texts: Vec<String> = pairs.chain(others.map(|it| format!("T{it}{it}a"))).collect();
        let mut shaper = Shaper::default();
        for face in [false, true].map(|is_on| Face { bold: is_on, tabular: is_on }) {
            for text in &texts {
                let run = run_of(text, face.bold);
                let plain = shaper.shape_plain(text, &run, face);
                let any = shaper.shape_any(text, &run, face).unwrap();
                assert_eq!(plain.len(), any.len(), "{text:?}");
                for (plain, any) in plain.iter().zip(any) {
                    assert_eq!((plain.id, plain.source), (any.id, any.source), "{text:?}");
                    let Point { x, y } = plain.offset - any.offset;
                    // Only `harfrust` rounds to the font's units.
                    let gaps = [x, y, plain.advance - any.advance];
                    assert!(gaps.iter().all(|gap| gap.abs() < 1e-3), "{text:?}: {gaps:?}");
                }
            }
        }
    }
}
