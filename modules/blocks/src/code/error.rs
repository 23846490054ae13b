//! Why some text is no level code.

use flipstack_base::base32::NotADigit;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("A level code has only letters and digits, and no {0:?}.")]
    Character(char),
    #[error("That is too short for a level code.")]
    TooShort,
    #[error("That code is incomplete: it has {found} of its {expected} characters.")]
    Incomplete { found: usize, expected: usize },
    #[error("That is not a level code. Is a character wrong or missing?")]
    Mistyped,
    #[error("That code is mistyped, or comes from a newer Flipstack.")]
    Unknown,
    #[error("The packing in that code has blocks that overlap or stick out.")]
    FalsePacking,
}

impl From<NotADigit> for CodeError {
    fn from(NotADigit(character): NotADigit) -> Self {
        Self::Character(character)
    }
}
