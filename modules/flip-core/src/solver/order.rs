//! Orders the solver's moves, the likeliest best first. The order affects only the time taken.

use crate::rules::{Dice, Face, Move, POSSIBLE_CHANGES, Position};

/// Choices of change, as a bit for each of [`POSSIBLE_CHANGES`]. Yields the most dice first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Changes(u32);

/// Look-up tables for change, computed at compile time. A handful is one of [`POSSIBLE_CHANGES`].
struct Tables {
    /// By face and count, the handfuls that need no more dice of that face.
    within: [[u32; 16]; 6],
    /// By face, the handfuls of fewer pips.
    below: [u32; 6],
    /// How much each handful is likely to help its taker.
    worth: [i32; POSSIBLE_CHANGES.len()],
}

// These weights, and those of `Turns::new`, were fitted to shrink the search of random openings.
const WORTH_OF_A_DIE: [i32; 6] = [8, 7, 6, 11, 7, 0];
const WORTH_OF_A_PLAY: [i32; 6] = [24, 32, 40, 40, 72, 92];
const WORTH_OF_A_FLIP: [i32; 6] = [84, 8, 4, 0, -4, -36];

static TABLES: Tables = {
    let mut tables =
        Tables { within: [[0; 16]; 6], below: [0; 6], worth: [0; POSSIBLE_CHANGES.len()] };
    let mut cell = 0;
    while cell < POSSIBLE_CHANGES.len() * 6 {
        let (handful, face) = (cell / 6, cell % 6);
        let mut count = POSSIBLE_CHANGES[handful].count(Face::ALL[face]) as usize;
        tables.worth[handful] += count as i32 * WORTH_OF_A_DIE[face];
        if POSSIBLE_CHANGES[handful].pips() < Face::ALL[face].pips() {
            tables.below[face] |= 1 << handful;
        }
        while count < 16 {
            tables.within[face][count] |= 1 << handful;
            count += 1;
        }
        cell += 1;
    }
    tables
};

impl Changes {
    /// The one choice that is always there.
    pub const NOTHING: Self = Self(1 << (POSSIBLE_CHANGES.len() - 1));

    /// Every handful that this middle holds.
    pub fn of(middle: Dice) -> Self {
        let allowed = |face: Face| TABLES.within[face.index()][middle.count(face) as usize];
        Self(Face::ALL.into_iter().fold(u32::MAX, |bits, face| bits & allowed(face)))
    }

    pub fn below(self, played: Face) -> Self {
        Self(self.0 & TABLES.below[played.index()])
    }

    /// How much the change for this die is likely to help its owner.
    fn worth_for(self, played: Face) -> i32 {
        TABLES.worth[self.below(played).0.trailing_zeros() as usize]
    }
}

impl Iterator for Changes {
    type Item = Dice;

    fn next(&mut self) -> Option<Dice> {
        let &handful = POSSIBLE_CHANGES.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(handful)
    }
}

/// The flips and plays of a position, less those that another provably dominates.
pub struct Turns {
    /// A play and a flip for each face, as rank × 16 + index, so that one maximum gives both.
    ranked: [i32; 12],
    other_flippable: Dice,
}

impl Turns {
    const NONE: i32 = i32::MIN;

    pub fn new(Position { mover, other, .. }: Position, changes: Changes) -> Self {
        let mut ranked = [Self::NONE; 12];
        let worth = Face::ALL.map(|face| changes.worth_for(face));
        for face in Face::ALL {
            let (i, opposite) = (face.index(), face.opposite().index());
            if other.dice().has(face) {
                let bonus = if other.flippable.has(face) { 8 } else { 0 };
                ranked[i] = (WORTH_OF_A_PLAY[i] + bonus - 6 * worth[i]) * 16 + i as i32;
            }
            if mover.flippable.has(face) {
                let rank = WORTH_OF_A_FLIP[i] + 2 * worth[opposite] - 3 * worth[i];
                ranked[6 + i] = rank * 16 + 6 + i as i32;
            }
        }
        Self { ranked, other_flippable: other.flippable }
    }
}

impl Iterator for Turns {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let best = self.ranked.into_iter().max().filter(|&best| best != Self::NONE)?;
        let slot = (best & 15) as usize;
        self.ranked[slot] = Self::NONE;
        let face = Face::ALL[slot % 6];
        // Of two dice with one face, playing the flippable one leaves its owner the worse.
        let play = Move::Play { face, flipped: !self.other_flippable.has(face) };
        Some(if slot < 6 { play } else { Move::Flip(face) })
    }
}
