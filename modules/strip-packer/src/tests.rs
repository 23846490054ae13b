//! Tests the whole packer against known answers and against brute force.

mod proofs;

use std::sync::atomic::Ordering;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::best::BestSoFar;
use super::budget::WorkCounter;
use super::search::skyline::{self, Division, Weights};
use super::search::{Attempt, Bin, Context, Method, Outcome, staircase};
use super::*;

fn free(width: f64, height: f64) -> Piece {
    Piece::Free(Size { width, height })
}

fn locked(width: f64, height: f64) -> Piece {
    Piece::Locked(Size { width, height })
}

fn at(left: f64, bottom: f64, width: f64, height: f64) -> Placement {
    Placement { left, bottom, width, height }
}

fn problem(width: f64, pieces: impl IntoIterator<Item = Piece>) -> Problem {
    Problem::new(width, pieces, Rotation::Allowed).unwrap()
}

struct Random(ChaCha8Rng);

impl Random {
    fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64 * (high - low)
    }
}

/// Pieces with random sides from 0.05 to 0.25, in a strip of width 1.
fn scatter(count: usize, seed: u64) -> Problem {
    let mut random = Random::new(seed);
    // The known heights below depend on drawing four numbers for each piece.
    let piece = |_| {
        let [width, height, _, _] = [(); 4].map(|()| random.between(0.05, 0.25));
        free(width, height)
    };
    problem(1.0, (0..count).map(piece))
}

/// A rectangle of width 1 in pieces. The largest is cut again and again, in two or as a pinwheel.
fn perfect_fit(count: usize, seed: u64) -> Problem {
    let (mut random, mut sizes) = (Random::new(seed), vec![(70.0_f64, 42.0_f64)]);
    while sizes.len() < count {
        sizes.sort_by(|a, b| (a.0 * a.1).total_cmp(&(b.0 * b.1)));
        let (a, b) = sizes.pop().unwrap();
        let (long, short) = (a.max(b), a.min(b));
        let mut part = |side: f64| (side * random.between(0.22, 0.44)).round();
        let [left, right, low, high] =
            [part(long), long - part(long), part(short), short - part(short)];
        if sizes.len() + 5 <= count && sizes.len() % 3 == 0 {
            sizes.extend([(right, low), (long - right, high), (long - left, short - high)]);
            sizes.extend([(left, short - low), (right - left, high - low)]);
        } else {
            sizes.extend([(left, short), (long - left, short)]);
        }
    }
    problem(1.0, sizes.iter().map(|(width, height)| free(width / 70.0, height / 70.0)))
}

fn options(work: u64) -> Options {
    Options { threads: NonZeroUsize::MIN, ..Options::new(Budget::Work(work)) }
}

fn solve(problem: &Problem, work: u64) -> Packing {
    let packing = pack(problem, &options(work), &AtomicBool::new(false), |_| {});
    assert_eq!(check(problem, &packing.placements), Ok(packing.height));
    assert!(packing.lower_bound <= packing.height);
    packing
}

fn attempt(method: Method, ceiling: f64, effort: f64, failures: u64) -> Attempt {
    Attempt { method, ceiling, effort, seed: 0, number: 0, failures }
}

fn waste(problem: &Problem, packing: &Packing) -> f64 {
    packing.height / problem.area_bound() - 1.0
}

#[test]
fn the_check_finds_each_kind_of_flaw() {
    let fixed = at(0.0, 2.0, 1.0, 1.0);
    let pieces = [free(2.0, 1.0), Piece::Fixed(fixed)];
    let verdict = |first| check(&problem(3.0, pieces), &[first, fixed]);
    assert_eq!(verdict(at(0.0, 5e-10, 1.0, 2.0)), Ok(3.0));
    assert_eq!(verdict(at(0.0, 2e-9, 1.0, 2.0)), Err(Flaw::Overlap { first: 0, second: 1 }));
    assert_eq!(verdict(at(0.0, 0.0, 2.0, 0.99)), Err(Flaw::Resized { piece: 0 }));
    for (left, bottom) in [(1.1, 0.0), (-0.1, 0.0), (0.0, -0.1), (f64::NAN, 0.0), (0.0, f64::NAN)] {
        assert_eq!(verdict(at(left, bottom, 2.0, 1.0)), Err(Flaw::Outside { piece: 0 }));
    }
    let upright = Problem::new(3.0, pieces, Rotation::Forbidden).unwrap();
    let (flat, turned) = (at(0.0, 0.0, 2.0, 1.0), at(0.0, 0.0, 1.0, 2.0));
    assert_eq!(check(&upright, &[turned, fixed]), Err(Flaw::Resized { piece: 0 }));
    assert_eq!(check(&upright, &[flat, at(1.0, 2.0, 1.0, 1.0)]), Err(Flaw::Moved { piece: 1 }));
    assert_eq!(check(&upright, &[flat]), Err(Flaw::Count { expected: 2, found: 1 }));
}

