//! Files as people save them, files that are damaged, and files that are noise.

use flipstack_base::testing::seeded_cases;
use proptest::prelude::*;

use crate::files::error::{Malformed, Warning};
use crate::files::*;
use crate::{Block, Rgb};

const LEVEL: &str = "0.5 0.25 0.125 0.00095 255 0 10\n-0.75 1.5 0.2 0.3 1 2 3\n";
const COLORS: &str = "2\nRed 255 0 0\nTeal 0 128 128\n";
const TABLE: &str = "9\nPart;W (mm);H;Qty;Oriented\nLid;2 mm;3;2;no\nTop;4;5;1;yes\n";
const INSTANCE: &str = "3\n10.5\n2 12\n7.5 3\n1 1\n";

pub const RED_AND_TEAL: [Rgb; 2] = [Rgb::new(255, 0, 0), Rgb::new(0, 128, 128)];

fn parse_instance(bytes: &[u8]) -> Result<Instance, Malformed> {
    instance::parse_instance(bytes, &InstanceHints::default())
}

pub fn colors(text: impl AsRef<[u8]>) -> Vec<Rgb> {
    let bytes = text.as_ref();
    parse_colors(bytes).unwrap_or_else(|e| panic!("{e:?} in {:?}", bytes.escape_ascii())).colors
}

fn sizes(bytes: &[u8]) -> Result<(f64, Vec<(f64, f64)>), Malformed> {
    let Instance { strip_width, rectangles, .. } = parse_instance(bytes)?;
    Ok((strip_width, rectangles.iter().map(|r| (r.width, r.height)).collect()))
}

/// The line and the reason.
pub fn refusal<T: std::fmt::Debug>(result: Result<T, Malformed>) -> String {
    let Malformed { line, fault } = result.unwrap_err();
    format!("{}: {fault}", line.unwrap_or(0))
}

/// The same table, saved in every way that we know of.
fn variants(clean: &str, header: &str) -> Vec<Vec<u8>> {
    let each_line = |edit: &dyn Fn(&str) -> String| -> String {
        clean.lines().map(|line| edit(line) + "\n").collect()
    };
    let quoted = |line: &str| format!("\"{}\"", line.replace(' ', "\",\""));
    let mut texts = vec![
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.trim_end().to_owned(),
        format!("\u{feff}{clean}\u{1a}"),
        clean.replace('\n', "\n\n,,,\n \t\n"),
        clean.replace('-', "\u{2212}"),
        each_line(&quoted),
        each_line(&|line| quoted(line).replace('.', ",")),
        each_line(&|line| format!("  {line}  # 1 2 3")),
        each_line(&|line| format!("{line}#note")),
        each_line(&|line| format!("{},,,", line.replace(' ', ","))),
        each_line(&|line| format!("{};;", line.replace(' ', ";").replace('.', ","))),
        format!("# 9 9 9\n#10\n{clean}# end"),
        format!("My second try, 25 Dec 2026\n\n{header}\n{clean}"),
        format!("sep=;\n{}", clean.replace(' ', ";")),
    ];
    for separator in ["\t", "\t ", ",", ", ", " , ", ";", "; ", "\u{a0}", "\u{202f}"] {
        texts.push(clean.replace(' ', separator));
    }
    for separator in [" ", "\t", ";", ", "] {
        texts.push(clean.replace('.', ",").replace(' ', separator));
    }
    let mut files: Vec<Vec<u8>> = texts.into_iter().map(String::into_bytes).collect();
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        files.push(format!("\u{feff}{clean}").encode_utf16().flat_map(to_bytes).collect());
    }
    files.push([b"Caf\xe9 \x96 cr\xe8me\n", clean.as_bytes()].concat());
    files
}

#[test]
fn a_level_reads_the_same_however_it_was_saved() {
    let expected = vec![
        Block::new(0.5, 0.25, 0.125, 0.00095, Rgb::new(255, 0, 10)),
        Block::new(-0.75, 1.5, 0.2, 0.3, Rgb::new(1, 2, 3)),
    ];
    let mut files = variants(LEVEL, "x y width height red green blue");
    files.push(LEVEL.replace("0.00095", "9.5E-4").replace("255", "255.0").into());
    files.push(LEVEL.replace("0.", ".").replace(" 1.5", " +1.5").into());
    files.push(format!("Level 3\n{LEVEL}").into());
    files.push(format!("x y w h r g b\n{}", LEVEL.replacen('\n', "\nx y w h r g b\n", 1)).into());
    for file in files {
        assert_eq!(parse_level(&file), Ok(expected.clone()), "{}", file.escape_ascii());
        assert_eq!(sizes(&file), Ok((1.0, vec![(0.125, 0.00095), (0.2, 0.3)])));
    }
}

