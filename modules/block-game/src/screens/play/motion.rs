//! What moves on the play screen: the camera that zooms and pans the box, blocks flying to their
//! places, and the timers of a turn and a celebration. None of it delays input.

use std::time::Duration;

use blocks::Block;
use flipstack_host::draw::{Point, Rect, World};
use flipstack_host::input::{Button, Input};
use flipstack_host::module::Context;
use flipstack_host::ui::{Tween, ease_in_out, ease_out};

use crate::board::Spot;

const MAX_ZOOM: f32 = 64.0;
const ZOOM_PER_NOTCH: f32 = 1.25;
/// A press that moves less than this is a click, and not a pan.
const CLICK_PIXELS: f32 = 4.0;
/// A block that is carried this close to the frame pans the view, after a moment.
const EDGE: f32 = 24.0;
const EDGE_WAIT: Duration = Duration::from_millis(200);
/// In widths of the frame each second.
const EDGE_SPEED: f32 = 0.9;

/// A view is a square within the box, which here runs from (0, 0) at its top left to (1, 1).
const WHOLE: Rect = Rect::new(0.0, 0.0, 1.0, 1.0);

/// Which part of the box fills its frame.
pub struct Camera {
    /// Whether the left button drags the zoomed view too, for a pointer that has no other.
    pub follows_any_drag: bool,
    from: Rect,
    to: Rect,
    tween: Tween,
    pan: Option<Pan>,
    /// How long a block has been held at the edge.
    at_edge: Option<Duration>,
    /// The view at the last call of `advance`.
    last_view: Rect,
}

#[derive(Clone, Copy)]
struct Pan {
    last: Point,
    has_moved: bool,
}

impl Default for Camera {
    fn default() -> Self {
        let tween = Tween::default();
        Self {
            follows_any_drag: false,
            from: WHOLE,
            to: WHOLE,
            tween,
            pan: None,
            at_edge: None,
            last_view: WHOLE,
        }
    }
}

impl Camera {
    pub fn view(&self) -> Rect {
        let (from, to, share) = (self.from, self.to, self.tween.eased());
        if share == 1.0 {
            return to;
        }
        let side = from.width + (to.width - from.width) * share;
        Rect::around(from.center().lerp(to.center(), share), side, side)
    }

    pub fn is_zoomed(&self) -> bool {
        self.to != WHOLE
    }

    pub fn world(&self, frame: Rect) -> World {
        let view = self.view();
        let side = frame.width / view.width;
        World::within(Rect::new(frame.x - view.x * side, frame.y - view.y * side, side, side))
    }

    /// Whether the button that is down has dragged the view.
    pub fn is_panning(&self) -> bool {
        self.pan.is_some_and(|pan| pan.has_moved)
    }

    pub fn is_moving(&self) -> bool {
        self.tween.is_running() || self.at_edge.is_some()
    }

    /// The wheel zooms, and the right or middle button drags. Returns whether it used the input.
    pub fn input(&mut self, input: &Input, frame: Rect, context: &Context) -> bool {
        match (input, self.pan) {
            (&(Input::Wheel(at, notches) | Input::WheelContinued(at, notches)), _)
                if frame.contains(at) =>
            {
                self.zoom(ZOOM_PER_NOTCH.powi(notches), at, frame, context);
                return true;
            }
            (&Input::PointerDown(last, button), _)
                if button != Button::Left || self.follows_any_drag =>
            {
                let pans = self.is_zoomed() && frame.contains(last);
                self.pan = pans.then_some(Pan { last, has_moved: false });
                return pans && button == Button::Left;
            }
            (&Input::PointerMoved(at), Some(Pan { last, has_moved }))
                if has_moved || last.distance(at) > CLICK_PIXELS =>
            {
                self.pan = Some(Pan { last: at, has_moved: true });
                self.go_to(self.panned((last - at) * frame.width.recip()), Duration::ZERO);
            }
            (Input::PointerUp(..) | Input::FocusLost, _) => self.pan = None,
            _ => {}
        }
        false
    }

