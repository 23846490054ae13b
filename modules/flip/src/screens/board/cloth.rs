//! Draws the green cloth and what is written on it: names, scores, captions and tags.

use flip_core::rules::{Face, Match, Seat};
use flip_core::solver::Value;
use flipstack_host::draw::{Align, Canvas, Color, Rect, TextStyle};
use flipstack_host::text;
use flipstack_host::ui::{GAP, Theme, star};

use super::dice::{DieLook, NEUTRAL_PIPS};
use super::layout::TableLayout;
use crate::wording::{self, Names};

/// The cloth is dark in both themes, so whatever lies on it takes a dark theme of its own.
pub const ON_CLOTH: &Theme = &{
    let mut theme = Theme::DARK;
    theme.surface = Color::hex(0x1b4a46);
    theme.line = Color::hex(0x4a7a74);
    theme.muted = Color::hex(0xb4c9c5);
    theme.players = [Color::hex(0x9cc1ff), Color::hex(0xffab86)];
    theme
};

pub(super) fn cloth_color(theme: &Theme) -> Color {
    Color::hex(0x124540).mix(theme.ground, if theme == &Theme::DARK { 0.3 } else { 0.0 })
}

pub fn draw_cloth(canvas: &mut Canvas, layout: &TableLayout, theme: &Theme) {
    let cloth = cloth_color(theme);
    canvas.shadow(layout.whole.offset(0.0, 4.0).inset(3.0), 20.0, 10.0, theme.shadow);
    canvas.fill_rounded(layout.whole, 20.0, cloth);
    canvas.outline_rounded(layout.whole, 20.0, 1.0, Color::WHITE.faded(0.1));
    canvas.fill_rounded(layout.tray, 12.0, cloth.mix(Color::BLACK, 0.3));
    canvas.outline_rounded(layout.tray, 12.0, 1.0, Color::BLACK.faded(0.25));
}

/// Both players' names, pips and scores. The side of the player to move, or of the winner, is
/// outlined and gets `status` as a tag.
pub fn draw_players(
    canvas: &mut Canvas,
    layout: &TableLayout,
    game: &Match,
    status: &str,
    scores: bool,
) {
    let winner = game.winner().or(game.round().outcome().map(|outcome| outcome.winner));
    let lit = winner.unwrap_or(game.round().chooser());
    for seat in Seat::BOTH {
        let (side, color) = (layout.side(seat), ON_CLOTH.players[seat.index()]);
        if seat == lit {
            canvas.fill_rounded(side.whole, 12.0, Color::WHITE.faded(0.045));
            canvas.outline_rounded(side.whole, 12.0, 2.0, color);
        }
        let (mut plate, hand) = (side.plate, game.round().hand(seat));
        if hand.is_empty() {
            canvas.text(
                text!("board-no-dice"),
                side.hand.center(),
                ON_CLOTH.body().colored(ON_CLOTH.muted),
            );
        }
        if scores {
            draw_score(canvas, layout, plate.cut_right(plate.width * 0.3), game, seat);
        }
        let pips = (!hand.is_empty()).then(|| text!("board-pips", count = hand.pips()));
        let (digits, gap) = (ON_CLOTH.small().tabular(), layout.room.length(6.0, 12.0));
        let pips_width = pips.as_ref().map_or(0.0, |pips| digits.width(pips) + gap);
        let status = Some(Tag::new(status, color)).filter(|_| seat == lit && !status.is_empty());
        let (player, name) = (game.setup().player(seat), game.setup().shown_name(seat));
        let reserved = pips_width + status.as_ref().map_or(0.0, |tag| tag.width() + gap);
        let name = match (player.computer, game.setup().player(seat.other()).computer) {
            (Some(level), _) => text!("board-computer", level = wording::level(level)),
            (None, Some(_)) => text!("board-you", name = name),
            _ => name.into(),
        };
        let style = layout.room.text(ON_CLOTH.heading()).fitted(&name, plate.width - reserved);
        let name = style.elide(&name, plate.width - reserved);
        canvas.text_left(&name, plate.at(0.0, 0.5), style.colored(color));
        let after_name = plate.at(0.0, 0.5).offset(style.width(&name) + gap, 0.0);
        if let Some(tag) = status {
            let center = after_name.offset(pips_width + tag.width() / 2.0, 0.0);
            tag.draw(canvas, Rect::around(center, plate.width, Tag::HEIGHT));
        }
        if let Some(pips) = pips {
            canvas.text_left(&pips, after_name, digits);
        }
    }
}

/// The score, beside a bar that fills towards the target.
fn draw_score(canvas: &mut Canvas, layout: &TableLayout, mut area: Rect, game: &Match, seat: Seat) {
    let (score, target) = (game.score(seat), game.setup().target);
    let style = layout.room.text(ON_CLOTH.title()).tabular();
    let goal = match area.width >= 200.0 {
        true => text!("board-target-points", target = target),
        false => text!("board-target", target = target),
    };
    let muted = ON_CLOTH.body().colored(ON_CLOTH.muted);
    canvas.label(&goal, area.cut_right(muted.width(&goal) + 5.0), Align::Right, muted);
    let digits = area.cut_right(style.width(&format!("{score:02}")) + 1.5 * GAP);
    canvas.label(&score.to_string(), digits, Align::Right, style);
    let track = area.centered(area.width, 6.0);
    let filled = track.width * (score as f32 / target as f32).min(1.0);
    canvas.fill_rounded(track, 3.0, Color::BLACK.faded(0.35));
    if score > 0 {
        let bar = Rect { width: filled.max(6.0), ..track };
        canvas.fill_rounded(bar, 3.0, ON_CLOTH.players[seat.index()]);
    }
}

