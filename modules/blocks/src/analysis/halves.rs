//! Counts a fit's solutions by joining halves, so that twelve pieces need a search only six deep.
//!
//! Any solution can be built from the lower left corner so that the pieces always form a
//! staircase. Of those orders, exactly one has each piece's top above the bottom of the piece
//! before it. Read backwards, it is that same order for the solution turned half round. So a
//! solution is a staircase of half the pieces, and a staircase of the others that fills the rest.

use foldhash::HashMap;

use super::fit::{Edges, Fit, Stock, Work};

/// Of a region as it lies, and turned half round.
type Hashes = [u64; 2];

/// Some ways of laying half the pieces, which end with a piece at the same height.
struct Half {
    stock: Stock,
    hashes: Hashes,
    last_bottom: i64,
    ways: u64,
}

/// Every way of laying some pieces that leaves the same outline and the same stock.
#[derive(Default)]
struct Staircase {
    stock: Stock,
    movable: usize,
    hashes: Hashes,
    /// The right and top edge of each step, from left to right.
    steps: Vec<[i64; 2]>,
    /// For each bottom edge that the last piece can have, the number of ways.
    endings: Vec<(i64, u64)>,
}

/// How many solutions there are, mirror images included. None if the work ran out. There must be
/// from 2 to 20 movable pieces.
pub fn count(fit: &Fit, work: &mut Work) -> Option<u64> {
    let first = halves(fit, false, work)?;
    let are_alike = fit.movable.is_multiple_of(2) && fit.fixed().next().is_none();
    let second = if are_alike { None } else { Some(halves(fit, true, work)?) };
    let second = second.as_ref().unwrap_or(&first);

    // Few halves have a partner. A table of bits finds them without leaving the processor's cache.
    let whole = Edges([0, 0, fit.size[0], fit.size[1]]).hash();
    let key = |stock: Stock, hash: u64| hash ^ stock.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let wanted = |half: &Half| key(fit.stock - half.stock, whole ^ half.hashes[1]);
    let mut is_wanted = vec![0_u64; second.len() / 4 + 1];
    let bit = |key: u64| ((key >> 6) as usize % (second.len() / 4 + 1), 1 << (key % 64));
    for (word, bit) in second.iter().map(|half| bit(wanted(half))) {
        is_wanted[word] |= bit;
    }
    let mut partners: HashMap<u64, Vec<&Half>> = HashMap::default();
    for half in &first {
        let key = key(half.stock, half.hashes[0]);
        let (word, bit) = bit(key);
        if is_wanted[word] & bit != 0 {
            partners.entry(key).or_default().push(half);
        }
    }
    let joined = |half: &Half| -> u64 {
        let partners = partners.get(&wanted(half)).into_iter().flatten();
        let in_order =
            partners.filter(|it| it.last_bottom < fit.snap(fit.size[1] - half.last_bottom));
        in_order.map(|partner| partner.ways * half.ways).sum()
    };
    Some(second.iter().map(joined).sum())
}

/// The first half ends with a movable piece, so the second takes the fixed blocks between them.
fn halves(fit: &Fit, is_second: bool, work: &mut Work) -> Option<Vec<Half>> {
    let goal = (fit.movable + usize::from(is_second)) / 2;
    let half_round = |edges| fit.mirrored(fit.mirrored(edges, 0), 1);
    let turned = |edges| if is_second { half_round(edges) } else { edges };
    let fixed: Vec<Edges> = fit.fixed().map(turned).collect();
    let takes_more_fixed = is_second && !fixed.is_empty();
    let ([width, height], slack, mut halves) = (fit.size, fit.slack(), Vec::new());
    let mut layer =
        vec![Staircase { stock: fit.stock, endings: vec![(0, 1)], ..Staircase::default() }];
    let mut corners: Vec<(usize, Edges)> = Vec::new();
    while !layer.is_empty() {
        let (mut next, mut index) = (Vec::<Staircase>::new(), HashMap::default());
        for Staircase { stock, movable, hashes, steps, endings } in layer {
            // The room in each inner corner.
            corners.clear();
            corners.extend((0..=steps.len()).map(|at| {
                let [left, top] = at.checked_sub(1).map_or([0, height], |before| steps[before]);
                let [right, bottom] = steps.get(at).copied().unwrap_or([width, 0]);
                (at, Edges([left, bottom, right, top]))
            }));
            let has_room = |&[across, up]: &[i64; 2]| {
                corners.iter().any(|(_, Edges(room))| {
                    room[0] + across <= width + slack && room[1] + up <= height + slack
                })
            };
            if !fit.shapes_in(stock).all(|shape| shape.turns.iter().any(has_room)) {
                continue;
            }
            for shape in fit.shapes_in(stock) {
                let (stock, fixed_at) = (stock - shape.one, shape.fixed_at.map(turned));
                let movable = movable + usize::from(fixed_at.is_none());
                if movable > goal {
                    continue;
                }
                let sums = fit.sums(stock);
                // The other pieces must fill each row and column beyond a step.
                let can_go_on = |&[x, y]: &[i64; 2]| sums.has(width - x) && sums.has(height - y);
                for &(at, Edges([left, bottom, most_right, most_top])) in &corners {
                    for &[across, up] in &shape.turns {
                        let (right, top) = (left + across, bottom + up);
                        if right > most_right + slack
                            || top > most_top + slack
                            || !can_go_on(&[right, top])
                        {
                            continue;
                        }
                        let (right, top) = (fit.snap(right), fit.snap(top));
                        let place = Edges([left, bottom, right, top]);
                        let is_allowed = match fixed_at {
                            Some(own) => own == place,
                            None => !fixed.iter().any(|other| other.overlaps(place)),
                        };
                        let ways = endings.iter().filter(|it| it.0 < top).map(|it| it.1).sum();
                        let before = &steps[..at.saturating_sub(usize::from(top == most_top))];
                        let after =
                            &steps[steps.len().min(at + usize::from(right == most_right))..];
                        if !is_allowed || ways == 0 || !before.iter().chain(after).all(can_go_on) {
                            continue;
                        }
                        work.step()?;
                        let hashes =
                            [hashes[0] ^ place.hash(), hashes[1] ^ half_round(place).hash()];
                        if movable == goal {
                            halves.push(Half { stock, hashes, last_bottom: bottom, ways });
                            if !takes_more_fixed {
                                continue;
                            }
                        }
                        let at = *index.entry((stock, hashes[0])).or_insert_with(|| {
                            let steps = [before, &[[right, top]], after].concat();
                            next.push(Staircase {
                                stock,
                                movable,
                                hashes,
                                steps,
                                endings: Vec::new(),
                            });
                            next.len() - 1
                        });
                        match next[at].endings.iter_mut().find(|ending| ending.0 == bottom) {
                            Some(ending) => ending.1 += ways,
                            None => next[at].endings.push((bottom, ways)),
                        }
                    }
                }
            }
        }
        layer = next;
    }
    Some(halves)
}
