//! One font at one weight: the embedded Inter, or one of the system's.

use std::hash::{Hash, Hasher};

use once_cell::sync::Lazy;
use swash::text::{Category, Codepoint};
use swash::{FontRef, GlyphId};

static INTER: Lazy<FontFile> =
    Lazy::new(|| FontFile::new(ttf_inter::REGULAR, 0).expect("the embedded font is valid"));

/// The height of a capital letter, as a share of the font size.
pub(super) const CAP_HEIGHT: f32 = 0.727;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub(super) struct Face {
    pub bold: bool,
    /// Digits of equal width.
    pub tabular: bool,
}

/// One of the fonts in a file, which may hold several.
pub(super) struct FontFile {
    pub tables: FontRef<'static>,
    pub index: u32,
}

impl FontFile {
    pub fn new(data: &'static [u8], index: u32) -> Option<Self> {
        Some(Self { tables: FontRef::from_index(data, index as usize)?, index })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Font {
    pub file: &'static FontFile,
    /// As in CSS. It changes only a variable font.
    pub weight: u16,
}

impl Font {
    pub fn embedded(bold: bool) -> Self {
        Self { file: &INTER, weight: if bold { 640 } else { 430 } }
    }

    /// Inter's small omega folds in on itself at the bold weight, so it stays regular.
    pub fn embedded_for(letter: &str, bold: bool) -> Self {
        let is_omega = |character: char| {
            matches!(character.decompose().next().unwrap_or(character), 'ω' | 'ϖ' | 'ѽ')
        };
        Self::embedded(bold && !letter.starts_with(is_omega))
    }

    pub fn is_embedded(self) -> bool {
        self.file.tables.key == INTER.tables.key
    }

    pub fn variations(self) -> [(&'static str, f32); 1] {
        [("wght", f32::from(self.weight))]
    }

    pub fn glyph(self, character: char) -> GlyphId {
        self.file.tables.charmap().map(character)
    }

    pub fn has(self, character: char) -> bool {
        self.glyph(character) != 0
    }

    /// Whether it has a glyph for `character` that stands alone, whatever its neighbours are.
    pub fn has_whole(self, character: char) -> bool {
        use Category::{EnclosingMark, NonspacingMark, PrivateUse, SpacingMark};
        // Inter keeps some marks among the private characters.
        self.has(character)
            && !is_blank(character)
            && !is_invisible(character)
            && !matches!(
                character.category(),
                EnclosingMark | NonspacingMark | SpacingMark | PrivateUse
            )
    }
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        (self.file.tables.key, self.weight) == (other.file.tables.key, other.weight)
    }
}

impl Eq for Font {}

impl Hash for Font {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.file.tables.key.value(), self.weight).hash(state);
    }
}

/// The characters that need a glyph. Spaces, joiners and variation selectors do not.
pub(super) fn inked(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|&character| !is_blank(character) && !is_invisible(character))
}

/// Whether it is drawn as a space.
pub(super) fn is_blank(character: char) -> bool {
    character.is_whitespace() || character.is_control()
}

/// Whether it only steers the shaping of its neighbours.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
        || !character.is_ascii() && character.category() == Category::Format
}
