//! The titles that the game gives to levels and sets. They are stored in English, and translated
//! when they are shown.

use block_ui::built_in_text;
use blocks::catalog;
use blocks::generate::{Kind, Recipe};
use flipstack_host::catalogue::{DateStyle, Language, date_text};
use flipstack_host::messages::Message;
use flipstack_host::text;
use jiff::civil::Date;

pub fn of_day(day: Date) -> String {
    text!("day-title", date = date_text(day, DateStyle::ShortDay))
}

pub fn of_rung(number: &str) -> String {
    text!("rung-title", number = number)
}

pub fn of_kind(kind: Kind) -> &'static str {
    match kind {
        Kind::Scatter => text!("scatter"),
        Kind::PerfectFit => text!("perfect-fit"),
    }
}

pub fn of_recipe(recipe: Recipe) -> String {
    format!("{} {}", of_kind(recipe.kind), recipe.code())
}

pub fn of_copy(title: &str) -> String {
    text!("set-copy-title", title = title)
}

/// Of a set that is made from several pasted codes.
pub fn of_pasted(first: &str, others: usize) -> String {
    text!("pasted-title", title = first, count = others)
}

/// What `title` has in the place of the argument, if it is that message in English.
fn argument_in(title: &str, message: impl Fn(&str) -> String) -> Option<&str> {
    let english = Language::ENGLISH.apply_to(|| message("\0"));
    let (before, after) = english.split_once('\0')?;
    title.strip_prefix(before)?.strip_suffix(after)
}

/// A level's stored title in the window's language. `id` is the level's.
pub fn shown(title: &str, id: &str) -> String {
    match catalog::levels().any(|level| level.title == title && level.id.to_string() == id) {
        true => built_in_text(title).into(),
        false => generated(title).unwrap_or_else(|| title.into()),
    }
}

fn generated(title: &str) -> Option<String> {
    let is_it = |word: &dyn Fn() -> String| Language::ENGLISH.apply_to(word) == title;
    let day = || {
        let day = argument_in(title, |date| text!("day-title", date = date))?;
        // The title has no year, so this takes one that has every day.
        let day = Date::strptime("%Y %b %d", format!("2000 {day}")).ok()?;
        is_it(&|| of_day(day)).then(|| of_day(day))
    };
    let rung = || argument_in(title, of_rung).filter(|it| it.parse::<u32>().is_ok()).map(of_rung);
    let recipe = || {
        let recipe = Recipe::from_code(title.rsplit(' ').next()?).ok()?;
        is_it(&|| of_recipe(recipe)).then(|| of_recipe(recipe))
    };
    day().or_else(rung).or_else(recipe)
}

/// A stored set's title in the window's language, unless a player chose it.
pub fn shown_for_set(title: &str) -> String {
    if Language::current() == Language::ENGLISH {
        return title.into();
    }
    let untitled = || text!("untitled-set");
    let pasted = || {
        let others = title.rsplit(' ').find_map(|word| word.parse().ok())?;
        let first = argument_in(title, |first| of_pasted(first, others))?;
        Some(of_pasted(&generated(first).unwrap_or_else(|| built_in_text(first).into()), others))
    };
    (title == Language::ENGLISH.apply_to(untitled))
        .then(|| untitled().into())
        .or_else(|| argument_in(title, of_copy).map(|original| of_copy(&shown_for_set(original))))
        .or_else(pasted)
        .or_else(|| generated(title))
        .unwrap_or_else(|| title.into())
}

/// [`shown_for_set`], to be kept while the language may change.
pub fn message_for_set(title: &str) -> Message {
    let title = title.to_owned();
    Message::new(move || shown_for_set(&title))
}

#[cfg(test)]
mod tests {
    use blocks::generate::LadderRung;
    use jiff::civil::date;

    use super::*;
    use crate::level::Level;

    fn in_german<T>(word: impl FnOnce() -> T) -> T {
        Language::named("de").unwrap().apply_to(word)
    }

    #[test]
    fn a_level_opened_in_german_has_an_english_title_that_is_shown_in_german() {
        let levels: [Level; 3] = in_german(|| {
            let first = &catalog::sets()[0].levels[0];
            [
                Level::of_the_day(date(2028, 2, 29)),
                LadderRung::new(12).unwrap().into(),
                first.into(),
            ]
        });
        let stored = levels.each_ref().map(|level| &*level.title);
        assert_eq!(stored, ["Level of the day, Feb 29", "Rung 12 of the ladder", "First Steps"]);
        let shown = in_german(|| levels.each_ref().map(Level::shown_title));
        assert!(shown[0].starts_with("Tageslevel, 29. Feb"), "{shown:?}");
        assert_eq!(shown[1..], ["Sprosse 12 der Leiter", "Erste Schritte"]);
    }

    #[test]
    fn a_players_own_title_is_left_alone() {
        for title in ["First Steps", "Level of the day, really", "Rung x of the ladder", ""] {
            assert_eq!(in_german(|| [shown(title, "0"), shown_for_set(title)]), [title; 2]);
        }
    }

    #[test]
    fn a_title_that_the_game_gave_a_set_is_translated() {
        let expected = in_german(|| [of_copy(text!("untitled-set")), of_pasted("Ebbe", 2)]);
        assert_eq!(
            in_german(|| ["Copy of My set", "Low Tide and 2 more"].map(shown_for_set)),
            expected
        );
    }
}
