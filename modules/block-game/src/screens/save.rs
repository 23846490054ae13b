//! Saves the player's arrangement as a level or a picture.

use std::io;
use std::path::PathBuf;

use block_ui::art::{self as block_art, draw_thumbnail};
use block_ui::own_levels::LONGEST_TITLE;
use blocks::catalog::OWN_LEVELS;
use blocks::files::level_text;
use blocks::{Blocks, Rounded};
use flipstack_host::disk::save_as_new;
use flipstack_host::draw::{Align, Canvas, Rect};
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Scene};
use flipstack_host::ui::{Command, GAP, Highlight, Page, Sheet, Sound, panel, spread};

use crate::board::Spot;
use crate::session::Session;
use crate::sharing;

/// The folder in the data folder.
const PICTURES: &str = "pictures";
/// Blocks on the shelf are written just outside the box, and so reopen on the shelf.
const BESIDE_THE_BOX: f64 = 1.05;

pub struct Save {
    name: String,
    /// Every block, and those of them that are in the box.
    level: Blocks,
    boxed: Blocks,
    code: Option<String>,
    outcome: Option<io::Result<PathBuf>>,
    is_new: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Name(String),
    Level,
    Picture,
    CopyCode,
    CopyPath,
}

struct Layout {
    page: Page,
    card: Rect,
    picture: Rect,
    /// A caption, the name, and four buttons.
    rows: Vec<Rect>,
    outcome: Rect,
}

impl Layout {
    fn new(page: Page) -> Self {
        let card = page.body.centered(page.body.width.min(720.0), page.body.height.min(400.0));
        let mut rest = card.inset(3.0 * GAP);
        let outcome = rest.cut_bottom(64.0).cut_bottom(56.0);
        let picture = rest.cut_left(rest.height.min(rest.width / 2.0));
        rest.cut_left(3.0 * GAP);
        let rows = rest.rows(6, GAP).map(|row| row.centered(row.width, 40.0)).collect();
        Self { page, card, picture, rows, outcome }
    }
}

impl Save {
    pub fn new(session: &Session) -> Self {
        let (board, level) = (session.board(), &session.level);
        let name = format!("{} at {}", level.title, Rounded(board.standing().height));
        let place = |&Spot { block, shelved }: &Spot| {
            if shelved { block.with_corner(BESIDE_THE_BOX, 0.0) } else { block }
        };
        Self {
            name: name.chars().take(LONGEST_TITLE).collect(),
            level: board.spots().iter().map(place).collect(),
            boxed: board.others(&[]),
            code: sharing::code(level, None),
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
        "Save this arrangement".into()
    }

    fn commands(&self, context: &Context) -> Vec<Command<Action>> {
        let mut commands = vec![
            Command::field(Action::Name, "Name", &self.name, LONGEST_TITLE),
            Command::new(Action::Level, "Save as a level").primary(true).key(Key::Enter),
            Command::new(Action::Picture, "Save as a picture").key(Key::Char('p').ctrl()),
            Command::new(Action::CopyPath, "Copy the file's path")
                .enabled(matches!(self.outcome, Some(Ok(_)))),
        ];
        let share = Command::new(Action::CopyCode, "Copy the level's code");
        commands.extend(self.code.is_some().then(|| share.key(Key::Char('c').ctrl())));
        spread(Layout::new(context.page()).rows.into_iter().skip(1), commands).collect()
    }

    fn move_focus(&mut self, _: Option<&Action>) -> Option<Action> {
        std::mem::take(&mut self.is_new).then(|| Action::Name(String::new()))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Name(name) => self.name = name,
            Action::Level => self.write(OWN_LEVELS, "txt", Ok(level_text(&self.level)), context),
            Action::Picture => {
                self.write(PICTURES, "png", block_art::png(&self.boxed, 1.0, 1.0), context);
            }
            Action::CopyCode => {
                context.copy(self.code.clone().unwrap_or_default());
                context.notify("Copied the code. It opens this level as it starts.");
            }
            Action::CopyPath => {
                if let Some(Ok(path)) = &self.outcome {
                    context.copy(path.display().to_string());
                    context.notify("Copied the path.");
                }
            }
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Highlight<Action>, context: &Context) {
        let (theme, layout) = (context.theme(), Layout::new(context.page()));
        layout.page.draw_title(canvas, "Save this arrangement", theme);
        panel(canvas, layout.card, theme);
        draw_thumbnail(canvas, layout.picture, &self.boxed, theme);
        canvas.label("Name", layout.rows[0].offset(0.0, GAP), Align::Left, theme.body().bold());
        let (words, color) = match &self.outcome {
            None => (
                "A level appears under My levels. No file is ever overwritten.".into(),
                theme.muted,
            ),
            Some(Ok(path)) => (format!("Saved as {}", path.display()), theme.good),
            Some(Err(error)) => (format!("Could not save: {error}"), theme.bad),
        };
        let Rect { width, height, .. } = layout.outcome;
        let style = theme.body().shrunk_until(|style| style.height(&words, width) <= height);
        canvas.paragraph(
            &words,
            layout.outcome.offset(0.0, GAP),
            Align::Left,
            style.colored(color),
        );
        layout.page.draw_prompt(
            canvas,
            "Name it and save it. Esc goes back to the game.",
            theme.muted,
            theme,
        );
    }

    fn help(&self) -> Sheet {
        Sheet::new().heading("Saving").paragraph(
            "Your game is saved after every move. This screen makes a copy to keep or to \
             share: a level file that starts as the blocks lie now, or a PNG picture of the \
             box. A name that is taken gets a number.",
        )
    }
}
