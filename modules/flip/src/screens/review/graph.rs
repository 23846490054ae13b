//! The value of a round, move by move.

use flip_core::review::Review;
use flip_core::rules::{Seat, Setup};
use flipstack_host::draw::{Align, Canvas, Point, Rect};
use flipstack_host::ui::{GAP, Theme};

use crate::screens::felt::signed;
use crate::screens::mistake::mistake_color;

/// The width of the widest label.
const LABEL: f32 = 26.0;

/// A bar for the roll, and then for what each move left: up while the first seat is winning.
pub struct Graph {
    legend: Rect,
    plot: Rect,
    moves: usize,
}

impl Graph {
    pub fn new(area: Rect, moves: usize) -> Self {
        let mut plot = area.inset_by(1.5 * GAP, GAP);
        Self { legend: plot.cut_left((area.width * 0.15).max(72.0)), plot, moves }
    }

    /// The place of each move's bar.
    pub fn moves(&self) -> impl Iterator<Item = Rect> + use<> {
        self.columns().skip(1)
    }

    fn columns(&self) -> impl Iterator<Item = Rect> + use<> {
        self.plot.columns(self.moves + 1, 0.0)
    }

    /// `cursor` is the number of moves before the one that is shown.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        review: &Review,
        setup: &Setup,
        cursor: usize,
        theme: &Theme,
    ) {
        for (seat, half) in Seat::BOTH.into_iter().zip(self.legend.rows(2, 0.0)) {
            let mut lines = half.centered(half.width - GAP / 2.0, 30.0);
            let style = theme.small().bold().colored(theme.players[seat.index()]);
            canvas.label(setup.name(seat), lines.cut_top(15.0), Align::Left, style);
            canvas.label("is winning", lines, Align::Left, theme.small());
        }
        let tallest = review.values.iter().map(|value| value.abs()).fold(4, i32::max) as f32;
        let (axis, unit) = (self.plot.center().y, (self.plot.height / 2.0 - 16.0) / tallest);
        let (digits, mut labelled_to) = (theme.small().colored(theme.text), f32::MIN);
        let shown = self.moves().nth(cursor).map(|column| column.center().x);
        for (made, column) in self.columns().enumerate() {
            let (value, x) = (review.values[made], column.center().x);
            let (tip, color) = (axis - value as f32 * unit, theme.players[usize::from(value < 0)]);
            let bar = Rect::around(
                Point::new(x, (axis + tip) / 2.0),
                (column.width * 0.6).min(28.0),
                (tip - axis).abs(),
            );
            canvas.fill_rounded(bar, 2.0, color.faded(if made == 0 { 0.55 } else { 1.0 }));

            let (outwards, text) = (-9.0 * value.signum() as f32, signed(value));
            let is_new = made == 0 || review.values[made - 1] != value;
            let is_clear =
                x - labelled_to >= LABEL && shown.is_none_or(|at| (at - x).abs() >= LABEL);
            if made == cursor + 1 || is_new && is_clear {
                canvas.text(&text, Point::new(x, tip + outwards), digits);
                labelled_to = x;
            }
            let inwards = Point::new(x, axis - outwards * 1.2);
            match made.checked_sub(1).map(|index| review.mistake_at(index)) {
                None if column.width >= LABEL => canvas.text("Roll", inwards, theme.small()),
                Some(Some(mistake)) => {
                    let (mark, color) = (
                        if mistake.threw_away_a_win() { "??" } else { "?" },
                        mistake_color(mistake, theme),
                    );
                    if theme.small().bold().width(mark) <= column.width {
                        canvas.text(mark, inwards, theme.small().bold().colored(color));
                    } else {
                        canvas.fill_circle(inwards, (column.width / 2.0).min(3.0), color);
                    }
                }
                _ => {}
            }
        }
        canvas.line(self.plot.at(0.0, 0.5), self.plot.at(1.0, 0.5), 1.0, theme.muted);
    }
}
