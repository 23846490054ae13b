//! BlockGame: drag blocks to make the stack as low as possible.

mod board;
mod command;
mod export;
mod hints;
mod lesson;
mod level;
mod magnet;
mod records;
mod saves;
mod score;
mod screens;
mod session;
mod slide;
#[cfg(test)]
mod testing;

use clap::{ArgMatches, Command};

use crate::messages::Failure;
use crate::module::Context;
use crate::module::{Game, Launch, Module};
use command::Arguments;
use level::Level;
use screens::Play;

pub struct BlockGame;

impl Module for BlockGame {
    fn command(&self) -> Command {
        command::command()
    }

    fn start(&self, matches: &ArgMatches, context: &mut Context) -> Result<Launch, Failure> {
        let Arguments { path, only_checks } = Arguments::from(matches)?;
        let blocks = level::read(path)?;
        if only_checks {
            command::check(&blocks)?;
            return Ok(Launch::Finished);
        }
        let scene = Box::new(Play::new(Level::named_after(path, blocks), context));
        Ok(Launch::Window { scene, advice: "`--check` describes a level without one." })
    }

    fn game(&self) -> Option<&dyn Game> {
        Some(self)
    }
}
