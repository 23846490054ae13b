//! The traits that a module implements, and the registry in which the host finds modules by name.

use std::any::Any;
use std::path::Path;
use std::sync::Arc;

use super::{Context, Payload, Request, Screen, Setting};
use crate::draw::{Canvas, Rect};
use crate::messages::Failure;
use crate::store::Store;
use crate::text;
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

/// How a game opens one type of value from another module. The two share the type, and need not
/// know each other.
pub struct Receiver {
    pub(crate) accepts: fn(&Payload) -> bool,
    pub(crate) open: Box<Open>,
}

type Open = dyn Fn(Payload, &mut Context) -> Result<Screen, Failure>;

impl Receiver {
    /// A failure of `open` becomes a notice.
    pub fn new<T: Any>(open: fn(T, &mut Context) -> Result<Screen, Failure>) -> Self {
        let open = move |value: Payload, context: &mut Context| {
            open(value.take().expect("the host gives it only what it accepts"), context)
        };
        Self { accepts: Payload::is::<T>, open: Box::new(open) }
    }
}

/// A module's card on the launcher, and the way to its scenes.
pub trait Game {
    /// The name that players know it by.
    fn title(&self) -> &str;

    /// A sentence of about a dozen words.
    fn blurb(&self) -> &str;

    /// Makes the screen that `request` asks for.
    ///
    /// # Errors
    ///
    /// A failure becomes a notice.
    fn open(&self, request: Request, context: &mut Context) -> Result<Screen, Failure>;

    /// The types of value that other modules can hand to it with [`Next::hand_over`](super::Next::hand_over).
    fn receivers(&self) -> Vec<Receiver> {
        Vec::new()
    }

    /// Fills `area`, which may be wide or tall. The background is already drawn.
    fn draw_picture(&self, _canvas: &mut Canvas, _area: Rect, _theme: &Theme) {}

    /// The label of the card's button for [`Request::Start`].
    fn start_label(&self, _beside_continue: bool) -> &str {
        text!("play")
    }

    /// A few words on what [`Request::Continue`] would return to, if there is anything.
    fn unfinished(&self, _context: &Context) -> Option<String> {
        None
    }

    /// What is worth doing today. The first is the card's second button, unless there is something
    /// to continue, so the game's own screens should lead to all of them too.
    fn offers(&self, _context: &Context) -> Vec<Offer> {
        Vec::new()
    }

    /// Whether a file dropped on the window should come to this game.
    fn opens_files(&self) -> bool {
        false
    }

    /// Whether a dropped file is clearly meant for this game. It then comes here, and not to a game
    /// that [opens any](Self::opens_files).
    fn recognises(&self, _path: &Path) -> bool {
        false
    }

    /// Adds the player's results to the records screen, as tables or as [`Sheet::picture`]s.
    /// Add nothing until there is a result.
    fn records(&self, sheet: Sheet, _context: &Context) -> Sheet {
        sheet
    }
}

/// A set of modules with distinct names. The default one is empty.
#[derive(Clone, Default)]
pub struct Registry {
    modules: Vec<(String, Arc<dyn Module>)>,
}

/// A module has the same name as one that is registered already.
#[derive(Debug, thiserror::Error)]
#[error("two modules are called {0}")]
pub struct NameTaken(String);

impl Registry {
    /// These modules and one more, which gets its command, and its card if it is a game.
    ///
    /// # Errors
    ///
    /// If the name is taken, in any letter case and with or without `-` and `_`.
    pub fn with(&self, module: impl Module) -> Result<Self, NameTaken> {
        let name = module.name();
        let is_the_hosts = ["help", "completions", "manual"].contains(&name.as_str());
        if is_the_hosts || self.find(&name).is_some() {
            return Err(NameTaken(name));
        }
        let mut registry = self.clone();
        registry.modules.push((name, Arc::new(module)));
        Ok(registry)
    }

    /// The module of this name, in any letter case, with or without `-` and `_`.
    pub(crate) fn find(&self, name: &str) -> Option<(&str, &dyn Module)> {
        self.iter().find(|(known, _)| letters(known).eq(letters(name)))
    }

    /// The modules that the launcher shows, with their names.
    pub(crate) fn games(&self) -> impl Iterator<Item = (&str, &dyn Game)> {
        self.iter().filter_map(|(name, module)| Some((name, module.game()?)))
    }

    /// Each module with its name, in the order in which they were added.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &dyn Module)> {
        self.modules.iter().map(|(name, module)| (name.as_str(), module.as_ref()))
    }
}

fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !matches!(c, '-' | '_')).map(|c| c.to_ascii_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Named(&'static str);

    impl Module for Named {
        fn command_line(&self) -> clap::Command {
            clap::Command::new(self.0)
        }
    }

    #[test]
    fn a_name_can_be_registered_only_once() {
        let registry = Registry::default().with(Named("my-game")).unwrap();
        for name in ["MyGame", "manual"] {
            let error = registry.with(Named(name)).err().unwrap();
            assert_eq!(error.to_string(), format!("two modules are called {name}"));
        }
    }
}
