//! What the player is asked to do, and what to tell them about their moves so far.

use flip_core::puzzle::PuzzleId;
use flip_core::rules::{Move, Seat};
use flip_core::words::{advice, result};
use flipstack_host::messages::counted;

use super::marking::{Mark, MoveValues};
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