#[test]
fn an_instance_reads_the_same_however_it_was_saved() {
    let mut files = variants(INSTANCE, "width height");
    files.push(INSTANCE.replace("10.5\n", "10.5\nw h\n").into());
    files.push(INSTANCE.replacen("3\n", "", 1).into());
    for file in files {
        let expected = (10.5, vec![(2.0, 12.0), (7.5, 3.0), (1.0, 1.0)]);
        assert_eq!(sizes(&file), Ok(expected), "{}", file.escape_ascii());
    }
}

#[test]
fn colors_read_the_same_however_they_were_saved() {
    for clean in [COLORS, &COLORS[2..]] {
        for file in variants(clean, "name red green blue") {
            assert_eq!(colors(file), RED_AND_TEAL);
        }
    }
}

#[test]
fn a_name_may_be_anything() {
    for name in
        ["Fire Engine", "Red 2", "100 Mph", "7", "1 2 3", "C#", "Red #2", "\"Red, 1\"", "NaN"]
    {
        for separator in [" ", "\t", ","] {
            let rows = format!("{name}|255|0|0\nTeal|0|128|128\n").replace('|', separator);
            assert_eq!(colors(format!("2\n{rows}")), RED_AND_TEAL, "{rows}");
            assert_eq!(colors(&rows), RED_AND_TEAL, "{rows}");
        }
    }
}

#[test]
fn palettes_of_other_programs_are_color_files() {
    for text in [
        "GIMP Palette\nName: Top 10 of 24\nColumns: 2\n#\n255   0   0\t1 2 3\n  0 128 128\n",
        "GIMP Palette\n#Colors: 2\n255\t0\t0\tff0000\n0\t128\t128\t008080\n",
        "! $Xorg: rgb.txt,v 1.3 2000/08/17 $\n255   0   0\t\tred 1\n  0 128 128\t\tdeep teal\n",
        "255 0 0\n0 128 128\n",
        "# Two — of 16\nff0000\n008080\n",
        "Warm and cool\n#FF0000\n#008080\n",
        "facade #ff0000\n0x008080 teal\n",
    ] {
        let file = parse_colors(text.as_bytes()).unwrap_or_else(|e| panic!("{e:?} in {text}"));
        assert_eq!((file.colors, file.warnings), (RED_AND_TEAL.into(), vec![]), "{text}");
    }
    assert_eq!(colors("000000\n1e5000\n"), [Rgb::new(0, 0, 0), Rgb::new(0x1e, 0x50, 0)]);
}

#[test]
fn what_was_guessed_is_a_warning() {
    let warnings = |text: &str| parse_colors(text.as_bytes()).unwrap().warnings;
    let more = Warning::MoreThanCount { promised: 1, found: 2, what: crate::files::Items::Colors };
    assert_eq!(warnings(&COLORS.replacen('2', "1", 1)), [more]);
    let title = Warning::TakenAsTitle { line: 1, text: "Palette 2".into() };
    assert_eq!(warnings("Palette 2\nRed 255 0 0\n"), [title]);
    let cut_short = parse_instance(b"12\n10 12\n1 2\n2 1\n3 3\n").unwrap();
    assert_eq!(cut_short.warnings, [Warning::TakenAsWidth { line: 1 }]);
}

#[test]
fn a_damaged_block_is_refused_wherever_it_stands() {
    let columns = "expected 7 numbers (x, y, width, height, red, green, blue), but found";
    for (row, reason) in [
        ("O.5 0.5 0.1 0.1 1 2 3", "the x \"O.5\" is not a number"),
        ("#N/A,0.5,0.1,0.1,1,2,3", "the x \"#N/A\" is not a number"),
        ("0.5,#DIV/0!,0.1,0.1,1,2,3", "the y \"#DIV/0!\" is not a number"),
        ("NaN 0.5 0.1 0.1 1 2 3", "the x \"NaN\" is not a finite number"),
        ("0.5 0.5 inf 0.1 1 2 3", "the width \"inf\" is not a finite number"),
        ("0.5 0.5 1e999 0.1 1 2 3", "the width \"1e999\" is not a finite number"),
        ("0.5 0.5 1e200 0.1 1 2 3", "the width \"1e200\" is too large"),
        ("0.5 0.5 0 0.1 1 2 3", "the width \"0\" is not above zero"),
        ("0.5 0.5 0.1 -0.1 1 2 3", "the height \"-0.1\" is not above zero"),
        ("a b c d 1 2 3", "the x \"a\" is not a number"),
        ("0.5 0.5 0.1 0.1 1 2 256", "the blue value \"256\" is not a whole number from 0 to 255"),
        ("0.5 0.5 0.1 0.1 0.5 2 3", "the red value \"0.5\" is not a whole number from 0 to 255"),
        ("0.5 0.5 0.1 0.1 1 2", &format!("{columns} 6 values")),
        ("0.5 0.5 0.1 0.1 1 2 3 4", &format!("{columns} 8 values")),
        ("0.5,0.5,,0.1,1,2,3", "the width is empty"),
        ("0,5 0,5 0,1 1", &format!("{columns} 4 values")),
        ("0,5,0,5,0,1,0,1,1,2,3", &format!("{columns} 11 values")),
        ("0.5 oops", &format!("{columns} 2 values")),
        ("0.5", &format!("{columns} 1 value")),
        ("0.5|0.5|0.1|0.1|1|2|3", &format!("{columns} \"0.5|0.5|0.1|0.1|1|2|3\"")),
    ] {
        for (text, line) in [(format!("{row}\n{LEVEL}"), 1), (format!("{LEVEL}\r\n{row}"), 4)] {
            assert_eq!(refusal(parse_level(text.as_bytes())), format!("{line}: {reason}"));
        }
    }
}

