//! Games in progress. Each file is named by its level's contents, so a level's path never matters.

use serde::{Deserialize, Serialize};

use super::board::{Board, Move, Pose};
use super::level::{Level, Origin};
use crate::modules::blocks::files::{level_text, parse_level};
use crate::modules::blocks::par::Par;
use crate::modules::blocks::{Block, catalog, survey};
use crate::store::{Store, Stored};

const LATEST: &str = "block-game/latest";

fn file(kind: &str, id: impl std::fmt::Display) -> String {
    format!("block-game/{kind}/{id}")
}

#[derive(Clone, Serialize, Deserialize)]
struct Game {
    blocks: usize,
    /// How many of the moves are made. The rest can be redone.
    made: usize,
    moves: Vec<Move>,
}

impl Stored for Game {
    fn is_valid(&self) -> bool {
        self.made <= self.moves.len() && self.moves.iter().all(|step| step.suits(self.blocks))
    }
}

/// The level as it was left, or as it starts.
pub fn load_board(level: &Level, store: &Store) -> Board {
    match store.load::<Game>(&file("games", level.id)) {
        Some(Game { blocks, made, moves }) if blocks == level.blocks.len() => {
            Board::replayed(level.blocks.clone(), moves, made)
        }
        _ => Board::new(level.blocks.clone()),
    }
}

pub fn save_board(level: &Level, board: &Board, store: &Store) {
    let (moves, made) = board.moves();
    let game = Game { blocks: level.blocks.len(), made, moves: moves.to_vec() };
    store.save(&file("games", level.id), game);
}

/// A par that was searched for. Keeping it spares the search, and keeps a player's stars true if a
/// later packer would do better.
#[derive(Clone, Serialize, Deserialize)]
struct KeptPar {
    lower_bound: f64,
    solution: Vec<Pose>,
}

impl Stored for KeptPar {}

pub fn load_par(level: &Level, store: &Store) -> Option<Par> {
    let KeptPar { lower_bound, solution: poses } = store.load(&file("pars", level.id))?;
    let solution: Vec<Block> =
        poses.iter().zip(&level.blocks).map(|(pose, &block)| pose.applied_to(block)).collect();
    // A solution may pass the lid, but not the floor or the walls.
    let is_astray = |block: &Block| {
        let lowered = block.bottom().min(1.0 - block.height());
        block.with_corner(block.left(), lowered).sticks_out()
    };
    let is_packing = poses.len() == level.blocks.len()
        && !solution.iter().any(is_astray)
        && !survey::overlapping(&solution).contains(&true);
    let height = survey::height(&solution);
    is_packing.then(|| Par { height, lower_bound: lower_bound.min(height), solution })
}

pub fn save_par(level: &Level, par: &Par, store: &Store) {
    let solution = Pose::of_each(&par.solution, &level.blocks);
    store.save(&file("pars", level.id), KeptPar { lower_bound: par.lower_bound, solution });
}

/// The level that the launcher offers to continue.
#[derive(Clone, Serialize, Deserialize)]
pub struct Latest {
    id: String,
    pub title: String,
}

impl Stored for Latest {
    fn is_valid(&self) -> bool {
        self.id.len() == 16 && self.id.bytes().all(|byte| byte.is_ascii_hexdigit())
    }
}

/// A copy of the latest level, unless it is built in: its file may be gone, or never have existed.
#[derive(Clone, Serialize, Deserialize)]
struct LatestLevel {
    title: String,
    blocks: Vec<String>,
}

impl LatestLevel {
    const FILE: &str = "block-game/latest-level";

    fn blocks(&self) -> Option<Vec<Block>> {
        parse_level(self.blocks.join("\n").as_bytes()).ok()
    }
}

impl Stored for LatestLevel {
    fn is_valid(&self) -> bool {
        self.blocks().is_some()
    }
}

impl Latest {
    pub fn load(store: &Store) -> Option<Self> {
        store.load(LATEST)
    }

    pub fn save(level: &Level, store: &Store) {
        if !matches!(level.origin, Origin::BuiltIn(_)) {
            let text = level_text(&level.blocks);
            let blocks = String::from_utf8_lossy(&text).lines().map(String::from).collect();
            store.save(LatestLevel::FILE, LatestLevel { title: level.title.clone(), blocks });
        }
        store.save(LATEST, Self { id: level.id.to_string(), title: level.title.clone() });
    }

    pub fn forget(store: &Store) {
        store.remove::<Self>(LATEST);
    }

    pub fn level(&self, store: &Store) -> Option<Level> {
        let built_in = catalog::levels().find(|level| level.id.to_string() == self.id);
        built_in.map(Level::from).or_else(|| {
            let copy: LatestLevel = store.load(LatestLevel::FILE)?;
            Some(Level::new(&copy.title, copy.blocks()?))
        })
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use super::super::testing::put;
    use super::*;
    use crate::harness::{Harness, seeded_cases};
    use crate::module::Request;
    use crate::modules::registry;

    const LEVEL: &str = "0.5 0.5 0.6 0.2 0 0 200\n0.5 0.6 0.4 0.2 200 0 0\n";

    /// A data folder with each kind of file, and each kind of move.
    fn played(level: &Level) -> Harness {
        let mut harness = Harness::new(registry());
        let [wide, narrow] = [0, 1].map(|index| level.blocks[index]);
        let par = Par::perfect(vec![wide.with_corner(0.0, 0.0), narrow.with_corner(0.6, 0.0)]);
        let mut board = Board::new(level.blocks.clone());
        let show = Move::Show(Pose::of_each(&par.solution, &level.blocks));
        for step in [show, Move::Restart, Move::Shelve(vec![0]), Move::Clear] {
            board.play(step);
        }
        (0..2).for_each(|index| put(&mut board, index, par.solution[index]));
        let store = harness.context().store();
        save_board(level, &board, store);
        save_par(level, &par, store);
        Latest::save(level, store);
        harness.open("block-game", Request::Continue);
        harness.assert_shows("Best 0.200");
        harness.restart()
    }

    proptest! {
        #![proptest_config(seeded_cases(48))]

        #[test]
        fn no_wrong_number_in_a_stored_file_stops_the_game(
            kind in select(&["games", "pars", "records", "latest", "latest-level"][..]),
            place: Index,
            number in select(&["0", "7", "-1", "1e300", "-1e300", "1e-300", "99999999999", "null"][..]),
        ) {
            let level = Level::from_text("Bars", LEVEL).unwrap();
            let mut game = played(&level);
            let single = game.home().join(format!("block-game/{kind}.json"));
            let path = if single.exists() { single } else { game.home().join(file(kind, level.id) + ".json") };
            let mut text = fs::read_to_string(&path).unwrap();
            let digits: Vec<usize> = text.match_indices(char::is_numeric).map(|found| found.0).collect();
            let is_other = |c: char| !c.is_numeric() && c != '.';
            let digit = *place.get(&digits);
            let (before, after) = (text[..digit].rfind(is_other), text[digit..].find(is_other));
            text.replace_range(before.unwrap() + 1..digit + after.unwrap(), number);
            fs::write(&path, text).unwrap();

            game.open("block-game", Request::Continue);
            game.open("block-game", Request::Text { title: "Bars".into(), contents: LEVEL.into() });
            for key in ['h', 'm', 'r'] {
                game.key(key);
                game.settle();
            }
            game.assert_shows("Height: 0.700");
        }
    }
}
