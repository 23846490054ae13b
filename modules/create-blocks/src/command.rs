//! The `create-blocks` command: checks its arguments, generates a level, writes it and reports.

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use block_ui::check_holds_level;
use blocks::files::{PaletteLayout, level_text, read_colors_as};
use blocks::generate::{Count, Extras, Kind, Palette, Recipe, Side, Sizes};
use blocks::{LoadError, Rgb, TOLERANCE, measure};
use clap::ValueHint::{self, FilePath, Other};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use flipstack_host::disk::{OutputFile, is_same_file};
use flipstack_host::messages::{Failure, printable, warn};
use flipstack_host::module::Launch;
use flipstack_host::seed::Seed;

use crate::design::Design;
use crate::making::Making;

const USAGE: &str = "CreateBlocks <color file> <output file> <num blocks> [min size] [max size]";

const POSITIONALS: [(&str, &str, ValueHint); 5] = [
    ("COLORS", "A color file: `name red green blue` a line, or another palette", FilePath),
    ("OUTPUT", "The level file to write", FilePath),
    ("COUNT", "The number of blocks, from 1 to 100,000", Other),
    ("MIN", "The shortest side, between 0 and 1 [default: 0.05]", Other),
    ("MAX", "The longest side, between 0 and 1 [default: 0.25]", Other),
];

pub fn command_line() -> Command {
    // Clap accepts anything here, even `-2`, because `run` has its own message for each mistake.
    let unchecked =
        |name| Arg::new(name).value_parser(value_parser!(OsString)).allow_hyphen_values(true);
    let option = |name, help: &'static str| Arg::new(name).long(name).help(help).ignore_case(true);
    let flag = |name, help| Arg::new(name).long(name).help(help).action(ArgAction::SetTrue);
    let kind = option("kind", "The kind of level").default_value("scatter");
    let seed = option("seed", "Make the same level every time").allow_negative_numbers(true);
    let layout = option("layout", "The color file's layout, where the file does not show it");
    let layouts = PaletteLayout::ALL.map(|(_, name, help)| PossibleValue::new(name).help(help));
    let layouts = PossibleValuesParser::new(layouts).try_map(|name| name.parse::<PaletteLayout>());
    Command::new("create-blocks")
        .about("Write a level of random blocks, and watch it being made")
        .override_usage("flipstack create-blocks COLORS OUTPUT COUNT [MIN] [MAX] [OPTIONS]")
        .args(POSITIONALS.map(|(name, help, hint)| unchecked(name).help(help).value_hint(hint)))
        .arg(unchecked("surplus").num_args(1..).hide(true))
        .arg(kind.value_name("KIND").value_parser(kind_parser()))
        .arg(seed.value_name("N").value_parser(value_parser!(Seed)))
        .arg(layout.value_name("NAME").value_parser(layouts))
        .arg(flag("code", "Print a short code from which a friend can play the level"))
        .arg(flag("force", "Replace OUTPUT even if it is not a level"))
        .arg(flag("no-window", "Write the level and exit"))
}

fn kind_parser() -> impl TypedValueParser<Value = Kind> {
    let scatter = PossibleValue::new("scatter").help("Blocks of random sizes");
    let perfect_fit = PossibleValue::new("perfect-fit")
        .aliases(["perfect", "perfectfit", "perfect_fit", "perfect fit"])
        .help("A rectangle cut into pieces; without MIN and MAX, sizes suit the count");
    let kind = |name: String| match name.eq_ignore_ascii_case("scatter") {
        true => Kind::Scatter,
        false => Kind::PerfectFit,
    };
    PossibleValuesParser::new([scatter, perfect_fit]).map(kind)
}

