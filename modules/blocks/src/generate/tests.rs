//! Tests of generated levels and of the codes of their recipes.

use std::collections::BTreeSet;

use flipstack_base::seed::Seed;
use flipstack_base::testing::seeded_cases;
use jiff::civil::date;
use proptest::prelude::*;

use super::*;
use crate::code::CodeError;
use crate::par::Par;
use crate::{Block, LevelId, Measurements, Rgb, TOLERANCE, measure};

fn recipe(kind: Kind, count: usize, seed: u64) -> Recipe {
    let count = Count::new(count).unwrap();
    Recipe {
        kind,
        extras: Extras::None,
        count,
        sizes: Sizes::DEFAULT,
        palette: Palette::Css,
        seed: Seed(seed),
    }
}

fn any_recipe(counts: impl Strategy<Value = usize>) -> impl Strategy<Value = Recipe> {
    let side = || {
        prop_oneof![
            (1..100).prop_map(|hundredths| f64::from(hundredths) / 100.0),
            (1..1000).prop_map(|thousandths| f64::from(thousandths) / 1000.0),
            1e-300..1.0,
            Just(f64::MIN_POSITIVE),
            Just(1f64.next_down()),
        ]
    };
    let sizes = (side(), side()).prop_map(|(a, b)| Sizes::between(a.min(b), a.max(b)).unwrap());
    (
        prop::sample::select(&Kind::ALL[..]),
        counts.prop_map(|count| Count::new(count).unwrap()),
        prop_oneof![Just(Sizes::DEFAULT), sizes],
        prop::sample::select(&Palette::ALL[..]),
        (any::<u64>(), 0..64).prop_map(|(seed, shift)| Seed(seed >> shift)),
    )
        .prop_map(|(kind, count, sizes, palette, seed)| Recipe {
            kind,
            extras: Extras::None,
            count,
            sizes,
            palette,
            seed,
        })
}

fn assert_fits_perfectly(level: &Generated) {
    let solution = level.solution.as_deref().unwrap();
    let measured = Measurements::of(solution);
    assert!(measured.is_valid());
    assert!((measured.height - measured.area).abs() < TOLERANCE);
    assert!(measure::is_rearrangement(&level.blocks, solution));
}

/// Whether straight cuts alone, each right across a part, can take the pieces apart.
fn falls_to_straight_cuts(pieces: &[Block]) -> bool {
    type Extent = fn(&Block) -> (f64, f64);
    let extents: [Extent; 2] = [|b| (b.left(), b.right()), |b| (b.bottom(), b.top())];
    let parts = |extent: Extent, cut: f64| {
        let (before, after): (Vec<Block>, Vec<Block>) =
            pieces.iter().partition(|piece| extent(piece).1 < cut + TOLERANCE);
        let is_clean = !after.is_empty() && after.iter().all(|b| extent(b).0 > cut - TOLERANCE);
        is_clean.then_some([before, after])
    };
    let first_cut = extents
        .into_iter()
        .find_map(|extent| pieces.iter().find_map(|piece| parts(extent, extent(piece).1)));
    pieces.len() == 1
        || first_cut.is_some_and(|parts| parts.iter().all(|p| falls_to_straight_cuts(p)))
}

#[test]
fn seeds_and_codes_never_change() {
    let pin =
        |recipe: Recipe| format!("{} {}", recipe.code(), LevelId::of(&recipe.generate().blocks));
    let exact = Sizes::between(0.1, 1.0 / 3.0).unwrap();
    let suited = Sizes::suited_to(Count::new(12).unwrap());
    let pins = [
        pin(Recipe { sizes: suited, ..recipe(Kind::Scatter, 12, 477_999_204) }),
        pin(recipe(Kind::Scatter, 10, 1)),
        pin(recipe(Kind::PerfectFit, 12, 999_999_999)),
        pin(Recipe { sizes: exact, ..recipe(Kind::PerfectFit, 500, u64::MAX) }),
        pin(Recipe { sizes: Sizes::between(0.005, 0.1).unwrap(), ..recipe(Kind::Scatter, 64, 0) }),
    ];
    assert_eq!(
        pins,
        [
            "1061-S0VY-H34R 83e0d576f81e7116",
            "1058-30 2538996743bb472c",
            "506R-ZKCD-E7ZQ 7d278d0958b41127",
            "58T7-08D6-KSC6-KSC6-QZ9N-ANAN-ANAN-AXZW-ZZZZ-ZZZZ-ZZZZ-1SB 5651006ff492ce8c",
            "1801-0P20-J1XX be5832121d46a590"
        ]
    );

    let everything_else = (Palette::ALL.into_iter())
        .map(|palette| Recipe { palette, ..recipe(Kind::Scatter, 1000, 2) })
        .chain((1..=31).map(|day| level_of_the_day(date(2027, 1, day))));
    let blocks: Vec<Block> = everything_else.flat_map(|recipe| recipe.generate().blocks).collect();
    assert_eq!(LevelId::of(&blocks).to_string(), "ef9cd4a73264acbe");
}

