//! What `pack` is given: its arguments, and the file or level code that holds the rectangles.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use blocks::code::{CodeContents, CodeError};
use blocks::files::{
    Columns, Instance, InstanceHints, InstanceLayout, MAX_LENGTH, Rectangle, read_instance,
};
use blocks::set::is_set_file;
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use flipstack_host::messages::{Failure, complain, printable, warn};
use flipstack_host::seed::Seed;
use strip_packer::{Flaw, Piece, Problem, ProblemError, Rotation, Size};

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

    /// Keep the blocks at least this far apart. They may still touch the strip's edges
    #[arg(long, value_name = "G", default_value = "0", value_parser = gap)]
    #[arg(allow_negative_numbers = true)]
    gap: f64,

    /// Fix the block on this line of the file, unturned, with its lower left corner at X,Y. May be
    /// given more than once
    #[arg(long, value_name = "LINE:X,Y", value_parser = fix)]
    fix: Vec<Fix>,
}

#[derive(Clone, Copy)]
struct Fix {
    line: usize,
    left: f64,
    bottom: f64,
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

fn distance(text: &str) -> Option<f64> {
    // Adding 0 turns -0 into 0.
    text.trim().parse::<f64>().ok().filter(|it| (0.0..=MAX_LENGTH).contains(it)).map(|it| it + 0.0)
}

fn gap(text: &str) -> Result<f64, &'static str> {
    distance(text).ok_or("it must be a number from 0 to the strip's width, such as 3 or 0.5")
}

fn fix(text: &str) -> Result<Fix, &'static str> {
    let parse = || {
        let (line, corner) = text.split_once(':')?;
        let (left, bottom) = corner.split_once(',')?;
        Some(Fix {
            line: line.trim().parse().ok()?,
            left: distance(left)?,
            bottom: distance(bottom)?,
        })
    };
    parse().ok_or("it must be a line's number and two numbers from 0 to 1e30, such as 3:0,12.5")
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

/// The rectangles as they were read, and as a problem for the packer.
pub fn read(arguments: &Arguments) -> Result<(Instance, Problem), Failure> {
    let &Arguments { file: ref path, width, layout, no_rotate, gap, .. } = arguments;
    let hints = InstanceHints { strip_width: width, layout, columns: arguments.columns.clone() };
    let missing = || format!("Could not find file: {}", printable(path.display()));
    let instance = match CodeContents::from_argument(path) {
        Some(Ok(code)) => {
            Ok(Instance::of_level(code.level.blocks().iter().copied().zip(1..), &hints))
        }
        Some(Err(error @ CodeError::WholeSet)) => Err(error.to_string()),
        Some(Err(error)) => Err(format!("{}\n{error}", missing())),
        None if is_set_file(path) && path.exists() => Err(format!(
            "{}: this is a set of levels; give one level's file or code",
            printable(path.display())
        )),
        None => read_instance(path, &hints)
            .map_err(|error| if error.is_not_found() { missing() } else { error.to_string() }),
    };
    let instance = instance.map_err(Failure::Runtime)?;
    for warning in &instance.warnings {
        warn(format_args!("{}: {warning}.", path.display()));
    }
    let pieces = instance.rectangles.iter().map(|rectangle| {
        let size = Size { width: rectangle.width, height: rectangle.height };
        match &rectangle.block {
            Some(block) => block.into(),
            None if rectangle.is_locked => Piece::Locked(size),
            None => Piece::Free(size),
        }
    });
    let mut pieces: Vec<Piece> = pieces.collect();
    for &fix in &arguments.fix {
        fix_piece(&mut pieces, &instance, fix)
            .map_err(|why| Failure::Runtime(format!("{}, {why}", printable(path.display()))))?;
    }
    let rotation = if no_rotate { Rotation::Forbidden } else { Rotation::Allowed };
    let problem = Problem::new(instance.strip_width, pieces, rotation)
        .and_then(|problem| problem.with_gap(gap))
        .map_err(|error| problem_error(path, &instance, error))?;
    say_what_was_read(&instance);
    Ok((instance, problem))
}

