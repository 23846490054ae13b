//! Tests of writing and reading share codes.

use std::path::Path;

use flipstack_base::testing::seeded_cases;
use proptest::prelude::*;

use super::{CodeContents, CodeError, CodedLevel, Shared, find_all, frame};
use crate::files::{level_text, parse_level};
use crate::generate::{Count, Recipe};
use crate::set::LevelSet;
use crate::testing::SET;
use crate::{Block, Level, LevelId, Measurements, Rgb, catalog, measure};

const SHELVES: &str = "0.3 0.5 0.6 0.2 238 99 82\n0.5 0.55 0.2 0.4 69 144 221\n";
const RECIPE: &str = "506R-ZKCD-E7ZQ";

fn shelves() -> CodeContents {
    let blocks = parse_level(SHELVES.as_bytes()).unwrap();
    let packing = vec![blocks[0].with_corner(0.0, 0.0), blocks[1].rotated().with_corner(0.6, 0.0)];
    CodeContents { level: CodedLevel::of("Zoë’s shelves", &blocks), packing: Some(packing) }
}

#[track_caller]
fn assert_holds(text: &str, contents: &CodeContents) {
    let read = CodeContents::read(text).unwrap();
    // Debug prints each number to its last bit, and tells -0 from 0.
    assert_eq!(format!("{read:?}"), format!("{contents:?}"));
}

/// The same shapes in colours of its own, so that it is no longer built in.
fn repainted(blocks: &[Block]) -> Vec<Block> {
    let paint = |b: &Block| Block::new(b.x(), b.y(), b.width(), b.height(), Rgb::new(1, 2, 3));
    blocks.iter().map(paint).collect()
}

#[test]
fn a_code_of_each_form_never_changes() {
    let recipe = Recipe::from_code(RECIPE).unwrap();
    let cases = [
        CodedLevel::Recipe(recipe).into(),
        CodedLevel::BuiltIn(&catalog::sets()[2].levels[5]).into(),
        CodeContents { packing: None, ..shelves() },
        shelves(),
        CodeContents { level: CodedLevel::Recipe(recipe), packing: recipe.generate().solution },
    ];
    let codes = [
        RECIPE,
        "BG5S-SMDD-ZCTX",
        "BGW226MNQDRBNR1RCEE0SWGPJHDPBS6Q02G5T57DD46DNHK5T2RS",
        "BGG326MNQDRBNR1RCEE0SWGPJHDPBS6Q02G5T57DD46DNHKDJSQHHDXJ",
        "BGP3891G1YZ4BKVSGCTM7APERVE7MMW09768WHNKTWKR7B94GDC7E3QKD47ERQ",
    ];
    assert_eq!(cases.each_ref().map(|contents| contents.code().unwrap()), codes);
    codes.iter().zip(&cases).for_each(|(code, contents)| assert_holds(code, contents));
}

#[test]
fn every_built_in_level_has_twelve_characters_and_a_packing_adds_under_seven_a_block() {
    for level in catalog::levels() {
        let bare = CodeContents::from(CodedLevel::of("Any name", &level.blocks));
        let packed = CodeContents { packing: Some(level.solution.clone()), ..bare.clone() };
        let codes = [&bare, &packed].map(|contents| contents.code().unwrap());
        assert_holds(&codes[0], &bare);
        assert_holds(&codes[1], &packed);
        assert_eq!(codes[0].replace('-', "").len(), 12);
        assert!(codes[1].len() < 16 + 7 * level.blocks.len(), "{}: {}", level.title, codes[1]);
    }
}

#[test]
fn a_level_on_a_grid_takes_under_ten_characters_a_block() {
    let squares = repainted(&catalog::sets()[2].levels[11].solution);
    let contents = CodeContents::from(CodedLevel::of("", &squares));
    let code = contents.code().unwrap();
    assert_holds(&code, &contents);
    assert!(code.len() < 10 * squares.len(), "{code}");
}

#[test]
fn a_recipe_in_the_title_counts_only_if_it_gives_exactly_these_blocks() {
    let blocks = Recipe::from_code(RECIPE).unwrap().generate().blocks;
    let code =
        |blocks: &[Block]| CodeContents::from(CodedLevel::of(RECIPE, blocks)).code().unwrap();
    assert_eq!(code(&blocks), RECIPE);
    assert_eq!(
        CodeContents::read(&code(&repainted(&blocks))).unwrap().level.blocks(),
        repainted(&blocks)
    );
}