#[test]
fn scatter_draws_everything_uniformly() {
    let blocks = recipe(Kind::Scatter, 100_000, 3).generate().blocks;
    let is_even = |bins: usize, fraction: &dyn Fn(&Block) -> f64| {
        let mut counts = vec![0.0; bins];
        blocks.iter().for_each(|block| counts[(fraction(block) * bins as f64) as usize] += 1.0);
        let expected = blocks.len() as f64 / bins as f64;
        counts.iter().all(|count| (count - expected).abs() < 4.5 * expected.sqrt())
    };
    let size = |side: f64| (side - 0.05) / 0.2;
    // Width and height together, which also shows that they are independent.
    assert!(is_even(100, &|b| ((size(b.width()) * 10.0).floor() + size(b.height())) / 10.0));
    assert!(is_even(20, &|b| b.left() / (1.0 - b.width())));
    assert!(is_even(20, &|b| b.bottom() / (1.0 - b.height())));
    let palette = Palette::Css.colors();
    let position = |b: &Block| palette.iter().position(|&color| color == b.color()).unwrap();
    assert!(is_even(114, &|b| (position(b) as f64 + 0.5) / 114.0));
}

#[test]
fn the_css_palette_has_114_different_colors() {
    assert_eq!(Palette::Css.colors().iter().collect::<BTreeSet<_>>().len(), 114);
}

#[test]
fn perfect_fits_keep_to_the_sizes_and_most_have_pinwheels() {
    for count in [7, 10, 14, 20, 30, 40] {
        let suited = Sizes::suited_to(Count::new(count).unwrap());
        let mut pinwheels = 0;
        for (sizes, seed) in (0..20).flat_map(|seed| [(Sizes::DEFAULT, seed), (suited, seed)]) {
            let recipe = Recipe { sizes, ..recipe(Kind::PerfectFit, count, seed) };
            let pieces = recipe.generate().solution.unwrap();
            let mut sides = pieces.iter().flat_map(|piece| [piece.width(), piece.height()]);
            let allowed = sizes.min().get()..=sizes.max().get();
            assert!(sides.all(|side| allowed.contains(&side)), "{recipe:?}");
            pinwheels += usize::from(sizes == suited && !falls_to_straight_cuts(&pieces));
        }
        assert!(pinwheels > 10, "{count} pieces: {pinwheels}");
    }
    assert!(falls_to_straight_cuts(&recipe(Kind::PerfectFit, 4, 0).generate().solution.unwrap()));
}

#[test]
fn every_count_has_sizes_that_suit_it() {
    for count in (1..=100_000).filter_map(Count::new) {
        let sizes = Sizes::suited_to(count);
        assert_eq!(Sizes::between(sizes.min().get(), sizes.max().get()), Some(sizes));
    }
}

#[test]
fn the_largest_perfect_fit_is_exact() {
    assert_fits_perfectly(&recipe(Kind::PerfectFit, 100_000, 4).generate());
}

#[test]
fn every_day_has_a_level_of_its_own_that_fits() {
    let days = date(2027, 12, 1).series(jiff::Span::new().days(1)).take(100);
    let levels: Vec<_> = days.map(|day| level_of_the_day(day).generate().blocks).collect();
    assert!(levels.iter().all(|blocks| measure::area(blocks) <= 0.75));
    assert_eq!(levels.iter().map(|blocks| LevelId::of(blocks)).collect::<BTreeSet<_>>().len(), 100);
}

#[test]
fn recipes_with_extras_and_the_days_that_have_them_never_change() {
    let pin = |(kind, extras)| {
        let recipe = Recipe { extras, ..recipe(kind, 12, 7) };
        format!("{} {}", recipe.code(), LevelId::of(&recipe.generate().blocks))
    };
    assert_eq!(
        Kind::ALL.map(|kind| pin((kind, Extras::Both))),
        ["E0R0-7KE d1b4cdb66011d8f5", "Y0R0-7PV 2204cf4f9cc5fbf9"]
    );

    let days = date(2027, 1, 25).series(jiff::Span::new().days(1)).take(14);
    let recipes: Vec<Recipe> = days.clone().map(level_of_the_day).collect();
    let extras: Vec<Extras> = recipes.iter().map(|recipe| recipe.extras).collect();
    assert_eq!(extras[..7], [Extras::None; 7]);
    assert!(Extras::ALL.iter().all(|it| extras[7..].contains(it)));
    assert!(recipes.iter().copied().map(day_of).eq(days.map(Some)));
    let blocks: Vec<Block> = recipes.iter().flat_map(|recipe| recipe.generate().blocks).collect();
    assert_eq!(LevelId::of(&blocks).to_string(), "03d5affd9df0b7f1");
}

