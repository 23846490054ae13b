//! Chooses what to start from: nothing, one rectangle, or any level.

use std::path::Path;
use std::time::Duration;

use block_ui::EditLevel;
use block_ui::art::draw_thumbnail;
use block_ui::own_levels::{self, OwnLevel};
use blocks::code::{CodeContents, CodedLevel};
use blocks::files::read_level;
use blocks::generate::Palette;
use blocks::{Block, LoadError, catalog};
use flipstack_host::draw::{Align, Canvas, Rect};
use flipstack_host::input::{Input, Key};
use flipstack_host::job::Job;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::ui::{Command, GAP, Highlight, Page, Sheet, choices, panel, row};

use super::sketch::{Contents, Desk, Grid};

const COLUMNS: usize = 4;
const ROWS: usize = 3;
const PAGE: usize = COLUMNS * ROWS;
/// A thumbnail of more would only be a blur.
const MOST_PICTURED: usize = 2000;

/// What the opener returns to the editor.
pub enum Opening {
    Nothing,
    Rectangle,
    Level(EditLevel),
    OtherDraft,
}

impl Opening {
    /// Tells the player why, if the file holds no level.
    pub fn of_file(path: &Path, context: &mut Context) -> Option<Self> {
        let blocks =
            read_level(path).inspect_err(|error| context.notify(error.to_string())).ok()?;
        let title = path.file_stem().unwrap_or_default().to_string_lossy();
        Some(Self::Level(EditLevel::new(title, blocks)))
    }

    /// Tells the player why, if the text holds no code.
    pub fn of_code(text: &str, context: &mut Context) -> Option<Self> {
        let level = CodeContents::read(text)
            .inspect_err(|error| context.notify(error.to_string()))
            .ok()?
            .level;
        let title = match &level {
            CodedLevel::Recipe(recipe) => recipe.kind.title(),
            CodedLevel::BuiltIn(level) => &level.title,
            CodedLevel::Listed { title, .. } => title,
        };
        Some(Self::Level(EditLevel::new(title, level.blocks())))
    }
}

#[derive(Clone)]
enum Source {
    Nothing,
    Rectangle(Palette),
    OtherDraft,
    Own(OwnLevel),
    BuiltIn(&'static catalog::BuiltInLevel),
}

pub struct Opener {
    /// Each with its title. The first holds the fresh starts and the player's own levels.
    shelves: Vec<(&'static str, Vec<Source>)>,
    shelf: usize,
    page: usize,
    /// For this page. Files can be large, so they are read on another thread.
    pictures: Vec<Vec<Block>>,
    reader: Option<Job<Vec<Block>>>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Shelf(usize),
    TurnPage(isize),
    /// A place on this page.
    Choose(usize),
    Paste(String),
}

impl Source {
    fn title(&self) -> String {
        match self {
            Self::Nothing => "An empty box".into(),
            Self::Rectangle(_) => "One rectangle".into(),
            Self::OtherDraft => "The other draft".into(),
            Self::Own(level) => level.title(),
            Self::BuiltIn(level) => level.title.clone(),
        }
    }

    fn opening(&self) -> Result<Opening, LoadError> {
        let blocks = match self {
            Self::Nothing => return Ok(Opening::Nothing),
            Self::Rectangle(_) => return Ok(Opening::Rectangle),
            Self::OtherDraft => return Ok(Opening::OtherDraft),
            Self::Own(level) => read_level(level.path())?,
            Self::BuiltIn(level) => level.blocks.clone(),
        };
        Ok(Opening::Level(EditLevel::new(self.title(), blocks)))
    }

    /// As the editor would show it.
    fn picture(&self) -> Vec<Block> {
        let mut blocks = match (self, self.opening()) {
            (&Self::Rectangle(palette), _) => Contents::rectangle(Grid::USUAL, palette).blocks,
            (_, Ok(Opening::Level(level))) => Contents::of_level("", &level.blocks).blocks,
            _ => Vec::new(),
        };
        blocks.truncate(MOST_PICTURED);
        blocks
    }
}

struct Layout {
    shelves: Rect,
    pager: Rect,
    tiles: Vec<Rect>,
}

impl Layout {
    fn new(Page { body, room, .. }: Page) -> Self {
        let mut area = body.centered(body.width.min(880.0), body.height);
        let mut top = area.cut_top(room.control_height());
        area.cut_top(room.gap());
        let (shelves, pager) = (top.cut_left(room.length(432.0, 560.0)), top);
        let tiles = area.rows(ROWS, room.gap()).flat_map(|row| row.columns(COLUMNS, room.gap()));
        Self { shelves, pager, tiles: tiles.collect() }
    }
}

impl Opener {
    pub fn new(palette: Palette, context: &Context) -> Self {
        let own = own_levels::list(context.store()).into_iter().map(Source::Own);
        let other = Desk::has_other(context.store()).then_some(Source::OtherDraft);
        let yours = [Source::Nothing, Source::Rectangle(palette)]
            .into_iter()
            .chain(other)
            .chain(own)
            .collect();
        let packs = catalog::sets().iter();
        let packs =
            packs.map(|pack| (&*pack.title, pack.levels.iter().map(Source::BuiltIn).collect()));
        let shelves = [("My levels", yours)].into_iter().chain(packs).collect();
        let mut opener = Self { shelves, shelf: 0, page: 0, pictures: Vec::new(), reader: None };
        opener.show(0, 0, context);
        opener
    }