/// A row with a quantity has several pieces, and each `--fix` takes the next of them.
fn fix_piece(pieces: &mut [Piece], instance: &Instance, fix: Fix) -> Result<(), String> {
    let Fix { line, left, bottom } = fix;
    let is_fixed = |it: &Rectangle| it.line == line && it.block.is_some_and(|it| it.is_fixed());
    if instance.rectangles.iter().any(is_fixed) {
        return Err(format!("line {line}: the level has fixed this block already"));
    }
    let on_line = pieces.iter_mut().zip(&instance.rectangles).filter(|(_, it)| it.line == line);
    let mut on_line = on_line.map(|(piece, _)| piece).peekable();
    if on_line.peek().is_none() {
        return Err(format!("line {line}: there is no rectangle on this line to fix"));
    }
    let Some(piece) = on_line.find(|piece| !matches!(piece, Piece::Fixed(_))) else {
        return Err(format!(
            "line {line}: --fix names this line more often than it has rectangles"
        ));
    };
    *piece = Piece::Fixed(piece.size().at(left, bottom));
    Ok(())
}

/// On standard error, so that the user notices a misread table before trusting the result.
fn say_what_was_read(instance: &Instance) {
    let count =
        |count: usize, one: &str| format!("{count} {one}{}", if count == 1 { "" } else { "s" });
    let source = instance.source.as_deref().unwrap_or("the blocks of a level");
    let mut line = format!("Read {}: {source}.", count(instance.rectangles.len(), "piece"));
    let locked = instance.rectangles.iter().filter(|rectangle| rectangle.is_locked).count();
    if locked > 0 {
        line += &format!(" {} may not be turned.", count(locked, "piece"));
    }
    let fixed = instance.rectangles.iter().filter(|it| it.block.is_some_and(|it| it.is_fixed()));
    if let fixed @ 1.. = fixed.count() {
        line += &format!(" {} may not be moved.", count(fixed, "piece"));
    }
    if instance.rows_left_out > 0 {
        line += &format!(" Left out {}.", count(instance.rows_left_out, "row"));
    }
    complain(&line);
}

/// The packer's error, with the rectangle named by its line in the file.
fn problem_error(path: &Path, instance: &Instance, error: ProblemError) -> Failure {
    let (path, strip) = (printable(path.display()), instance.strip_width);
    let line = |piece: usize| instance.rectangles[piece].line;
    let two_fixed = |first, second| match (line(first), line(second)) {
        (first, second) if first == second => format!("{path}, line {first}: two fixed rectangles"),
        (first, second) => format!("{path}, lines {first} and {second}: the fixed rectangles"),
    };
    Failure::Runtime(match error {
        ProblemError::TooWide { piece } => {
            let rectangle = instance.rectangles[piece];
            let (line, width, height) = (rectangle.line, rectangle.width, rectangle.height);
            let how = if height > strip {
                "either way"
            } else if rectangle.is_locked {
                "as it is oriented"
            } else {
                "with --no-rotate"
            };
            format!(
                "{path}, line {line}: a rectangle of {width} by {height} is too wide {how} \
                 for a strip of width {strip}"
            )
        }
        ProblemError::Size { piece } => {
            format!("{path}, line {}: sides must be between 1e-100 and 1e100", line(piece))
        }
        ProblemError::Gap => format!("{path}: --gap is more than the strip's width of {strip}"),
        ProblemError::Fixed(Flaw::Outside { piece }) => format!(
            "{path}, line {}: the fixed rectangle sticks out of a strip of width {strip}",
            line(piece)
        ),
        ProblemError::Fixed(Flaw::Overlap { first, second }) => {
            two_fixed(first, second) + " overlap"
        }
        ProblemError::Fixed(Flaw::TooClose { first, second }) => {
            two_fixed(first, second) + " are closer than --gap"
        }
        _ => format!("{path}: {error}"),
    })
}
