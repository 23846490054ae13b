//! The chooser's tabs (the sets, My levels, the calendar and the ladder). Each is a grid of levels
//! that scrolls, and in which a level is known by its index.

use std::cell::Cell;
use std::ops::Range;

use block_ui::own_levels::{self, OwnLevel};
use blocks::catalog::{self, BuiltInSet};
use blocks::generate::LadderRung;
use flipstack_host::draw::{Canvas, Rect};
use flipstack_host::module::Context;
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Role, Scroll, ScrollBy, Text, Theme};
use jiff::ToSpan;
use jiff::civil::{Date, date};

use super::tiles::{Previews, Source, outline, picture, stars, tile_layout};
use crate::records::{Ladder, Records, stars_to_climb};

/// Every date has a level, but the calendar has to start somewhere. This is a Monday.
const FIRST_DAY: Date = date(2000, 1, 3);

pub type Part<'a> = Layout<'a, Action>;

/// What can be done in the chooser.
#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Tab(Tab),
    /// Each of these three has the index of a level in the open tab.
    Open(usize),
    More(usize),
    Delete(usize),
    MakeLevel,
    Undelete,
    ShowFolder,
    Today,
    TypeCode(String),
    PlayCode(String),
    Paste,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Set(usize),
    Own,
    Calendar,
    Ladder,
}

impl Tab {
    pub fn title(self) -> &'static str {
        match self {
            Self::Set(index) => &catalog::sets()[index].title,
            Self::Own => text!("my-levels"),
            Self::Calendar => text!("calendar"),
            Self::Ladder => text!("ladder"),
        }
    }

    /// The columns and the rows that are in view.
    fn grid(self) -> (usize, usize) {
        if self == Self::Calendar { (7, 5) } else { (6, 2) }
    }
}

pub struct Tabs {
    pub open: Tab,
    pub records: Records,
    pub today: Date,
    pub files: Vec<OwnLevel>,
    pub previews: Previews,
    rung: LadderRung,
    scroll: Scroll,
    /// As it was last laid out.
    row_height: Cell<f32>,
    /// The levels whose previews were last asked for.
    previewed: Option<Range<usize>>,
}

impl Tabs {
    /// Opens at the first set that has a level with no star.
    pub fn new(context: &Context) -> Self {
        let (records, today) = (Records::load(context.store()), context.today());
        let unfinished =
            catalog::sets().iter().position(|set| first_unstarred(set, &records).is_some());
        let open = Tab::Set(unfinished.unwrap_or(0));
        let (files, previews, rung, scroll, row_height, previewed) = Default::default();
        Self { open, records, today, files, previews, rung, scroll, row_height, previewed }
    }

    /// Reads the records, the files and the date again.
    pub fn refresh(&mut self, context: &Context) {
        self.records = Records::load(context.store());
        if self.open == Tab::Own {
            self.files = own_levels::list(context.store());
        }
        (self.rung, self.today) = (Ladder::load(context.store()).rung, context.today());
        self.previewed = None;
    }

    /// Opens a tab at the level that the player most likely wants, and returns that level's index.
    pub fn go_to(&mut self, tab: Tab, context: &Context) -> usize {
        (self.open, self.scroll) = (tab, Scroll::default());
        self.refresh(context);
        let index = match tab {
            Tab::Set(set) => first_unstarred(&catalog::sets()[set], &self.records).unwrap_or(0),
            Tab::Own => 0,
            Tab::Calendar | Tab::Ladder => self.count().saturating_sub(1),
        };
        self.reveal(index);
        index
    }

    pub fn reveal(&self, index: usize) {
        self.scroll.show_row(index / self.open.grid().0);
    }

    /// Keeps the previews up to date with what is in view.
    pub fn poll(&mut self, context: &Context) {
        let in_view = self.in_view();
        if self.previewed.replace(in_view.clone()) != Some(in_view.clone()) {
            let sources = in_view.filter_map(|index| self.source(index));
            let sources = [Source::Day(self.today)].into_iter().chain(sources).collect();
            self.previews.load(sources, &self.records, context);
        }
        self.previews.poll(&self.records, context);
    }

    fn in_view(&self) -> Range<usize> {
        let (rows, columns) = (self.scroll.rows_in_view(), self.open.grid().0);
        rows.start * columns..rows.end * columns
    }

    /// The number of levels that can be opened.
    fn count(&self) -> usize {
        match self.open {
            Tab::Set(set) => catalog::sets()[set].levels.len(),
            Tab::Own => self.files.len(),
            Tab::Calendar => usize::try_from((self.today - FIRST_DAY).get_days() + 1).unwrap_or(0),
            Tab::Ladder => self.rung.number() as usize,
        }
    }

    pub fn source(&self, index: usize) -> Option<Source> {
        match self.open {
            _ if index >= self.count() => None,
            Tab::Set(set) => Some(Source::BuiltIn(&catalog::sets()[set].levels[index])),
            Tab::Own => Some(Source::File(self.files[index].clone())),
            Tab::Calendar => Some(Source::Day(day_at(index))),
            Tab::Ladder => rung_at(index).map(Source::Rung),
        }
    }

    pub fn caption(&self) -> String {
        match self.open {
            Tab::Set(index) => {
                let set = &catalog::sets()[index];
                let (count, most) = self.records.star_count(&set.levels);
                text!("set-caption", description = set.description, count = count, most = most)
            }
            Tab::Own => text!("own-caption").into(),
            Tab::Calendar => {
                let last = day_at(self.in_view().end.saturating_sub(1)).min(self.today);
                text!("calendar-caption", month = last.strftime("%B %Y").to_string())
            }
            Tab::Ladder => {
                text!(
                    "ladder-caption",
                    number = self.rung.to_string(),
                    count = stars_to_climb(self.rung)
                )
            }
        }
    }

