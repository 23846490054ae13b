//! Tests of reading and writing `.levels` files.

use flipstack_base::testing::seeded_cases;
use proptest::prelude::*;

use super::*;
use crate::testing::{SET, assert_at, block};
use crate::{Block, BlockKind, Level, Rgb, Unit, catalog, measure, scrambling};

fn parse(text: &str) -> Result<LevelSet, SetError> {
    LevelSet::parse(text.as_bytes())
}

fn set_of(levels: Vec<Level>) -> LevelSet {
    LevelSet { levels, ..LevelSet::new("Set") }
}

#[test]
fn a_file_written_by_hand_means_the_same_in_every_release() {
    let set = parse(SET).unwrap();
    assert_eq!((&*set.title, set.author.as_deref()), ("Shelves", Some("Zoë")));
    let [ledge, planks] = &set.levels[..] else { panic!("not two levels") };
    assert_eq!(
        [ledge, planks].map(|level| level.id().to_string()),
        ["7698117b01ef3781", "dfa35961d819eaee"]
    );

    assert_eq!(ledge.unit(), Unit::dividing(10));
    assert_at(ledge.blocks[0], 0.0, 0.2);
    assert_eq!(
        ledge.proven_par().map(|par| Unit::dividing(10).unwrap().whole(par.height)),
        Some(Some(4))
    );
    assert_eq!(planks.solution, None);
    assert_eq!(planks.blocks[0].kind(), BlockKind::Unturnable);
    assert_eq!(parse(&set.text()), Ok(set));
}

#[test]
fn a_level_drawn_on_a_grid_is_written_in_cells_with_no_starts() {
    // Sums such as 0.1 + 0.2 are not exact.
    let pillar = block(0.0, 0.0, 0.2, 1.0).with_kind(BlockKind::Fixed);
    let drawn = [block(0.2, 0.0, 0.1 + 0.2 + 0.1, 0.6), block(0.2 + 0.4, 0.0, 0.4, 0.6), pillar];
    let level =
        Level::new("Two\nposts", scrambling::scramble(&drawn)).with_grid(Unit::dividing(10));
    let expected = "set: Set\n\nlevel: Two posts\ngrid: 10\n\
        2 x 10  #008080  fixed  at 0 0\n\
        4 x 6   #008080         at 2 0\n\
        4 x 6   #008080         at 6 0\n";
    assert_eq!(set_of(vec![level.clone()]).text(), expected);
    assert_eq!(parse(expected).unwrap().levels[0].id(), level.id());
}

