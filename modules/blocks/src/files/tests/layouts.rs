//! Which layout a file is read in, and what is said where that is not clear.

use super::variants::{RED_AND_TEAL, colors, refusal};
use crate::files::instance::parse_instance;
use crate::files::palette::parse_colors_as;
use crate::files::*;
use crate::{Block, Rgb};

const NO_HINTS: InstanceHints = InstanceHints { strip_width: None, layout: None, columns: None };
const WIDTH_10: InstanceHints =
    InstanceHints { strip_width: Some(10.0), layout: None, columns: None };

fn with_columns(list: &str) -> InstanceHints {
    InstanceHints { columns: Some(list.parse().unwrap()), ..WIDTH_10 }
}

/// As in `10: 2x3 4x5`, with a `^` after a locked rectangle and a `!` for each warning.
fn instance(text: &str, hints: InstanceHints) -> String {
    match parse_instance(text.as_bytes(), &hints) {
        Ok(Instance { strip_width, rectangles, warnings, .. }) => {
            let sizes: String = rectangles
                .iter()
                .map(|r| format!(" {}x{}{}", r.width, r.height, if r.is_locked { "^" } else { "" }))
                .collect();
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
}

#[test]
fn a_header_matches_as_a_whole_less_its_unit() {
    for text in [
        "S/N,Width,Height\n7,2,3",
        "| No. | Width | Height |\n|---|---|---|\n| 1 | 2 | 3 |",
        "Width,Height,Amount ($)\n2,3,7",
        "width_mm,Height in mm,Thickness,Price\n2,3,18,7",
        "Width (inches),Height [in],Qty (pcs),Hole count\n2,\"3\"\"\",1,7",
        "Width,Height,Material\n2,3,18mm MDF",
        "Width,Height\n\"2\n\",3",
        "Length;Width\n3 mm;2mm",
    ] {
        assert_eq!(instance(text, WIDTH_10), "10: 2x3", "{text}");
    }
}

#[test]
fn rows_are_left_out_and_locked_as_their_columns_say() {
    let table = "W,H,Enabled,ORIENTED\n2,3,TRUE,1\n,,no,\n4,5,1,false";
    assert_eq!(instance(table, WIDTH_10), "10: 2x3^ 4x5");
    assert!(instance("w,h,enabled\n2,3,maybe", WIDTH_10).contains("\"maybe\" is not yes or no"));
}

#[test]
fn a_name_that_looks_like_a_comment_is_a_name() {
    for separator in [",", ";", "\t", " "] {
        let text = "Part|W|H\n!urgent|2|3\n# a note\n# of doors|4|5\nlid#2|7|1 # 9|9"
            .replace('|', separator);
        assert_eq!(instance(&text, WIDTH_10), "10: 2x3 4x5 7x1", "{text}");
    }
    assert_eq!(instance("Part,W,H\nDoor # 3,2,3\nShelf 2 #1,4,5", WIDTH_10), "10: 2x3 4x5");
    assert_eq!(instance("W,H,Part\n#9,9,old\n2,3,new", WIDTH_10), "10: 2x3");
}

#[test]
fn a_doubtful_column_is_named_and_the_option_settles_it() {
    for (text, doubt, columns, expected) in [
        ("w,h,Anzahl\n2,3,2", "\"Anzahl\" may or", "width,height,quantity", "2x3 2x3"),
        ("w,h,Hole count\n2,3,7", "\"Hole count\" may or", "width,height,skip", "2x3"),
        ("w,h,No.\n2,3,2", "\"No.\" may or", "width,height,quantity", "2x3 2x3"),
        ("w,h,No. of parts\n2,3,1", "parts\" may or", "width,height,quantity", "2x3"),
        ("N,w,h\n1,2,3\n2,4,5", "\"N\" may or", "skip,width,height", "2x3 4x5"),
        ("w,h,qty,count\n2,3,1,2", "\"qty\", \"count\" could", "w,h,qty,skip", "2x3"),
        ("Width,Height,Width\n1,2,3", "each be the width", "skip,height,width", "3x2"),
        ("l,w,h\n3,2,1", "\"l\", \"w\", \"h\" are more", "length,width,skip", "2x3"),
        ("w,h,Grain\n2,3,yes", "\"Grain\" may say", "width,height,oriented", "2x3^"),
        ("Width,Qty\n1,2", "\"Width\", \"Qty\" do not", "width,height", "1x2"),
        ("Alto Ancho\n3 2", "\"Alto\", \"Ancho\" do not", "height,width", "2x3"),
        ("Teil;Hoch;Breit\n!a b;3;2\nc;5;4", "\"Hoch\"", "skip,height,width", "2x3 4x5"),
        ("Side panel,2,3\nTop,4,5", "no header says", "skip,width,height", "2x3 4x5"),
        ("2 3 1 9\n4 5 1 9", "no header says", "width,height,quantity,skip", "2x3 4x5"),
        ("2\n10\n5 3 1\n4 5 2", "third number", "width,height,quantity", "5x3 4x5 4x5"),
        ("2,\n10,9,\n5,3,1\n4,5,1", "third number", "width,height,skip", "5x3 4x5"),
    ] {
        let refusal = instance(text, WIDTH_10);
        assert!(refusal.contains(doubt), "{text}: {refusal}");
        let example = refusal.split("--columns ").nth(1).unwrap().split(' ').next().unwrap();
        assert!(example.parse::<Columns>().is_ok(), "{refusal}");
        assert_eq!(instance(text, with_columns(columns)), format!("10: {expected}"), "{text}");
    }
    let too_few = instance("w,h,x\n1,2,3", with_columns("width,height"));
    assert_eq!(too_few, "1: the header has 3 columns, and --columns must name each of them");
    for list in ["width", "width,height,length", "width,height,colour", "w,h,qty,qty", ""] {
        assert!(list.parse::<Columns>().is_err(), "{list}");
    }
}

#[test]
fn a_file_of_several_labelled_instances_is_refused_where_the_second_begins() {
    let one = "1 CLASS\n2 ITEMS\n1 1 NUMBER\n12 10 HBIN,WBIN\n3 2 H(I),W(I),I=1,...,N\n5 4\n\n";
    assert_eq!(instance(one, NO_HINTS), "10: 2x3 4x5");
    assert!(instance(&one.repeat(2), NO_HINTS).starts_with("8: a second instance begins"));
}

#[test]
fn no_row_of_a_table_is_lost_added_or_shifted_in_silence() {
    for (rows, reason) in [
        ("A,2,3,1\nTotal,2,3,1", "3: this row is a total of the others; delete it"),
        ("\"A,2,3,1\n\"B,4,5,1\nC,6,7,1", "2: a quotation mark is not closed"),
        ("A,2,3,\"1\nB,4,5,\"1", "2: a quotation mark is not closed"),
        ("A,\"2\n5\",3,1", "2: the width \"(several lines)\" is not a number"),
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
        ("W (mm),H (cm)\n1,2", "1: the columns \"W (mm)\" and \"H (cm)\" are in different units"),
        ("W,H\nin,ft\n1,2", "1: the columns \"W in\" and \"H ft\" are in different units"),
        ("W,H\n1 in,2 ft", "2: the size \"2 ft\" is not in the unit of the others"),
        ("W,H\n1,2 ft", "2: the size \"2 ft\" is not in the unit of the others"),
        ("W (in),H\n1,2 ft", "2: the size \"2 ft\" is not in the unit of the others"),
        ("W;H\n1.200;400", "2: the width \"1.200\" has a point that could mark thousands"),
        ("Pos;W;H\n1.1;1.200;400", "2: the width \"1.200\" has a point"),
        ("Part,W,H\nA,1,2\nB,3,4\nSumme,4,6", "4: \"Summe,4,6\" is the sum of the rows above"),
        ("2\n,12\n2,3\n4,5", "2: the first cell is empty"),
        ("2\n10 -1\n1 2 3 1 1\n2 4 5 1 1 0", "3: expected 6 numbers"),
    ] {
        assert!(instance(text, WIDTH_10).starts_with(reason), "{}", instance(text, WIDTH_10));
    }
}

#[test]
fn a_part_that_is_the_sum_of_the_others_is_read_once_it_is_swapped_as_the_message_says() {
    let table = |rows: &str| instance(&format!("W,H,Enabled\n{rows}"), WIDTH_10);
    assert!(table("1,2,1\n3,4,1\n4,6,1").ends_with("swap it with the row above if it is a part"));
    assert_eq!(table("1,2,1\n4,6,1\n3,4,1"), "10: 1x2 4x6 3x4");
    // Two equal parts could not be swapped into another order.
    assert_eq!(table("9,9,0\n1,2,1\n1,2,1"), "10: 1x2 1x2");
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
        "[{\"hex\":\"ff0000\",\"at\":[1,2,3,4,5]},{\"hex\":\"008080\"}]",
        "1 #ff0000\n2 #008080",
        "Red255 ff0000\nTeal #008080",
        "$a: color(srgb 1 0 0);\n$shade: rgba(black, 0.5);\n$b: #008080;",
        "2\nff0000\n008080",
        "Red 255 0 0 #ff0000\nTeal 0 128 128 #008080",
        "Red 1,#ff0000,255,0,0\nTeal,#008080,0,128,128",
        "Color 1 255 0 0\nColor 2 0 128 128",
        "Blue 50 255 0 0\nBlue 500 0 128 128",
        "K1,Red,255,0,0,\nK2,Teal,0,128,128,matte",
        "Red 1.0 0.0 0.0\nTeal 0 0.502 0.502",
        "Red 50,255,0,0\nTeal 10,0,128,128",
        "Red,255,0,0,0.5\nTeal,0,128,128,1",
        ":root{--a:#F00;--bold:700;z-index:100000}\n#top{color:rgb(0 128 128 / 50%)}",
        "$map: (\n  \"1\": #ff000080,\n  \"2\": rgba(#008080, 0.5)\n);",
        "{\"Red #2\": {\"hex\": \"ff0000\", \"rgb\": [\n255,\n0,\n0]}, \"b\": \"008080\"}",
        "// $old: #123;\n$a: #f00 !default; // warm\n$b: hsl(180, 100%, 25.1%);",
    ] {
        let file = parse_colors(text.as_bytes()).unwrap_or_else(|e| panic!("{e:?} in {text}"));
        assert_eq!((file.colors, file.warnings), (RED_AND_TEAL.into(), vec![]), "{text}");
    }
    assert_eq!(colors("000000 ffffff"), [Rgb::new(0, 0, 0), Rgb::new(255, 255, 255)]);
}

#[test]
fn a_palette_with_two_readings_names_both_and_an_option_decides() {
    use PaletteLayout::*;
    for (text, names, layout) in [
        ("Red 50 255 0 0\nRed 100 0 128 128", "name-rgb or name-rgba", NameRgb),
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
        ("1\n\"Brick 1\" 0 70 80 22", "2: these are CMYK colors"),
        ("x,y,w,h,r,g,b\n0,0,1,1,2,3,4", "0: this is a level"),
        ("c83c28,4682c,1e5aaa", "1: expected a color, but found \"4682c\""),
        ("--a: #f00;\n--b: #00808;", "2: expected a color, but found \"#00808\""),
        ("JASC-PAL\n0100\n2\n255 0 0", "3: the count says 2 colors, but the file has 1"),
        ("R\0e\0d\0", "0: this is not a text file, or it is UTF-16 with no byte order mark"),
    ] {
        let found = refusal(parse_colors(text.as_bytes()));
        assert!(found.starts_with(reason), "{text}: {found}");
    }
}

#[test]
fn alpha_under_a_repeated_name_is_not_taken_for_other_colours() {
    for (text, fault) in [
        ("Brick 200 60 40 255\nBrick 200 60 40 128\n", "name-rgba"),
        ("Brick 200 60 40 255\nBrick 183 52 40 128\n", "name-rgba"),
    ] {
        let message = parse_colors(text.as_bytes()).unwrap_err().fault.to_string();
        assert!(message.contains(fault), "{message}");
    }
    assert_eq!(parse_colors(b"Ink 1 0 1\n").unwrap().colors, [Rgb::new(1, 0, 1)]);
}
