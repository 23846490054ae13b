//! A perfect fit's moment: light runs across the blocks, a gold rim closes round them, and
//! confetti in their colours flies up.

use std::f32::consts::PI;

use block_ui::art::{color, place};
use block_ui::handling::Surface;
use flipstack_host::draw::{Canvas, Color, Point, Rect};
use flipstack_host::ui::ease_out;

use crate::screens::play::snapshot::Snapshot;

const PIECES: u16 = 110;
/// With more, each would be too small to see lit.
const MOST_LIT: usize = 2000;

fn is_due(play: &Snapshot) -> bool {
    !play.is_holding() && play.session.is_perfect_fit() && !play.places.is_zoomed()
}

/// It stays for as long as the fit does.
pub fn draw_rim(canvas: &mut Canvas, play: &Snapshot) {
    if is_due(play) {
        let height = play.standing.height;
        let stack = play.places.world.rect(0.5, height / 2.0, 1.0, height);
        let arrival = ease_out((play.motion.fanfare_seconds() - 0.7) / 0.5);
        let gold = play.theme.gold.faded(arrival);
        canvas.outline_rect(stack.inset(-6.0 - 24.0 * (1.0 - arrival)), 4.0, gold);
    }
}

pub fn draw(canvas: &mut Canvas, play: &Snapshot) {
    if !play.motion.is_celebrating() || !is_due(play) {
        return;
    }
    let (seconds, height) = (play.motion.fanfare_seconds(), play.standing.height);
    for (_, block) in play.places.board.boxed().filter(|_| play.places.count() <= MOST_LIT) {
        let arrival = 0.15 + 0.4 * (block.x() + block.y() / height) as f32;
        let glow = (((seconds - arrival) / 0.45).clamp(0.0, 1.0) * PI).sin().max(0.0);
        canvas.fill_rect(place(play.places.world, block), Color::WHITE.faded(0.7 * glow));
    }
    (0..PIECES).for_each(|number| draw_confetti(canvas, play, number, seconds - 0.7));
}

fn draw_confetti(canvas: &mut Canvas, play: &Snapshot, number: u16, seconds: f32) {
    // Multiples of unlike irrationals spread the pieces evenly, and the same way each time.
    let spread = |step: f32| (f32::from(number) * step).fract();
    let time = seconds - 0.25 * spread(0.754_878);
    if time <= 0.0 {
        return;
    }
    let (frame, side) = (play.layout.frame, f32::from(number % 2));
    let across = (1.0 - 2.0 * side) * (0.15 + 1.5 * spread(0.618_034));
    let thrown = Point::new(across, -1.6 - 1.7 * spread(0.414_214));
    // The air soon stops the throw, and then lets it sink at an even pace.
    let flight = thrown * ((1.0 - (-2.4 * time).exp()) / 2.4) + Point::new(0.0, 0.3 * time);
    let at = frame.at(side, 1.0) + flight * frame.width;
    let block = play.places.block(usize::from(number) % play.places.count());
    let fill = if number.is_multiple_of(3) { play.theme.gold } else { color(block.color()) };
    let spin = time * (200.0 + 500.0 * spread(0.302_776));
    canvas.faded((2.3 - seconds) / 0.5, |canvas| {
        canvas.transformed(at, spin, (1.0, (spin / 40.0).cos()), |canvas| {
            canvas.fill_rect(Rect::around(at, 13.0, 8.0), fill);
        });
    });
}
