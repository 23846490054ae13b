//! Draws the cloth and the players.

use flip_core::rules::{Match, Seat};
use flipstack_host::draw::{Align, Canvas, Color, Rect, TextStyle};
use flipstack_host::messages::counted;
use flipstack_host::ui::{GAP, Theme};

use super::colors::{ON_FELT, cloth_color};
use super::layout::Felt;
use super::tag::Tag;

pub fn draw_cloth(canvas: &mut Canvas, felt: &Felt, theme: &Theme) {
    let cloth = cloth_color(theme);
    canvas.shadow(felt.whole.offset(0.0, 4.0).inset(3.0), 20.0, 10.0, theme.shadow);
    canvas.fill_rounded(felt.whole, 20.0, cloth);
    canvas.outline_rounded(felt.whole, 20.0, 1.0, Color::WHITE.faded(0.1));
    canvas.fill_rounded(felt.tray, 12.0, cloth.mix(Color::BLACK, 0.3));
    canvas.outline_rounded(felt.tray, 12.0, 1.0, Color::BLACK.faded(0.25));
}

/// Both players' names, pips and scores. The one who chooses is lit, and `status` says what for.
pub fn draw_players(canvas: &mut Canvas, felt: &Felt, game: &Match, status: &str, scores: bool) {
    let winner = game.winner().or(game.round().outcome().map(|outcome| outcome.winner));
    let lit = winner.unwrap_or(game.round().chooser());
    for seat in Seat::BOTH {
        let (side, color) = (felt.side(seat), ON_FELT.players[seat.index()]);
        if seat == lit {
            canvas.fill_rounded(side.whole, 12.0, Color::WHITE.faded(0.045));
            canvas.outline_rounded(side.whole, 12.0, 2.0, color);
        }
        let (mut plate, hand) = (side.plate, game.round().hand(seat));
        if hand.is_empty() {
            canvas.text("No dice left", side.hand.center(), ON_FELT.body().colored(ON_FELT.muted));
        }
        if scores {
            draw_score(canvas, felt, plate.cut_right(plate.width * 0.3), game, seat);
        }
        let pips = (!hand.is_empty()).then(|| counted(hand.pips(), "pip"));
        let (digits, gap) = (ON_FELT.small().tabular(), felt.room.length(6.0, 12.0));
        let pips_width = pips.as_ref().map_or(0.0, |pips| digits.width(pips) + gap);
        let status = Some(Tag::new(status, color)).filter(|_| seat == lit && !status.is_empty());
        let (player, reserved) = (
            game.setup().player(seat),
            pips_width + status.as_ref().map_or(0.0, |tag| tag.width() + gap),
        );
        let name = match (player.computer, game.setup().player(seat.other()).computer) {
            (Some(level), _) => {
                format!("{} · {level}", player.name)
            }
            (None, Some(_)) => format!("{} (you)", player.name),
            _ => player.name.clone(),
        };
        let style = felt.room.text(ON_FELT.heading()).fitted(&name, plate.width - reserved);
        let name = style.elide(&name, plate.width - reserved);
        canvas.text_left(&name, plate.at(0.0, 0.5), style.colored(color));
        if let Some(tag) = status {
            let across = style.width(&name) + pips_width + gap + tag.width() / 2.0;
            let center = plate.at(0.0, 0.5).offset(across, 0.0);
            tag.draw(canvas, Rect::around(center, plate.width, Tag::HEIGHT));
        }
        if let Some(pips) = pips {
            canvas.text_left(
                &pips,
                plate.at(0.0, 0.5).offset(style.width(&name) + gap, 0.0),
                digits,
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

/// A line of text under the middle's dice.
pub fn draw_caption(canvas: &mut Canvas, felt: &Felt, text: &str) {
    let fits = |style: TextStyle| {
        style.width(text) <= felt.bar.width && 1.6 * style.size <= felt.bar.height
    };
    canvas.label(text, felt.bar, Align::Center, ON_FELT.body().shrunk_until(fits));
}
