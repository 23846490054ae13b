//! The system's fonts, for what the embedded one lacks. Nothing is read until one is asked for.

use std::cell::RefCell;
use std::env;

use foldhash::HashMap;
use fontdb::{Database, FaceInfo, ID, Stretch, Style};
use harfrust::Script;
use harfrust::unicode::script;
use once_cell::unsync::Lazy;
use swash::FontRef;
use swash::text::Codepoint;

use super::font::{Font, FontFile, inked};
use super::glyph;

/// The families that Linux, Windows and macOS use in their own interfaces, by how their names
/// start. Other sans-serif families come next, and then the rest.
const PREFERRED: [&str; 14] = [
    "Noto Sans",
    "Segoe UI",
    "Yu Gothic UI",
    "Microsoft YaHei UI",
    "Malgun Gothic",
    "Nirmala UI",
    "Leelawadee UI",
    "Hiragino Sans",
    "PingFang",
    "Apple SD Gothic Neo",
    "Arial Hebrew",
    "Geeza Pro",
    "Kohinoor",
    "Thonburi",
];

/// A face is asked about this many neighbouring characters at once, which saves opening its file
/// again for the rest of an alphabet.
const PAGE: u32 = u128::BITS;

/// What a font is wanted for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Need {
    Letters(Script),
    Emoji,
}

pub(super) struct Fallback {
    shelf: Lazy<RefCell<Shelf>, Box<dyn FnOnce() -> RefCell<Shelf>>>,
}

impl Fallback {
    pub fn system() -> Self {
        Self::with(Database::load_system_fonts)
    }

    /// Among the fonts that `load` adds, when the first is needed.
    pub fn with(load: impl FnOnce(&mut Database) + 'static) -> Self {
        let shelf = move || {
            let mut shelf = Shelf::default();
            load(&mut shelf.database);
            log::debug!("Found {} faces among the system's fonts", shelf.database.len());
            RefCell::new(shelf)
        };
        Self { shelf: Lazy::new(Box::new(shelf)) }
    }

    /// The most suitable font that has all of `text`.
    pub fn font_for(&self, text: &str, need: Need, bold: bool) -> Option<Font> {
        let (mut shelf, weight) = (self.shelf.borrow_mut(), if bold { 700 } else { 400 });
        let first = inked(text).next()?;
        ranked(&shelf.database, &family_hint(text, need), weight).into_iter().find_map(|id| {
            inked(text).all(|character| shelf.has(id, character)).then_some(())?;
            Some(Font { file: shelf.open(id)?, weight }).filter(|&font| glyph::draws(font, first))
        })
    }
}

/// The faces, and what has been learnt of them.
#[derive(Default)]
struct Shelf {
    database: Database,
    /// A bit for each character of a page.
    coverage: HashMap<(ID, u32), u128>,
    opened: HashMap<ID, &'static FontFile>,
}

impl Shelf {
    fn has(&mut self, id: ID, character: char) -> bool {
        let (page, place) = (u32::from(character) / PAGE, u32::from(character) % PAGE);
        let read = |data: &[u8], index: u32| {
            let charmap = FontRef::from_index(data, index as usize)?.charmap();
            let present = (0..PAGE).filter(|place| charmap.map(page * PAGE + place) != 0);
            Some(present.fold(0, |bits, place| bits | 1 << place))
        };
        let bits = (self.coverage.entry((id, page)))
            .or_insert_with(|| self.database.with_face_data(id, read).flatten().unwrap_or(0));
        *bits >> place & 1 == 1
    }

    /// Maps the file for the rest of the run, so only the parts that are used take memory.
    fn open(&mut self, id: ID) -> Option<&'static FontFile> {
        if let Some(file) = self.opened.get(&id) {
            return Some(file);
        }
        // SAFETY: the file must not be rewritten in place. Installers replace a font's file
        // instead, because FreeType and the other platforms' text systems map it as well.
        let (data, index) = unsafe { self.database.make_shared_face_data(id) }?;
        let data: &'static [u8] = (**Box::leak(Box::new(data))).as_ref();
        let file = Box::leak(Box::new(FontFile::new(data, index)?));
        log::debug!("Falling back to {}", self.database.face(id)?.post_script_name);
        Some(self.opened.entry(id).or_insert(file))
    }
}

fn family(face: &FaceInfo) -> &str {
    face.families.first().map_or("", |(name, _)| name)
}

