//! What is stored for each level (its game, par, best packing and a friend's packing), and the list
//! of levels to continue. Files are named by a level's contents, so its path never matters.

use block_ui::stored_sets::{self, StoredSet};
use blocks::files::{level_text, parse_level};
use blocks::par::Par;
use blocks::{Block, Blocks, LevelId, Unit, catalog, measure};
use flipstack_host::history::{self, History};
use flipstack_host::store::{Older, Store, Stored};
use serde::{Deserialize, Serialize};

use crate::board::{Board, Pose};
use crate::level::{Challenge, Level, Origin};
use crate::titles;

fn file(kind: &str, id: impl std::fmt::Display) -> String {
    format!("block-game/{kind}/{id}")
}

/// The level as it was left, or as it starts.
pub fn open_game(level: &Level, store: &Store) -> History<Board> {
    History::open(store, &file("games", level.id), Board::new(level.blocks.clone()))
}

pub fn has_other_game(level: &Level, store: &Store) -> bool {
    history::count_versions(store, &file("games", level.id)) > 1
}

pub fn choose_other_game(level: &Level, store: &Store) {
    history::choose_next_version(store, &file("games", level.id));
}

/// A par that was searched for. It is saved so that the search runs once, and so that a better
/// packer in a later release does not change what the player's stars mean.
#[derive(Clone, Serialize, Deserialize)]
struct SavedPar {
    lower_bound: f64,
    solution: Vec<Pose>,
}

impl Stored for SavedPar {}

pub fn load_par(level: &Level, store: &Store) -> Option<Par> {
    let SavedPar { lower_bound, solution } = store.load(&file("pars", level.id))?;
    let solution = packing(level, &solution)?;
    let height = measure::height(&solution);
    Some(Par { height, lower_bound: lower_bound.min(height), solution })
}

pub fn save_par(level: &Level, par: &Par, store: &Store) {
    let solution = Pose::of_each(&par.solution, &level.blocks);
    store.save(&file("pars", level.id), SavedPar { lower_bound: par.lower_bound, solution });
}

/// The packing behind a record.
#[derive(Clone, Serialize, Deserialize)]
struct SavedBest(Vec<Pose>);

impl Stored for SavedBest {}

/// The level's blocks in their order, placed as in the player's best packing.
pub fn load_best(level: &Level, store: &Store) -> Option<Vec<Block>> {
    let SavedBest(poses) = store.load(&file("best", level.id))?;
    packing(level, &poses).filter(|blocks| !blocks.iter().any(Block::sticks_out))
}

pub fn save_best(level: &Level, best: &[Block], store: &Store) {
    store.save(&file("best", level.id), SavedBest(Pose::of_each(best, &level.blocks)));
}

#[derive(Clone, Serialize, Deserialize)]
struct SavedChallenge {
    packing: Vec<Pose>,
}

impl Stored for SavedChallenge {}

/// The last packing that a friend sent for the level.
pub fn load_challenge(level: &Level, store: &Store) -> Option<Challenge> {
    let saved: SavedChallenge = store.load(&file("challenges", level.id))?;
    Challenge::new(packing(level, &saved.packing)?)
}

pub fn save_challenge(level: &Level, challenge: &Challenge, store: &Store) {
    let packing = Pose::of_each(&challenge.packing, &level.blocks);
    store.save(&file("challenges", level.id), SavedChallenge { packing });
}

/// The level's blocks in these poses, unless they overlap or cross the floor or a wall. They may
/// rise above the box.
fn packing(level: &Level, poses: &[Pose]) -> Option<Vec<Block>> {
    let blocks: Vec<Block> =
        poses.iter().zip(&level.blocks).map(|(pose, &block)| pose.applied_to(block)).collect();
    let is_outside = |block: &Block| {
        let lowered = block.bottom().min(1.0 - block.height());
        block.with_corner(block.left(), lowered).sticks_out()
    };
    let is_packing = poses.len() == level.blocks.len()
        && level.blocks.iter().zip(&blocks).all(|(from, to)| from.can_become(to))
        && !blocks.iter().any(is_outside)
        && !measure::overlapping(&blocks).contains(&true);
    is_packing.then_some(blocks)
}

const UNFINISHED_FILE: &str = "block-game/latest";
/// A level that drops off the list keeps its game, for when it is opened again.
const MAX_UNFINISHED: usize = 4;

