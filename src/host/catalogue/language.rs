//! The languages that the host has a file for, and which of them is in use.

use std::borrow::Cow;
use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};

use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};
use include_dir::{Dir, include_dir};
use once_cell::sync::{Lazy, OnceCell};

use crate::text;

pub static HOST_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/text");

/// The code of each language, by its index.
static CODES: Lazy<Vec<&str>> = Lazy::new(|| {
    let names = HOST_FILES.files().filter_map(|file| file.path().to_str());
    let translated = names.filter_map(|name| name.strip_suffix(".ftl")).filter(|&it| it != "en");
    ["en", "en-XA"].into_iter().chain(translated).collect()
});

/// The window's language. It is English while there is no window, since scripts read the terminal.
static OF_WINDOW: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    /// Tests run side by side in one program, each in a language of its own.
    static OF_THREAD: Cell<Option<Language>> = const { Cell::new(None) };
}

/// A language that the window can be shown in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    /// The language of the terminal, and of whatever has no translation.
    pub const ENGLISH: Self = Self(0);
    /// English with every letter accented and every vowel doubled. It shows which text is in no
    /// catalogue, and where a longer translation would not fit. `LANGUAGE=en_XA` chooses it.
    pub const PADDED: Self = Self(1);

    /// Those that a player can choose, with English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CODES.len()).map(Self).filter(|&language| language != Self::PADDED)
    }

    /// The one that [`text!`](crate::text) uses now.
    pub fn current() -> Self {
        OF_THREAD.get().unwrap_or_else(|| Self(OF_WINDOW.load(Ordering::Relaxed)))
    }

    /// The one with this code, such as `de`.
    pub fn named(code: &str) -> Option<Self> {
        CODES.iter().position(|&it| it == code).map(Self)
    }

    /// The name of its files, without `.ftl`.
    pub fn code(self) -> &'static str {
        CODES[self.0]
    }

    /// Its name in itself, such as "Deutsch".
    pub fn name(self) -> &'static str {
        self.apply_to(|| text!("language-name"))
    }

    /// Words something in this language, whatever the window's is. A file is written in English.
    pub fn apply_to<T>(self, word: impl FnOnce() -> T) -> T {
        let outer = OF_THREAD.replace(Some(self));
        let worded = word();
        OF_THREAD.set(outer);
        worded
    }

    pub(crate) fn of_desktop() -> Self {
        Self::best_for(sys_locale::get_locales())
    }

    pub(crate) fn use_in_window(self) {
        OF_WINDOW.store(self.0, Ordering::Relaxed);
    }

    pub(crate) fn use_on_this_thread(self) {
        OF_THREAD.set(Some(self));
    }

    pub(super) fn index(self) -> usize {
        self.0
    }

    /// An empty cell for each index.
    pub(super) fn slots<T>() -> impl Iterator<Item = OnceCell<T>> {
        CODES.iter().map(|_| OnceCell::new())
    }

    /// `locales` are in the order of preference. The locale "C" asks for no translation.
    fn best_for(locales: impl Iterator<Item = String>) -> Self {
        let wanted = convert_vec_str_to_langids_lossy(locales.take_while(|it| it != "C"));
        let known = convert_vec_str_to_langids_lossy(&*CODES);
        let best = negotiate_languages(&wanted, &known, None, NegotiationStrategy::Matching);
        best.first().and_then(|it| Self::named(&it.to_string())).unwrap_or(Self::ENGLISH)
    }
}

/// The text of a message in [`Language::PADDED`].
pub(super) fn padded(text: &str) -> Cow<'_, str> {
    const LETTERS: &str = "áḃçđéḟĝĥíĵķļṁñóṗɋŕšţúṽŵẋýž";
    let mut padded = String::new();
    for character in text.chars() {
        let plain = character.to_ascii_lowercase();
        let letter = ('a'..='z').zip(LETTERS.chars()).find(|it| it.0 == plain).map(|it| it.1);
        match letter {
            Some(letter) if character != plain => padded.extend(letter.to_uppercase()),
            _ => padded.push(letter.unwrap_or(character)),
        }
        padded.extend(letter.filter(|_| "aeiou".contains(plain)));
    }
    padded.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_desktops_first_known_language_is_chosen_whatever_its_region() {
        for (locales, code) in [
            (&["es-MX"][..], "es"),
            (&["fr-FR", "de-AT", "ru"], "de"),
            (&["en-GB", "ru-RU"], "en"),
            (&["C", "ru-RU"], "en"),
            (&["en-XA"], "en-XA"),
            (&["ja-JP", "not a locale"], "en"),
            (&[], "en"),
        ] {
            let best = Language::best_for(locales.iter().map(|&it| it.into()));
            assert_eq!(best.code(), code, "{locales:?}");
        }
    }
}
