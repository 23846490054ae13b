//! Holds each exact search, by itself, to brute force, to the others and to another solver.

use super::*;

pub const EXACT: [Method; 3] =
    [Method::Rows { sideways: false }, Method::Rows { sideways: true }, Method::Staircase];

/// The method's verdict. A packing that it finds is checked.
pub fn fits(method: Method, problem: &Problem, ceiling: f64) -> bool {
    let cancel = AtomicBool::new(false);
    let counter = WorkCounter::new(Budget::Work(u64::MAX), &cancel);
    match attempt(method, ceiling, 1e9, 0).run(problem, counter).0 {
        Outcome::Packed(places) => {
            assert!(check(problem, &places).unwrap() <= ceiling + 1e-9);
            true
        }
        Outcome::Impossible => false,
        Outcome::NotFound => panic!("{method:?} did not finish"),
    }
}

/// A strip's width, the least height that OR-Tools' CP-SAT proves without turning, and each piece's
/// width and height. In the last four, the row search finds levels that it cannot arrange.
#[rustfmt::skip]
const OPTIMA: &[(u16, u16, &[u8])] = &[
    (10, 44, &[4, 2, 9, 7, 9, 7, 6, 3, 3, 10, 9, 5, 1, 9, 10, 3, 4, 1, 8, 8, 9, 4]),
    (100, 504, &[21, 16, 51, 27, 37, 25, 51, 83, 69, 99, 55, 36, 40, 70, 71, 91, 52, 97, 44, 27, 71, 71]),
    (100, 274, &[75, 31, 76, 41, 73, 30, 18, 17, 70, 18, 12, 46, 89, 36, 35, 34, 85, 26, 99, 15, 96, 43]),
    (100, 187, &[20, 13, 26, 94, 31, 34, 8, 76, 3, 40, 2, 38, 11, 27, 35, 38, 24, 33, 1, 11, 93, 93]),
    (40, 72, &[15, 32, 6, 32, 3, 33, 26, 7, 18, 20, 32, 18, 24, 5, 25, 12, 13, 16]),
    (100, 189, &[3, 83, 21, 91, 83, 12, 30, 93, 38, 74, 49, 12, 16, 80, 26, 68, 49, 97]),
    (20, 19, &[11, 6, 10, 5, 7, 5, 4, 7, 4, 7, 7, 10, 9, 2, 9, 2]),
    (13, 24, &[3, 10, 7, 11, 2, 8, 3, 7, 4, 12, 4, 3, 6, 7, 4, 7]),
];

#[test]
fn the_row_search_agrees_with_another_solver() {
    for &(width, height, sides) in OPTIMA {
        let pieces = sides.chunks(2).map(|sides| free(sides[0].into(), sides[1].into()));
        let (problem, height) = (upright(width.into(), pieces), f64::from(height));
        for &method in &EXACT[..2] {
            assert!(fits(method, &problem, height) && !fits(method, &problem, height - 1.0));
        }
        let packing = solve(&problem, 1000);
        assert_eq!((packing.height, packing.proven), (height, true));
    }
}

#[test]
fn levels_of_thirteen_blocks_are_proven() {
    for seed in 0..3 {
        assert!(solve(&scatter(13, seed), 1000).proven, "seed {seed}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(200) })]

    #[test]
    fn the_exact_searches_agree_with_brute_force_under_every_ceiling(
        width in whole(5..=7),
        sides in prop::collection::vec((whole(1..=5), whole(1..=4)), 1..=5),
        locks in locks(),
    ) {
        let problem = among_obstacles(width, &sides, &[], locks);
        for ceiling in (1..).map(f64::from) {
            let bin = Bin::new(&problem, ceiling);
            let expected = ceiling >= problem.area_bound()
                && fits_somehow(&bin, 0.0, problem.pieces(), &mut Vec::new());
            prop_assert_eq!(EXACT.map(|method| fits(method, &problem, ceiling)), [expected; 3]);
            if expected {
                break;
            }
        }
    }

    #[test]
    fn the_exact_searches_agree_with_each_other(
        sides in prop_oneof![
            prop::collection::vec((0.1..0.9, 0.1..0.7), 5..=8),
            prop::collection::vec((whole(1..=9), whole(1..=7)).prop_map(|(a, b)| (a / 10.0, b / 10.0)), 5..=8),
        ],
        locks in locks(),
    ) {
        let problem = among_obstacles(1.0, &sides, &[], locks);
        let packing = solve(&problem, 1000);
        prop_assert!(packing.proven);
        for method in EXACT {
            prop_assert!(fits(method, &problem, packing.height), "{method:?}");
            prop_assert!(!fits(method, &problem, packing.height - 1e-8), "{method:?}");
        }
    }
}
