use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use cosmic_text::fontdb::Database;
use flipstack_base::testing::seeded_cases;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use unicode_script::Script;

use super::fonts::{Face, FontChoice, Fonts, han_locale, japanese_family};
use super::line::font_runs;
use super::*;

const BOLD: Face = Face { bold: true, tabular: false };

fn with_no_fonts(text: &str) -> Line {
    Line::new(text, Face::default(), &mut Fonts::new(|_| {}))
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
        let line = Line::cached(&text, BOLD);
        for cluster in &line.clusters {
            prop_assert!(
                text.get(cluster.range.clone()).is_some_and(|letters| !letters.is_empty())
            );
            prop_assert!((cluster.left - right).abs() < 1e-3);
            right = cluster.left + cluster.width;
        }
        prop_assert!((line.width - right).abs() < 1e-3);
        Ok(())
    };
    TestRunner::new(seeded_cases(256)).run(&letters, check).unwrap();
}

#[test]
fn control_characters_and_unusual_blanks_are_spaces() {
    for text in ["a\nb", "a\u{85}b", "a\u{2028}b", "a\u{3000}b", "a\0b"] {
        let line = with_no_fonts(text);
        assert!(!ids(&line).contains(&0) && line.width > with_no_fonts("ab").width, "{text:?}");
    }
}

#[test]
fn bold_is_wider_and_tabular_digits_are_equal() {
    let width = |text, face| Line::cached(text, face).width;
    assert!(width("Flipstack", BOLD) > width("Flipstack", Face::default()) + 0.1);
    let tabular = Face { bold: false, tabular: true };
    assert_eq!(width("11", tabular), width("00", tabular));
    assert!(width("11", Face::default()) < width("00", Face::default()));
}

