//! The workshop: controls for a level, which is redrawn as they change.

mod commands;
mod draft;
mod preview;
mod view;

use std::path::Path;
use std::time::Duration;

use block_ui::EditLevel;
use blocks::files::read_colors;
use blocks::generate::Recipe;
use flipstack_host::draw::Canvas;
use flipstack_host::input::Input;
use flipstack_host::module::{Context, Next, Scene};
use flipstack_host::ui::{Command, Highlight, Sheet, Sound};

use super::making::Making;
use super::sharing::{self, copy_code};
use super::tabs::{Door, Tab};
use commands::{Action, LONGEST_CODE, Layout};
use draft::{Draft, Edit, LastDraft};
use preview::Preview;

pub struct Workshop {
    draft: Draft,
    preview: Preview,
    door: Door,
}

impl Workshop {
    pub fn new(door: Door, context: &mut Context) -> Self {
        let last = context.store().load::<LastDraft>(LastDraft::FILE);
        let draft = match last.and_then(|last| Recipe::from_code(&last.code).ok()) {
            Some(recipe) => Draft::of(recipe),
            None => Draft::first(context.fresh_seed()),
        };
        let mut preview = Preview::default();
        preview.show(draft.design.generate(), context);
        Self { draft, preview, door }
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
    type Action = Action;

    fn title(&self) -> String {
        "CreateBlocks workshop".into()
    }

    fn commands(&self, context: &Context) -> Vec<Command<Action>> {
        Layout::new(&self.draft, &self.preview, context).commands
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
                return Next::Push(Making::new(design.clone(), blocks.into()).into());
            }
            Action::Save => _ = sharing::save(blocks, &design.title(), context),
            Action::Rework => {
                // A perfect fit is easier to change while it is in one piece.
                let blocks = design.generate().solution.unwrap_or_else(|| blocks.into());
                let level = EditLevel::new(design.recipe.kind.title(), blocks);
                return Next::Replace((self.door)(Tab::Editor, Some(level), context));
            }
            Action::Tab(Tab::Workshop) => {}
            Action::Tab(tab) => {
                context.store().save(LastDraft::FILE, LastDraft { code: design.recipe.code() });
                return Next::Replace((self.door)(tab, None, context));
            }
            Action::Play => return sharing::play(design, blocks, None),
            Action::Paste(text) => {
                self.edit(
                    &Edit::TypeCode(text.trim().chars().take(LONGEST_CODE).collect()),
                    context,
                );
            }
        }
        Next::Stay
    }

    /// Colour files are the workshop's. Anything else is left for the game, as a level.
    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        let Input::FileDropped(path) = input else { return None };
        let extension = path.extension().unwrap_or_default();
        let is_palette = ["css", "gpl", "hex", "pal", "scss"]
            .iter()
            .any(|known| extension.eq_ignore_ascii_case(known))
            || path.is_file() && read_colors(path).is_ok();
        is_palette.then(|| {
            self.use_color_file(path, context);
            Next::Stay
        })
    }

    fn leave(&mut self, _: &mut Context) {
        self.preview.suspend();
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        self.preview.advance(elapsed, context);
        Next::Stay
    }

    fn is_animating(&self) -> bool {
        self.preview.is_moving()
    }

    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Action>, context: &Context) {
        view::draw(canvas, &self.draft, &self.preview, highlight, context);
    }

    fn help(&self) -> Sheet {
        Sheet::new()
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
            .paragraph(
                "The Editor is for drawing and cutting a level by hand. Edit takes this one there.",
            )
            .paragraph("The left and right arrows move a slider, and with Shift in larger steps.")
    }
}
