//! The chooser's tabs (the packs, My levels, the calendar and the ladder): which levels are on each
//! page, and how a page is laid out.

use std::cmp::Ordering;
use std::collections::HashMap;

use block_ui::own_levels::{self, OwnLevel};
use blocks::catalog::{self, BuiltInLevel};
use blocks::generate::LadderRung;
use flipstack_host::draw::{Canvas, Rect};
use flipstack_host::messages::counted;
use flipstack_host::module::Context;
use flipstack_host::ui::{Command, GAP, Layout, Role, Text, Theme};
use jiff::ToSpan;
use jiff::civil::Date;

use super::tiles::{Part, Source, Tile, TileAction, tile_layout};
use crate::records::{Ladder, Records, stars_to_climb};

const COLUMNS: usize = 6;
/// The number of tiles on a page.
pub const PAGE: usize = 2 * COLUMNS;
/// A week of daily levels starts with the easiest, on Monday.
const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
/// Every date has a level, but the calendar has to start somewhere.
const FIRST_YEAR: i16 = 2000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tab {
    Pack(usize),
    Own,
    Calendar,
    Ladder,
}

impl Tab {
    pub fn title(self) -> &'static str {
        match self {
            Self::Pack(index) => &catalog::sets()[index].title,
            Self::Own => "My levels",
            Self::Calendar => "Calendar",
            Self::Ladder => "Ladder",
        }
    }

    /// A new player sees these tabs only after packing a level, or pressing their keys.
    pub fn is_advanced(self) -> bool {
        matches!(self, Self::Calendar | Self::Ladder)
    }
}

pub struct Tabs {
    pub open: Tab,
    pub records: Records,
    pub today: Date,
    /// The page of each tab that the player has turned to.
    pages: HashMap<Tab, usize>,
    files: Vec<OwnLevel>,
    rung: LadderRung,
}

impl Tabs {
    /// Opens at the first pack that has a level with no star.
    pub fn new(context: &Context) -> Self {
        let (records, today) = (Records::load(context.store()), context.today());
        let packs = catalog::sets().iter().map(|pack| first_unstarred(&pack.levels, &records));
        let unstarred: Vec<Option<usize>> = packs.collect();
        let open = Tab::Pack(unstarred.iter().position(Option::is_some).unwrap_or(0));
        let pages = (0..).map(Tab::Pack).zip(unstarred.iter().map(|it| it.unwrap_or(0) / PAGE));
        let (files, rung) = Default::default();
        Self { open, records, today, pages: pages.collect(), files, rung }
    }

    /// Reads the records, the files and the date again.
    pub fn refresh(&mut self, context: &Context) {
        self.records = Records::load(context.store());
        if self.open == Tab::Own {
            self.files = own_levels::list(context.store());
        }
        let rung = Ladder::load(context.store()).rung;
        if std::mem::replace(&mut self.rung, rung) != rung {
            self.pages.remove(&Tab::Ladder);
        }
        if std::mem::replace(&mut self.today, context.today()) != context.today() {
            self.pages.remove(&Tab::Calendar);
        }
    }

    fn last_page(&self) -> usize {
        match self.open {
            Tab::Pack(index) => (catalog::sets()[index].levels.len() - 1) / PAGE,
            Tab::Own => self.files.len().saturating_sub(1) / PAGE,
            Tab::Calendar => {
                let years = usize::try_from(self.today.year() - FIRST_YEAR).unwrap_or(0);
                12 * years + self.today.month() as usize - 1
            }
            Tab::Ladder => (self.rung.number() as usize - 1) / COLUMNS,
        }
    }

    /// The calendar and the ladder open at their last page.
    fn page(&self) -> usize {
        let first = if self.open.is_advanced() { usize::MAX } else { 0 };
        self.pages.get(&self.open).copied().unwrap_or(first).min(self.last_page())
    }

    pub fn turn_page(&mut self, by: isize) {
        self.pages.insert(self.open, self.page().saturating_add_signed(by));
    }

