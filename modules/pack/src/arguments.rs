//! The command line.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use blocks::files::{Columns, InstanceHints, InstanceLayout, MAX_LENGTH};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use flipstack_host::seed::Seed;
use strip_packer::Rotation;

const MOST_THREADS: usize = 256;

/// Pack a level, or a strip-packing instance, as low as possible
#[derive(Args)]
pub struct Arguments {
    /// A level, a table with columns named width and height, or an instance: the count, the
    /// strip's width, then `width height` a line
    pub file: PathBuf,

    /// The strip's width, in place of any that the file gives
    #[arg(long, value_name = "W", value_parser = width, allow_negative_numbers = true)]
    width: Option<f64>,

    /// What each column is, in order, such as skip,height,width,quantity. Each is one of width,
    /// height, length, quantity, enabled, oriented and skip
    #[arg(long, value_name = "LIST")]
    columns: Option<Columns>,

    /// What comes before an instance's rectangles, where the file does not show it
    #[arg(long, value_name = "NAME", value_parser = layout_parser(), ignore_case = true)]
    layout: Option<InstanceLayout>,

    /// Print the result as JSON, with every placement
    #[arg(long)]
    pub json: bool,

    /// Write the packing as a level, in the input's order and units
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,

    /// Write a picture of the packing
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,

    /// Let --out replace a file that is not a level, and --png one that is not a PNG picture
    #[arg(long)]
    pub force: bool,

    /// Stop after this long, if there is no proof before
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    #[arg(allow_negative_numbers = true)]
    pub time: Duration,

    /// Stop after this much work instead (1000 is about a second), so that a seed gives the same
    /// packing on every machine
    #[arg(long, value_name = "UNITS", conflicts_with = "time", allow_negative_numbers = true)]
    pub work: Option<u64>,

    /// Search on this many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads, allow_negative_numbers = true)]
    pub threads: Option<NonZeroUsize>,

    /// Make the same random choices every time
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<Seed>,

    /// Keep every block the way up that it is given
    #[arg(long)]
    no_rotate: bool,
}

impl Arguments {
    pub fn hints(&self) -> InstanceHints {
        InstanceHints {
            strip_width: self.width,
            layout: self.layout,
            columns: self.columns.clone(),
        }
    }

    pub fn rotation(&self) -> Rotation {
        if self.no_rotate { Rotation::Forbidden } else { Rotation::Allowed }
    }
}

fn layout_parser() -> impl TypedValueParser<Value = InstanceLayout> {
    let values = InstanceLayout::ALL.map(|(_, name, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(values).try_map(|name| name.parse())
}

fn width(text: &str) -> Result<f64, &'static str> {
    (text.trim().parse().ok())
        .filter(|&width| width > 0.0 && width <= MAX_LENGTH)
        .ok_or("it must be a number above 0 and at most 1e30, such as 10 or 2.5")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    (text.trim().parse().ok())
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("it must be a number of seconds, such as 2 or 0.5")
}

fn threads(text: &str) -> Result<NonZeroUsize, String> {
    (text.trim().parse::<NonZeroUsize>().ok())
        .filter(|threads| threads.get() <= MOST_THREADS)
        .ok_or_else(|| format!("it must be a whole number from 1 to {MOST_THREADS}"))
}
