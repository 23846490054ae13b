//! The built-in levels, which are read from the embedded files of `levels/` on first use.

#[cfg(test)]
mod ideas;

use std::sync::LazyLock;

use crate::block::{Block, TOLERANCE};
use crate::length::Unit;
use crate::level::Level;
use crate::level_id::LevelId;
use crate::measure;
use crate::set::LevelSet;

/// The folder in the data folder that holds the player's own levels, as plain level files.
pub const OWN_LEVELS: &str = "levels";

static SETS: LazyLock<Vec<BuiltInSet>> = LazyLock::new(|| {
    let load = |text: &&str| {
        let set = LevelSet::parse(text.as_bytes()).expect("a test reads every set");
        let levels = set.levels.into_iter().map(BuiltInLevel::new).collect();
        BuiltInSet { title: set.title, description: set.note.unwrap_or_default(), levels }
    };
    flipstack_levels::SETS.iter().map(load).collect()
});

/// The built-in sets, in playing order. The first level of the first set teaches the controls.
pub fn sets() -> &'static [BuiltInSet] {
    &SETS
}

/// Every built-in level, in playing order.
pub fn levels() -> impl Iterator<Item = &'static BuiltInLevel> {
    sets().iter().flat_map(|set| &set.levels)
}

/// The built-in level with these contents, wherever the player's copy came from.
pub fn find(id: LevelId) -> Option<&'static BuiltInLevel> {
    levels().find(|level| level.id == id)
}

/// The level that comes next in playing order.
pub fn after(level: &BuiltInLevel) -> Option<&'static BuiltInLevel> {
    levels().skip_while(|other| *other != level).nth(1)
}

/// Levels of one kind, easiest first.
#[derive(Debug)]
pub struct BuiltInSet {
    /// The name of the set.
    pub title: String,
    /// One short sentence.
    pub description: String,
    /// In playing order.
    pub levels: Vec<BuiltInLevel>,
}

/// A level that ships with the game, and its best known packing.
#[derive(Debug)]
pub struct BuiltInLevel {
    /// The hash of `blocks`.
    pub id: LevelId,
    /// The name of the level.
    pub title: String,
    /// Its note. For a classic, that says what it is and who found it.
    pub credit: Option<String>,
    /// The blocks as they lie at the start.
    pub blocks: Vec<Block>,
    /// The cell that it counts in, if any.
    pub grid: Option<Unit>,
    /// The same blocks in the same order, some of them turned, packed to `par`.
    pub solution: Vec<Block>,
    /// The height of `solution`.
    pub par: f64,
    /// No packing is lower. It equals `par` where that is proven the best.
    pub lower_bound: f64,
}

impl PartialEq for BuiltInLevel {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl BuiltInLevel {
    /// A copy, as any other level.
    pub fn level(&self) -> Level {
        Level {
            title: self.title.clone(),
            note: self.credit.clone(),
            blocks: self.blocks.clone(),
            grid: self.grid,
            solution: Some(self.solution.clone()),
            lower_bound: Some(self.lower_bound),
        }
    }

    /// The bound in a built-in file is believed. The area gives one where the file has none.
    fn new(level: Level) -> Self {
        let (id, grid) = (level.id(), level.unit());
        let Level { title, note: credit, blocks, solution, lower_bound, .. } = level;
        let solution = solution.expect("a test reads every level");
        let par = measure::height(&solution);
        let bound = lower_bound.unwrap_or_else(|| measure::area_bound(&blocks));
        let lower_bound = if bound > par - TOLERANCE { par } else { bound };
        Self { id, title, credit, blocks, grid, solution, par, lower_bound }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::Measurements;

    #[test]
    fn every_par_is_backed_by_a_solution() {
        for BuiltInLevel { title, blocks, solution, par, lower_bound, .. } in levels() {
            let packed = Measurements::of(solution);
            assert!(packed.is_valid() && measure::is_rearrangement(blocks, solution), "{title}");
            assert!(measure::is_solution(blocks, solution), "{title}");
            assert_eq!(packed.height, *par, "{title}");
            assert!((packed.area - TOLERANCE..=*par).contains(lower_bound), "{title}");
        }
    }

    /// Records, saves and codes know a level by its id, and stars are measured from its par.
    #[test]
    fn every_released_level_keeps_its_id_par_and_bound() {
        let line = |it: &BuiltInLevel| format!("{} {:.9} {:.9}", it.id, it.par, it.lower_bound);
        let released: BTreeSet<_> =
            include_str!("released.txt").lines().map(String::from).collect();
        assert_eq!(levels().map(line).collect::<BTreeSet<_>>(), released);
    }

    #[test]
    fn every_level_starts_in_the_box_and_far_from_solved() {
        for level in levels() {
            let start = Measurements::of(&level.blocks);
            assert!(start.outside_count() == 0 && start.overlapping_count() > 0, "{}", level.title);
            let in_place = level.blocks.iter().zip(&level.solution).filter(|(from, to)| {
                !from.is_fixed()
                    && (from.x() - to.x()).abs() < 0.05
                    && (from.y() - to.y()).abs() < 0.05
            });
            assert!(3 * in_place.count() <= level.blocks.len(), "{}", level.title);
        }
    }

    #[test]
    fn the_sets_have_different_levels_and_no_file_is_left_out() {
        let [scatter, perfect_fit, classics, ..] = sets() else { panic!("too few sets") };
        assert!(sets().iter().all(|pack| pack.levels.len() >= 12));
        for pack in [scatter, perfect_fit] {
            assert!(pack.levels.is_sorted_by_key(|level| level.blocks.len()));
        }
        for level in perfect_fit.levels.iter().chain(&classics.levels) {
            assert!(level.par - measure::area(&level.blocks) < TOLERANCE, "{}", level.title);
        }
        assert!(classics.levels.iter().all(|level| level.credit.is_some()));
        let ids: BTreeSet<_> = levels().map(|level| level.id).collect();
        assert_eq!(ids.len(), levels().count());
        let files =
            std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../levels")).unwrap();
        let files = files.filter(|file| crate::set::is_set_file(&file.as_ref().unwrap().path()));
        assert_eq!(files.count(), sets().len());
    }

    #[test]
    fn the_famous_squared_rectangles_are_among_the_classics() {
        let duijvestijn =
            [2, 4, 6, 7, 8, 9, 11, 15, 16, 17, 18, 19, 24, 25, 27, 29, 33, 35, 37, 42, 50];
        for (width, sides) in [
            (33.0, &[1, 4, 7, 8, 9, 10, 14, 15, 18][..]),
            (65.0, &[3, 5, 6, 11, 17, 19, 22, 23, 24, 25]),
            (112.0, &duijvestijn),
        ] {
            let squares = || sides.iter().rev().map(|&side| [f64::from(side) / width; 2]);
            let is_it = |level: &BuiltInLevel| {
                level.blocks.iter().map(|block| [block.width(), block.height()]).eq(squares())
            };
            assert!(sets()[2].levels.iter().any(is_it), "{width}");
        }
    }
}