#[test]
fn a_problem_without_a_solution_is_refused() {
    let refusal = |width, pieces: &[Piece]| {
        Problem::new(width, pieces.iter().copied(), Rotation::Allowed).unwrap_err()
    };
    let fixed = Piece::Fixed(at(0.5, 0.0, 1.0, 1.0));
    assert_eq!(refusal(f64::NAN, &[]), ProblemError::Width);
    assert_eq!(refusal(1.0, &[free(1.0, 0.0)]), ProblemError::Size { piece: 0 });
    assert_eq!(refusal(1.0, &[free(2.0, 1.0), free(2.0, 1.1)]), ProblemError::TooWide { piece: 1 });
    assert_eq!(refusal(1.0, &[fixed]), ProblemError::Fixed(Flaw::Outside { piece: 0 }));
    let overlap = Flaw::Overlap { first: 0, second: 1 };
    assert_eq!(refusal(2.0, &[fixed, fixed]), ProblemError::Fixed(overlap));
}

#[test]
fn a_lock_that_cannot_be_kept_is_refused() {
    let sizes = [Size { width: 2.0, height: 1.0 }; 2];
    let refusal = |piece| pack_strip(&sizes, 1.0, &PackOptions::work(0).lock([piece])).unwrap_err();
    assert_eq!(refusal(1), ProblemError::TooWide { piece: 1 });
    assert_eq!(refusal(2), ProblemError::NoSuchPiece { piece: 2 });
}

#[test]
fn a_gap_or_a_fixed_place_that_cannot_be_kept_is_refused() {
    let sizes = [Size { width: 2.0, height: 1.0 }; 2];
    let refusal = |options: PackOptions| pack_strip(&sizes, 5.0, &options).unwrap_err();
    let one_fixed = || PackOptions::work(0).fix(0, 0.0, 0.0);
    for gap in [-1.0, 5.1, f64::NAN] {
        assert_eq!(refusal(one_fixed().gap(gap)), ProblemError::Gap);
    }
    assert_eq!(refusal(one_fixed().fix(2, 0.0, 0.0)), ProblemError::NoPieceToFix { piece: 2 });
    for (left, flaw) in [
        (1.0, Flaw::Overlap { first: 0, second: 1 }),
        (2.5, Flaw::TooClose { first: 0, second: 1 }),
        (3.5, Flaw::Outside { piece: 1 }),
        (f64::NAN, Flaw::Outside { piece: 1 }),
    ] {
        assert_eq!(refusal(one_fixed().fix(1, left, 0.0).gap(1.0)), ProblemError::Fixed(flaw));
    }
}

#[test]
fn a_gap_is_kept_in_every_report_and_counts_towards_a_goal() {
    for level in [scatter(30, 1), in_mid_air(1), scatter(1000, 1)] {
        let problem = level.clone().with_gap(0.01).unwrap();
        let is_valid = |it: &Packing| assert_eq!(check(&problem, &it.placements), Ok(it.height));
        let packing = pack(&problem, &options(20), &AtomicBool::new(false), is_valid);
        assert!(level.area_bound() < packing.lower_bound && packing.lower_bound < packing.height);
        let touching = solve(&level, 0).placements;
        assert!(matches!(check(&problem, &touching), Err(Flaw::TooClose { .. })));
    }
    let problem = problem(5.0, [free(2.0, 2.0); 4]).with_gap(1.0).unwrap();
    assert_eq!((solve_for(&problem, 5.0).0.height, solve(&problem, 0).lower_bound), (5.0, 5.0));
}

