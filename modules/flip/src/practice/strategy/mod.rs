//! The strategy lessons: for each idea, a worked example and five exercises.

use std::collections::{BTreeMap, BTreeSet};

use flip_core::ideas::Idea;
use flip_core::rules::{Move, Position, State};
use flipstack_host::store::{Store, Stored};
use flipstack_host::text;
use serde::{Deserialize, Serialize};

use super::problem::Problem;
use crate::reasons;
use crate::storage::records::Records;

/// How many exercises a lesson has.
pub const EXERCISES: usize = 5;

/// Gives a text in the present language.
type Words = fn() -> &'static str;

pub struct Strategy {
    pub idea: Idea,
    /// Its name in the records of format version 2, if it had a lesson then.
    old_key: Option<&'static str>,
    pub teaching: Words,
    /// The idea in a line, beside each exercise.
    pub reminder: Words,
    /// How many in a hundred keep a win, of the idea's moves and of others. A test measures both.
    percentages: [u32; 2],
    /// The sentence that gives them.
    evidence: fn([u32; 2]) -> String,
    /// The ideas that most often disagree with it where one clearly wins, and how many times in a
    /// hundred this one is then right. A test measures them.
    pub rivals: &'static [(Idea, u32)],
    /// A position. If the player is to take change, a comma and the opponent's play follow it.
    example: &'static str,
    /// The example's moves to the end of the round, with what to say before each of the player's.
    script: &'static [(&'static str, Words)],
    /// Easiest first, written as the example is.
    exercises: [&'static str; EXERCISES],
}

