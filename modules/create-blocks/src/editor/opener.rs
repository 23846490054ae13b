//! The screen that chooses what the editor starts from: an empty box, one rectangle, or any level.

use std::collections::HashMap;
use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

use block_ui::art::draw_thumbnail;
use block_ui::own_levels;
use blocks::Block;
use blocks::catalog::{self, BuiltInLevel};
use blocks::code::{CodeContents, CodedLevel};
use blocks::files::read_level;
use blocks::generate::Palette;
use flipstack_host::input::Input;
use flipstack_host::job::Job;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Role, Scroll, Sheet, Text, View};

use super::draft::{Contents, DraftStore, Grid};
use super::state::EditorState;

const COLUMNS: usize = 4;
/// A thumbnail of more blocks than this would only be a blur.
const MOST_PICTURED: usize = 2000;

/// What the opener returns to the editor.
pub enum Answer {
    Open(Source),
    SaveDraft,
}

/// What a draft can start from.
#[derive(Clone)]
pub enum Source {
    Nothing,
    Rectangle(Palette),
    OtherDraft,
    File(PathBuf),
    Code(String),
    BuiltIn(&'static BuiltInLevel),
    Loaded(Contents),
}

impl Source {
    /// `grid` is for a fresh start. A level has its own. Fails with a sentence for the player.
    pub fn contents(self, grid: Grid) -> Result<Contents, String> {
        Ok(match self {
            Self::Nothing | Self::OtherDraft => Contents::empty(grid),
            Self::Rectangle(palette) => Contents::rectangle(grid, palette),
            Self::File(path) => {
                let title = path.file_stem().unwrap_or_default().to_string_lossy();
                let blocks = read_level(&path)
                    .map_err(|it| text!("unreadable-file", reason = it.to_string()));
                Contents::of_level(&title, &blocks?)
            }
            Self::Code(text) => {
                let level = CodeContents::read(&text).map_err(block_ui::code_error_text)?.level;
                let title = match &level {
                    CodedLevel::Recipe(recipe) => recipe.kind.title(),
                    CodedLevel::BuiltIn(level) => &level.title,
                    CodedLevel::Listed { title, .. } => title,
                };
                Contents::of_level(title, &level.blocks())
            }
            Self::BuiltIn(level) => Contents::of_level(&level.title, &level.blocks),
            Self::Loaded(contents) => contents,
        })
    }
}

#[derive(Default)]
pub struct Opener {
    /// The starts that are no level, each with its label.
    fresh: Vec<(&'static str, Source)>,
    has_draft: bool,
    /// Each group and each tile has a title. The first group has the player's own levels.
    groups: Vec<(&'static str, Vec<(String, Source)>)>,
    group: usize,
    scroll: Scroll,
    /// By the tile's index in the group.
    pictures: HashMap<usize, Vec<Block>>,
    /// Makes the pictures for `pictured_rows`. Files can be large, so it runs on another thread.
    job: Option<Job<(usize, Vec<Block>)>>,
    pictured_rows: Range<usize>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Group(usize),
    /// An index into the fresh starts.
    Fresh(usize),
    /// Save the draft as the first own level, or start to draw one.
    FirstLevel,
    /// An index into the group's tiles.
    Choose(usize),
    Paste(String),
}

impl Opener {
    pub fn new(editor: &EditorState, context: &Context) -> Self {
        let mut fresh = vec![
            (text!("opener-empty-box"), Source::Nothing),
            (text!("opener-rectangle"), Source::Rectangle(editor.palette)),
        ];
        if DraftStore::has_other(context.store()) {
            fresh.push((text!("opener-other-draft"), Source::OtherDraft));
        }
        let files = own_levels::list(context.store());
        let own = files.iter().map(|level| (level.title(), Source::File(level.path().into())));
        let tile = |level: &'static BuiltInLevel| (level.title.clone(), Source::BuiltIn(level));
        let sets =
            catalog::sets().iter().map(|set| (&*set.title, set.levels.iter().map(tile).collect()));
        let groups = [(text!("my-levels"), own.collect())].into_iter().chain(sets).collect();
        let (group, has_draft) = (usize::from(files.is_empty()), !editor.blocks().is_empty());
        Self { fresh, has_draft, groups, group, ..Self::default() }
    }

    fn tiles(&self) -> &[(String, Source)] {
        &self.groups[self.group].1
    }

    /// An empty place, if the index is past the last tile.
    fn tile<'a>(&'a self, index: usize, context: &Context) -> Layout<'a, Action> {
        let Some((title, _)) = self.tiles().get(index) else { return Layout::stack() };
        let blocks = self.pictures.get(&index).map_or(&[][..], Vec::as_slice);
        let theme = context.theme();
        let picture = Layout::picture(|canvas, place| draw_thumbnail(canvas, place, blocks, theme));
        Layout::column()
            .gap(GAP / 2.0)
            .grow(1.0, picture)
            .push(Text::line(title, theme.body()).centered())
            .panel()
            .padding(GAP / 2.0, GAP)
            .background(|canvas, place, is_pointed_at| {
                if is_pointed_at {
                    canvas.outline_rounded(place, 14.0, 2.0, theme.accent);
                }
            })
            .clickable(Command::area(Action::Choose(index)).described(Role::ListItem, title))
    }
}

/// Returns to the editor. If a file or a code holds no level, stays and says why.
fn choose(source: Source, context: &mut Context) -> Next {
    let source = match source {
        Source::File(_) | Source::Code(_) => source.contents(Grid::USUAL).map(Source::Loaded),
        _ => Ok(source),
    };
    let source = source.inspect_err(|fault| context.notify(fault.clone()));
    source.map_or(Next::Stay, |source| Next::Return(Payload::new(Answer::Open(source))))
}

impl Scene for Opener {
    type Action = Action;

