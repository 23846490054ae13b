//! Words the errors and warnings of files, codes and sets for the window.

use std::io;

use blocks::code::CodeError;
use blocks::files::{Expected, Fault, Items, MAX_BLOCKS, ValueFlaw, Warning};
use blocks::set::{self, SetError, SetFault};
use blocks::{LoadError, Unit};
use flipstack_host::messages::{Message, printable};
use flipstack_host::text;

/// Tells the player which file cannot be read, why, and on which line.
pub fn load_error_text(error: &LoadError) -> Message {
    let (path, line, reason) = match error {
        LoadError::Unreadable { path, source, .. } => (path, None, unreadable(source)),
        LoadError::Malformed { path, line, cause, .. } => {
            let reason = match (cause.downcast_ref().cloned(), cause.downcast_ref().cloned()) {
                (Some(fault), _) => Message::new(move || fault_text(&fault)),
                (_, Some(fault)) => Message::new(move || set_fault_text(&fault)),
                (None, None) => cause.to_string().into(),
            };
            (path, *line, reason)
        }
        other => return other.to_string().into(),
    };
    let file = printable(path.file_name().unwrap_or(path.as_os_str()).display()).to_string();
    Message::new(move || match line {
        Some(line) => text!("file-line", file = file, line = line.to_string(), reason = reason),
        None => text!("file-whole", file = file, reason = reason),
    })
}

fn unreadable(error: &io::Error) -> Message {
    let (kind, reason) = (error.kind(), Message::of_system(error));
    Message::new(move || match kind {
        io::ErrorKind::NotFound => text!("set-not-found").into(),
        _ => text!("set-unreadable", reason = reason),
    })
}

fn fault_text(fault: &Fault) -> String {
    use Fault::*;
    match fault {
        TooLarge | TooManyLines | TooManyCells => text!("file-too-large").into(),
        LongLine => text!("file-long-line").into(),
        Binary | ZeroBytes => text!("set-not-text").into(),
        Empty(Items::Colors) => text!("file-no-colours").into(),
        Empty(_) => text!("file-no-blocks").into(),
        TooMany(Items::Colors) => text!("file-too-many-colours", most = MAX_BLOCKS),
        TooMany(_) => text!("file-too-many-blocks", most = MAX_BLOCKS),
        WrongColumns { expected, found } => {
            text!("file-wrong-columns", expected = expected_text(*expected), found = found)
        }
        NotData { expected, found } => {
            text!("file-not-data", expected = expected_text(*expected), found = found)
        }
        UnlikeHeader { columns, found } => {
            text!("file-unlike-header", columns = columns, found = found)
        }
        MissingColumn(name) => text!("file-missing-column", name = name),
        RepeatedColumn(name) => text!("file-repeated-column", name = name),
        MixedUnits(first, second) => text!("file-mixed-units", first = first, second = second),
        Percentages => text!("file-percentages").into(),
        OpenQuote => text!("file-open-quote").into(),
        TotalRow | SumRow(_) => text!("file-total-row").into(),
        EmptyCell(_) => text!("file-empty-cell").into(),
        BadValue { text, flaw, .. } => flaw_text(text, *flaw),
        WrongCount { promised, found, .. } | UnprovenCount { promised, found } => {
            text!("file-wrong-count", promised = promised, found = found)
        }
        ColorModel(model) => text!("file-colour-model", model = model.replace(" or ", "/")),
        LevelForColors => text!("file-level-for-colours").into(),
        TwoLayouts(..) => text!("file-two-layouts").into(),
        // These come from instances and from options, which only the terminal has.
        UnclearColumns { .. }
        | TooFewColumns(_)
        | SecondInstance
        | UnlikeLayout(_)
        | NoStripWidth
        | CountOrWidth(_) => text!("file-unclear").into(),
    }
}

fn expected_text(expected: Expected) -> &'static str {
    match expected {
        Expected::Block => text!("file-expected-block"),
        Expected::NamedColor => text!("file-expected-named-colour"),
        Expected::Color => text!("file-expected-colour"),
        Expected::ColorNames => text!("file-expected-colour-names"),
        Expected::HeaderAbove(_) => text!("file-expected-header"),
        Expected::TableRow | Expected::InInstance(_) => text!("file-expected-row"),
    }
}

fn flaw_text(value: &str, flaw: ValueFlaw) -> String {
    use ValueFlaw::*;
    match flaw {
        NotANumber | NotFinite => text!("value-not-a-number", value = value),
        Grouped => text!("value-grouped", value = value),
        TooLarge => text!("value-too-large", value = value),
        NotPositive => text!("value-not-positive", value = value),
        NotACount => text!("value-not-whole", value = value),
        NotAComponent => text!("value-not-a-component", value = value),
        NotAKind => text!("value-not-a-kind", value = value),
        UnclearComma | UnclearPoint => text!("value-unclear-mark", value = value),
        OtherUnit | NotAFlag => text!("file-unclear").into(),
    }
}

