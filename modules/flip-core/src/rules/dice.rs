//! A die's face, and a set of dice packed into one integer.

use std::fmt;
use std::ops::{Add, Sub};

use flipstack_base::draws;
use flipstack_base::seed::RngCore;

/// The number that a die shows, from 1 to 6.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face(u8);

impl Face {
    /// The six faces, lowest first.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The face for a digit from `'1'` to `'6'`.
    pub fn from_digit(digit: char) -> Option<Self> {
        matches!(digit, '1'..='6').then(|| Self(digit as u8 - b'0'))
    }

    /// A random face.
    pub fn roll(rng: &mut impl RngCore) -> Self {
        Self::ALL[draws::below(6, rng) as usize]
    }

    /// Its number.
    pub const fn pips(self) -> u32 {
        self.0 as u32
    }

    /// Its place in [`Self::ALL`].
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// The face that a flip turns up.
    pub const fn opposite(self) -> Self {
        Self(7 - self.0)
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Up to [`Self::MAX`] dice in no order: four bits count each face.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Dice(u32);

impl Dice {
    /// The most dice in a game. Every parser refuses more.
    pub const MAX: u32 = 12;
    /// No dice.
    pub const NONE: Self = Self(0);
    /// How many bits of [`Self::bits`] are in use.
    pub const BITS: u32 = 24;

    /// A single die.
    pub const fn one(face: Face) -> Self {
        Self(1 << (4 * face.index()))
    }

    /// Rolls `count` dice.
    pub fn roll(count: u32, rng: &mut impl RngCore) -> Self {
        (0..count).map(|_| Face::roll(rng)).collect()
    }

    /// The inverse of [`Self::bits`]. Ignores all but the low [`Self::BITS`] bits.
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & ((1 << Self::BITS) - 1))
    }

    /// The packed counts, with that of the ones lowest.
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// How many of the dice show this face.
    pub const fn count(self, face: Face) -> u32 {
        self.0 >> (4 * face.index()) & 0xf
    }

    /// Whether any die shows this face.
    pub const fn has(self, face: Face) -> bool {
        self.count(face) > 0
    }

    /// Whether there are no dice.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many dice there are.
    pub const fn len(self) -> u32 {
        // The multiplication adds up all six counts in the sixth hexadecimal digit.
        self.0.wrapping_mul(0x11_1111) >> 20 & 0xf
    }

    /// The sum of their numbers.
    pub const fn pips(self) -> u32 {
        (self.widened().wrapping_mul(0x01_03_05_02_04_06) >> 40) as u32 & 0xff
    }

    /// Whether every die of `part` is among these.
    pub const fn contains(self, part: Self) -> bool {
        let borrows = self.0.wrapping_sub(part.0) ^ self.0 ^ part.0;
        borrows & 0x111_1110 == 0
    }

    /// These dice, less those of `other` that are among them.
    pub const fn without(self, other: Self) -> Self {
        const GUARDS: u64 = 0x1010_1010_1010;
        let difference = (self.widened() | GUARDS) - other.widened();
        let unborrowed = difference & GUARDS;
        let kept = difference & (unborrowed - (unborrowed >> 4));
        Self::from_bits((kept | kept >> 20) as u32)
    }

    /// The fewest dice that contain both.
    pub fn union(self, other: Self) -> Self {
        self + other.without(self)
    }

    /// One die of each face that shows.
    pub const fn distinct(self) -> Self {
        let halves = self.0 | self.0 >> 2;
        Self((halves | halves >> 1) & 0x11_1111)
    }

    /// Those of these dice whose face does not show in `other`.
    pub const fn unlike(self, other: Self) -> Self {
        Self(self.0 & !(other.distinct().0 * 0xf))
    }

    /// Each die, lowest first.
    pub fn iter(self) -> impl Iterator<Item = Face> {
        Face::ALL.into_iter().flat_map(move |face| (0..self.count(face)).map(move |_| face))
    }

    /// Each face that shows, once, lowest first.
    pub fn faces(self) -> impl Iterator<Item = Face> {
        Face::ALL.into_iter().filter(move |&face| self.has(face))
    }

    /// The faces with a space between them: `2 3 3`.
    pub fn spaced(self) -> String {
        self.iter().map(|face| face.to_string()).collect::<Vec<_>>().join(" ")
    }

    /// A byte for each count, in the order 1, 3, 5, 2, 4, 6, which leaves room for carries.
    const fn widened(self) -> u64 {
        let bits = self.0 as u64;
        (bits | bits << 20 & !0xff_ffff) & 0x0f0f_0f0f_0f0f
    }
}

impl Add for Dice {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Dice {
    type Output = Self;

    /// Removes dice that are known to be there.
    fn sub(self, part: Self) -> Self {
        debug_assert!(self.contains(part));
        Self(self.0 - part.0)
    }
}

impl FromIterator<Face> for Dice {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Self {
        faces.into_iter().map(Self::one).fold(Self::NONE, Self::add)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|face| write!(f, "{face}"))
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn faces() -> impl Strategy<Value = Vec<Face>> {
        // Few kinds make the tall piles in which a carry would show.
        (1..=6usize, 0..6usize).prop_flat_map(|(kinds, first)| {
            let face = (0..kinds).prop_map(move |kind| Face::ALL[(first + kind) % 6]);
            prop::collection::vec(face, 0..=Dice::MAX as usize)
        })
    }

    proptest! {
        #![proptest_config(flipstack_base::testing::seeded_cases(1000))]

        #[test]
        fn packed_arithmetic_agrees_with_counting(left in faces(), right in faces()) {
            let (a, b): (Dice, Dice) = (left.iter().copied().collect(), right.into_iter().collect());
            prop_assert_eq!(a.len() as usize, left.len());
            prop_assert_eq!(a.pips(), left.iter().map(|face| face.pips()).sum::<u32>());
            prop_assert_eq!(a.contains(b), Face::ALL.iter().all(|&f| a.count(f) >= b.count(f)));
            for face in Face::ALL {
                prop_assert_eq!(a.without(b).count(face), a.count(face).saturating_sub(b.count(face)));
                prop_assert_eq!(a.union(b).count(face), a.count(face).max(b.count(face)));
                prop_assert_eq!(a.distinct().count(face), a.count(face).min(1));
                prop_assert_eq!(a.unlike(b).count(face), if b.has(face) { 0 } else { a.count(face) });
            }
        }
    }
}