fn order(text: &str) -> Vec<usize> {
    let line = with_no_fonts(text);
    let stops = line.caret_stops();
    assert!(stops.is_sorted_by(|a, b| a.x < b.x), "{stops:?}");
    assert!(stops[0].x == 0.0 && (stops[stops.len() - 1].x - line.width).abs() < 1e-4);
    stops.iter().map(|stop| stop.index).collect()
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

fn parts(text: &str, bold: bool) -> Vec<(&str, FontChoice)> {
    font_runs(text, bold).into_iter().map(|(run, choice)| (&text[run.range], choice)).collect()
}

#[test]
fn a_run_ends_where_the_script_changes() {
    let expected = [
        ("山田ルーシー", FontChoice::System(Script::Han)),
        (" and ", FontChoice::Inter { bold: false }),
        ("น้ำ", FontChoice::System(Script::Thai)),
        ("😀❤\u{fe0f}", FontChoice::Emoji),
    ];
    assert_eq!(parts("山田ルーシー and น้ำ😀❤\u{fe0f}", false), expected);
}

#[test]
fn the_words_of_a_right_to_left_name_run_leftwards() {
    let [first, last] = ["דן", "לוי"];
    let text = format!("{first} {last} wins");
    let seen: Vec<_> = parts(&text, false).into_iter().map(|(part, _)| part).collect();
    assert_eq!(seen, [last, " ", first, " wins"]);
}

#[test]
fn omega_keeps_the_weight_at_which_it_is_whole() {
    let line = Line::cached("Ζωώᾧή", BOLD);
    let mut weights: Vec<_> = line.glyphs.iter().map(|glyph| glyph.font.1.0).collect();
    weights.dedup();
    assert_eq!(weights, [640, 430, 640]);
}

#[test]
fn shared_characters_follow_kana_and_then_the_locale() {
    assert_eq!(["zh-CN", "zh-TW", "C", "ja-JP"].map(han_locale), ["zh", "zh-TW", "ja", "ja"]);
    assert!(japanese_family("直こ").is_some() && japanese_family("直子").is_none());
}

fn needs_no_system_font(text: &str) {
    let wanted = format!("{text:?} made the program read the system's fonts");
    let line = Line::new(text, Face::default(), &mut Fonts::new(move |_| panic!("{wanted}")));
    assert!(!ids(&line).contains(&0), "{text:?}");
}

#[test]
fn english_needs_no_system_font() {
    needs_no_system_font(&String::from_iter('\0'..='\x7f'));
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
    let (mut paths, mut symbols) = (vec![root.join("src"), root.join("modules")], String::new());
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
    for symbol in BTreeSet::from_iter(symbols.chars().filter(|c| !c.is_alphabetic())) {
        needs_no_system_font(&symbol.to_string());
    }
}

/// `scripts/test host system_font --ignored` runs these.
mod system_font {
    use super::*;

    fn dejavu() -> Database {
        let mut database = Database::new();
        database.load_system_fonts();
        let others = database.faces().filter(|face| !face.post_script_name.starts_with("DejaVu"));
        let others: Vec<_> = others.map(|face| face.id).collect();
        others.into_iter().for_each(|id| database.remove_face(id));
        assert!(!database.is_empty(), "DejaVu Sans is not installed");
        database
    }

    /// The line, and the name of each glyph's font.
    fn in_dejavu(text: &str, face: Face) -> (Line, Vec<String>, Fonts) {
        let mut fonts = Fonts::new(|database| {
            dejavu().faces().for_each(|face| _ = database.push_face_info(face.clone()));
        });
        let line = Line::new(text, face, &mut fonts);
        let faces = line.glyphs.iter().map(|glyph| fonts.system.db().face(glyph.font.0).unwrap());
        let names = faces.map(|face| face.post_script_name.clone()).collect();
        (line, names, fonts)
    }

    fn glyphs_of(line: &Line, characters: &str, mut fonts: Fonts) -> Vec<u16> {
        let (id, weight) = line.glyphs[0].font;
        let font = fonts.system.get_font(id, weight).unwrap();
        characters.chars().map(|character| font.as_swash().charmap().map(character)).collect()
    }

    #[test]
    #[ignore = "needs DejaVu Sans"]
    fn hebrew_runs_leftwards_and_the_sentence_keeps_its_own_font() {
        let (line, names, fonts) = in_dejavu("\u{5d3}\u{5df} won", Face::default());
        assert_eq!(ids(&line)[..2], glyphs_of(&line, "\u{5df}\u{5d3}", fonts));
        assert_eq!(names[2..], ["Flipstack Inter"; 4]);
    }

    #[test]
    #[ignore = "needs DejaVu Sans"]
    fn arabic_letters_join() {
        // Ain, meem and reh, whose final, medial and initial forms have code points of their own.
        let (line, _, fonts) = in_dejavu("\u{639}\u{645}\u{631}", Face::default());
        assert_eq!(ids(&line), glyphs_of(&line, "\u{feae}\u{fee4}\u{fecb}", fonts));
    }

    #[test]
    #[ignore = "needs DejaVu Sans"]
    fn a_sans_serif_comes_first_in_the_weight_of_the_text() {
        let names = [Face::default(), BOLD].map(|face| in_dejavu("\u{5d3}", face).1.concat());
        assert_eq!(names, ["DejaVuSans", "DejaVuSans-Bold"]);
    }

    #[test]
    #[ignore = "needs DejaVu Sans"]
    fn a_damaged_file_is_passed_over_for_a_whole_one() {
        let (database, folder) = (dejavu(), tempfile::tempdir().unwrap());
        let face = database.faces().find(|face| face.post_script_name == "DejaVuSans").unwrap();
        let whole = database.with_face_data(face.id, |bytes, _| bytes.to_vec()).unwrap();
        let finds = |text| {
            let path = folder.path().to_owned();
            let mut fonts = Fonts::new(|database| database.load_fonts_dir(path));
            !ids(&Line::new(text, Face::default(), &mut fonts)).contains(&0)
        };
        for length in [0, 11, 400, 4000] {
            fs::write(folder.path().join(format!("{length}.ttf")), &whole[..length]).unwrap();
        }
        assert!(!finds("\u{5d3}"));
        fs::write(folder.path().join("whole.ttf"), whole).unwrap();
        assert!(finds("\u{5d3}") && !finds("\u{5d3}山"));
    }
}