    pub fn layout<'a>(&'a self, context: &'a Context) -> Part<'a> {
        let (theme, (columns, rows)) = (context.theme(), self.open.grid());
        if self.open == Tab::Own && self.files.is_empty() {
            let words = Text::paragraph(text!("own-empty"), theme.body()).centered();
            let make = Command::new(Action::MakeLevel, text!("make-level")).primary(true);
            let column =
                Layout::column().gap(2.0 * GAP).push(words).push(Layout::from(make).fit_width());
            return column.at_most(400.0, f32::INFINITY).fit_height();
        }
        let gap = context.page().room.gap() / if self.open == Tab::Calendar { 2.0 } else { 1.0 };
        let row = move |row: usize| {
            let cells = (0..columns).map(|column| self.cell(row * columns + column, context));
            Layout::row().gap(gap).equal(cells).padding(0.0, gap / 2.0)
        };
        Layout::sized(move |area| {
            let (height, in_view) =
                ((area.height / rows as f32).floor(), self.scroll.rows_in_view());
            // The same rows stay in view when the window is resized.
            if self.row_height.replace(height) != height && !in_view.is_empty() {
                self.scroll.step(ScrollBy::All(-1.0));
                self.scroll.show_row(in_view.end - 1);
            }
            // The ladder always fills the view, with rungs that are still locked.
            let count = self.count().div_ceil(columns).max(rows);
            Layout::list(&self.scroll, count, height, row)
        })
    }

    fn cell<'a>(&'a self, index: usize, context: &'a Context) -> Part<'a> {
        let theme = context.theme();
        let Some(source) = self.source(index) else {
            let rung = rung_at(index).filter(|_| self.open == Tab::Ladder);
            return rung.map_or_else(Layout::stack, |rung| locked(rung, theme));
        };
        let (preview, title) = (self.previews.get(&source), source.title());
        let open = Command::area(Action::Open(index)).described(Role::ListItem, &title);
        let tile = match source {
            Source::Day(day) => self.day(day, context),
            _ => {
                let more = Command::new(Action::More(index), "•••").quiet().pointer_only();
                let more = more.described(Role::Button, text!("more-for-level", title = title));
                let footer = Layout::row().gap(0.0).grow(1.0, stars(preview, theme));
                let footer = footer.fixed(32.0, (self.open == Tab::Own).then_some(more));
                tile_layout(picture(preview, theme), title, footer, theme).panel()
            }
        };
        tile.background(outline(theme)).clickable(open)
    }

    fn day<'a>(&'a self, day: Date, context: &'a Context) -> Part<'a> {
        let (theme, room) = (context.theme(), context.page().room);
        let (is_won, preview) =
            (self.records.daily.includes(day), self.previews.get(&Source::Day(day)));
        let (name, ink) = match day == self.today {
            true => (text!("today").into(), theme.accent),
            false => (day.strftime("%b %-d").to_string(), theme.text),
        };
        let name = if is_won { text!("day-won", day = name) } else { name };
        let name = Text::line(name, room.text(theme.body()).bold().colored(ink)).centered();
        let weekday = Text::line(day.strftime("%a").to_string(), theme.small()).centered();
        let has_stars = preview.is_some_and(|preview| preview.rating.stars > 0);
        let below =
            if has_stars { stars(preview, theme).at_most(72.0, 16.0) } else { weekday.into() };
        let texts = Layout::column().gap(0.0).equal([name.into(), below]);
        let (fill, padding) = (
            theme.surface.mix(theme.accent, if is_won { 0.14 } else { 0.0 }),
            room.length(3.0, 6.0),
        );
        let cell = Layout::row().gap(0.0).grow(1.0, texts);
        let cell = cell.grow(0.6, (context.size().width >= 860.0).then(|| picture(preview, theme)));
        cell.padding(padding, padding).background(move |canvas, area, _| {
            canvas.fill_rounded(area, GAP, fill);
            canvas.outline_rounded(area, GAP, 1.0, theme.line);
        })
    }
}

fn day_at(index: usize) -> Date {
    FIRST_DAY.saturating_add((index as i64).days())
}

fn rung_at(index: usize) -> Option<LadderRung> {
    LadderRung::new(u32::try_from(index + 1).ok()?)
}

fn first_unstarred(set: &BuiltInSet, records: &Records) -> Option<usize> {
    set.levels.iter().position(|level| records.rating(level.id).stars == 0)
}

fn locked(rung: LadderRung, theme: &Theme) -> Part<'_> {
    let padlock = Layout::picture(|canvas: &mut Canvas, area: Rect| {
        let size = area.square().width / 4.0;
        let body = area.centered(size, 0.75 * size).offset(0.0, 0.4 * size);
        let bow = Rect::around(body.at(0.5, 0.0), 0.64 * size, size);
        canvas.outline_rounded(bow, 0.32 * size, 0.12 * size, theme.line);
        canvas.fill_rounded(body, 0.12 * size, theme.line);
    });
    let count = Text::line(text!("rung-locked"), theme.small()).centered();
    tile_layout(padlock, Source::Rung(rung).title(), count.into(), theme)
        .background(|canvas, area, _| canvas.outline_rounded(area, 14.0, 1.0, theme.line))
}
