//! The review's side panel: how much was the roll and how much the play, and each mistake.

use flip_core::review::Review;
use flip_core::rules::{Match, Seat};
use flipstack_host::draw::{Align, Canvas, Rect};
use flipstack_host::ui::{GAP, Theme};

use crate::screens::felt::signed;
use crate::screens::frame::panel_room;

/// The account has a title, three terms, their sum and the heading of the list.
const ACCOUNT_LINES: f32 = 6.5;

fn line_height(area: Rect) -> f32 {
    panel_room(area).length(20.0, 26.0)
}

/// The page of the list of mistakes that holds the one at `cursor`, or the last one before it.
pub fn rows(review: &Review, cursor: usize, mut area: Rect) -> Vec<(usize, Rect)> {
    area.cut_top(ACCOUNT_LINES * line_height(area));
    let height = line_height(area) + 20.0;
    let per_page = ((area.height / height) as usize).max(1);
    let reached = review.mistakes.iter().rposition(|mistake| mistake.index <= cursor).unwrap_or(0);
    let page = review.mistakes.iter().skip(reached / per_page * per_page).take(per_page);
    page.map(|mistake| (mistake.index, area.cut_top(height).inset_by(-6.0, 1.0))).collect()
}

/// The first seat's result as a sum, and the heading of the `listed` mistakes under it.
pub fn draw_account(
    canvas: &mut Canvas,
    review: &Review,
    game: &Match,
    mut area: Rect,
    listed: usize,
    theme: &Theme,
) {
    let (height, style) = (line_height(area), panel_room(area).text(theme.body()));
    // A long name is cut short, and not the word after it.
    let about = |seat: Seat, rest: &str| {
        let room = area.width - style.width(rest) - style.tabular().width("+00") - GAP / 2.0;
        format!("{}{rest}", style.elide(game.setup().name(seat), room))
    };
    let terms = [
        ("The roll".to_owned(), review.roll(Seat::One)),
        (about(Seat::One, "'s mistakes"), -review.points_lost(Seat::One)),
        (about(Seat::Two, "'s mistakes"), review.points_lost(Seat::Two)),
    ];
    let sum = (about(Seat::One, "'s result"), terms.iter().map(|term| term.1).sum());
    let decider =
        review.turning_point().map_or("The roll".to_owned(), |m| format!("Move {}", m.index + 1));
    canvas.label(
        &format!("{decider} decided it"),
        area.cut_top(height),
        Align::Left,
        theme.body().bold(),
    );
    for (index, (label, value)) in terms.into_iter().chain([sum]).enumerate() {
        let (mut line, style) =
            (area.cut_top(height), if index == 3 { style.bold() } else { style });
        if index == 3 {
            canvas.line(line.at(0.0, 0.0), line.at(1.0, 0.0), 1.0, theme.line);
        }
        let figure = signed(value);
        canvas.label(
            &figure,
            line.cut_right(style.tabular().width(&figure) + 4.0),
            Align::Right,
            style.tabular(),
        );
        canvas.label(&label, line, Align::Left, style);
    }
    area.cut_top(height / 2.0);
    let (heading, count) = (area.cut_top(height), review.mistakes.len());
    canvas.label("Mistakes", heading, Align::Left, theme.body().bold());
    let tally = if listed < count { format!("{count} in all ↑↓") } else { count.to_string() };
    canvas.label(&tally, heading, Align::Right, theme.small());
    if count == 0 {
        canvas.paragraph("None on either side.", area, Align::Left, style);
    }
}
