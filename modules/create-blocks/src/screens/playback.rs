//! The timing of a level being made: how many blocks show, and how far each has grown.

use std::time::Duration;

/// The pace for a few blocks. The whole playback stays between the two lengths whatever the count.
const SECONDS_A_BLOCK: f64 = 0.4;
const SHORTEST: f64 = 1.5;
const LONGEST: f64 = 4.5;
const SECONDS_TO_GROW: f64 = 0.25;

pub struct Playback {
    count: usize,
    /// Counted in blocks. Block `i` appears at `i + 1`.
    position: f64,
    /// The blocks before this one were shown whole during a pause, and must not grow again.
    settled: usize,
    is_paused: bool,
}

impl Playback {
    pub fn new(count: usize) -> Self {
        Self { count, position: 0.0, settled: 0, is_paused: false }
    }

    pub fn made(&self) -> usize {
        (self.position as usize).min(self.count)
    }

    pub fn is_over(&self) -> bool {
        self.made() == self.count && self.growth(self.count - 1) >= 1.0
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn is_running(&self) -> bool {
        !self.is_paused && !self.is_over()
    }

    /// How far a block that has been made has grown, from 0 to 1.
    pub fn growth(&self, index: usize) -> f32 {
        let seconds = (self.position - (index + 1) as f64) / self.blocks_a_second();
        if index < self.settled { 1.0 } else { (seconds / SECONDS_TO_GROW).min(1.0) as f32 }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if self.is_running() {
            self.position += elapsed.as_secs_f64() * self.blocks_a_second();
        }
    }

    pub fn toggle_pause(&mut self) {
        self.is_paused = !self.is_paused;
        self.settled = self.made();
    }

    /// Pauses, this many blocks further on or back.
    pub fn step(&mut self, blocks: isize) {
        self.settled = self.made().saturating_add_signed(blocks).min(self.count);
        (self.position, self.is_paused) = (self.settled as f64, true);
    }

    pub fn skip(&mut self) {
        self.step(isize::MAX);
    }

    fn blocks_a_second(&self) -> f64 {
        self.count as f64 / (self.count as f64 * SECONDS_A_BLOCK).clamp(SHORTEST, LONGEST)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_takes_a_few_seconds_whatever_the_count() {
        for count in [1, 2, 10, 40, 1000, 100_000] {
            let mut playback = Playback::new(count);
            let mut frames = 0;
            while playback.is_running() {
                playback.advance(Duration::from_millis(10));
                frames += 1;
            }
            assert!((150..500).contains(&frames), "{count} blocks took {frames}0 ms");
            assert_eq!(playback.made(), count);
        }
    }
}
