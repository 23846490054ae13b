//! Files from other programs, files that are far too large, and what messages make of their names.

use std::collections::BTreeSet;

use flipstack::Blocks;
use serde_json::Value;

use crate::support::Sandbox;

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
        assert_eq!((run.status, &*run.stderr), (Some(0), ""), "{name}");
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

#[test]
fn every_layout_of_a_palette_gives_its_colors() {
    let sandbox = Sandbox::new();
    let colors_of = |arguments: &[&str]| {
        let run =
            sandbox.run(&[&["create-blocks"], arguments, &["level", "99", "--seed=1"]].concat());
        assert!(run.stdout.starts_with("Read in 4 colors.\n"), "{arguments:?}: {run:?}");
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
    ] {
        assert_eq!(colors_of(&[&input(name)]), expected, "{name}");
    }
    assert_eq!(colors_of(&[&input("short.hex")]), "#000000 #1e5aaa #c83c28 #ffffff");
    sandbox.write("bare", "200 60 40 9\n70 130 60 9\n30 90 170 9\n230 200 140 9\n");
    assert_eq!(colors_of(&["bare", "--layout", "rgb-name"]), expected);

    let run = sandbox.run(&["create-blocks", &input("cmyk.pal"), "level", "1"]);
    assert!(run.status == Some(1) && run.stderr.contains("CMYK colors"), "{run:?}");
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