/// The levels that the launcher can continue, latest first. Finishing one uncovers the next.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Unfinished(Vec<Entry>);

#[derive(Clone, Serialize, Deserialize)]
struct Entry {
    id: String,
    title: String,
    /// See [`Level::is_plain`]. Earlier releases did not note it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    is_plain: Option<bool>,
    /// The title of the stored set in which it was played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    set: Option<String>,
}

impl Stored for Unfinished {
    const VERSION: u32 = 2;

    fn migrate(older: &Older) -> Option<Self> {
        Some(Self(vec![older.read().filter(|_| older.version() == 1)?]))
    }

    fn is_valid(&self) -> bool {
        let is_id = |id: &str| id.len() == 16 && id.bytes().all(|byte| byte.is_ascii_hexdigit());
        self.0.iter().all(|entry| is_id(&entry.id))
    }
}

/// A copy of an unfinished level that is not built in, since it may have no file.
#[derive(Clone, Serialize, Deserialize)]
struct LevelCopy {
    title: String,
    blocks: Vec<String>,
    /// The code of a generated level, by which a daily level or a rung is recognised.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    code: Option<String>,
    /// The width of the box in cells, if the level was drawn on a grid.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    grid: Option<u32>,
}

impl LevelCopy {
    fn blocks(&self) -> Option<Blocks> {
        parse_level(self.blocks.join("\n").as_bytes()).ok().map(Blocks::from)
    }
}

impl Stored for LevelCopy {
    fn is_valid(&self) -> bool {
        self.blocks().is_some()
    }
}

impl Unfinished {
    pub fn load(store: &Store) -> Self {
        store.load(UNFINISHED_FILE).unwrap_or_default()
    }

    /// Puts a level at the head of the list, or takes it off.
    pub fn set(level: &Level, is_unfinished: bool, store: &Store) {
        let _transaction = store.transaction();
        let (id, title) = (level.id.to_string(), level.title.clone());
        let set = match &level.origin {
            Origin::InSet(stored, _) => Some(stored.set().title.clone()),
            _ => None,
        };
        let entry = Entry { id, title, is_plain: Some(level.is_plain), set };
        if is_unfinished && !matches!(level.origin, Origin::BuiltIn(_)) {
            let text = level_text(&level.blocks);
            let blocks = String::from_utf8_lossy(&text).lines().map(String::from).collect();
            let code = level.recipe().map(|recipe| recipe.code());
            let copy = LevelCopy {
                title: level.title.clone(),
                blocks,
                code,
                grid: level.grid.map(Unit::across),
            };
            store.save(&file("levels", &entry.id), copy);
        }
        let Self(before) = Self::load(store);
        let Self(after) = store.update(UNFINISHED_FILE, move |Self(entries)| {
            entries.retain(|other| other.id != entry.id);
            entries.splice(..0, is_unfinished.then(|| entry.clone()));
            entries.truncate(MAX_UNFINISHED);
        });
        let is_gone = |old: &&Entry| after.iter().all(|entry| entry.id != old.id);
        for gone in before.iter().filter(is_gone) {
            store.remove::<LevelCopy>(&file("levels", &gone.id));
        }
    }

    /// Renames the level's entry, if it has the title `old`.
    pub fn retitle(id: LevelId, old: String, new: String, store: &Store) {
        let is_it = move |entry: &Entry| entry.id == id.to_string() && entry.title == old;
        if Self::load(store).0.iter().any(&is_it) {
            store.update(UNFINISHED_FILE, move |Self(entries)| {
                let listed = entries.iter_mut().filter(|entry| is_it(entry));
                listed.for_each(|entry| entry.title.clone_from(&new));
            });
        }
    }

    /// In the window's language.
    pub fn latest_title(&self) -> Option<String> {
        self.0.first().map(|entry| titles::shown(&entry.title, &entry.id))
    }

    pub fn latest_level(&self, store: &Store) -> Option<Level> {
        let Entry { id, title, is_plain, set } = self.0.first()?;
        let in_set = |stored: StoredSet| {
            let index = stored.set().levels.iter().position(|it| it.id().to_string() == *id)?;
            (Some(&stored.set().title) == set.as_ref())
                .then(|| Level::in_set(&stored.into(), index))
        };
        if let Some(level) = set.iter().flat_map(|_| stored_sets::list(store)).find_map(in_set) {
            return Some(level);
        }
        let built_in = catalog::levels().find(|level| level.id.to_string() == *id);
        let level = built_in.map(Level::from).or_else(|| {
            let copy: LevelCopy = store.load(&file("levels", id))?;
            let generated = copy.code.as_deref().and_then(|code| Level::from_code(code).ok());
            let grid = copy.grid.and_then(Unit::dividing);
            (generated.or_else(|| Some(Level { grid, ..Level::new(title, copy.blocks()?) })))
                .filter(|level| level.id.to_string() == *id)
        })?;
        Some(Level { is_plain: is_plain.unwrap_or(level.is_plain), ..level })
    }
}