    /// What is at `pivot` on the screen stays there.
    pub fn zoom(&mut self, factor: f32, pivot: Point, frame: Rect, context: &Context) {
        let share = (pivot - frame.at(0.0, 0.0)) * frame.width.recip();
        let (pivot, side) = (self.to.at(share.x, share.y), self.to.width / factor);
        // Rounding must not leave it just short of the whole box.
        let side = if side > 0.99 { 1.0 } else { side.max(MAX_ZOOM.recip()) };
        let corner = pivot - share * side;
        self.go_to(Rect::new(corner.x, corner.y, side, side), context.motion(150));
    }

    pub fn show_all(&mut self, context: &Context) {
        self.go_to(WHOLE, context.motion(200));
    }

    /// Moves by a quarter of the view.
    pub fn step(&mut self, way: Point, context: &Context) {
        self.go_to(self.panned(way * 0.25), context.motion(150));
    }

    /// Brings a block's centre into the middle three quarters of the view.
    pub fn reveal(&mut self, block: &Block, context: &Context) {
        let inner = self.to.inset(self.to.width / 8.0);
        let (x, y) = (block.x() as f32, 1.0 - block.y() as f32);
        let across = x - x.max(inner.x).min(inner.right());
        let down = y - y.max(inner.y).min(inner.bottom());
        self.go_to(self.to.offset(across, down), context.motion(150));
    }

    /// `carried` is where the pointer holds a block. Returns whether the view has moved.
    pub fn advance(&mut self, elapsed: Duration, carried: Option<Point>, frame: Rect) -> bool {
        self.tween.advance(elapsed);
        let inner = frame.inset(EDGE);
        let side = |at: f32, low, high| f32::from(i8::from(at > high) - i8::from(at < low));
        let way = carried.map_or(Point::default(), |at| {
            Point::new(side(at.x, inner.x, inner.right()), side(at.y, inner.y, inner.bottom()))
        });
        let can_pan = confined(self.panned(way)) != self.to;
        self.at_edge = can_pan.then(|| self.at_edge.unwrap_or_default() + elapsed);
        if self.at_edge > Some(EDGE_WAIT) {
            let step = way * (EDGE_SPEED * elapsed.as_secs_f32());
            self.go_to(self.panned(step), Duration::ZERO);
        }
        let view = self.view();
        std::mem::replace(&mut self.last_view, view) != view
    }

    /// `by` is measured in widths of the frame.
    fn panned(&self, by: Point) -> Rect {
        self.to.offset(by.x * self.to.width, by.y * self.to.width)
    }

    fn go_to(&mut self, view: Rect, time: Duration) {
        if confined(view) != self.to {
            (self.from, self.to, self.tween) = (self.view(), confined(view), Tween::new(time));
            self.follows_any_drag &= self.is_zoomed();
        }
    }
}

fn confined(view: Rect) -> Rect {
    let [x, y] = [view.x, view.y].map(|edge| edge.min(1.0 - view.width).max(0.0));
    Rect { x, y, ..view }
}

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

    const FRAME: Rect = Rect::new(100.0, 100.0, 400.0, 400.0);
    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn zooming_keeps_the_place_under_the_pointer_and_ends_at_the_whole_box() {
        let (mut camera, mut harness) = (Camera::default(), Harness::new(&Registry::default()));
        let at = Point::new(200.0, 400.0);
        camera.zoom(4.0, at, FRAME, harness.context());
        camera.advance(SECOND, None, FRAME);
        let world = camera.world(FRAME);
        assert_eq!((world.locate(at), world.unit()), ((0.25, 0.25), 1600.0));
        camera.input(&Input::Wheel(FRAME.center(), -20), FRAME, harness.context());
        camera.advance(SECOND, None, FRAME);
        assert_eq!(camera.world(FRAME).square(), FRAME);
    }

    #[test]
    fn a_block_held_at_the_edge_pans_as_far_as_the_wall_and_then_lets_the_loop_sleep() {
        let (mut camera, mut harness) = (Camera::default(), Harness::new(&Registry::default()));
        camera.zoom(2.0, FRAME.center(), FRAME, harness.context());
        let edge = Some(FRAME.at(1.0, 0.5));
        assert!(camera.advance(SECOND, edge, FRAME) && !camera.advance(SECOND, edge, FRAME));
        assert_eq!((camera.view(), camera.is_moving()), (Rect::new(0.5, 0.25, 0.5, 0.5), false));
    }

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
