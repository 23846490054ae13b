//! What a module must be for the host to run it.

mod context;
mod registry;

pub use context::{Context, Effect};
pub use registry::Registry;

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{ArgMatches, Command};

use crate::draw::{Canvas, Rect};
use crate::input::Input;
use crate::messages::Failure;
use crate::ui::{Sheet, Theme};

/// A game or a tool, registered at start-up.
pub trait Module: Send + Sync {
    /// The module's name, description and arguments.
    fn command(&self) -> Command;

    /// Runs from the command line, before any window opens.
    fn start(&self, arguments: &ArgMatches, context: &mut Context) -> Result<Launch, Failure>;

    /// The module as the launcher shows it. A tool for the terminal has none.
    fn game(&self) -> Option<&dyn Game> {
        None
    }
}

/// What is left to do once a module has started.
pub enum Launch {
    /// It finished in the terminal.
    Finished,
    /// It needs a window. With no display the run fails, and `advice` says what to do instead.
    Window { scene: Box<dyn Scene>, advice: &'static str },
    /// Its work is done, and it has something to show if there is a display.
    WindowIfPossible(Box<dyn Scene>),
}

/// A module with a card on the launcher.
pub trait Game {
    fn title(&self) -> &'static str;

    /// A sentence of about a dozen words.
    fn blurb(&self) -> &'static str;

    /// Fills `area`, which may be wide or tall. The ground is already drawn.
    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, theme: &Theme);

    /// Starts inside the window. A failure becomes a notice.
    fn open(&self, request: Request, context: &mut Context) -> Result<Box<dyn Scene>, Failure>;

    /// The label of the card's button for [`Request::Start`].
    fn verb(&self, _beside_continue: bool) -> &'static str {
        "Play"
    }

    /// A few words on what [`Request::Continue`] would return to, if there is anything.
    fn unfinished(&self, _context: &Context) -> Option<String> {
        None
    }

    /// Whether a file dropped on the window should come to this game.
    fn opens_files(&self) -> bool {
        false
    }

    /// Adds the player's results to the records screen.
    fn records(&self, sheet: Sheet, _context: &Context) -> Sheet {
        sheet
    }
}

/// What a game is asked to open.
#[derive(Debug, Clone, PartialEq)]
pub enum Request {
    /// Its first screen.
    Start,
    /// What the player left unfinished.
    Continue,
    File(PathBuf),
    /// The contents of a file that need not be on disk.
    Text {
        title: String,
        contents: String,
    },
}

/// One screen. The host keeps a stack of them, with the launcher at the bottom.
pub trait Scene {
    fn input(&mut self, input: &Input, context: &mut Context) -> Next;

    /// Draws the whole screen, over the theme's ground.
    fn draw(&self, canvas: &mut Canvas, context: &Context);

    /// The rules and keys that F1 shows. Its title is also the window's.
    fn help(&self) -> Sheet;

    /// Called each time the scene comes to the top, and never without a window.
    fn enter(&mut self, _context: &mut Context) {}

    /// Called before every frame: after input, when a job has news, and while animating.
    /// `elapsed` leaves out the time that the loop slept with nothing to animate.
    fn advance(&mut self, _elapsed: Duration, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// While this holds, frames keep coming. Otherwise the loop sleeps.
    fn is_animating(&self) -> bool {
        false
    }

    /// Whether the scene wants this dropped file itself, instead of the game that opens files.
    fn takes_file(&self, _path: &Path) -> bool {
        false
    }
}

/// Where a scene wants to go.
#[must_use]
pub enum Next {
    Stay,
    /// To a new scene, from which `Back` returns here.
    Push(Box<dyn Scene>),
    /// To a new scene that takes this one's place.
    Replace(Box<dyn Scene>),
    /// To the game of this name, from which `Back` returns here.
    Open(&'static str, Request),
    /// To this scene's help.
    Help,
    Settings,
    Back,
    Quit,
}
