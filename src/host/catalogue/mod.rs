//! The sentences that the window shows, kept in [Fluent](https://projectfluent.org) files.
//!
//! A crate has one [`Catalogue`], named `TEXT` in its root, and reads it with [`text!`](crate::text).
//! Its `text` folder holds `en.ftl`, and a file such as `de.ftl` for each translation. A message
//! that a translation lacks is shown in English. A module can also do without, and use plain strings.
//!
//! ```
//! # use flipstack_host as flipstack;
//! use flipstack::catalogue::Catalogue;
//! use flipstack::text;
//!
//! static TEXT: Catalogue = flipstack::catalogue!();
//!
//! fn main() {
//!     // volume-percent = { $percent }%
//!     assert_eq!(text!("volume-percent", percent = 60), "60%");
//! }
//! ```
//!
//! A message can be wrapped over several lines in its file. Only an empty line starts a new line.
//!
//! The language can change while a scene is open. So a scene words its text in its view, and keeps
//! a [`Message`](crate::messages::Message) and not a `String` for text that it must remember.

mod language;
mod values;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use foldhash::HashMap;
#[doc(hidden)]
pub use include_dir;
use include_dir::Dir;
use once_cell::sync::OnceCell;

pub use language::Language;
pub use values::{Argument, DateStyle, Decimal, Value, date_text};

/// The [`Catalogue`] of the files in the calling crate's `text` folder.
///
/// Cargo notices a new file there only if the crate's build script prints
/// `cargo::rerun-if-changed=text`.
#[macro_export]
macro_rules! catalogue {
    () => {{
        use $crate::catalogue::include_dir;
        static FILES: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/text");
        $crate::catalogue::Catalogue::new(&FILES)
    }};
}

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

/// The host's own sentences.
pub static TEXT: Catalogue = Catalogue::new(&language::HOST_FILES);

/// The messages of one crate. A language's file is read when the first of its messages is needed.
pub struct Catalogue {
    files: &'static Dir<'static>,
    /// One for each language, which is None if the crate has no file for it.
    loaded: OnceCell<Vec<OnceCell<Option<Translation>>>>,
}

struct Translation {
    bundle: FluentBundle<FluentResource>,
    /// The messages that take no argument.
    fixed: HashMap<&'static str, String>,
}

impl Catalogue {
    #[doc(hidden)]
    pub const fn new(files: &'static Dir<'static>) -> Self {
        Self { files, loaded: OnceCell::new() }
    }

    /// A message that takes no argument. If there is none with this key, the key stands in for it.
    pub fn get(&self, key: &'static str) -> &str {
        self.find(key).unwrap_or(key)
    }

    /// A message that takes no argument, by a key that is known only when the program runs.
    pub fn find(&self, key: &str) -> Option<&str> {
        self.translations().find_map(|it| it.fixed.get(key)).map(String::as_str)
    }

    /// A message with its arguments filled in. If that fails, the key stands in for it.
    pub fn format(&self, key: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        let values = arguments.iter().map(|(name, it)| (*name, it.value().into_fluent())).collect();
        let text = self.translations().find_map(|it| format(&it.bundle, key, &values));
        text.unwrap_or_else(|| key.into())
    }

    /// The present language's, and then English.
    fn translations(&self) -> impl Iterator<Item = &Translation> {
        let loaded = self.loaded.get_or_init(|| Vec::from_iter(Language::slots()));
        [Language::current(), Language::ENGLISH].into_iter().filter_map(|language| {
            let load = || Some(Translation::new(self.source(language)?, language));
            loaded[language.index()].get_or_init(load).as_ref()
        })
    }

    fn source(&self, language: Language) -> Option<&'static str> {
        let code = if language == Language::PADDED { "en" } else { language.code() };
        self.files.get_file(format!("{code}.ftl"))?.contents_utf8()
    }
}

