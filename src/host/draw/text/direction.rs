//! Finds the parts of a line of text that read from right to left.
//!
//! Players' names appear in English sentences with nothing to mark where they end. Given a whole
//! sentence, Unicode's algorithm would reverse "NAME, 3 to 5", so it is given only the names.

use std::ops::Range;

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

/// What the screens put between a name and a figure or another name.
const SEPARATORS: [char; 4] = ['·', '–', ':', ','];

/// A range of bytes that has one direction.
pub(super) struct Run {
    pub range: Range<usize>,
    pub level: Level,
}

/// Splits `text` where its direction changes. The parts are in screen order, from the left.
pub(super) fn runs(text: &str) -> Vec<Run> {
    let english = |range| Run { range, level: Level::ltr() };
    let (mut runs, mut done) = (Vec::new(), 0);
    for name in names(text) {
        runs.push(english(done..name.start));
        let bidi = ParagraphBidiInfo::new(&text[name.clone()], Some(Level::rtl()));
        let (levels, ranges) = bidi.visual_runs(0..name.len());
        runs.extend(ranges.into_iter().map(|run| Run {
            level: levels[run.start],
            range: name.start + run.start..name.start + run.end,
        }));
        done = name.end;
    }
    runs.push(english(done..text.len()));
    runs.retain(|run| !run.range.is_empty());
    runs
}

/// Whether the line is only a right-to-left name or title, and so starts at the right. It may hold
/// one number, as in "Level 3".
pub(super) fn is_lone_name(text: &str) -> bool {
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    text.starts_with(is_right_to_left)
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
            _ if is_right_to_left(character) => names.push(at..end),
            _ => {}
        }
    }
    names
}

fn continues_name(gap: &str, next: char) -> bool {
    match bidi_class(next) {
        BidiClass::NSM | BidiClass::BN => gap.is_empty(),
        // Persian digits always belong to the name.
        BidiClass::EN if !next.is_ascii() => matches!(gap, "" | " " | "-" | "_"),
        BidiClass::EN => matches!(gap, "" | "-" | "_"),
        _ => is_right_to_left(next) && matches!(gap, "" | " " | "-" | "_" | "." | "'" | "’" | "\""),
    }
}

fn is_right_to_left(character: char) -> bool {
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
        let in_order = |Run { range, level }| match level.is_rtl() {
            true => text[range].chars().rev().collect::<Vec<_>>(),
            false => text[range].chars().collect(),
        };
        runs(&text).into_iter().flat_map(in_order).map(|c| swap('\u{5d0}', 'A', c)).collect()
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
