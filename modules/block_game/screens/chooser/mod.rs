//! The screen of levels: the packs, the player's own, the level of the day, and a field for a code.

#[cfg(test)]
mod tests;
mod tile;

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use jiff::civil::Date;

use super::help;
use super::play::Play;
use crate::draw::{Align, Canvas, Rect};
use crate::input::Key;
use crate::job::Job;
use crate::messages::counted;
use crate::module::{Context, Next, Scene};
use crate::modules::block_game::level::Level;
use crate::modules::block_game::records::Records;
use crate::modules::block_game::score::MOST_STARS;
use crate::modules::blocks::Blocks;
use crate::modules::blocks::catalog::{self, OWN_LEVELS};
use crate::modules::blocks::generate::{CodeError, Recipe};
use crate::ui::{Command, GAP, Highlight, Page, Sheet, Sound, panel, row};
use tile::{Preview, Tile};

const COLUMNS: usize = 6;
const ROWS: usize = 2;
const PAGE: usize = COLUMNS * ROWS;
const LONGEST_CODE: usize = 80;

pub struct Chooser {
    /// A pack's index, or the one after the last for the player's own levels.
    tab: usize,
    page: usize,
    pages: usize,
    tiles: Vec<Tile>,
    /// Reads the files that are on this page.
    reader: Option<Job<(usize, Preview)>>,
    /// The level of the day, and the day that it was made for.
    daily: (Date, Tile),
    records: Records,
    code: String,
    code_error: Option<CodeError>,
    wants_focus: Option<Action>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Tab(usize),
    Open(usize),
    Page(isize),
    Daily,
    Code(String),
    PlayCode,
    Paste(String),
}

struct Layout {
    page: Page,
    tabs: Rect,
    caption: Rect,
    grid: Rect,
    tiles: Vec<Rect>,
    daily: Rect,
    code: Rect,
}

impl Layout {
    fn new(page: Page) -> Self {
        let (gap, strip) = (page.room.gap(), page.room.length(64.0, 96.0));
        let mut grid = page.body.centered(page.body.width.min(1200.0), page.body.height.min(720.0));
        let tabs = grid.cut_top(page.room.control_height());
        let caption = grid.cut_top(tabs.height);
        let mut code = grid.cut_bottom(strip + gap).cut_bottom(strip);
        let daily = code.cut_left((code.width - gap) / 2.0);
        code.cut_left(gap);
        let tiles = grid.rows(ROWS, gap).flat_map(|row| row.columns(COLUMNS, gap)).collect();
        Self { page, tabs, caption, grid, tiles, daily, code }
    }

    /// The heading of the panel for codes, and the row beneath it.
    fn code_rows(&self) -> (Rect, Rect) {
        let mut rest = self.code.inset_by(1.5 * GAP, self.code.height / 9.0);
        let field = rest.cut_bottom(self.tabs.height);
        (rest, field)
    }
}

/// The files in the folder of the player's own levels, newest first.
fn own_levels(context: &Context) -> Vec<PathBuf> {
    let folder = context.store().folder().map(|folder| folder.join(OWN_LEVELS));
    let entries = folder.and_then(fs::read_dir).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .map(|entry| entry.path())
        .filter(|path| path.is_file())
        .collect();
    let changed = |path: &PathBuf| path.metadata().and_then(|file| file.modified()).ok();
    paths.sort_by_cached_key(|path| (std::cmp::Reverse(changed(path)), path.clone()));
    paths
}

impl Chooser {
    /// Opens on the first level that has no star.
    pub fn new(context: &Context) -> Self {
        let records = Records::load(context.store());
        let unstarred = catalog::packs().iter().enumerate().find_map(|(tab, pack)| {
            Some((tab, pack.levels.iter().position(|level| records.rating(level.id).stars == 0)?))
        });
        let (tab, level) = unstarred.unwrap_or_default();
        Self {
            tab,
            page: level / PAGE,
            pages: 1,
            tiles: Vec::new(),
            reader: None,
            daily: Self::daily(context),
            records,
            code: String::new(),
            code_error: None,
            wants_focus: Some(Action::Open(level % PAGE)),
        }
    }

    fn daily(context: &Context) -> (Date, Tile) {
        let today = context.today();
        (today, Tile::of_level(Level::of_the_day(today), context.store()))
    }

