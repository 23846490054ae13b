//! BlockGame: drag blocks to make the stack as low as possible. This file has the command line.

mod board;
mod hints;
mod level;
mod records;
mod saves;
mod score;
mod screens;
mod session;
mod sets;
#[cfg(test)]
mod testing;
mod titles;
mod tools;

use std::io::{self, Write};
use std::path::PathBuf;

use block_ui::length_text;
use blocks::code::Shared;
use blocks::par::{self, Par};
use blocks::set::{LevelSet, SetError, is_set_file};
use blocks::{Block, BlockKind, Measurements, Rounded};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use flipstack_host::catalogue::Catalogue;
use flipstack_host::messages::{Failure, printable};
use flipstack_host::module::{Context, Game, Launch, Module, Setting};
use flipstack_host::store::Store;

use level::Level;
use screens::{BlockGameCard, Play};

pub static TEXT: Catalogue = flipstack_host::catalogue!();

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
            .help("A level file, as create-blocks writes, a set's .levels file, or a code");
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
        let code = Shared::from_argument(path).transpose().map_err(|error| {
            let name = printable(path.display());
            Failure::Runtime(format!("Could not find blocks file: {name}\n{error}"))
        })?;
        let (coded, set) = match code {
            Some(Shared::Level(contents)) => (Some(Level::from(contents)), None),
            Some(Shared::Set(set)) => (None, Some(set)),
            None if is_set_file(path) => {
                let failure = |error: SetError| level::load_failure(path, error.in_file(path));
                (None, Some(LevelSet::read(path).map_err(failure)?))
            }
            None => (None, None),
        };
        let read = || Level::read(path).map_err(|error| level::load_failure(path, error));
        if matches.get_flag("check") {
            match set {
                Some(set) => check_set(&set)?,
                None => check(&coded.map_or_else(read, Ok)?.blocks)?,
            }
            return Ok(Launch::Finished);
        }
        let scene = match (set, coded) {
            (Some(set), _) => screens::open_set(&set, context)?,
            (_, Some(level)) => Play::new(screens::save_received(level, context), context).into(),
            _ => Play::new(read()?, context).into(),
        };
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

/// A set's levels start on the shelf, so each gets its par in place of its height and faults.
fn check_set(set: &LevelSet) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "Set: {}", printable(&set.title))?;
    if let Some(author) = &set.author {
        writeln!(out, "Author: {}", printable(author))?;
    }
    writeln!(out, "Levels: {}", set.levels.len())?;
    for (number, level) in (1..).zip(&set.levels) {
        let count = |kind| level.blocks.iter().filter(|block| block.kind() == kind).count();
        writeln!(out, "\nLevel {number}: {}", printable(&level.title))?;
        if let Some(grid) = level.grid {
            writeln!(out, "Grid: {} wide", length_text(1.0, Some(grid)))?;
        }
        writeln!(out, "Blocks: {}", level.blocks.len())?;
        writeln!(out, "Fixed: {}", count(BlockKind::Fixed))?;
        writeln!(out, "Unturnable: {}", count(BlockKind::Unturnable))?;
        writeln!(out, "Area: {:.6}", blocks::measure::area(&level.blocks))?;
        let search = || {
            Par::search_from(
                &level.blocks,
                level.solution.as_deref(),
                par::WORK,
                &false.into(),
                |_| {},
            )
        };
        let height = |par: &Par| match level.grid {
            Some(_) => format!("{} ({})", Rounded(par.height), length_text(par.height, level.grid)),
            None => Rounded(par.height).to_string(),
        };
        match Level::from(level.clone()).known_par.map_or_else(search, Ok) {
            Ok(par) if blocks::measure::is_packing(&par.solution) => {
                writeln!(out, "Par: {}", height(&par))?
            }
            Ok(par) => writeln!(out, "Par: {}, which is above the box", height(&par))?,
            Err(error) => writeln!(out, "Par: none, since {error}")?,
        }
    }
    Ok(())
}
