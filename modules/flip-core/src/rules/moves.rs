//! Moves: how they are written, which are legal, and what each leads to.

use std::fmt;
use std::str::FromStr;

use super::{Dice, Face, Position};

/// A turn, or a choice of change.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    /// Turns over one's own die that shows this face.
    Flip(Face),
    /// Puts the other player's die that shows `face`, `flipped` or not, in the middle.
    #[expect(missing_docs, reason = "the variant describes its fields")]
    Play { face: Face, flipped: bool },
    /// Takes these dice from the middle as change.
    Take(Dice),
}

/// Why a move is against the rules, in words for the player who tried it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages describe the variants")]
pub enum Refusal {
    #[error("You have no {0} to flip.")]
    NoDieToFlip(Face),
    #[error("Your {0} is unflippable until you play one of your opponent's dice.")]
    Unflippable(Face),
    #[error("Your opponent has no {0} to play.")]
    NoDieToPlay(Face),
    #[error("Your opponent has no flipped {0}.")]
    NoFlippedDie(Face),
    #[error("The middle does not hold {}.", .0.spaced())]
    NotInMiddle(Dice),
    #[error("Too much change: it must total less than the {played} played, and that is {pips}.")]
    TooMuchChange { pips: u32, played: Face },
    #[error("There is no change to take now: flip or play.")]
    NoChangeDue,
    #[error("First choose your change for the {0}, even if it is nothing.")]
    ChangeDue(Face),
    #[error("The round is over.")]
    RoundOver,
    #[error("There is no round to roll for now.")]
    NoRollDue,
    #[error("The match is over.")]
    MatchOver,
}

/// Why some text is not a move.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages describe the variants")]
pub enum MoveError {
    #[error("That is not a command.")]
    Unknown,
    #[error("Name one die, as in \"{0} 3\".")]
    OneDie(&'static str),
    #[error("There is no such die: dice show 1 to 6.")]
    NotADie,
    #[error("There are not that many dice.")]
    TooManyDice,
}

impl FromStr for Move {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_lowercase().replace(',', " ");
        let play = |die, flipped| Ok(Self::Play { face: read_face(die)?, flipped });
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["flip", die] => read_face(die).map(Self::Flip),
            ["flip", ..] => Err(MoveError::OneDie("flip")),
            ["play", die] => play(die, false),
            ["play", die, "flipped"] => play(die, true),
            ["play", ..] => Err(MoveError::OneDie("play")),
            ["take"] | ["take", "nothing" | "none"] => Ok(Self::Take(Dice::NONE)),
            ["take", ref dice @ ..] if dice.len() <= Dice::MAX as usize => {
                dice.iter().map(|die| read_face(die)).collect::<Result<_, _>>().map(Self::Take)
            }
            ["take", ..] => Err(MoveError::TooManyDice),
            _ => Err(MoveError::Unknown),
        }
    }
}

fn read_face(word: &str) -> Result<Face, MoveError> {
    word.parse().ok().and_then(Face::from_digit).ok_or(MoveError::NotADie)
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Flip(face) => write!(f, "flip {face}"),
            Self::Play { face, flipped: false } => write!(f, "play {face}"),
            Self::Play { face, flipped: true } => write!(f, "play {face} flipped"),
            Self::Take(Dice::NONE) => f.write_str("take"),
            Self::Take(change) => write!(f, "take {}", change.spaced()),
        }
    }
}

serialize_as_text!(Move, Move::to_string);

/// A moment in a round: a position, and whether its mover is choosing change.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct State {
    /// Where the dice lie.
    pub position: Position,
    /// The die just played, while its owner chooses change. Set only when some can be taken.
    pub change_for: Option<Face>,
}

impl From<Position> for State {
    fn from(position: Position) -> Self {
        Self { position, change_for: None }
    }
}

