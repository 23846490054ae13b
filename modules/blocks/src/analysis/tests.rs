use std::collections::BTreeSet;
use std::time::Instant;

use flipstack_base::seed::Seed;

use super::*;
use crate::testing::{block, cut_at_random};
use crate::{BlockKind, RandomStream, catalog};

/// Left, bottom, width and height in cells.
type Piece = ([usize; 4], BlockKind);

fn dissection(size: [usize; 2], count: usize, random: &mut RandomStream) -> Vec<Piece> {
    cut_at_random(size, count, random).into_iter().map(|cells| (cells, BlockKind::Free)).collect()
}

fn with_kinds(mut pieces: Vec<Piece>, random: &mut RandomStream) -> Vec<Piece> {
    for piece in &mut pieces[1..] {
        piece.1 = *[BlockKind::Fixed, BlockKind::Unturnable]
            .get(random.below(4))
            .unwrap_or(&BlockKind::Free);
    }
    pieces
}

fn blocks(pieces: &[Piece], across: usize) -> Vec<Block> {
    let make = |&(cells, kind): &Piece| {
        let [x, y, width, height] = cells.map(|count| count as f64 / across as f64);
        block(x, y, width, height).with_kind(kind)
    };
    pieces.iter().map(make).collect()
}

/// The places of the movable pieces, each with whether it is an unturnable oblong.
type Tiling = BTreeSet<([usize; 4], bool)>;

fn cells([x, y, w, h]: [usize; 4]) -> impl Iterator<Item = (usize, usize)> {
    (y..y + h).flat_map(move |y| (x..x + w).map(move |x| (y, x)))
}

/// Tries every piece in the first free cell.
fn tilings(free: &BTreeSet<(usize, usize)>, pieces: &[Piece]) -> BTreeSet<Tiling> {
    let Some(&(y, x)) = free.first() else { return BTreeSet::from([Tiling::new()]) };
    let (mut all, mut tried) = (BTreeSet::new(), BTreeSet::new());
    for (index, &([_, _, w, h], kind)) in pieces.iter().enumerate() {
        let is_locked = kind == BlockKind::Unturnable && w != h;
        for place in [[x, y, w, h], [x, y, h, w]].into_iter().take(2 - usize::from(is_locked)) {
            if cells(place).all(|cell| free.contains(&cell)) && tried.insert((place, is_locked)) {
                let rest = [&pieces[..index], &pieces[index + 1..]].concat();
                for mut tiling in tilings(&(free - &cells(place).collect()), &rest) {
                    tiling.insert((place, is_locked));
                    all.insert(tiling);
                }
            }
        }
    }
    all
}

fn comes_apart(places: &[[usize; 4]]) -> bool {
    let cuts = places.iter().flat_map(|place| [(0, place[0]), (1, place[1])]);
    let mut sides = cuts.filter_map(|(axis, at)| {
        let (low, high): (Vec<[usize; 4]>, Vec<_>) = places.iter().partition(|it| it[axis] < at);
        (!low.is_empty() && low.iter().all(|it| it[axis] + it[axis + 2] <= at))
            .then_some([low, high])
    });
    places.len() <= 1 || sides.next().is_some_and(|sides| sides.iter().all(|it| comes_apart(it)))
}

/// The number of solutions, and whether any comes apart, by listing them all.
fn brute_force(pieces: &[Piece]) -> (u64, bool) {
    let (fixed, movable): (Vec<Piece>, Vec<_>) =
        pieces.iter().partition(|it| it.1 == BlockKind::Fixed);
    let free: BTreeSet<_> = movable.iter().flat_map(|piece| cells(piece.0)).collect();
    let all = tilings(&free, &movable);
    let (xs, ys) = (free.iter().map(|cell| cell.1), free.iter().map(|cell| cell.0));
    let [left, bottom] = [xs.clone().min(), ys.clone().min()].map(Option::unwrap);
    let [right, top] = [xs.max(), ys.max()].map(|it| it.unwrap() + 1);
    let image = |tiling: &Tiling, way: u8| -> Tiling {
        let moved = tiling.iter().map(|&([x, y, w, h], is_locked)| {
            let x = if way & 1 > 0 { right - x - w } else { x - left };
            let y = if way & 2 > 0 { top - y - h } else { y - bottom };
            let [x, y, w, h] = if way > 3 { [y, x, h, w] } else { [x, y, w, h] };
            ([x + left, y + bottom, w, h], is_locked)
        });
        moved.collect()
    };
    let first_image = |it| (0..8).map(|way| image(it, way)).filter(|it| all.contains(it)).min();
    let cropped = fixed.iter().filter_map(|&([x, y, w, h], _)| {
        let [x, end] = [x, x + w].map(|it| it.clamp(left, right));
        let [y, high] = [y, y + h].map(|it| it.clamp(bottom, top));
        (x < end && y < high).then_some([x, y, end - x, high - y])
    });
    let places =
        |tiling: &Tiling| Vec::from_iter(tiling.iter().map(|it| it.0).chain(cropped.clone()));
    let different: BTreeSet<_> = all.iter().map(first_image).collect();
    (different.len() as u64, all.iter().any(|tiling| comes_apart(&places(tiling))))
}