#[test]
fn an_exact_search_tells_a_locked_piece_from_its_free_copy() {
    // One of the two must lie under the wide piece, and the other stand beside both.
    let (turns, stays, wide) = (free(1.0, 3.0), locked(1.0, 3.0), locked(3.0, 2.0));
    for (pieces, fits) in
        [([turns, stays, wide], true), ([stays, turns, wide], true), ([stays, stays, wide], false)]
    {
        for method in proofs::EXACT {
            assert_eq!(proofs::fits(method, &problem(4.0, pieces), 3.0), fits, "{pieces:?}");
        }
    }
}

#[test]
fn locked_pieces_stay_as_given_among_any_number_of_free_ones() {
    for (level, most) in [(scatter(30, 2), 0.04), (in_mid_air(1), 0.1), (scatter(3000, 2), 0.01)] {
        let pieces = level.pieces().iter().zip(0..).map(|(&piece, index)| match piece {
            Piece::Free(size) if index % 2 == 0 => Piece::Locked(size),
            _ => piece,
        });
        let problem = problem(1.0, pieces);
        let packing = solve(&problem, 60);
        for (given, place) in problem.pieces().iter().zip(&packing.placements).step_by(2) {
            assert_eq!(given.size(), place.size());
        }
        assert!(waste(&problem, &packing) < most, "{} pieces", problem.pieces().len());
    }
}

#[test]
fn with_nothing_to_place_the_answer_is_proven() {
    let fixed = Piece::Fixed(at(0.0, 0.5, 0.25, 0.25));
    for (pieces, height) in [(vec![], 0.0), (vec![fixed], 0.75)] {
        let packing = solve(&problem(1.0, pieces), 0);
        assert_eq!((packing.height, packing.proven), (height, true));
    }
}

#[test]
fn perfect_fits_come_out_exact() {
    for (count, seed) in (5..=20).zip(0..) {
        let problem = perfect_fit(count, seed);
        let packing = solve(&problem, 2000);
        assert!(packing.proven && waste(&problem, &packing).abs() < 1e-13, "{count} pieces");
    }
}

#[test]
fn a_squared_square_is_found_in_any_units() {
    let sides = [2, 4, 6, 7, 8, 9, 11, 15, 16, 17, 18, 19, 24, 25, 27, 29, 33, 35, 37, 42, 50];
    for unit in [1.0, 1.0 / 112.0, 1.7e-30, 3.1e40] {
        let squares = sides.map(|side| f64::from(side) * unit).map(|side| free(side, side));
        let problem = problem(112.0 * unit, squares);
        let packing = solve(&problem, 2000);
        assert!(packing.proven && waste(&problem, &packing).abs() < 1e-13, "unit {unit}");
    }
}

#[test]
fn a_few_random_pieces_are_proven_above_the_area_bound() {
    let problem = scatter(8, 1);
    let packing = solve(&problem, 1000);
    assert!(packing.proven && waste(&problem, &packing) > 0.01);
}

#[test]
fn the_exact_search_finds_whatever_the_beam_can() {
    let cancel = AtomicBool::new(false);
    let counter = || WorkCounter::new(Budget::Work(1000), &cancel);
    for seed in 0..10 {
        let problem = scatter(8, seed);
        let best = solve(&problem, 1000).height;
        let beam = |bin: &Bin| {
            let context = &mut Context::new(0, 0, counter());
            skyline::search(bin, Division::Whole, &Weights::LOOSE, 1e5, context).unwrap()
        };
        assert!(beam(&Bin::new(&problem, best - 1e-8).transposed()).contains(&None));
        assert!(staircase::search(&Bin::new(&problem, best), &mut counter()).unwrap().is_some());
    }
}

#[test]
fn thousands_of_pieces_go_into_rows_or_columns() {
    let level = scatter(5000, 2);
    for (width, most) in [(1.0, 0.004), (40.0, 0.01)] {
        for rotation in [Rotation::Allowed, Rotation::Forbidden] {
            let problem = Problem::new(width, level.pieces().to_vec(), rotation).unwrap();
            assert!(waste(&problem, &solve(&problem, 60)) < most, "{width} wide, {rotation:?}");
        }
    }
}

