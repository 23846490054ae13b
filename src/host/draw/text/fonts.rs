//! Chooses a font for each letter, and rasterises glyphs.
//!
//! The embedded Inter comes first. The system's fonts are not read until a letter needs one.

use std::sync::Arc;

use cosmic_text::fontdb::{self, Database, FaceInfo, ID, Language, Source};
use cosmic_text::{
    Attrs, AttrsList, CacheKey, CacheKeyFlags, Fallback, Family, FeatureTag, FontSystem,
    PlatformFallback, SwashCache, SwashImage, Weight,
};
use once_cell::sync::Lazy;
use swash::text::{Category, Codepoint};
use swash::{Charmap, FontRef};
use unicode_script::Script;

/// The height of a capital letter, as a share of the font size.
pub const CAP_HEIGHT: f32 = 0.727;
/// A cache that reaches this size is emptied. One screen needs a few hundred entries.
pub const CACHE_LIMIT: usize = 4096;
/// Unlike the family name of any Inter that the system may have.
const EMBEDDED: &str = "Flipstack Inter";

static INTER: Lazy<Charmap> = Lazy::new(|| {
    FontRef::from_index(ttf_inter::REGULAR, 0).expect("the embedded font is valid").charmap()
});

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Face {
    pub bold: bool,
    /// Digits of equal width.
    pub tabular: bool,
}

/// Which font a letter needs.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum FontChoice {
    Inter { bold: bool },
    System(Script),
    Emoji,
}

impl FontChoice {
    /// `letter` is one character with its marks.
    pub fn of(letter: &str, bold: bool) -> Self {
        const AS_EMOJI: char = '\u{fe0f}';
        let mut visible = letter.chars().filter(|&character| needs_glyph(character));
        let Some(base) = visible.clone().next() else { return Self::Inter { bold } };
        if letter.contains(AS_EMOJI) {
            return Self::Emoji;
        }
        if visible.all(inter_has) {
            // Inter's small omega is misshapen at the bold weight.
            let is_omega = matches!(base.decompose().next().unwrap_or(base), 'ω' | 'ϖ' | 'ѽ');
            return Self::Inter { bold: bold && !is_omega };
        }
        match Script::from(base) {
            Script::Hiragana | Script::Katakana | Script::Bopomofo => Self::System(Script::Han),
            _ if !base.is_ascii() && (base.is_emoji() || base.is_extended_pictographic()) => {
                Self::Emoji
            }
            script => Self::System(script),
        }
    }
}

type LoadFonts = Box<dyn FnOnce(&mut Database)>;

pub struct Fonts {
    pub system: FontSystem,
    images: SwashCache,
    /// Adds the system's fonts. None once it has run.
    load: Option<LoadFonts>,
    emoji_family: Option<String>,
}

impl Fonts {
    pub fn new(load: impl FnOnce(&mut Database) + 'static) -> Self {
        let mut database = Database::new();
        database.push_face_info(FaceInfo {
            id: ID::dummy(),
            source: Source::Binary(Arc::new(ttf_inter::REGULAR)),
            index: 0,
            families: vec![(EMBEDDED.into(), Language::English_UnitedStates)],
            post_script_name: EMBEDDED.into(),
            style: fontdb::Style::Normal,
            weight: Weight::NORMAL,
            stretch: fontdb::Stretch::Normal,
            monospaced: false,
        });
        let locale = han_locale(&sys_locale::get_locale().unwrap_or_default());
        let system = FontSystem::new_with_locale_and_db(locale.into(), database);
        Self { system, images: SwashCache::new(), load: Some(Box::new(load)), emoji_family: None }
    }

