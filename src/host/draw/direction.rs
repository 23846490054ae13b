//! Which parts of a line read from right to left.
//!
//! Names stand in English sentences with nothing to mark where they end. Given a whole sentence,
//! Unicode's algorithm would turn round "NAME, 3 to 5" or "NAME · NAME", so it gets only the names.

use std::ops::Range;

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

/// What the screens put between a name and a figure or another name.
const SEPARATORS: [char; 4] = ['·', '–', ':', ','];

/// Bytes of a line that read one way. An odd level is right to left.
pub(super) struct Stretch {
    pub range: Range<usize>,
    pub level: Level,
}

/// The whole of `text`, from left to right.
pub(super) fn stretches(text: &str) -> Vec<Stretch> {
    let english = |range| Stretch { range, level: Level::ltr() };
    let (mut stretches, mut done) = (Vec::new(), 0);
    for name in names(text) {
        stretches.push(english(done..name.start));
        let bidi = ParagraphBidiInfo::new(&text[name.clone()], Some(Level::rtl()));
        let (levels, runs) = bidi.visual_runs(0..name.len());
        stretches.extend(runs.into_iter().map(|run| Stretch {
            level: levels[run.start],
            range: name.start + run.start..name.start + run.end,
        }));
        done = name.end;
    }
    stretches.push(english(done..text.len()));
    stretches.retain(|stretch| !stretch.range.is_empty());
    stretches
}

/// Whether the line is a right-to-left name or title with no sentence round it, and so starts at
/// the right. It may hold one number, as in "Level 3".
pub(super) fn is_lone_name(text: &str) -> bool {
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    text.starts_with(reads_leftwards)
        && !text.contains(|c| bidi_class(c) == BidiClass::L || SEPARATORS.contains(&c))
        && numbers.count() <= 1
}

/// Right-to-left words with one space between them, and the marks and digits that touch them.
fn names(text: &str) -> Vec<Range<usize>> {
    let mut names: Vec<Range<usize>> = Vec::new();
    if is_lone_name(text) {
        names.push(0..text.len());
        return names;
    }
    for (at, character) in text.char_indices() {
        let end = at + character.len_utf8();
        match names.last_mut() {
            Some(name) if continues_name(&text[name.end..at], character) => name.end = end,
            _ if reads_leftwards(character) => names.push(at..end),
            _ => {}
        }
    }
    names
}

fn continues_name(gap: &str, next: char) -> bool {
    match bidi_class(next) {
        BidiClass::NSM | BidiClass::BN => gap.is_empty(),
        // Persian digits are never the sentence's own.
        BidiClass::EN if !next.is_ascii() => matches!(gap, "" | " " | "-" | "_"),
        BidiClass::EN => matches!(gap, "" | "-" | "_"),
        _ => reads_leftwards(next) && matches!(gap, "" | " " | "-" | "_" | "." | "'" | "’" | "\""),
    }
}

fn reads_leftwards(character: char) -> bool {
    !character.is_ascii()
        && matches!(bidi_class(character), BidiClass::R | BidiClass::AL | BidiClass::AN)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From left to right. The capitals A to Z stand for Hebrew letters, so that no editor reorders
    /// the tests.
    fn seen(text: &str) -> String {
        let swap = |from: char, to: char, c: char| match (c as u32).checked_sub(from as u32) {
            Some(place @ 0..26) => char::from_u32(to as u32 + place).unwrap(),
            _ => c,
        };
        let text: String = text.chars().map(|c| swap('A', '\u{5d0}', c)).collect();
        let in_order = |Stretch { range, level }| match level.is_rtl() {
            true => text[range].chars().rev().collect::<Vec<_>>(),
            false => text[range].chars().collect(),
        };
        stretches(&text).into_iter().flat_map(in_order).map(|c| swap('\u{5d0}', 'A', c)).collect()
    }

    #[test]
    fn a_name_turns_round_and_its_sentence_does_not() {
        assert_eq!(seen("DAN wins the round."), "NAD wins the round.");
        assert_eq!(seen("wait for DAN BEN-AMI."), "wait for IMA-NEB NAD.");
        assert_eq!(seen("play DAN’s die"), "play NAD’s die");
    }

    #[test]
    fn figures_and_other_names_keep_their_places() {
        assert_eq!(seen("DAN, 3 to 5"), "NAD, 3 to 5");
        assert_eq!(seen("DAN 3 – 5 RUT"), "NAD 3 – 5 TUR");
        assert_eq!(seen("DAN 12 RUT 7"), "NAD 12 TUR 7");
        assert_eq!(seen("DAN · RUT"), "NAD · TUR");
        assert_eq!(seen("DAN: 12"), "NAD: 12");
    }

    #[test]
    fn digits_that_touch_a_name_are_part_of_it() {
        assert_eq!(seen("DAN12 scores 34"), "12NAD scores 34");
        assert_eq!(seen("open LEVEL-12"), "open 12-LEVEL");
    }

    #[test]
    fn a_name_alone_reads_from_the_right_to_its_end() {
        assert_eq!(seen("STAGE 12"), "12 EGATS");
        assert_eq!(seen("DAN…"), "…NAD");
    }

    #[test]
    fn an_override_in_a_name_does_not_reach_the_sentence() {
        assert_eq!(seen("dan\u{202e} wins 3 to 5"), "dan\u{202e} wins 3 to 5");
    }
}
