//! Plays a mistake's two lines on the board: what the move allowed, and then the better move.

use std::time::Duration;

use flip_core::rules::{Move, Step};

/// Slower than plain reading, since the reader also looks at the dice.
pub const TIME_PER_LETTER: Duration = Duration::from_millis(80);

/// The move that was made and its answer, and then the better move and what follows it.
pub type Lines<'a> = [&'a [Step]; 2];

/// A moment in one of the two lines. The default is the position before the mistake.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Frame {
    /// An index into [`Lines`].
    pub line: usize,
    /// How many of its moves are made.
    pub made: usize,
}

impl Frame {
    /// The moves that lead to it from the position before the mistake.
    pub fn steps(self, lines: Lines<'_>) -> &[Step] {
        &lines[self.line][..self.made.min(lines[self.line].len())]
    }

    /// After the second line comes the start again.
    pub fn next(self, lines: Lines) -> Self {
        match self.made < lines[self.line].len() {
            true => Self { made: self.made + 1, ..self },
            false => Self { line: 1 - self.line, made: 0 },
        }
    }

    pub fn previous(self, lines: Lines) -> Option<Self> {
        match self {
            Self { made: 1.., .. } => Some(Self { made: self.made - 1, ..self }),
            Self { line: 1, .. } => Some(Self { line: 0, made: lines[0].len() }),
            _ => None,
        }
    }

    /// How long it is shown. The ends of a line need time to be taken in.
    fn length(self, lines: Lines) -> Duration {
        Duration::from_millis(match self.steps(lines) {
            steps if steps.is_empty() || steps.len() == lines[self.line].len() => 1800,
            [.., Step { choice: Move::Take(_), .. }] => 800,
            _ => 1200,
        })
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Playback {
    pub frame: Frame,
    /// How long the frame has been shown. None while it is paused.
    shown_for: Option<Duration>,
    /// Whether the player has yet to read the reason, and check it against this frame.
    awaits_reading: bool,
}

impl Playback {
    pub fn new(frame: Frame, is_running: bool) -> Self {
        Self { frame, shown_for: is_running.then_some(Duration::ZERO), awaits_reading: false }
    }

    /// From the start, once there has been time to read the reason.
    pub fn after_reading(is_running: bool) -> Self {
        Self { awaits_reading: true, ..Self::new(Frame::default(), is_running) }
    }

    pub fn is_running(self) -> bool {
        self.shown_for.is_some()
    }

    /// Lets time pass, and says whether the frame has changed. It stops when it is back at the start.
    pub fn advance(
        &mut self,
        elapsed: Duration,
        lines: Lines,
        reason: impl FnOnce() -> String,
    ) -> bool {
        let letters = if self.awaits_reading { reason().chars().count() as u32 } else { 0 };
        self.shown_for = self.shown_for.map(|time| time + elapsed);
        let is_due = self.shown_for >= Some(self.frame.length(lines) + letters * TIME_PER_LETTER);
        if is_due {
            let next = self.frame.next(lines);
            *self = Self::new(next, next != Frame::default());
        }
        is_due
    }
}
