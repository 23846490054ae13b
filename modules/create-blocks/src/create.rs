//! The command's work in the terminal: check, generate, write and report.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use block_ui::check_holds_level;
use blocks::files::{PaletteLayout, level_text, read_colors_as};
use blocks::generate::{Palette, Recipe};
use blocks::{Block, LoadError, Rgb, TOLERANCE, measure};
use flipstack_host::disk::{OutputFile, is_same_file};
use flipstack_host::messages::{Failure, printable, warn};
use flipstack_host::seed::Seed;

use super::arguments::Arguments;
use super::design::Design;

/// Returns once the level is complete on disk.
pub fn create(arguments: &Arguments, fresh_seed: Seed) -> Result<(Design, Vec<Block>), Failure> {
    let colors = load_colors(arguments.colors, arguments.layout)?;
    let count = arguments.count()?;
    let unwritable =
        |reason: &dyn Display| failure("Failed to open output file", arguments.output, reason);
    if is_same_file(arguments.output, arguments.colors) {
        return Err(unwritable(&"It is the color file."));
    }
    let output = OutputFile::open(arguments.output).map_err(|error| unwritable(&error))?;
    let sizes = arguments.sizes(count)?;
    if !arguments.force {
        check_holds_level(&output, arguments.output).map_err(|error| unwritable(&error))?;
    }

    let seed = arguments.seed.unwrap_or(fresh_seed);
    let recipe = Recipe { kind: arguments.kind, count, sizes, palette: Palette::Carnival, seed };
    let design = Design::with_colors(recipe, colors);
    say(format_args!("Creating {count} random blocks."))?;
    let blocks = design.generate().blocks;
    match output.write(&level_text(&blocks)) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => return Err(error.into()),
        written => written.map_err(|error| unwritable(&error))?,
    }

    report(&design, measure::area(&blocks), arguments)?;
    Ok((design, blocks))
}

fn load_colors(path: &Path, layout: Option<PaletteLayout>) -> Result<Vec<Rgb>, Failure> {
    let file = read_colors_as(path, layout).map_err(|error| match &error {
        LoadError::Unreadable { source, .. } => failure("Could not read color file", path, source),
        _ => failure("Could not parse color file", path, &error),
    })?;
    for warning in &file.warnings {
        warn(format_args!("{}: {warning}.", path.display()));
    }
    say(format_args!("Read in {} colors.", file.colors.len()))?;
    Ok(file.colors)
}

fn report(design: &Design, area: f64, arguments: &Arguments) -> io::Result<()> {
    say(format_args!("Total area: {area:.6}"))?;
    if arguments.seed.is_none() {
        say(format_args!("Seed: {}", design.recipe.seed))?;
    }
    if arguments.prints_code {
        say(format_args!("Level code: {}", design.recipe.code()))?;
        if design.own_colors.is_some() {
            warn("a code cannot hold a color file; it gives the same blocks in built-in colors.");
        }
    }
    if area > 1.0 + TOLERANCE {
        warn("the total area is above 1, so the level cannot fit in the box.");
    }
    Ok(())
}

/// The level is the result, so it is still written when the reader of these lines has left.
fn say(line: impl Display) -> io::Result<()> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

fn failure(message: &str, path: &Path, reason: &dyn Display) -> Failure {
    Failure::Runtime(format!("{message}: {}\n{reason}", printable(path.display())))
}