/// Format version 1 had one unfinished level. This moves its copy to where copies are kept today.
pub fn migrate(store: &Store) {
    const OLD_FILE: &str = "block-game/latest-level";
    let Some(copy) = store.load::<LevelCopy>(OLD_FILE) else { return };
    let Some(blocks) = copy.blocks() else { return };
    let file = file("levels", LevelId::of(&blocks));
    let _transaction = store.transaction();
    if store.load::<LevelCopy>(&file).is_none() {
        store.save(&file, copy);
    }
    store.remove::<LevelCopy>(OLD_FILE);
}

#[cfg(test)]
mod tests {
    use std::fs;

    use blocks::files::parse_level;
    use flipstack_base::testing::seeded_cases;
    use flipstack_host::harness::Harness;
    use flipstack_host::module::Request;
    use flipstack_testing::files_below;
    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use super::*;
    use crate::board::Move;
    use crate::testing::{play_level, registry, returning_player};

    const LEVEL: &str = "0.5 0.5 0.6 0.2 0 0 200\n0.5 0.6 0.4 0.2 200 0 0\n";

    /// A data folder with each kind of file, and each kind of move.
    fn played(level: &Level) -> Harness {
        let mut harness = Harness::new(registry());
        let [wide, narrow] = [0, 1].map(|index| level.blocks[index]);
        let par = Par::perfect(vec![wide.with_corner(0.0, 0.0), narrow.with_corner(0.6, 0.0)]);
        let store = harness.context().store();
        let mut game = open_game(level, store);
        let show = Move::Show(Pose::of_each(&par.solution, &level.blocks));
        let puts = [0, 1].map(|index| game.state().putting(index, &par.solution[index]));
        for step in
            [show, Move::Restart, Move::Shelve(vec![0]), Move::Clear].into_iter().chain(puts)
        {
            game.play(step).unwrap();
        }
        save_par(level, &par, store);
        Unfinished::set(level, true, store);
        harness.open("block-game", Request::Continue);
        harness.key('i');
        harness.assert_shows("Your best 0.200");
        harness.restart()
    }

    #[test]
    fn version_2_keeps_the_packing_behind_a_record() {
        let mut harness = returning_player(2);
        let best = harness.context().store().load(&file("best", "b81f27fe9dde07d2"));
        assert!(matches!(best, Some(SavedBest(poses)) if poses.len() == 2));
    }

    proptest! {
        #![proptest_config(seeded_cases(24))]

        #[test]
        fn no_wrong_number_in_a_stored_file_stops_the_game(
            kind in select(&["games", "pars", "best", "records", "latest", "levels"][..]),
            place: Index,
            number in select(&["0", "7", "-1", "1e300", "-1e300", "1e-300", "99999999999", "null"][..]),
        ) {
            let level = Level::new("Bars", parse_level(LEVEL.as_bytes()).unwrap().into());
            let mut game = played(&level);
            let is_it = |path: &std::path::PathBuf| path.to_string_lossy().contains(&format!("block-game/{kind}"));
            let path = files_below(game.home()).into_iter().find(is_it).unwrap();
            let mut text = fs::read_to_string(&path).unwrap();
            let digits: Vec<usize> = text.match_indices(char::is_numeric).map(|found| found.0).collect();
            let is_other = |c: char| !c.is_numeric() && c != '.';
            let digit = *place.get(&digits);
            let (before, after) = (text[..digit].rfind(is_other), text[digit..].find(is_other));
            text.replace_range(before.unwrap() + 1..digit + after.unwrap(), number);
            fs::write(&path, text).unwrap();

            game.open("block-game", Request::Continue);
            play_level(&mut game, "Bars", LEVEL);
            for key in ["h", "\n", "m", "r"] {
                flipstack_testing::keys(&mut game, key);
                game.settle();
            }
            game.assert_shows("Height: 0.700");
        }
    }
}