/// In the order of [`Idea::ALL`].
pub static STRATEGIES: [Strategy; Idea::ALL.len()] = [
    Strategy {
        idea: Idea::FlipOnes,
        old_key: Some("ones"),
        teaching: || text!("strategy-ones-idea"),
        reminder: || text!("strategy-ones-reminder"),
        percentages: [75, 3],
        evidence: |[good, bad]| text!("strategy-ones-evidence", good = good, bad = bad),
        rivals: &[(Idea::MindTheMiddle, 62), (Idea::FlipForChange, 32)],
        example: "12 4 126",
        script: &[
            ("flip 1", || text!("strategy-ones-1")),
            ("play 6 flipped", || ""),
            ("take 1 2", || text!("strategy-ones-2")),
            ("play 4", || text!("strategy-ones-3")),
        ],
        exercises: ["14 5 3556666", "13 25 66", "15 345 24566", "123 234 55", "1135 1355 334"],
    },
    Strategy {
        idea: Idea::NoChange,
        old_key: Some("free"),
        teaching: || text!("strategy-free-idea"),
        reminder: || text!("strategy-free-reminder"),
        percentages: [84, 62],
        evidence: |[good, bad]| text!("strategy-free-evidence", good = good, bad = bad),
        rivals: &[(Idea::ClosingExchange, 32), (Idea::FlipForChange, 27)],
        example: "134 46 6",
        script: &[
            ("play 6", || text!("strategy-free-1")),
            ("play 4", || ""),
            ("play 4", || text!("strategy-free-2")),
        ],
        exercises: ["4 24 3555666", "34 14 344566", "33 14 234456", "233 346 66", "255 1455 345"],
    },
    Strategy {
        idea: Idea::CountDice,
        old_key: Some("count"),
        teaching: || text!("strategy-count-idea"),
        reminder: || text!("strategy-count-reminder"),
        percentages: [85, 54],
        evidence: |[good, bad]| text!("strategy-count-evidence", good = good, bad = bad),
        rivals: &[],
        example: "6 56 225, play 6",
        script: &[
            ("take 2 2", || text!("strategy-count-1")),
            ("play 6", || text!("strategy-count-2")),
            ("take 5", || ""),
            ("play 5", || ""),
            ("play 5", || text!("strategy-count-3")),
        ],
        exercises: [
            "56 56 22, play 6",
            "66 116 12, play 6",
            "333 6/2 135, play 6",
            "556 266 1356, play 6",
            "3466 34455 114, play 5",
        ],
    },
    Strategy {
        idea: Idea::LittleChange,
        old_key: Some("price"),
        teaching: || text!("strategy-price-idea"),
        reminder: || text!("strategy-price-reminder"),
        percentages: [68, 26],
        evidence: |[good, bad]| text!("strategy-price-evidence", good = good, bad = bad),
        rivals: &[(Idea::FlipForChange, 77), (Idea::ClosingExchange, 31)],
        example: "46 16 13",
        script: &[
            ("play 1", || text!("strategy-price-1")),
            ("play 6", || ""),
            ("take 1 1 3", || text!("strategy-price-2")),
            ("play 6", || text!("strategy-price-3")),
        ],
        exercises: ["46 14 14", "456 56 56", "23 26 2256", "446 146 16", "1445 3455 14"],
    },
    Strategy {
        idea: Idea::FlipForChange,
        old_key: Some("above"),
        teaching: || text!("strategy-above-idea"),
        reminder: || text!("strategy-above-reminder"),
        percentages: [75, 22],
        evidence: |[good, bad]| text!("strategy-above-evidence", good = good, bad = bad),
        rivals: &[(Idea::LittleChange, 23), (Idea::FlipOnes, 68)],
        example: "25 5 466",
        script: &[
            ("flip 2", || text!("strategy-above-1")),
            ("play 5 flipped", || ""),
            ("take 4", || text!("strategy-above-2")),
            ("play 5", || text!("strategy-above-3")),
        ],
        exercises: ["14 34 556", "34 34 36", "24 35 3666", "146 234 126", "1234 2335 366"],
    },
    Strategy {
        idea: Idea::PlayLow,
        old_key: None,
        teaching: || text!("strategy-low-idea"),
        reminder: || text!("strategy-low-reminder"),
        percentages: [68, 32],
        evidence: right_and_wrong,
        rivals: &[(Idea::FlipForChange, 30), (Idea::FlipOnes, 21)],
        example: "36 16 26",
        script: &[
            ("play 1", || text!("strategy-low-1")),
            ("play 6", || ""),
            ("take 1 2", || text!("strategy-low-2")),
            ("play 6", || text!("strategy-low-3")),
        ],
        exercises: ["35 15 555", "23 13 55", "23 222 45566", "256 156 356", "2335 1356 234"],
    },
    Strategy {
        idea: Idea::PlayHigh,
        old_key: None,
        teaching: || text!("strategy-high-idea"),
        reminder: || text!("strategy-high-reminder"),
        percentages: [73, 27],
        evidence: right_and_wrong,
        rivals: &[(Idea::MindTheMiddle, 66), (Idea::ClosingExchange, 14)],
        example: "45 36 666666",
        script: &[
            ("play 6", || text!("strategy-high-1")),
            ("play 5", || ""),
            ("play 3", || text!("strategy-high-2")),
        ],
        exercises: ["55 6/5 466666", "46 45 336", "45 124 55666", "446 445 1556", "1156 3456 236"],
    },
    Strategy {
        idea: Idea::HighChange,
        old_key: None,
        teaching: || text!("strategy-take-idea"),
        reminder: || text!("strategy-take-reminder"),
        percentages: [70, 30],
        evidence: right_and_wrong,
        rivals: &[(Idea::ClosingExchange, 1), (Idea::FlipOnes, 12)],
        example: "344 6 445556, play 6",
        script: &[
            ("take 5", || text!("strategy-take-1")),
            ("play 4", || text!("strategy-take-2")),
            ("play 5", || ""),
            ("take 4", || text!("strategy-take-3")),
            ("play 3", || text!("strategy-take-4")),
            ("play 4", || ""),
            ("take 3", || text!("strategy-take-5")),
            ("play 4", || text!("strategy-take-6")),
        ],
        exercises: [
            "56 66 456666, play 6",
            "44 35 245556, play 5",
            "122 25 34456, play 5",
            "1233 236 445, play 6",
            "2356 23346 345, play 6",
        ],
    },
    Strategy {
        idea: Idea::MindTheMiddle,
        old_key: None,
        teaching: || text!("strategy-middle-idea"),
        reminder: || text!("strategy-middle-reminder"),
        percentages: [64, 36],
        evidence: right_and_wrong,
        rivals: &[(Idea::PlayHigh, 34), (Idea::FlipOnes, 38)],
        example: "34 24 455566",
        script: &[
            ("play 2", || text!("strategy-middle-1")),
            ("play 4", || ""),
            ("take 2", || text!("strategy-middle-2")),
            ("play 4", || text!("strategy-middle-3")),
        ],
        exercises: ["4 25 5566666", "55 35 26", "224 15 55666", "235 145 2466", "255 1236 366"],
    },
    Strategy {
        idea: Idea::ClosingExchange,
        old_key: None,
        teaching: || text!("strategy-closing-idea"),
        reminder: || text!("strategy-closing-reminder"),
        percentages: [88, 12],
        evidence: right_and_wrong,
        rivals: &[(Idea::NoChange, 68), (Idea::LittleChange, 69)],
        example: "55 26 56",
        script: &[
            ("play 6", || text!("strategy-closing-1")),
            ("take 5", || ""),
            ("play 5", || ""),
            ("play 2", || text!("strategy-closing-2")),
            ("play 5", || ""),
            ("take 2", || text!("strategy-closing-3")),
            ("play 5", || text!("strategy-closing-4")),
        ],
        exercises: ["45 26 66", "44 46 16", "355 56 35", "345 346 26", "246 3455 66"],
    },
];