#[test]
fn small_fits_agree_with_listing_every_solution() {
    let mut needs_pinwheel = 0;
    for seed in 0..400 {
        let random = &mut RandomStream::new(Seed(seed), 0);
        let width = 2 + random.below(8);
        let height = if random.coin() { width } else { 1 + random.below(width) };
        let pieces = dissection([width, height], 1 + random.below(8), random);
        let pieces = if seed % 2 == 0 { pieces } else { with_kinds(pieces, random) };
        let (count, has_cuts) = brute_force(&pieces);
        needs_pinwheel += usize::from(!has_cuts);
        // Heaped up, so that no answer comes from the way that they lie.
        let heaped =
            |it: Block| if it.kind() == BlockKind::Fixed { it } else { it.centered_at(0.5, 0.5) };
        let level: Vec<Block> = blocks(&pieces, width).into_iter().map(heaped).collect();
        assert_eq!(solutions(&level, &false.into()), Solutions::Exactly(count), "{pieces:?}");
        assert_eq!(straight_cuts_solve(&level, &false.into()), Some(has_cuts), "{pieces:?}");
    }
    assert!(needs_pinwheel >= 5, "{needs_pinwheel}");
}

#[test]
fn joining_halves_agrees_with_filling_gaps() {
    for seed in 0..20 {
        let random = &mut RandomStream::new(Seed(seed), 1);
        let pieces = with_kinds(dissection([12, 9], 11, random), random);
        let fit = fit::Fit::of(&blocks(&pieces, 12)).unwrap();
        let work = &mut fit::Work { steps: u64::MAX, cancel: &false.into() };
        let filled = filling::count(&fit, Default::default(), work);
        assert_eq!(halves::count(&fit, work), filled.ok(), "{pieces:?}");
    }
}

fn planks(count: usize) -> Vec<Block> {
    let piece = |n: usize| ([0, n * (n + 1) / 2, 1000, n + 1], BlockKind::Free);
    blocks(&Vec::from_iter((0..count).map(piece)), 1000)
}

#[test]
fn twelve_planks_can_be_stacked_in_any_order() {
    assert_eq!(solutions(&planks(12), &false.into()), Solutions::Exactly(479_001_600 / 2));
}

#[test]
fn a_search_that_stops_says_at_least() {
    assert_eq!(solutions(&planks(12), &true.into()), Solutions::AtLeast(1));
    assert_eq!(Analysis::of(&planks(12), &true.into()), None);
    let Solutions::AtLeast(found) = solutions(&planks(30), &false.into()) else { panic!("exact") };
    assert!(found > 1000);
}

#[test]
fn a_pillar_may_stand_above_the_fit() {
    let pillar = block(0.4, 0.0, 0.2, 0.9).with_kind(BlockKind::Fixed);
    let level =
        [pillar, block(0.0, 0.0, 0.4, 0.4), block(0.6, 0.0, 0.4, 0.1), block(0.6, 0.1, 0.4, 0.3)];
    // The two planks lie in either order, flat or on end.
    assert_eq!(Analysis::of(&level, &false.into()).unwrap().solutions, Some(Solutions::Exactly(3)));
}

#[test]
fn blocks_that_leave_a_gap_have_no_solution() {
    for level in [&[block(0.0, 0.0, 0.7, 0.7)][..], &[], &[block(0.0, 0.0, 1e30, 1e-300)]] {
        assert_eq!(solutions(level, &false.into()), Solutions::Exactly(0));
        assert_eq!(straight_cuts_solve(level, &false.into()), Some(false));
    }
}

fn built_in(title: &str) -> Analysis {
    let level = catalog::levels().find(|level| level.title.starts_with(title)).unwrap();
    Analysis::of(&level.solution, &false.into()).unwrap()
}

#[test]
fn sides_that_fit_no_grid_are_counted_as_those_that_do() {
    for seed in 0..40 {
        let pieces = dissection([9, 7], 8, &mut RandomStream::new(Seed(seed), 2));
        let narrowed = |it: &Block| {
            let scale = 0.5_f64.sqrt();
            it.with_size(it.width() * scale, it.height() * scale)
                .centered_at(it.x() * scale, it.y() * scale)
        };
        let mut level: Vec<Block> = blocks(&pieces, 9).iter().map(narrowed).collect();
        level.push(crate::testing::fixed(0.5_f64.sqrt(), 0.0, 1.0 - 0.5_f64.sqrt(), 1.0));
        assert_eq!(solutions(&level, &false.into()), solutions(&blocks(&pieces, 9), &false.into()));
    }
}

#[test]
fn a_fit_with_irrational_sides_is_counted_too() {
    let blanche = built_in("Blanche");
    assert_eq!(
        (blanche.solutions, blanche.straight_cuts_solve),
        (Some(Solutions::Exactly(1)), Some(false))
    );
}

#[test]
fn first_levels_are_easier_than_last_ones() {
    let easier = |title| built_in(title).rank.unwrap().easier;
    assert!(
        easier("First Steps") < easier("Rooftops") && easier("Rooftops") < easier("Full Cargo")
    );
    assert!(easier("Four Tiles") < easier("Afterglow"));
    assert_eq!(built_in("Afterglow").rank.unwrap().like, "Afterglow");
    assert!(Difficulty::of(&planks(12), &false.into()).unwrap().0 < 1e-6);
}

#[test]
#[ignore = "prints a table"]
fn the_built_in_levels() {
    for level in catalog::levels() {
        let Analysis { solutions, straight_cuts_solve, .. } = built_in(&level.title);
        let start = Instant::now();
        let Difficulty(difficulty) = Difficulty::of(&level.solution, &false.into()).unwrap();
        let (title, count, time) = (&level.title, level.solution.len(), start.elapsed());
        println!(
            "{title}: {count} blocks, {solutions:?}, straight cuts {straight_cuts_solve:?}, difficulty {difficulty:.1}, {time:.0?}"
        );
        assert_ne!(solutions, Some(Solutions::Exactly(0)));
    }
}