    /// The items of the present page, which moves back if it no longer exists.
    fn page_of<'a, T>(&mut self, items: &'a [T]) -> &'a [T] {
        self.pages = items.len().div_ceil(PAGE).max(1);
        self.page = self.page.min(self.pages - 1);
        items.chunks(PAGE).nth(self.page).unwrap_or_default()
    }

    fn fill_page(&mut self, context: &Context) {
        self.reader = None;
        if let Some(pack) = catalog::packs().get(self.tab) {
            let levels = self.page_of(&pack.levels).iter();
            self.tiles =
                levels.map(|level| Tile::of_level(level.into(), context.store())).collect();
            return;
        }
        let paths = self.page_of(&own_levels(context)).to_vec();
        self.tiles = paths.iter().cloned().map(Tile::of_file).collect();
        self.reader = Some(context.spawn(move |reporter| {
            let wanted = paths.iter().take_while(|_| !reporter.is_cancelled());
            for (index, blocks) in wanted.map(Blocks::load).enumerate() {
                blocks.iter().for_each(|blocks| reporter.send((index, Preview::of(blocks))));
            }
        }));
    }

    fn caption(&self) -> String {
        let Some(pack) = catalog::packs().get(self.tab) else {
            return match self.pages {
                1 => "Your own levels, newest first".into(),
                pages => format!("Page {} of {pages}", self.page + 1),
            };
        };
        let stars =
            pack.levels.iter().map(|level| usize::from(self.records.rating(level.id).stars));
        let most = pack.levels.len() * usize::from(MOST_STARS);
        format!("{}   ★ {} of {most}", pack.description, stars.sum::<usize>())
    }

    fn draw_daily(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        let theme = context.theme();
        panel(canvas, layout.daily, theme);
        let mut rest = layout.daily.inset(layout.daily.height / 8.0);
        self.daily.1.draw_picture(canvas, rest.cut_left(rest.height), &self.records, theme);
        rest.cut_left(1.5 * GAP);
        let stars = rest.cut_right(rest.height * 1.25);
        let stars = stars.centered(stars.width, stars.height / 3.0);
        self.daily.1.draw_rating(canvas, stars, &self.records, theme);

        let note = match self.records.daily.current(context.today()) {
            0 => context.today().strftime("%A, %B %-d").to_string(),
            days => format!("A streak of {}", counted(days, "day")),
        };
        let heading = layout.page.room.text(theme.heading());
        let left = rest.at(0.0, 0.5);
        canvas.text_left("Level of the day", left.offset(0.0, -0.6 * heading.size), heading);
        canvas.text_left(&note, left.offset(0.0, 0.7 * heading.size), theme.small());
    }
}

fn open(tile: &Tile, context: &mut Context) -> Next {
    match tile.open() {
        Ok(level) => {
            context.play(Sound::Click);
            Next::Push(Play::new(level, context).into())
        }
        Err(failure) => {
            context.notify(failure.to_string());
            Next::Stay
        }
    }
}

impl Scene for Chooser {
    type Action = Action;

    fn title(&self) -> String {
        "BlockGame".into()
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        self.records = Records::load(context.store());
        self.daily = Self::daily(context);
        self.fill_page(context);
        Next::Stay
    }

