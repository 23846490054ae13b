//! Shows a mistake as a row of a list, in the review and in the summary.

use flip_core::review::Mistake;
use flip_core::rules::Setup;
use flip_core::words;
use flipstack_host::draw::{Color, Rect};
use flipstack_host::ui::{GAP, Layout, Text, Theme};

use crate::screens::parts::{named, two_ends};

pub fn mistake_color(mistake: Mistake, theme: &Theme) -> Color {
    if mistake.threw_away_a_win() { theme.bad } else { theme.warning }
}

/// For the control that leads to it.
pub fn mistake_label(mistake: Mistake, setup: &Setup) -> String {
    let (name, told) = (setup.name(mistake.seat), words::narration(mistake.made));
    format!("{name} {told}, which costs {}", mistake.cost())
}

/// Who made which move at what cost, and under that the first of the `notes` that fits.
pub fn mistake_row<'a, A: 'static>(
    mistake: Mistake,
    setup: &'a Setup,
    notes: Vec<String>,
    theme: &'a Theme,
) -> Layout<'a, A> {
    Layout::sized(move |Rect { width, .. }| {
        let style = if width < 200.0 { theme.body().smaller() } else { theme.body() };
        let (told, name) = (words::short_narration(mistake.made), setup.name(mistake.seat));
        // The cost has no sign, because a sign would be from one player's point of view.
        let bold = style.bold().colored(mistake_color(mistake, theme));
        let spare = width - bold.width(name) - style.width(&told) - 1.5 * GAP;
        let cost = Some(format!("costs {}", mistake.cost())).filter(|it| bold.width(it) <= spare);
        let cost = Text::line(cost.unwrap_or_else(|| mistake.cost().to_string()), bold);
        let note = notes.into_iter().find(|note| theme.small().width(note) <= width);
        Layout::column()
            .gap(0.0)
            .justify(0.5)
            .push(two_ends(named(setup, mistake.seat, told, style, theme), cost))
            .push(note.map(|note| Text::line(note, theme.small())))
    })
    .padding(6.0, 1.0)
}
