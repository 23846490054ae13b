//! CreateBlocks: a command that writes a level and shows it being made, a workshop and an editor.

mod arguments;
mod create;
mod design;
mod screens;
#[cfg(test)]
mod testing;

use clap::{ArgMatches, Command};
use flipstack_host::messages::Failure;
use flipstack_host::module::{Context, Game, Launch, Module};

use arguments::Arguments;
use screens::{CreateBlocksCard, Making};

pub struct CreateBlocks;

impl Module for CreateBlocks {
    fn name(&self) -> String {
        "create-blocks".into()
    }

    fn command_line(&self) -> Command {
        arguments::command()
    }

    fn start(&self, matches: &ArgMatches, context: &mut Context) -> Result<Launch, Failure> {
        let arguments = Arguments::from(matches)?;
        let (design, blocks) = create::create(&arguments, context.fresh_seed())?;
        if !arguments.opens_window {
            return Ok(Launch::Finished);
        }
        let making = Making::new(design, blocks).written_to(arguments.output);
        Ok(Launch::WindowIfPossible(making.into()))
    }

    fn game(&self) -> Option<&dyn Game> {
        Some(&CreateBlocksCard)
    }
}