#[test]
fn hundreds_of_pieces_go_around_fixed_ones() {
    let fixed = [at(0.2, 0.0, 0.3, 0.1), at(0.4, 0.6, 0.5, 0.2)].map(Piece::Fixed);
    let problem = problem(1.0, scatter(280, 6).pieces().iter().copied().chain(fixed));
    assert!(waste(&problem, &solve(&problem, 250)) < 0.03);
}

#[test]
fn little_work_leaves_little_waste() {
    for (count, work, most) in [(20, 30, 0.03), (40, 30, 0.02), (300, 200, 0.015), (5000, 0, 0.02)]
    {
        let problem = scatter(count, 2);
        let packing = solve(&problem, work);
        assert!(!packing.proven && waste(&problem, &packing) < most, "{count} pieces");
    }
}

#[test]
fn the_room_under_and_between_fixed_pieces_is_used() {
    // Too many for the exact search, so that it is the beam that must reach into the holes.
    let whole = perfect_fit(30, 5);
    let solved = solve(&whole, 5000);
    let pieces = solved.placements.iter().enumerate().map(|(index, &place)| match index % 3 {
        0 => Piece::Fixed(place),
        _ => Piece::Free(place.size()),
    });
    let packing = solve(&problem(1.0, pieces), 1000);
    assert!(packing.height < solved.height + 1e-9);
}

/// A level of thirty blocks, three of them in mid-air.
fn in_mid_air(seed: u64) -> Problem {
    let mut pieces = scatter(30, seed).pieces().to_vec();
    for (piece, (left, bottom)) in pieces.iter_mut().zip([(0.1, 0.3), (0.4, 0.1), (0.67, 0.35)]) {
        *piece = Piece::Fixed(piece.size().at(left, bottom));
    }
    problem(1.0, pieces)
}

#[test]
fn little_is_wasted_around_pieces_in_mid_air() {
    let wastes = (0..6).map(in_mid_air).map(|problem| waste(&problem, &solve(&problem, 30)));
    let mean = wastes.sum::<f64>() / 6.0;
    assert!(mean < 0.045, "{mean}");
}

#[test]
fn equal_pieces_fill_the_room_around_a_fixed_one() {
    let pieces = [free(2.0, 1.0); 30].into_iter().chain([Piece::Fixed(at(3.0, 3.0, 2.0, 2.0))]);
    let attempt = attempt(Method::Skyline(&Weights::AROUND), 8.0, 1e5, 0);
    let cancel = AtomicBool::new(false);
    let (outcome, _) =
        attempt.run(&problem(8.0, pieces), WorkCounter::new(Budget::Work(100), &cancel));
    assert!(matches!(outcome, Outcome::Packed(_)));
}

/// Whole sides from 1 to about `most`, the short ones far more often than the long.
fn uneven_sides(count: usize, most: f64, random: &mut Random) -> Vec<Piece> {
    let mut side = || (most * random.between(0.0, 1.0) * random.between(0.0, 1.0)).ceil();
    (0..count).map(|_| free(side(), side())).collect()
}

fn upright(width: f64, pieces: impl IntoIterator<Item = Piece>) -> Problem {
    Problem::new(width, pieces, Rotation::Forbidden).unwrap()
}

#[test]
fn uneven_pieces_leave_little_waste_at_any_count() {
    for (count, width) in [(250, 600.0), (300, 650.0), (1000, 1200.0), (3000, 2000.0)] {
        let problem = upright(width, uneven_sides(count, 150.0, &mut Random::new(1)));
        assert!(waste(&problem, &solve(&problem, 200)) < 0.007, "{count} pieces");
    }
}

#[test]
fn small_pieces_fill_the_holes_between_huge_ones() {
    let random = &mut Random::new(2);
    let mut side = |least, most| random.between(least, most).round();
    let huge: Vec<_> = (0..24).map(|_| free(side(200.0, 1500.0), side(350.0, 700.0))).collect();
    let problem = upright(3000.0, [huge, uneven_sides(2000, 80.0, random)].concat());
    assert!(waste(&problem, &solve(&problem, 200)) < 0.005);
}

#[test]
fn a_few_sizes_in_great_numbers_fill_the_strip() {
    // 101 is 3 × 7 + 8 × 10, and no column of 30 can be filled with a 7 in it.
    let row = [vec![free(7.0, 5.0); 3], vec![free(10.0, 5.0); 8]].concat();
    assert_eq!(solve(&upright(101.0, row.repeat(40)), 200).height, 200.0);
}