#[test]
fn a_damaged_color_is_refused_wherever_it_stands() {
    for row in ["Red 255 0", "Red 255 O 0", "Red 256 0 0", "Red -1 0 0", "Dark Slate Gray 47 79"] {
        for (above, line) in [("", 1), ("3\n", 2), ("Blue 0 0 255\n", 2)] {
            let text = format!("{above}{row}\n{}", &COLORS[2..]);
            assert_eq!(parse_colors(text.as_bytes()).unwrap_err().line, Some(line), "{text}");
        }
    }
    for (text, line) in [
        ("Gray 50,127,127\nRed,255,0,0\nTeal,0,128,128\n", 1),
        ("Red,#VALUE!,0,0\nTeal,0,128,128\n", 1),
        ("ff000\n008080\n", 1),
        ("#ff0000\n#00808\n", 2),
        ("ff0000\n00808g\n", 2),
        ("255 0 0 255\n0 128 128 255\n", 1),
        ("Level\n0.5 0.5 0.1 0.1 1 2 3\n", 2),
        ("-2\nRed 255 0 0\n", 1),
    ] {
        assert_eq!(parse_colors(text.as_bytes()).unwrap_err().line, Some(line), "{text}");
    }
}

#[test]
fn files_with_nothing_to_read_are_refused() {
    assert_eq!(refusal(parse_colors(b"")), "0: there are no colors in the file");
    assert_eq!(refusal(parse_colors(b"0\n")), "0: there are no colors in the file");
    assert_eq!(refusal(parse_level(b"# only this\n")), "0: there are no blocks in the file");
    assert_eq!(refusal(parse_level(b"\x89PNG\r\n\x1a\n\x01")), "0: this is not a text file");
    assert!(refusal(parse_level(b"\nDear diary\n")).starts_with("2: expected 7 numbers"));
    assert_eq!(
        refusal(parse_colors(b"3\nRed 255 0 0\n")),
        "1: the count says 3 colors, but the file has 1"
    );
}

#[test]
fn an_unclear_instance_is_refused() {
    for (text, start) in [
        ("2 3\n4 5\n", "1: the strip's width must come first"),
        ("2\n2 3\n4 5\n", "1: 2 could be the count or the strip's width"),
        ("2\n1,000\n20 30\n40 50\n", "2: the strip's width \"1,000\" has a comma"),
        ("2\n0\n2 3\n4 5\n", "2: the strip's width \"0\" is not above zero"),
        ("2\n1O\n2 3\n4 5\n", "2: the strip's width \"1O\" is not a number"),
        ("2\n10\nx 3\n4 5\n", "3: the width \"x\" is not a number"),
        ("2\n10\n2\n4 5\n", "3: expected 2 numbers"),
        ("2\n10\n2,5 1\n4,5\n", "4: expected 2 numbers"),
        ("3\n10\n2 3\n4 5\n", "1: the count says 3 rectangles"),
    ] {
        let reason = refusal(parse_instance(text.as_bytes()));
        assert!(reason.starts_with(start), "{text}: {reason}");
    }
}

#[test]
fn a_hundred_thousand_blocks_are_the_most() {
    let level = |count| "0.5 0.5 0.1 0.1 1 2 3\n".repeat(count).into_bytes();
    assert_eq!(parse_level(&level(MAX_BLOCKS)).unwrap().len(), MAX_BLOCKS);
    let reason = refusal(parse_level(&level(MAX_BLOCKS + 1)));
    assert_eq!(reason, "100001: there are more than 100,000 blocks");
}

