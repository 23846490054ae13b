//! Registers CreateBlocks with the host: its command, and its card on the launcher, which opens the
//! workshop and the editor.

mod command;
mod design;
mod editor;
mod live_par;
mod making;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tour;
mod transition;
mod widgets;
mod workshop;

use block_ui::{EditLevel, art};
use blocks::generate::Palette;
use blocks::{Block, Level};
use clap::{ArgMatches, Command};
use flipstack_host::catalogue::Catalogue;
use flipstack_host::draw::{Canvas, Rect, World};
use flipstack_host::messages::Failure;
use flipstack_host::module::{Context, Game, Launch, Module, Offer, Receiver, Request, Screen};
use flipstack_host::text;
use flipstack_host::ui::Theme;

use editor::{DraftStore, Editor};
use widgets::{Opening, Tab};
use workshop::Workshop;

pub static TEXT: Catalogue = flipstack_host::catalogue!();

/// The blocks on the card: centre, size, and index in the palette.
const PICTURE: [(f64, f64, f64, f64, usize); 6] = [
    (0.26, 0.34, 0.36, 0.26, 5),
    (0.23, 0.68, 0.22, 0.28, 2),
    (0.42, 0.52, 0.24, 0.20, 0),
    (0.52, 0.22, 0.26, 0.18, 3),
    (0.80, 0.28, 0.18, 0.22, 6),
    (0.71, 0.66, 0.34, 0.30, 4),
];

pub struct CreateBlocks;

impl Module for CreateBlocks {
    fn name(&self) -> String {
        "create-blocks".into()
    }

    fn command_line(&self) -> Command {
        command::command_line()
    }

    fn start(&self, matches: &ArgMatches, context: &mut Context) -> Result<Launch, Failure> {
        command::run(matches, context.fresh_seed())
    }

    fn game(&self) -> Option<&dyn Game> {
        Some(self)
    }
}

impl Game for CreateBlocks {
    fn title(&self) -> &str {
        "CreateBlocks"
    }

    fn blurb(&self) -> &str {
        text!("card-blurb")
    }

    fn start_label(&self, _beside_continue: bool) -> &str {
        text!("card-start")
    }

    /// A few blocks, the last of them still being drawn.
    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, theme: &Theme) {
        let world = World::within(area);
        let colors = Palette::Carnival.colors();
        let [made @ .., newest] = PICTURE
            .map(|(x, y, width, height, color)| Block::new(x, y, width, height, colors[color]));
        art::draw_blocks(canvas, world, &made);

        let rect = art::place(world, &newest);
        canvas.fill_rect(rect, art::color(newest.color()).faded(0.3));
        canvas.dashed_outline(rect, 2.0, 5.0, theme.accent);
        let side = (rect.width / 8.0).max(6.0);
        for corner in rect.corners() {
            canvas.edged_rect(Rect::around(corner, side, side), theme.surface, theme.accent, 2.0);
        }
    }

    fn open(&self, request: Request, context: &mut Context) -> Result<Screen, Failure> {
        let tab = if matches!(request, Request::Continue) { Tab::Editor } else { Tab::Workshop };
        Ok(open_tab(tab, None, context))
    }

    fn receivers(&self) -> Vec<Receiver> {
        vec![Receiver::new(|EditLevel { title, blocks, grid, saved }, context| {
            let level = Level::new(title, blocks).with_grid(grid);
            Ok(open_tab(Tab::Editor, Some(Opening { level, saved }), context))
        })]
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        vec![Offer::new(text!("card-editor"), Request::Continue)]
    }

    fn unfinished(&self, context: &Context) -> Option<String> {
        let latest = DraftStore::unsaved(context.store()).into_iter().next();
        latest.map(|(title, _)| text!("card-unfinished", title = widgets::shown_title(&title)))
    }
}

fn open_tab(tab: Tab, level: Option<Opening>, context: &mut Context) -> Screen {
    match tab {
        Tab::Workshop => Workshop::new(open_tab, context).into(),
        Tab::Editor => Editor::new(level, open_tab, context).into(),
    }
}