#[test]
fn the_room_among_hundreds_of_fixed_pieces_is_used() {
    let lattice =
        (0..200).map(|k| at(f64::from(k % 10 * 10), f64::from(k / 10 * 10 + 6), 10.0, 4.0));
    let pieces = lattice.map(Piece::Fixed).chain([free(5.0, 3.0); 800]);
    assert_eq!(solve(&upright(100.0, pieces), 100).height, 200.0);
}

#[test]
fn more_work_never_gives_a_higher_packing() {
    for count in [30, 400] {
        let problem = scatter(count, 7);
        let heights = [0, 3, 10, 30, 100].map(|work| solve(&problem, work).height);
        assert!(heights.is_sorted_by(|a, b| a >= b) && heights[0] > heights[4], "{heights:?}");
    }
}

/// With no end to its budget. Gives the packing, and how many were reported.
fn solve_for(problem: &Problem, goal: f64) -> (Packing, usize) {
    let (options, mut reports) = (Options { goal: Some(goal), ..options(u64::MAX) }, 0);
    (pack(problem, &options, &AtomicBool::new(false), |_| reports += 1), reports)
}

#[test]
fn a_search_goes_straight_to_its_goal_and_stops() {
    let problem = scatter(30, 4);
    let goal = 1.02 * problem.area_bound();
    let (packing, reports) = solve_for(&problem, goal);
    assert!(packing.height <= goal + 1e-9 && !packing.proven);
    assert_eq!((reports, solve_for(&problem, 10.0).1), (2, 1));
}

#[test]
fn a_goal_out_of_reach_ends_the_search_and_proves_no_packing_optimal() {
    // So narrow that no one piece sets the height.
    let problem = problem(0.5, scatter(8, 1).pieces().to_vec());
    let best = solve(&problem, 1000).height;
    for goal in [0.9 * problem.area_bound(), best - 1e-6] {
        let (packing, _) = solve_for(&problem, goal);
        assert!(packing.height > goal && !packing.proven && packing.lower_bound <= best);
    }
    assert!(solve_for(&problem, best).0.height <= best + 1e-9);
}

#[test]
fn every_search_obeys_its_cancel_flag_at_once() {
    let (problem, cancel) = (scatter(12, 1), AtomicBool::new(true));
    let beam = Method::Skyline(&Weights::LOOSE);
    for method in [beam, Method::LargeFirst, Method::Rows { sideways: false }, Method::Staircase] {
        let attempt = attempt(method, 1.0, 1e9, 0);
        let (outcome, steps) =
            attempt.run(&problem, WorkCounter::new(Budget::Work(u64::MAX), &cancel));
        assert!(matches!(outcome, Outcome::NotFound) && steps < 100, "{method:?}");
    }
}

#[test]
fn work_gives_the_same_packing_on_any_number_of_threads() {
    for (problem, units) in
        [(scatter(9, 3), 40), (scatter(25, 3), 30), (scatter(270, 3), 50), (in_mid_air(3), 10)]
    {
        // `pack` starts no more threads than there are cores, so the test starts them itself.
        let on = |workers| {
            let (cancel, mut reports) = (AtomicBool::new(false), Vec::new());
            let mut report = |packing: &Packing| reports.push(packing.clone());
            let mut best = BestSoFar::new(&problem, None, &mut report);
            let mut work = WorkCounter::new(Budget::Work(units), &cancel);
            best.offer(heuristics::best_fit(&problem));
            assert_eq!(run::improve(&mut best, 0, workers, &mut work), workers);
            (best.packing, work.spent, reports)
        };
        let alone = on(0);
        assert!(alone.2.len() > 1 && alone == on(3), "{} pieces", problem.pieces().len());
    }
}

#[test]
fn work_gives_the_same_packing_on_every_machine() {
    assert_eq!(solve(&scatter(25, 3), 40).height, 0.5102107527281015);
    assert_eq!(solve(&in_mid_air(3), 20).height, 0.6067581740254631);
}

