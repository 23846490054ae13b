//! Why a file was refused, and what was odd about one that was not.

use std::io;
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use crate::messages::printable;

/// Why a file could not be loaded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The file could not be opened or read.
    #[error("{}: {source}", printable(path.display()))]
    #[non_exhaustive]
    Unreadable {
        /// The file, as it was named.
        path: PathBuf,
        /// What the operating system said.
        source: io::Error,
    },
    /// The file's contents are not what was expected.
    #[error(
        "{}{}: {reason}",
        printable(path.display()),
        line.map_or(String::new(), |n| format!(", line {n}"))
    )]
    #[non_exhaustive]
    Malformed {
        /// The file, as it was named.
        path: PathBuf,
        /// The line at fault, counted from 1, unless it is the file as a whole.
        line: Option<usize>,
        /// What is wrong, in words for a person.
        reason: String,
    },
}

impl LoadError {
    /// Whether there is no such file.
    pub fn is_not_found(&self) -> bool {
        matches!(self, Self::Unreadable { source, .. } if source.kind() == io::ErrorKind::NotFound)
    }
}

/// A fault and its place, in text that may not have come from a file.
#[derive(Debug, Clone, PartialEq)]
pub struct Malformed {
    pub line: Option<usize>,
    pub fault: Fault,
}

impl Malformed {
    pub fn in_file(self, path: &Path) -> LoadError {
        let reason = self.fault.to_string();
        LoadError::Malformed { path: path.to_owned(), line: self.line, reason }
    }
}

impl From<Fault> for Malformed {
    fn from(fault: Fault) -> Self {
        Self { line: None, fault }
    }
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error("the file is larger than 64 MB")]
    TooLarge,
    #[error("the file has more than 1,000,000 lines")]
    TooManyLines,
    #[error("the line is longer than 1 MB")]
    LongLine,
    #[error("the file has more than 2,000,000 cells")]
    TooManyCells,
    #[error("this is not a text file")]
    Binary,
    #[error("this is not a text file, or it is UTF-16 with no byte order mark; save it as UTF-8")]
    ZeroBytes,
    #[error("there are no {0} in the file")]
    Empty(&'static str),
    #[error("there are more than 100,000 {0}")]
    TooMany(&'static str),
    #[error("expected {expected}, but found {found} {}", if *found == 1 { "value" } else { "values" })]
    WrongColumns { expected: &'static str, found: usize },
    #[error("expected {expected}, but found \"{found}\"")]
    NotData { expected: &'static str, found: String },
    #[error("the header has {columns} columns, but this row has {found}")]
    UnlikeHeader { columns: usize, found: usize },
    #[error("the header has no column for the {0}")]
    MissingColumn(&'static str),
    #[error("two columns could be the {0}; rename one")]
    RepeatedColumn(&'static str),
    #[error("the columns are in different units, {0} and {1}")]
    MixedUnits(String, String),
    #[error("the columns hold percentages, which are not read")]
    Percentages,
    #[error("the colors are fractions of 1; save them as whole numbers from 0 to 255")]
    Fractions,
    #[error("a quotation mark is not closed")]
    OpenQuote,
    #[error("this row is a total of the others; delete it")]
    TotalRow,
    #[error("the {0} is empty")]
    EmptyCell(&'static str),
    #[error("the {column} \"{text}\" {flaw}")]
    BadValue { column: &'static str, text: String, flaw: ValueFlaw },
    #[error("the count says {promised} {what}, but the file has {found}")]
    WrongCount { promised: usize, found: usize, what: &'static str },
    #[error(
        "the count says {promised} rectangles, but the file has {found}; correct it, or name the \
         file's layout with --layout to read them all"
    )]
    UnprovenCount { promised: usize, found: usize },
    #[error("the layout could be {0} or {1}; choose with --layout {0} or --layout {1}")]
    TwoLayouts(String, String),
    #[error("the file does not begin as the layout {0} does")]
    UnlikeLayout(String),
    #[error("the strip's width must come first, on a line of its own, or be given with --width")]
    NoStripWidth,
    #[error(
        "{0} could be the count or the strip's width; give both, on a line each, or use --width"
    )]
    CountOrWidth(usize),
    #[error(
        "the first column must number the rows from 0 or 1; if it is something else, \
         add a header such as \"width height quantity\""
    )]
    NotNumbered,
    #[error("these are {0} colors; save the palette as RGB or hex")]
    ColorModel(&'static str),
    #[error("this is a level, and not a color file")]
    LevelForColors,
}

impl Fault {
    pub fn two_layouts<L: ValueEnum>(first: L, second: L) -> Self {
        Self::TwoLayouts(layout_name(first), layout_name(second))
    }
}

/// As `--layout` takes it.
pub fn layout_name(layout: impl ValueEnum) -> String {
    layout.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

/// What is wrong with one value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum ValueFlaw {
    #[error("is not a number")]
    NotANumber,
    #[error("has its thousands marked; drop those marks")]
    Grouped,
    #[error("is not a finite number")]
    NotFinite,
    #[error("is too large")]
    TooLarge,
    #[error("is not above zero")]
    NotPositive,
    #[error("is not a whole number")]
    NotACount,
    #[error("is not a whole number from 0 to 255")]
    NotAComponent,
    #[error("has a comma that could mark thousands or decimals; drop it, or use a point")]
    UnclearComma,
    #[error("has a point that could mark thousands or decimals; drop it, or use a comma")]
    UnclearPoint,
}

/// Something in a file that was read all the same, and that the user should hear of.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Warning {
    #[error("the count says {promised} {what}, but the file has {found}; all were read")]
    MoreThanCount { promised: usize, found: usize, what: &'static str },
    #[error("line {line}, \"{text}\", was taken as a title")]
    TakenAsTitle { line: usize, text: String },
    #[error("line {line}, \"{text}\", was taken as a comment")]
    TakenAsComment { line: usize, text: String },
    #[error("line {line} was taken as the strip's width, and not as the count")]
    TakenAsWidth { line: usize },
    #[error("each row is one rectangle; if \"{0}\" is the quantity, name that column \"quantity\"")]
    NoQuantity(String),
    #[error(
        "variables that are not written as hex, rgb() or the like were left out: {count}, from line {line} on"
    )]
    OtherVariables { count: usize, line: usize },
}
