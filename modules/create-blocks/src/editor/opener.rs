//! The screen that chooses what the editor opens: an empty box, one rectangle, a draft or any level.

use std::collections::HashMap;
use std::ops::Range;
use std::time::Duration;

use block_ui::thumbnail::{MAX_BLOCKS, Thumbnail, draw_tray};
use block_ui::{SavedLevel, built_in_text, own_levels, stored_sets};
use blocks::{Level, catalog};
use flipstack_host::input::Input;
use flipstack_host::job::Job;
use flipstack_host::messages::Message;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Role, Scroll, Sheet, Text, View};

use super::draft::index::Seen;
use super::draft::{Contents, DraftStore};
use super::files::Source;
use super::state::EditorState;
use crate::widgets::shown_title;

/// What the opener returns to the editor.
pub enum Answer {
    Open(Box<Source>),
    SaveDraft,
}

#[derive(Default)]
pub struct Opener {
    /// The starts that are no level, each with its label.
    fresh: Vec<(Message, Source)>,
    has_draft: bool,
    /// Each group and each tile has a title. Only My levels is listed if it is empty.
    groups: Vec<(Message, Vec<(Message, Source)>)>,
    group: usize,
    group_scroll: Scroll,
    scroll: Scroll,
    /// By the tile's index in the group.
    pictures: HashMap<usize, Thumbnail>,
    /// Makes the pictures of the `pictured` tiles. Files can be large, so it runs on another thread.
    job: Option<Job<(usize, Thumbnail)>>,
    pictured: Range<usize>,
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
            (Message::new(|| text!("opener-empty-box")), Source::Nothing),
            (Message::new(|| text!("opener-rectangle")), Source::Rectangle(editor.palette)),
        ];
        if editor.store.has_other(context.store()) {
            fresh.push((Message::new(|| text!("opener-other-draft")), Source::OtherDraft));
        }
        let (store, open) = (context.store(), editor.store.level_draft());
        let drafts = DraftStore::unsaved(store).into_iter().filter(|(_, it)| it.as_ref() != open);
        let drafts = drafts.map(|(title, draft)| {
            (Message::new(move || shown_title(&title).to_owned()), Source::Draft(draft))
        });
        let own = own_levels::list(store).into_iter();
        let own = own.map(|it| {
            (it.title().into(), Source::File(it.path().into(), Some(SavedLevel::file(&it))))
        });
        let tile = |level: Level, saved| (level.title.clone().into(), Source::Level(level, saved));
        let mut groups: Vec<(Message, Vec<_>)> = vec![
            (Message::new(|| text!("drafts")), drafts.collect()),
            (Message::new(|| text!("my-levels")), own.collect()),
        ];
        for stored in stored_sets::list(store) {
            let levels = stored.set().levels.iter().enumerate();
            let tiles =
                levels.map(|(at, level)| tile(level.clone(), SavedLevel::in_set(&stored, at)));
            groups.push((stored.set().title.clone().into(), tiles.collect()));
        }
        for set in catalog::sets() {
            let name = |english: &'static str| Message::new(move || built_in_text(english));
            let tiles =
                set.levels.iter().map(|it| (name(&it.title), Source::Level(it.level(), None)));
            groups.push((name(&set.title), tiles.collect()));
        }
        let kept =
            groups.into_iter().enumerate().filter(|(at, group)| *at == 1 || !group.1.is_empty());
        let groups: Vec<_> = kept.map(|(_, group)| group).collect();
        let group = groups.iter().position(|group| !group.1.is_empty()).unwrap_or_default();
        Self { fresh, has_draft: !editor.blocks().is_empty(), groups, group, ..Self::default() }
    }

    fn tiles(&self) -> &[(Message, Source)] {
        &self.groups[self.group].1
    }

    /// An empty place, if the index is past the last tile.
    fn tile<'a>(&'a self, index: usize, context: &'a Context) -> Layout<'a, Action> {
        let Some((title, _)) = self.tiles().get(index) else { return Layout::stack() };
        let title = &title.to_string();
        let (thumbnail, theme) = (self.pictures.get(&index), context.theme());
        let picture = Layout::picture(move |canvas, place| match thumbnail {
            Some(thumbnail) => thumbnail.draw(canvas, place, theme),
            None => draw_tray(canvas, place, theme),
        });
        Layout::column()
            .gap(GAP / 2.0)
            .grow(1.0, picture)
            .push(Text::line(title, context.page().room.text(theme.body())).centered())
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

fn columns(context: &Context) -> usize {
    if context.page().body.width < 940.0 { 3 } else { 4 }
}

/// Returns to the editor. If a file or a code holds no level, stays and says why.
fn choose(source: Source, context: &mut Context) -> Next {
    let source = source.read().inspect_err(|fault| context.notify(fault.clone()));
    source.map_or(Next::Stay, |source| Next::Return(Payload::new(Answer::Open(source.into()))))
}

/// A level shows as it was drawn only if the player has seen that.
fn picture(source: Source, seen: &Seen) -> Option<Thumbnail> {
    let Ok(Source::Level(level, _)) = source.read() else { return None };
    let is_shown = level.blocks.len() <= MAX_BLOCKS && seen.has(&level);
    let drawn = is_shown.then(|| Contents::as_drawn(&level)).flatten();
    Some(
        drawn.map_or_else(|| Thumbnail::laid_out(&level.blocks), |it| Thumbnail::Packed(it.blocks)),
    )
}

impl Scene for Opener {
    type Action = Action;

    fn title(&self) -> String {
        text!("opener-title").into()
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let columns = columns(context);
        let (room, rows) = (context.page().room, self.tiles().len().div_ceil(columns));
        let row = move |row: usize| {
            let tiles = (0..columns).map(|column| self.tile(row * columns + column, context));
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
        let fresh =
            fresh.map(|(index, (label, _))| Command::new(Action::Fresh(index), label.to_string()));
        let group = move |at: usize| {
            let button = Command::new(Action::Group(at), self.groups[at].0.to_string())
                .choice(at == self.group);
            Layout::from(button).padding(0.0, 2.0)
        };
        let groups =
            Layout::list(&self.group_scroll, self.groups.len(), room.control_height() + 4.0, group);
        let levels = Layout::row().fixed(room.length(140.0, 180.0), groups);
        let screen = Layout::column()
            .caption(text!("opener-fresh"))
            .push(Layout::row().equal(fresh))
            .caption(text!("opener-copy"))
            .grow(1.0, levels.grow(1.0, if rows == 0 { offer } else { list }))
            .keys([Command::paste(Action::Paste, text!("paste-code"))])
            .at_most(980.0, f32::INFINITY);
        View::new(self.title(), screen).prompt(text!("opener-prompt"), context.theme().muted)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Group(group) => {
                (self.scroll, self.pictures, self.job, self.pictured) = Default::default();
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
        Some(choose(Source::File(path.clone(), None), context))
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Next {
        self.pictures.extend(self.job.iter().flat_map(Job::reports));
        let (rows, columns) = (self.scroll.rows_in_view(), columns(context));
        let in_view = rows.start * columns..rows.end * columns;
        if in_view != self.pictured {
            let is_wanted = |at| in_view.contains(&at) && !self.pictures.contains_key(&at);
            let tiles = self.tiles().iter().enumerate().filter(|&(index, _)| is_wanted(index));
            let sources: Vec<_> = tiles.map(|(index, tile)| (index, tile.1.clone())).collect();
            for (index, source) in &sources {
                if let Source::Draft(draft) = source
                    && let Some(mut contents) =
                        DraftStore::contents_of(draft.as_ref(), context.store())
                {
                    contents.blocks.truncate(MAX_BLOCKS);
                    self.pictures.insert(*index, Thumbnail::Packed(contents.blocks));
                }
            }
            let seen = Seen::load(context.store());
            self.job = Some(context.spawn(move |reporter| {
                for (index, source) in sources.into_iter().take_while(|_| !reporter.is_cancelled())
                {
                    picture(source, &seen).into_iter().for_each(|it| reporter.send((index, it)));
                }
            }));
            self.pictured = in_view;
        }
        Next::Stay
    }

    fn help(&self) -> Sheet {
        Sheet::new().paragraph(text!("opener-help"))
    }
}
