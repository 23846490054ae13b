//! The command line, and `--check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use blocks::code::CodeContents;
use blocks::{Block, Measurements, Rounded};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use flipstack_host::messages::{Failure, printable};

const USAGE: &str = "BlockGame <blocks file>";

pub fn command() -> Command {
    // A missing level has a message of its own, so clap must not require one.
    let level = Arg::new("LEVEL").value_parser(value_parser!(PathBuf));
    Command::new("block-game")
        .about("Drag blocks to make the stack as low as possible")
        .override_usage("flipstack block-game LEVEL [--check]")
        .arg(
            level
                .value_hint(ValueHint::FilePath)
                .help("A level file, as create-blocks writes, or a level code"),
        )
        .arg(
            Arg::new("check")
                .long("check")
                .action(ArgAction::SetTrue)
                .help("Print the level's count, area, height and faults, and open no window"),
        )
}

pub struct Arguments<'a> {
    pub path: &'a Path,
    pub only_checks: bool,
}

impl<'a> Arguments<'a> {
    pub fn from(matches: &'a ArgMatches) -> Result<Self, Failure> {
        let path = matches.get_one::<PathBuf>("LEVEL").ok_or(Failure::Usage(USAGE.into()))?;
        Ok(Self { path, only_checks: matches.get_flag("check") })
    }
}

/// The code that stands in a file's place, if one does. A damaged one is a missing file, with a reason.
pub fn code_in(path: &Path) -> Result<Option<CodeContents>, Failure> {
    CodeContents::from_argument(path).transpose().map_err(|error| {
        let name = printable(path.display());
        Failure::Runtime(format!("Could not find blocks file: {name}\n{error}"))
    })
}

pub fn check(blocks: &[Block]) -> io::Result<()> {
    let survey = Measurements::of(blocks);
    let mut out = io::stdout().lock();
    writeln!(out, "Blocks: {}", blocks.len())?;
    writeln!(out, "Area: {:.6}", survey.area)?;
    writeln!(out, "Height: {}", Rounded(survey.height))?;
    writeln!(out, "Overlapping: {}", survey.overlapping_count())?;
    writeln!(out, "Outside: {}", survey.outside_count())
}
