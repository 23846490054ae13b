//! Judges the moves of an exercise by their values, and chooses its hints.
//!
//! The sentences here are the terminal's. The window has its own.

use std::fmt;
use std::mem::discriminant;

use flip_core::ideas::{Advice, Idea, Reason};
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
    /// Find the move that a lesson's idea points to, in one of its exercises or else in a puzzle.
    Trial(&'static Strategy, Option<usize>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Asking,
    /// Right so far, with more to do.
    OnTrack,
    Solved,
    Wrong,
}

/// How an attempt stands. `is_first` says whether it is about the player's first move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finding {
    Checking,
    NotStarted,
    /// The only move that counts, where the task is to find the best one.
    Best(Mark),
    /// The same if it is not the best. It may still improve on the move made in the match.
    NotBest {
        mark: Mark,
        is_improved: bool,
    },
    WinLost {
        made: Move,
        is_first: bool,
    },
    /// With how many of the next choices win and how many there are, once that is known.
    Winning {
        choices: Option<(usize, usize)>,
        is_first: bool,
    },
    Won,
}

impl Finding {
    pub fn status(self) -> Status {
        match self {
            Self::Checking | Self::NotStarted => Status::Asking,
            Self::Winning { .. } => Status::OnTrack,
            Self::Best(_) | Self::Won => Status::Solved,
            Self::NotBest { .. } | Self::WinLost { .. } => Status::Wrong,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Verdict {
    pub status: Status,
    pub heading: &'static str,
    pub text: String,
}

impl Task {
    pub fn title(&self) -> String {
        match self {
            Self::Puzzle { id, .. } => id.title(),
            Self::Retry(_) => "Your mistakes".to_owned(),
            Self::Trial(lesson, _) => lesson.name().to_owned(),
        }
    }

    /// The idea that it is meant to teach.
    pub(super) fn idea(&self) -> Option<Idea> {
        if let Self::Trial(lesson, _) = self { Some(lesson.idea) } else { None }
    }

    /// The mark that a finding is about, unless the player has gone on well from it.
    pub(super) fn deciding_mark(&self, marks: &[Mark]) -> Option<Mark> {
        let first = marks.first().copied();
        match self {
            Self::Puzzle { .. } => marks
                .iter()
                .copied()
                .find(|mark| mark.value < 0)
                .or(first.filter(|_| marks.len() == 1)),
            _ => first,
        }
    }

    /// `marks` are None while they are being worked out, and `due` is the player's next choice.
    pub(super) fn finding(
        &self,
        marks: Option<&[Mark]>,
        due: Option<&MoveValues>,
        winner: Option<Seat>,
    ) -> Finding {
        let Some(marks) = marks else { return Finding::Checking };
        let Some(&mark) = marks.first() else { return Finding::NotStarted };
        let count = |all: &MoveValues| (all.iter().filter(|it| it.1 > 0).count(), all.len());
        match (self, marks.iter().position(|mark| mark.value < 0)) {
            (Self::Puzzle { .. }, Some(index)) => {
                Finding::WinLost { made: marks[index].made, is_first: index == 0 }
            }
            (Self::Puzzle { .. }, None) if winner.is_some() => Finding::Won,
            (Self::Puzzle { .. }, None) => {
                Finding::Winning { choices: due.map(count), is_first: marks.len() == 1 }
            }
            _ if mark.cost() == 0 => Finding::Best(mark),
            (Self::Retry(Origin::Match { cost, .. }), _) => {
                Finding::NotBest { mark, is_improved: mark.cost() < *cost }
            }
            _ => Finding::NotBest { mark, is_improved: false },
        }
    }

    pub(super) fn verdict(&self, finding: Finding, is_over: bool) -> Verdict {
        let costs = |it: Mark| format!("{} costs {}", advice(it.made), counted(it.cost(), "point"));
        let (heading, text) = match finding {
            Finding::Checking => ("One moment", "Your move is being checked.".into()),
            Finding::NotStarted => self.question(),
            Finding::Best(Mark { made, value, .. }) => {
                let though = if value < 0 { " is best, though it" } else { "" };
                ("That is the move", format!("Yes: {}{though} {}.", advice(made), result(value)))
            }
            Finding::NotBest { mark, is_improved: true } => {
                ("Better, not best", format!("Even {}.", costs(mark)))
            }
            Finding::NotBest { mark, .. } => ("Not that one", format!("No: {}.", costs(mark))),
            Finding::WinLost { made, is_first } => {
                let next =
                    if is_over { "Try again." } else { "Start again, or play on to see why." };
                let text = format!("It slipped away with {}. {next}", advice(made));
                (if is_first { "Not that one" } else { "The win is gone" }, text)
            }
            Finding::Winning { choices, is_first } => {
                let text = match choices {
                    None => "Now play it out, and keep the win.".into(),
                    Some((wins, all)) if wins == all => "Any choice keeps the win now.".into(),
                    Some((1, all)) => format!("Now one of your {all} choices keeps the win."),
                    Some((wins, all)) => format!("Now {wins} of your {all} choices keep the win."),
                };
                (if is_first { "That is the move" } else { "Still winning" }, text)
            }
            Finding::Won => ("Well played", "You kept the win to the end.".into()),
        };
        Verdict { status: finding.status(), heading, text }
    }

    fn question(&self) -> (&'static str, String) {
        match self {
            Self::Puzzle { .. } | Self::Trial(..) => {
                ("Find the win", "Exactly one move wins against perfect play.".into())
            }
            Self::Retry(Origin::Puzzle) => {
                ("Find the win", "You missed this puzzle. Exactly one move wins.".into())
            }
            Self::Retry(Origin::Match { rival, round, made, cost }) => {
                let (made, cost) = (advice(*made), counted(*cost, "point"));
                let text = format!("In round {round} against {rival}, {made} cost you {cost}.");
                ("Find the best move", text)
            }
        }
    }
}

/// Each legal move with its value, best first.
pub type MoveValues = Vec<(Move, Value)>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mark {
    pub made: Move,
    pub value: Value,
    pub best: Value,
    /// How many moves of the round came before it.
    pub index: usize,
    /// Why it is worse than the best move, or why it is the best.
    pub reason: Option<Reason>,
}

impl Mark {
    pub fn cost(self) -> u32 {
        self.best.abs_diff(self.value)
    }
}

#[derive(Default)]
pub struct Marking {
    known: Vec<(State, Advice)>,
}

impl Marking {
    /// The player's choices, made or due, whose values are not yet known.
    pub fn unknown(&self, game: &Match) -> Vec<State> {
        let made = game.round().steps().iter().filter(|step| step.seat == Seat::One);
        let due = game.person_to_choose().then(|| game.round().state());
        made.map(|step| step.before).chain(due).filter(|&s| self.advice(s).is_none()).collect()
    }

    pub fn learn(&mut self, found: Vec<(State, Advice)>) {
        self.known.extend(found);
    }

    pub fn advice(&self, state: State) -> Option<&Advice> {
        self.known.iter().find(|(known, _)| *known == state).map(|(_, advice)| advice)
    }

    /// One for each of the player's moves, once all are known.
    pub fn marks(&self, game: &Match) -> Option<Vec<Mark>> {
        let steps = game.round().steps().iter().enumerate();
        let marks = steps.filter(|(_, step)| step.seat == Seat::One).map(|(index, step)| {
            let advice = self.advice(step.before)?;
            let &(made, value) = advice.values.iter().find(|(choice, _)| *choice == step.choice)?;
            let (first, best) = advice.values[0];
            let reason = if made == first { advice.for_best() } else { advice.against(made) };
            Some(Mark { made, value, best, index, reason })
        });
        marks.collect()
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Hint {
    /// How many pips of change to take.
    Pips(u32),
    Flip,
    Play,
    Either([Move; 2]),
    Answer(Move, Value),
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Pips(pips) => write!(f, "Take {} in all.", counted(pips, "pip")),
            Self::Flip => write!(f, "Look for a flip."),
            Self::Play => write!(f, "Look for a die to play."),
            Self::Either([one, other]) => write!(f, "Either {} or {}.", advice(one), advice(other)),
            Self::Answer(best, value) => {
                write!(f, "The move is {}, which {}.", advice(best), result(value))
            }
        }
    }
}

/// Hints in steps: the kind of move, then one of two moves, then the move. The second is left out
/// if there are only two moves of that kind.
pub fn hints(values: &MoveValues) -> Vec<Hint> {
    let (best, value) = values[0];
    let kind = match best {
        Move::Take(change) => return vec![Hint::Pips(change.pips()), Hint::Answer(best, value)],
        Move::Flip(_) => Hint::Flip,
        Move::Play { .. } => Hint::Play,
    };
    let alike =
        Vec::from_iter(values.iter().filter(|it| discriminant(&it.0) == discriminant(&best)));
    // The best move and the likeliest wrong one, in an order that gives nothing away.
    let decoy = alike.iter().find(|(_, other)| *other < value).filter(|_| alike.len() > 2);
    let either = decoy.map(|&&(decoy, _)| {
        let mut both = [best, decoy];
        both.sort_by_key(|&choice| advice(choice));
        Hint::Either(both)
    });
    [kind].into_iter().chain(either).chain([Hint::Answer(best, value)]).collect()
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
            Vec::from_iter(hints(&values).iter().map(Hint::to_string)),
            [
                "Look for a flip.",
                "Either flip 1 or flip 5.",
                "The move is flip 1, which wins 3 points."
            ]
        );
    }
}
