//! Games in progress, their pars and their best packings. Each file is named by its level's
//! contents, so a level's path never matters.

use blocks::par::Par;
use blocks::{Block, measure};
use flipstack_host::history::{self, History};
use flipstack_host::store::{Store, Stored};
use serde::{Deserialize, Serialize};

use super::board::{Board, Pose};
use super::level::Level;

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

/// A par that was searched for. Keeping it spares the search, and keeps a player's stars true if a
/// later packer would do better.
#[derive(Clone, Serialize, Deserialize)]
struct KeptPar {
    lower_bound: f64,
    solution: Vec<Pose>,
}

impl Stored for KeptPar {}

pub fn load_par(level: &Level, store: &Store) -> Option<Par> {
    let KeptPar { lower_bound, solution } = store.load(&file("pars", level.id))?;
    let solution = packing(level, &solution)?;
    let height = measure::height(&solution);
    Some(Par { height, lower_bound: lower_bound.min(height), solution })
}

pub fn save_par(level: &Level, par: &Par, store: &Store) {
    let solution = Pose::of_each(&par.solution, &level.blocks);
    store.save(&file("pars", level.id), KeptPar { lower_bound: par.lower_bound, solution });
}

/// The packing behind a record.
#[derive(Clone, Serialize, Deserialize)]
struct KeptBest(Vec<Pose>);

impl Stored for KeptBest {}

/// The level's blocks in their order, as the player's lowest score had them.
pub fn load_best(level: &Level, store: &Store) -> Option<Vec<Block>> {
    let KeptBest(poses) = store.load(&file("best", level.id))?;
    packing(level, &poses).filter(|blocks| !blocks.iter().any(Block::sticks_out))
}

pub fn save_best(level: &Level, best: &[Block], store: &Store) {
    store.save(&file("best", level.id), KeptBest(Pose::of_each(best, &level.blocks)));
}

/// The level's blocks in these poses, if that is a packing. It may pass the lid, but not the floor
/// or the walls.
fn packing(level: &Level, poses: &[Pose]) -> Option<Vec<Block>> {
    let blocks: Vec<Block> =
        poses.iter().zip(&level.blocks).map(|(pose, &block)| pose.applied_to(block)).collect();
    let is_astray = |block: &Block| {
        let lowered = block.bottom().min(1.0 - block.height());
        block.with_corner(block.left(), lowered).sticks_out()
    };
    let is_packing = poses.len() == level.blocks.len()
        && !blocks.iter().any(is_astray)
        && !measure::overlapping(&blocks).contains(&true);
    is_packing.then_some(blocks)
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
    use crate::unfinished::Unfinished;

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
        harness.assert_shows("Best 0.200");
        harness.restart()
    }

    #[test]
    fn version_2_keeps_the_packing_behind_a_record() {
        let mut harness = returning_player(2);
        let best = harness.context().store().load(&file("best", "b81f27fe9dde07d2"));
        assert!(matches!(best, Some(KeptBest(poses)) if poses.len() == 2));
    }

    proptest! {
        #![proptest_config(seeded_cases(48))]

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
            for key in ['h', 'm', 'r'] {
                game.key(key);
                game.settle();
            }
            game.assert_shows("Height: 0.700");
        }
    }
}
