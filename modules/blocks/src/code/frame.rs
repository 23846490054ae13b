//! Adds and checks what surrounds a long code's body: the letters BG, a length and a checksum.

use flipstack_base::base32::{self, NotADigit};

/// B and G. No recipe's code begins with a B.
const PREFIX: [u8; 2] = [11, 16];
/// x^20 + x^3 + 1, which is primitive.
const POLYNOMIAL: u32 = 0x10_0009;
const CHECK_DIGITS: usize = 4;
/// A digit of the length holds four bits. Its fifth says that another follows.
const MORE: u8 = 16;
const MAX_LENGTH_DIGITS: u32 = 4;
/// A longer code has no dashes: it will be pasted, and a double click should select all of it.
pub const MAX_GROUPED: usize = 24;

/// Why a text could not be read as a level code.
#[expect(missing_docs, reason = "the messages say it")]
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
    #[error("That is the code of a whole set, and not of one level.")]
    WholeSet,
}

impl From<NotADigit> for CodeError {
    fn from(NotADigit(character): NotADigit) -> Self {
        Self::Character(character)
    }
}

pub fn wrap(body: &[u8]) -> String {
    let (mut digits, mut length) = (PREFIX.to_vec(), body.len());
    while length >= MORE.into() {
        digits.push(length as u8 % MORE + MORE);
        length /= usize::from(MORE);
    }
    digits.push(length as u8);
    digits.extend(body);
    digits.extend(base32::checksum::<CHECK_DIGITS>(POLYNOMIAL, &digits));
    if digits.len() <= MAX_GROUPED { base32::grouped(&digits) } else { base32::letters(&digits) }
}

pub fn begins(text: &str) -> bool {
    base32::digits(text).take(PREFIX.len()).eq(PREFIX.map(Ok))
}

/// Whether a text has anything but the filler that may surround a code.
pub fn has_digits(text: &str) -> bool {
    base32::digits(text).next().is_some()
}

/// The body of the code that `text` begins with, and how many bytes of `text` the code takes.
pub fn unwrap(text: &str) -> Result<(Vec<u8>, usize), CodeError> {
    let mut rest = base32::digits(text).skip(PREFIX.len());
    let (mut digits, mut length) = (PREFIX.to_vec(), 0);
    for place in 0.. {
        let digit = rest.next().ok_or(CodeError::TooShort)??;
        digits.push(digit);
        length += usize::from(digit % MORE) << (4 * place);
        match digit {
            ..MORE => break,
            _ if place + 1 == MAX_LENGTH_DIGITS => return Err(CodeError::Mistyped),
            _ => {}
        }
    }
    let (start, expected) = (digits.len(), digits.len() + length + CHECK_DIGITS);
    for digit in rest.by_ref().take(length + CHECK_DIGITS) {
        // Chat programs end a message that is too long with an ellipsis.
        if digit == Err(NotADigit('…')) {
            break;
        }
        digits.push(digit?);
    }
    if digits.len() < expected {
        return Err(CodeError::Incomplete { found: digits.len(), expected });
    }
    let (checked, check) = digits.split_at(start + length);
    if base32::checksum::<CHECK_DIGITS>(POLYNOMIAL, checked) != check {
        return Err(CodeError::Mistyped);
    }
    let spans = text.char_indices().map(|(at, c)| at..at + c.len_utf8());
    let last = spans.filter(|span| has_digits(&text[span.clone()])).nth(expected - 1);
    Ok((checked[start..].to_vec(), last.map_or(text.len(), |span| span.end)))
}
