//! Flip, James Ernest's two-player dice game.

mod arguments;
mod launch;
pub mod link;
mod practice;
mod reasons;
mod screens;
mod stakes;
mod storage;
mod terminal;
#[cfg(test)]
mod testing;
mod unfinished;
mod verdict;
mod wording;

use clap::{ArgMatches, Command, CommandFactory, FromArgMatches};
use flipstack_host::catalogue::Catalogue;
use flipstack_host::module::{Context, Failure, Game, Launch, Module};
use flipstack_host::store::Store;

use self::arguments::{Arguments, Tool, read_position};
use self::screens::{Destination, FlipCard, Home};

pub use self::storage::{archive, session};
use self::terminal::solve::{odds, solve};

pub static TEXT: Catalogue = flipstack_host::catalogue!();

pub struct Flip;

impl Module for Flip {
    fn name(&self) -> String {
        "flip".into()
    }

    fn command_line(&self) -> Command {
        Arguments::command()
    }

    fn migrate(&self, store: &Store) {
        storage::migrate(store);
    }

    fn start(&self, arguments: &ArgMatches, context: &mut Context) -> Result<Launch, Failure> {
        let arguments = Arguments::from_arg_matches(arguments)
            .map_err(|error| Failure::Usage(error.to_string()))?;
        match &arguments.tool {
            Some(Tool::Solve(arguments)) => solve(arguments).map(|()| Launch::Finished),
            Some(Tool::Odds(arguments)) => odds(arguments).map(|()| Launch::Finished),
            Some(Tool::Review(arguments)) => launch::review(arguments, context),
            Some(Tool::Analyse { position }) => {
                let home = Home::leading_to(Some(Destination::Board(read_position(position)?)));
                let advice = "For values in the terminal, run: flipstack flip solve --moves";
                Ok(Launch::Window(home.into(), advice))
            }
            None => launch::play(arguments, context),
        }
    }

    fn game(&self) -> Option<&dyn Game> {
        Some(&FlipCard)
    }
}
