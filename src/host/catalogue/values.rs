//! What a message can be given, and how the present language writes numbers and dates.

use std::borrow::Cow;
use std::fmt;

use fluent_bundle::FluentValue;
use jiff::civil::Date;

use crate::text;

/// What a message can be given: a whole number, a [`Decimal`], or text.
///
/// A number chooses the plural, and its thousands are set apart. So give a year, a seed or a port
/// as text.
pub trait Argument {
    /// The number or the text.
    fn value(&self) -> Value<'_>;
}

/// The value of an [`Argument`].
#[non_exhaustive]
pub enum Value<'a> {
    /// How many.
    Count(i64),
    /// How much.
    Decimal(&'a Decimal),
    /// Shown as it is.
    Text(Cow<'a, str>),
}

impl Value<'_> {
    pub(super) fn into_fluent(self) -> FluentValue<'static> {
        match self {
            Self::Count(count) => count.into(),
            Self::Decimal(decimal) => match FluentValue::try_number(&decimal.0) {
                // Parsing would lose a plus sign, an exponent or the last of many digits.
                FluentValue::Number(number) if number.as_string() == decimal.0 => number.into(),
                _ => decimal.to_string().into(),
            },
            Self::Text(text) => text.replace('\n', " ").into(),
        }
    }
}

impl Argument for str {
    fn value(&self) -> Value<'_> {
        Value::Text(self.into())
    }
}

impl Argument for String {
    fn value(&self) -> Value<'_> {
        Value::Text(self.into())
    }
}

impl Argument for Decimal {
    fn value(&self) -> Value<'_> {
        Value::Decimal(self)
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> Value<'_> {
        (**self).value()
    }
}

macro_rules! counts {
    ($($integer:ty),*) => {$(
        impl Argument for $integer {
            fn value(&self) -> Value<'_> {
                Value::Count(i64::try_from(*self).unwrap_or(i64::MAX))
            }
        }
    )*};
}
counts!(u8, u16, u32, u64, usize, i8, i16, i32, i64);

/// A number that may have a fraction. It prints with the present language's decimal mark.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Decimal(String);

impl Decimal {
    /// `number` prints with a point, and with the digits that should show.
    pub fn new(number: impl fmt::Display) -> Self {
        Self(number.to_string())
    }

    /// With this many digits after the mark.
    pub fn rounded(number: f64, digits: usize) -> Self {
        Self(format!("{number:.digits$}"))
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.replace('.', text!("decimal-mark")))
    }
}

pub(super) fn number_text(value: &FluentValue) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let mut text = number.as_string().into_owned();
    if text.contains('.') {
        return Some(Decimal(text).to_string());
    }
    let first_digit = usize::from(text.starts_with('-'));
    for at in (first_digit + 1..text.len().saturating_sub(2)).rev().step_by(3) {
        text.insert_str(at, text!("thousands-mark"));
    }
    Some(text)
}

/// How much of a date to show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum DateStyle {
    /// March 14
    Day,
    /// Mar 14
    ShortDay,
    /// March 14, 2026
    Full,
    /// Mar 14, 2026
    ShortFull,
    /// Saturday, March 14
    WithWeekday,
    /// March 2026
    Month,
    /// Sat
    Weekday,
}

/// `date` as the present language writes it.
pub fn date_text(date: Date, style: DateStyle) -> String {
    text!(
        "date",
        style = format!("{style:?}"),
        weekday = date.weekday().to_monday_one_offset(),
        day = date.day(),
        month = date.month(),
        year = date.year().to_string(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::Language;

    fn in_each_language(word: impl Fn() -> String) -> [String; 4] {
        ["en", "de", "es", "ru"].map(|code| Language::named(code).unwrap().apply_to(&word))
    }

    #[test]
    fn a_decimal_keeps_its_digits_and_takes_the_languages_mark() {
        let percent = |number| text!("volume-percent", percent = Decimal::new(number));
        let numbers = ["0.500", "+1.5", "1.0e9", "1234.5", "999", "-100000"];
        let expected = ["0.500%", "+1.5%", "1.0e9%", "1234.5%", "999%", "-100,000%"];
        assert_eq!(numbers.map(percent), expected);
        let marks = in_each_language(|| Decimal::rounded(0.7341, 3).to_string());
        assert_eq!(marks, ["0.734", "0,734", "0,734", "0,734"]);
    }

    #[test]
    fn dates_follow_the_language() {
        let dates = |style| in_each_language(|| date_text(jiff::civil::date(2026, 3, 14), style));
        let full = ["March 14, 2026", "14. März 2026", "14 de marzo de 2026", "14 марта 2026 г."];
        assert_eq!(dates(DateStyle::Full), full);
        assert_eq!(
            dates(DateStyle::Month),
            ["March 2026", "März 2026", "marzo de 2026", "Март 2026"]
        );
        assert_eq!(dates(DateStyle::Weekday), ["Sat", "Sa", "sáb", "Сб"]);
    }
}
