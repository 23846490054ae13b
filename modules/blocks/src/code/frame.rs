//! What surrounds a long code's bits: the letters BG, a length and a checksum.

use flipstack_base::base32;

use super::CodeError;

/// B and G. No recipe's code begins with a B.
const PREFIX: [u8; 2] = [11, 16];
/// x^20 + x^3 + 1, which is primitive.
const POLYNOMIAL: u32 = 0x10_0009;
const CHECK_DIGITS: usize = 4;
/// A digit of the length holds four bits. Its fifth says that another follows.
const MORE: u8 = 16;
const MOST_LENGTH_DIGITS: u32 = 4;
/// A longer code is for pasting. As one word, a double click selects it.
pub const MOST_READ_OUT: usize = 24;

pub fn wrap(body: &[u8]) -> String {
    let (mut digits, mut length) = (PREFIX.to_vec(), body.len());
    while length >= MORE.into() {
        digits.push(length as u8 % MORE + MORE);
        length /= usize::from(MORE);
    }
    digits.push(length as u8);
    digits.extend(body);
    digits.extend(base32::checksum::<CHECK_DIGITS>(POLYNOMIAL, &digits));
    if digits.len() <= MOST_READ_OUT { base32::grouped(&digits) } else { base32::letters(&digits) }
}

pub fn begins(text: &str) -> bool {
    base32::digits(text).take(PREFIX.len()).eq(PREFIX.map(Ok))
}

/// The body of the code that `text` begins with, and whether more follows the code.
pub fn unwrap(text: &str) -> Result<(Vec<u8>, bool), CodeError> {
    let mut rest = base32::digits(text).skip(PREFIX.len());
    let (mut digits, mut length) = (PREFIX.to_vec(), 0);
    for place in 0.. {
        let digit = rest.next().ok_or(CodeError::TooShort)??;
        digits.push(digit);
        length += usize::from(digit % MORE) << (4 * place);
        match digit {
            ..MORE => break,
            _ if place + 1 == MOST_LENGTH_DIGITS => return Err(CodeError::Mistyped),
            _ => {}
        }
    }
    let (start, expected) = (digits.len(), digits.len() + length + CHECK_DIGITS);
    for digit in rest.by_ref().take(length + CHECK_DIGITS) {
        // Chat programs end a message that is too long with an ellipsis.
        if digit == Err(base32::NotADigit('…')) {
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
    Ok((checked[start..].to_vec(), rest.next().is_some()))
}
