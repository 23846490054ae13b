//! Draws the dice with their marks: ticks, crosses, rings, and tags that hold a word or a value.

use flipstack_host::draw::{Canvas, Color, Point, Rect};
use flipstack_host::text;

use super::cloth::{ON_CLOTH, Tag};
use super::dice::{AnimatedDice, DieId, Pile, ROUNDING};
use super::layout::{PITCH, TableLayout};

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
    /// Tags above dice. They are kept as narrow as a die.
    pub above: Vec<(DieId, Tag)>,
    /// A tag that would overlap an earlier one is left out.
    pub below: Vec<(DieId, Tag)>,
}

pub fn draw_dice(canvas: &mut Canvas, layout: &TableLayout, dice: &AnimatedDice, marks: &Marks) {
    let mut all = dice.all();
    let (label, style) = (text!("board-middle"), ON_CLOTH.small());
    let corner = layout.middle.at(0.0, 0.0).offset(4.0, 12.0);
    match all.iter().find(|die| die.pile == Pile::Middle).map(|first| first.home(layout).x) {
        None => {
            let style = ON_CLOTH.body().colored(ON_CLOTH.muted);
            canvas.text(text!("board-middle-empty"), layout.middle.center(), style);
        }
        Some(left) if corner.x + style.width(label) + 16.0 < left => {
            canvas.text_left(label, corner, style)
        }
        Some(_) => {}
    }
    all.sort_by_key(|die| die.is_airborne());
    let crossed = |id| marks.crossed.iter().find(|mark| mark.0 == id).map(|mark| mark.1);
    let look = |id: DieId| {
        let mut look = dice.die(id).look(layout);
        if marks.picked.contains(&id) || crossed(id).is_some() {
            look.lift += 0.12;
        } else if marks.raised.contains(&id) {
            look.lift += 0.05;
        }
        look
    };
    canvas.clipped(layout.whole, |canvas| {
        for id in all.iter().map(|die| die.id) {
            let (top, side) = (look(id).top(), look(id).rect.width);
            let body = Rect { height: side * 1.06, ..top };
            look(id).draw(canvas);
            let (corners, is_ringed) = (side * ROUNDING, marks.ringed.contains(&id));
            if marks.dimmed.contains(&id) {
                canvas.fill_rounded(body.inset(-0.5), corners, Color::hex(0x0c302d).faded(0.55));
            }
            if is_ringed {
                canvas.outline_rounded(body.inset(-5.0), corners + 5.0, 3.0, ON_CLOTH.gold);
            }
            if marks.focused == Some(id) {
                let reach = if is_ringed { 8.0 } else { 5.0 };
                canvas.outline_rounded(body.inset(-reach), corners + reach, 2.0, ON_CLOTH.text);
            }
            // At the bottom left, because the value is at the top and the padlock at the right.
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
        let center = top.at(0.5, 0.0).offset(0.0, -layout.room.length(2.0, 6.0));
        // Slimmer on a small die, whose pips it would cover.
        let height = (0.42 * top.height).max(15.0);
        tag.draw(canvas, Rect::around(center, top.width * PITCH - 2.0, height));
    }
    let mut taken: Vec<Rect> = Vec::new();
    for (id, tag) in &marks.below {
        let mut center = look(*id).rect.at(0.5, 1.06).offset(0.0, layout.room.length(4.0, 12.0));
        let within = layout.tray.inset_by(tag.width() / 2.0 + 4.0, 0.0);
        center.x = center.x.max(within.x).min(within.right());
        let place = Rect::around(center, tag.width(), Tag::HEIGHT);
        let reach = |other: &Rect| other.inset_by(-place.width / 2.0 - 1.0, -Tag::HEIGHT / 2.0);
        if !taken.iter().any(|other| reach(other).contains(center)) {
            tag.draw(canvas, place);
            taken.push(place);
        }
    }
}

fn tick(canvas: &mut Canvas, center: Point, radius: f32) {
    canvas.fill_circle(center, radius, ON_CLOTH.accent);
    let stroke = [(-0.45, 0.02), (-0.12, 0.36), (0.46, -0.32)]
        .map(|(x, y)| center + Point::new(x, y) * radius);
    canvas.polyline(&stroke, radius * 0.24, ON_CLOTH.on_accent);
}

fn cross(canvas: &mut Canvas, center: Point, radius: f32, color: Color) {
    canvas.fill_circle(center, radius, color);
    for arm in [Point::new(0.36, 0.36), Point::new(0.36, -0.36)].map(|arm| arm * radius) {
        canvas.polyline(&[center - arm, center + arm], radius * 0.24, ON_CLOTH.on_accent);
    }
}
