//! The bar graph in a round's review, which shows who is winning after each move.

use flip_core::review::Review;
use flip_core::rules::Setup;
use flipstack_host::draw::{Canvas, Point, Rect};
use flipstack_host::text;
use flipstack_host::ui::{Command, Layout, Role, Theme};

use super::parts::{draw_cross, favoured, side_color};

/// A bar for the roll and one for each move, which point up while the first seat is winning.
/// `made` moves are made, and a click gives such a count.
pub fn round_graph<'a>(
    review: &'a Review,
    setup: &Setup,
    made: usize,
    theme: &'a Theme,
) -> Layout<'a, usize> {
    let bars = review.values.iter().enumerate().map(|(number, &value)| {
        let (name, points) = (favoured(setup, value), value.abs());
        let label = text!("review-graph-bar", number = number, name = name, points = points);
        let area = Command::area(number).described(Role::ListItem, &label).explained(label);
        Layout::stack().highlight(number == made).clickable(area.pointer_only())
    });
    Layout::stack()
        .push(Layout::row().gap(0.0).equal(bars))
        .push(Layout::picture(move |canvas, plot| draw_bars(canvas, plot, review, made, theme)))
}

fn draw_bars(canvas: &mut Canvas, plot: Rect, review: &Review, made: usize, theme: &Theme) {
    let tallest = review.values.iter().map(|value| value.abs()).fold(4, i32::max) as f32;
    let (axis, unit) = (plot.center().y, (plot.height / 2.0 - 3.0) / tallest);
    for (number, column) in plot.columns(review.values.len(), 0.0).enumerate() {
        let (value, x) = (review.values[number], column.center().x);
        if number == made {
            canvas.outline_rounded(column.inset_by(-1.0, 0.0), 4.0, 1.5, theme.accent);
        }
        let (tip, width) = (axis - value as f32 * unit, (column.width * 0.65).min(20.0));
        let bar = Rect::around(Point::new(x, (axis + tip) / 2.0), width, (tip - axis).abs());
        canvas.fill_rounded(bar, 1.5, side_color(value, theme));
        if number.checked_sub(1).is_some_and(|index| review.mistake_at(index).is_some()) {
            let inwards = Point::new(x, axis + 7.0 * value.signum() as f32);
            draw_cross(canvas, inwards, (column.width * 0.3).min(3.0), theme);
        }
    }
    canvas.line(plot.at(0.0, 0.5), plot.at(1.0, 0.5), 1.0, theme.muted);
}
