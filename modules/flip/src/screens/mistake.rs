//! A mistake in a list.

use flip_core::review::Mistake;
use flip_core::rules::Setup;
use flip_core::words;
use flipstack_host::draw::{Align, Canvas, Color, Rect};
use flipstack_host::ui::{GAP, Theme};

use super::frame::panel_room;

pub fn mistake_color(mistake: Mistake, theme: &Theme) -> Color {
    if mistake.threw_away_a_win() { theme.bad } else { theme.warning }
}

/// Who did what at what cost, over the first of the `notes` that fits.
pub fn draw_mistake(
    canvas: &mut Canvas,
    mistake: Mistake,
    setup: &Setup,
    notes: &[String],
    row: Rect,
    theme: &Theme,
) {
    let mut lines = row.inset_by(6.0, 3.0);
    let style = panel_room(lines).text(theme.body());
    let (mut first, told) =
        (lines.cut_top(lines.height * 0.54), words::short_narration(mistake.made));
    let (name, name_style) =
        (setup.name(mistake.seat), style.bold().colored(theme.players[mistake.seat.index()]));

    // A cost has no sign, which would have to be one player's.
    let cost_style = style.bold().colored(mistake_color(mistake, theme));
    let spare = first.width - name_style.width(name) - style.width(&told) - 1.5 * GAP;
    let cost =
        Some(format!("costs {}", mistake.cost())).filter(|cost| cost_style.width(cost) <= spare);
    let cost = cost.unwrap_or_else(|| mistake.cost().to_string());
    canvas.label(
        &cost,
        first.cut_right(cost_style.width(&cost) + GAP / 2.0),
        Align::Right,
        cost_style,
    );

    let name = name_style.elide(name, first.width - style.width(&told) - 5.0);
    canvas.text_left(&name, first.cut_left(name_style.width(&name) + 4.0).at(0.0, 0.5), name_style);
    canvas.label(&told, first, Align::Left, style);
    if let Some(note) = notes.iter().find(|note| theme.small().width(note) <= lines.width) {
        canvas.label(note, lines, Align::Left, theme.small());
    }
}
