//! The screen that saves the player's arrangement as a level file or a picture.

use block_ui::length_text;
use flipstack_host::text;
use std::io;
use std::path::PathBuf;

use block_ui::art::{self as block_art, draw_thumbnail};
use block_ui::own_levels::LONGEST_TITLE;
use blocks::catalog::OWN_LEVELS;
use blocks::files::level_file_text;
use blocks::{Blocks, Level};
use flipstack_host::disk::save_as_new;
use flipstack_host::input::Key;
use flipstack_host::messages::{Message, without_error_codes};
use flipstack_host::module::{Context, Next, Scene};
use flipstack_host::ui::{Command, GAP, Layout, Sheet, Sound, Text, View};

use crate::board::Spot;
use crate::session::Session;

/// Where pictures go, within the data folder.
const PICTURES: &str = "pictures";
/// Blocks on the shelf are written just outside the box, and so reopen on the shelf.
const BESIDE_THE_BOX: f64 = 1.05;

pub struct Save {
    name: String,
    /// Every block, and those of them that are in the box.
    level: Level,
    boxed: Blocks,
    outcome: Option<io::Result<PathBuf>>,
    is_new: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Name(String),
    Level,
    Picture,
    CopyPath,
}

impl Save {
    pub fn new(session: &Session) -> Self {
        let (board, level) = (session.board(), &session.level);
        let height = length_text(board.stats().height, session.unit);
        let name = text!("save-name", title = level.shown_title(), height = height);
        let place = |&Spot { block, shelved }: &Spot| {
            if shelved { block.with_corner(BESIDE_THE_BOX, 0.0) } else { block }
        };
        Self {
            name: name.chars().take(LONGEST_TITLE).collect(),
            level: Level::new("", Vec::from_iter(board.spots().iter().map(place)))
                .with_grid(level.grid),
            boxed: board.others(&[]),
            outcome: None,
            is_new: true,
        }
    }

    fn write(
        &mut self,
        folder: &str,
        extension: &str,
        contents: io::Result<Vec<u8>>,
        context: &mut Context,
    ) {
        let folder = context.store().create_folder(folder);
        let saved =
            folder.and_then(|folder| save_as_new(&folder, &self.name, extension, &contents?));
        context.play(if saved.is_ok() { Sound::Place } else { Sound::Refuse });
        self.outcome = Some(saved);
    }
}

impl Scene for Save {
    type Action = Action;

    fn title(&self) -> String {
        text!("save-title").into()
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let (theme, is_saved) = (context.theme(), matches!(self.outcome, Some(Ok(_))));
        let form = Layout::column()
            .justify(0.5)
            .caption(text!("name"))
            .push(Command::field(Action::Name, text!("name"), &self.name, LONGEST_TITLE))
            .push(Command::new(Action::Level, text!("save-level")).primary(true).key(Key::Enter))
            .push(
                Command::new(Action::Picture, text!("save-picture"))
                    .key(Key::Char('p').ctrl())
                    .within(Action::Name(String::new())),
            )
            .push(is_saved.then(|| Command::new(Action::CopyPath, text!("copy-path"))));
        let picture =
            Layout::picture(|canvas, area| draw_thumbnail(canvas, area, &self.boxed, theme));
        let (words, color) = match &self.outcome {
            None => (text!("save-note").into(), theme.muted),
            Some(Ok(path)) => (text!("saved-as", path = path.display().to_string()), theme.good),
            Some(Err(error)) => (
                text!("save-failed", reason = without_error_codes(Message::of_system(error))),
                theme.bad,
            ),
        };
        let outcome = Layout::from(Text::paragraph(words, theme.body().colored(color)));
        let outcome = if self.outcome.is_some() { outcome.announced() } else { outcome };
        let card = Layout::column()
            .gap(2.0 * GAP)
            .grow(1.0, Layout::row().gap(3.0 * GAP).grow(3.0, picture).grow(4.0, form))
            .fixed(56.0, outcome);
        View::new(self.title(), card.panel().padding(3.0 * GAP, 2.0 * GAP).at_most(720.0, 400.0))
            .prompt(text!("save-prompt"), theme.muted)
    }

    fn move_focus(&mut self, _: Option<&Action>) -> Option<Action> {
        std::mem::take(&mut self.is_new).then(|| Action::Name(String::new()))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Name(name) => self.name = name,
            Action::Level => {
                self.write(OWN_LEVELS, "txt", Ok(level_file_text(&self.level)), context)
            }
            Action::Picture => {
                self.write(PICTURES, "png", block_art::png(&self.boxed, 1.0, 1.0), context);
            }
            Action::CopyPath => {
                if let Some(Ok(path)) = &self.outcome {
                    context.copy(path.display().to_string());
                    context.notify(text!("copied-path"));
                }
            }
        }
        Next::Stay
    }

    fn help(&self) -> Sheet {
        Sheet::new().heading(text!("save-title")).paragraph(text!("save-help"))
    }
}
