//! Judges the moves of an exercise by their values, and words its question, verdict and hints.

use std::mem::discriminant;

use flip_core::puzzle::PuzzleId;
use flip_core::rules::{Match, Move, Seat, State};
use flip_core::solver::Value;
use flip_core::words::{advice, result};
use flipstack_host::messages::counted;

use super::queue::Origin;
use super::strategy::Strategy;

#[derive(Clone)]
pub enum Task {
    /// Win the round, from a position with one winning move.
    Puzzle { id: PuzzleId, solution: Move },
    /// Find a best move where it was once missed.
    Retry(Origin),
    /// Find the move that a lesson's idea points to.
    Trial(&'static Strategy),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Asking,
    /// Right so far, with more to do.
    OnTrack,
    Solved,
    Wrong,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Verdict {
    pub status: Status,
    pub heading: &'static str,
    pub text: String,
}

fn verdict(status: Status, heading: &'static str, text: impl Into<String>) -> Verdict {
    Verdict { status, heading, text: text.into() }
}

impl Task {
    pub fn title(&self) -> String {
        match self {
            Self::Puzzle { id, .. } => id.title(),
            Self::Retry(_) => "Your mistakes".to_owned(),
            Self::Trial(idea) => idea.name.to_owned(),
        }
    }

    /// `marks` are None while they are being worked out, and `due` is the player's next choice.
    pub(super) fn verdict(
        &self,
        marks: Option<&[Mark]>,
        due: Option<&MoveValues>,
        winner: Option<Seat>,
    ) -> Verdict {
        match (self, marks) {
            (_, None) => verdict(Status::Asking, "One moment", "Your move is being checked."),
            (_, Some([])) => self.question(),
            (Self::Puzzle { .. }, Some(marks)) => on_the_round(marks, due, winner),
            (_, Some(&[first, ..])) => self.on_the_move(first),
        }
    }

    fn question(&self) -> Verdict {
        let (heading, text) = match self {
            Self::Puzzle { .. } => {
                ("Find the win", "Exactly one move wins against perfect play.".to_owned())
            }
            Self::Retry(Origin::Puzzle) => {
                ("Find the win", "You missed this puzzle. Exactly one move wins.".to_owned())
            }
            Self::Retry(Origin::Match { rival, round, made, cost }) => {
                let (made, cost) = (advice(*made), counted(*cost, "point"));
                let text = format!("In round {round} against {rival}, {made} cost you {cost}.");
                ("Find the best move", text)
            }
            Self::Trial(idea) => ("Now you try", idea.reminder.to_owned()),
        };
        verdict(Status::Asking, heading, text)
    }

    fn on_the_move(&self, mark: Mark) -> Verdict {
        let (made, outcome) = (advice(mark.made), result(mark.value));
        let cost = counted(mark.cost(), "point");
        match self {
            _ if mark.cost() == 0 => {
                let though = if mark.value < 0 { " is best, though it" } else { "" };
                verdict(
                    Status::Solved,
                    "That is the move",
                    format!("Yes: {made}{though} {outcome}."),
                )
            }
            Self::Retry(Origin::Match { cost: before, .. }) if mark.cost() < *before => {
                verdict(Status::Wrong, "Better, not best", format!("Even {made} costs {cost}."))
            }
            _ => verdict(Status::Wrong, "Not that one", format!("No: {made} costs {cost}.")),
        }
    }
}

fn on_the_round(marks: &[Mark], due: Option<&MoveValues>, winner: Option<Seat>) -> Verdict {
    if let Some(index) = marks.iter().position(|mark| mark.value < 0) {
        let heading = if index == 0 { "Not that one" } else { "The win is gone" };
        let next =
            if winner.is_none() { "Start again, or play on to see why." } else { "Try again." };
        let text = format!("It slipped away with {}. {next}", advice(marks[index].made));
        return verdict(Status::Wrong, heading, text);
    }
    if winner.is_some() {
        return verdict(Status::Solved, "Well played", "You kept the win to the end.");
    }
    let heading = if marks.len() == 1 { "That is the move" } else { "Still winning" };
    let count =
        |values: &MoveValues| (values.iter().filter(|rated| rated.1 > 0).count(), values.len());
    let text = match due.map(count) {
        None => "Now play it out, and keep the win.".to_owned(),
        Some((winning, all)) if winning == all => "Any choice keeps the win now.".to_owned(),
        Some((1, all)) => format!("Now one of your {all} choices keeps the win."),
        Some((winning, all)) => format!("Now {winning} of your {all} choices keep the win."),
    };
    verdict(Status::OnTrack, heading, text)
}

/// Each legal move with its value, best first.
pub type MoveValues = Vec<(Move, Value)>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mark {
    pub made: Move,
    pub value: Value,
    pub best: Value,
}

impl Mark {
    pub fn cost(self) -> u32 {
        self.best.abs_diff(self.value)
    }
}

#[derive(Default)]
pub struct Marking {
    known: Vec<(State, MoveValues)>,
}

impl Marking {
    /// The player's choices, made or due, whose values are not yet known.
    pub fn unknown(&self, game: &Match) -> Vec<State> {
        let made = game.round().steps().iter().filter(|step| step.seat == Seat::One);
        let due = game.person_to_choose().then(|| game.round().state());
        made.map(|step| step.before).chain(due).filter(|&s| self.values(s).is_none()).collect()
    }

    pub fn learn(&mut self, found: Vec<(State, MoveValues)>) {
        self.known.extend(found);
    }

    pub fn values(&self, state: State) -> Option<&MoveValues> {
        self.known.iter().find(|(known, _)| *known == state).map(|(_, values)| values)
    }

    /// One for each of the player's moves, once all are known.
    pub fn marks(&self, game: &Match) -> Option<Vec<Mark>> {
        let made = game.round().steps().iter().filter(|step| step.seat == Seat::One);
        let marks = made.map(|step| {
            let values = self.values(step.before)?;
            let &(made, value) = values.iter().find(|(choice, _)| *choice == step.choice)?;
            Some(Mark { made, value, best: values[0].1 })
        });
        marks.collect()
    }
}

/// Hints in steps: the kind of move, then one of two moves, then the move. The second is left out
/// if there are only two moves of that kind.
pub fn hints(values: &MoveValues) -> Vec<String> {
    let (best, value) = values[0];
    let (kind, alike): (_, Vec<_>) = match best {
        Move::Take(change) => {
            (format!("Take {} in all.", counted(change.pips(), "pip")), Vec::new())
        }
        _ => (
            format!(
                "Look for a {}.",
                if let Move::Flip(_) = best { "flip" } else { "die to play" }
            ),
            values.iter().filter(|(other, _)| discriminant(other) == discriminant(&best)).collect(),
        ),
    };
    // The best move and the likeliest wrong one, in an order that gives nothing away.
    let decoy = alike.iter().find(|(_, other)| *other < value).filter(|_| alike.len() > 2);
    let either = decoy.map(|&&(decoy, _)| {
        let mut both = [best, decoy].map(advice);
        both.sort();
        format!("Either {} or {}.", both[0], both[1])
    });
    let answer = format!("The move is {}, which {}.", advice(best), result(value));
    [kind].into_iter().chain(either).chain([answer]).collect()
}

#[cfg(test)]
mod tests {
    use flip_core::rules::testing::position;
    use flip_core::solver::Solver;

    use super::*;

    #[test]
    fn each_step_gives_more_away() {
        let values = Solver::default().move_values(position("135 246 13").into());
        assert_eq!(
            hints(&values),
            [
                "Look for a flip.",
                "Either flip 1 or flip 5.",
                "The move is flip 1, which wins 3 points."
            ]
        );
    }
}
