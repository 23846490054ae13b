//! The bar graph in a round's review, which shows who is winning after each move.

use flip_core::review::Review;
use flip_core::rules::{Seat, Setup};
use flipstack_host::draw::{Canvas, Point, Rect};
use flipstack_host::ui::{Command, Layout, Role, Text, Theme};

use super::parts::favoured;
use crate::screens::parts::two_ends;
use flipstack_host::text;

/// The width of the widest label.
const LABEL: f32 = 24.0;

/// A bar for the roll and one for each move, which point up while the first seat is winning.
/// `cursor` is the index of the move that is shown, and a click gives such an index.
pub fn round_graph<'a>(
    review: &'a Review,
    setup: &Setup,
    cursor: usize,
    theme: &'a Theme,
) -> Layout<'a, usize> {
    let legend = Seat::BOTH.map(|seat| {
        let style = theme.small().bold().colored(theme.players[seat.index()]);
        Text::line(text!("review-graph-wins", name = setup.name(seat)), style)
    });
    let moves = review.values[1..].iter().enumerate().map(|(index, &value)| {
        let (name, points) = (favoured(setup, value), value.abs());
        let label = text!("review-graph-bar", number = index + 1, name = name, points = points);
        let area = Command::area(index).described(Role::ListItem, label).pointer_only();
        Layout::stack().highlight(index == cursor).clickable(area)
    });
    let plot = Layout::stack()
        .push(Layout::row().gap(0.0).space().equal(moves))
        .push(Layout::picture(move |canvas, plot| draw_bars(canvas, plot, review, cursor, theme)));
    let legend = Layout::column().gap(0.0).equal(legend);
    let key = Text::line(text!("review-graph-mistake"), theme.small().bold().colored(theme.bad));
    let heading = two_ends(Text::line(text!("review-graph"), theme.small()), key);
    let legend = legend.at_most(160.0, f32::INFINITY);
    Layout::column()
        .gap(0.0)
        .push(heading.explained(text!("review-graph-explained")))
        .grow(1.0, Layout::row().gap(4.0).push(legend).grow(1.0, plot))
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

        let (outwards, text) = (-9.0 * value.signum() as f32, value.abs().to_string());
        let is_new = made == 0 || review.values[made - 1] != value;
        let is_clear = x - labelled_to >= LABEL && shown.is_none_or(|at| (at - x).abs() >= LABEL);
        if made == cursor + 1 || is_new && is_clear {
            canvas.text(&text, Point::new(x, tip + outwards), digits);
            labelled_to = x;
        }
        let inwards = Point::new(x, axis - outwards * 1.2);
        match made.checked_sub(1).map(|index| review.mistake_at(index)) {
            None if column.width >= LABEL => {
                canvas.text(text!("review-graph-roll"), inwards, theme.small())
            }
            Some(Some(_)) => {
                let arm = (column.width * 0.35).min(3.5);
                for rise in [-arm, arm] {
                    let [from, to] = [-1.0, 1.0].map(|way| inwards.offset(way * arm, way * rise));
                    canvas.line(from, to, 2.0, theme.bad);
                }
            }
            _ => {}
        }
    }
    canvas.line(plot.at(0.0, 0.5), plot.at(1.0, 0.5), 1.0, theme.muted);
}