/// Tells the player what was doubtful in a file that was still read.
pub fn warning_text(warning: &Warning) -> Message {
    let warning = warning.clone();
    Message::new(move || match &warning {
        Warning::MoreThanCount { promised, found, .. } => {
            text!("file-more-than-count", promised = promised, found = found)
        }
        Warning::TakenAsTitle { line, text } => {
            text!("file-taken-as-title", line = line.to_string(), text = text)
        }
        Warning::TakenAsWidth { line } => text!("file-taken-as-width", line = line.to_string()),
    })
}

/// Tells the player why a code cannot be read.
pub fn code_error_text(error: CodeError) -> Message {
    Message::new(move || match error {
        CodeError::Character(it) => text!("code-character", character = format!("{it:?}")),
        CodeError::TooShort => text!("code-too-short").into(),
        CodeError::Incomplete { found, expected } => {
            text!("code-incomplete", found = found, expected = expected)
        }
        CodeError::Mistyped => text!("code-mistyped").into(),
        CodeError::Unknown => text!("code-unknown").into(),
        CodeError::FalsePacking => text!("code-false-packing").into(),
        CodeError::WholeSet => text!("code-whole-set").into(),
    })
}

/// Tells the player why a set cannot be read, and on which line.
pub fn set_error_text(error: &SetError) -> Message {
    let SetError { line, fault } = error.clone();
    Message::new(move || match (line, set_fault_text(&fault)) {
        (Some(line), reason) => text!("set-line", line = line.to_string(), reason = reason),
        (None, reason) => reason,
    })
}

fn set_fault_text(fault: &SetFault) -> String {
    use SetFault::*;
    match fault.clone() {
        Unreadable(kind) => unreadable(&kind.into()).to_string(),
        TooLarge => text!("set-too-large", megabytes = set::MAX_BYTES >> 20),
        NotText => text!("set-not-text").into(),
        NoTitle => text!("set-no-title").into(),
        NoLevels => text!("set-no-levels").into(),
        TooManyLevels => text!("set-too-many-levels", most = set::MAX_LEVELS),
        TooManyBlocks => text!("set-too-many-blocks", most = set::MAX_BLOCKS),
        UnknownSetField(word) => text!("set-unknown-set-field", word = word),
        UnknownLevelField(word) => text!("set-unknown-level-field", word = word),
        Repeated(word) => text!("set-repeated", word = word),
        TooLong(most) => text!("set-too-long", most = most),
        BadRevision(found) => text!("set-bad-revision", found = found),
        BadGrid(found) => text!("set-bad-grid", found = found, most = Unit::MAX_ACROSS),
        BadBound(found) => text!("set-bad-bound", found = found),
        BlockBeforeLevel => text!("set-block-before-level").into(),
        NoBlocks => text!("set-no-blocks").into(),
        BadSize(found) => text!("set-bad-size", found = found),
        NoGrid => text!("set-no-grid").into(),
        UnknownWord(word) => text!("set-unknown-word", word = word),
        MissingNumbers { word, count } => text!("set-missing-numbers", word = word, count = count),
        WrongStart => text!("set-wrong-start").into(),
        NoPlace => text!("set-no-place").into(),
        Outside => text!("set-outside").into(),
        Overlap(line) => text!("set-overlap", line = line.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use blocks::files::{parse_colors, parse_level, read_level};
    use flipstack_host::catalogue::Language;

    use super::*;

    fn level_error(text: &str) -> Message {
        load_error_text(&parse_level(text.as_bytes()).unwrap_err().in_file(Path::new("a/b.txt")))
    }

    #[test]
    fn an_error_names_its_file_and_line_and_follows_the_language() {
        let error = level_error("0.5 0.5 1 1 1 2 3\n0.5 0.5 0 1 1 2 3\n");
        assert_eq!(error.to_string(), "b.txt, line 2: “0” is not above zero.");
        let german = Language::named("de").unwrap().apply_to(|| error.to_string());
        assert_eq!(german, "b.txt, Zeile 2: „0“ ist nicht größer als null.");
        assert_eq!(level_error("").to_string(), "b.txt: There are no blocks in the file.");
        let missing = load_error_text(&read_level(Path::new("no/such.txt")).unwrap_err());
        assert_eq!(missing.to_string(), "such.txt: There is no such file.");
        let set = SetError { line: Some(4), fault: SetFault::Outside }.in_file(Path::new("c"));
        assert!(load_error_text(&set).to_string().starts_with("c, line 4: At this place"));
    }

    #[test]
    fn a_warning_gives_its_numbers() {
        let file = parse_colors(b"1\nRed 255 0 0\nBlue 0 0 255\n").unwrap();
        let expected = "The count says 1, but the file has 2. All were read.";
        assert_eq!(warning_text(&file.warnings[0]).to_string(), expected);
    }
}
