//! Tests of packing blocks on a grid with no waste.

use super::*;
use crate::generate::{Count, Extras, Kind, Palette, Recipe, Sizes};
use crate::testing::block;
use crate::{measure, par};

fn tiled(blocks: &[Block]) -> Option<Vec<Block>> {
    tile(blocks, par::WORK, &false.into())
}

/// The seed also chooses the sizes.
fn assert_is_put_together(count: usize, seed: u64) {
    let count = Count::new(count).unwrap();
    let [tiny, wild] =
        [(0.001, 0.002), (0.01, 0.9)].map(|(min, max)| Sizes::between(min, max).unwrap());
    let sizes = [Sizes::suited_to(count), Sizes::DEFAULT, tiny, wild][seed as usize % 4];
    let (kind, palette) = (Kind::PerfectFit, Palette::Jewel);
    let level =
        Recipe { kind, extras: Extras::None, count, sizes, palette, seed: Seed(seed) }.generate();
    let packing = tiled(&level.blocks).unwrap_or_else(|| panic!("{count} blocks, seed {seed}"));
    assert!(measure::is_rearrangement(&level.blocks, &packing) && measure::is_packing(&packing));
    assert!((measure::height(&packing) - measure::height(&level.solution.unwrap())).abs() < 1e-12);
}

#[test]
fn a_generated_perfect_fit_of_any_count_is_put_together_again() {
    for (count, seed) in [1, 2, 12, 81, 300, 2000, 100_000].into_iter().zip(2..) {
        assert_is_put_together(count, seed);
    }
}

#[test]
#[ignore = "it takes a minute of an optimised build"]
fn another_1540_perfect_fits_are_put_together_again() {
    for count in [2, 5, 12, 16, 20, 24, 28, 32, 40, 60, 80, 100, 300, 1000, 10_000, 100_000] {
        let seeds = if count < 100_000 { 0..100 } else { 0..40 };
        seeds.for_each(|seed| assert_is_put_together(count, seed));
    }
}

#[test]
fn the_right_area_is_not_enough() {
    // Four squares of 3 cells have the area of 9 by 4 cells, and of 12 by 3.
    let squares = |across: f64| [block(0.0, 0.0, 3.0 / across, 3.0 / across); 4];
    assert_eq!(tiled(&squares(9.0)), None);
    assert_eq!(tiled(&squares(12.0)).map(|packing| measure::height(&packing)), Some(0.25));
    assert_eq!(tiled(&[block(0.0, 0.0, 0.8, 0.6), block(0.0, 0.0, 0.4, 0.3)]), None);
}

#[test]
fn blocks_that_are_off_every_grid_or_too_large_are_left_alone() {
    for side in [std::f64::consts::FRAC_1_PI, 1e-300, 1e30] {
        assert_eq!(tiled(&[block(0.0, 0.0, 1.0, side)]), None);
    }
    assert_eq!(tiled(&[block(0.0, 0.0, 1.0, 1.0); 2]), None);
}
