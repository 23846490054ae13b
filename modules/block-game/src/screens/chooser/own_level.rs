//! The screen for one of the player's own levels: rename, edit, share, duplicate or delete it.

use flipstack_host::text;
use std::io;

use block_ui::own_levels::{LONGEST_TITLE, OwnLevel};
use block_ui::{EditLevel, SavedLevel, load_error_text};
use blocks::{Blocks, LevelId};
use flipstack_host::input::Key;
use flipstack_host::messages::{Message, without_error_codes};
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::store::Store;
use flipstack_host::ui::{Command, GAP, Layout, Sheet, Text, View};

use crate::level::Level;
use crate::records::Records;
use crate::saves::{self, Unfinished};
use crate::screens::pictures::{Thumbnail, thumbnail};
use crate::screens::share::Share;

pub struct OwnLevelScreen {
    file: OwnLevel,
    /// A file that is no level can still be renamed or deleted.
    level: Result<(Thumbnail, Level), Message>,
    name: String,
    is_new: bool,
}

/// The screen returns this with its file, and the chooser carries it out.
#[derive(Debug, Clone, PartialEq)]
pub enum FileChange {
    Rename(String),
    Duplicate,
    Delete,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Name(String),
    Rename,
    Edit,
    Duplicate,
    Share,
    Delete,
}

impl OwnLevelScreen {
    pub fn new(file: OwnLevel) -> Self {
        Self { name: file.title(), file, level: Err("".into()), is_new: true }
    }
}

impl Scene for OwnLevelScreen {
    type Action = Action;

    fn title(&self) -> String {
        self.file.title()
    }

    /// The file is read each time, since the editor may have changed it.
    fn enter(&mut self, context: &mut Context) -> Next {
        let level = Level::read_own(&self.file).map_err(|error| load_error_text(&error));
        self.level = level.map(|level| (thumbnail(&level, context.store()), level));
        Next::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let (theme, room, is_level) = (context.theme(), context.page().room, self.level.is_ok());
        let is_renamed = !self.name.trim().is_empty() && self.name != self.file.title();
        let rename = Command::new(Action::Rename, text!("rename")).key(Key::Enter);
        let least = theme.small().width(text!("rename")) + 2.0 * GAP;
        let name = Layout::row()
            .grow(1.0, Command::field(Action::Name, text!("name"), &self.name, LONGEST_TITLE))
            .fixed(
                room.length(88.0, 128.0).max(least.ceil()),
                rename.primary(is_renamed).enabled(is_renamed),
            );
        let form = Layout::column().caption(text!("name")).push(name).space().extend([
            Command::new(Action::Edit, text!("edit")).enabled(is_level),
            Command::new(Action::Share, text!("share")).enabled(is_level),
            Command::new(Action::Duplicate, text!("duplicate")),
            Command::new(Action::Delete, text!("delete")),
        ]);
        let picture = match &self.level {
            Ok((thumbnail, _)) => {
                Layout::picture(|canvas, area| thumbnail.draw(canvas, area, theme))
            }
            Err(reason) => {
                let style = theme.small().colored(theme.bad);
                Layout::from(Text::paragraph(without_error_codes(reason), style)).announced()
            }
        };
        let card = Layout::row()
            .gap(3.0 * GAP)
            .grow(3.0, picture)
            .grow(room.length(5.5, 4.0), form)
            .panel();
        let card = card.padding(3.0 * GAP, 3.0 * GAP).at_most(760.0, room.length(304.0, 352.0));
        let prompt = match is_renamed {
            true => text!("own-rename-prompt", key = context.page().key_name(Key::Enter)),
            false => text!("own-prompt", device = context.page().device()),
        };
        View::new(text!("own-title"), card).prompt(prompt, theme.muted)
    }

    fn move_focus(&mut self, _: Option<&Action>) -> Option<Action> {
        std::mem::take(&mut self.is_new).then(|| Action::Name(String::new()))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let change = match (action, &self.level) {
            (Action::Rename, _) => FileChange::Rename(self.name.clone()),
            (Action::Duplicate, _) => FileChange::Duplicate,
            (Action::Delete, _) => FileChange::Delete,
            (Action::Name(name), _) => {
                self.name = name;
                return Next::Stay;
            }
            (Action::Edit, Ok((_, level))) => {
                let edit = EditLevel { title: self.file.title(), ..level.contents().into() };
                return Next::hand_over(edit.replacing(SavedLevel::file(&self.file)));
            }
            (Action::Share, Ok((_, level))) => {
                let best = saves::load_best(level, context.store());
                let rating = Records::load(context.store()).rating(level.id);
                return Next::Push(Share::new(level, best, rating, context).into());
            }
            (Action::Edit | Action::Share, Err(_)) => return Next::Stay,
        };
        Next::Return(Payload::new((self.file.clone(), change)))
    }

    fn help(&self) -> Sheet {
        Sheet::new().heading(text!("my-levels")).paragraph(text!("own-help"))
    }
}

/// Renames the file, and with it the level's record and its entry under Continue.
pub fn rename(file: &OwnLevel, title: &str, store: &Store) -> io::Result<OwnLevel> {
    let transaction = store.transaction();
    let renamed = file.rename(title, store)?;
    if let Ok(blocks) = Blocks::load(file.path()) {
        let id = LevelId::of(&blocks);
        Unfinished::retitle(id, file.title(), renamed.title(), store);
        Records::load(store).retitle(id, file.title(), renamed.title(), store);
    }
    drop(transaction);
    // The list of levels is read from the disk, so the file must move now.
    store.flush();
    match store.failure() {
        Some(reason) if !renamed.path().exists() => Err(io::Error::other(reason)),
        _ => Ok(renamed),
    }
}
