//! Zooms and pans the box.

use std::time::Duration;

use blocks::Block;
use flipstack_host::draw::{Point, Rect, World};
use flipstack_host::input::{Button, Input};
use flipstack_host::module::Context;
use flipstack_host::ui::Tween;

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

#[cfg(test)]
mod tests {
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
}