#[test]
fn above_a_hundred_blocks_only_a_recipe_has_a_code() {
    for (count, is_listed) in [(100, true), (101, false)] {
        let count = Count::new(count).unwrap();
        let recipe = Recipe { count, ..Recipe::from_code(RECIPE).unwrap() };
        let made = recipe.generate();
        let drawn = CodeContents::from(CodedLevel::of("", &made.blocks));
        let bare = CodeContents::from(CodedLevel::Recipe(recipe));
        let packed = CodeContents { packing: made.solution, ..bare.clone() };
        assert_eq!([bare, drawn, packed].map(|p| p.code().is_some()), [true, is_listed, is_listed]);
    }
}

#[test]
fn a_code_survives_what_chat_and_mail_programs_do_to_it() {
    let (contents, code) = (shelves(), shelves().code().unwrap());
    let lines = |between: &str| {
        let chunks = code.as_bytes().chunks(17).map(String::from_utf8_lossy);
        chunks.collect::<Vec<_>>().join(between)
    };
    for text in [
        lines("\r\n"),
        lines("\u{200b}"),
        lines("-\n"),
        format!("> {}\n", lines("\n> ")),
        format!("\u{feff}```\n{}\n```", code.to_lowercase()),
        format!("[12:01] Bgorn: beat this! ({}) good luck 😀", lines(" ")),
    ] {
        assert_holds(&text, &contents);
    }
    let recipe = CodedLevel::Recipe(Recipe::from_code(RECIPE).unwrap()).into();
    for text in [format!("Well-made: “{RECIPE}”."), RECIPE.replace('-', "\n")] {
        assert_holds(&text, &recipe);
    }
}

#[test]
fn a_damaged_code_says_what_is_wrong_and_is_never_another_level() {
    let code = shelves().code().unwrap();
    let incomplete = CodeError::Incomplete { found: 40, expected: code.len() };
    for ending in ["", "…", "..."] {
        assert_eq!(CodeContents::read(&format!("{}{ending}", &code[..40])).err(), Some(incomplete));
    }
    for place in 0..code.len() - 1 {
        let [mut wrong, mut swapped, mut short] = [(); 3].map(|()| code.clone().into_bytes());
        wrong[place] = if wrong[place] == b'7' { b'8' } else { b'7' };
        swapped.swap(place, place + 1);
        short.remove(place);
        for damaged in [wrong, swapped, short].map(|bytes| String::from_utf8(bytes).unwrap()) {
            assert!(damaged == code || CodeContents::read(&damaged).is_err(), "{damaged}");
        }
    }
}

#[test]
fn a_packing_that_cheats_is_refused() {
    for (left, bottom) in [(0.59, 0.0), (0.61, 0.0), (0.6, -0.01)] {
        let mut contents = shelves();
        let second = &mut contents.packing.as_mut().unwrap()[1];
        *second = second.with_corner(left, bottom);
        assert_eq!(
            CodeContents::read(&contents.code().unwrap()).err(),
            Some(CodeError::FalsePacking)
        );
    }
}

#[test]
fn the_name_of_a_missing_file_is_no_code() {
    let code = shelves().code().unwrap();
    let reading =
        |name: &str| CodeContents::from_argument(Path::new(name)).map(|read| read.is_ok());
    for name in ["missing", "hard-level", &format!("{RECIPE}.txt"), &format!("x/{code}"), "src"] {
        assert_eq!(reading(name), None, "{name}");
    }
    assert_eq!([RECIPE, &code].map(reading), [Some(true); 2]);
    assert_eq!(["506R-ZKCD-E7ZZ", &format!("{code}7")].map(reading), [Some(false); 2]);
}

fn set() -> LevelSet {
    LevelSet::parse(SET.as_bytes()).unwrap()
}

#[test]
fn a_code_keeps_the_kinds_and_the_grid_and_its_packing_must_keep_the_rules() {
    let level = &set().levels[0];
    let contents = CodeContents { level: level.into(), packing: level.solution.clone() };
    let code = contents.code().unwrap();
    assert_eq!(
        code,
        "BGW43A6NC4VSAP1YCX64B48PGXKM66QK7XWX1RX9B9B9B3B6Y2EWND7ZF7EYGVPTR8GVR6KSD41V4XK3AC5T"
    );
    assert_holds(&code, &contents);
    let read = CodeContents::read(&code).unwrap().level.level();
    assert_eq!((read.id(), read.unit()), (level.id(), level.unit()));

    let mut cheat = contents;
    cheat.packing.as_mut().unwrap()[0].move_to(0.5, 0.8);
    assert_eq!(CodeContents::read(&cheat.code().unwrap()).err(), Some(CodeError::FalsePacking));
}

