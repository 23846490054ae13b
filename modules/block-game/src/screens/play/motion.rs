//! What moves on the play screen: blocks flying to their places, and the timers of a turn and a
//! celebration. None of it delays input.

use std::time::Duration;

use flipstack_host::draw::Rect;
use flipstack_host::module::Context;
use flipstack_host::ui::{Tween, ease_in_out, ease_out};

use crate::board::Spot;

/// If more blocks than this move, they jump, since no frame could be drawn in time.
const MAX_FLYING: usize = 20_000;
const CELEBRATION_MILLISECONDS: u64 = 3200;

#[derive(Default)]
pub struct Animation {
    pub flight: Flight,
    spin: Tween,
    celebration: Tween,
}

impl Animation {
    pub fn turn(&mut self, context: &Context) {
        self.spin = Tween::new(context.motion(150));
    }

    pub fn celebrate(&mut self, context: &Context) {
        self.celebration = Tween::new(context.motion(CELEBRATION_MILLISECONDS));
    }

    pub fn advance(&mut self, elapsed: Duration) {
        for tween in [&mut self.flight.tween, &mut self.spin, &mut self.celebration] {
            tween.advance(elapsed);
        }
    }

    pub fn is_running(&self) -> bool {
        self.flight.is_running() || self.spin.is_running() || self.is_celebrating()
    }

    /// How much of its last turn the block in hand has made, from 0 to 1.
    pub fn turned(&self) -> f32 {
        self.spin.eased()
    }

    pub fn is_celebrating(&self) -> bool {
        self.celebration.is_running()
    }

    /// The time since the celebration began, up to its whole length.
    pub fn celebration_seconds(&self) -> f32 {
        self.celebration.progress() * CELEBRATION_MILLISECONDS as f32 / 1000.0
    }
}

/// How the blocks travel after a move.
#[derive(Clone, Copy)]
pub enum Travel {
    Together,
    /// One after another, from the floor up.
    InTurn,
}

/// Blocks on their way to where a move has already put them.
#[derive(Default)]
pub struct Flight {
    /// In order of departure: each block, and where it leaves from.
    starts: Vec<(usize, Rect)>,
    carries: Vec<bool>,
    /// The share of the time over which the departures are spread.
    stagger: f32,
    tween: Tween,
}

impl Flight {
    pub fn new(
        mut starts: Vec<(usize, Rect)>,
        travel: Travel,
        spots: &[Spot],
        context: &Context,
    ) -> Self {
        if !(1..=MAX_FLYING).contains(&starts.len()) {
            return Self::default();
        }
        let (waiting, moving) = match travel {
            Travel::Together => (0, 220),
            Travel::InTurn => {
                starts.sort_by(|a, b| {
                    spots[a.0].block.bottom().total_cmp(&spots[b.0].block.bottom())
                });
                ((starts.len() as u64 * 140).min(2800), 400)
            }
        };
        let mut carries = vec![false; spots.len()];
        starts.iter().for_each(|&(index, _)| carries[index] = true);
        let stagger = waiting as f32 / (waiting + moving) as f32;
        Self { starts, carries, stagger, tween: Tween::new(context.motion(waiting + moving)) }
    }

    pub fn is_running(&self) -> bool {
        self.tween.is_running()
    }

    pub fn carries(&self, index: usize) -> bool {
        self.is_running() && self.carries.get(index) == Some(&true)
    }

    /// Each block and where it is now, with those that are under way last.
    pub fn places(&self, destination: impl Fn(usize) -> Rect) -> Vec<(usize, Rect)> {
        let starts = self.starts.iter().enumerate().filter(|_| self.is_running());
        let ease = if self.stagger > 0.0 { ease_in_out } else { ease_out };
        let mut places: Vec<(bool, usize, Rect)> = starts
            .map(|(turn, &(index, from))| {
                let departure = self.stagger * turn as f32 / self.starts.len() as f32;
                let share = ease((self.tween.progress() - departure) / (1.0 - self.stagger));
                let to = destination(index);
                let size = |from: f32, to: f32| from + (to - from) * share;
                let center = from.center().lerp(to.center(), share);
                let rect =
                    Rect::around(center, size(from.width, to.width), size(from.height, to.height));
                (share > 0.0, index, rect)
            })
            .collect();
        // Those that wait keep the order in which they lay on each other.
        places.sort_by_key(|&(has_left, index, _)| if has_left { usize::MAX } else { index });
        places.into_iter().map(|(_, index, rect)| (index, rect)).collect()
    }
}

#[cfg(test)]
mod tests {

    use blocks::testing::block;
    use flipstack_host::harness::Harness;
    use flipstack_host::module::Registry;

    use super::*;

    #[test]
    fn blocks_that_travel_in_turn_leave_lowest_first_and_all_arrive() {
        let spots =
            [0.5, 0.0].map(|bottom| Spot { block: block(0.0, bottom, 0.1, 0.1), shelved: false });
        let (from, to) = (Rect::new(0.0, 0.0, 10.0, 10.0), Rect::new(90.0, 0.0, 10.0, 10.0));
        let mut harness = Harness::new(&Registry::default());
        let flight =
            Flight::new(vec![(0, from), (1, from)], Travel::InTurn, &spots, harness.context());
        let mut animation = Animation { flight, ..Animation::default() };
        animation.advance(Duration::from_millis(100));
        let places = animation.flight.places(|_| to);
        assert!(
            matches!(places[..], [(0, waiting), (1, moving)] if waiting == from && moving.x > 0.0)
        );
        animation.advance(Duration::from_millis(600));
        assert!(!animation.is_running() && !animation.flight.carries(0));
    }
}
