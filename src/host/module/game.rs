//! A module, and the face that it shows on the launcher.

use std::path::Path;

use super::{Context, Receiver, Request, Screen, Setting};
use crate::draw::{Canvas, Rect};
use crate::messages::Failure;
use crate::store::Store;
use crate::ui::{Sheet, Theme};

/// A game or a tool, registered at start-up.
///
/// ```
/// # use flipstack_host as flipstack;
/// use flipstack::clap::{ArgMatches, Command};
/// use flipstack::module::{Context, Failure, Launch, Module};
///
/// /// A tool for the terminal.
/// struct Today;
///
/// impl Module for Today {
///     fn command_line(&self) -> Command {
///         Command::new("today").about("Print the date")
///     }
///
///     fn start(&self, _: &ArgMatches, context: &mut Context) -> Result<Launch, Failure> {
///         println!("{}", context.today());
///         Ok(Launch::Finished)
///     }
/// }
///
/// let registry = flipstack::Registry::default().with(Today)?;
/// flipstack::run(&registry, ["flipstack".into(), "today".into()]);
/// # Ok::<(), flipstack::module::NameTaken>(())
/// ```
pub trait Module: Send + Sync + 'static {
    /// The module's name, description and arguments.
    fn command_line(&self) -> clap::Command;

    /// Moves what earlier releases stored to where it is kept today. It runs at every start, before
    /// the module reads anything, so it must be quick when there is nothing to do.
    fn migrate(&self, _store: &Store) {}

    /// The name in its command line. A module with many arguments can return it directly, so that
    /// the launcher opens without building them.
    fn name(&self) -> String {
        self.command_line().get_name().into()
    }

    /// Runs from the command line, before any window opens. A game starts as from its card,
    /// unless it says otherwise.
    ///
    /// # Errors
    ///
    /// A failure goes to standard error, and ends the run.
    fn start(
        &self,
        _arguments: &clap::ArgMatches,
        context: &mut Context,
    ) -> Result<Launch, Failure> {
        let Some(game) = self.game() else { return Ok(Launch::Finished) };
        Ok(Launch::Window(game.open(Request::Start, context)?, "This game needs one."))
    }

    /// The module as the launcher shows it. A tool for the terminal has none.
    fn game(&self) -> Option<&dyn Game> {
        None
    }

    /// Its own switches on the settings screen. [`Context::is_on`] reads them.
    fn settings(&self) -> &'static [Setting] {
        &[]
    }
}

/// What is left to do once a module has started.
#[non_exhaustive]
pub enum Launch {
    /// It finished in the terminal.
    Finished,
    /// It needs a window. With no display the run fails, and the text says what to do instead.
    Window(Screen, &'static str),
    /// Its work is done, and it has something to show if there is a display.
    WindowIfPossible(Screen),
}

/// A button on a game's card that leads straight to something, such as today's puzzle.
pub struct Offer {
    pub(crate) label: String,
    pub(crate) request: Request,
}

impl Offer {
    /// About twenty characters of `label` fit. A click hands `request` to [`Game::open`].
    pub fn new(label: impl Into<String>, request: Request) -> Self {
        Self { label: label.into(), request }
    }
}

/// A card on the launcher, and the scenes behind it.
pub trait Game {
    /// The name that players know it by.
    fn title(&self) -> &str;

    /// A sentence of about a dozen words.
    fn blurb(&self) -> &str;

    /// Starts inside the window.
    ///
    /// # Errors
    ///
    /// A failure becomes a notice.
    fn open(&self, request: Request, context: &mut Context) -> Result<Screen, Failure>;

    /// The types of value that other modules can hand to it with [`Next::hand_over`](super::Next::hand_over).
    fn receivers(&self) -> Vec<Receiver> {
        Vec::new()
    }

    /// Fills `area`, which may be wide or tall. The ground is already drawn.
    fn draw_picture(&self, _canvas: &mut Canvas, _area: Rect, _theme: &Theme) {}

    /// The label of the card's button for [`Request::Start`].
    fn start_label(&self, _beside_continue: bool) -> &str {
        "Play"
    }

    /// A few words on what [`Request::Continue`] would return to, if there is anything.
    fn unfinished(&self, _context: &Context) -> Option<String> {
        None
    }

    /// What is worth doing today. The card has room for two.
    fn offers(&self, _context: &Context) -> Vec<Offer> {
        Vec::new()
    }

    /// Whether a file dropped on the window should come to this game.
    fn opens_files(&self) -> bool {
        false
    }

    /// Whether a dropped file is plainly this game's own. It then comes here, and not to a game
    /// that [opens any](Self::opens_files).
    fn recognises(&self, _path: &Path) -> bool {
        false
    }

    /// Adds the player's results to the records screen, as tables or as [`Sheet::picture`]s.
    fn records(&self, sheet: Sheet, _context: &Context) -> Sheet {
        sheet
    }
}
