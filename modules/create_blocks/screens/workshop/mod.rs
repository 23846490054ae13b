//! The workshop: controls for a level, which is redrawn as they change.

mod draft;
mod layout;
mod preview;
mod view;

use std::io;
use std::path::Path;
use std::time::Duration;

use super::{BLOCK_GAME, Making, copy_code, request_for};
use crate::draw::Canvas;
use crate::input::Input;
use crate::module::Context;
use crate::module::{Next, Scene};
use crate::modules::blocks::catalog::OWN_LEVELS;
use crate::modules::blocks::files::read_colors;
use crate::modules::blocks::generate::Recipe;
use crate::modules::create_blocks::design;
use crate::ui::Sound;
use crate::ui::{Controls, Response, Sheet};
use draft::{Draft, Edit, LastDraft};
use layout::Layout;
use preview::Preview;

pub struct Workshop {
    draft: Draft,
    preview: Preview,
    controls: Controls<Action>,
}

#[derive(Debug, Clone, PartialEq)]
enum Action {
    Edit(Edit),
    Shuffle,
    TogglePacked,
    Copy,
    Watch,
    Save,
    Play,
    Back,
    Help,
}

impl Workshop {
    pub fn new(context: &mut Context) -> Self {
        let last = context.store().load::<LastDraft>(LastDraft::FILE);
        let draft = match last.and_then(|last| Recipe::from_code(&last.code).ok()) {
            Some(recipe) => Draft::of(recipe),
            None => Draft::first(context.fresh_seed()),
        };
        let mut preview = Preview::default();
        preview.show(draft.design.generate(), context);
        Self { draft, preview, controls: Controls::default() }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        // Enter after a mistyped code must not start some other level.
        if action == Action::Play && self.draft.complaint.is_some() {
            context.play(Sound::Refuse);
            return Next::Stay;
        }
        self.draft.tidy();
        let (design, blocks) = (&self.draft.design, self.preview.blocks());
        match action {
            Action::Edit(edit) => self.edit(&edit, context),
            Action::Shuffle => self.edit(&Edit::Seed(context.fresh_seed()), context),
            Action::TogglePacked => self.preview.toggle_packed(context),
            Action::Copy => copy_code(design, context),
            Action::Watch => {
                return Next::Push(Box::new(Making::new(design.clone(), blocks.into())));
            }
            Action::Save => context.notify(match self.save(context) {
                Ok(name) => format!("Saved as “{name}”, among your own levels in BlockGame."),
                Err(error) => format!("Could not save the level: {error}"),
            }),
            Action::Play => {
                let request = request_for(design, blocks);
                self.preview.suspend();
                return Next::Open(BLOCK_GAME, request);
            }
            Action::Back => return Next::Back,
            Action::Help => return Next::Help,
        }
        Next::Stay
    }

    fn edit(&mut self, edit: &Edit, context: &Context) {
        let before = self.draft.design.clone();
        self.draft.apply(edit);
        let design = &self.draft.design;
        if *design != before {
            self.preview.show(design.generate(), context);
            context.store().save(LastDraft::FILE, LastDraft { code: design.recipe.code() });
        }
    }

    fn save(&self, context: &Context) -> io::Result<String> {
        let data = context.store().folder().ok_or(io::Error::other("there is no data folder"))?;
        design::save(self.preview.blocks(), &self.draft.design.title(), &data.join(OWN_LEVELS))
    }

    fn use_color_file(&mut self, path: &Path, context: &mut Context) {
        match read_colors(path) {
            Ok(file) => {
                let notes = file.warnings.iter().map(|warning| format!(" Note: {warning}."));
                let notes: String = notes.collect();
                context.notify(format!("Read in {} colors.{notes}", file.colors.len()));
                self.edit(&Edit::Colors(file.colors), context);
            }
            Err(error) => context.notify(error.to_string()),
        }
    }
}

impl Scene for Workshop {
    fn input(&mut self, input: &Input, context: &mut Context) -> Next {
        match (self.controls.input(input, &Layout::new(self, context).widgets, context), input) {
            (Response::Act(action), _) => return self.act(action, context),
            (Response::Ignored, Input::Pasted(text)) => {
                let code = text.trim().chars().take(layout::LONGEST_CODE).collect();
                self.edit(&Edit::TypeCode(code), context);
            }
            (Response::Ignored, Input::FileDropped(path)) => self.use_color_file(path, context),
            _ => {}
        }
        Next::Stay
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        self.preview.advance(elapsed, context);
        Next::Stay
    }

    fn is_animating(&self) -> bool {
        self.preview.is_moving()
    }

    /// Colour files are the workshop's. Anything else is left for the game, as a level.
    fn takes_file(&self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        ["gpl", "hex"].iter().any(|known| extension.eq_ignore_ascii_case(known))
            || path.is_file() && read_colors(path).is_ok()
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        view::draw(self, canvas, context);
    }

    fn help(&self) -> Sheet {
        Sheet::new("CreateBlocks workshop")
            .paragraph(
                "A Scatter level has blocks of random sizes. A Perfect fit is a rectangle cut \
                 into pieces, so it can be packed with no waste. The same settings and seed \
                 always give the same level.",
            )
            .paragraph(
                "The area is the lowest height that the blocks could ever reach. Par is the \
                 height that the computer packs them to.",
            )
            .paragraph(
                "The code holds all the settings: send it to a friend, or paste one that you were \
                 sent. For colors of your own, drop a color file on the window. A code cannot \
                 hold those, and gives the same blocks in built-in colors.",
            )
            .heading("Keys")
            .key("↑ ↓", "Move between the controls")
            .key("← →", "Move a slider; with Shift, in larger steps")
            .key("N", "A new seed")
            .key("P", "Show the blocks packed to par")
            .key("C Ctrl+V", "Copy the code, or paste one")
            .key("W", "Watch the level being made")
            .key("S", "Save it among your own levels")
            .key("Enter", "Play it")
    }
}
