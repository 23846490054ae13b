//! The daily levels, a month at a time.

use flipstack_host::draw::{Align, Canvas, Rect};
use flipstack_host::module::Context;
use flipstack_host::ui::{GAP, Theme};
use jiff::ToSpan;
use jiff::civil::Date;

use super::layout::Layout;
use super::section::{Section, SectionView};
use super::tile::{Source, Tile};
use crate::records::Records;
use crate::screens::marks::draw_marks;

/// The levels' own week, which starts gently and gets harder.
const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
/// Every date has a level, but the pages have to stop somewhere.
const FIRST_YEAR: i16 = 2000;
const RADIUS: f32 = GAP;

pub struct Calendar {
    /// Its first day.
    month: Date,
    today: Date,
}

impl Calendar {
    pub fn new(today: Date) -> Self {
        Self { month: today.first_of_month(), today }
    }

    fn days(&self) -> impl Iterator<Item = Date> {
        self.month.series(1.day()).take(self.month.days_in_month() as usize)
    }

    /// The row of weekdays, and the weeks beneath it.
    fn split(layout: &Layout) -> (Rect, Rect) {
        let mut weeks = layout.grid;
        (weeks.cut_top(layout.page.room.length(16.0, 24.0)), weeks)
    }

    fn draw_day(
        &self,
        canvas: &mut Canvas,
        day: Date,
        tile: &Tile,
        cell: Rect,
        view: &SectionView,
    ) {
        let (theme, is_won) = (view.theme, view.records.daily.includes(day));
        let tint = if is_won { 0.14 } else { 0.0 };
        canvas.fill_rounded(cell, RADIUS, theme.surface.mix(theme.accent, tint));
        canvas.outline_rounded(cell, RADIUS, 1.0, theme.line);
        let mut rest = inside(cell);
        tile.draw_picture(canvas, rest.cut_right(rest.height.min(0.5 * rest.width)), theme);

        let marks = rest.cut_bottom(rest.height / 2.0);
        let marks = Rect { width: (marks.width - 3.0).min(64.0), ..marks };
        if let Some(rating) = tile.rating().filter(|rating| rating.stars > 0) {
            draw_marks(canvas, marks.centered(marks.width, marks.height.min(18.0)), rating, theme);
        }
        let style = view.layout.page.room.text(theme.body()).bold();
        let label = format!("{}{}", day.day(), if is_won { " ✓" } else { "" });
        if day == self.today {
            let pill = Rect { width: style.width(&label) + GAP, ..rest };
            canvas.fill_rounded(
                pill.centered(pill.width, pill.height.min(22.0)),
                6.0,
                theme.accent,
            );
        }
        let color = if day == self.today { theme.on_accent } else { theme.text };
        canvas.text_left(&label, rest.at(0.0, 0.5).offset(GAP / 2.0, 0.0), style.colored(color));
    }
}

fn inside(cell: Rect) -> Rect {
    cell.inset((cell.height / 10.0).floor())
}

fn draw_day_to_come(canvas: &mut Canvas, day: Date, cell: Rect, theme: &Theme) {
    canvas.outline_rounded(cell, RADIUS, 1.0, theme.line.faded(0.5));
    let at = inside(cell).at(0.0, 0.25).offset(GAP / 2.0, 0.0);
    canvas.text_left(&day.day().to_string(), at, theme.small());
}

impl Section for Calendar {
    fn title(&self) -> &str {
        "Calendar"
    }

    fn refresh(&mut self, context: &Context) {
        if self.today != context.today() {
            *self = Self::new(context.today());
        }
    }

    fn sources(&self) -> Vec<Source> {
        self.days().take_while(|&day| day <= self.today).map(Source::Day).collect()
    }

    fn suggestion(&self, _: &Records) -> usize {
        self.sources().len() - 1
    }

    fn caption(&self, records: &Records) -> String {
        let month = self.month.strftime("%B %Y");
        match self.days().filter(|&day| records.daily.includes(day)).count() {
            0 => month.to_string(),
            won => format!("{month}   ✓ {won} won on the day"),
        }
    }

    fn advice(&self) -> Option<&'static str> {
        Some("Any past day can be played. Only a star won on the day adds to a streak.")
    }

    fn turns(&self) -> Option<[(&'static str, bool); 2]> {
        let has_earlier = (self.month.year(), self.month.month()) > (FIRST_YEAR, 1);
        Some([("Earlier", has_earlier), ("Later", self.month.last_of_month() < self.today)])
    }

    fn turn(&mut self, by: i8) {
        self.month = self.month.saturating_add(i32::from(by).months());
    }

    fn places(&self, layout: &Layout) -> Vec<Rect> {
        let blanks = self.month.weekday().to_monday_zero_offset() as usize;
        let weeks = (blanks + self.days().count()).div_ceil(WEEKDAYS.len());
        let gap = layout.page.room.gap() / 2.0;
        let rows = Self::split(layout).1.rows(weeks.max(5), gap);
        rows.flat_map(|week| week.columns(WEEKDAYS.len(), gap)).skip(blanks).collect()
    }

    fn draw(&self, canvas: &mut Canvas, view: &SectionView) {
        let names = Self::split(view.layout).0.columns(WEEKDAYS.len(), 0.0);
        for (name, place) in WEEKDAYS.into_iter().zip(names) {
            canvas.label(name, place.offset(0.0, -2.0), Align::Center, view.theme.small());
        }
        for (index, (day, cell)) in self.days().zip(self.places(view.layout)).enumerate() {
            match view.tiles.get(index) {
                Some(tile) => self.draw_day(canvas, day, tile, cell, view),
                None => draw_day_to_come(canvas, day, cell, view.theme),
            }
        }
    }
}
