//! The solver's transposition table, which stores the bounds that it has proved.
//!
//! It is indexed by the faces but not by which dice are flippable, so one fact answers for many
//! positions. Each arrangement of the faces has an index of its own, so there are no collisions.

use crate::rules::{Dice, Position};

/// The points that a player wins (positive) or concedes (negative). Never zero.
pub type Value = i32;

/// More than any round is worth.
pub const INFINITY: Value = 73;

/// The answer to whether the mover reaches a goal. The player whom it favours is the prover, and the
/// other is the defender. It holds for all positions with the same faces that meet its conditions.
#[derive(Debug, Clone, Copy)]
pub struct Proof {
    /// At or above the goal, the mover gets at least this. Below it, at most this.
    pub bound: Value,
    /// The prover's dice that have to be flippable.
    pub flippable: Dice,
    /// The defender's dice that have to be unflippable.
    pub flipped: Dice,
}

impl Proof {
    /// A bound that holds whichever dice are flippable.
    pub const fn unconditional(bound: Value) -> Self {
        Self { bound, flippable: Dice::NONE, flipped: Dice::NONE }
    }

    /// Joins the proofs that two choices fall short of a goal.
    pub fn and(self, other: Self) -> Self {
        Self {
            bound: self.bound.max(other.bound),
            flippable: self.flippable.union(other.flippable),
            flipped: self.flipped.union(other.flipped),
        }
    }
}

/// What the table knows about a position and a goal.
pub enum Known {
    /// The answer.
    All(Proof),
    /// That no play reaches the goal. A flip still may.
    Plays(Proof),
    Nothing,
}

/// A [`Proof`] packed small, because the search spends much of its time waiting for memory.
///
/// From the top: the least that the prover gains, plus [`INFINITY`] (7 bits), whether the mover is
/// the prover (1), and the two conditions (2 bits each for each face). So 0 says nothing.
#[derive(Clone, Copy)]
struct Fact(u32);

impl Fact {
    const COUNTS: u32 = 0x33_3333;

    /// `None` if a condition has more than three dice of one face. That is rare, and such a proof
    /// is soon found again, since a play by the dice's owner ends the condition.
    fn new(Proof { bound, flippable, flipped }: Proof, by_mover: bool) -> Option<Self> {
        let gain = (if by_mover { bound } else { -bound } + INFINITY).min(127) as u32;
        let fits = (flippable.bits() | flipped.bits()) & !Self::COUNTS == 0;
        let conditions = flipped.bits() << 2 | flippable.bits();
        fits.then_some(Self(gain << 25 | u32::from(by_mover) << 24 | conditions))
    }

    fn by_mover(self) -> bool {
        self.0 >> 24 & 1 == 1
    }

    fn gain(self) -> Value {
        (self.0 >> 25) as Value - INFINITY
    }

    fn proof(self) -> Proof {
        Proof {
            bound: if self.by_mover() { self.gain() } else { -self.gain() },
            flippable: Dice::from_bits(self.0 & Self::COUNTS),
            flipped: Dice::from_bits(self.0 >> 2 & Self::COUNTS),
        }
    }

    /// Whether this says all that another fact about the same faces does.
    fn covers(self, other: Self) -> bool {
        let (ours, theirs) = (self.proof(), other.proof());
        (self.by_mover() == other.by_mover())
            & (self.gain() >= other.gain())
            & theirs.flippable.contains(ours.flippable)
            & theirs.flipped.contains(ours.flipped)
    }
}

/// Numbers from 0 all the ways in which the dice of one [`Position::family`] can lie.
///
/// A die keeps to its pair of opposite faces, and lies in one of six piles: low or high, in either
/// hand or the middle. The running totals of a pair's first five piles never fall, so the
/// combinatorial number system gives them a number. The three pairs' numbers are the index's digits.
#[derive(Default)]
struct Numbering {
    /// What each running total adds to the index, by the packed counts of three faces.
    terms: Vec<[u32; 1 << 12]>,
    count: u32,
}

