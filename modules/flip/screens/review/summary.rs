//! The review's side panel: how much was the roll and how much the play, and each mistake.

use crate::draw::{Align, Canvas, Rect};
use crate::modules::flip::review::Review;
use crate::modules::flip::rules::{Match, Seat};
use crate::modules::flip::screens::felt::signed;
use crate::modules::flip::screens::frame::panel_room;
use crate::modules::flip::words;
use crate::ui::{GAP, Theme};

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

/// The winner's points as a sum, and the heading of the `listed` mistakes under it.
pub fn draw_account(
    canvas: &mut Canvas,
    review: &Review,
    game: &Match,
    mut area: Rect,
    listed: usize,
    theme: &Theme,
) {
    let (loser, height) = (game.round().chooser(), line_height(area));
    let (winner, style) = (loser.other(), panel_room(area).text(theme.body()));
    // A long name is cut short, and not the word after it.
    let about = |seat: Seat, rest: &str| {
        let room = area.width - style.width(rest) - style.bold().width("+00") - GAP / 2.0;
        format!("{}{rest}", style.elide(game.setup().name(seat), room))
    };
    let terms = [
        ("The roll".to_owned(), review.roll(winner)),
        (about(loser, "'s mistakes"), review.given_away(loser)),
        (about(winner, "'s mistakes"), -review.given_away(winner)),
    ];
    let sum = (about(winner, " scores"), terms.iter().map(|term| term.1).sum());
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
        let figure = if value == 0 { "0".to_owned() } else { signed(value) };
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

pub fn draw_mistake(
    canvas: &mut Canvas,
    review: &Review,
    game: &Match,
    index: usize,
    row: Rect,
    theme: &Theme,
) {
    let Some(mistake) = review.mistake_at(index) else { return };
    let mut lines = row.inset_by(6.0, 3.0);
    let style = panel_room(lines).text(theme.body());
    let (mut first, cost) = (lines.cut_top(lines.height * 0.54), signed(-mistake.cost()));
    let color = if mistake.threw_away_a_win() { theme.bad } else { theme.warning };
    canvas.label(
        &cost,
        first.cut_right(style.bold().width(&cost) + GAP / 2.0),
        Align::Right,
        style.bold().colored(color),
    );

    let told = words::told_briefly(game.round().steps()[index].choice);
    let name_style = style.bold().colored(theme.players[mistake.seat.index()]);
    let name =
        name_style.elide(game.setup().name(mistake.seat), first.width - style.width(&told) - 6.0);
    canvas.text_left(&name, first.cut_left(name_style.width(&name) + 4.0).at(0.0, 0.5), name_style);
    canvas.label(&told, first, Align::Left, style);
    let lead = if review.turning_point() == Some(mistake) {
        "Lost it here".to_owned()
    } else {
        format!("Move {}", index + 1)
    };
    let better = format!("Better: {}", words::advice(mistake.better));
    let both = format!("{lead}. {better}");
    let fits = theme.small().width(&both) <= lines.width;
    canvas.label(if fits { &both } else { &better }, lines, Align::Left, theme.small());
}
