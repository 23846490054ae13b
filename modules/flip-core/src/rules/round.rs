//! A round: the two seats, the roll that opens it, and the moves made since.

use std::fmt;
use std::str::FromStr;

use flipstack_base::seed::RngCore;
use serde::{Deserialize, Serialize};

use super::{Dice, Face, Hand, Move, Position, Refusal, State};

/// One of the two players.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// The first player.
    One,
    /// The second player, which may be the computer.
    Two,
}

impl Seat {
    /// The two seats, in order.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The opponent's seat.
    pub fn other(self) -> Self {
        if self == Self::One { Self::Two } else { Self::One }
    }

    /// 0 or 1.
    pub fn index(self) -> usize {
        self as usize
    }
}

/// The dice that open a round, written as `11256 33556`. The two seats have equal numbers of dice
/// and different totals.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Roll([Dice; 2]);

/// Why some dice or some text are not a roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages describe the variants")]
pub enum RollError {
    #[error("A roll is each player's dice as digits from 1 to 6, such as 11256 33556.")]
    Shape,
    #[error("Both players roll the same number of dice.")]
    Uneven,
    #[error("The totals are equal, so both would have rolled again.")]
    Tie,
}

impl Roll {
    /// Checks each seat's dice.
    pub fn new([one, two]: [Dice; 2]) -> Result<Self, RollError> {
        if one.len() != two.len() {
            Err(RollError::Uneven)
        } else if one.pips() == two.pips() {
            Err(RollError::Tie)
        } else {
            Ok(Self([one, two]))
        }
    }

    /// Rolls until the totals differ. Also gives the number of ties before that.
    pub fn draw(dice: u32, rng: &mut impl RngCore) -> (Self, u32) {
        let mut ties = 0;
        loop {
            match Self::new([Dice::roll(dice, rng), Dice::roll(dice, rng)]) {
                Ok(roll) => return (roll, ties),
                Err(_) => ties += 1,
            }
        }
    }

    /// Each seat's dice.
    pub fn hands(self) -> [Dice; 2] {
        self.0
    }

    /// How many dice each player has.
    pub fn dice(self) -> u32 {
        self.0[0].len()
    }

    /// With each seat holding the other's dice.
    pub fn swapped(self) -> Self {
        Self([self.0[1], self.0[0]])
    }
}

impl FromStr for Roll {
    type Err = RollError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let hand = |word: &str| {
            let fits = word.len() <= Dice::MAX as usize / 2;
            fits.then(|| word.chars().map(Face::from_digit).collect()).flatten()
        };
        match text.split_whitespace().map(hand).collect::<Vec<_>>()[..] {
            [Some(one), Some(two)] => Self::new([one, two]),
            _ => Err(RollError::Shape),
        }
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.0[0], self.0[1])
    }
}

serialize_as_text!(Roll, Roll::to_string);

/// A move that was made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step {
    /// Who made it.
    pub seat: Seat,
    /// The state in which it was made.
    pub before: State,
    /// The move.
    pub choice: Move,
}

/// The result of a round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outcome {
    /// Who still had dice.
    pub winner: Seat,
    /// The sum of those dice.
    pub points: u32,
}

/// A round: its start, and the moves made since.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    steps: Vec<Step>,
    chooser: Seat,
    state: State,
    ties: u32,
}

impl Round {
    /// Starts a round by rolling `dice` dice for each player.
    pub fn roll(dice: u32, rng: &mut impl RngCore) -> Self {
        let (roll, ties) = Roll::draw(dice, rng);
        Self { ties, ..Self::opening_with(roll) }
    }

    /// Starts a round with this roll. The lower total moves first.
    pub fn opening_with(roll: Roll) -> Self {
        let [one, two] = roll.hands();
        if one.pips() < two.pips() {
            Self::starting_at(Position::opening(one, two), Seat::One)
        } else {
            Self::starting_at(Position::opening(two, one), Seat::Two)
        }
    }

    /// The same round, with each seat holding the other's dice and making the other's moves.
    pub(super) fn swapped(mut self) -> Self {
        self.steps.iter_mut().for_each(|step| step.seat = step.seat.other());
        Self { chooser: self.chooser.other(), ..self }
    }

    /// Starts a round from a position, with `first` as its mover.
    pub fn starting_at(position: Position, first: Seat) -> Self {
        Self { steps: Vec::new(), chooser: first, state: position.into(), ties: 0 }
    }

    /// How many rolls came out equal before the one that counted.
    pub fn ties(&self) -> u32 {
        self.ties
    }

    /// The moves so far.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The state after them.
    pub fn state(&self) -> State {
        self.state
    }

    /// Who moves or takes change next. Once the round is over, its loser.
    pub fn chooser(&self) -> Seat {
        self.chooser
    }

    /// A player's dice.
    pub fn hand(&self, seat: Seat) -> Hand {
        let position = self.state.position;
        if seat == self.chooser { position.mover } else { position.other }
    }

    /// The result, once the round is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.points_conceded().map(|points| Outcome { winner: self.chooser.other(), points })
    }

    /// The step that a move would be, if it were allowed.
    pub fn step(&self, choice: Move) -> Step {
        Step { seat: self.chooser, before: self.state, choice: self.state.resolve(choice) }
    }

    /// Makes a move, unless it is against the rules.
    pub fn play(&mut self, choice: Move) -> Result<Step, Refusal> {
        let step = self.step(choice);
        self.state = self.state.apply(choice)?;
        if !matches!(choice, Move::Take(_)) {
            self.chooser = self.chooser.other();
        }
        self.steps.push(step);
        Ok(step)
    }

    /// Takes back the last move, and gives it.
    pub fn undo(&mut self) -> Option<Step> {
        let step = self.steps.pop()?;
        (self.chooser, self.state) = (step.seat, step.before);
        Some(step)
    }

    /// The round as it stood after its first `moves` moves.
    pub fn rewound_to(&self, moves: usize) -> Self {
        let mut round = self.clone();
        while round.steps.len() > moves {
            round.undo();
        }
        round
    }
}