impl State {
    /// Once the mover has lost, the points that the other player scores.
    pub fn points_conceded(self) -> Option<u32> {
        let lost = self.position.mover.is_empty() && self.change_for.is_none();
        lost.then(|| self.position.other.pips())
    }

    /// Whether the round has ended.
    pub fn is_over(self) -> bool {
        self.points_conceded().is_some()
    }

    /// Makes a move exact: `play 6` means the flipped 6 if there is no other.
    pub fn resolve(self, choice: Move) -> Move {
        let other = self.position.other;
        match choice {
            Move::Play { face, .. } if other.flipped.has(face) && !other.flippable.has(face) => {
                Move::Play { face, flipped: true }
            }
            _ => choice,
        }
    }

    /// The state after a move. Its mover is the other player, unless the move took change.
    pub fn apply(self, choice: Move) -> Result<Self, Refusal> {
        let choice = self.resolve(choice);
        self.check(choice)?;
        Ok(self.after(choice))
    }

    /// Each legal move, with the state that it leads to.
    pub fn successors(self) -> Vec<(Move, Self)> {
        let Position { mover, other, middle } = self.position;
        let with_next = |choice| (choice, self.after(choice));
        let plays =
            |dice: Dice, flipped| dice.faces().map(move |face| Move::Play { face, flipped });
        match self.change_for {
            Some(played) => changes(middle, played).map(Move::Take).map(with_next).collect(),
            None if mover.is_empty() => Vec::new(),
            None => (mover.flippable.faces().map(Move::Flip))
                .chain(plays(other.flippable, false))
                .chain(plays(other.flipped, true))
                .map(with_next)
                .collect(),
        }
    }

    /// For a player with no dice, each choice of change that keeps them in the round. Most dice
    /// first.
    pub fn changes_to_stay_in(self) -> Vec<Dice> {
        let played = self.change_for.filter(|_| self.position.mover.is_empty());
        let choices = played.into_iter().flat_map(|played| changes(self.position.middle, played));
        choices.filter(|change| !change.is_empty()).collect()
    }

    /// The change that a player must take, or lose on the spot.
    pub fn forced_change(self) -> Option<Move> {
        if let [only] = self.changes_to_stay_in()[..] { Some(Move::Take(only)) } else { None }
    }

    /// The only legal move, or else the [forced change](Self::forced_change).
    pub fn forced_move(self) -> Option<Move> {
        if let [(only, _)] = self.successors()[..] { Some(only) } else { self.forced_change() }
    }

    /// Each choice of change to which no die could be added. Most dice first.
    pub fn fullest_changes(self) -> Vec<Dice> {
        let all = || self.change_for.into_iter().flat_map(|die| changes(self.position.middle, die));
        all().filter(|&change| !all().any(|more| more != change && more.contains(change))).collect()
    }

    /// The most pips of change that playing a die would give.
    pub fn most_change(self, played: Face) -> u32 {
        changes(self.position.middle, played).map(Dice::pips).max().unwrap_or(0)
    }

    fn check(self, choice: Move) -> Result<(), Refusal> {
        let Position { mover, other, middle } = self.position;
        Err(match (choice, self.change_for) {
            _ if self.is_over() => Refusal::RoundOver,
            (Move::Take(_), None) => Refusal::NoChangeDue,
            (Move::Take(change), _) if !middle.contains(change) => Refusal::NotInMiddle(change),
            (Move::Take(change), Some(played)) if change.pips() >= played.pips() => {
                Refusal::TooMuchChange { pips: change.pips(), played }
            }
            (Move::Flip(_) | Move::Play { .. }, Some(played)) => Refusal::ChangeDue(played),
            (Move::Flip(face), _) if !mover.dice().has(face) => Refusal::NoDieToFlip(face),
            (Move::Flip(face), _) if !mover.flippable.has(face) => Refusal::Unflippable(face),
            (Move::Play { face, .. }, _) if !other.dice().has(face) => Refusal::NoDieToPlay(face),
            (Move::Play { face, flipped: true }, _) if !other.flipped.has(face) => {
                Refusal::NoFlippedDie(face)
            }
            _ => return Ok(()),
        })
    }

