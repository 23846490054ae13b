//! What passes between friends: codes on their way out and in, and a day's result.

use block_ui::own_levels;
use blocks::code::CodeError;
use blocks::code::{CodeContents, CodedLevel};
use blocks::generate::level_of_the_day;
use blocks::{Block, Rounded};
use flipstack_host::messages::counted;
use flipstack_host::module::Context;
use flipstack_host::store::Streak;
use jiff::civil::Date;

use super::level::{Level, Origin};
use super::score::{MOST_STARS, Medal, Rating};
use super::unfinished::Unfinished;

/// Of the level as it starts, and of a packing if one is given. `None` if it has too many blocks.
pub fn code(level: &Level, packing: Option<Vec<Block>>) -> Option<String> {
    let drawn = || CodedLevel::of(&level.title, &level.blocks);
    CodeContents { level: level.recipe().map_or_else(drawn, CodedLevel::Recipe), packing }.code()
}

/// It gives nothing away, and ends in the level's code, so that pasting it opens the level.
pub fn daily_line(day: Date, height: f64, rating: Rating, streak: &Streak) -> String {
    let mut notes = vec![format!("{} at {}", rating_in_words(rating), Rounded(height))];
    if streak.includes(day) {
        notes.push(format!("a streak of {}", counted(streak.current(day), "day")));
    }
    let (date, code) = (day.strftime("%B %-d, %Y"), level_of_the_day(day).code());
    format!("Flipstack, {date}: {}. Level {code}", notes.join(", "))
}

/// As in "★★☆", or "★★★ Par unaided".
pub fn rating_in_words(Rating { stars, beats_par, medal }: Rating) -> String {
    let stars: String = (0..MOST_STARS).map(|n| if n < stars { '★' } else { '☆' }).collect();
    let par = match (beats_par, medal) {
        (true, _) => " Beat par",
        (false, Some(_)) => " Par",
        (false, None) => "",
    };
    format!("{stars}{par}{}", if medal == Some(Medal::Unaided) { " unaided" } else { "" })
}

/// The level of a pasted code, kept as [`keep`] keeps it.
pub fn receive(text: &str, context: &mut Context) -> Result<Level, CodeError> {
    Level::from_code(text).map(|level| keep(level, context))
}

/// Keeps a friend's packing and offers it under Continue. A level that could not be found again
/// without the code goes into My levels.
pub fn keep(level: Level, context: &mut Context) -> Level {
    if let Some(challenge) = &level.challenge {
        let _transaction = context.store().transaction();
        challenge.save(level.id, &level.blocks, context.store());
        Unfinished::set(&level, true, context.store());
    }
    if let (Origin::Unknown, _) | (Origin::Generated(_), Some(_)) = (level.origin, &level.challenge)
    {
        let added = own_levels::add(&level.title, &level.blocks, context.store());
        context.notify(match added {
            Ok(own) => format!("{} is now in My levels.", own.title()),
            Err(error) => format!("Could not add it to My levels: {error}"),
        });
    }
    level
}
