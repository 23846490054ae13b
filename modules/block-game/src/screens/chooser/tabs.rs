//! The chooser's tabs (the sets, My levels, the calendar and the ladder). Each is a grid of levels
//! that scrolls, and in which a level is known by its index.

use std::cell::Cell;
use std::ops::Range;

use block_ui::own_levels::{self, OwnLevel};
use block_ui::stored_sets::StoredSet;
use blocks::catalog;
use blocks::generate::LadderRung;
use flipstack_host::catalogue::{DateStyle, date_text};
use flipstack_host::draw::{Canvas, Rect};
use flipstack_host::module::Context;
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Role, Scroll, ScrollBy, Text, Theme};
use jiff::ToSpan;
use jiff::civil::{Date, date};

use super::tiles::{
    Preview, Previews, Source, outline, picture, rating_picture, stars, tile_layout, tile_rows,
};
use crate::records::{Ladder, Records, stars_to_climb};
use crate::sets::{Set, SetOrigin};

/// The columns of every tab but the calendar.
const COLUMNS: usize = 4;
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
    NewSet,
    /// These four are for the open set.
    EditSet,
    ShareSet,
    RemoveSet,
    CopySet,
    Undo,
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

pub struct Tabs {
    pub open: Tab,
    pub sets: Vec<Set>,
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
        let sets = Set::all(context.store());
        let unfinished = sets.iter().position(|set| set.first_unstarred(&records).is_some());
        let open = Tab::Set(unfinished.unwrap_or(0));
        let (files, previews, rung, scroll, row_height, previewed) = Default::default();
        Self { open, sets, records, today, files, previews, rung, scroll, row_height, previewed }
    }

    /// Reads the records, the sets, the files and the date again.
    pub fn refresh(&mut self, context: &Context) {
        self.records = Records::load(context.store());
        let was_open = self.open_set().and_then(Set::stored).cloned();
        self.sets = Set::all(context.store());
        if let Some(stored) = was_open {
            self.open = self.tab_of(&stored);
        }
        if self.open == Tab::Own {
            self.files = own_levels::list(context.store());
        }
        (self.rung, self.today) = (Ladder::load(context.store()).rung, context.today());
        self.previewed = None;
    }

    pub fn open_set(&self) -> Option<&Set> {
        if let Tab::Set(index) = self.open { self.sets.get(index) } else { None }
    }

    /// The tab of a stored set, even if it has been renamed, or My levels if it is gone.
    pub fn tab_of(&self, stored: &StoredSet) -> Tab {
        let find = |is_it: &dyn Fn(&StoredSet) -> bool| {
            self.sets.iter().position(|set| set.stored().is_some_and(|it| is_it(it)))
        };
        let is_renamed =
            |it: &StoredSet| it.is_own() == stored.is_own() && it.set().is_same_set(stored.set());
        find(&|it| it.path() == stored.path())
            .or_else(|| find(&is_renamed))
            .map_or(Tab::Own, Tab::Set)
    }

    pub fn title(&self, tab: Tab) -> String {
        match tab {
            Tab::Set(index) => self.sets[index].title(),
            Tab::Own => text!("my-levels").into(),
            Tab::Calendar => text!("calendar").into(),
            Tab::Ladder => text!("ladder").into(),
        }
    }

    fn columns(&self) -> usize {
        if self.open == Tab::Calendar { 7 } else { COLUMNS }
    }

    /// Opens a tab at the level that the player most likely wants, and returns that level's index.
    pub fn go_to(&mut self, tab: Tab, context: &Context) -> usize {
        (self.open, self.scroll) = (tab, Scroll::default());
        self.refresh(context);
        let index = match self.open {
            Tab::Set(set) => self.sets[set].first_unstarred(&self.records).unwrap_or(0),
            Tab::Own => 0,
            Tab::Calendar | Tab::Ladder => self.count().saturating_sub(1),
        };
        self.reveal(index);
        index
    }

    pub fn reveal(&self, index: usize) {
        self.scroll.show_row(index / self.columns());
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
        let (rows, columns) = (self.scroll.rows_in_view(), self.columns());
        rows.start * columns..rows.end * columns
    }

    /// The number of levels that can be opened.
    fn count(&self) -> usize {
        match self.open {
            Tab::Set(set) => self.sets[set].ids.len(),
            Tab::Own => self.files.len(),
            Tab::Calendar => usize::try_from((self.today - FIRST_DAY).get_days() + 1).unwrap_or(0),
            Tab::Ladder => self.rung.number() as usize,
        }
    }

    pub fn source(&self, index: usize) -> Option<Source> {
        match self.open {
            _ if index >= self.count() => None,
            Tab::Set(set) => Some(match &self.sets[set].origin {
                SetOrigin::BuiltIn(set) => Source::BuiltIn(&catalog::sets()[*set].levels[index]),
                SetOrigin::Stored(stored) => Source::InSet(stored.clone(), index),
            }),
            Tab::Own => Some(Source::File(self.files[index].clone())),
            Tab::Calendar => Some(Source::Day(day_at(index))),
            Tab::Ladder => rung_at(index).map(Source::Rung),
        }
    }

    pub fn caption(&self) -> String {
        match self.open {
            Tab::Set(index) => self.sets[index].note().unwrap_or_default().into(),
            Tab::Own => text!("own-caption").into(),
            Tab::Calendar => {
                let last = day_at(self.in_view().end.saturating_sub(1)).min(self.today);
                text!("calendar-caption", month = date_text(last, DateStyle::Month))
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
        let (theme, columns) = (context.theme(), self.columns());
        if self.count() == 0 && self.open != Tab::Calendar {
            let (words, make) = match self.open {
                Tab::Own => {
                    (text!("own-empty"), Some(Command::new(Action::MakeLevel, text!("make-level"))))
                }
                _ => (text!("set-empty"), None),
            };
            let make = make.map(|make| Layout::from(make.primary(true)).fit_width());
            let words = Text::paragraph(words, theme.body()).centered();
            let column = Layout::column().gap(2.0 * GAP).push(words).push(make);
            return column.at_most(400.0, f32::INFINITY).fit_height();
        }
        let gap = context.page().room.gap() / if self.open == Tab::Calendar { 2.0 } else { 1.0 };
        let row = move |row: usize| {
            let cells = (0..columns).map(|column| self.cell(row * columns + column, context));
            Layout::row().gap(gap).equal(cells).padding(0.0, gap / 2.0)
        };
        Layout::sized(move |area| {
            let rows = if self.open == Tab::Calendar { 5 } else { tile_rows(area) };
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
        let label = preview.map_or_else(|| title.clone(), |preview| preview.summary(&title));
        let open = Command::area(Action::Open(index)).described(Role::ListItem, &label);
        // An explanation covers the tile below, so it shows only where there is a height to tell.
        let open =
            if preview.is_some_and(Preview::has_heights) { open.explained(label) } else { open };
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
            false => (date_text(day, DateStyle::ShortDay), theme.text),
        };
        let style = room.text(theme.body()).bold().colored(ink);
        let weekday = Text::line(date_text(day, DateStyle::Weekday), theme.small()).centered();
        let has_stars = preview.is_some_and(|preview| preview.rating.stars > 0);
        let below = if has_stars {
            rating_picture(preview, theme).at_most(72.0, 16.0)
        } else {
            weekday.into()
        };
        // The tile's label has the date already.
        let said = [
            (day == self.today).then(|| text!("today").into()),
            is_won.then(|| text!("say-won-on-the-day").into()),
            preview.filter(|_| has_stars).map(|preview| preview.rating.words()),
        ];
        let said = Vec::from_iter(said.into_iter().flatten()).join(", ");
        // Where the date leaves no room for the tick, that goes beside the stars.
        let texts = Layout::sized(move |area| {
            let ticked = if is_won { text!("day-won", day = name) } else { name.clone() };
            let fits = !is_won || style.smaller().width(&ticked) <= area.width;
            let (name, below) = match fits {
                true => (ticked, below),
                false => {
                    (name, Layout::row().gap(0.0).grow(1.0, below).push(Text::line("✓", style)))
                }
            };
            Layout::column().gap(0.0).equal([Text::line(name, style).centered().into(), below])
        });
        let texts = texts.read_as(said);
        let (fill, padding) = (
            theme.surface.mix(theme.accent, if is_won { 0.14 } else { 0.0 }),
            room.length(3.0, 6.0),
        );
        let cell = Layout::row().gap(0.0).grow(1.0, texts);
        let cell =
            cell.grow(0.6, (context.size().width >= 1060.0).then(|| picture(preview, theme)));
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
