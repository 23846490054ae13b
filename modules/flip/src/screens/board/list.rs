//! Every move with its value, best first.

use flip_core::rules::Move;
use flip_core::solver::Value;
use flip_core::words;
use flipstack_host::draw::{Align, Canvas, Rect};
use flipstack_host::input::Input;
use flipstack_host::ui::{GAP, Scroll, Theme, star};

use crate::screens::felt::{signed, value_color};
use crate::screens::frame::{light_row, panel_room};

#[derive(Default)]
pub struct MoveList(Scroll);

fn row_height(area: Rect) -> f32 {
    panel_room(area).length(20.0, 28.0)
}

/// In whole rows, with a margin for the bar.
fn view(area: Rect) -> Rect {
    Rect {
        height: (area.height / row_height(area)).floor() * row_height(area),
        ..area.inset_by(-GAP, 0.0)
    }
}

impl MoveList {
    pub fn input(&mut self, input: &Input, count: usize, area: Rect) -> bool {
        self.0.fit(view(area), count as f32 * row_height(area)).input(input)
    }

    /// The moves that are in view, and their places.
    pub fn rows(&self, values: &[(Move, Value)], mut area: Rect) -> Vec<((Move, Value), Rect)> {
        let (row, view) = (row_height(area), view(area));
        let first = (self.0.fit(view, values.len() as f32 * row).offset() / row).round() as usize;
        let shown = values.iter().skip(first).take((view.height / row) as usize);
        shown.map(|&rated| (rated, area.cut_top(row))).collect()
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        values: &[(Move, Value)],
        [played, hovered]: [Option<Move>; 2],
        area: Rect,
        theme: &Theme,
    ) {
        let style = panel_room(area).text(theme.body());
        for ((choice, value), mut row) in self.rows(values, area) {
            light_row(canvas, row, played == Some(choice), hovered == Some(choice), theme);
            let mark = row.cut_left(20.0);
            if value == values[0].1 {
                star(canvas, mark.center(), 6.5, true, theme);
            }
            row.cut_right(GAP / 2.0);
            let digits = style.bold().tabular().colored(value_color(value, theme));
            canvas.label(
                &signed(value),
                row.cut_right(digits.width("+00") + GAP / 2.0),
                Align::Right,
                digits,
            );
            let text = words::advice(choice);
            canvas.label(&text, row, Align::Left, style);
            if played == Some(choice)
                && style.width(&text) + theme.small().width("played") + GAP < row.width
            {
                canvas.label("played", row, Align::Right, theme.small());
            }
        }
        self.0.fit(view(area), values.len() as f32 * row_height(area)).draw(canvas, theme);
    }
}
