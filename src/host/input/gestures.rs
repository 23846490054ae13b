//! Filters input, so that a double click on a board, or a swipe on a trackpad, acts only once.

use std::time::Duration;

use super::{Button, Input};
use crate::draw::Point;

/// Presses this close in time and place are one gesture, as on most desktops.
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(400);
const DOUBLE_CLICK_REACH: f32 = 6.0;
/// A gesture of the wheel ends after a pause this long, or at a click.
const WHEEL_REST: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Gestures {
    last_press: Option<Press>,
    /// When the wheel last moved, and whether that gesture has had its first notch.
    wheel: Option<(Duration, bool)>,
}

#[derive(Clone, Copy)]
struct Press {
    at: Point,
    time: Duration,
    is_held_back: bool,
}

impl Gestures {
    /// What a scene should get for an event at `time`. Of a quick run of clicks, those after the
    /// first are passed on only where `counts_again` says so.
    pub fn filter(
        &mut self,
        input: Input,
        time: Duration,
        counts_again: impl FnOnce(Point) -> bool,
    ) -> Vec<Input> {
        match (&input, &mut self.last_press) {
            (&Input::PointerDown(at, Button::Left), last) => {
                let is_close = |last: &Press| {
                    time.saturating_sub(last.time) < DOUBLE_CLICK_TIME
                        && last.at.distance(at) <= DOUBLE_CLICK_REACH
                };
                let is_held_back = last.filter(is_close).is_some() && !counts_again(at);
                (*last, self.wheel) = (Some(Press { at, time, is_held_back }), None);
                if is_held_back {
                    return Vec::new();
                }
            }
            (Input::PointerUp(_, Button::Left), Some(press)) if press.is_held_back => {
                press.is_held_back = false;
                return Vec::new();
            }
            (&Input::Wheel(at, notches), _) => {
                return self.wheel(at, notches, time).into_iter().collect();
            }
            (Input::PointerMoved(to), Some(press))
                if press.at.distance(*to) <= DOUBLE_CLICK_REACH => {}
            // It was no double click after all, but a drag or something else.
            (Input::PointerMoved(_) | Input::Key(_) | Input::PointerDown(..), last) => {
                if let Some(press) = last.take().filter(|press| press.is_held_back) {
                    return vec![Input::PointerDown(press.at, Button::Left), input];
                }
            }
            (Input::FocusLost, last) => *last = None,
            _ => {}
        }
        vec![input]
    }

    /// Less than a notch is not passed on, but keeps the gesture going.
    fn wheel(&mut self, at: Point, notches: i32, time: Duration) -> Option<Input> {
        let has_begun = (self.wheel)
            .is_some_and(|(last, has_begun)| has_begun && time.saturating_sub(last) < WHEEL_REST);
        self.wheel = Some((time, has_begun || notches != 0));
        let event = if has_begun { Input::WheelContinued } else { Input::Wheel };
        (notches != 0).then(|| event(at, notches))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HERE: Point = Point::new(50.0, 50.0);
    const DOWN: Input = Input::PointerDown(HERE, Button::Left);
    const UP: Input = Input::PointerUp(HERE, Button::Left);

    /// The events come `gap` milliseconds apart.
    fn filtered(inputs: &[Input], gap: u64, counts_again: bool) -> Vec<Input> {
        let mut gestures = Gestures::default();
        let times = (0..).map(|count| Duration::from_millis(count * gap));
        let filter =
            |(input, time): (&Input, _)| gestures.filter(input.clone(), time, |_| counts_again);
        inputs.iter().zip(times).flat_map(filter).collect()
    }

    #[test]
    fn quick_clicks_are_one_and_slow_ones_are_several() {
        let three = [DOWN, UP, DOWN, UP, DOWN, UP];
        assert_eq!(filtered(&three, 60, false), [DOWN, UP]);
        assert_eq!(filtered(&three, 60, true), three);
        assert_eq!(filtered(&three, 250, false), three);
    }

    #[test]
    fn a_second_press_counts_once_it_drags_or_a_key_goes_with_it() {
        for next in [Input::PointerMoved(HERE.offset(20.0, 0.0)), Input::Key('r'.into())] {
            let inputs = [DOWN, UP, DOWN, next, UP];
            assert_eq!(filtered(&inputs, 60, false), inputs);
        }
    }

    #[test]
    fn a_swipe_begins_once_however_slowly_its_notches_add_up() {
        let swipe = [0, 1, 0, 0, 0, 2].map(|notches| Input::Wheel(HERE, notches));
        let [first, later] = [Input::Wheel(HERE, 1), Input::WheelContinued(HERE, 2)];
        assert_eq!(filtered(&swipe, 100, false), [first.clone(), later]);
        assert_eq!(filtered(&swipe, 300, false), [first, Input::Wheel(HERE, 2)]);
    }
}
