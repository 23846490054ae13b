//! Tests of reading files from other programs, files that are far too large, and odd file names.

use std::collections::BTreeSet;

use flipstack::Blocks;
use serde_json::Value;

use crate::support::{Outcome, Sandbox};

fn input(name: &str) -> String {
    format!("{}/tests/fixtures/inputs/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn every_layout_of_an_instance_gives_the_same_rectangles() {
    let sandbox = Sandbox::new();
    let expected = "1x2 1x2 2x1 2x4 3x2 3x3 4x2 4x3 5x1 5x3 6x5 7x3";
    for (name, width) in [
        ("count-then-sheet.txt", None),
        ("sheet-then-count.txt", None),
        ("width-then-count.txt", None),
        ("numbered.txt", None),
        ("demands.ins2D", None),
        ("parts.csv", Some("--width=10")),
    ] {
        let path = input(name);
        let mut arguments = vec!["pack", &path, "--json", "--no-rotate", "--work=0"];
        arguments.extend(width);
        let run = sandbox.run(&arguments);
        assert_eq!((run.status, run.stderr.lines().count()), (Some(0), 1), "{name}: {run:?}");
        let result: Value = serde_json::from_str(&run.stdout).unwrap();
        let side = |place: &Value, side: &str| place[side].as_f64().unwrap();
        let mut sizes: Vec<String> = (result["placements"].as_array().unwrap().iter())
            .map(|place| format!("{}x{}", side(place, "width"), side(place, "height")))
            .collect();
        sizes.sort();
        assert_eq!((side(&result, "width"), &*sizes.join(" ")), (10.0, expected), "{name}");
    }
    let run = sandbox.run(&["pack", &input("parts.csv")]);
    assert!(run.status == Some(1) && run.stderr.contains("--width"), "{run:?}");
}

/// Packs a file of `tables/`, given with its options.
fn pack_table(command: &str) -> Outcome {
    let mut words = command.split(' ');
    let path = input(&format!("tables/{}", words.next().unwrap()));
    Sandbox::new().run(&Vec::from_iter(["pack", &path, "--work=200"].into_iter().chain(words)))
}

#[test]
fn a_table_gives_its_right_pieces_and_height() {
    for (command, pieces, height) in [
        ("serial-number.csv --width=10", 4, 5),
        ("price.csv --width=10", 2, 12),
        ("comment-like-names.csv --width=10", 6, 12),
        ("unit-in-cell.csv --width=100", 6, 120),
        ("enabled.csv --width=10", 2, 8),
        ("oriented.csv --width=10", 5, 10),
        ("labelled.2bp", 3, 12),
        ("three-sides.csv --width=10 --columns=quantity,skip,length,width,skip,skip", 6, 12),
        ("with-value.txt --columns=width,height,skip", 3, 12),
        ("with-demand.txt --columns=width,height,quantity", 6, 12),
        ("other-language.csv --width=10 --columns=skip,height,width --no-rotate", 2, 12),
    ] {
        let run = pack_table(command);
        let start = format!("Blocks: {pieces}\nHeight: {height}.000000\n");
        assert!(run.stdout.starts_with(&start), "{command}: {run:?}");
        assert!(run.stdout.contains("Proven optimal: yes"), "{command}: {run:?}");
        assert!(run.stderr.starts_with(&format!("Read {pieces} pieces: ")), "{command}: {run:?}");
    }
}

#[test]
fn pack_says_what_it_read() {
    assert_eq!(
        pack_table("enabled.csv --width=10").stderr,
        "Read 2 pieces: width from \"Width\", height from \"Length\", quantity from \"Qty\", \
         enabled from \"Enabled\". Left out 1 row.\n"
    );
    assert!(
        pack_table("oriented.csv --width=10").stderr.ends_with(" 5 pieces may not be turned.\n")
    );
}

#[test]
fn a_doubtful_table_is_refused_with_the_doubt_and_its_remedy() {
    for (name, doubt, remedy) in [
        ("three-sides.csv", "\"height (cm)\"", "--columns quantity,skip,length,width,skip,skip"),
        ("with-value.txt", "third number of \"10 4 40\"", "--columns"),
        ("with-demand.txt", "third number of \"10 4 2\"", "--columns"),
        ("other-language.csv", "\"Alto\", \"Ancho\"", "--columns"),
        ("two-units.csv", "\"Width (inches)\" and \"Height (feet)\"", "convert one"),
        ("bare-totals.csv", "line 4: \",10,7,2\"", "delete it"),
        ("thousands.csv", "line 2: the width \"1.200\"", "drop it, or use a comma"),
    ] {
        let run = pack_table(&format!("{name} --width=10"));
        assert_eq!((run.status, &*run.stdout), (Some(1), ""), "{name}");
        assert!(run.stderr.contains(doubt) && run.stderr.contains(remedy), "{run:?}");
    }
}

#[test]
fn every_layout_of_a_palette_gives_its_colors() {
    let sandbox = Sandbox::new();
    let colors_of = |arguments: &[&str], count: usize| {
        let run =
            sandbox.run(&[&["create-blocks"], arguments, &["level", "99", "--seed=1"]].concat());
        assert!(
            run.stdout.starts_with(&format!("Read in {count} colors.\n")),
            "{arguments:?}: {run:?}"
        );
        assert!(!run.stderr.contains(arguments[0]), "{run:?}");
        let level = Blocks::load(sandbox.path("level")).unwrap();
        let colors: BTreeSet<_> = level.iter().map(|block| block.color().to_string()).collect();
        Vec::from_iter(colors).join(" ")
    };
    let expected = "#1e5aaa #46823c #c83c28 #e6c88c";
    for name in [
        "one-line.csv",
        "rgba.csv",
        "id-first.csv",
        "rgb-hsl.csv",
        "hex-and-rgb.csv",
        "jasc.pal",
        "paint-net.txt",
        "variables.css",
        "palettes/variables.styl",
        "palettes/hash-in-name.csv",
        "palettes/code-name-rgb-note.csv",
    ] {
        assert_eq!(colors_of(&[&input(name)], 4), expected, "{name}");
    }
    assert_eq!(colors_of(&[&input("short.hex")], 4), "#000000 #1e5aaa #c83c28 #ffffff");
    sandbox.write("bare", "200 60 40 9\n70 130 60 9\n30 90 170 9\n230 200 140 9\n");
    assert_eq!(colors_of(&["bare", "--layout", "rgb-name"], 4), expected);
    assert_eq!(colors_of(&[&input("palettes/sections.txt")], 12), expected);
    assert_eq!(colors_of(&[&input("palettes/fractions.csv")], 2), "#3366ff #cc3333");
    for name in ["palettes/map.scss", "palettes/list.less"] {
        assert_eq!(colors_of(&[&input(name)], 5), format!("#000000 {expected}"), "{name}");
    }

    for name in ["cmyk.pal", "palettes/cmyk-number-in-name.pal"] {
        let run = sandbox.run(&["create-blocks", &input(name), "level", "1"]);
        assert!(run.status == Some(1) && run.stderr.contains("CMYK colors"), "{run:?}");
    }
}

#[test]
fn a_level_s_columns_may_be_in_any_order() {
    let run = Sandbox::new().run(&["block-game", &input("reordered-level.csv"), "--check"]);
    let expected = "Blocks: 2\nArea: 0.250000\nHeight: 0.300\nOverlapping: 0\nOutside: 0\n";
    assert_eq!(run.stdout, expected);
}

#[cfg(target_os = "linux")]
#[test]
fn a_huge_file_is_refused_in_little_memory() {
    let sandbox = Sandbox::new();
    let wide_rows = [&b"1,".repeat(100_000)[..], b"\n"].concat();
    let unreadable_rows = [&[0x80; 999][..], b"\n"].concat();
    for piece in [&[0x80][..], b"1 2\n", &wide_rows, &unreadable_rows] {
        sandbox.write("huge", piece.repeat(63_000_000 / piece.len()));
        for arguments in [&["pack", "huge"][..], &["create-blocks", "huge", "level", "1"]] {
            let run = sandbox.run_limited("-v 500000", arguments);
            assert!(run.status == Some(1) && run.stderr.contains("huge"), "{run:?}");
        }
    }
}

#[cfg(unix)]
#[test]
fn control_characters_are_spelled_out_in_messages() {
    const NAME: &str = "a\x1b[2J\n\u{9b}b";
    let sandbox = Sandbox::new();
    sandbox.write("instance", "1\n5\n1 1\n");
    sandbox.write("colors", "Red 255 0 0\n");
    let in_folder = format!("{NAME}/x");
    // Missing, damaged, read with a warning, and too wide.
    for contents in [None, Some("1 \u{9b}\x7f 3 4 5 6 7"), Some("Set 2\n1 2 3"), Some("1\n2\n9 9")]
    {
        contents.inspect(|contents| sandbox.write(NAME, contents));
        for arguments in [
            &["pack", NAME][..],
            &["pack", "instance", "--out", &in_folder],
            &["pack", "instance", "--out", NAME, "--png", NAME],
            &["block-game", NAME, "--check"],
            &["create-blocks", NAME, "level", "1"],
            &["create-blocks", "colors", &in_folder, "1"],
            &["create-blocks", "colors", "level", NAME],
        ] {
            let stderr = sandbox.run(arguments).stderr;
            assert!(stderr.contains(r"a\u{1b}[2J\n\u{9b}b"), "{arguments:?}: {stderr:?}");
            assert!(!stderr.contains(|c: char| c.is_control() && c != '\n'), "{stderr:?}");
        }
    }
    for arguments in [&[NAME][..], &["flip", "solve", NAME], &["flip", "--dice", NAME]] {
        let stderr = sandbox.run(arguments).stderr;
        assert!(stderr.contains(r"\u{9b}") && !stderr.contains(['\x1b', '\u{9b}']), "{stderr:?}");
    }
}