    /// What to ask `cosmic-text` for, to shape `word`.
    pub fn attributes(&mut self, word: &str, choice: FontChoice, face: Face) -> AttrsList {
        let is_inter = matches!(choice, FontChoice::Inter { .. });
        if let Some(load) = self.load.take_if(|_| !is_inter) {
            self.load_system_fonts(load);
        }
        // `cosmic-text` prefers a fallback font only if it has exactly the weight that is asked for.
        let usual_weight = if face.bold { Weight::BOLD } else { Weight::NORMAL };
        let mut families = self.system.db().faces().flat_map(|face| &face.families);
        let is_installed = |wanted: &&str| families.any(|(name, _)| name == wanted);
        let (family, weight) = match choice {
            FontChoice::Inter { bold } => (None, Weight(if bold { 640 } else { 430 })),
            FontChoice::Emoji => (self.emoji_family.as_deref(), Weight::NORMAL),
            FontChoice::System(_) => (japanese_family(word).filter(is_installed), usual_weight),
        };
        let mut attributes =
            Attrs::new().family(Family::Name(family.unwrap_or(EMBEDDED))).weight(weight);
        // Inter's contextual forms would turn the "x" of a level code into a multiplication sign.
        attributes.font_features.set(FeatureTag::CONTEXTUAL_ALTERNATES, (!is_inter).into());
        attributes.font_features.set(FeatureTag::new(b"tnum"), face.tabular.into());
        AttrsList::new(&attributes)
    }

    /// A glyph at `size` pixels with its origin at `at`, and the whole pixel that the image counts
    /// from.
    pub fn image(
        &mut self,
        (font, weight): (ID, Weight),
        glyph: u16,
        size: f32,
        at: (f32, f32),
    ) -> Option<(&SwashImage, i32, i32)> {
        if self.images.image_cache.len() >= CACHE_LIMIT {
            self.images.image_cache.clear();
        }
        // In steps of a quarter pixel, so that text that is zooming can reuse images.
        let size = (size * 4.0).round().max(1.0) / 4.0;
        let flags = CacheKeyFlags::DISABLE_HINTING;
        let (key, x, y) = CacheKey::new(font, glyph, size, at, weight, flags);
        Some((self.images.get_image(&mut self.system, key).as_ref()?, x, y))
    }

    fn load_system_fonts(&mut self, load: LoadFonts) {
        load(self.system.db_mut());
        log::debug!("Found {} faces among the system's fonts", self.system.db().len() - 1);
        let name = |face: &FaceInfo| Some((face.families.first()?.0.clone(), face.id));
        let mut emoji: Vec<_> = self.system.db().faces().filter_map(name).collect();
        emoji.retain(|(family, _)| family.contains("Emoji"));
        emoji.sort_by_key(|(family, _)| family.contains("Color"));
        for (family, id) in emoji {
            match self.can_draw_emoji(id) {
                Some(true) => self.emoji_family = Some(family),
                _ => self.system.db_mut().remove_face(id),
            }
        }
    }

    /// Some emoji fonts are in a format that comes out blank.
    fn can_draw_emoji(&mut self, font: ID) -> Option<bool> {
        let smiley =
            self.system.get_font(font, Weight::NORMAL)?.as_swash().charmap().map(0x1f600u32);
        let (image, ..) = self.image((font, Weight::NORMAL), smiley, 16.0, (0.0, 0.0))?;
        Some(image.data.iter().any(|&byte| byte > 0))
    }
}

/// `text` with a space in place of each control character, and of each blank that Inter lacks.
/// The space has as many bytes, so that offsets stay the same.
pub fn with_plain_spaces(text: &str) -> String {
    let replace = |character: char| {
        let is_odd = character.is_control() || character.is_whitespace() && !inter_has(character);
        if is_odd { [' ', '\u{a0}', '\u{2005}'][character.len_utf8() - 1] } else { character }
    };
    text.chars().map(replace).collect()
}

fn inter_has(character: char) -> bool {
    character.is_ascii() || INTER.map(character) != 0
}

/// Spaces, joiners and variation selectors do not.
fn needs_glyph(character: char) -> bool {
    let is_selector = matches!(character, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}');
    !character.is_whitespace() && !is_selector && character.category() != Category::Format
}

/// Countries write some Chinese characters differently. This is the player's locale under the name
/// that `cosmic-text` knows it by.
pub fn han_locale(locale: &str) -> &'static str {
    let known = ["zh-TW", "zh-HK", "zh", "ko"];
    known.into_iter().find(|known| locale.starts_with(known)).unwrap_or("ja")
}

/// A word with kana in it is Japanese, whatever the locale.
pub fn japanese_family(word: &str) -> Option<&'static str> {
    let is_kana = |script: &Script| matches!(script, Script::Hiragana | Script::Katakana);
    let kana = word.chars().map(Script::from).find(is_kana)?;
    PlatformFallback.script_fallback(kana, "ja").first().copied()
}