impl Translation {
    fn new(source: &'static str, language: Language) -> Self {
        // Some editors add a byte order mark to whatever they save.
        let source = source.trim_start_matches('\u{feff}');
        let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(rest, errors)| {
            log::error!("some messages cannot be read: {errors:?}");
            rest
        });
        let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(language.code().parse().ok()));
        // Drawing keeps right-to-left names apart already, and needs no marks around them.
        bundle.set_use_isolating(false);
        if language == Language::PADDED {
            bundle.set_transform(Some(language::padded));
        }
        bundle.add_resource_overriding(resource);
        let keys = source.lines().filter_map(|line| Some(line.split_once('=')?.0.trim_end()));
        let fixed = keys.filter_map(|key| Some((key, format(&bundle, key, &FluentArgs::new())?)));
        let fixed = fixed.collect();
        // This comes last, because it reads the host's fixed messages.
        bundle.set_formatter(Some(|value, _| values::number_text(value)));
        Self { bundle, fixed }
    }
}

fn format(bundle: &FluentBundle<FluentResource>, key: &str, values: &FluentArgs) -> Option<String> {
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(key)?.value()?, Some(values), &mut errors);
    let joined = || Vec::from_iter(text.split("\n\n").map(|it| it.replace('\n', " "))).join("\n");
    errors.is_empty().then(|| if text.contains('\n') { joined() } else { text.to_string() })
}

#[cfg(test)]
mod tests {
    use include_dir::{DirEntry, File};

    use super::*;

    const ENGLISH: &str = "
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
";
    const RUSSIAN: &str = "\u{feff}title=Играть\r
left = { $name }: { $count } { $count ->\r
    [one] кубик\r
    [many] кубиков\r
   *[other] кубика\r
    }.\r
";
    static FILES: Dir = Dir::new(
        "",
        &[
            DirEntry::File(File::new("en.ftl", ENGLISH.as_bytes())),
            DirEntry::File(File::new("ru.ftl", RUSSIAN.as_bytes())),
        ],
    );
    static SAMPLE: Catalogue = Catalogue::new(&FILES);

    fn left(name: &str, count: impl Argument) -> String {
        SAMPLE.format("left", &[("name", &name), ("count", &count)])
    }

    #[test]
    fn wrapped_lines_are_joined_and_terms_are_filled_in() {
        assert_eq!(SAMPLE.get("rules"), "Roll five dice.\nThen play one.");
        assert_eq!(SAMPLE.get("title"), "Play Flip");
    }

    #[test]
    fn a_count_chooses_the_plural_and_a_name_stays_text() {
        assert_eq!(left("{ $count }", 1), "{ $count } has one die.");
        assert_eq!(left("Ada", 0), "Ada has 0 dice.");
        assert_eq!(left("Ada", -12_345_678), "Ada has -12,345,678 dice.");
    }

    #[test]
    fn a_translation_has_its_own_plurals_and_marks_and_falls_back_on_english() {
        Language::named("ru").unwrap().use_on_this_thread();
        let counts = [21, 3, 11_000].map(|count| left("А", count));
        assert_eq!(counts, ["А: 21 кубик.", "А: 3 кубика.", "А: 11\u{a0}000 кубиков."]);
        assert_eq!(left("А", Decimal::new("1.50")), "А: 1,50 кубика.");
        assert_eq!(SAMPLE.get("title"), "Играть");
        assert!(SAMPLE.get("rules").starts_with("Roll"));
        Language::named("de").unwrap().use_on_this_thread();
        assert_eq!(SAMPLE.get("title"), "Play Flip");
    }

    #[test]
    fn the_padded_language_changes_every_letter_but_those_of_arguments() {
        Language::PADDED.use_on_this_thread();
        assert_eq!(left("Ada", 2), "Ada ĥááš 2 đííçéé.");
    }

    #[test]
    fn the_key_stands_in_for_a_message_that_cannot_be_made() {
        assert_eq!([SAMPLE.get("absent"), SAMPLE.get("left")], ["absent", "left"]);
    }
}