#[test]
fn every_day_with_extras_can_be_stacked_inside_the_box() {
    let days = date(2027, 2, 1).series(jiff::Span::new().days(1)).take(140).map(level_of_the_day);
    for recipe in days.filter(|recipe| recipe.extras != Extras::None) {
        let blocks = recipe.generate().blocks;
        let par = Par::search(&blocks, 10, &false.into(), |_| {}).unwrap();
        assert!(measure::is_solution(&blocks, &par.solution), "{recipe:?}");
        assert!(!blocks.iter().all(Block::can_turn), "{recipe:?}");
    }
}

#[test]
fn a_usual_code_is_short_and_forgiving() {
    assert_eq!(recipe(Kind::Scatter, 40, 999_999_999).code().len(), "XXXX-XXXX-XXXX".len());
    for seed in 0..200 {
        let recipe = recipe(Kind::Scatter, 10, seed);
        let code = recipe.code();
        for typed in [
            code.to_lowercase().replace('-', " "),
            code.replace('-', "").replace('0', "O").replace('1', "l").replace('V', "u"),
            format!(" “{}”.\n", code.replace('-', "–").replace('1', "I")),
        ] {
            assert_eq!(Recipe::from_code(&typed), Ok(recipe), "{typed}");
        }
    }
    assert_eq!(Recipe::from_code(""), Err(CodeError::TooShort));
    assert_eq!(Recipe::from_code("ABCD/EFGH"), Err(CodeError::Character('/')));
}

proptest! {
    #![proptest_config(seeded_cases(80))]

    #[test]
    fn generated_blocks_are_inside_the_box(recipe in any_recipe(1..80usize)) {
        let level = recipe.generate();
        prop_assert_eq!(level.blocks.len(), recipe.count.get());
        prop_assert!(!level.blocks.iter().any(Block::sticks_out));
        if recipe.kind == Kind::PerfectFit {
            assert_fits_perfectly(&level);
        } else {
            let sizes = recipe.sizes.min().get()..=recipe.sizes.max().get();
            let mut sides = level.blocks.iter().flat_map(|block| [block.width(), block.height()]);
            prop_assert!(sides.all(|side| sizes.contains(&side)));
        }
    }

    #[test]
    fn extras_leave_a_level_that_can_be_played(
        recipe in any_recipe(1..80usize),
        extras in prop::sample::select(&Extras::ALL[1..]),
    ) {
        let recipe = Recipe { extras, ..recipe };
        prop_assert_eq!(Recipe::from_code(&recipe.code()), Ok(recipe));
        let Generated { blocks, solution } = recipe.generate();
        prop_assert_eq!(blocks.len(), recipe.count.get());
        prop_assert!(measure::fixed_are_clear(&blocks) && !blocks.iter().all(Block::is_fixed));
        prop_assert!(!blocks.iter().any(Block::sticks_out));
        if let Some(solution) = solution {
            prop_assert!(measure::is_solution(&blocks, &solution) && measure::is_perfect(&solution));
            prop_assert!(Par::exact(&blocks, 0, &false.into()).is_some());
        }
    }

    #[test]
    fn colors_never_change_the_shapes(recipe in any_recipe(1..20usize)) {
        let shapes = |level: Generated| -> Vec<_> {
            level.blocks.iter().map(|b| (b.x(), b.y(), b.width(), b.height())).collect()
        };
        prop_assert_eq!(shapes(recipe.generate()), shapes(recipe.generate_in(&[Rgb::new(1, 2, 3)])));
    }
}

proptest! {
    #![proptest_config(seeded_cases(1000))]

    #[test]
    fn a_code_reads_back_and_a_slip_is_caught(
        recipe in any_recipe(prop_oneof![1..100usize, 1..=100_000usize]),
        at: prop::sample::Index,
        wrong in "[0-9A-HJKMNP-TV-Z]",
    ) {
        let code = recipe.code().replace('-', "").into_bytes();
        let (mut mistyped, mut swapped) = (code.clone(), code.clone());
        mistyped[at.index(code.len())] = wrong.as_bytes()[0];
        let pair = at.index(code.len() - 1);
        swapped.swap(pair, pair + 1);
        for typed in [&code, &mistyped, &swapped] {
            let expected = if *typed == code { Ok(recipe) } else { Err(CodeError::Mistyped) };
            prop_assert_eq!(Recipe::from_code(str::from_utf8(typed).unwrap()), expected);
        }
    }

    #[test]
    fn noise_is_refused_or_is_a_real_code(noise in "[0-9A-Z]{0,70}|\\PC{0,20}") {
        if let Ok(recipe) = Recipe::from_code(&noise) {
            prop_assert_eq!(Recipe::from_code(&recipe.code()), Ok(recipe));
        }
    }
}
