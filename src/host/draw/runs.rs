//! Cuts a line into runs, each with one direction, script and font.

use std::ops::Range;

use harfrust::Script;
use harfrust::unicode::script;
use swash::text::Codepoint;
use unicode_bidi::Level;
use unicode_segmentation::UnicodeSegmentation;

use super::direction::{self, Stretch};
use super::fallback::{Fallback, Need};
use super::font::{Font, inked};

pub(super) struct Run {
    pub range: Range<usize>,
    pub level: Level,
    pub script: Script,
    pub font: Font,
}

/// The whole of `text`, from left to right.
pub(super) fn runs(text: &str, bold: bool, fallback: &Fallback) -> Vec<Run> {
    let embedded = Font::embedded(bold);
    if text.is_ascii() {
        let (range, level) = (0..text.len(), Level::ltr());
        return vec![Run { range, level, script: Script::LATIN, font: embedded }];
    }
    let mut all = Vec::new();
    for Stretch { range, level } in direction::stretches(text) {
        let mut runs: Vec<Run> = Vec::new();
        for (word, need) in words(text, range, embedded) {
            let find = |part: &str| fallback.font_for(part, need?, bold);
            // One font for a whole word looks best. Failing that, each letter takes what it can.
            let shared = find(&text[word.clone()]);
            let script =
                if let Some(Need::Letters(script)) = need { script } else { Script::LATIN };
            for (range, letter) in letters(text, word) {
                let base = &letter[..letter.chars().next().map_or(0, char::len_utf8)];
                let font = (shared.or_else(|| find(letter)).or_else(|| find(base)))
                    .unwrap_or_else(|| Font::embedded_for(letter, bold));
                match runs.last_mut() {
                    Some(run) if (run.font, run.script) == (font, script) => {
                        run.range.end = range.end;
                    }
                    _ => runs.push(Run { range, level, script, font }),
                }
            }
        }
        if level.is_rtl() {
            runs.reverse();
        }
        all.append(&mut runs);
    }
    all
}

/// What a reader takes for one character, with its marks.
fn letters(text: &str, range: Range<usize>) -> impl Iterator<Item = (Range<usize>, &str)> {
    let start = range.start;
    (text[range].grapheme_indices(true))
        .map(move |(at, letter)| (start + at..start + at + letter.len(), letter))
}

/// Neighbouring letters that need the same kind of font, or no other than the embedded one.
fn words(text: &str, range: Range<usize>, embedded: Font) -> Vec<(Range<usize>, Option<Need>)> {
    let mut words: Vec<(Range<usize>, Option<Need>)> = Vec::new();
    for (range, letter) in letters(text, range) {
        let need = need_of(letter, embedded);
        // A sign that several scripts share, such as the long vowel of kana, stays with its word.
        let is_shared = need == Some(Need::Letters(Script::COMMON));
        match words.last_mut() {
            Some((word, last))
                if *last == need || is_shared && matches!(last, Some(Need::Letters(_))) =>
            {
                word.end = range.end;
            }
            _ => words.push((range, need)),
        }
    }
    words
}

fn need_of(letter: &str, embedded: Font) -> Option<Need> {
    const AS_EMOJI: char = '\u{fe0f}';
    let base = inked(letter).next()?;
    if letter.contains(AS_EMOJI) {
        return Some(Need::Emoji);
    }
    (!inked(letter).all(|character| embedded.has(character))).then(|| match script(base.into()) {
        Script::HIRAGANA | Script::KATAKANA | Script::BOPOMOFO => Need::Letters(Script::HAN),
        _ if !base.is_ascii() && (base.is_emoji() || base.is_extended_pictographic()) => {
            Need::Emoji
        }
        script => Need::Letters(script),
    })
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;

    fn parts(text: &str) -> Vec<(&str, Script)> {
        let runs = runs(text, false, &Fallback::with(|_| {}));
        runs.into_iter().map(|run| (&text[run.range], run.script)).collect()
    }

    #[test]
    fn a_run_ends_where_the_script_changes() {
        let (han, latin, thai) = (Script::HAN, Script::LATIN, Script::THAI);
        let expected = [("山田ルーシー", han), (" and ", latin), ("น้ำ", thai)];
        assert_eq!(parts("山田ルーシー and น้ำ"), expected);
    }

    #[test]
    fn the_words_of_a_right_to_left_name_run_leftwards() {
        let [first, last] = ["דן", "לוי"];
        let text = format!("{first} {last} wins");
        let seen: Vec<_> = parts(&text).into_iter().map(|(part, _)| part).collect();
        assert_eq!(seen, [last, " ", first, " wins"]);
    }

    #[test]
    fn omega_keeps_the_weight_at_which_it_is_whole() {
        let runs = runs("Ζωώᾧή", true, &Fallback::with(|_| {}));
        let weights: Vec<_> = runs.iter().map(|run| run.font.weight).collect();
        assert_eq!(weights, [640, 430, 640]);
    }

    fn needs_no_system_font(text: &str) {
        let wanted = format!("{text:?} made the program read the system's fonts");
        let runs = runs(text, false, &Fallback::with(move |_| panic!("{wanted}")));
        assert!(runs.iter().all(|run| run.font.is_embedded()));
    }

    #[test]
    fn european_names_need_no_system_font() {
        for name in ["Zoë", "Zoe\u{308}", "Nguyễn", "Ζωή", "Ярослав", "a\u{200b}\u{3000}\tb"]
        {
            needs_no_system_font(name);
        }
    }

    #[test]
    fn no_symbol_in_the_source_needs_a_system_font() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let (mut paths, mut symbols) =
            (vec![root.join("src"), root.join("modules")], String::new());
        while let Some(path) = paths.pop() {
            if path.file_stem().is_some_and(|name| {
                ["tests", "tour"].iter().any(|end| name.to_string_lossy().ends_with(end))
            }) {
                continue;
            } else if path.is_dir() {
                paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let source = fs::read_to_string(path).unwrap();
                let code = source.split("mod tests {").next().unwrap().lines();
                let code = code.filter(|line| !line.trim_start().starts_with("//"));
                symbols.extend(code.flat_map(str::chars).filter(|c| !c.is_ascii()));
            }
        }
        assert!(symbols.contains('…'));
        for symbol in symbols.chars().filter(|c| !c.is_alphabetic()) {
            needs_no_system_font(&symbol.to_string());
        }
    }
}