    /// The labels for the previous and the next page, and whether each exists.
    pub fn page_buttons(&self) -> Option<[(&'static str, bool); 2]> {
        let (back, on) = match self.open {
            Tab::Pack(_) => ("Easier", "Harder"),
            Tab::Own => ("Newer", "Older"),
            Tab::Calendar => ("Earlier", "Later"),
            Tab::Ladder => ("Lower", "Higher"),
        };
        let (page, last) = (self.page(), self.last_page());
        (last > 0).then_some([(back, page > 0), (on, page < last)])
    }

    /// Turns to the page of My levels that `file` is on, and returns its index there.
    pub fn reveal(&mut self, file: &OwnLevel) -> Option<usize> {
        let index = self.files.iter().position(|other| other == file)?;
        self.pages.insert(Tab::Own, index / PAGE);
        Some(index % PAGE)
    }

    fn on_page<'a, T>(&self, all: &'a [T]) -> &'a [T] {
        all.chunks(PAGE).nth(self.page()).unwrap_or_default()
    }

    fn pack_page(&self, index: usize) -> &'static [BuiltInLevel] {
        self.on_page(&catalog::sets()[index].levels)
    }

    pub fn file(&self, index: usize) -> OwnLevel {
        self.on_page(&self.files)[index].clone()
    }

    /// The first day of the calendar's page.
    fn month(&self) -> Date {
        let months_back = (self.last_page() - self.page()) as i32;
        self.today.first_of_month().saturating_sub(months_back.months())
    }

    fn days(&self) -> impl Iterator<Item = Date> {
        self.month().series(1.day()).take(self.month().days_in_month() as usize)
    }

    fn rungs(&self) -> impl Iterator<Item = LadderRung> {
        let below = (self.page() * COLUMNS) as u32;
        (1..=COLUMNS as u32).filter_map(move |step| LadderRung::new(below.checked_add(step)?))
    }

    /// The levels on the page that can be opened.
    pub fn sources(&self) -> Vec<Source> {
        match self.open {
            Tab::Pack(index) => self.pack_page(index).iter().map(Source::BuiltIn).collect(),
            Tab::Own => self.on_page(&self.files).iter().cloned().map(Source::File).collect(),
            Tab::Calendar => self.days().filter(|&it| it <= self.today).map(Source::Day).collect(),
            Tab::Ladder => self.rungs().filter(|&it| it <= self.rung).map(Source::Rung).collect(),
        }
    }

    /// The index of the level on the page that the player most likely wants.
    pub fn suggestion(&self) -> usize {
        match self.open {
            Tab::Pack(index) => first_unstarred(self.pack_page(index), &self.records).unwrap_or(0),
            Tab::Own => 0,
            Tab::Calendar | Tab::Ladder => self.sources().len() - 1,
        }
    }

    pub fn caption(&self) -> String {
        match self.open {
            Tab::Pack(index) => {
                let pack = &catalog::sets()[index];
                format!("{}   ★ {}", pack.description, self.records.star_count(&pack.levels))
            }
            Tab::Own if self.last_page() == 0 => "Your own levels, newest first".into(),
            Tab::Own => format!("Page {} of {}", self.page() + 1, self.last_page() + 1),
            Tab::Calendar => {
                let month = self.month().strftime("%B %Y");
                match self.days().filter(|&day| self.records.daily.includes(day)).count() {
                    0 => month.to_string(),
                    won => format!("{month}   ✓ {won} won on the day"),
                }
            }
            Tab::Ladder => {
                let stars = counted(stars_to_climb(self.rung), "star");
                format!("You are on rung {}. Earn {stars} to climb.", self.rung)
            }
        }
    }

    /// The page, with a tile for each of [`Self::sources`].
    pub fn layout<'a>(&'a self, tiles: &'a [Tile], context: &'a Context) -> Part<'a> {
        let (theme, gap) = (context.theme(), context.page().room.gap());
        let cards = tiles.iter().enumerate().map(|(index, tile)| {
            let more = Command::new(TileAction::More(index), "•••").quiet().pointer_only();
            let more = more.described(Role::Button, format!("More for {}", tile.source.title()));
            let footer = Layout::row().gap(0.0).grow(1.0, tile.stars(theme));
            let footer = footer.fixed(32.0, (self.open == Tab::Own).then_some(more));
            let card = tile_layout(tile.picture(theme), tile.source.title(), footer, theme);
            tile.clickable(index, card.panel(), theme)
        });
        match self.open {
            Tab::Own if tiles.is_empty() => {
                let words = "Levels that you make in CreateBlocks, save while you play or get from \
                             a friend appear here.";
                let text = Text::paragraph(words, theme.body().colored(theme.muted)).centered();
                Layout::from(text).at_most(400.0, 64.0)
            }
            Tab::Pack(_) | Tab::Own => grid(cards, COLUMNS, PAGE / COLUMNS, gap),
            Tab::Calendar => self.calendar(tiles, context),
            Tab::Ladder => self.ladder(cards, theme).gap(gap),
        }
    }

    fn calendar<'a>(&'a self, tiles: &'a [Tile], context: &'a Context) -> Part<'a> {
        let (theme, room) = (context.theme(), context.page().room);
        let cell = |(index, day): (usize, Date)| match tiles.get(index) {
            Some(tile) => tile.clickable(index, self.day(day, tile, context), theme),
            None => Layout::column()
                .push(Text::line(day.day().to_string(), theme.small()))
                .padding(GAP, GAP / 2.0)
                .background(|canvas, area, _| {
                    canvas.outline_rounded(area, GAP, 1.0, theme.line.faded(0.5))
                }),
        };
        let blanks = self.month().weekday().to_monday_zero_offset() as usize;
        let weeks = (blanks + self.days().count()).div_ceil(WEEKDAYS.len()).max(5);
        let cells = (0..blanks).map(|_| Layout::stack()).chain(self.days().enumerate().map(cell));
        let names = WEEKDAYS.map(|name| Text::line(name, theme.small()).centered());
        Layout::column()
            .gap(0.0)
            .fixed(room.length(16.0, 24.0), Layout::row().equal(names))
            .grow(1.0, grid(cells, WEEKDAYS.len(), weeks, room.gap() / 2.0))
    }

    fn day<'a>(&self, day: Date, tile: &'a Tile, context: &'a Context) -> Part<'a> {
        let (theme, room) = (context.theme(), context.page().room);
        let (is_won, is_today) = (self.records.daily.includes(day), day == self.today);
        let ink = if is_today { theme.on_accent } else { theme.text };
        let style = room.text(theme.body()).bold().colored(ink);
        let number = Text::line(format!("{}{}", day.day(), if is_won { " ✓" } else { "" }), style);
        let number = Layout::from(number).padding(GAP / 2.0, 0.0).fit_width().anchor(0.0, 0.5);
        let number = number.background(move |canvas, area, _| {
            if is_today {
                canvas.fill_rounded(area, 6.0, theme.accent);
            }
        });
        let has_stars = tile.preview.as_ref().is_some_and(|preview| preview.rating.stars > 0);
        let stars = if has_stars { tile.stars(theme) } else { Layout::stack() };
        let texts = Layout::column().gap(0.0).equal([number, stars.at_most(64.0, 18.0)]);
        let fill = theme.surface.mix(theme.accent, if is_won { 0.14 } else { 0.0 });
        let padding = room.length(3.0, 6.0);
        let cell = Layout::row().gap(0.0).grow(3.0, texts).grow(2.0, tile.picture(theme));
        cell.padding(padding, padding).background(move |canvas, area, _| {
            canvas.fill_rounded(area, GAP, fill);
            canvas.outline_rounded(area, GAP, 1.0, theme.line);
        })
    }

    /// Rising steps, each with the card of its rung, or a lock if the player has not reached it.
    fn ladder<'a>(&self, mut cards: impl Iterator<Item = Part<'a>>, theme: &'a Theme) -> Part<'a> {
        let column = |(height, rung): (u8, LadderRung)| {
            let (fill, words, ink) = match rung.cmp(&self.rung) {
                Ordering::Less => (theme.ground.mix(theme.accent, 0.25), "✓", theme.text),
                Ordering::Equal => (theme.accent, "You are here", theme.on_accent),
                Ordering::Greater => (theme.sunken, "", theme.muted),
            };
            let words = Text::line(words, theme.small().bold().colored(ink)).centered();
            let step = Layout::column()
                .grow(1.0, Layout::from(words).at_most(f32::INFINITY, 32.0))
                .background(move |canvas, area, _| canvas.fill_rounded(area, 6.0, fill));
            let card = cards.next().unwrap_or_else(|| locked(rung, theme));
            let (height, most) = (f32::from(height), COLUMNS as f32);
            let column = Layout::column().gap(GAP / 2.0).grow(most - height, Layout::stack());
            column.grow(most, card).grow(height, step)
        };
        Layout::row().equal((1..).zip(self.rungs()).map(column))
    }
}

