//! Writes bits as a code that can be read out, retyped or sent through a chat program.
//!
//! The bits go lowest first, in Crockford's base 32, which has no I, L, O or U.

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const DIGIT_BITS: u32 = 5;

/// A character that is no digit, and is not meant as one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NotADigit(pub char);

/// The digits in a text, in any case and grouping, with O for 0, I or L for 1, and U for V.
pub fn digits(text: &str) -> impl Iterator<Item = Result<u8, NotADigit>> {
    text.chars().filter(|&c| !is_filler(c)).map(digit)
}

/// The digits as text.
pub fn letters(digits: &[u8]) -> String {
    digits.iter().map(|&digit| char::from(ALPHABET[usize::from(digit)])).collect()
}

/// In groups of four, for reading out.
pub fn grouped(digits: &[u8]) -> String {
    digits.chunks(4).map(letters).collect::<Vec<_>>().join("-")
}

/// What typing, or pasting from a chat or a quoted mail, leaves in and around a code.
fn is_filler(c: char) -> bool {
    c.is_whitespace()
        || "-_.,\"'`*>\u{ad}\u{2212}\u{2060}\u{feff}".contains(c)
        // Zero-width marks, dashes and curly quotes.
        || ('\u{200b}'..='\u{201f}').contains(&c)
}

fn digit(c: char) -> Result<u8, NotADigit> {
    let meant = match c.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        'U' => 'V',
        other => other,
    };
    let position = ALPHABET.iter().position(|&letter| char::from(letter) == meant);
    position.map(|digit| digit as u8).ok_or(NotADigit(c))
}

/// A CRC of `N` digits, started from all ones. With two or more it catches every single wrong
/// character and every swap of two neighbours.
pub fn checksum<const N: usize>(polynomial: u32, digits: &[u8]) -> [u8; N] {
    let width = N as u32 * DIGIT_BITS;
    let mut crc: u32 = (1 << width) - 1;
    for &digit in digits {
        crc ^= u32::from(digit) << (width - DIGIT_BITS);
        for _ in 0..DIGIT_BITS {
            crc = if crc >> (width - 1) == 0 { crc << 1 } else { crc << 1 ^ polynomial };
        }
    }
    std::array::from_fn(|place| (crc >> (width - DIGIT_BITS * (place as u32 + 1))) as u8 & 31)
}

/// How many bits it takes to say which of this many choices is meant.
pub fn bits_for(choices: u64) -> u32 {
    u64::BITS - choices.saturating_sub(1).leading_zeros()
}

/// Collects bits, to be written as digits.
#[derive(Default)]
pub struct BitWriter(Vec<bool>);

impl BitWriter {
    /// How many bits it holds.
    pub fn bit_count(&self) -> usize {
        self.0.len()
    }

    /// Adds the lowest `width` bits of `value`.
    pub fn put(&mut self, value: u64, width: u32) {
        self.0.extend((0..width).map(|place| value >> place & 1 == 1));
    }

    /// Adds one bit.
    pub fn put_flag(&mut self, flag: bool) {
        self.0.push(flag);
    }

    /// Elias's gamma code of `value + 1`: one bit for 0, and two more for each doubling.
    pub fn put_small(&mut self, value: u32) {
        let value = u64::from(value) + 1;
        let width = value.ilog2();
        self.put(1 << width, width + 1);
        self.put(value, width);
    }

    /// 0, -1, 1, -2 and so on, as 0, 1, 2, 3.
    pub fn put_signed(&mut self, value: i32) {
        self.put_small((value << 1 ^ value >> 31) as u32);
    }

    /// The bits as digits. The last digit is filled up with zeros.
    pub fn digits(&self) -> Vec<u8> {
        let digit = |bits: &[bool]| bits.iter().rfold(0, |digit, &bit| digit << 1 | u8::from(bit));
        self.0.chunks(DIGIT_BITS as usize).map(digit).collect()
    }
}

/// Reads bits from digits. Past the end it reads zeros.
pub struct BitReader<'a> {
    digits: &'a [u8],
    position: usize,
}

impl<'a> BitReader<'a> {
    /// Starts at the first bit.
    pub fn new(digits: &'a [u8]) -> Self {
        Self { digits, position: 0 }
    }

    /// Whether it has come to the last digit, and no further.
    pub fn is_at_end(&self) -> bool {
        self.position.div_ceil(DIGIT_BITS as usize) == self.digits.len()
    }

    /// Reads a number of `width` bits.
    pub fn take(&mut self, width: u32) -> u64 {
        (0..width).fold(0, |value, place| value | u64::from(self.take_flag()) << place)
    }

    /// Reads one bit.
    pub fn take_flag(&mut self) -> bool {
        let (digit, bit) =
            (self.position / DIGIT_BITS as usize, self.position % DIGIT_BITS as usize);
        self.position += 1;
        self.digits.get(digit).is_some_and(|digit| digit >> bit & 1 == 1)
    }

    /// Reads what [`BitWriter::put_small`] wrote.
    pub fn take_small(&mut self) -> Option<u32> {
        let width = (0..=u32::BITS).find(|_| self.take_flag())?;
        ((1 << width | self.take(width)) - 1).try_into().ok()
    }

    /// Reads what [`BitWriter::put_signed`] wrote.
    pub fn take_signed(&mut self) -> Option<i32> {
        self.take_small().map(|value| (value >> 1) as i32 ^ -((value & 1) as i32))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_of_any_length_read_back_and_zeros_are_no_number() {
        let numbers = [0, -1, 1, 77, i32::MIN, i32::MAX];
        let mut bits = BitWriter::default();
        numbers.iter().for_each(|&number| bits.put_signed(number));
        let digits = bits.digits();
        let mut bits = BitReader::new(&digits);
        assert_eq!(numbers.map(|_| bits.take_signed()), numbers.map(Some));
        assert!(bits.is_at_end());
        assert_eq!((bits.take_small(), bits.is_at_end()), (None, false));
    }
}