    fn show(&mut self, shelf: usize, page: usize, context: &Context) {
        (self.shelf, self.page, self.pictures) = (shelf, page, Vec::new());
        let sources = self.shown().to_vec();
        self.reader = Some(context.spawn(move |reporter| {
            let wanted = sources.iter().take_while(|_| !reporter.is_cancelled());
            wanted.for_each(|source| reporter.send(source.picture()));
        }));
    }

    fn pages(&self) -> std::slice::Chunks<'_, Source> {
        self.shelves[self.shelf].1.chunks(PAGE)
    }

    fn shown(&self) -> &[Source] {
        self.pages().nth(self.page).unwrap_or_default()
    }
}

fn hand_over(opening: Option<Opening>) -> Next {
    opening.map_or(Next::Stay, |opening| Next::Return(Payload::new(opening)))
}

impl Scene for Opener {
    type Action = Action;

    fn title(&self) -> String {
        "Start from".into()
    }

    fn commands(&self, context: &Context) -> Vec<Command<Action>> {
        let layout = Layout::new(context.page());
        let tiles = layout.tiles.iter().take(self.shown().len()).enumerate();
        let mut commands: Vec<_> =
            tiles.map(|(index, &place)| Command::area(Action::Choose(index)).at(place)).collect();
        let shelves: Vec<_> = self.shelves.iter().map(|shelf| shelf.0).enumerate().collect();
        commands.extend(choices(layout.shelves, &shelves, self.shelf, Action::Shelf));
        let turns = [("←", Key::PageUp, -1), ("→", Key::PageDown, 1)].map(|(label, key, by)| {
            let has_page =
                self.page.checked_add_signed(by).is_some_and(|page| page < self.pages().len());
            Command::new(Action::TurnPage(by), label)
                .key(key)
                .help("Turn the page")
                .enabled(has_page)
        });
        commands.extend(if self.pages().len() > 1 {
            row(layout.pager, 1.0, turns)
        } else {
            turns.into()
        });
        commands.push(Command::paste(Action::Paste, "Start from a pasted code"));
        commands
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Shelf(shelf) => self.show(shelf, 0, context),
            Action::TurnPage(by) => {
                self.show(self.shelf, self.page.saturating_add_signed(by), context)
            }
            Action::Paste(text) => return hand_over(Opening::of_code(&text, context)),
            Action::Choose(index) => match self.shown()[index].opening() {
                Ok(opening) => return hand_over(Some(opening)),
                Err(error) => context.notify(error.to_string()),
            },
        }
        Next::Stay
    }

    /// A dropped level is for the editor, and not for the game.
    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        let Input::FileDropped(path) = input else { return None };
        Some(hand_over(Opening::of_file(path, context)))
    }

    fn advance(&mut self, _: Duration, _: &mut Context) -> Next {
        self.pictures.extend(self.reader.iter().flat_map(Job::reports));
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Action>, context: &Context) {
        let (theme, page) = (context.theme(), context.page());
        page.draw_title(canvas, &self.title(), theme);
        for (index, (source, place)) in self.shown().iter().zip(Layout::new(page).tiles).enumerate()
        {
            panel(canvas, place, theme);
            if highlight.hovered == Some(Action::Choose(index)) {
                canvas.outline_rounded(place, 14.0, 2.0, theme.accent);
            }
            let mut picture = place.inset_by(GAP / 2.0, GAP);
            let (caption, title) =
                (picture.cut_bottom(page.room.length(20.0, 28.0)), source.title());
            let blocks = self.pictures.get(index).map_or(&[][..], Vec::as_slice);
            draw_thumbnail(canvas, picture.inset(2.0), blocks, theme);
            canvas.label(
                &title,
                caption.offset(0.0, 3.0),
                Align::Center,
                theme.body().fitted(&title, caption.width),
            );
        }
        let prompt =
            "Choose what to edit a copy of, paste a code, or drop a level file on the window.";
        page.draw_prompt(canvas, prompt, theme.muted, theme);
    }

    fn help(&self) -> Sheet {
        Sheet::new().paragraph(
            "What you choose takes the place of the draft, and Undo brings the draft back. The \
             level that you start from is never changed.",
        )
    }
}
