//! A match, and what is known about how it was played.

use jiff::civil::Date;

use crate::rules::{Match, Round};

#[derive(Debug, Clone, PartialEq)]
pub struct MatchFile {
    pub game: Match,
    /// The day on which it ended, or else began.
    pub date: Option<Date>,
    /// A player had hints, values, warnings or undo.
    pub aided: bool,
    /// It went on from a moment of another match, and so counts for nothing.
    pub is_copy: bool,
    /// The first seat is that of a guest in a linked match. A file has the host first.
    pub guest_is_first: bool,
}

impl MatchFile {
    /// The file's first line.
    pub(super) const TITLE: &str = "Flip match";
    pub const EXTENSION: &str = "flip";

    /// The guest's sheet from the host's, or the host's from the guest's.
    pub fn seen_from_other_seat(&self) -> Self {
        Self {
            game: self.game.seen_from_other_seat(),
            guest_is_first: !self.guest_is_first,
            ..*self
        }
    }

    /// Whether this has the target of `earlier`, and begins with all its rolls and moves.
    pub fn continues(&self, earlier: &Self) -> bool {
        let [game, earlier] = [self, earlier].map(|sheet| sheet.with_host_first().game);
        let start = |round: &Round| round.rewound_to(0).state();
        game.setup().target == earlier.setup().target
            && game.events().starts_with(&earlier.events())
            && game.rounds().zip(earlier.rounds()).all(|(a, b)| start(a) == start(b))
    }

    /// As both machines write it.
    pub fn with_host_first(&self) -> Self {
        if self.guest_is_first { self.seen_from_other_seat() } else { self.clone() }
    }
}
