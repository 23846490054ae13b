//! BlockGame: drag blocks to make the stack as low as possible.

mod adviser;
mod aid;
mod board;
mod challenge;
mod command;
mod gap;
mod goals;
mod hints;
mod ladder;
mod lesson;
mod level;
mod migrations;
mod records;
mod saves;
mod score;
mod scorecard;
mod screens;
mod session;
mod sharing;
mod sweep;
#[cfg(test)]
mod testing;
mod tools;
mod unfinished;

use clap::{ArgMatches, Command};
use flipstack_host::messages::Failure;
use flipstack_host::module::{Context, Game, Launch, Module, Setting};
use flipstack_host::store::Store;

use command::Arguments;
use level::Level;
use screens::{BlockGameCard, Play};

pub struct BlockGame;

impl Module for BlockGame {
    fn name(&self) -> String {
        "block-game".into()
    }

    fn command_line(&self) -> Command {
        command::command()
    }

    fn migrate(&self, store: &Store) {
        migrations::run(store);
    }

    fn start(&self, matches: &ArgMatches, context: &mut Context) -> Result<Launch, Failure> {
        let Arguments { path, only_checks } = Arguments::from(matches)?;
        let sent = command::code_in(path)?.map(Level::from);
        if only_checks {
            command::check(
                &sent.map_or_else(|| level::read_blocks(path), |level| Ok(level.blocks))?,
            )?;
            return Ok(Launch::Finished);
        }
        let level = match sent {
            Some(level) => sharing::keep(level, context),
            None => Level::read(path)?,
        };
        let scene = Play::new(level, context).into();
        Ok(Launch::Window(scene, "`--check` describes a level without one."))
    }

    fn settings(&self) -> &'static [Setting] {
        &[screens::KEEP_GRIP]
    }

    fn game(&self) -> Option<&dyn Game> {
        Some(&BlockGameCard)
    }
}
