//! The ten ideas, and their names.

use serde::{Deserialize, Serialize};

/// A rule of thumb. Each is right far more often than not, and none is always right.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Idea {
    /// Flip low dice, above all ones, and leave high dice as they are.
    FlipOnes,
    /// Play a die that gets no change.
    NoChange,
    /// Take as many dice as possible.
    CountDice,
    /// Give as few dice as possible, or wait with a flip.
    LittleChange,
    /// Flip a die when that gets it more change, and not before.
    FlipForChange,
    /// Play a low die before its owner flips it.
    PlayLow,
    /// Of two plays that give as much change, play the higher die.
    PlayHigh,
    /// Of as many dice, take the higher.
    HighChange,
    /// Leave a middle that is change for one's own dice, and not for the opponent's.
    MindTheMiddle,
    /// With few dice left, count who runs out first if nobody flips.
    ClosingExchange,
}

impl Idea {
    /// In the order in which they are taught.
    pub const ALL: [Self; 10] = [
        Self::FlipOnes,
        Self::NoChange,
        Self::CountDice,
        Self::LittleChange,
        Self::FlipForChange,
        Self::PlayLow,
        Self::PlayHigh,
        Self::HighChange,
        Self::MindTheMiddle,
        Self::ClosingExchange,
    ];

    /// Its name for programs, which never changes: `closing-exchange`.
    pub fn name(self) -> &'static str {
        match self {
            Self::FlipOnes => "flip-ones",
            Self::NoChange => "no-change",
            Self::CountDice => "count-dice",
            Self::LittleChange => "little-change",
            Self::FlipForChange => "flip-for-change",
            Self::PlayLow => "play-low",
            Self::PlayHigh => "play-high",
            Self::HighChange => "high-change",
            Self::MindTheMiddle => "mind-the-middle",
            Self::ClosingExchange => "closing-exchange",
        }
    }
}
