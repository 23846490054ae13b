//! What is settled before a match starts.

use std::ops::RangeInclusive;

use flipstack_base::seed::Seed;
use serde::{Deserialize, Serialize};

use super::{ComputerLevel, Position, Roll, Round, Seat};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    /// None for a person.
    pub computer: Option<ComputerLevel>,
}

impl Player {
    pub const LONGEST_NAME: usize = 16;

    pub fn person(name: &str) -> Self {
        Self { name: name.to_owned(), computer: None }
    }

    pub fn computer(level: ComputerLevel) -> Self {
        Self { name: "Computer".to_owned(), computer: Some(level) }
    }

    pub fn is_name(text: &str) -> bool {
        (1..=Self::LONGEST_NAME).contains(&text.chars().count()) && !text.contains(char::is_control)
    }

    pub fn default_name(seat: Seat) -> &'static str {
        ["Player 1", "Player 2"][seat.index()]
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: Seed,
    pub players: [Player; 2],
    /// How many dice each player rolls.
    pub dice: u32,
    /// The score that ends the match.
    pub target: u32,
    /// Stands in for the first roll, with the first player to move.
    pub position: Option<Position>,
    /// Rolls that come from elsewhere, such as a file. The seed gives those that follow them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<Roll>,
    /// Each seat gets what the seed or the position would have given the other.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub swapped: bool,
}

impl Setup {
    pub const DICE: RangeInclusive<u32> = 2..=6;
    pub const TARGETS: RangeInclusive<u32> = 1..=9999;
    pub const STANDARD_DICE: u32 = 5;
    pub const STANDARD_TARGET: u32 = 50;
    pub const SHORT_TARGET: u32 = 20;

    /// The standard game, against a person or against the computer at this level.
    pub fn new(seed: Seed, computer: Option<ComputerLevel>) -> Self {
        let person = |seat| Player::person(Player::default_name(seat));
        Self {
            seed,
            players: [person(Seat::One), computer.map_or(person(Seat::Two), Player::computer)],
            dice: Self::STANDARD_DICE,
            target: Self::STANDARD_TARGET,
            position: None,
            rolls: Vec::new(),
            swapped: false,
        }
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.player(seat).name
    }

    /// The start of a round, counted from 0. Who plays, and how, has no bearing on its dice.
    pub fn round(&self, index: usize) -> Round {
        let rolled = index.checked_sub(usize::from(self.position.is_some()));
        let round = match (rolled.and_then(|index| self.rolls.get(index)), self.position) {
            (Some(&roll), _) => return Round::opening_with(roll),
            (None, Some(position)) if index == 0 => Round::starting_at(position, Seat::One),
            _ => Round::roll(self.dice, &mut self.seed.stream(index as u64)),
        };
        if self.swapped { round.swapped() } else { round }
    }

    /// The same match again, with each player getting the dice that the other had.
    pub fn with_seats_swapped(&self) -> Self {
        let rolls = self.rolls.iter().map(|roll| roll.swapped()).collect();
        Self { rolls, swapped: !self.swapped, ..self.clone() }
    }

    /// The same players and terms, with other dice.
    pub fn with_seed(&self, seed: Seed) -> Self {
        Self { seed, rolls: Vec::new(), swapped: false, ..self.clone() }
    }

    /// The second player as a list names them: the computer by its level.
    pub fn opponent_name(&self) -> String {
        let rival = self.player(Seat::Two);
        rival.computer.map_or_else(|| rival.name.clone(), |level| level.to_string())
    }

    /// Whether this could have come from the command line or the set-up screen.
    pub fn is_valid(&self) -> bool {
        Self::DICE.contains(&self.dice)
            && Self::TARGETS.contains(&self.target)
            && self.rolls.iter().all(|roll| roll.dice() == self.dice)
            && self.players.iter().all(|player| Player::is_name(&player.name))
            && self.player(Seat::One).computer.is_none()
    }
}
