//! Finds the colour literals in any text: `#ff7f50`, `0xff7f50`, `ff7f50`, `rgb(255 127 80)`, etc.

use super::error::{Expected, Fault, Items, Result};
use super::row::{MAX_BLOCKS, has_digit, is_blank, is_digits};
use super::text::{Text, is_failed_cell};
use crate::block::Rgb;

const FUNCTIONS: [&str; 12] =
    ["rgb", "rgba", "hsl", "hsla", "hsv", "hwb", "lab", "lch", "oklab", "oklch", "color", "cmyk"];

pub struct Literal {
    pub line: usize,
    /// In the order written, with alpha last unless it `may_be_argb`.
    pub bytes: [u8; 4],
    pub may_be_argb: bool,
}

impl Literal {
    pub fn parse(word: &str, line: usize) -> Option<Self> {
        let digits = without_mark(word);
        // The parser also takes `transparent`, and four digits with no `#`.
        let is_hex = is_hex(digits) && (digits.len() != 4 || word.starts_with('#'));
        let color = csscolorparser::parse(digits).ok().filter(|_| is_hex || word.ends_with(')'))?;
        Some(Self { line, bytes: color.to_rgba8(), may_be_argb: is_hex && digits.len() == 8 })
    }

    pub fn color(&self, alpha_is_first: bool) -> Rgb {
        let red = usize::from(alpha_is_first && self.may_be_argb);
        Rgb::new(self.bytes[red], self.bytes[red + 1], self.bytes[red + 2])
    }
}

/// Every literal in the text, in order.
///
/// Hex digits with no `#` or `0x` could be a word or a number. They are a colour in a line that has
/// only colours. Elsewhere there must be six or eight of them, and no `#` or `0x` colour in their
/// line. If they are all decimal digits, there must be none in the whole file.
pub fn scan(text: Text) -> Result<Vec<Literal>> {
    let lines = || text.lines().filter(|(line, _)| !is_comment(line));
    let all_words = || lines().flat_map(|(line, _)| words(line));
    let has_marks = all_words().any(is_marked);
    let is_color_like = |w: &str| is_marked(w) || is_nearly_hex(w) || w.len() == 3 && is_hex(w);
    // In `255 128 100` and `"rgb": [255, 128, 100]`, three digits are a number.
    let listed = || all_words().skip_while(|word| word.len() < 3 || !is_hex(without_mark(word)));
    let takes_three = listed().all(|word| is_hex(without_mark(word)))
        && !listed().all(|word| word.parse::<u16>().is_ok());

    let mut literals = Vec::new();
    for (content, line) in lines() {
        let is_list = words(content).all(is_color_like);
        let is_line_marked = has_marks && words(content).any(is_marked);
        let is_literal = |&word: &&str| match word.len() {
            _ if is_marked(word) => true,
            _ if is_english(word) && content.trim() != word => false,
            3 => is_list && (takes_three || !is_digits(word)),
            6 | 8 if is_hex(word) && !is_list => !has_marks || !is_line_marked && !is_digits(word),
            _ => is_list,
        };
        for word in words(content).filter(is_literal) {
            match Literal::parse(word, line) {
                _ if literals.len() == MAX_BLOCKS => {
                    return Err(Fault::TooMany(Items::Colors).at(line));
                }
                Some(mut literal) => {
                    // After `name:` it is CSS, which has alpha last.
                    literal.may_be_argb &= !(word.starts_with('#') && content.contains(':'));
                    literals.push(literal);
                }
                None if word.starts_with("cmyk") => return Err(Fault::ColorModel("CMYK").at(line)),
                // A function of names, such as `rgba(black, 0.5)`, is skipped.
                None if word.split('(').skip(1).any(|rest| rest.contains(char::is_alphabetic)) => {}
                None => return Err(Fault::not_data(Expected::Color, word).at(line)),
            }
        }
    }
    Ok(literals)
}

/// Whether a line begins with `;`, `!`, `//`, or a `#` that is not a colour or a CSS selector.
fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches(is_blank);
    let is_color = |word: &str| is_marked(word) && !(is_english(&word[1..]) && line.contains(' '));
    line.starts_with([';', '!'])
        || line.starts_with("//")
        || line.starts_with('#') && !words(line).take(1).any(is_color) && !line.contains('{')
}

/// A line's words up to any ` # `. A colour function with its numbers is one word.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '.');
    let mut rest = line.split_once(" # ").map_or(line, |(before, _)| before);
    std::iter::from_fn(move || {
        let start = &rest[rest.find(|c| is_in_word(c) || c == '#')?..];
        rest = start.strip_prefix('#').unwrap_or(start).trim_start_matches(is_in_word);
        let name = &start[..start.len() - rest.len()];
        if is_failed_cell(start) {
            rest = "";
        } else if let Some(arguments) = rest.strip_prefix('(')
            && FUNCTIONS.iter().any(|function| function.eq_ignore_ascii_case(name))
            && let Some(end) = arguments.find(['(', ')', '#', '$', '@'])
            && arguments[end..].starts_with(')')
            && has_digit(&arguments[..end])
        {
            rest = &arguments[end + 1..];
        }
        Some(start[..start.len() - rest.len()].trim_end_matches('.'))
    })
}

fn without_mark(word: &str) -> &str {
    ["#", "0x", "0X"].iter().find_map(|mark| word.strip_prefix(mark)).unwrap_or(word)
}

/// Whether a word can only be meant as a colour, valid or damaged.
fn is_marked(word: &str) -> bool {
    let digits = without_mark(word);
    let is_color = || matches!(digits.len(), 3 | 4) && is_hex(digits) || is_nearly_hex(digits);
    word.ends_with(')') || is_failed_cell(word) || digits.len() < word.len() && is_color()
}

/// Whether it has six or eight hex digits, give or take a character.
fn is_nearly_hex(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_hexdigit).count();
    // `Red100` is a name, and `1.00000` a number.
    let has_early_digit = word.chars().take(3).any(char::is_numeric);
    let is_mistyped = word.len() == digits + 1 && has_early_digit && !word.contains('.');
    (5..=8).contains(&digits) && (word.len() == digits || is_mistyped)
}

fn is_hex(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn is_english(word: &str) -> bool {
    ["add", "bad", "bed", "fee", "beaded", "decade", "facade"]
        .iter()
        .any(|english| english.eq_ignore_ascii_case(word))
}