#[test]
fn a_level_is_refused_at_its_first_bad_row_whatever_follows() {
    let text = format!("{LEVEL}1 2\n{}", "1 ".repeat(1 << 20));
    assert!(refusal(parse_level(text.as_bytes())).starts_with("3: expected 7 numbers"));
}

#[test]
fn a_file_beyond_the_limits_is_refused() {
    let reason = |text: String| refusal(parse_level(text.as_bytes()));
    assert_eq!(reason("\n".repeat(1_000_001)), "0: the file has more than 1,000,000 lines");
    assert_eq!(reason(" ".repeat(2 << 20)), "1: the line is longer than 1 MB");
    assert_eq!(reason(LEVEL.repeat(MAX_BLOCKS)), "100001: there are more than 100,000 blocks");
    if cfg!(unix) {
        let endless = read_level("/dev/zero".as_ref()).unwrap_err();
        assert_eq!(endless.to_string(), "/dev/zero: the file is larger than 64 MB");
    }
}

fn any_block() -> impl Strategy<Value = Block> {
    let size = || prop_oneof![1e-300..1e-200, 1e-9..1.0, 1.0..1e30];
    let place = || prop_oneof![-1e30..1e30, -1.0..2.0, Just(0.0)];
    (place(), place(), size(), size(), any::<[u8; 3]>())
        .prop_map(|(x, y, w, h, [r, g, b])| Block::new(x, y, w, h, Rgb::new(r, g, b)))
}

/// A valid file with a few pieces spliced in or cut out, which gets much deeper than random bytes.
fn mangled() -> impl Strategy<Value = Vec<u8>> {
    let valid = [
        LEVEL,
        COLORS,
        INSTANCE,
        "GIMP Palette\n1 2 3 a\n",
        "#ff0000\n008080\n",
        TABLE,
        "name,r,g,b\nRed,1,2,3\n",
        "1\n2 N\n1 1\n9 8 HBIN\n1 2 H\n3 4\n",
        "",
    ];
    let token = "[-0-9,.;'\"#! \t\r\n]{0,4}|NaN|inf|e999|\u{a0}|\u{2212}|\u{feff}|é|x y w h|0x";
    let piece = prop_oneof![9 => token.prop_map(String::into_bytes), 1 => any::<[u8; 2]>().prop_map(Vec::from)];
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..6usize, piece), 1..6);
    (prop::sample::select(valid.to_vec()), edits).prop_map(|(valid, edits)| {
        let mut bytes = valid.as_bytes().to_vec();
        for (at, cut, piece) in edits {
            let start = at.index(bytes.len() + 1);
            bytes.splice(start..(start + cut).min(bytes.len()), piece);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(seeded_cases(1000))]

    #[test]
    fn a_written_level_reads_back_exactly(blocks in prop::collection::vec(any_block(), 1..5)) {
        prop_assert_eq!(parse_level(&level_text(&blocks)), Ok(blocks));
    }

    #[test]
    fn whatever_is_accepted_is_sound(bytes in mangled()) {
        if let Ok(blocks) = parse_level(&bytes) {
            prop_assert_eq!(parse_level(&level_text(&blocks)), Ok(blocks));
        }
        if let Ok((width, sizes)) = sizes(&bytes) {
            let mut lengths = sizes.iter().flat_map(|&(w, h)| [w, h]).chain([width]);
            prop_assert!(!sizes.is_empty() && lengths.all(|l| l > 0.0 && l.is_finite()));
        }
        for columns in ["height,width", "skip,width,height,quantity,enabled"] {
            let hints = InstanceHints { columns: columns.parse().ok(), ..InstanceHints::default() };
            if let Ok(instance) = instance::parse_instance(&bytes, &hints) {
                prop_assert!(instance.rectangles.iter().all(|r| r.width > 0.0 && r.height > 0.0));
            }
        }
        if let Ok(file) = parse_colors(&bytes) {
            prop_assert!(!file.colors.is_empty());
        }
    }

    #[test]
    fn one_damaged_cell_never_turns_a_block_into_a_title(
        column in 0..7usize,
        damage in "[a-z?*/-]{0,3}|[0-9][a-z]",
    ) {
        let mut cells: Vec<&str> = "0.5 0.25 0.125 0.5 255 0 10".split(' ').collect();
        cells[column] = &damage;
        let text = format!("{}\n{LEVEL}", cells.join(" "));
        prop_assert_eq!(parse_level(text.as_bytes()).unwrap_err().line, Some(1));
    }
}
