//! The command line, and the checks on it in the order that docs/commands.md gives.

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::path::Path;

use blocks::files::PaletteLayout;
use blocks::generate::{Count, Kind, Side, Sizes};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use flipstack_host::messages::{Failure, printable};
use flipstack_host::seed::Seed;

const USAGE: &str = "CreateBlocks <color file> <output file> <num blocks> [min size] [max size]";

const POSITIONALS: [(&str, &str, ValueHint); 5] = [
    (
        "COLORS",
        "A color file: `name red green blue` a line, or another palette",
        ValueHint::FilePath,
    ),
    ("OUTPUT", "The level file to write", ValueHint::FilePath),
    ("COUNT", "The number of blocks, from 1 to 100,000", ValueHint::Other),
    ("MIN", "The shortest side, between 0 and 1 [default: 0.05]", ValueHint::Other),
    ("MAX", "The longest side, between 0 and 1 [default: 0.25]", ValueHint::Other),
];

pub fn command() -> Command {
    // Clap takes these as they come, `-2` included. They have messages of their own.
    let unchecked =
        |name| Arg::new(name).value_parser(value_parser!(OsString)).allow_hyphen_values(true);
    let flag = |name| Arg::new(name).long(name).action(ArgAction::SetTrue);
    Command::new("create-blocks")
        .about("Write a level of random blocks, and watch it being made")
        .override_usage("flipstack create-blocks COLORS OUTPUT COUNT [MIN] [MAX] [OPTIONS]")
        .args(POSITIONALS.map(|(name, help, hint)| unchecked(name).help(help).value_hint(hint)))
        .arg(unchecked("surplus").num_args(1..).hide(true))
        .arg(
            Arg::new("kind")
                .long("kind")
                .value_name("KIND")
                .value_parser(kind_parser())
                .ignore_case(true)
                .default_value("scatter")
                .help("The kind of level"),
        )
        .arg(
            Arg::new("seed")
                .long("seed")
                .value_name("N")
                .value_parser(value_parser!(Seed))
                .allow_negative_numbers(true)
                .help("Make the same level every time"),
        )
        .arg(
            Arg::new("layout")
                .long("layout")
                .value_name("NAME")
                .value_parser(layout_parser())
                .ignore_case(true)
                .help("The color file's layout, where the file does not show it"),
        )
        .arg(flag("code").help("Print a short code from which a friend can play the level"))
        .arg(flag("force").help("Replace OUTPUT even if it is not a level"))
        .arg(flag("no-window").help("Write the level and exit"))
}

fn layout_parser() -> impl TypedValueParser<Value = PaletteLayout> {
    let values = PaletteLayout::ALL.map(|(_, name, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(values).try_map(|name| name.parse())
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

/// The arguments as they were typed. Each is checked when its turn comes.
pub struct Arguments<'a> {
    pub colors: &'a Path,
    pub layout: Option<PaletteLayout>,
    pub output: &'a Path,
    pub force: bool,
    count: &'a OsStr,
    sizes: [Option<&'a OsStr>; 2],
    pub kind: Kind,
    pub seed: Option<Seed>,
    pub prints_code: bool,
    pub opens_window: bool,
}

impl<'a> Arguments<'a> {
    pub fn from(matches: &'a ArgMatches) -> Result<Self, Failure> {
        let word = |name| matches.get_one::<OsString>(name).map(OsString::as_os_str);
        let words = POSITIONALS.map(|(name, ..)| word(name));
        let mut all = words.into_iter().chain([word("surplus")]).flatten();
        if let Some(option) = all.find(|word| is_option(word)) {
            return Err(refusal(USAGE, format!("There is no option {}.", option.display())));
        }
        let ([Some(colors), Some(output), Some(count), min, max], None) = (words, word("surplus"))
        else {
            return Err(Failure::Usage(USAGE.to_owned()));
        };
        Ok(Self {
            colors: Path::new(colors),
            layout: matches.get_one("layout").copied(),
            output: Path::new(output),
            force: matches.get_flag("force"),
            count,
            sizes: [min, max],
            kind: matches.get_one("kind").copied().unwrap_or(Kind::Scatter),
            seed: matches.get_one("seed").copied(),
            prints_code: matches.get_flag("code"),
            opens_window: !matches.get_flag("no-window"),
        })
    }

    pub fn count(&self) -> Result<Count, Failure> {
        let typed = self.count.to_string_lossy();
        typed.parse().ok().and_then(Count::new).ok_or_else(|| {
            let message = format!("Invalid number of blocks: {typed}");
            refusal(message, "It must be a whole number from 1 to 100000.")
        })
    }

    pub fn sizes(&self, count: Count) -> Result<Sizes, Failure> {
        // With the usual defaults, a few pieces would make only a thin strip.
        if self.kind == Kind::PerfectFit && self.sizes == [None, None] {
            return Ok(Sizes::suited_to(count));
        }
        let (min, min_typed) = side("min", self.sizes[0], Sizes::DEFAULT.min())?;
        let (max, max_typed) = side("max", self.sizes[1], Sizes::DEFAULT.max())?;
        Sizes::new(min, max).ok_or_else(|| {
            let message = format!("Invalid block size range: {min_typed} > {max_typed}");
            refusal(message, "The min size must not be above the max size.")
        })
    }
}

/// The side, and how it was typed.
fn side(which: &str, typed: Option<&OsStr>, default: Side) -> Result<(Side, String), Failure> {
    let typed = typed.map_or_else(|| default.to_string(), |typed| typed.display().to_string());
    match typed.parse().ok().and_then(Side::new) {
        Some(side) => Ok((side, typed)),
        None => Err(refusal(
            format!("Invalid {which} block size: {typed}"),
            "It must be a number above 0 and below 1, such as 0.1.",
        )),
    }
}

/// A mistyped option must not be taken for a size, or become the output's name.
fn is_option(word: &OsStr) -> bool {
    matches!(word.as_encoded_bytes(), [b'-', b'-', letter, ..] if letter.is_ascii_alphabetic())
}

fn refusal(message: impl Display, reason: impl Display) -> Failure {
    Failure::Usage(format!("{}\n{}", printable(message), printable(reason)))
}
