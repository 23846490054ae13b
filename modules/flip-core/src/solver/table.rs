//! The solver's transposition table, which stores the bounds that it has proved.
//!
//! The key holds the faces but not which dice are flippable, so one entry answers for many
//! positions. Keys are stored whole: a collision costs time, and never gives a wrong value.

use crate::rules::{Dice, Position};

/// The points that a player wins (positive) or concedes (negative). Never zero.
pub type Value = i32;

/// The answer to whether the mover reaches a goal. The player whom it favours is the prover.
#[derive(Debug, Clone, Copy)]
pub struct Proof {
    /// At or above the goal, the mover gets at least this. Below it, at most this.
    pub bound: Value,
    /// The prover's dice that have to be flippable for the plan to work.
    pub needs: Dice,
}

/// A bound on the value of all positions with the same faces, in which the prover can flip at least
/// the dice of `needs`, and the other player at most those of `allows`.
///
/// From the top: the key (72 bits), those two sets of dice (24 each), and the bound (8).
#[derive(Clone, Copy)]
struct Fact(u128);

impl Fact {
    const KEY_SHIFT: u32 = 2 * Dice::BITS + 8;

    fn key(self) -> u128 {
        self.0 >> Self::KEY_SHIFT
    }

    fn by_mover(self) -> bool {
        self.0 & 1 == 1
    }

    fn gain(self) -> Value {
        Value::from(self.0 as i8 >> 1)
    }

    fn needs(self) -> Dice {
        Dice::from_bits((self.0 >> (8 + Dice::BITS)) as u32)
    }

    fn allows(self) -> Dice {
        Dice::from_bits((self.0 >> 8) as u32)
    }

    /// Whether the prover gains at least `gain` with these dice flippable on each side.
    fn promises(self, gain: Value, own: Dice, opposing: Dice) -> bool {
        self.gain() >= gain && own.contains(self.needs()) && self.allows().contains(opposing)
    }

    /// Whether this says all that another fact with the same key does.
    fn covers(self, other: Self) -> bool {
        self.by_mover() == other.by_mover()
            && self.promises(other.gain(), other.needs(), other.allows())
    }
}

fn key(Position { mover, other, middle }: Position) -> u128 {
    let piles = [mover.dice(), other.dice(), middle];
    piles.into_iter().fold(0, |key, dice| key << Dice::BITS | u128::from(dice.bits()))
}

/// A hash table with open addressing, so that the facts for one key lie together. 0 is an empty
/// slot.
pub struct ProofTable {
    slots: Vec<u128>,
    used: usize,
    limit: usize,
    family: [u32; 3],
}

impl Default for ProofTable {
    /// At most 64 MB, and 80 MB while it grows to that.
    fn default() -> Self {
        Self::with_limit(1 << 22)
    }
}

impl ProofTable {
    const FIRST_SIZE: usize = 1 << 14;

    pub fn with_limit(slots: usize) -> Self {
        Self { slots: Vec::new(), used: 0, limit: slots, family: [0; 3] }
    }

    /// Empties the table if none of its positions can come up from this one.
    pub fn prepare_for(&mut self, position: Position) {
        if self.family != position.family() {
            let slots = vec![0; Self::FIRST_SIZE.min(self.limit)];
            *self = Self { slots, used: 0, limit: self.limit, family: position.family() };
        }
    }

    /// A proof that the mover reaches `goal`, or that they do not, if one is known.
    pub fn find(&self, position: Position, goal: Value) -> Option<Proof> {
        let (key, mover, other) =
            (key(position), position.mover.flippable, position.other.flippable);
        let chain = self.probe(key).map(|slot| Fact(self.slots[slot])).take_while(|f| f.0 != 0);
        chain.filter(|fact| fact.key() == key).find_map(|fact| {
            let (answers, bound) = if fact.by_mover() {
                (fact.promises(goal, mover, other), fact.gain())
            } else {
                (fact.promises(1 - goal, other, mover), -fact.gain())
            };
            answers.then(|| Proof { bound, needs: fact.needs() })
        })
    }

    /// Keeps a proof that the mover reaches `goal`, or that they do not.
    pub fn remember(&mut self, position: Position, goal: Value, proof: Proof) {
        let Proof { bound, needs } = proof;
        let by_mover = bound >= goal;
        let (gain, allows) =
            if by_mover { (bound, position.other) } else { (-bound, position.mover) };
        // Seven bits miss only the scores of eleven high dice, which are quick to prove again.
        if let Ok(bound) = i8::try_from(gain << 1 | Value::from(by_mover)) {
            let dice = u128::from(needs.bits()) << Dice::BITS | u128::from(allows.flippable.bits());
            self.insert(Fact(
                key(position) << Fact::KEY_SHIFT | dice << 8 | u128::from(bound as u8),
            ));
        }
    }

    fn insert(&mut self, fact: Fact) {
        let is_replaceable = |old: Fact| old.0 == 0 || old.key() == fact.key() && fact.covers(old);
        let found = self.probe(fact.key()).find(|&slot| is_replaceable(Fact(self.slots[slot])));
        let Some(mut slot) = found else { return };
        if self.slots[slot] == 0 {
            if self.used * 4 < self.slots.len() * 3 {
                self.used += 1;
            } else {
                // The table is full, so a new fact replaces an old one. Empty slots stay, to end
                // the chains.
                slot = self.home(fact.key());
                if self.slots[slot] == 0 {
                    return;
                }
            }
        }
        self.slots[slot] = fact.0;
        if self.used * 2 > self.slots.len() && self.slots.len() < self.limit {
            self.grow();
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.slots[..])
    }

    fn grow(&mut self) {
        let larger = vec![0; (self.slots.len() * 4).min(self.limit)];
        self.used = 0;
        for bits in std::mem::replace(&mut self.slots, larger) {
            if bits != 0 {
                self.insert(Fact(bits));
            }
        }
    }

    fn home(&self, key: u128) -> usize {
        let folded = key as u64 ^ ((key >> 64) as u64).wrapping_mul(0x2545_f491_4f6c_dd1d);
        (folded.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.slots.len().ilog2())) as usize
    }

    fn probe(&self, key: u128) -> impl Iterator<Item = usize> + use<> {
        let (home, size) = (self.home(key), self.slots.len());
        (home..home + size).map(move |slot| slot & (size - 1))
    }
}