/// The checks run in the order that docs/commands.md gives. The level is complete on disk before
/// any window opens.
pub fn run(matches: &ArgMatches, fresh_seed: Seed) -> Result<Launch, Failure> {
    let word = |name| matches.get_one::<OsString>(name).map(OsString::as_os_str);
    let (words, surplus) = (POSITIONALS.map(|(name, ..)| word(name)), word("surplus"));
    if let Some(option) = words.into_iter().chain([surplus]).flatten().find(|it| is_option(it)) {
        return Err(usage_error(USAGE, format!("There is no option {}.", option.display())));
    }
    let ([Some(color_file), Some(path), Some(count), min, max], None) = (words, surplus) else {
        return Err(Failure::Usage(USAGE.to_owned()));
    };
    let (color_file, path) = (Path::new(color_file), Path::new(path));
    let unwritable = |reason: &dyn Display| file_error("Failed to open output file", path, reason);

    let colors = load_colors(color_file, matches.get_one("layout").copied())?;
    let count = count.to_string_lossy().parse().ok().and_then(Count::new).ok_or_else(|| {
        let message = format!("Invalid number of blocks: {}", count.display());
        usage_error(message, "It must be a whole number from 1 to 100000.")
    })?;
    if is_same_file(path, color_file) {
        return Err(unwritable(&"It is the color file."));
    }
    let output = OutputFile::open(path).map_err(|error| unwritable(&error))?;
    let kind = matches.get_one("kind").copied().unwrap_or(Kind::Scatter);
    let sizes = match (kind, min, max) {
        // With the default sizes, a few pieces would make only a thin strip.
        (Kind::PerfectFit, None, None) => Sizes::suited_to(count),
        _ => parse_sizes(min, max)?,
    };
    if !matches.get_flag("force") {
        check_holds_level(&output, path).map_err(|error| unwritable(&error))?;
    }

    let seed = matches.get_one("seed").copied().unwrap_or(fresh_seed);
    let recipe =
        Recipe { kind, extras: Extras::None, count, sizes, palette: Palette::Carnival, seed };
    let design = Design::with_colors(recipe, colors);
    say(format_args!("Creating {count} random blocks."))?;
    let blocks = design.generate().blocks;
    match output.write(&level_text(&blocks)) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => return Err(error.into()),
        written => written.map_err(|error| unwritable(&error))?,
    }
    report(&design, measure::area(&blocks), matches)?;

    if matches.get_flag("no-window") {
        return Ok(Launch::Finished);
    }
    // A level that went to a device or a pipe cannot be read again.
    let file = (path.is_file() && !path.starts_with("/dev")).then(|| path.to_owned());
    Ok(Launch::WindowIfPossible(Making::new(design, blocks, file).into()))
}

/// A mistyped option must not be taken for a size, or become the output's name.
fn is_option(word: &OsStr) -> bool {
    matches!(word.as_encoded_bytes(), [b'-', b'-', letter, ..] if letter.is_ascii_alphabetic())
}

fn load_colors(path: &Path, layout: Option<PaletteLayout>) -> Result<Vec<Rgb>, Failure> {
    let file = read_colors_as(path, layout).map_err(|error| match &error {
        LoadError::Unreadable { source, .. } => {
            file_error("Could not read color file", path, source)
        }
        _ => file_error("Could not parse color file", path, &error),
    })?;
    for warning in &file.warnings {
        warn(format_args!("{}: {warning}.", path.display()));
    }
    say(format_args!("Read in {} colors.", file.colors.len()))?;
    Ok(file.colors)
}

/// Messages quote each size as it was typed.
fn parse_sizes(min: Option<&OsStr>, max: Option<&OsStr>) -> Result<Sizes, Failure> {
    let text = |typed: Option<&OsStr>, default: Side| {
        typed.map_or_else(|| default.to_string(), |typed| typed.display().to_string())
    };
    let (min, max) = (text(min, Sizes::DEFAULT.min()), text(max, Sizes::DEFAULT.max()));
    let side = |which: &str, text: &str| {
        text.parse().ok().and_then(Side::new).ok_or_else(|| {
            let message = format!("Invalid {which} block size: {text}");
            usage_error(message, "It must be a number above 0 and below 1, such as 0.1.")
        })
    };
    Sizes::new(side("min", &min)?, side("max", &max)?).ok_or_else(|| {
        let message = format!("Invalid block size range: {min} > {max}");
        usage_error(message, "The min size must not be above the max size.")
    })
}

fn report(design: &Design, area: f64, matches: &ArgMatches) -> io::Result<()> {
    say(format_args!("Total area: {area:.6}"))?;
    if !matches.contains_id("seed") {
        say(format_args!("Seed: {}", design.recipe.seed))?;
    }
    if matches.get_flag("code") {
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

/// Prints a line. A closed pipe is no error, because the level must still be written.
fn say(line: impl Display) -> io::Result<()> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

fn usage_error(message: impl Display, reason: impl Display) -> Failure {
    Failure::Usage(format!("{}\n{}", printable(message), printable(reason)))
}

fn file_error(what: &str, path: &Path, reason: &dyn Display) -> Failure {
    Failure::Runtime(format!("{what}: {}\n{reason}", printable(path.display())))
}
