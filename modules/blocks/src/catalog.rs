//! The built-in levels, which are read from the embedded files of `levels/` on first use.

use std::sync::LazyLock;

use flipstack_levels::FILES;
use serde::{Deserialize, Serialize};

use crate::block::Block;
use crate::files::parse_level;
use crate::length::Unit;
use crate::level::Level;
use crate::level_id::LevelId;
use crate::measure;

/// The folder in the data folder that holds the player's own levels, as plain level files.
pub const OWN_LEVELS: &str = "levels";

static SETS: LazyLock<Vec<LevelSet>> = LazyLock::new(|| {
    let index: Vec<LevelSet<Entry>> =
        serde_json::from_slice(file("index.json")).expect("a test reads the index");
    let load = |LevelSet { title, description, levels }: LevelSet<Entry>| LevelSet {
        title,
        description,
        levels: levels.into_iter().map(BuiltInLevel::load).collect(),
    };
    index.into_iter().map(load).collect()
});

/// Scatter, Perfect fit and Classics. The first level of the first set teaches the controls.
pub fn sets() -> &'static [LevelSet] {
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
#[derive(Debug, Serialize, Deserialize)]
pub struct LevelSet<Entry = BuiltInLevel> {
    /// The name of the set.
    pub title: String,
    /// One short sentence.
    pub description: String,
    /// In playing order.
    pub levels: Vec<Entry>,
}

/// A level that ships with the game, and its best known packing.
#[derive(Debug)]
pub struct BuiltInLevel {
    /// The hash of `blocks`.
    pub id: LevelId,
    /// The name of the level.
    pub title: String,
    /// For a classic, a short sentence on what it is and who found it.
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

/// A level as `levels/index.json` lists it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Entry {
    /// Its file below `levels/`, without `.txt`: `scatter/01-first-steps`.
    pub name: String,
    /// See [`BuiltInLevel::title`].
    pub title: String,
    /// See [`BuiltInLevel::credit`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub credit: Option<String>,
    /// See [`BuiltInLevel::lower_bound`].
    pub lower_bound: f64,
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

    fn load(Entry { name, title, credit, lower_bound }: Entry) -> Self {
        let [blocks, solution] = ["txt", "solution"].map(|extension| {
            parse_level(file(&format!("{name}.{extension}"))).expect("a test reads every level")
        });
        let (id, par) = (LevelId::of(&blocks), measure::height(&solution));
        Self { id, title, credit, grid: Unit::of(&blocks), blocks, solution, par, lower_bound }
    }
}

fn file(name: &str) -> &'static [u8] {
    let found = FILES.iter().find(|(known, _)| *known == name);
    found.unwrap_or_else(|| panic!("levels/{name} is missing")).1
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::{Measurements, TOLERANCE};

    #[test]
    fn every_par_is_backed_by_a_solution() {
        for BuiltInLevel { title, blocks, solution, par, lower_bound, .. } in levels() {
            let packed = Measurements::of(solution);
            assert!(packed.is_valid() && measure::is_rearrangement(blocks, solution), "{title}");
            assert_eq!(packed.height, *par, "{title}");
            assert!((packed.area - TOLERANCE..=*par).contains(lower_bound), "{title}");
        }
    }

    #[test]
    fn every_level_starts_in_the_box_and_far_from_solved() {
        for level in levels() {
            let start = Measurements::of(&level.blocks);
            assert!(start.outside_count() == 0 && start.overlapping_count() > 0, "{}", level.title);
            let in_place = level.blocks.iter().zip(&level.solution).filter(|(from, to)| {
                (from.x() - to.x()).abs() < 0.05 && (from.y() - to.y()).abs() < 0.05
            });
            assert!(3 * in_place.count() <= level.blocks.len(), "{}", level.title);
        }
    }

    #[test]
    fn there_are_three_sets_of_different_levels_and_no_stray_files() {
        let [scatter, perfect_fit, classics] = sets() else { panic!("not three packs") };
        assert!(sets().iter().all(|pack| pack.levels.len() >= 12));
        for pack in [scatter, perfect_fit] {
            assert!(pack.levels.is_sorted_by_key(|level| level.blocks.len()));
        }
        for level in perfect_fit.levels.iter().chain(&classics.levels) {
            assert!(level.par - measure::area(&level.blocks) < TOLERANCE, "{}", level.title);
        }
        assert!(classics.levels.iter().all(|level| level.credit.is_some()));
        let ids: BTreeSet<_> = levels().map(|level| level.id).collect();
        assert_eq!(FILES.len(), 2 * ids.len() + 1);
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
