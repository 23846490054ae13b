//! Takes in what a friend sent: a level's code, several codes, or a set as a code or as text.

use block_ui::stored_sets::{self, Arrival, StoredSet};
use block_ui::{code_error_text, own_levels, set_error_text};
use blocks::LevelId;
use blocks::code::{self, Shared};
use blocks::set::{LevelSet, is_set_text};
use flipstack_host::catalogue::Language;
use flipstack_host::messages::{Message, without_error_codes};
use flipstack_host::module::Context;
use flipstack_host::store::Store;
use flipstack_host::text;

use crate::level::{Level, Origin};
use crate::saves::{self, Unfinished};
use crate::sets::Changes;
use crate::titles;

pub enum Received {
    Level(Level),
    Set(ReceivedSet),
}

pub struct ReceivedSet {
    pub stored: StoredSet,
    /// Says what arrived, or what changed.
    pub message: Message,
    /// What was done with it, and with any other set that came in the same text.
    pub arrivals: Vec<(StoredSet, Arrival)>,
}

/// Saves everything in a pasted text, and returns what to show, or else what is wrong with the text.
/// Several levels become a set, which keeps them in their order.
pub fn paste(text: &str, context: &mut Context) -> Result<Received, Message> {
    if is_set_text(text.as_bytes()) {
        let parsed = LevelSet::parse(text.as_bytes()).map_err(|error| set_error_text(&error))?;
        return set(&parsed, context.store()).map(Received::Set);
    }
    let (mut levels, mut sets, mut errors) = (Vec::new(), Vec::new(), Vec::new());
    for (number, found) in code::find_numbered(text) {
        match found {
            Ok(Shared::Level(contents)) => levels.push(Level::from(contents)),
            Ok(Shared::Set(set)) => sets.push(set),
            Err(error) => errors.push((number, error)),
        }
    }
    if let Some(&(_, error)) = errors.first() {
        if levels.is_empty() && sets.is_empty() {
            return Err(code_error_text(error));
        }
        let numbers = listed(&Vec::from_iter(errors.iter().map(|it| it.0.to_string())));
        let reason = code_error_text(error);
        context.notify(match errors.len() {
            1 => text!("code-damaged", number = numbers, reason = reason),
            _ => text!("codes-damaged", numbers = numbers, reason = reason),
        });
    }
    if sets.is_empty() && levels.len() == 1 {
        return Ok(Received::Level(save_received(levels.remove(0), context)));
    }
    let store = context.store();
    for level in &levels {
        level.challenge.iter().for_each(|challenge| saves::save_challenge(level, challenge, store));
    }
    sets.extend(set_of(&levels));
    let mut arrivals = sets.iter().map(|it| set(it, store)).collect::<Result<Vec<_>, _>>()?;
    let mut first = arrivals.remove(0);
    first.arrivals.extend(arrivals.into_iter().flat_map(|other| other.arrivals));
    if sets.len() > 1 {
        let count: usize = sets.iter().map(|set| set.levels.len()).sum();
        let sets = sets.len();
        first.message = Message::new(move || text!("sets-added", count = count, sets = sets));
    }
    Ok(Received::Set(first))
}

/// Its id comes from the levels, so that pasting them again makes no second set.
fn set_of(levels: &[Level]) -> Option<LevelSet> {
    let (first, others) = levels.split_first()?;
    let title = Language::ENGLISH.apply_to(|| match others.len() {
        0 => first.heading(),
        others => titles::of_pasted(&first.heading(), others),
    });
    let blocks = Vec::from_iter(levels.iter().flat_map(|level| level.blocks.iter().copied()));
    let with_solution = |level: &Level| {
        let solution = level.known_par.as_ref().map(|par| par.solution.clone());
        blocks::Level {
            solution: solution.filter(|it| blocks::measure::is_packing(it)),
            ..level.contents()
        }
    };
    let (id, levels) =
        (LevelId::of(&blocks).to_string(), levels.iter().map(with_solution).collect());
    Some(LevelSet { id: Some(id), levels, ..LevelSet::new(title) })
}

/// Stores a set, or updates an older copy of it.
pub fn set(set: &LevelSet, store: &Store) -> Result<ReceivedSet, Message> {
    let (stored, arrival) = stored_sets::receive(set, store).map_err(|error| {
        let reason = Message::of_system(&error);
        Message::new(move || text!("set-not-added", reason = without_error_codes(&reason)))
    })?;
    let (title, count) = (titles::message_for_set(&stored.set().title), stored.set().levels.len());
    let message = match &arrival {
        Arrival::Added => Message::new(move || text!("set-added", title = title, count = count)),
        Arrival::Unchanged => Message::new(move || text!("set-unchanged", title = title)),
        Arrival::Older => Message::new(move || text!("set-older", title = title)),
        Arrival::Updated(old) => {
            let changes = Changes::between(old.set(), stored.set());
            Message::new(move || changes_text(&changes))
        }
    };
    Ok(ReceivedSet { arrivals: vec![(stored.clone(), arrival)], stored, message })
}

/// Names up to three items, or else two and how many more there are.
fn listed(items: &[String]) -> String {
    match &Vec::from_iter(items.iter().map(String::as_str))[..] {
        &[a, b] => text!("list-of-two", first = a, second = b),
        &[a, b, c] => text!("list-of-three", first = a, second = b, third = c),
        &[a, b, ref rest @ ..] => text!("list-of-more", first = a, second = b, count = rest.len()),
        one => one.concat(),
    }
}

fn changes_text(&Changes { added, ref changed, removed, is_reordered }: &Changes) -> String {
    let quoted = |title: &String| text!("listed-title", title = title.as_str());
    let titles = listed(&Vec::from_iter(changed.iter().map(quoted)));
    let changed = match changed.len() {
        0 => None,
        1 => Some(text!("set-level-changed", title = titles)),
        _ => Some(text!("set-levels-changed", titles = titles)),
    };
    let sentences = [
        Some(text!("set-updated").into()),
        (added > 0).then(|| text!("set-levels-added", count = added)),
        changed,
        (removed > 0).then(|| text!("set-levels-removed", count = removed)),
        is_reordered.then(|| text!("set-reordered").into()),
    ];
    Vec::<String>::from_iter(sentences.into_iter().flatten()).join(" ")
}

/// Saves a friend's packing and lists its level under Continue. A level that could not be found
/// again without the code goes into My levels.
pub fn save_received(level: Level, context: &mut Context) -> Level {
    if let Some(challenge) = &level.challenge {
        let _transaction = context.store().transaction();
        saves::save_challenge(&level, challenge, context.store());
        Unfinished::set(&level, true, context.store());
    }
    if let (Origin::Unknown, _) | (Origin::Generated(_), Some(_)) =
        (&level.origin, &level.challenge)
    {
        let added = own_levels::add_level(&level.contents(), context.store());
        context.notify(match added.map_err(|error| Message::of_system(&error)) {
            Ok(own) => Message::new(move || text!("level-added", title = own.title())),
            Err(reason) => Message::new(move || text!("level-not-added", reason = reason)),
        });
    }
    level
}
