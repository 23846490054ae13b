//! Which layout a file is read in, and what is said where that is not clear.

use super::savings::{RED_AND_TEAL, colors, refusal};
use crate::modules::blocks::files::instance::parse_instance;
use crate::modules::blocks::files::palette::parse_colors_as;
use crate::modules::blocks::files::*;
use crate::modules::blocks::{Block, Rgb};

const NO_HINTS: InstanceHints = InstanceHints { strip_width: None, layout: None };
const WIDTH_10: InstanceHints = InstanceHints { strip_width: Some(10.0), layout: None };

/// As in `10: 2x3 4x5`, with a `!` for each warning.
fn instance(text: &str, hints: InstanceHints) -> String {
    match parse_instance(text.as_bytes(), hints) {
        Ok(Instance { strip_width, rectangles, warnings }) => {
            let sizes: String =
                rectangles.iter().map(|r| format!(" {}x{}", r.width, r.height)).collect();
            format!("{strip_width}:{sizes}{}", "!".repeat(warnings.len()))
        }
        refused => refusal(refused),
    }
}

#[test]
fn a_level_s_columns_are_read_by_name() {
    let expected = vec![Block::new(0.5, 0.25, 0.2, 0.1, Rgb::new(1, 2, 3))];
    for text in [
        "B,G,R,H,W,Y,X\n3,2,1,0.1,0.2,0.25,0.5",
        "# width height x y r g b\n0.2 0.1 0.5 0.25 1 2 3",
        "# x, y, width and height, then r, g, b\n0.5 0.25 0.2 0.1 1 2 3",
        "center x center y width height red green blue\n0.5 0.25 0.2 0.1 1 2 3",
        ",Width (m),Height (m),Center X,center_y,r,g,b,note\n0,0.2,0.1,0.5,0.25,1,2,3,",
        "note;x;y;w;h;r;g;b\n\"a; \"\"b\"\"\nc\";0,5;0,25;0,2;0,1;1;2;3",
        "x,y,w,h,r,g,b\nm,m,m,m,-,-,-\n#0,0,1,1,1,1,1\n0.5,0.25,0.2,0.1,1,2,3 # one, only",
        "x\t\ty\tw\th\tr\tg\tb\n0.5\t0.25\t0.2\t0.1\t1\t2\t3",
        "x,y,w,h,r,g,b\n0.5 0.25 0.2 0.1 1 2 3",
    ] {
        assert_eq!(parse_level(text.as_bytes()), Ok(expected.clone()), "{text}");
    }
    for header in ["w,h,posx,posy,r,g,b", "left,bottom,w,h,r,g,b"] {
        let half_known = parse_level(format!("{header}\n0.2,0.1,0.5,0.25,1,2,3").as_bytes());
        assert_eq!(refusal(half_known), "1: the header has no column for the x");
    }
}

#[test]
fn every_opening_of_an_instance_goes_with_every_kind_of_row() {
    let openings =
        ["3\n10", "10\n3", "3\n10 9", "3\n10 -1", "10 9\n3", "Sheet\n# note\n3 # n\n10 # W"];
    for opening in openings {
        for rows in [
            "2 3\n4 5\n6 1",
            "0 2 3\n1 4 5\n2 6 1",
            "1 2 3\n2 4 5\n3 6 1",
            "# width x height\n1 2 3\n2 4 5\n3 6 1",
            "# width, height\n2 3\n4;5 # a, b\n6,0 1",
            "1 2 3 1 1 0\n2 4 5 1 9 0\n3 6 1 1 1 7",
            "height width\n3 2\n5 4\n1 6",
        ] {
            let text = format!("{opening}\n{rows}");
            assert_eq!(instance(&text, NO_HINTS), "10: 2x3 4x5 6x1", "{text}");
        }
    }
}

#[test]
fn a_list_of_parts_is_read_by_name_with_its_quantities() {
    for text in [
        "Part,Height,Width,Qty\nA,3,2,2\nB,9,9,0\nC,5,4,1",
        "#,Length (mm),Width (mm),Qty.,Material\n#1,3,2,2,oak; sanded\n#2,5,4,1",
        "Sheet width;Width;Height;Copies\n99;2;3;2\n99;4;5;1\n;;;",
        "name w h qty\nSide panel 1 2 3 2\nTop 4 5 1",
        "Part, W, H, Qty\n\"A\", 2, 3, 2\n \"B, big\", 4, 5, 1",
        "3\nw,h,qty\n2,3,2\n4,5,1",
        "2 3\n2 3\n4 5",
    ] {
        assert_eq!(instance(text, WIDTH_10), "10: 2x3 2x3 4x5", "{text}");
    }
    assert_eq!(instance("id,w,h\n7,2,3", WIDTH_10), "10: 2x3");
    assert_eq!(instance("w,h,Anzahl\n2,3,7", WIDTH_10), "10: 2x3!");
}