#[test]
fn each_report_is_valid_and_lower_until_the_search_is_cancelled() {
    let problem = scatter(30, 4);
    let (cancel, mut heights) = (AtomicBool::new(false), Vec::new());
    let packing = pack(&problem, &Options::new(Budget::Time(Duration::MAX)), &cancel, |better| {
        heights.push(check(&problem, &better.placements).unwrap());
        cancel.store(heights.len() >= 3, Ordering::Relaxed);
    });
    assert!(heights.len() >= 3 && heights.is_sorted_by(|a, b| a > b));
    assert_eq!(heights.last(), Some(&packing.height));
}

/// Whether whole-numbered pieces fit, by trying each at every point of the grid.
fn fits_somehow(bin: &Bin, gap: f64, pieces: &[Piece], placed: &mut Vec<Placement>) -> bool {
    let Some((piece, rest)) = pieces.split_first() else { return true };
    let poses = match *piece {
        Piece::Free(size) => vec![size, size.turned()],
        Piece::Locked(size) => vec![size],
        Piece::Fixed(_) => return fits_somehow(bin, gap, rest, placed),
    };
    for pose in poses {
        for left in 0..=(bin.width - pose.width) as i32 {
            for bottom in 0..=(bin.height - pose.height) as i32 {
                let place = pose.at(left.into(), bottom.into());
                let is_apart = |shared: Size| shared.width <= -gap || shared.height <= -gap;
                if placed.iter().all(|other| is_apart(other.overlap(&place))) {
                    placed.push(place);
                    if fits_somehow(bin, gap, rest, placed) {
                        return true;
                    }
                    placed.pop();
                }
            }
        }
    }
    false
}

/// Pieces of these sides, and those of the obstacles that the problem can take. Each bit of `locks`
/// locks a piece.
fn among_obstacles(
    width: f64,
    sides: &[(f64, f64)],
    obstacles: &[[f64; 4]],
    locks: u32,
) -> Problem {
    let piece = |(&(width, height), index)| match locks.rotate_right(index) & 1 {
        0 => free(width, height),
        _ => locked(width, height),
    };
    let mut pieces: Vec<Piece> = sides.iter().zip(0..).map(piece).collect();
    for &[left, bottom, across, up] in obstacles {
        pieces.push(Piece::Fixed(at(left, bottom, across, up)));
        if Problem::new(width, pieces.clone(), Rotation::Allowed).is_err() {
            pieces.pop();
        }
    }
    problem(width, pieces)
}

/// No piece, every piece, or some.
fn locks() -> impl Strategy<Value = u32> {
    prop_oneof![1 => Just(0), 1 => Just(u32::MAX), 2 => any::<u32>()]
}

fn whole(numbers: std::ops::RangeInclusive<u8>) -> impl Strategy<Value = f64> {
    numbers.prop_map(f64::from)
}

