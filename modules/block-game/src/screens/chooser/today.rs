//! The panel for the level of the day.

use flipstack_host::draw::Canvas;
use flipstack_host::messages::counted;
use flipstack_host::module::Context;
use flipstack_host::ui::{GAP, Theme, panel};
use jiff::civil::Date;

use super::layout::Layout;
use super::tile::{Preview, Source, Tile};
use crate::level::Level;
use crate::records::Records;
use crate::screens::marks::draw_marks;

pub struct Today {
    pub date: Date,
    pub tile: Tile,
    streak: usize,
}

impl Today {
    pub fn new(records: &Records, context: &Context) -> Self {
        let date = context.today();
        let preview = Some(Preview::of(&Level::of_the_day(date), records, context.store()));
        let tile = Tile { source: Source::Day(date), preview };
        Self { date, tile, streak: records.daily.current(date) }
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout, theme: &Theme) {
        panel(canvas, layout.today, theme);
        let mut rest = layout.today.inset(layout.today.height / 8.0);
        self.tile.draw_picture(canvas, rest.cut_left(rest.height), theme);
        rest.cut_left(1.5 * GAP);
        let marks = rest.cut_right(rest.height * 1.5);
        let rating = self.tile.rating().unwrap_or_default();
        draw_marks(canvas, marks.centered(marks.width, marks.height / 3.0), rating, theme);

        let note = match self.streak {
            0 => self.date.strftime("%A, %B %-d").to_string(),
            days => format!("A streak of {}", counted(days, "day")),
        };
        let heading = layout.page.room.text(theme.heading());
        let left = rest.at(0.0, 0.5);
        canvas.text_left("Level of the day", left.offset(0.0, -0.6 * heading.size), heading);
        canvas.text_left(&note, left.offset(0.0, 0.7 * heading.size), theme.small());
    }
}
