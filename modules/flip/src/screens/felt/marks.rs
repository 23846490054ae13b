//! Draws the dice, and what is pointed out on them.

use flipstack_host::draw::{Canvas, Color, Point, Rect};

use super::colors::ON_FELT;
use super::die::ROUNDING;
use super::layout::{Felt, PITCH};
use super::tableau::{DieId, Place, Tableau};
use super::tag::Tag;

#[derive(Default)]
pub struct Marks {
    /// Raised a little, as under the pointer.
    pub raised: Vec<DieId>,
    /// Raised and ticked, as change that is being chosen.
    pub picked: Vec<DieId>,
    /// The dice of a mistake: raised, with a cross of this colour.
    pub crossed: Vec<(DieId, Color)>,
    pub ringed: Vec<DieId>,
    pub dimmed: Vec<DieId>,
    pub focused: Option<DieId>,
    /// Each no wider than its die's place.
    pub above: Vec<(DieId, Tag)>,
    /// One that would meet an earlier one is left out.
    pub below: Vec<(DieId, Tag)>,
}

pub fn draw_dice(canvas: &mut Canvas, felt: &Felt, tableau: &Tableau, marks: &Marks) {
    let mut dice = tableau.dice();
    if dice.iter().all(|die| die.place != Place::Middle) {
        canvas.text(
            "The middle is empty",
            felt.middle.center(),
            ON_FELT.body().colored(ON_FELT.muted),
        );
    }
    dice.sort_by_key(|die| die.is_airborne());
    let crossed = |id| marks.crossed.iter().find(|mark| mark.0 == id).map(|mark| mark.1);
    let look = |id: DieId| {
        let mut look = tableau.die(id).look(felt);
        if marks.picked.contains(&id) || crossed(id).is_some() {
            look.lift += 0.12;
        } else if marks.raised.contains(&id) {
            look.lift += 0.05;
        }
        look
    };
    canvas.clipped(felt.whole, |canvas| {
        for id in dice.iter().map(|die| die.id) {
            let (top, side) = (look(id).top(), look(id).rect.width);
            let body = Rect { height: side * 1.06, ..top };
            look(id).draw(canvas);
            if marks.dimmed.contains(&id) {
                canvas.fill_rounded(
                    body.inset(-0.5),
                    side * ROUNDING,
                    Color::hex(0x0c302d).faded(0.55),
                );
            }
            if marks.ringed.contains(&id) {
                canvas.outline_rounded(body.inset(-5.0), side * ROUNDING + 5.0, 3.0, ON_FELT.gold);
            }
            if marks.focused == Some(id) {
                let reach = if marks.ringed.contains(&id) { 8.0 } else { 5.0 };
                canvas.outline_rounded(
                    body.inset(-reach),
                    side * ROUNDING + reach,
                    2.0,
                    ON_FELT.text,
                );
            }
            // The value has the top of a small die, and the padlock its other corner.
            let radius = (side * 0.17).max(8.0);
            // Placed by its edge, so that it clears the pips however small the die is.
            let corner = top.at(0.16, 0.84) + Point::new(-0.7, 0.7) * radius;
            if let Some(color) = crossed(id) {
                cross(canvas, corner, radius, color);
            } else if marks.picked.contains(&id) {
                tick(canvas, corner, radius);
            }
        }
    });
    for (id, tag) in &marks.above {
        let top = look(*id).top();
        let center = top.at(0.5, 0.0).offset(0.0, -felt.room.length(2.0, 6.0));
        // Slimmer on a small die, whose pips it would cover.
        let height = (0.42 * top.height).max(15.0);
        tag.draw(canvas, Rect::around(center, top.width * PITCH - 2.0, height));
    }
    let mut taken: Vec<Rect> = Vec::new();
    for (id, tag) in &marks.below {
        let mut center = look(*id).rect.at(0.5, 1.06).offset(0.0, felt.room.length(4.0, 12.0));
        let within = felt.tray.inset_by(tag.width() / 2.0 + 4.0, 0.0);
        center.x = center.x.max(within.x).min(within.right());
        let place = Rect::around(center, tag.width(), Tag::HEIGHT);
        if !taken.iter().any(|other| {
            place.corners().iter().chain(&[center]).any(|&at| other.inset(-1.0).contains(at))
        }) {
            tag.draw(canvas, place);
            taken.push(place);
        }
    }
}

fn tick(canvas: &mut Canvas, center: Point, radius: f32) {
    canvas.fill_circle(center, radius, ON_FELT.accent);
    let stroke = [(-0.45, 0.02), (-0.12, 0.36), (0.46, -0.32)]
        .map(|(x, y)| center + Point::new(x, y) * radius);
    canvas.polyline(&stroke, radius * 0.24, ON_FELT.on_accent);
}

fn cross(canvas: &mut Canvas, center: Point, radius: f32, color: Color) {
    canvas.fill_circle(center, radius, color);
    for arm in [Point::new(0.36, 0.36), Point::new(0.36, -0.36)].map(|arm| arm * radius) {
        canvas.polyline(&[center - arm, center + arm], radius * 0.24, ON_FELT.on_accent);
    }
}
