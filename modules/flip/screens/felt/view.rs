//! Draws the cloth, the players and the dice.

use super::colors::{ON_FELT, cloth_color};
use super::die::ROUNDING;
use super::layout::Felt;
use super::{DieId, Place, Tableau};
use crate::draw::{Align, Canvas, Color, Point, Rect, TextStyle};
use crate::modules::flip::rules::{Match, Seat};
use crate::modules::flip::solver::Value;
use crate::ui::{GAP, Theme};

/// What is pointed out on the dice.
#[derive(Default)]
pub struct Marks {
    /// Raised a little, as under the pointer.
    pub raised: Vec<DieId>,
    /// Raised and ticked, as change that is being chosen.
    pub picked: Vec<DieId>,
    pub ringed: Vec<DieId>,
    pub dimmed: Vec<DieId>,
    pub above: Vec<Tag>,
    pub below: Vec<Tag>,
}

pub struct Tag {
    pub die: DieId,
    pub text: String,
    pub color: Color,
}

/// `+3` or `−3`.
pub fn signed(value: Value) -> String {
    format!("{}{}", if value < 0 { '−' } else { '+' }, value.abs())
}

pub fn value_color(value: Value, theme: &Theme) -> Color {
    if value < 0 { theme.bad } else { theme.good }
}

/// A word on a coloured lozenge. `align` is the share of its width that lies left of `at`.
pub fn pill(canvas: &mut Canvas, text: &str, at: Point, align: f32, color: Color) {
    let style = ON_FELT.small().bold().colored(ON_FELT.on_accent);
    let width = style.width(text) + 16.0;
    let rect = Rect::new(at.x - width * align, at.y - 10.0, width, 20.0);
    canvas.fill_rounded(rect, 10.0, color);
    canvas.text(text, rect.center(), style);
}

pub fn draw_cloth(canvas: &mut Canvas, felt: &Felt, theme: &Theme) {
    let cloth = cloth_color(theme);
    canvas.shadow(felt.whole.offset(0.0, 4.0).inset(3.0), 20.0, 10.0, theme.shadow);
    canvas.fill_rounded(felt.whole, 20.0, cloth);
    canvas.outline_rounded(felt.whole, 20.0, 1.0, Color::WHITE.faded(0.1));
    canvas.fill_rounded(felt.tray, 12.0, cloth.mix(Color::BLACK, 0.3));
    canvas.outline_rounded(felt.tray, 12.0, 1.0, Color::BLACK.faded(0.25));
}

/// Both players' names and scores. The one who chooses is lit, and `status` says what for.
pub fn draw_players(canvas: &mut Canvas, felt: &Felt, game: &Match, status: &str, scores: bool) {
    let lit = game.round().outcome().map_or(game.round().chooser(), |outcome| outcome.winner);
    for seat in Seat::BOTH {
        let (side, color) = (felt.side(seat), ON_FELT.players[seat.index()]);
        if seat == lit {
            canvas.fill_rounded(side.whole, 12.0, Color::WHITE.faded(0.045));
            canvas.outline_rounded(side.whole, 12.0, 2.0, color);
        }
        if game.round().hand(seat).is_empty() {
            canvas.text("No dice left", side.hand.center(), ON_FELT.body().colored(ON_FELT.muted));
        }
        let mut plate = side.plate;
        if scores {
            draw_score(canvas, felt, plate.cut_right(plate.width * 0.3), game, seat);
        }
        let (player, reserved) = (game.setup().player(seat), ON_FELT.small().width(status) + 32.0);
        let name = match (player.computer, game.setup().player(seat.other()).computer) {
            (Some(level), _) => {
                format!("{} · {level}", player.name)
            }
            (None, Some(_)) => format!("{} (you)", player.name),
            _ => player.name.clone(),
        };
        let style = felt.room.text(ON_FELT.heading());
        let name = style.elide(&name, plate.width - reserved);
        canvas.text_left(&name, plate.at(0.0, 0.5), style.colored(color));
        if seat == lit {
            pill(
                canvas,
                status,
                plate.at(0.0, 0.5).offset(style.width(&name) + 12.0, 0.0),
                0.0,
                color,
            );
        }
    }
}

/// The score, beside a bar that fills towards the target.
fn draw_score(canvas: &mut Canvas, felt: &Felt, mut area: Rect, game: &Match, seat: Seat) {
    let (score, target) = (game.score(seat), game.setup().target);
    let style = felt.room.text(ON_FELT.title()).tabular();
    let goal = format!(" / {target}");
    canvas.label(
        &goal,
        area.cut_right(ON_FELT.body().width(&goal) + 1.0),
        Align::Right,
        ON_FELT.body().colored(ON_FELT.muted),
    );
    let digits = area.cut_right(style.width(&format!("{score:02}")) + 1.5 * GAP);
    canvas.label(&score.to_string(), digits, Align::Right, style);
    let track = area.centered(area.width, 6.0);
    let filled = track.width * (score as f32 / target as f32).min(1.0);
    canvas.fill_rounded(track, 3.0, Color::BLACK.faded(0.35));
    if score > 0 {
        canvas.fill_rounded(
            Rect { width: filled.max(6.0), ..track },
            3.0,
            ON_FELT.players[seat.index()],
        );
    }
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
    let look = |id: DieId| {
        let mut look = tableau.die(id).look(felt);
        if marks.picked.contains(&id) {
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
            if marks.picked.contains(&id) {
                tick(canvas, top.at(0.96, 0.04), (side * 0.17).max(8.0));
            }
        }
    });
    for Tag { die, text, color } in &marks.above {
        pill(canvas, text, look(*die).top().at(0.5, 0.0).offset(0.0, -6.0), 0.5, *color);
    }
    for Tag { die, text, color } in &marks.below {
        let drop = felt.room.length(4.0, 12.0);
        pill(canvas, text, look(*die).rect.at(0.5, 1.06).offset(0.0, drop), 0.5, *color);
    }
}

/// A line of text under the middle's dice.
pub fn draw_caption(canvas: &mut Canvas, felt: &Felt, text: &str) {
    let fits = |style: TextStyle| {
        style.width(text) <= felt.bar.width && 1.6 * style.size <= felt.bar.height
    };
    canvas.label(text, felt.bar, Align::Center, ON_FELT.body().shrunk_until(fits));
}

fn tick(canvas: &mut Canvas, center: Point, radius: f32) {
    canvas.fill_circle(center, radius, ON_FELT.accent);
    let stroke = [(-0.45, 0.02), (-0.12, 0.36), (0.46, -0.32)]
        .map(|(x, y)| center + Point::new(x, y) * radius);
    canvas.polyline(&stroke, radius * 0.24, ON_FELT.on_accent);
}