#[test]
fn no_row_of_a_table_is_lost_added_or_shifted_in_silence() {
    for (rows, reason) in [
        ("A,2,3,1\nTotal,2,3,1", "3: this row is a total of the others; delete it"),
        ("\"A,2,3,1\n\"B,4,5,1\nC,6,7,1", "2: a quotation mark is not closed"),
        ("A,2,5,3,1", "2: the header has 4 columns, but this row has 5"),
        ("A,2,3,\nB,4,5,1", "2: the quantity is empty"),
        ("A,,,\nB,4,5,1", "2: the width is empty"),
        ("B,4,5,1\n7,,,", "3: the width is empty"),
        ("\"A\nB\",2,3,1\r\nC,2,3,1.5", "4: the quantity \"1.5\" is not a whole number"),
        ("A,2,3,1e25", "2: there are more than 100,000 rectangles"),
        ("A,\"1,200.5\",3,1", "2: the width \"1,200.5\" has its thousands marked"),
        ("A,2,3,1\n```", "3: expected a row of the table, but found \"```\""),
        ("A,2,3,0", "0: there are no rectangles in the file"),
        ("Part 1,2,\"1,200\",1", "2: the height \"1,200\" has a comma that could mark"),
        ("A,\"2,5\",1.200,1", "2: the height \"1.200\" has a point that could mark"),
    ] {
        let result = instance(&format!("Part,Width,Height,Qty\n{rows}"), WIDTH_10);
        assert!(result.starts_with(reason), "{rows}: {result}");
    }
    for (text, reason) in [
        ("Width,Height,Width\n1,2,3", "1: two columns could be the width; rename one"),
        ("Width (mm),Height (cm)\n1,2", "1: the columns are in different units, mm and cm"),
        ("2\n,12\n2,3\n4,5", "2: the first cell is empty"),
        ("2\n10 -1\n1 2 3 1 1\n2 4 5 1 1 0", "3: expected 6 numbers"),
        ("Width,Qty\n1,2", "1: the header has no column for the height"),
        ("2\n10\n5 3 1\n4 5 2", "3: the first column must number the rows"),
    ] {
        assert!(instance(text, WIDTH_10).starts_with(reason), "{}", instance(text, WIDTH_10));
    }
}

#[test]
fn an_instance_with_two_readings_names_both_and_an_option_decides() {
    use InstanceLayout::*;
    let read_as = |text, layout| instance(text, InstanceHints { layout: Some(layout), ..NO_HINTS });
    let sheet_or_rectangle = "2\n2 2\n2 1\n2 2";
    assert_eq!(
        instance(sheet_or_rectangle, NO_HINTS),
        "1: the layout could be width or count-sheet; \
         choose with --layout width or --layout count-sheet"
    );
    assert_eq!(read_as(sheet_or_rectangle, Width), "2: 2x2 2x1 2x2");
    assert_eq!(read_as(sheet_or_rectangle, CountSheet), "2: 2x1 2x2");

    let one_line = "2 10\n2 3\n4 5";
    assert!(instance(one_line, WIDTH_10).contains("could be bare or count-width"));
    assert_eq!(read_as(one_line, CountWidth), "10: 2x3 4x5");
    assert_eq!(read_as(one_line, Width), "1: the file does not begin as the layout width does");

    let count_too_low = "1\n10\n2 3\n4 5";
    assert!(instance(count_too_low, NO_HINTS).contains("has 2; correct it, or name"));
    assert_eq!(read_as(count_too_low, CountWidth), "10: 2x3 4x5!");

    assert_eq!(instance("2\n2 3\n4 5", WIDTH_10), "10: 2x3 4x5");
    assert_eq!(instance("3\n2 3\n4 5", WIDTH_10), "10: 2x3 4x5!");
    assert_eq!(instance("2\n7\n2 3\n4 5", WIDTH_10), "10: 2x3 4x5");
}

