//! [`Level`]: some blocks to stack, with their title, their grid and a known solution.

use crate::block::Block;
use crate::length::Unit;
use crate::level_id::LevelId;
use crate::measure;
use crate::par::Par;

/// A level, as a file, a set or a code holds it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Level {
    /// Its name.
    pub title: String,
    /// A sentence from its author, such as a credit.
    pub note: Option<String>,
    /// As they lie at the start. Later ones lie on top.
    pub blocks: Vec<Block>,
    /// The grid that it was drawn on. [`Self::unit`] is the one to play on.
    pub grid: Option<Unit>,
    /// The same blocks in the same order, stacked. The readers refuse one that breaks a rule.
    pub solution: Option<Vec<Block>>,
    /// A height that the author says no stack can go below. That cannot be checked without a
    /// search, so it is believed only for the built-in levels.
    pub lower_bound: Option<f64>,
}

impl Level {
    /// A level with no note, grid or solution.
    pub fn new(title: impl Into<String>, blocks: impl Into<Vec<Block>>) -> Self {
        Self { title: title.into(), blocks: blocks.into(), ..Self::default() }
    }

    /// The same level on this grid.
    #[must_use]
    pub fn with_grid(self, grid: Option<Unit>) -> Self {
        Self { grid, ..self }
    }

    /// The hash of its blocks, by which saves and records know it. Nothing else changes it.
    pub fn id(&self) -> LevelId {
        LevelId::of(&self.blocks)
    }

    /// The cell that it counts in: its own grid's if the blocks follow that, or else the largest
    /// that measures them all.
    pub fn unit(&self) -> Option<Unit> {
        self.grid.filter(|grid| grid.measures(&self.blocks)).or_else(|| Unit::of(&self.blocks))
    }

    /// Its solution, if that keeps every rule.
    pub fn checked_solution(&self) -> Option<&[Block]> {
        self.solution.as_deref().filter(|solution| measure::is_solution(&self.blocks, solution))
    }

    /// The par, if it needs no search because the solution has no waste.
    pub fn proven_par(&self) -> Option<Par> {
        let solution = self.checked_solution().filter(|solution| measure::is_perfect(solution))?;
        Some(Par::perfect(solution.into()))
    }
}