fn first_unstarred(levels: &[BuiltInLevel], records: &Records) -> Option<usize> {
    levels.iter().position(|level| records.rating(level.id).stars == 0)
}

/// Equal cells, filled row by row. Those that are left over stay empty.
fn grid<'a>(
    cells: impl Iterator<Item = Part<'a>>,
    columns: usize,
    rows: usize,
    gap: f32,
) -> Part<'a> {
    let mut cells = cells.chain(std::iter::repeat_with(Layout::stack));
    let row = |_| Layout::row().gap(gap).equal(cells.by_ref().take(columns));
    Layout::column().gap(gap).equal((0..rows).map(row))
}

fn locked(rung: LadderRung, theme: &Theme) -> Part<'_> {
    let padlock = Layout::picture(|canvas: &mut Canvas, area: Rect| {
        let size = area.square().width / 4.0;
        let body = area.centered(size, 0.75 * size).offset(0.0, 0.4 * size);
        let bow = Rect::around(body.at(0.5, 0.0), 0.64 * size, size);
        canvas.outline_rounded(bow, 0.32 * size, 0.12 * size, theme.line);
        canvas.fill_rounded(body, 0.12 * size, theme.line);
    });
    let count = Text::line(counted(rung.count(), "block"), theme.small()).centered();
    tile_layout(padlock, format!("Rung {rung}"), count.into(), theme)
        .background(|canvas, area, _| canvas.outline_rounded(area, 14.0, 1.0, theme.line))
}
