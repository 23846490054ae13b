//! The list of the last moves.

use super::frame::panel_room;
use crate::draw::{Align, Canvas, Rect};
use crate::modules::flip::rules::Match;
use crate::modules::flip::words;
use crate::ui::{GAP, Theme};

/// As many of the round's moves as fit, the newest last and boldest.
pub fn draw(canvas: &mut Canvas, game: &Match, mut area: Rect, theme: &Theme) {
    let (style, height) =
        (panel_room(area).text(theme.body()), panel_room(area).length(20.0, 26.0));
    let steps = game.round().steps();
    if steps.is_empty() && area.height >= height {
        canvas.label(
            "No moves yet.",
            area.cut_top(height),
            Align::Left,
            style.colored(theme.muted),
        );
    }
    let hidden = steps.len().saturating_sub((area.height / height) as usize);
    for (index, step) in steps.iter().enumerate().skip(hidden) {
        let mut line = area.cut_top(height);
        let is_newest = index + 1 == steps.len();
        if is_newest {
            canvas.fill_rounded(line.inset_by(-6.0, 0.0), 6.0, theme.sunken);
        }
        let told =
            if style == theme.body() { words::told } else { words::told_briefly }(step.choice);
        let name_style = style.bold().colored(theme.players[step.seat.index()]);
        let name =
            name_style.elide(game.setup().name(step.seat), line.width - style.width(&told) - GAP);
        canvas.text_left(
            &name,
            line.cut_left(name_style.width(&name) + 5.0).at(0.0, 0.5),
            name_style,
        );
        canvas.label(
            &told,
            line,
            Align::Left,
            style.colored(if is_newest { theme.text } else { theme.muted }),
        );
    }
}