fn right_and_wrong([good, bad]: [u32; 2]) -> String {
    text!("strategy-evidence", good = good, bad = bad)
}

impl Strategy {
    pub fn of(idea: Idea) -> &'static Self {
        &STRATEGIES[idea as usize]
    }

    pub fn name(&self) -> &'static str {
        reasons::title(self.idea)
    }

    pub fn evidence(&self) -> String {
        (self.evidence)(self.percentages)
    }

    pub fn example(&self) -> Problem {
        problem(self.example)
    }

    pub fn exercise(&self, index: usize) -> Problem {
        problem(self.exercises[index])
    }

    /// The example's next move once its round has seen `moves`, and what to say before it.
    pub fn scripted(&self, moves: usize) -> Option<(Move, &'static str)> {
        let &(choice, remark) =
            self.script.get(moves.checked_sub(self.example().moves_before())?)?;
        Some((choice.parse().ok()?, remark()))
    }

    /// The lesson after this one.
    pub fn next(&self) -> Option<&'static Self> {
        STRATEGIES.get(self.idea as usize + 1)
    }
}

fn problem(text: &str) -> Problem {
    let (position, play) = text.split_once(", ").unwrap_or((text, ""));
    let start = State::from(position.parse::<Position>().expect("the lessons are tested"));
    play.parse().ok().and_then(|play| start.apply(play).ok()).unwrap_or(start).into()
}

/// What the player has solved in the lessons.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct LessonProgress {
    /// Counted from 0.
    exercises: BTreeMap<Idea, BTreeSet<usize>>,
    puzzles: BTreeMap<Idea, u32>,
}

impl Stored for LessonProgress {}

crate::storage::kept_in_file!(LessonProgress, "flip/lessons");

impl LessonProgress {
    pub fn is_solved(&self, idea: Idea, exercise: usize) -> bool {
        self.exercises.get(&idea).is_some_and(|solved| solved.contains(&exercise))
    }

    pub fn unsolved(&self, idea: Idea) -> impl Iterator<Item = usize> {
        (0..EXERCISES).filter(move |&exercise| !self.is_solved(idea, exercise))
    }

    /// A lesson that was finished when it had only one exercise stays finished.
    pub fn is_finished(&self, lesson: &Strategy, records: &Records) -> bool {
        self.unsolved(lesson.idea).next().is_none()
            || lesson.old_key.is_some_and(|key| records.ideas_learned.contains(key))
    }

    pub fn puzzles(&self, idea: Idea) -> u32 {
        self.puzzles.get(&idea).copied().unwrap_or(0)
    }

    pub(super) fn add_exercise(&mut self, idea: Idea, exercise: usize) {
        self.exercises.entry(idea).or_default().insert(exercise);
    }

    pub(super) fn add_puzzle(&mut self, idea: Idea) {
        self.puzzles.insert(idea, self.puzzles(idea).saturating_add(1));
    }
}

#[cfg(test)]
mod tests;
