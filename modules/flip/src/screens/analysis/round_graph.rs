//! The bar graph in a round's review, which shows who is winning after each move.

use flip_core::review::Review;
use flip_core::rules::{Seat, Setup};
use flipstack_host::draw::{Canvas, Point, Rect};
use flipstack_host::ui::{Command, Layout, Role, Text, Theme};

use super::mistake::mistake_color;
use crate::screens::board::signed;

/// The width of the widest label.
const LABEL: f32 = 26.0;

/// A bar for the roll and one for each move, which point up while the first seat is winning.
/// `cursor` is the index of the move that is shown, and a click gives such an index.
pub fn round_graph<'a>(
    review: &'a Review,
    setup: &Setup,
    cursor: usize,
    theme: &'a Theme,
) -> Layout<'a, usize> {
    let legend = Seat::BOTH.map(|seat| {
        let name =
            Text::line(setup.name(seat), theme.small().bold().colored(theme.players[seat.index()]));
        let lines = Layout::column().gap(0.0).justify(0.5).fixed(15.0, name);
        lines.fixed(15.0, Text::line("is winning", theme.small()))
    });
    let moves = (0..review.values.len() - 1).map(|index| {
        let label = format!("Move {}: {}", index + 1, signed(review.values[index + 1]));
        let area = Command::area(index).described(Role::ListItem, label).pointer_only();
        Layout::stack().highlight(index == cursor).clickable(area)
    });
    let plot = Layout::stack()
        .push(Layout::row().gap(0.0).space().equal(moves))
        .push(Layout::picture(move |canvas, plot| draw_bars(canvas, plot, review, cursor, theme)));
    let legend = Layout::column().gap(0.0).equal(legend);
    Layout::row().gap(4.0).grow(1.0, legend).grow(5.0, plot)
}

fn draw_bars(canvas: &mut Canvas, plot: Rect, review: &Review, cursor: usize, theme: &Theme) {
    let columns: Vec<Rect> = plot.columns(review.values.len(), 0.0).collect();
    let tallest = review.values.iter().map(|value| value.abs()).fold(4, i32::max) as f32;
    let (axis, unit) = (plot.center().y, (plot.height / 2.0 - 16.0) / tallest);
    let (digits, mut labelled_to) = (theme.small().colored(theme.text), f32::MIN);
    let shown = columns.get(cursor + 1).map(|column| column.center().x);
    for (made, column) in columns.into_iter().enumerate() {
        let (value, x) = (review.values[made], column.center().x);
        if made == cursor + 1 {
            // A narrow column gets a wider frame, to clear its label.
            let frame = Rect::around(column.center(), column.width.max(22.0), column.height);
            canvas.outline_rounded(frame, 6.0, 1.0, theme.muted);
        }
        let (tip, color) = (axis - value as f32 * unit, theme.players[usize::from(value < 0)]);
        let width = (column.width * 0.6).min(28.0);
        let bar = Rect::around(Point::new(x, (axis + tip) / 2.0), width, (tip - axis).abs());
        canvas.fill_rounded(bar, 2.0, color.faded(if made == 0 { 0.55 } else { 1.0 }));

        let (outwards, text) = (-9.0 * value.signum() as f32, signed(value));
        let is_new = made == 0 || review.values[made - 1] != value;
        let is_clear = x - labelled_to >= LABEL && shown.is_none_or(|at| (at - x).abs() >= LABEL);
        if made == cursor + 1 || is_new && is_clear {
            canvas.text(&text, Point::new(x, tip + outwards), digits);
            labelled_to = x;
        }
        let inwards = Point::new(x, axis - outwards * 1.2);
        match made.checked_sub(1).map(|index| review.mistake_at(index)) {
            None if column.width >= LABEL => canvas.text("Roll", inwards, theme.small()),
            Some(Some(mistake)) => {
                let mark = if mistake.threw_away_a_win() { "??" } else { "?" };
                let color = mistake_color(mistake, theme);
                if theme.small().bold().width(mark) <= column.width {
                    canvas.text(mark, inwards, theme.small().bold().colored(color));
                } else {
                    canvas.fill_circle(inwards, (column.width / 2.0).min(3.0), color);
                }
            }
            _ => {}
        }
    }
    canvas.line(plot.at(0.0, 0.5), plot.at(1.0, 0.5), 1.0, theme.muted);
}
