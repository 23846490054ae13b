//! The errors and warnings of the file readers, with their messages.

use std::io;
use std::path::{Path, PathBuf};

pub type Result<T, E = Malformed> = std::result::Result<T, E>;

/// Why a file could not be loaded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The file could not be opened or read.
    #[error("{}: {source}", file_name(path))]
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
        file_name(path),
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
        /// The same as a value, for another language: a [`Fault`], or for a set a `SetFault`.
        cause: Box<dyn std::error::Error + Send + Sync>,
    },
}

impl LoadError {
    /// Whether there is no such file.
    pub fn is_not_found(&self) -> bool {
        matches!(self, Self::Unreadable { source, .. } if source.kind() == io::ErrorKind::NotFound)
    }
}

/// The path with its control characters escaped, so that a name cannot break a message's line.
fn file_name(path: &Path) -> String {
    let spell = |c: char| if c.is_control() { c.escape_default().collect() } else { c.to_string() };
    path.to_string_lossy().chars().map(spell).collect()
}

/// The start of `text`, to be quoted in a message.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 48;
    let printable = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    printable.take(LENGTH).chain(text.trim().chars().nth(LENGTH).map(|_| '…')).collect()
}

/// What is wrong with a text, and on which line. [`Self::in_file`] adds the name of its file.
#[derive(Debug, Clone, PartialEq)]
pub struct Malformed {
    pub line: Option<usize>,
    pub fault: Fault,
}

impl Malformed {
    pub fn in_file(self, path: &Path) -> LoadError {
        let mut reason = self.fault.to_string();
        if reason.contains(char::REPLACEMENT_CHARACTER) {
            reason += " (\u{fffd} is a character that is not UTF-8)";
        }
        let cause = Box::new(self.fault);
        LoadError::Malformed { path: path.to_owned(), line: self.line, reason, cause }
    }
}

impl From<Fault> for Malformed {
    fn from(fault: Fault) -> Self {
        Self { line: None, fault }
    }
}

/// What the rows of a file are.
#[expect(missing_docs, reason = "the messages say it")]
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Items {
    #[error("blocks")]
    Blocks,
    #[error("colors")]
    Colors,
    #[error("rectangles")]
    Rectangles,
}

/// What a line should have held.
#[expect(missing_docs, reason = "the messages say it")]
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Expected {
    #[error("7 numbers (x, y, width, height, red, green, blue)")]
    Block,
    #[error("a name and 3 numbers (red, green, blue)")]
    NamedColor,
    #[error("a color")]
    Color,
    #[error("the names red, green and blue")]
    ColorNames,
    #[error("the header above all {0}")]
    HeaderAbove(&'static str),
    #[error("a row of the table")]
    TableRow,
    /// Only the terminal reads instances, so these are its words.
    #[error("{0}")]
    InInstance(&'static str),
}

/// What can be wrong with a level file, a colour file or an instance.
#[expect(missing_docs, reason = "the messages say it")]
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
    Empty(Items),
    #[error("there are more than 100,000 {0}")]
    TooMany(Items),
    #[error("expected {expected}, but found {found} {}", if *found == 1 { "value" } else { "values" })]
    WrongColumns { expected: Expected, found: usize },
    #[error("expected {expected}, but found \"{found}\"")]
    NotData { expected: Expected, found: String },
    #[error("the header has {columns} columns, but this row has {found}")]
    UnlikeHeader { columns: usize, found: usize },
    #[error("the header has no column for the {0}")]
    MissingColumn(&'static str),
    #[error("two columns could be the {0}; rename one")]
    RepeatedColumn(&'static str),
    #[error("{doubt}; say what each column is, as in --columns {example} (skip is not read)")]
    UnclearColumns { doubt: String, example: String },
    #[error("the header has {0} columns, and --columns must name each of them")]
    TooFewColumns(usize),
    #[error("the columns \"{0}\" and \"{1}\" are in different units; convert one of them")]
    MixedUnits(String, String),
    #[error("the columns hold percentages, which are not read")]
    Percentages,
    #[error("a quotation mark is not closed")]
    OpenQuote,
    #[error("this row is a total of the others; delete it, or rename it if it is a part")]
    TotalRow,
    #[error(
        "\"{0}\" is the sum of the rows above; delete it if it is a total, or swap it with the row \
         above if it is a part"
    )]
    SumRow(String),
    #[error("a second instance begins here; save the one to be packed in a file of its own")]
    SecondInstance,
    #[error("the {0} is empty")]
    EmptyCell(&'static str),
    #[error("the {column} \"{text}\" {flaw}")]
    BadValue { column: &'static str, text: String, flaw: ValueFlaw },
    #[error("the count says {promised} {what}, but the file has {found}")]
    WrongCount { promised: usize, found: usize, what: Items },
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
    #[error("these are {0} colors; save the palette as RGB or hex")]
    ColorModel(&'static str),
    #[error("this is a level, and not a color file")]
    LevelForColors,
}

impl Fault {
    pub(super) fn at(self, line: usize) -> Malformed {
        Malformed { line: Some(line), fault: self }
    }

    pub(super) fn not_data(expected: Expected, found: &str) -> Self {
        Self::NotData { expected, found: excerpt(found) }
    }

    pub(super) fn bad_value(column: &'static str, cell: &str, flaw: ValueFlaw) -> Self {
        Self::BadValue { column, text: excerpt(cell), flaw }
    }

    pub(super) fn two_layouts<L: ToString>(first: L, second: L) -> Self {
        Self::TwoLayouts(first.to_string(), second.to_string())
    }
}

/// What is wrong with one value.
#[expect(missing_docs, reason = "the messages say it")]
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
    #[error("is not in the unit of the others; convert it")]
    OtherUnit,
    #[error("is not yes or no, true or false, or 1 or 0")]
    NotAFlag,
    #[error("is not free, fixed or unturnable")]
    NotAKind,
    #[error("has a comma that could mark thousands or decimals; drop it, or use a point")]
    UnclearComma,
    #[error("has a point that could mark thousands or decimals; drop it, or use a comma")]
    UnclearPoint,
}

/// Something doubtful in a file that was still read.
#[expect(missing_docs, reason = "the messages say it")]
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Warning {
    #[error("the count says {promised} {what}, but the file has {found}; all were read")]
    MoreThanCount { promised: usize, found: usize, what: Items },
    #[error("line {line}, \"{text}\", was taken as a title")]
    TakenAsTitle { line: usize, text: String },
    #[error("line {line} was taken as the strip's width, and not as the count")]
    TakenAsWidth { line: usize },
}