/// Ordinary lengths, lengths that nearly divide the strip, and lengths around the tolerance.
fn awkward_length() -> impl Strategy<Value = f64> {
    prop_oneof![
        4 => 0.02..0.5,
        4 => (whole(1..=8), -2e-9..2e-9).prop_map(|(parts, error)| f64::min(1.0 / parts + error, 1.0)),
        1 => 1e-12..3e-9,
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(192) })]

    #[test]
    fn proofs_and_bounds_agree_with_brute_force(
        width in whole(5..=7),
        sides in prop::collection::vec((whole(1..=5), whole(1..=4)), 1..=5),
        obstacles in prop::collection::vec([whole(0..=4), whole(0..=4), whole(1..=2), whole(1..=2)], 0..=2),
        locks in locks(),
        gap in whole(0..=1),
    ) {
        let touching = among_obstacles(width, &sides, &obstacles, locks);
        let problem = touching.clone().with_gap(gap).unwrap_or(touching);
        let gap = problem.gap();
        let packing = solve(&problem, 1000);
        prop_assert!(packing.proven);
        let lower = Bin::new(&problem, packing.height - 1.0);
        if lower.obstacles.iter().all(|obstacle| obstacle.top() <= lower.height) {
            prop_assert!(!fits_somehow(&lower, gap, problem.pieces(), &mut lower.obstacles.clone()));
        }
        // The beam usually gets there first, so the exact search must be asked by itself.
        let cancel = AtomicBool::new(false);
        let problem = problem.padded();
        let bin = Bin::new(&problem, packing.height + gap);
        let found = staircase::search(&bin, &mut WorkCounter::new(Budget::Work(1000), &cancel)).unwrap();
        prop_assert!(check(&problem, &problem.with_free_at(found.unwrap())).is_ok());
    }

    #[test]
    fn awkward_problems_get_valid_packings(
        sides in prop::collection::vec((awkward_length(), awkward_length()), 1..30),
        obstacles in prop::collection::vec([0.0..1.0, 0.0..1.0, 0.01..0.5, 0.01..0.5], 0..6),
        scale in prop::sample::select(vec![1.0, 1.0, 1e-7, 1234.5, 1e13]),
        locks in locks(),
    ) {
        let sides: Vec<_> = sides.iter().map(|(width, height)| (width * scale, height * scale)).collect();
        let obstacles: Vec<_> = obstacles.iter().map(|place| place.map(|length| length * scale)).collect();
        solve(&among_obstacles(scale, &sides, &obstacles, locks), 2);
    }

    #[test]
    fn each_method_gives_valid_packings_from_each_side(
        sides in prop::collection::vec((awkward_length(), awkward_length()), 2..30),
        copies in prop::sample::select(vec![1, 1, 1, 20]),
        obstacles in prop::collection::vec([0.0..1.0, 0.0..1.0, 0.01..0.5, 0.01..0.5], 0..6),
        width in prop::sample::select(vec![1.0, 7.0]),
        failures in 0..20u64,
        locks in locks(),
    ) {
        let problem = among_obstacles(width, &sides.repeat(copies), &obstacles, locks);
        let (ceiling, cancel) = (1.5 + 2.0 * problem.area_bound(), AtomicBool::new(false));
        for method in [Method::Skyline(&Weights::MANY), Method::LargeFirst] {
            let attempt = attempt(method, ceiling, 1e3, failures);
            let counter = WorkCounter::new(Budget::Work(1000), &cancel);
            if let (Outcome::Packed(placements), _) = attempt.run(&problem, counter) {
                let height = check(&problem, &placements);
                prop_assert!(height.is_ok_and(|height| height < ceiling + 1e-9), "{height:?}");
            }
        }
    }

    #[test]
    fn a_valid_packing_is_found_around_fixed_pieces_where_there_is_room(
        sides in prop::collection::vec((awkward_length(), awkward_length()), 1..25),
        obstacles in prop::collection::vec([awkward_length(), awkward_length(), awkward_length(), awkward_length()], 0..8),
        scale in prop::sample::select(vec![1.0, 1.0, 1e-7, 1234.5, 1e13]),
    ) {
        let length = |length: f64| length.max(0.05) * scale;
        let sides: Vec<_> = sides.iter().map(|&(width, height)| (length(width), length(height))).collect();
        let obstacles: Vec<_> = obstacles.iter().map(|place| place.map(|length| length * scale)).collect();
        let problem = among_obstacles(scale, &sides, &obstacles, 0);
        let (ceiling, cancel) = (4.0 * scale + 3.0 * problem.area_bound(), AtomicBool::new(false));
        let counter = WorkCounter::new(Budget::Work(1000), &cancel);
        let (outcome, _) = attempt(Method::Skyline(&Weights::AROUND), ceiling, 3e3, 0).run(&problem, counter);
        let Outcome::Packed(placements) = outcome else { panic!("there is room to spare") };
        let height = check(&problem, &placements);
        prop_assert!(height.is_ok_and(|height| height < ceiling + 1e-9 * scale), "{height:?}");
    }

    #[test]
    fn the_sweep_finds_an_overlap_exactly_when_some_pair_has_one(
        places in prop::collection::vec([whole(0..=9), whole(0..=9), whole(1..=4), whole(1..=4)], 0..8),
    ) {
        let places: Vec<_> = places.iter().map(|&[x, y, width, height]| at(x, y, width, height)).collect();
        let problem = problem(13.0, places.iter().map(|place| Piece::Free(place.size())));
        let bin = Bin::new(&problem, 13.0);
        let overlaps = |i: usize| places[..i].iter().any(|other| bin.overlap(other, &places[i]));
        prop_assert_eq!(check(&problem, &places).is_err(), (0..places.len()).any(overlaps));
    }
}
