//! Match files: a match's rolls and moves as short text, with a column for each player.

mod read;
#[cfg(test)]
mod tests;

use std::fmt::{self, Display, Formatter};

use flipstack_base::text::counted;
use jiff::civil::Date;
pub use read::{Fault, LoadError, Misread, is_match_file, load};

use crate::rules::{Match, Player, Round, Seat};

/// A match, with what is known about how it was played. `Display` writes the file.
#[derive(Debug, Clone, PartialEq)]
pub struct MatchFile {
    /// The set-up, the rolls and the moves.
    pub game: Match,
    /// The day on which it ended, or else began.
    pub date: Option<Date>,
    /// A player had hints, values, warnings or undo.
    pub aided: bool,
    /// It was continued from the middle of another match, and so counts in no statistics.
    pub is_copy: bool,
    /// The first seat is that of a guest in a linked match. A file has the host first.
    pub guest_is_first: bool,
}

impl MatchFile {
    /// The file's first line.
    const TITLE: &str = "Flip match";
    /// The file name's extension.
    pub const EXTENSION: &str = "flip";

    /// A linked match as its other player has it.
    pub fn seen_from_other_seat(&self) -> Self {
        let (game, guest_is_first) = (self.game.seen_from_other_seat(), !self.guest_is_first);
        Self { game, guest_is_first, ..*self }
    }

    /// Whether this has the target of `earlier`, and begins with all its rolls and moves.
    pub fn continues(&self, earlier: &Self) -> bool {
        let [game, earlier] = [self, earlier].map(|file| file.with_host_first().game);
        let start = |round: &Round| round.rewound_to(0).state();
        game.setup().target == earlier.setup().target
            && game.events().starts_with(&earlier.events())
            && game.rounds().zip(earlier.rounds()).all(|(a, b)| start(a) == start(b))
    }

    /// With the host in the first seat, as both players' files have it.
    pub fn with_host_first(&self) -> Self {
        if self.guest_is_first { self.seen_from_other_seat() } else { self.clone() }
    }
}

/// Where each player's column starts.
const COLUMNS: [usize; 2] = [10, 34];

impl Display for MatchFile {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let game = &self.with_host_first().game;
        let setup = game.setup();
        let yes = |flag: bool| flag.then(|| "yes".to_owned());
        writeln!(f, "{}", Self::TITLE)?;
        for (name, value) in [
            ("Date", self.date.map(|date| date.to_string())),
            ("Player 1", Some(setup.name(Seat::One).to_owned())),
            ("Player 2", Some(setup.name(Seat::Two).to_owned())),
            ("Computer", setup.player(Seat::Two).computer.map(|level| level.word())),
            ("Dice", Some(setup.dice.to_string())),
            ("Target", Some(setup.target.to_string())),
            ("Seed", setup.rolls.is_empty().then(|| setup.seed.to_string())),
            ("Swapped", yes(setup.swapped)),
            ("Aided", yes(self.aided)),
            ("Copy", yes(self.is_copy)),
        ] {
            value.map_or(Ok(()), |value| writeln!(f, "{name}: {value}"))?;
        }
        write_rounds(f, game)?;
        game.resigned()
            .map_or(Ok(()), |seat| writeln!(f, "\nResigned: {}", Player::default_name(seat)))
    }
}

fn write_rounds(f: &mut Formatter<'_>, game: &Match) -> fmt::Result {
    let mut scores = [0, 0];
    for (index, round) in game.rounds().enumerate() {
        let heading = format!("Round {}:", index + 1);
        writeln!(f)?;
        match game.setup().position.filter(|_| index == 0) {
            Some(position) => writeln!(f, "{heading}  from {position}")?,
            None => {
                let start = round.rewound_to(0);
                write_row(f, heading, Seat::BOTH.map(|seat| start.hand(seat).to_string()))?;
            }
        }
        write_moves(f, round)?;
        if let Some(outcome) = round.outcome() {
            scores[outcome.winner.index()] += outcome.points;
            let (name, points) =
                (game.setup().name(outcome.winner), counted(outcome.points, "point"));
            writeln!(f, "# {name} scores {points}: {} to {}", scores[0], scores[1])?;
        }
    }
    Ok(())
}

/// A row holds a turn of each player, with the dice that they took as change before it.
fn write_moves(f: &mut Formatter<'_>, round: &Round) -> fmt::Result {
    for row in round.steps().chunk_by(|a, b| (a.seat, b.seat) != (Seat::Two, Seat::One)) {
        let cell = |seat| {
            let own = row.iter().filter(|step| step.seat == seat);
            own.map(|step| step.choice.to_string()).collect::<Vec<_>>().join(", ")
        };
        write_row(f, String::new(), Seat::BOTH.map(cell))?;
    }
    Ok(())
}

fn write_row(f: &mut Formatter<'_>, mut line: String, cells: [String; 2]) -> fmt::Result {
    for (cell, column) in cells.iter().zip(COLUMNS) {
        line = format!("{line:width$}  {cell}", width = column - 2);
    }
    writeln!(f, "{}", line.trim_end())
}
