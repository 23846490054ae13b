use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::*;

const BOLD: Face = Face { bold: true, tabular: false };

fn with_no_fonts(text: &str) -> Line {
    Typesetter::new(Fallback::with(|_| {})).set(text, Face::default()).0
}

fn ids(line: &Line) -> Vec<u16> {
    line.glyphs.iter().map(|glyph| glyph.id).collect()
}

#[test]
fn a_letter_that_no_font_has_is_one_box() {
    assert_eq!(ids(&with_no_fonts("山田")), [0, 0]);
    assert_eq!(ids(&with_no_fonts("👩\u{200d}👩\u{200d}👧")), [0]);
    assert_eq!(with_no_fonts("山田 wins").text, "山田 wins");
}

#[test]
fn invisible_characters_take_no_room() {
    for text in ["a\u{200e}b", "a\u{202e}b", "a\u{2068}b\u{2069}", "\u{feff}ab", "a\u{fe0e}b"] {
        assert!((with_no_fonts(text).width - with_no_fonts("ab").width).abs() < 0.02, "{text:?}");
    }
}

#[test]
fn a_combining_mark_sits_on_its_letter() {
    assert!((with_no_fonts("Zoe\u{308}").width - with_no_fonts("Zoë").width).abs() < 0.02);
}

#[test]
fn brackets_face_the_way_that_the_text_reads() {
    let brackets = ids(&with_no_fonts("()"));
    let seen = ids(&with_no_fonts("\u{5d0}(\u{5d1})"));
    assert_eq!(seen, [brackets[0], 0, brackets[1], 0]);
}

/// With whatever fonts this machine has.
#[test]
fn any_text_is_set_with_its_clusters_side_by_side() {
    let letters = "[ -~\u{300}-\u{310}\u{5b0}-\u{5ea}\u{621}-\u{669}\u{900}-\u{94d}\u{e01}-\u{e4e}\
                   \u{200b}-\u{200f}\u{202a}-\u{202e}\u{fe0f}山ー한👩🏽🇯\t\n]{0,24}";
    let check = |text: String| {
        let mut right = 0.0;
        for cluster in clusters(&text, BOLD) {
            prop_assert!(text.get(cluster.range).is_some_and(|letters| !letters.is_empty()));
            prop_assert!((cluster.left - right).abs() < 1e-3);
            right = cluster.left + cluster.width;
        }
        prop_assert!((shape(&text, BOLD).width - right).abs() < 1e-3);
        Ok(())
    };
    TestRunner::default().run(&letters, check).unwrap();
}

/// `cargo test --lib system_font -- --ignored` runs these.
mod system_font {
    use super::*;

    fn in_dejavu(text: &str, face: Face) -> Line {
        let fallback = Fallback::with(|database| {
            database.load_system_fonts();
            let wanted = ["DejaVuSans", "DejaVuSans-Bold"];
            let others = database.faces().filter(|face| !wanted.contains(&&*face.post_script_name));
            let others: Vec<_> = others.map(|face| face.id).collect();
            others.into_iter().for_each(|id| database.remove_face(id));
        });
        let line = Typesetter::new(fallback).set(text, face).0;
        assert!(!ids(&line).contains(&0), "DejaVu Sans is not installed");
        line
    }

    fn glyphs_of(line: &Line, characters: &str) -> Vec<u16> {
        let charmap = line.glyphs[0].font.file.tables.charmap();
        characters.chars().map(|character| charmap.map(character)).collect()
    }

    #[test]
    #[ignore = "needs DejaVu Sans"]
    fn hebrew_runs_leftwards_and_the_sentence_keeps_its_own_font() {
        let line = in_dejavu("\u{5d3}\u{5df} won", Face::default());
        assert_eq!(ids(&line)[..2], glyphs_of(&line, "\u{5df}\u{5d3}"));
        assert!(line.glyphs[2..].iter().all(|glyph| glyph.font.is_embedded()));
    }

    #[test]
    #[ignore = "needs DejaVu Sans"]
    fn arabic_letters_join() {
        // Ain, meem and reh, whose final, medial and initial forms have code points of their own.
        let line = in_dejavu("\u{639}\u{645}\u{631}", Face::default());
        assert_eq!(ids(&line), glyphs_of(&line, "\u{feae}\u{fee4}\u{fecb}"));
    }

    #[test]
    #[ignore = "needs DejaVu Sans"]
    fn bold_takes_the_bold_face() {
        let weight =
            |face| in_dejavu("\u{5d3}", face).glyphs[0].font.file.tables.attributes().weight();
        assert_eq!([Face::default(), BOLD].map(|face| weight(face).0), [400, 700]);
    }
}