    fn after(self, legal: Move) -> Self {
        match legal {
            Move::Flip(face) => self.position.after_flip(face).into(),
            Move::Take(change) => self.position.after_take(change).into(),
            Move::Play { face, flipped } => {
                let position = self.position.after_play(face, flipped);
                let has_change = position.middle.faces().any(|die| die < face);
                Self { position, change_for: has_change.then_some(face) }
            }
        }
    }
}

/// Every set of dice with at most five pips, which is the most that change can be. Most dice first.
pub const POSSIBLE_CHANGES: [Dice; 19] = {
    const DIGITS: [u32; 19] = [
        11111, 1112, 1111, 122, 113, 112, 111, 14, 23, 13, 22, 12, 11, 4, 5, 3, 2, 1, 0, //
    ];
    let mut handfuls = [Dice::NONE; 19];
    let mut i = 0;
    while i < DIGITS.len() {
        let (mut digits, mut bits) = (DIGITS[i], 0);
        while digits > 0 {
            bits += Dice::one(Face::ALL[digits as usize % 10 - 1]).bits();
            digits /= 10;
        }
        handfuls[i] = Dice::from_bits(bits);
        i += 1;
    }
    handfuls
};

/// Each choice of change for a die, with "nothing" last.
fn changes(middle: Dice, played: Face) -> impl Iterator<Item = Dice> {
    POSSIBLE_CHANGES.into_iter().filter(move |&c| middle.contains(c) && c.pips() < played.pips())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use flipstack_base::testing::seeded_cases;
    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::{after, positions};

    #[test]
    fn moves_are_read_in_any_case_and_written_one_way() {
        for (typed, written) in [
            ("FLIP 3", "flip 3"),
            ("  Play\t6 ", "play 6"),
            ("play 6 Flipped", "play 6 flipped"),
            ("take 3, 2", "take 2 3"),
            ("take nothing", "take"),
        ] {
            assert_eq!(typed.parse::<Move>().unwrap().to_string(), written);
        }
    }

    #[test]
    fn each_fault_is_named() {
        for (typed, error) in [
            ("pass", MoveError::Unknown),
            ("flip", MoveError::OneDie("flip")),
            ("play 1 2", MoveError::OneDie("play")),
            ("flip 7", MoveError::NotADie),
            ("take 1 x", MoveError::NotADie),
            (&format!("take{}", " 1".repeat(16)), MoveError::TooManyDice),
        ] {
            assert_eq!(typed.parse::<Move>(), Err(error), "{typed}");
        }
    }

    fn refusal(position: &str, moves: &[&str], tried: &str) -> String {
        after(position, moves).apply(tried.parse().unwrap()).unwrap_err().to_string()
    }

    #[test]
    fn a_flipped_die_stays_unflippable_until_its_owner_plays() {
        assert_eq!(after("12 34 -", &["flip 1"]).position.to_string(), "34 2/6 -");
        assert!(refusal("12 34 -", &["flip 1", "flip 3"], "flip 6").contains("unflippable"));
        assert_eq!(after("2/6 3/4 -", &["play 3"]).position.to_string(), "/4 26 3");
    }

    #[test]
    fn play_needs_flipped_only_to_choose_between_two_kinds() {
        assert_eq!(after("1 2/6 -", &["play 6"]).position.to_string(), "2 1 6");
        assert_eq!(after("1 6/6 -", &["play 6"]).position.to_string(), "/6 1 6");
        assert_eq!(after("1 6/6 -", &["play 6 flipped"]).position.to_string(), "6 1 6");
        assert_eq!(refusal("1 6 -", &[], "play 6 flipped"), "Your opponent has no flipped 6.");
    }

    #[test]
    fn change_is_strictly_less_arrives_flippable_and_is_not_a_turn() {
        assert!(refusal("1 5/4 23", &["play 5"], "take 2 3").starts_with("Too much change"));
        assert_eq!(refusal("1 5/4 23", &["play 5"], "take 2 2"), "The middle does not hold 2 2.");
        assert_eq!(after("1 6/4 23", &["play 6", "take 2 3"]).position.to_string(), "23/4 1 6");
    }

    #[test]
    fn change_is_asked_for_only_when_some_can_be_taken() {
        assert_eq!(after("1 34 356", &["play 3"]).change_for, None);
        assert!(refusal("1 34 356", &["play 3"], "take").starts_with("There is no change"));
        assert!(refusal("1 34 356", &["play 4"], "flip 3").starts_with("First choose"));
    }

    #[test]
    fn a_player_with_no_dice_loses_only_after_change() {
        assert_eq!(after("25 4 3", &["play 4"]).points_conceded(), None);
        assert_eq!(after("25 4 3", &["play 4", "take 3"]).points_conceded(), None);
        assert_eq!(after("25 4 3", &["play 4", "take"]).points_conceded(), Some(7));
        assert_eq!(after("2/5 3 3", &["play 3"]).points_conceded(), Some(7));
        assert_eq!(refusal("25 3 3", &["play 3"], "play 2"), "The round is over.");
    }

    #[test]
    fn a_move_is_forced_if_there_is_no_other_or_every_other_loses_on_the_spot() {
        let forced = |start, moves| after(start, moves).forced_move().map(|it| it.to_string());
        assert_eq!(forced("/1 66 5", &[]), Some("play 6".into()));
        assert_eq!(forced("1 4 35", &["play 4"]), Some("take 3".into()));
        assert_eq!([forced("1 66 5", &[]), forced("1 44 3", &["play 4"])], [None, None]);
    }

    #[test]
    fn the_fullest_changes_have_no_room_for_another_die() {
        let fullest = |start| format!("{:?}", after(start, &["play 5"]).fullest_changes());
        let starts = ["1 55 126", "1 55 123", "1 55 34", "1 55 6"];
        assert_eq!(starts.map(fullest), ["[[12]]", "[[13], [12]]", "[[4], [3]]", "[]"]);
    }

    #[test]
    fn change_is_forced_only_when_one_choice_alone_keeps_a_player_in() {
        let forced = |start| after(start, &["play 4"]).forced_change().map(|m| m.to_string());
        assert_eq!(["1 4 35", "1 4 23", "1 44 3"].map(forced), [Some("take 3".into()), None, None]);
        assert_eq!(
            Face::ALL.map(|face| after("1 4 223", &[]).most_change(face)),
            [0, 0, 2, 3, 4, 5]
        );
    }

    #[test]
    fn the_handfuls_are_the_partitions_of_zero_to_five() {
        let distinct: HashSet<Dice> = POSSIBLE_CHANGES.into_iter().collect();
        let with_total = |pips| distinct.iter().filter(|dice| dice.pips() == pips).count();
        assert_eq!([0, 1, 2, 3, 4, 5].map(with_total), [1, 1, 2, 3, 5, 7]);
    }

    proptest! {
        #![proptest_config(seeded_cases(500))]

        #[test]
        fn dice_are_conserved_and_every_round_ends(start in positions(12), salt: usize) {
            let mut state = State::from(start);
            // Each play raises the middle by a pip or more, and twelve flips at most lie between two.
            for turn in 0..72 * 14 {
                let options = state.successors();
                let Some(&(choice, next)) = options.get((salt >> (turn % 29)) % options.len().max(1))
                else { break };
                prop_assert_eq!(state.apply(choice), Ok(next));
                prop_assert_eq!(next.position.family(), start.family());
                state = next;
            }
            prop_assert!(state.is_over());
        }
    }
}
