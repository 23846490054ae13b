//! Where a caret can stand in a line.

use unicode_bidi::Level;
use unicode_segmentation::UnicodeSegmentation;

use super::direction::is_lone_name;
use super::typeset::Cluster;

/// A place between two letters, or at an end of the line.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct CaretStop {
    /// How many characters come before it, in the order of reading.
    pub characters: usize,
    /// From the left end of the line.
    pub x: f32,
}

/// From left to right, for `clusters` set at `size`.
pub(super) fn stops(text: &str, clusters: &[Cluster], size: f32) -> Vec<CaretStop> {
    let width = clusters.last().map_or(0.0, |last| last.left + last.width);
    let (start, end) = match is_lone_name(text) {
        true => ((Level::rtl(), width), (Level::rtl(), 0.0)),
        false => ((Level::ltr(), 0.0), (Level::ltr(), width)),
    };
    let (mut stops, mut characters, mut behind) = (Vec::new(), 0, start);
    for (at, letter) in text.grapheme_indices(true).chain([(text.len(), "")]) {
        let ahead =
            edge(text, clusters, at, at).unwrap_or(if at < text.len() { behind } else { end });
        // Where the direction changes, the letters either side are apart. Going by the outer
        // direction gives every gap on the screen exactly one stop.
        let (_, x) = if ahead.0 < behind.0 { ahead } else { behind };
        stops.push(CaretStop { characters, x: x * size });
        let after = at + letter.len();
        behind = edge(text, clusters, after.saturating_sub(1), after).unwrap_or(behind);
        characters += letter.chars().count();
    }
    stops.sort_by(|a, b| a.x.total_cmp(&b.x));
    stops
}

/// Where offset `at` falls in the cluster that holds `byte`. The letters of a ligature share it.
fn edge(text: &str, clusters: &[Cluster], byte: usize, at: usize) -> Option<(Level, f32)> {
    let cluster = clusters.iter().find(|cluster| cluster.range.contains(&byte))?;
    let letters_to = |end: usize| text[cluster.range.start..end].graphemes(true).count() as f32;
    let share = letters_to(at) / letters_to(cluster.range.end);
    let share = if cluster.level.is_rtl() { 1.0 - share } else { share };
    Some((cluster.level, cluster.left + share * cluster.width))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::fallback::Fallback;
    use crate::draw::font::Face;
    use crate::draw::typeset::Typesetter;

    fn order(text: &str) -> Vec<usize> {
        let (line, clusters) = Typesetter::new(Fallback::with(|_| {})).set(text, Face::default());
        let stops = stops(text, &clusters, 1.0);
        assert!(stops.is_sorted_by(|a, b| a.x < b.x), "{stops:?}");
        assert!(stops[0].x == 0.0 && (stops[stops.len() - 1].x - line.width).abs() < 1e-4);
        stops.iter().map(|stop| stop.characters).collect()
    }

    #[test]
    fn there_is_no_stop_inside_a_letter() {
        assert_eq!(order(""), [0]);
        assert_eq!(order("e\u{308}x"), [0, 2, 3]);
        assert_eq!(order("a👩\u{200d}👧b"), [0, 1, 4, 5]);
        assert_eq!(order("किरण"), [0, 2, 3, 4]);
    }

    #[test]
    fn a_right_to_left_name_starts_at_the_right() {
        assert_eq!(order("\u{5d0}\u{5d1}\u{5d2}"), [3, 2, 1, 0]);
        assert_eq!(order("\u{5d0} 12"), [4, 3, 2, 1, 0]);
    }

    #[test]
    fn mixed_directions_leave_one_stop_in_each_gap() {
        assert_eq!(order("a\u{5d0}\u{5d1}\u{5d2}b"), [0, 1, 3, 2, 4, 5]);
        assert_eq!(order("a\u{5d0}\u{5d1}\u{5d2}"), [0, 1, 3, 2, 4]);
    }
}