/// Every face, best first. The order is the same whatever order the files were found in.
fn ranked(database: &Database, hint: &str, weight: u16) -> Vec<ID> {
    // A leading dot marks the fonts that macOS keeps to itself, such as its placeholders.
    let mut faces: Vec<_> =
        database.faces().filter(|face| !family(face).starts_with('.')).collect();
    faces.sort_by_cached_key(|&face| {
        let family = family(face);
        let is_unusual =
            face.style != Style::Normal || face.stretch != Stretch::Normal || face.monospaced;
        let preference = PREFERRED.iter().position(|start| family.starts_with(start));
        (
            !family.contains(hint),
            preference.unwrap_or(PREFERRED.len() + usize::from(!family.contains("Sans"))),
            is_unusual,
            family,
            face.weight.0.abs_diff(weight),
            &face.post_script_name,
        )
    });
    faces.into_iter().map(|face| face.id).collect()
}

/// Words in the name of a family that is made for the job, as in "Noto Sans Hebrew".
fn family_hint(text: &str, need: Need) -> String {
    let locale = || {
        let mut values = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().flat_map(env::var);
        values.find(|value| !value.is_empty()).unwrap_or_default()
    };
    match need {
        Need::Emoji => "Emoji".into(),
        Need::Letters(Script::HAN) => format!("CJK {}", han_region(text, &locale())),
        Need::Letters(Script::HANGUL) => "CJK KR".into(),
        Need::Letters(_) => inked(text).next().map_or("", |first| first.script().name()).into(),
    }
}

/// Each country writes some of the shared characters its own way. Kana show a name to be Japanese,
/// and otherwise the player's language decides.
fn han_region(text: &str, locale: &str) -> &'static str {
    let has_kana =
        text.chars().any(|c| matches!(script(c.into()), Script::HIRAGANA | Script::KATAKANA));
    [("zh_TW", "TC"), ("zh_HK", "HK"), ("zh", "SC"), ("ko", "KR")]
        .into_iter()
        .find(|(start, _)| locale.starts_with(start) && !has_kana)
        .map_or("JP", |(_, region)| region)
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::sync::Arc;

    use fontdb::{Language, Source, Weight};

    use super::*;

    fn best(faces: &[(&str, u16)], hint: &str, weight: u16) -> String {
        let mut database = Database::new();
        for &(family, weight) in faces {
            database.push_face_info(FaceInfo {
                id: ID::dummy(),
                source: Source::Binary(Arc::new([])),
                index: 0,
                families: vec![(family.into(), Language::English_UnitedStates)],
                post_script_name: format!("{family} {weight}"),
                style: Style::Normal,
                weight: Weight(weight),
                stretch: Stretch::Normal,
                monospaced: false,
            });
        }
        database.face(ranked(&database, hint, weight)[0]).unwrap().post_script_name.clone()
    }

    #[test]
    fn a_sans_serif_made_for_the_script_comes_first_in_the_nearest_weight() {
        let faces = [
            ("Amiri", 400),
            ("DejaVu Sans", 400),
            ("Noto Rashi Hebrew", 700),
            ("Noto Sans Hebrew", 400),
            ("Noto Sans Hebrew", 600),
        ];
        assert_eq!(best(&faces, "Hebrew", 400), "Noto Sans Hebrew 400");
        assert_eq!(best(&faces, "Hebrew", 700), "Noto Sans Hebrew 600");
        assert_eq!(best(&faces[..2], "Hebrew", 700), "DejaVu Sans 400");
    }

    #[test]
    fn shared_characters_follow_kana_and_then_the_locale() {
        assert_eq!(han_region("直子", "zh_CN.UTF-8"), "SC");
        assert_eq!(han_region("直子", "zh_TW.UTF-8"), "TC");
        assert_eq!(han_region("直こ", "zh_CN.UTF-8"), "JP");
        assert_eq!(han_region("直子", "C"), "JP");
    }

    #[test]
    fn a_damaged_file_is_passed_over_for_a_whole_one() {
        let folder = tempfile::tempdir().unwrap();
        let fallback = || {
            let path = folder.path().to_owned();
            Fallback::with(|database| database.load_fonts_dir(path))
        };
        let finds = |text| fallback().font_for(text, Need::Letters(Script::GREEK), false).is_some();
        for length in [0, 11, 400, 4000] {
            let file = folder.path().join(format!("{length}.ttf"));
            fs::write(file, &ttf_inter::REGULAR[..length]).unwrap();
        }
        assert!(!finds("Ζωή"));
        fs::write(folder.path().join("whole.ttf"), ttf_inter::REGULAR).unwrap();
        assert!(finds("Ζωή"));
        assert!(!finds("Ζωή山"));
    }
}
