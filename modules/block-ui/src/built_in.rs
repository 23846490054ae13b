//! Translates the titles and notes of the built-in sets and levels. Files and codes keep the English.

use std::collections::HashMap;
use std::sync::LazyLock;

use blocks::catalog;

/// The key of each English text. "The Well" has `built-in-the-well`, and its note has that with `-note`.
static KEYS: LazyLock<HashMap<&str, String>> = LazyLock::new(|| {
    let sets = catalog::sets().iter().map(|set| (&set.title, Some(&set.description)));
    let levels = catalog::levels().map(|level| (&level.title, level.credit.as_ref()));
    let mut keys = HashMap::new();
    for (title, note) in sets.chain(levels) {
        let words = title.split(' ').map(|it| it.replace(|c: char| !c.is_ascii_alphanumeric(), ""));
        let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-").to_lowercase();
        keys.insert(title.as_str(), format!("built-in-{name}"));
        keys.extend(note.map(|note| (note.as_str(), format!("built-in-{name}-note"))));
    }
    keys
});

/// A built-in title or note in the window's language. Any other text is returned as it is.
pub fn built_in_text(english: &str) -> &str {
    KEYS.get(english).and_then(|key| crate::TEXT.find(key)).unwrap_or(english)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use flipstack_host::catalogue::Language;

    use super::*;

    /// The catalogue's own test holds each translation to the English keys.
    #[test]
    fn the_english_messages_are_those_of_the_level_files_and_no_others() {
        for (&english, key) in KEYS.iter() {
            assert_eq!(crate::TEXT.find(key), Some(english), "{key}");
        }
        let lines = include_str!("../text/en.ftl").lines();
        let keys = lines.filter_map(|line| Some(line.split_once(" =")?.0));
        let listed = BTreeSet::from_iter(keys.filter(|key| key.starts_with("built-in-")));
        assert_eq!(listed, KEYS.values().map(String::as_str).collect());
    }

    #[test]
    fn no_two_levels_share_a_title_in_any_language() {
        for language in Language::all() {
            let titles = || catalog::levels().map(|level| built_in_text(&level.title));
            let different = language.apply_to(|| BTreeSet::from_iter(titles()));
            assert_eq!(different.len(), catalog::levels().count(), "{}", language.code());
        }
        let in_german = |text| Language::named("de").unwrap().apply_to(|| built_in_text(text));
        assert_eq!(["The Well", "Towers"].map(in_german), ["Der Brunnen", "Towers"]);
    }
}