impl Numbering {
    fn new([a, b, c]: [u32; 3]) -> Self {
        let choose = |n: u32, k| (0..k).fold(1, |ways, i| ways * n.saturating_sub(i) / (i + 1));
        let ways = [a, b, c].map(|dice| choose(dice + 5, 5));
        let mut terms = vec![[0; 1 << 12]; 5];
        for (pile, terms) in (0..).zip(&mut terms) {
            for (x, y) in (0..=a).flat_map(|x| (0..=b).map(move |y| (x, y))) {
                for z in 0..=c {
                    // The last two totals are looked up by the high dice that they leave out.
                    let counts = if pile < 3 { [x, y, z] } else { [c - z, b - y, a - x] };
                    let [x, y, z] = [x, y, z].map(|total| choose(total + pile, pile + 1));
                    // This order of the digits was measured as the faster.
                    terms[(counts[0] | counts[1] << 4 | counts[2] << 8) as usize] =
                        (x * ways[1] + y) * ways[2] + z;
                }
            }
        }
        Self { terms, count: ways.iter().product() }
    }

    #[inline(always)]
    fn index(&self, position: Position) -> usize {
        let one = position.mover.dice();
        let [one, two, all] = [one, one + position.middle, position.dice()].map(Dice::bits);
        let term = |pile: usize, counts: u32| self.terms[pile][counts as usize & 0xfff];
        (term(4, one >> 12) + term(3, two >> 12) + term(2, all) + term(1, two) + term(0, one))
            as usize
    }
}

/// The facts about one family of positions: at most 16 MB, for twelve dice.
#[derive(Default)]
pub struct ProofTable {
    family: [u32; 3],
    numbering: Numbering,
    /// By index, the bits of the last two facts, the later first. Zeroed integers take up no memory
    /// until they are written.
    facts: Vec<[u32; 2]>,
    /// A bit for each index that has a fact. Unlike the facts, these fit in the processor's cache.
    is_used: Vec<u64>,
}

impl ProofTable {
    /// Empties the table if none of its positions can come up from this one.
    pub fn prepare_for(&mut self, position: Position) {
        let family = position.family();
        if self.family != family {
            let numbering = Numbering::new(family);
            let count = numbering.count as usize;
            let (facts, is_used) = (vec![[0; 2]; count], vec![0; count.div_ceil(64)]);
            *self = Self { family, numbering, facts, is_used };
        }
    }

    /// Where the facts about a position's faces are kept.
    #[inline(always)]
    pub fn index(&self, position: Position) -> usize {
        self.numbering.index(position)
    }

    #[inline(always)]
    fn facts(&self, index: usize) -> Option<[Fact; 2]> {
        (self.is_used[index / 64] >> (index % 64) & 1 == 1).then(|| self.facts[index].map(Fact))
    }

    /// What is known about whether the mover reaches `goal`.
    #[inline(always)]
    pub fn find(&self, index: usize, position: Position, goal: Value) -> Known {
        let (Position { mover, other, .. }, mut known) = (position, Known::Nothing);
        let Some(facts) = self.facts(index) else { return known };
        for fact in facts {
            let (by_mover, proof) = (fact.by_mover(), fact.proof());
            let (prover, defender) = if by_mover { (mover, other) } else { (other, mover) };
            if (by_mover == (proof.bound >= goal)) & prover.flippable.contains(proof.flippable) {
                if defender.flipped.contains(proof.flipped) {
                    return Known::All(proof);
                } else if !by_mover {
                    // A play makes all the mover's dice flippable, whichever were before.
                    known = Known::Plays(proof);
                }
            }
        }
        known
    }

    /// Keeps a proof that the mover reaches `goal`, or that they do not.
    pub fn remember(&mut self, index: usize, goal: Value, proof: Proof) {
        let Some(fact) = Fact::new(proof, proof.bound >= goal) else { return };
        let [last, before] = self.facts(index).unwrap_or([Fact(0); 2]);
        self.facts[index] = [fact.0, if fact.covers(last) { before.0 } else { last.0 }];
        self.is_used[index / 64] |= 1 << (index % 64);
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.facts[..]) + size_of_val(&self.is_used[..])
    }
}
