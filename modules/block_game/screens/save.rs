//! Saves the player's arrangement as a level or a picture.

use std::io;
use std::path::PathBuf;

use crate::disk::save_as_new;
use crate::draw::{Align, Canvas, Rect, Size};
use crate::input::{Input, Key};
use crate::module::Context;
use crate::module::{Next, Scene};
use crate::modules::block_art::{self, draw_thumbnail};
use crate::modules::block_game::export;
use crate::modules::block_game::level::Origin;
use crate::modules::block_game::session::Session;
use crate::modules::blocks::Block;
use crate::modules::blocks::catalog::OWN_LEVELS;
use crate::modules::blocks::files::level_text;
use crate::ui::Sound;
use crate::ui::{Controls, GAP, Page, Sheet, WIDGET_HEIGHT, Widget, panel};

/// The folder in the data folder.
const PICTURES: &str = "pictures";
const LONGEST_NAME: usize = 60;

pub struct Save {
    name: String,
    /// Every block, and those of them that are in the box.
    level: Vec<Block>,
    boxed: Vec<Block>,
    code: Option<String>,
    outcome: Option<io::Result<PathBuf>>,
    controls: Controls<Action>,
}

#[derive(Debug, Clone, PartialEq)]
enum Action {
    Name(String),
    Level,
    Picture,
    CopyCode,
    CopyPath,
    Back,
    Help,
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
    fn new(size: Size) -> Self {
        let page = Page::new(size);
        let card = page.body.centered(page.body.width.min(720.0), page.body.height.min(400.0));
        let mut rest = card.inset(3.0 * GAP);
        let outcome = rest.cut_bottom(64.0).cut_bottom(56.0);
        let picture = rest.cut_left(rest.height.min(rest.width / 2.0));
        rest.cut_left(3.0 * GAP);
        let rows = rest.rows(6, GAP).map(|row| row.centered(row.width, WIDGET_HEIGHT)).collect();
        Self { page, card, picture, rows, outcome }
    }
}

impl Save {
    pub fn new(session: &Session) -> Self {
        let (board, level) = (session.board(), &session.level);
        let name = format!("{} at {:.3}", level.title, board.height());
        let mut controls = Controls::default();
        controls.focus(Some(Action::Name(String::new())));
        Self {
            name: name.chars().take(LONGEST_NAME).collect(),
            level: export::arrangement(board),
            boxed: board.others().copied().collect(),
            code: if let Origin::Generated(recipe) = level.origin {
                Some(recipe.code())
            } else {
                None
            },
            outcome: None,
            controls,
        }
    }

    fn widgets(&self, layout: &Layout) -> Vec<Widget<Action>> {
        let mut widgets = vec![
            Widget::field("Name", &self.name, LONGEST_NAME, Action::Name),
            Widget::primary("Save as a level", Action::Level).key(Key::Enter),
            Widget::button("Save as a picture", Action::Picture).key(Key::Char('p').ctrl()),
            Widget::button("Copy the file's path", Action::CopyPath)
                .enabled(matches!(self.outcome, Some(Ok(_)))),
        ];
        let share = Widget::button("Copy the level's code", Action::CopyCode);
        widgets.extend(self.code.is_some().then(|| share.key(Key::Char('c').ctrl())));
        let placed =
            widgets.into_iter().zip(&layout.rows[1..]).map(|(widget, &row)| widget.at(row));
        placed.chain(layout.page.navigation(Action::Back, Action::Help)).collect()
    }

    fn write(
        &mut self,
        folder: &str,
        extension: &str,
        contents: io::Result<Vec<u8>>,
        context: &mut Context,
    ) {
        let home = context.store().folder();
        let home =
            home.ok_or_else(|| io::Error::other("there is no home folder, so set FLIPSTACK_HOME"));
        let saved = home
            .and_then(|home| save_as_new(&home.join(folder), &self.name, extension, &contents?));
        context.play(if saved.is_ok() { Sound::Place } else { Sound::Refuse });
        self.outcome = Some(saved);
    }
}

impl Scene for Save {
    fn input(&mut self, input: &Input, context: &mut Context) -> Next {
        let widgets = self.widgets(&Layout::new(context.size()));
        match self.controls.input(input, &widgets, context).action() {
            Some(Action::Name(name)) => self.name = name,
            Some(Action::Level) => {
                self.write(OWN_LEVELS, "txt", Ok(level_text(&self.level)), context)
            }
            Some(Action::Picture) => {
                self.write(PICTURES, "png", block_art::png(&self.boxed, 1.0, 1.0), context);
            }
            Some(Action::CopyCode) => {
                let code = self.code.clone().unwrap_or_default();
                context.notify(format!("Copied {code}. It opens this level as it starts."));
                context.copy(code);
            }
            Some(Action::CopyPath) => {
                if let Some(Ok(path)) = &self.outcome {
                    context.copy(path.display().to_string());
                    context.notify("Copied the path.");
                }
            }
            Some(Action::Back) => return Next::Back,
            Some(Action::Help) => return Next::Help,
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (theme, layout) = (context.theme(), Layout::new(context.size()));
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
        let fits = theme.body().height(&words, layout.outcome.width) <= layout.outcome.height;
        let style = if fits { theme.body() } else { theme.small() };
        canvas.paragraph(
            &words,
            layout.outcome.offset(0.0, GAP),
            Align::Left,
            style.colored(color),
        );
        self.controls.draw(canvas, &self.widgets(&layout), theme);
        layout.page.draw_prompt(
            canvas,
            "Name it and save it. Esc goes back to the game.",
            theme.muted,
            theme,
        );
    }

    fn help(&self) -> Sheet {
        Sheet::new("Save this arrangement")
            .heading("Saving")
            .paragraph(
                "Your game is saved after every move. This screen makes a copy to keep or to \
                 share: a level file that starts as the blocks lie now, or a PNG picture of the \
                 box. A name that is taken gets a number.",
            )
            .key("Enter", "Save as a level")
            .key("Ctrl+P", "Save as a picture")
            .key("Ctrl+C", "Copy the code of a generated level")
    }
}