/// A line of text under the middle's dice.
pub fn draw_caption(canvas: &mut Canvas, layout: &TableLayout, text: &str) {
    let fits = |style: TextStyle| {
        style.width(text) <= layout.bar.width && 1.6 * style.size <= layout.bar.height
    };
    canvas.label(text, layout.bar, Align::Center, ON_CLOTH.body().shrunk_until(fits));
}

/// A line in large type, between two stars if `has_stars` and they fit.
pub fn draw_headline(
    canvas: &mut Canvas,
    text: &str,
    area: Rect,
    size: TextStyle,
    has_stars: bool,
) {
    let style = size.shrunk_until(|it| it.size * 1.2 <= area.height).fitted(text, area.width);
    canvas.label(text, area, Align::Center, style);
    let reach = style.width(text) / 2.0 + style.size;
    if has_stars && reach + style.size / 2.0 < area.width / 2.0 {
        for side in [-reach, reach] {
            star(canvas, area.center().offset(side, 0.0), style.size / 2.0, true, ON_CLOTH);
        }
    }
}

/// A plain piece of cloth, as the background of a banner.
pub fn draw_cloth_patch(canvas: &mut Canvas, area: Rect, theme: &Theme) {
    canvas.fill_rounded(area, 12.0, cloth_color(theme));
}

/// Two dice of each player, and between them one in the air.
pub fn draw_thrown_dice(canvas: &mut Canvas, area: Rect) {
    let stage = area.centered(area.width.min(area.height * 2.0), area.height.min(area.width * 0.8));
    let side = (stage.height * 0.25).min(stage.width * 0.17);
    let pool = stage.centered(stage.width * 0.45, stage.height * 0.35);
    canvas.shadow(pool, side, side * 1.2, Color::hex(0x52cfbf).faded(0.16));
    let [blue, rust] = Theme::LIGHT.players;
    // Across, down, pips, degrees, size and colour.
    for (across, down, pips, degrees, size, color) in [
        (0.15, 0.38, 3, -14.0, 1.0, blue),
        (0.26, 0.72, 6, 11.0, 1.0, blue),
        (0.74, 0.26, 2, 17.0, 1.0, rust),
        (0.84, 0.63, 4, -9.0, 1.0, rust),
        (0.5, 0.55, 5, -12.0, 1.45, NEUTRAL_PIPS),
    ] {
        let rect = Rect::around(stage.at(across, down), side * size, side * size);
        let lift = (size - 1.0) * 0.4;
        DieLook { pips: color, degrees, lift, ..DieLook::new(rect, Face::ALL[pips - 1]) }
            .draw(canvas);
    }
}

const STAR: f32 = 13.0;

/// A word or a value on a coloured background.
pub struct Tag {
    pub text: String,
    pub color: Color,
    /// For a best move.
    pub is_starred: bool,
}

impl Tag {
    pub const HEIGHT: f32 = 20.0;

    pub fn new(text: impl Into<String>, color: Color) -> Self {
        Self { text: text.into(), color, is_starred: false }
    }

    pub fn value(value: Value) -> Self {
        Self::new(signed(value), value_color(value, ON_CLOTH))
    }

    pub fn width(&self) -> f32 {
        tag_style().width(&self.text) + 16.0 + if self.is_starred { STAR - 2.0 } else { 0.0 }
    }

    /// If `room` is narrow, the margins shrink first. Then the star moves above the text.
    pub fn draw(&self, canvas: &mut Canvas, room: Rect) {
        let rect = room.centered(self.width().min(room.width), Self::HEIGHT.min(room.height));
        let (center, text) = (room.center(), tag_style().width(&self.text));
        canvas.fill_rounded(rect, rect.height / 2.0, self.color);
        let is_beside = self.is_starred && text + STAR + 6.0 <= rect.width;
        if is_beside {
            const INK: &Theme = &{
                let mut theme = Theme::DARK;
                theme.gold = ON_CLOTH.on_accent;
                theme
            };
            star(canvas, center.offset(-text / 2.0 - 1.0, 0.0), 5.5, true, INK);
        } else if self.is_starred {
            star(canvas, rect.at(0.5, 0.0).offset(0.0, -4.0), 6.5, true, ON_CLOTH);
        }
        let shift = if is_beside { STAR / 2.0 } else { 0.0 };
        canvas.text(&self.text, center.offset(shift, 0.0), tag_style());
    }
}

fn tag_style() -> TextStyle {
    ON_CLOTH.small().bold().colored(ON_CLOTH.on_accent)
}

/// `+3`, `0` or `−3`.
pub fn signed(value: Value) -> String {
    format!("{}{}", ["−", "", "+"][(value.signum() + 1) as usize], value.abs())
}

fn value_color(value: Value, theme: &Theme) -> Color {
    if value < 0 { theme.bad } else { theme.good }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_on_the_cloth_has_a_contrast_of_four_and_a_half() {
        for cloth in [cloth_color(&Theme::LIGHT), cloth_color(&Theme::DARK)] {
            for ink in [ON_CLOTH.text, ON_CLOTH.muted, ON_CLOTH.players[0], ON_CLOTH.players[1]] {
                assert!(
                    ink.contrast(cloth.mix(Color::WHITE, 0.045)) >= 4.5,
                    "{ink:?} on {cloth:?}"
                );
            }
        }
    }
}