    fn commands(&self, context: &Context) -> Vec<Command<Action>> {
        let layout = Layout::new(context.page());
        let titles: Vec<&str> =
            catalog::packs().iter().map(|pack| pack.title.as_str()).chain(["My levels"]).collect();
        let places = layout.tabs.columns(titles.len(), GAP);
        let mut commands: Vec<_> = (titles.iter().enumerate().zip(places.zip('1'..)))
            .map(|((tab, &title), (place, digit))| {
                Command::new(Action::Tab(tab), title)
                    .choice(tab == self.tab)
                    .key(digit)
                    .help("Choose a pack, or your own levels")
                    .at(place)
            })
            .collect();
        let tiles = layout.tiles.iter().take(self.tiles.len()).enumerate();
        commands.extend(tiles.map(|(index, &place)| Command::area(Action::Open(index)).at(place)));
        if self.pages > 1 {
            let turn = |label, by, key, enabled| {
                Command::new(Action::Page(by), label)
                    .quiet()
                    .key(key)
                    .help("Turn the page")
                    .enabled(enabled)
            };
            let buttons = [
                turn("Newer", -1, Key::PageUp, self.page > 0),
                turn("Older", 1, Key::PageDown, self.page + 1 < self.pages),
            ];
            commands.extend(row(layout.caption.inset_by(0.0, 3.0), 1.0, buttons));
        }
        commands.push(
            Command::area(Action::Daily)
                .key('d')
                .help("Play the level of the day")
                .at(layout.daily),
        );

        let mut field = layout.code_rows().1;
        let button = field.cut_right(layout.page.room.length(64.0, 128.0));
        field.cut_right(GAP);
        commands.push(
            Command::field(Action::Code, "Type or paste it", &self.code, LONGEST_CODE).at(field),
        );
        let play = Command::new(Action::PlayCode, "Play").key(Key::Enter).at(button);
        let play = play.help("Play the code that you typed").within(Action::Code(String::new()));
        commands.push(play.enabled(!self.code.is_empty()));
        commands.push(Command::paste(Action::Paste, "Play the code on the clipboard"));
        commands
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Tab(tab) => {
                (self.tab, self.page) = (tab, 0);
                self.fill_page(context);
                self.wants_focus = Some(Action::Open(0));
            }
            Action::Page(by) => {
                self.page = self.page.saturating_add_signed(by);
                self.fill_page(context);
            }
            Action::Open(index) => return open(&self.tiles[index], context),
            Action::Daily => return open(&Self::daily(context).1, context),
            Action::Code(code) => (self.code, self.code_error) = (code, None),
            Action::Paste(text) => {
                self.code = text.trim().chars().take(LONGEST_CODE).collect();
                self.code.retain(|character| !character.is_control());
                self.wants_focus = Some(Action::Code(String::new()));
                return self.act(Action::PlayCode, context);
            }
            Action::PlayCode => match Recipe::from_code(&self.code) {
                Ok(recipe) => {
                    self.code.clear();
                    return Next::Push(Play::new(recipe.into(), context).into());
                }
                Err(error) => {
                    self.code_error = Some(error);
                    context.play(Sound::Refuse);
                }
            },
        }
        Next::Stay
    }

    fn move_focus(&mut self, _: Option<&Action>) -> Option<Action> {
        self.wants_focus.take()
    }

    fn advance(&mut self, _elapsed: Duration, context: &mut Context) -> Next {
        if self.daily.0 != context.today() {
            self.daily = Self::daily(context);
        }
        for (index, preview) in self.reader.iter().flat_map(Job::reports) {
            self.tiles[index].preview = Some(preview);
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Action>, context: &Context) {
        let (theme, layout) = (context.theme(), Layout::new(context.page()));
        layout.page.draw_title(canvas, "BlockGame", theme);
        let muted = theme.body().colored(theme.muted);
        if self.tiles.is_empty() {
            let words = "Levels that you save in the CreateBlocks workshop, or with Save while \
                         you play, appear here.";
            canvas.paragraph(words, layout.grid.centered(400.0, 64.0), Align::Center, muted);
        } else {
            let style = layout.page.room.text(muted);
            canvas.label(&self.caption(), layout.caption, Align::Center, style);
        }
        for (tile, &place) in self.tiles.iter().zip(&layout.tiles) {
            tile.draw(canvas, place, &self.records, theme);
        }
        self.draw_daily(canvas, &layout, context);
        panel(canvas, layout.code, theme);
        let heading = layout.page.room.text(theme.body().bold());
        canvas.label(
            "A friend's level code",
            layout.code_rows().0.offset(0.0, -3.0),
            Align::Left,
            heading,
        );

        let lit = match highlight.either() {
            Some(&Action::Open(index)) => self.tiles.get(index).zip(layout.tiles.get(index)),
            Some(Action::Daily) => Some((&self.daily.1, &layout.daily)),
            _ => None,
        };
        lit.iter().for_each(|(_, place)| canvas.outline_rounded(**place, 14.0, 2.0, theme.accent));
        let (prompt, color) = match (self.code_error, lit) {
            (Some(error), _) => (error.to_string(), theme.bad),
            (None, Some((tile, _))) => (tile.summary(&self.records), theme.text),
            (None, None) => {
                ("Choose a level, or press D for the level of the day.".into(), theme.muted)
            }
        };
        layout.page.draw_prompt(canvas, &prompt, color, theme);
    }

    fn help(&self) -> Sheet {
        help::rules().paragraph("A star on the level of the day adds that day to your streak.")
    }
}
