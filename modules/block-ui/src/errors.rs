//! Words the errors of codes and sets for the window.

use blocks::Unit;
use blocks::code::CodeError;
use blocks::set::{self, SetError, SetFault};
use flipstack_host::text;

/// Tells the player why a code cannot be read.
pub fn code_error_text(error: CodeError) -> String {
    match error {
        CodeError::Character(it) => text!("code-character", character = format!("{it:?}")),
        CodeError::TooShort => text!("code-too-short").into(),
        CodeError::Incomplete { found, expected } => {
            text!("code-incomplete", found = found, expected = expected)
        }
        CodeError::Mistyped => text!("code-mistyped").into(),
        CodeError::Unknown => text!("code-unknown").into(),
        CodeError::FalsePacking => text!("code-false-packing").into(),
        CodeError::WholeSet => text!("code-whole-set").into(),
    }
}

/// Tells the player why a set cannot be read, and on which line.
pub fn set_error_text(error: &SetError) -> String {
    let reason = set_fault_text(&error.fault);
    match error.line {
        Some(line) => text!("set-line", line = line.to_string(), reason = reason),
        None => reason,
    }
}

fn set_fault_text(fault: &SetFault) -> String {
    use SetFault::*;
    match fault.clone() {
        Unreadable(std::io::ErrorKind::NotFound) => text!("set-not-found").into(),
        Unreadable(kind) => text!("set-unreadable", reason = kind.to_string()),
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
