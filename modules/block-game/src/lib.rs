//! BlockGame: drag blocks to make the stack as low as possible. This file has the command line.

mod board;
mod hints;
mod level;
mod records;
mod saves;
mod score;
mod screens;
mod session;
#[cfg(test)]
mod testing;
mod tools;

use std::io::{self, Write};
use std::path::PathBuf;

use blocks::code::CodeContents;
use blocks::{Block, Measurements, Rounded};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use flipstack_host::catalogue::Catalogue;
use flipstack_host::messages::{Failure, printable};
use flipstack_host::module::{Context, Game, Launch, Module, Setting};
use flipstack_host::store::Store;

use level::Level;
use screens::{BlockGameCard, Play};

pub static TEXT: Catalogue = Catalogue::new(include_str!("../text/en.ftl"));

const USAGE: &str = "BlockGame <blocks file>";

pub struct BlockGame;

impl Module for BlockGame {
    fn name(&self) -> String {
        "block-game".into()
    }

    fn command_line(&self) -> Command {
        // A missing level has a message of its own, so clap must not require one.
        let level = Arg::new("LEVEL")
            .value_parser(value_parser!(PathBuf))
            .value_hint(ValueHint::FilePath)
            .help("A level file, as create-blocks writes, or a level code");
        let check = Arg::new("check")
            .long("check")
            .action(ArgAction::SetTrue)
            .help("Print the level's count, area, height and faults, and open no window");
        Command::new("block-game")
            .about("Drag blocks to make the stack as low as possible")
            .override_usage("flipstack block-game LEVEL [--check]")
            .args([level, check])
    }

    fn migrate(&self, store: &Store) {
        saves::migrate(store);
    }

    fn start(&self, matches: &ArgMatches, context: &mut Context) -> Result<Launch, Failure> {
        let path = matches.get_one::<PathBuf>("LEVEL").ok_or(Failure::Usage(USAGE.into()))?;
        // A damaged code may as well be a mistyped file name, so the message gives both.
        let code = CodeContents::from_argument(path).transpose().map_err(|error| {
            let name = printable(path.display());
            Failure::Runtime(format!("Could not find blocks file: {name}\n{error}"))
        })?;
        let coded = code.map(Level::from);
        if matches.get_flag("check") {
            check(&coded.map_or_else(|| Level::read(path), Ok)?.blocks)?;
            return Ok(Launch::Finished);
        }
        let level = match coded {
            Some(level) => screens::save_received(level, context),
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

fn check(blocks: &[Block]) -> io::Result<()> {
    let measured = Measurements::of(blocks);
    let mut out = io::stdout().lock();
    writeln!(out, "Blocks: {}", blocks.len())?;
    writeln!(out, "Area: {:.6}", measured.area)?;
    writeln!(out, "Height: {}", Rounded(measured.height))?;
    writeln!(out, "Overlapping: {}", measured.overlapping_count())?;
    writeln!(out, "Outside: {}", measured.outside_count())
}
