//! Colours as the variables of a style sheet.

use super::layout::ColorFile;
use crate::modules::blocks::Rgb;
use crate::modules::blocks::files::text::{FileLine, Text};
use crate::modules::blocks::files::{Fault, MAX_BLOCKS, Malformed, Warning};

/// Whether any variable holds a colour.
pub fn has_variables(text: &Text) -> bool {
    values(text).any(|(_, value)| value.starts_with('#') || color(value).is_some())
}

/// The colours, and a warning if other variables were left out.
pub fn read(text: &Text) -> Result<ColorFile, Malformed> {
    let (mut colors, mut others, mut first_other) = (Vec::new(), 0, None);
    for (line, value) in values(text) {
        let is_damaged = value.starts_with('#') && !value.contains(' ')
            || value.starts_with("rgb(")
                && value.ends_with(')')
                && !value.contains(['$', '-', '@']);
        match color(value) {
            Some(_) if colors.len() == MAX_BLOCKS => {
                return Err(line.fault(Fault::TooMany("colors")));
            }
            Some(color) => colors.push(color),
            None if value.contains("cmyk(") => return Err(line.fault(Fault::ColorModel("CMYK"))),
            None if is_damaged => return Err(FileLine { text: value, ..line }.not_data("a color")),
            None => (others, first_other) = (others + 1, first_other.or(Some(line.number))),
        }
    }
    if colors.is_empty() {
        return Err(Fault::Empty("colors").into());
    }
    let warning = first_other.map(|line| Warning::OtherVariables { count: others, line });
    Ok(ColorFile { colors, warnings: Vec::from_iter(warning) })
}

/// A colour as CSS writes it, without its alpha.
pub fn color(value: &str) -> Option<Rgb> {
    // The parser would take the font weight `400` for hex, and `transparent` for black.
    let is_bare_hex = value.bytes().all(|byte| byte.is_ascii_hexdigit());
    if is_bare_hex || value.eq_ignore_ascii_case("transparent") {
        return None;
    }
    let [red, green, blue, _] = csscolorparser::parse(value).ok()?.to_rgba8();
    Some(Rgb::new(red, green, blue))
}

/// The value of each `--name:`, `$name:` and `@name:`.
fn values<'a>(text: &'a Text) -> impl Iterator<Item = (FileLine<'a>, &'a str)> {
    let mut is_in_comment = false;
    text.lines().flat_map(move |line| {
        let code = outside_comments(line.text, &mut is_in_comment);
        let declarations = code.into_iter().flat_map(|code| code.split([';', '{', '}']));
        declarations.filter_map(move |declaration| {
            let (name, value) = declaration.split_once(':')?;
            let name = name.trim();
            let is_variable = ["--", "$", "@"].iter().any(|mark| name.starts_with(mark))
                && !name.contains([' ', '(']);
            // `!default` and `!important` are no part of the value.
            is_variable.then_some((line, value.split('!').next()?.trim()))
        })
    })
}

fn outside_comments<'a>(mut line: &'a str, is_in_comment: &mut bool) -> Vec<&'a str> {
    let mut pieces = Vec::new();
    loop {
        if *is_in_comment {
            let Some((_, after)) = line.split_once("*/") else { return pieces };
            (line, *is_in_comment) = (after, false);
        }
        // The `//` of an address is no comment.
        let opens = |&(at, _): &(usize, &str)| {
            line[at..].starts_with("/*")
                || line[at..].starts_with("//") && !line[..at].ends_with(':')
        };
        let start = line.match_indices('/').find(opens).map_or(line.len(), |(at, _)| at);
        pieces.push(&line[..start]);
        let Some(after) = line[start..].strip_prefix("/*") else { return pieces };
        (line, *is_in_comment) = (after, true);
    }
}