    fn title(&self) -> String {
        text!("opener-title").into()
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let (room, rows) = (context.page().room, self.tiles().len().div_ceil(COLUMNS));
        let row = move |row: usize| {
            let tiles = (0..COLUMNS).map(|column| self.tile(row * COLUMNS + column, context));
            Layout::row().gap(room.gap()).equal(tiles).padding(0.0, room.gap() / 2.0)
        };
        let list = Layout::sized(move |place| {
            Layout::list(&self.scroll, rows, (place.height / room.length(2.0, 3.0)).floor(), row)
        });
        let first = if self.has_draft { text!("opener-save") } else { text!("opener-draw") };
        let offer = Layout::column()
            .justify(0.4)
            .fixed(40.0, Text::line(text!("opener-none"), context.theme().body()).centered())
            .push(Layout::from(Command::new(Action::FirstLevel, first).primary(true)).fit_width());
        let fresh = self.fresh.iter().enumerate();
        let fresh = fresh.map(|(index, (label, _))| Command::new(Action::Fresh(index), *label));
        let groups: Vec<_> = self.groups.iter().map(|group| group.0).enumerate().collect();
        let screen = Layout::column()
            .caption(text!("opener-fresh"))
            .push(Layout::row().equal(fresh))
            .caption(text!("opener-copy"))
            .choices(&groups, self.group, Action::Group)
            .grow(1.0, if rows == 0 { offer } else { list })
            .keys([Command::paste(Action::Paste, text!("paste-code"))])
            .at_most(880.0, f32::INFINITY);
        View::new(self.title(), screen).prompt(text!("opener-prompt"), context.theme().muted)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Group(group) => {
                (self.scroll, self.pictures, self.job, self.pictured_rows) = Default::default();
                self.group = group;
            }
            Action::Fresh(index) => return choose(self.fresh[index].1.clone(), context),
            Action::FirstLevel if self.has_draft => {
                return Next::Return(Payload::new(Answer::SaveDraft));
            }
            Action::FirstLevel => return choose(Source::Nothing, context),
            Action::Paste(text) => return choose(Source::Code(text), context),
            Action::Choose(index) => return choose(self.tiles()[index].1.clone(), context),
        }
        Next::Stay
    }

    /// A dropped level goes to the editor, and not to the game.
    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        let Input::FileDropped(path) = input else { return None };
        Some(choose(Source::File(path.clone()), context))
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Next {
        self.pictures.extend(self.job.iter().flat_map(Job::reports));
        let rows = self.scroll.rows_in_view();
        if rows != self.pictured_rows {
            let is_wanted = |at| rows.contains(&(at / COLUMNS)) && !self.pictures.contains_key(&at);
            let tiles = self.tiles().iter().enumerate().filter(|&(index, _)| is_wanted(index));
            let sources: Vec<_> = tiles.map(|(index, tile)| (index, tile.1.clone())).collect();
            self.job = Some(context.spawn(move |reporter| {
                for (index, source) in sources.into_iter().take_while(|_| !reporter.is_cancelled())
                {
                    let blocks = source.contents(Grid::USUAL).map_or(Vec::new(), |it| it.blocks);
                    reporter.send((index, blocks[..blocks.len().min(MOST_PICTURED)].into()));
                }
            }));
            self.pictured_rows = rows;
        }
        Next::Stay
    }

    fn help(&self) -> Sheet {
        Sheet::new().paragraph(text!("opener-help"))
    }
}
