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
/// width and height. In the last ones the rows alone would allow a lower packing.
#[rustfmt::skip]
const OPTIMA: &[(u16, u16, &[u8])] = &[
    (20, 19, &[11, 6, 10, 5, 7, 5, 4, 7, 4, 7, 7, 10, 9, 2, 9, 2]),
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
