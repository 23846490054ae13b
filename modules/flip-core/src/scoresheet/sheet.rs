//! A match, and what is known about how it was played.

use jiff::civil::Date;

use crate::rules::{Match, Round};

#[derive(Debug, Clone, PartialEq)]
pub struct Scoresheet {
    pub game: Match,
    /// The day on which it ended, or else began.
    pub date: Option<Date>,
    /// A player had hints, values, warnings or undo.
    pub aided: bool,
    /// It went on from a moment of another match, and so counts for nothing.
    pub is_copy: bool,
    /// The first seat is that of a guest in a linked match. A file has the host first.
    pub is_guests: bool,
}

impl Scoresheet {
    /// The file's first line.
    pub(super) const TITLE: &str = "Flip match";
    pub const EXTENSION: &str = "flip";

    /// The guest's sheet from the host's, or the host's from the guest's.
    pub fn turned_round(&self) -> Self {
        Self { game: self.game.turned_round(), is_guests: !self.is_guests, ..*self }
    }

    /// Whether this has the target of `earlier`, and begins with all its rolls and moves.
    pub fn continues(&self, earlier: &Self) -> bool {
        let [game, earlier] = [self, earlier].map(|sheet| sheet.for_the_record().game);
        let start = |round: &Round| round.rewound_to(0).state();
        game.setup().target == earlier.setup().target
            && game.events().starts_with(&earlier.events())
            && game.rounds().zip(earlier.rounds()).all(|(a, b)| start(a) == start(b))
    }

    /// As both machines write it.
    pub fn for_the_record(&self) -> Self {
        if self.is_guests { self.turned_round() } else { self.clone() }
    }
}