#[test]
fn a_small_set_has_a_code() {
    let mut set = LevelSet { id: Some("1f".into()), revision: 3, ..set() };
    let code = set.code().unwrap();
    assert_eq!(
        code,
        "BGHD7465MNCCKXAPSH9BFVGQAMVMMSD43887MNC0SS26RS5ECC62D8SMJHC7BS6RKNVGCH0S2PFJTRWEYMKQ70Q\
        7D5D5DDCSRBRHQPXWZXRS3EVA331E3DR15P5CEVT6Q02SWTSPQDCY82MJHDXYB5NHEZC3E5Y0A6DRY533QS7JM0VSY\
        8FK14X9EBS0JQSC01XGPJND0SW8QGSD4VWW2575V"
    );
    assert_eq!(CodeContents::read(&code).err(), Some(CodeError::WholeSet));

    let generated = CodedLevel::Recipe(Recipe::from_code(RECIPE).unwrap()).level();
    let built_in = catalog::sets()[1].levels[0].level();
    set.levels.extend([generated, Level { title: "Mine".into(), lower_bound: None, ..built_in }]);
    let code = set.code().unwrap();
    let Some(Ok(Shared::Set(read))) = Shared::from_argument(Path::new(&code)) else { panic!() };
    assert_eq!(read.text(), set.text());

    set.levels = vec![set.levels[0].clone(); 50];
    assert_eq!([set.code(), LevelSet::new("Empty").code()], [None, None]);
}

#[test]
fn every_code_in_a_message_is_found_once() {
    let (level, set) = (shelves().code().unwrap(), set().code().unwrap());
    let (start, end) = set.split_at(40);
    let text = format!(
        "Bgorn, 2026-27:\n{level}\n{RECIPE} {start}\n{end}, 506R-ZKCD-E7ZZ, {level} BG5S-SMDD-ZCTX"
    );
    let title = |shared| match shared {
        Ok(Shared::Level(contents)) => contents.level.level().title,
        Ok(Shared::Set(set)) => set.title,
        Err(error) => format!("{error:?}"),
    };
    let generated = format!("Perfect fit {RECIPE}");
    let expected = ["Zoë’s shelves", &generated, "Shelves", "Mistyped", "Moroń’s 33 × 32"];
    assert_eq!(find_all(&text).into_iter().map(title).collect::<Vec<_>>(), expected);
    assert!(matches!(find_all("Hello!")[..], [Err(CodeError::Character('!'))]));
}

fn any_block() -> impl Strategy<Value = Block> {
    let size = || {
        let twentieths = (1..=20).prop_map(|steps| f64::from(steps) * 0.05);
        prop_oneof![0.001..1.0, twentieths, Just(5e-324), Just(1e30)]
    };
    let place = || prop_oneof![size(), -2.0..2.0, Just(0.0), Just(-0.0), Just(-1e35)];
    (place(), place(), size(), size(), 0..0x100_0000u32)
        .prop_map(|(x, y, width, height, hex)| Block::new(x, y, width, height, Rgb::from_hex(hex)))
}

proptest! {
    #![proptest_config(seeded_cases(24))]

    #[test]
    fn any_level_comes_back_with_its_title_and_its_id(
        title in prop::collection::vec(any::<char>(), 0..=100),
        blocks in prop::collection::vec(any_block(), 1..=100),
    ) {
        let title: String = title.into_iter().filter(|c| !c.is_control()).collect();
        let contents = CodeContents::from(CodedLevel::of(&title, &blocks));
        let code = contents.code().unwrap();
        assert_holds(&code, &contents);
        let read = CodeContents::read(&code).unwrap().level.blocks();
        prop_assert_eq!(LevelId::of(&read), LevelId::of(&blocks));
    }
}

proptest! {
    #![proptest_config(seeded_cases(1000))]

    /// Noise seldom gets past the checksum, so this gives it a right one.
    #[test]
    fn whatever_is_read_is_a_level_and_a_true_packing(
        changes in prop::collection::vec((any::<prop::sample::Index>(), 0..32u8), 1..4),
    ) {
        let (mut body, _) = frame::unwrap(&shelves().code().unwrap()).unwrap();
        changes.iter().for_each(|(place, digit)| *place.get_mut(&mut body) = *digit);
        if let Ok(CodeContents { level, packing }) = CodeContents::read(&frame::wrap(&body)) {
            let blocks = level.blocks();
            prop_assert_eq!(&parse_level(&level_text(&blocks)).unwrap(), &blocks);
            if let Some(packing) = packing {
                prop_assert!(Measurements::of(&packing).is_valid());
                prop_assert!(measure::is_rearrangement(&blocks, &packing));
            }
        }
    }
}
