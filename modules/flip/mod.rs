//! Flip, James Ernest's two-player dice game.

mod arguments;
mod openings;
pub mod opponent;
pub mod puzzle;
mod records;
mod review;
pub mod rules;
mod screens;
pub mod solver;
mod terminal;
mod words;

use std::io::{self, IsTerminal, Write};

use clap::{ArgMatches, Command, CommandFactory, FromArgMatches};

use self::arguments::{Arguments, Tool, read_position};
use self::records::{Keeper, SavedMatch};
use self::rules::{Match, Setup};
use self::screens::{contest, puzzles};
use self::terminal::play::Session;
use crate::messages::Failure;
use crate::module::Context;
use crate::module::{Game, Launch, Module};
use crate::store::Store;

pub struct Flip;

impl Module for Flip {
    fn command(&self) -> Command {
        Arguments::command()
    }

    fn start(&self, arguments: &ArgMatches, context: &mut Context) -> Result<Launch, Failure> {
        let arguments = Arguments::from_arg_matches(arguments)
            .map_err(|error| Failure::Usage(error.to_string()))?;
        if let Some(Tool::Solve(arguments)) = &arguments.tool {
            return terminal::solve::run(arguments).map(|()| Launch::Finished);
        }
        let saved = arguments.resume.then(|| SavedMatch::load(context.store()));
        let nothing_saved = || Failure::Runtime("There is no unfinished match.".to_owned());
        let saved = saved.map(|saved| saved.ok_or_else(nothing_saved)).transpose()?;
        let seed = arguments.seed.unwrap_or_else(|| context.fresh_seed());
        let setup = Setup {
            dice: arguments.dice,
            target: arguments.target,
            position: read_position(&arguments.position)?,
            ..Setup::new(seed, arguments.computer)
        };
        if arguments.text {
            let keeper = saved.as_ref().map(Keeper::resuming).unwrap_or_default();
            let game = saved.map_or_else(|| Match::new(setup), |saved| saved.game);
            return play_in_terminal(game, keeper, context.store());
        }
        let scene = match arguments.puzzle {
            Some(grade) => puzzles::start(grade, seed),
            None if arguments.resume => contest::resume(context),
            None => contest::start_directly(setup, context),
        };
        Ok(Launch::Window { scene, advice: "To play in the terminal, run: flipstack flip --text" })
    }

    fn game(&self) -> Option<&dyn Game> {
        Some(self)
    }
}

fn play_in_terminal(game: Match, mut keeper: Keeper, store: &Store) -> Result<Launch, Failure> {
    let (input, output) = (io::stdin().lock(), io::stdout().lock());
    let interactive = input.is_terminal() && output.is_terminal();
    if !keeper.has_begun() && SavedMatch::load(store).is_some() {
        if input.is_terminal() {
            let warning =
                "A move replaces your unfinished match. To keep it, quit and add --continue.";
            writeln!(io::stderr(), "{warning}")?;
        } else {
            // A script could not heed that warning.
            keeper = Keeper::results_only();
        }
    }
    let changed = &mut |game: &Match| {
        keeper.keep(game, store);
        // Ctrl-C may come at any prompt, and a person waits for no frame here.
        if interactive {
            store.flush();
        }
        store.take_notices().iter().try_for_each(|notice| writeln!(io::stderr(), "{notice}"))
    };
    Session { game, input, output, interactive, changed }.run()?;
    Ok(Launch::Finished)
}
