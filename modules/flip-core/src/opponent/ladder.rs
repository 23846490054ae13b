//! What sets each level apart: how far ahead it thinks, and how often it thinks further.
//!
//! No level picks a move at random. A mistake is a move that looks best for as far as its maker
//! has looked, and each level looks further a little more often than the one below.

use flipstack_base::draws;
use rand::RngCore;

use super::lookahead::Sight;
use crate::rules::ComputerLevel;

/// How one move is thought about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Thought {
    Ahead(Sight),
    ToTheEnd,
}

/// From the shallowest. The first two and the last two are those of the named levels.
pub const THOUGHTS: [Thought; 6] = [
    Thought::Ahead(Sight { turns: 1, error: 8 }),
    Thought::Ahead(Sight { turns: 3, error: 1 }),
    Thought::Ahead(Sight { turns: 4, error: 1 }),
    Thought::Ahead(Sight { turns: 6, error: 0 }),
    Thought::Ahead(Sight { turns: 8, error: 0 }),
    Thought::ToTheEnd,
];

/// Each level's place among [`THOUGHTS`], in hundredths: at 230 it has the fourth for 30% of its
/// moves, and otherwise the third. Tuned so that each wins two matches in three from the one below.
const PLACES: [u32; ComputerLevel::PERFECT.number() as usize] = [
    0, 12, 23, 32, 41, 50, 58, 66, 75, 83, 92, 100, 114, 127, 142, 156, 173, 189, 209, 232, 255,
    276, 297, 331, 366, 400, 416, 431, 443, 455, 466, 476, 484, 492, 500,
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Style {
    usual: Thought,
    /// A deeper thought, and the percentage of moves that get it.
    deeper: Option<(Thought, u32)>,
}

impl Style {
    pub fn of(level: ComputerLevel) -> Self {
        let place = PLACES[level.number() as usize - 1];
        let (index, percent) = (place as usize / 100, place % 100);
        Self {
            usual: THOUGHTS[index],
            deeper: (percent > 0).then(|| (THOUGHTS[index + 1], percent)),
        }
    }

    /// The chance of something, given its chance with each thought.
    pub fn chance(self, mut with: impl FnMut(Thought) -> f64) -> f64 {
        let (deeper, percent) = self.deeper.unwrap_or((self.usual, 0));
        (with(self.usual) * f64::from(100 - percent) + with(deeper) * f64::from(percent)) / 100.0
    }

    /// Draws nothing where there is no choice, which keeps the named levels' play for a seed.
    pub fn thought(self, rng: &mut impl RngCore) -> Thought {
        let deeper = self.deeper.filter(|&(_, percent)| draws::below(100, rng) < percent);
        deeper.map_or(self.usual, |(thought, _)| thought)
    }
}

/// One sentence on how a level plays.
pub fn describe(level: ComputerLevel) -> String {
    use Thought::{Ahead, ToTheEnd};
    let turns = |sight: Sight| {
        ["one", "two", "three", "four", "five", "six", "seven", "eight"][sight.turns as usize - 1]
    };
    let Style { usual, deeper } = Style::of(level);
    let habit = match usual {
        Ahead(Sight { turns: 1, .. }) => "goes by looks".to_owned(),
        Ahead(sight) => format!("looks {} turns ahead", turns(sight)),
        ToTheEnd => "sees to the end, and makes no mistakes".to_owned(),
    };
    let more = match deeper {
        None if level == ComputerLevel::EASY => ", and never thinks ahead".to_owned(),
        None => String::new(),
        Some((_, percent)) if usual == THOUGHTS[0] => {
            format!(", but thinks ahead on {percent}% of moves")
        }
        Some((Ahead(sight), percent)) => format!(", or {} on {percent}% of moves", turns(sight)),
        Some((ToTheEnd, percent)) => format!(", or to the end on {percent}% of moves"),
    };
    format!("It {habit}{more}.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ladder_rises_through_the_named_levels() {
        assert!(PLACES.is_sorted_by(|lower, higher| lower < higher));
        let pure = [0, 1, 4, 5].map(|index| Style { usual: THOUGHTS[index], deeper: None });
        assert_eq!(ComputerLevel::NAMED.map(Style::of), pure);
    }
}
