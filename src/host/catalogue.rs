//! The sentences that the window shows, kept in [Fluent](https://projectfluent.org) files.
//!
//! A crate has one [`Catalogue`], named `TEXT` in its root, and reads it with [`text!`](crate::text).
//! A module can also do without, and use plain strings.
//!
//! ```
//! # use flipstack_host as flipstack;
//! use flipstack::catalogue::Catalogue;
//! use flipstack::text;
//!
//! // Usually `Catalogue::new(include_str!("../text/en.ftl"))`.
//! static TEXT: Catalogue = Catalogue::new(
//!     "
//! roll = Roll
//! score = { $name } has { $points ->
//!     [one] one point
//!    *[other] { $points } points
//!     }.
//! ",
//! );
//!
//! fn main() {
//!     assert_eq!(text!("roll"), "Roll");
//!     assert_eq!(text!("score", name = "Ada", points = 1200), "Ada has 1,200 points.");
//! }
//! ```
//!
//! A message can be wrapped over several lines in its file. Only an empty line starts a new line.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use foldhash::HashMap;
use once_cell::sync::OnceCell;

/// The message with this key in the calling crate's catalogue: a `&'static str`, or with arguments
/// a `String`. An argument is written `name = value`, and its value is an [`Argument`].
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "each crate has a catalogue of its own")]
macro_rules! text {
    ($key:literal $(,)?) => {
        crate::TEXT.get($key)
    };
    ($key:literal, $($name:ident = $value:expr),+ $(,)?) => {
        crate::TEXT.format($key, &[$((stringify!($name), &$value)),+])
    };
}

/// The messages of one crate. The file is read when the first of them is needed.
pub struct Catalogue {
    source: &'static str,
    loaded: OnceCell<Loaded>,
}

struct Loaded {
    bundle: FluentBundle<FluentResource>,
    /// The messages that take no argument.
    fixed: HashMap<&'static str, String>,
}

impl Catalogue {
    /// `source` is the text of a Fluent file in English.
    pub const fn new(source: &'static str) -> Self {
        Self { source, loaded: OnceCell::new() }
    }

    /// A message that takes no argument. If there is none with this key, the key stands in for it.
    pub fn get(&self, key: &'static str) -> &str {
        self.loaded().fixed.get(key).map_or(key, String::as_str)
    }

    /// A message with its arguments filled in. If that fails, the key stands in for it.
    pub fn format(&self, key: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        let values = arguments.iter().map(|(name, argument)| {
            let value = match argument.value() {
                Value::Count(count) => FluentValue::from(count),
                Value::Text(text) => FluentValue::from(text.replace('\n', " ")),
            };
            (*name, value)
        });
        format(&self.loaded().bundle, key, &values.collect()).unwrap_or_else(|| key.into())
    }

    fn loaded(&self) -> &Loaded {
        self.loaded.get_or_init(|| {
            let resource = FluentResource::try_new(self.source.into());
            let resource = resource.unwrap_or_else(|(rest, errors)| {
                log::error!("some messages cannot be read: {errors:?}");
                rest
            });
            let mut bundle = FluentBundle::new_concurrent(Vec::from_iter("en".parse().ok()));
            // Drawing keeps right-to-left names apart already, and needs no marks around them.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(number) => Some(with_commas(number.value as i64)),
                _ => None,
            }));
            bundle.add_resource_overriding(resource);
            let keys = self.source.lines().filter_map(|line| Some(line.split_once(" =")?.0));
            let fixed =
                keys.filter_map(|key| Some((key, format(&bundle, key, &FluentArgs::new())?)));
            Loaded { fixed: fixed.collect(), bundle }
        })
    }
}

fn format(bundle: &FluentBundle<FluentResource>, key: &str, values: &FluentArgs) -> Option<String> {
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(key)?.value()?, Some(values), &mut errors);
    let joined = || Vec::from_iter(text.split("\n\n").map(|it| it.replace('\n', " "))).join("\n");
    errors.is_empty().then(|| if text.contains('\n') { joined() } else { text.to_string() })
}

fn with_commas(count: i64) -> String {
    let mut text = count.to_string();
    let first_digit = usize::from(count < 0);
    for at in (first_digit + 1..text.len().saturating_sub(2)).rev().step_by(3) {
        text.insert(at, ',');
    }
    text
}

/// What a message can be given: a whole number, or text.
///
/// A number chooses the plural, and gets commas from 1,000 up. So give a year, a seed or a port as
/// text.
pub trait Argument {
    /// The number or the text.
    fn value(&self) -> Value<'_>;
}

/// The value of an [`Argument`].
#[non_exhaustive]
pub enum Value<'a> {
    /// How many.
    Count(i64),
    /// Shown as it is.
    Text(&'a str),
}

impl Argument for str {
    fn value(&self) -> Value<'_> {
        Value::Text(self)
    }
}

impl Argument for String {
    fn value(&self) -> Value<'_> {
        Value::Text(self)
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

#[cfg(test)]
mod tests {
    use super::*;

    static SAMPLE: Catalogue = Catalogue::new(
        "
-game = Flip
title = Play { -game }
rules =
    Roll five
    dice.

    Then play one.
left = { $name } has { $count ->
    [one] one die
   *[other] { $count } dice
    }.
",
    );

    #[test]
    fn wrapped_lines_are_joined_and_terms_are_filled_in() {
        assert_eq!(SAMPLE.get("rules"), "Roll five dice.\nThen play one.");
        assert_eq!(SAMPLE.get("title"), "Play Flip");
    }

    #[test]
    fn a_count_chooses_the_plural_and_a_name_stays_text() {
        let left =
            |count: i32| SAMPLE.format("left", &[("name", &"{ $count }"), ("count", &count)]);
        assert_eq!(left(1), "{ $count } has one die.");
        assert_eq!(left(0), "{ $count } has 0 dice.");
    }

    #[test]
    fn large_counts_get_commas() {
        let expected = ["999", "1,000", "-100", "-100,000", "12,345,678"];
        assert_eq!([999, 1000, -100, -100_000, 12_345_678].map(with_commas), expected);
    }

    #[test]
    fn the_key_stands_in_for_a_message_that_cannot_be_made() {
        assert_eq!([SAMPLE.get("absent"), SAMPLE.get("left")], ["absent", "left"]);
    }
}
