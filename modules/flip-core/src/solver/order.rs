//! Orders the solver's moves, the likeliest to give a short proof first. The order affects only the
//! time taken.
//!
//! It depends on nothing but the change that the middle can give, so it is worked out once for each
//! of the 144 middles that differ in that.

use std::cmp::Reverse;
use std::sync::LazyLock;

use crate::rules::{Dice, Face, Move, POSSIBLE_CHANGES, Position};

// These were fitted to shrink the search of random openings, on other seeds than the benchmark's.
/// A rank for each of [`POSSIBLE_CHANGES`]. A single 1 is tried first, and nothing last.
const RANK_OF_CHANGE: [u8; 19] = [17, 2, 1, 3, 6, 11, 14, 7, 4, 9, 12, 5, 10, 15, 13, 16, 8, 0, 18];
const WORTH_AS_CHANGE: [i32; 6] = [26, 32, 42, 50, 60, 0];
const WORTH_OF_A_PLAY: [i32; 6] = [-120, 80, 300, 470, 1090, 1430];
const WORTH_OF_A_FLIP: [i32; 6] = [890, 390, -670, -1110, -1650, -1660];

/// The most dice of each face that one choice of change can hold.
const MOST_TAKEN: [u32; 6] = [5, 2, 1, 1, 1, 0];

static ORDERS: LazyLock<Vec<Order>> = LazyLock::new(|| {
    let mut middles = vec![Dice::NONE];
    for face in Face::ALL {
        let piles = (0..=MOST_TAKEN[face.index()]).map(|count| (0..count).map(|_| face).collect());
        middles = piles.flat_map(|pile| middles.iter().map(move |&rest| rest + pile)).collect();
    }
    middles.into_iter().map(Order::new).collect()
});

/// The order of all moves, for one middle.
pub struct Order {
    /// A play and a flip for each face.
    turns: [Move; 12],
    /// By a set of faces, a bit for the place in `turns` of each one's play.
    plays: [u16; 64],
    /// The same for flips.
    flips: [u16; 64],
    /// By the face played.
    changes: [Vec<Dice>; 6],
}

impl Order {
    #[inline(always)]
    pub fn of(middle: Dice) -> &'static Self {
        let mut index = 0;
        for face in Face::ALL.into_iter().rev() {
            let most = MOST_TAKEN[face.index()];
            index = index * (most + 1) + middle.count(face).min(most);
        }
        &ORDERS[index as usize]
    }

    fn new(middle: Dice) -> Self {
        let mut ranked: Vec<_> = RANK_OF_CHANGE.into_iter().zip(POSSIBLE_CHANGES).collect();
        ranked.sort_by_key(|&(rank, _)| rank);
        let changes = Face::ALL.map(|played| {
            let is_legal =
                |change: &Dice| middle.contains(*change) && change.pips() < played.pips();
            ranked.iter().map(|&(_, change)| change).filter(is_legal).collect::<Vec<_>>()
        });

        // A die is worth more to its owner, the better the change that it would bring.
        let worth = |change: &Dice| change.iter().map(|die| WORTH_AS_CHANGE[die.index()]).sum();
        let best_change = |die: Face| changes[die.index()].iter().map(worth).fold(0, i32::max);
        let play = |face| Move::Play { face, flipped: false };
        let rate = |face: Face| {
            let (now, turned) = (best_change(face), best_change(face.opposite()));
            [
                (WORTH_OF_A_PLAY[face.index()] - 32 * now, play(face)),
                (WORTH_OF_A_FLIP[face.index()] + 8 * turned - 6 * now, Move::Flip(face)),
            ]
        };
        let mut rated = Face::ALL.map(rate).concat();
        rated.sort_by_key(|&(worth, _)| Reverse(worth));
        let turns: [Move; 12] = std::array::from_fn(|place| rated[place].1);

        let places = |kind: fn(Face) -> Move| {
            let bits =
                Face::ALL.map(|face| 1 << turns.iter().take_while(|&&t| t != kind(face)).count());
            std::array::from_fn(|set| (0..6).filter(|i| set >> i & 1 == 1).map(|i| bits[i]).sum())
        };
        Self { turns, plays: places(play), flips: places(Move::Flip), changes }
    }

    /// The choices of change for a die, of which "nothing" is always one.
    pub fn changes(&self, played: Face) -> &[Dice] {
        &self.changes[played.index()]
    }

    /// The flips of a position, and its plays too if `with_plays`.
    #[inline(always)]
    pub fn turns(&self, position: Position, with_plays: bool) -> impl Iterator<Item = Move> {
        let Position { mover, other, .. } = position;
        let plays = if with_plays { self.plays[face_set(other.dice())] } else { 0 };
        let mut left = plays | self.flips[face_set(mover.flippable)];
        std::iter::from_fn(move || {
            let &turn = self.turns.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(match turn {
                // Of two dice with one face, playing the flippable one leaves its owner the worse.
                Move::Play { face, .. } => Move::Play { face, flipped: !other.flippable.has(face) },
                flip => flip,
            })
        })
    }
}

/// A bit for each face that shows.
fn face_set(dice: Dice) -> usize {
    // Each step moves the bits closer together: into pairs, and then into one group of six.
    let bits = dice.distinct().bits();
    let pairs = (bits | bits >> 3) & 0x03_0303;
    (pairs | pairs >> 6 | pairs >> 12) as usize & 0x3f
}