#[test]
fn every_built_in_level_keeps_its_id_and_its_par() {
    let read = set_of(catalog::levels().map(|level| level.level()).collect()).checked().unwrap();
    for (read, level) in read.levels.iter().zip(catalog::levels()) {
        assert_eq!((read.id(), read.unit()), (level.id, level.grid), "{}", level.title);
        assert!((measure::height(read.checked_solution().unwrap()) - level.par).abs() < 1e-12);
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved_or_spaced() {
    let utf16: Vec<u8> =
        format!("\u{feff}{SET}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("\u{feff}{SET}"),
        SET.replace('\n', "\r\n"),
        SET.replace('\n', "\r"),
        SET.replace('\n', " \t\n\n  "),
        SET.replace(" x ", "\tx\t").replace(": ", ":\t"),
        SET.replace(" x ", "x")
            .replace("at 0 2", "AT 0,2 # a remark: this")
            .replace("level:", "Level :"),
        SET.replace(" x ", "\u{a0}×\u{a0}"),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(LevelSet::parse(&bytes), parse(SET), "{}", String::from_utf8_lossy(&bytes));
        assert!(is_set_text(&bytes));
    }
    assert!(!is_set_text(b"Set: A\nLevel: 1\n0.5 0.5 0.1 0.1 1 2 3\n"));
}

#[test]
fn bad_input_gets_its_line_and_reason() {
    use SetFault::*;
    let fault = |text: &str| parse(text).map(|_| ()).map_err(|error| (error.line, error.fault));
    for (text, line, expected) in [
        ("", None, NoTitle),
        ("\0\0", None, NotText),
        ("level: A\n1 x 1", Some(1), NoTitle),
        ("set: A", None, NoLevels),
        ("set: A\n1 x 1", Some(2), BlockBeforeLevel),
        ("set: A\nautor: B", Some(2), UnknownSetField("autor".into())),
        ("set: A\nrevision: -1", Some(2), BadRevision("-1".into())),
        ("set: A\nlevel: B\ngrid: 0", Some(3), BadGrid("0".into())),
        ("set: A\nlevel: B\n3 x 2", Some(3), NoGrid),
        (&format!("set: {}", "a".repeat(101)), Some(1), TooLong(100)),
        (&format!("set: A\n{}", "level:\n1 x 1\n".repeat(201)), Some(402), TooManyLevels),
        (&format!("set: A\nlevel:\n{}", "1 x 1\n".repeat(10_001)), Some(10_003), TooManyBlocks),
        (&"#".repeat(MAX_BYTES + 1), None, TooLarge),
    ] {
        assert_eq!(fault(text), Err((line, expected)));
    }
    for (blocks, line, expected) in [
        ("", 2, NoBlocks),
        ("1 x 1 fixed at 0 0", 2, NoBlocks),
        ("grid: 5", 4, Repeated("grid".into())),
        ("par: 5", 4, UnknownLevelField("par".into())),
        ("0 x 1", 4, BadSize("0 x 1".into())),
        ("NaN x 1", 4, BadSize("NaN x 1".into())),
        ("2,5 x 1", 4, UnknownWord("1".into())),
        ("1 x 1 fixd", 4, UnknownWord("fixd".into())),
        ("1 x 1 at 0", 4, MissingNumbers { word: "at".into(), count: 2 }),
        ("1 x 1 at 0 0 at 1 1", 4, Repeated("at".into())),
        ("1 x 1 fixed", 4, NoPlace),
        ("1 x 1 at 0 0\n1 x 1", 5, NoPlace),
        ("2 x 1 at 3 0", 4, Outside),
        ("2 x 1 at 0 0\n1 x 1 at 3 0\n2 x 1 at 1 0", 6, Overlap(4)),
        ("2 x 1 fixed at 0 0\n2 x 1 fixed at 1 0\n1 x 1", 5, Overlap(4)),
        ("2 x 1 unturnable at 0 0 start 0.5 0.5 0.25 0.5", 4, WrongStart),
        ("2 x 1 at 0 0\nbound: 2", 5, BadBound("2".into())),
    ] {
        assert_eq!(
            fault(&format!("set: A\nlevel: B\ngrid: 4\n{blocks}")),
            Err((Some(line), expected))
        );
    }
}

#[test]
fn a_bound_that_a_file_claims_proves_nothing() {
    let set = parse("set: A\nlevel: B\ngrid: 4\nbound: 4\n1 x 4 at 0 0").unwrap();
    assert_eq!((set.levels[0].lower_bound, set.levels[0].proven_par()), (Some(1.0), None));
}

#[test]
fn copies_of_a_set_are_known_by_their_id_or_else_by_title_and_author() {
    let set =
        |title: &str, id: Option<&str>| LevelSet { id: id.map(Into::into), ..LevelSet::new(title) };
    assert!(set("A", Some("1")).is_same_set(&set("B", Some("1"))));
    assert!(!set("A", Some("1")).is_same_set(&set("A", Some("2"))));
    assert!(set("A", Some("1")).is_same_set(&set("a", None)));
    assert!(
        !set("A", None).is_same_set(&LevelSet { author: Some("Ada".into()), ..set("A", None) })
    );
}

fn any_block() -> impl Strategy<Value = Block> {
    let size = || prop_oneof![0.001..1.5, (1..=20).prop_map(|steps| f64::from(steps) * 0.05)];
    (-1.0..2.0, -1.0..2.0, size(), size(), any::<bool>()).prop_map(
        |(x, y, width, height, turns)| {
            let kind = if turns { BlockKind::Free } else { BlockKind::Unturnable };
            Block::new(x, y, width, height, Rgb::new(1, 2, 3)).with_kind(kind)
        },
    )
}

proptest! {
    #![proptest_config(seeded_cases(300))]

    #[test]
    fn any_level_keeps_its_id(title in ".{0,120}", mut blocks in prop::collection::vec(any_block(), 1..4)) {
        blocks.push(block(0.1 + 0.2, 0.0, 0.1, 0.7).with_kind(BlockKind::Fixed));
        let level = Level::new(title, blocks);
        prop_assert_eq!(set_of(vec![level.clone()]).checked().unwrap().levels[0].id(), level.id());
    }

    #[test]
    fn a_damaged_file_is_refused_or_keeps_the_rules(
        changes in prop::collection::vec((any::<prop::sample::Index>(), "[0-9 x.e#:\n-]"), 1..4),
    ) {
        let mut bytes = SET.as_bytes().to_vec();
        changes.iter().for_each(|(place, text)| *place.get_mut(&mut bytes) = text.as_bytes()[0]);
        for level in LevelSet::parse(&bytes).map(|set| set.levels).unwrap_or_default() {
            prop_assert_eq!(level.solution.as_deref(), level.checked_solution());
        }
    }
}