#[test]
fn each_layout_of_a_palette_gives_its_colors() {
    for text in [
        "name blue green red\nFire Engine 0 0 255\nTeal 128 128 0",
        "R,G,B,H,S,B\n255,0,0,0,100,100\n0,128,128,180,100,50",
        "name r g b a\nDark Red 255 0 0 255\nTeal 0 128 128 255",
        "2\nname,r,g,b\nRed, bright,255,0,0\nTeal,0,128,128",
        "Hex,R,G,B\n#ff0000,255,0,0\n#008080,0,128,128",
        "Article,Hex\n100234,ff0000\n100235,008080",
        "JASC-PAL\n0100\n2\n255 0 0 255\n0 128 128 255",
        "; Green is FF00FF00; alpha first\n80FF0000\n;FF123456\nFF008080",
        "FFFF0000\nFF008080",
        "#ff0000ff\n#008080ff",
        "#add more later\n#f00 #008080",
        "f00\n008080",
        "2\nff0000\n008080",
        "Red 255 0 0 #ff0000\nTeal 0 128 128 #008080",
        "Red 1,#ff0000,255,0,0\nTeal,#008080,0,128,128",
        "Color 1 255 0 0\nColor 2 0 128 128",
        "Blue 50 255 0 0\nBlue 100 0 128 128",
        "Red 50,255,0,0\nTeal 10,0,128,128",
        "Red,255,0,0,0.5\nTeal,0,128,128,1",
        ":root{--a:#F00;/* --old: #123; */--b:rgb(0 128 128 / 50%)}a{color:#fff}",
        "// $old: #123;\n$a: #f00 !default; // warm\n/*\n$older: #456;\n*/\n$b: hsl(180, 100%, 25.1%);",
    ] {
        let file = parse_colors(text.as_bytes()).unwrap_or_else(|e| panic!("{e:?} in {text}"));
        assert_eq!((file.colors, file.warnings), (RED_AND_TEAL.into(), vec![]), "{text}");
    }
    assert_eq!(colors("000000 ffffff"), [Rgb::new(0, 0, 0), Rgb::new(255, 255, 255)]);
    let mixed = parse_colors(b"--a: #f00;\n--bold: 700;\n--b: #008080;\n--c: var(--a);").unwrap();
    let left_out = Warning::OtherVariables { count: 2, line: 2 };
    assert_eq!((mixed.colors, mixed.warnings), (RED_AND_TEAL.into(), vec![left_out]));
}

#[test]
fn a_palette_with_two_readings_names_both_and_an_option_decides() {
    use PaletteLayout::*;
    for (text, names, layout) in [
        ("Red 255 0 0 255\nTeal 0 128 128 255", "name-rgb or name-rgba", NameRgba),
        ("2\nRed,255,0,0,9\nTeal,0,128,128,200", "name-rgb or name-rgba", NameRgba),
        ("255 0 0 255\n0 128 128 255", "name-rgb or rgb-name", RgbName),
        ("1,255,0,0,Red\n2,0,128,128,Teal", "rgb-name or number-rgb", NumberRgb),
        ("80ff0000\n80008080", "hex or argb", Argb),
    ] {
        let reason = refusal(parse_colors(text.as_bytes()));
        assert!(reason.contains(&format!("could be {names}; choose with --layout")), "{reason}");
        assert_eq!(parse_colors_as(text.as_bytes(), Some(layout)).unwrap().colors, RED_AND_TEAL);
    }
}

#[test]
fn a_palette_s_fault_is_named() {
    for (text, reason) in [
        ("Coral,,127,80", "1: the red value is empty"),
        ("Red,255,0,0\nCoral,255,,80", "2: the green value is empty"),
        ("255 O 0 red\n0 128 128 teal", "1: the green value \"O\" is not a number"),
        ("Brick 0 70 80 22\nMoss 46 0 54 49", "1: these are CMYK colors"),
        ("0% 70% 80% 22% Brick\n46% 0% 54% 49% Moss", "1: these are CMYK colors"),
        ("Name,C,M,Y,K\nBrick 1,0,70,80,22", "1: these are CMYK colors"),
        ("Name,H,S,L\nBrick,7,67,47", "1: these are HSL colors"),
        ("Name,R (%),G (%),B (%)\nRed,100,0,0", "1: the columns hold percentages"),
        ("1\n\"Brick 1\" 0 70 80 22", "0: the layout could be"),
        ("x,y,w,h,r,g,b\n0,0,1,1,2,3,4", "0: this is a level"),
        ("c83c28,4682c,1e5aaa", "1: expected a color of 6 hex digits, but found \"4682c\""),
        ("--a: #f00;\n--b: #00808;", "2: expected a color, but found \"#00808\""),
        ("JASC-PAL\n0100\n2\n255 0 0", "3: the count says 2 colors, but the file has 1"),
        ("R\0e\0d\0", "0: this is not a text file, or it is UTF-16 with no byte order mark"),
    ] {
        let found = refusal(parse_colors(text.as_bytes()));
        assert!(found.starts_with(reason), "{text}: {found}");
    }
}

#[test]
fn fractions_and_alpha_under_a_repeated_name_are_not_taken_for_other_colours() {
    for (text, fault) in [
        ("Red 1.0 0.0 0.0\nCyan 0.0 1.0 1.0\n", "fractions of 1"),
        ("Brick 200 60 40 255\nBrick 200 60 40 128\n", "name-rgba"),
        ("Brick 200 60 40 255\nBrick 183 52 40 128\n", "name-rgba"),
    ] {
        let message = parse_colors(text.as_bytes()).unwrap_err().fault.to_string();
        assert!(message.contains(fault), "{message}");
    }
    assert_eq!(parse_colors(b"Ink 1 0 1\n").unwrap().colors, [Rgb::new(1, 0, 1)]);
}
