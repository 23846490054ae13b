//! The draft, which is the level being edited by hand: what it holds, the moves that change it, and
//! the playable level that it gives. Nothing in this folder draws or reads input.

pub mod colors;
mod grid;
pub mod index;
mod store;
#[cfg(test)]
mod tests;

use std::mem::replace;
use std::sync::Arc;

use block_ui::handling::slide::{Axis, confined};
use block_ui::own_levels::LONGEST_TITLE;
use blocks::files::MAX_BLOCKS;
use blocks::generate::Palette;
use blocks::{Block, Level, Rgb, TOLERANCE, measure, scrambling};
use flipstack_host::history::{Rules, Transcript};
use flipstack_host::store::Older;
use flipstack_host::text;
use serde::{Deserialize, Serialize};

use colors::{copy_looks, unlike_neighbors};
pub use grid::{CutLine, Grid};
pub use store::DraftStore;

use crate::widgets::UNTITLED;

/// With more blocks than this, the editor avoids work that an edit need not wait for.
pub const MANY_BLOCKS: usize = 2000;

#[derive(Debug, Clone, PartialEq)]
pub struct Draft {
    pub contents: Contents,
    /// The last perfect fit that blocks of these sizes lay in. Moving them about does not lose it.
    fit: Option<Arc<[Block]>>,
    /// Whether they lie in it now.
    is_perfect: bool,
}

/// The part of a draft that is stored.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Contents {
    pub title: String,
    pub grid: Grid,
    #[serde(with = "as_level_text")]
    pub blocks: Vec<Block>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// The splices are made in order.
    Blocks(Vec<Splice>),
    Rename(String),
    Grid(Grid),
    /// Replaces everything.
    Open(Contents),
}

/// Takes out a run of blocks, and puts others in their place.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Splice {
    pub at: usize,
    pub removed: usize,
    #[serde(with = "as_level_text")]
    pub inserted: Vec<Block>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{}", text!("too-many-blocks", count = MAX_BLOCKS))]
    TooMany,
    #[error("{}", text!("no-such-block"))]
    NoSuchBlock,
    #[error("{}", text!("no-size"))]
    NoSize,
    #[error("{}", text!("no-such-grid"))]
    NoSuchGrid,
}

impl Contents {
    pub fn empty(grid: Grid) -> Self {
        Self { title: String::new(), grid, blocks: Vec::new() }
    }

    /// One block from wall to wall, to be cut into a perfect fit, with room to work above it.
    pub fn rectangle(grid: Grid, palette: Palette) -> Self {
        let whole = Block::new(0.5, 0.0, 1.0, 0.0, Rgb::new(0, 0, 0));
        let whole = grid.spanning(whole, Axis::Y, [0.0, grid.nearest(0.6)]);
        Self { blocks: vec![unlike_neighbors(whole, &[], palette)], ..Self::empty(grid) }
    }

    /// A level as it starts, on its own grid. Blocks outside the box are brought in, so that they
    /// can be reached.
    pub fn of_level(level: &Level) -> Self {
        let reachable = |&block: &Block| if block.sticks_out() { confined(block) } else { block };
        Self {
            title: level.title.chars().filter(|c| !c.is_control()).take(LONGEST_TITLE).collect(),
            grid: Grid::of_level(level),
            blocks: level.blocks.iter().map(reachable).collect(),
        }
    }

    /// A level as its author stacked it, if it holds that.
    pub fn as_drawn(level: &Level) -> Option<Self> {
        let blocks =
            scrambling::unscramble(&level.blocks).or(level.checked_solution().map(Vec::from))?;
        Some(Self { blocks, ..Self::of_level(level) })
    }
}

impl Move {
    /// Puts `inserted` in place of the `removed` blocks from index `at` on.
    pub fn splice(at: usize, removed: usize, inserted: impl Into<Vec<Block>>) -> Self {
        Self::Blocks(vec![Splice { at, removed, inserted: inserted.into() }])
    }

    /// The block to select after this move, unless it changes no block or all of them.
    pub fn subject(&self) -> Option<usize> {
        let Self::Blocks(splices) = self else { return None };
        splices.last().filter(|splice| splice.removed <= 1).map(|splice| splice.at)
    }
}

impl Draft {
    pub fn new(contents: Contents) -> Result<Self, Refusal> {
        let mut draft = Self::default();
        draft.play(&Move::Open(contents)).map(|_| draft)
    }

    pub fn blocks(&self) -> &[Block] {
        &self.contents.blocks
    }

    /// As it is stored, and the same in every language.
    pub fn title(&self) -> &str {
        Some(self.contents.title.trim()).filter(|it| !it.is_empty()).unwrap_or(UNTITLED)
    }

    /// The level as it is saved and played. A packing is mixed up, or it would open solved.
    pub fn level(&self) -> Level {
        let blocks = match &self.fit {
            Some(fit) => scrambling::scramble(&copy_looks(self.blocks(), fit)),
            None if measure::is_packing(self.blocks()) => scrambling::scramble(self.blocks()),
            None => self.blocks().into(),
        };
        Level::new(self.title(), blocks).with_grid(self.contents.grid.unit())
    }

    /// Whether the blocks are a perfect fit, now that `chosen` is made. With many blocks, it looks
    /// for overlaps only around those that differ from the last fit.
    fn is_perfect_after(&self, chosen: &Move) -> bool {
        let blocks = self.blocks();
        let gaps = measure::room(blocks, measure::height(blocks)) - measure::area(blocks);
        // A change to many blocks may be of their colours alone, which only the last fit shows.
        let are_few = |all: &[Splice]| all.iter().all(|it| it.inserted.len() <= MANY_BLOCKS);
        let changed: Vec<Block> = match (chosen, &self.fit) {
            _ if gaps.abs() > TOLERANCE => return false,
            _ if blocks.len() <= MANY_BLOCKS => return measure::is_packing(blocks),
            (Move::Blocks(splices), _) if self.is_perfect && are_few(splices) => {
                splices.iter().flat_map(|splice| splice.inserted.clone()).collect()
            }
            (_, Some(fit)) if fit.len() == blocks.len() => {
                let has_moved =
                    |(now, was): &(&Block, &Block)| now.with_color(was.color()) != **was;
                blocks.iter().zip(fit.iter()).filter(has_moved).map(|pair| *pair.0).collect()
            }
            _ => return measure::is_packing(blocks),
        };
        let Some(around) = bounds(&changed) else { return true };
        let is_near = |block: &&Block| {
            block.intersects(&around)
                && (changed.len() > 16 || changed.iter().any(|it| it.intersects(block)))
        };
        measure::is_packing(&Vec::from_iter(blocks.iter().filter(is_near).copied()))
    }

    /// Two moves that turn any draft into this one, with its perfect fit.
    fn as_moves(&self) -> [Move; 2] {
        let fit = self.fit.as_deref().unwrap_or_default();
        let start = Contents { blocks: fit.into(), ..self.contents.clone() };
        [Move::Open(start), Move::splice(0, fit.len(), self.blocks())]
    }

    fn check(&self, chosen: &Move) -> Result<(), Refusal> {
        let has_size = |block: &Block| block.width() > 0.0 && block.height() > 0.0;
        let count_with = |kept: usize, new: &[Block]| match kept + new.len() {
            _ if !new.iter().all(has_size) => Err(Refusal::NoSize),
            count if count > MAX_BLOCKS => Err(Refusal::TooMany),
            count => Ok(count),
        };
        let count_after = |count: usize, Splice { at, removed, inserted }: &Splice| {
            let kept = count.checked_sub(*removed).filter(|kept| at <= kept);
            count_with(kept.ok_or(Refusal::NoSuchBlock)?, inserted)
        };
        match chosen {
            Move::Grid(grid) | Move::Open(Contents { grid, .. }) if !grid.is_valid() => {
                Err(Refusal::NoSuchGrid)
            }
            Move::Blocks(all) => all.iter().try_fold(self.blocks().len(), count_after).map(drop),
            Move::Open(contents) => count_with(0, &contents.blocks).map(drop),
            Move::Grid(_) | Move::Rename(_) => Ok(()),
        }
    }

    /// Returns the move that undoes it.
    fn apply(&mut self, chosen: Move) -> Move {
        let contents = &mut self.contents;
        match chosen {
            Move::Blocks(splices) => Move::Blocks(make_splices(&mut contents.blocks, splices)),
            Move::Rename(title) => Move::Rename(replace(&mut contents.title, title)),
            Move::Grid(grid) => Move::Grid(replace(&mut contents.grid, grid)),
            Move::Open(new) => Move::Open(replace(contents, new)),
        }
    }
}

/// Returns the splices that undo them.
fn make_splices(blocks: &mut Vec<Block>, mut splices: Vec<Splice>) -> Vec<Splice> {
    // Splices that run from the end of the list can as well run from its start.
    if splices.is_sorted_by(|first, next| next.at + next.removed.max(1) <= first.at) {
        splices.reverse();
        let (mut removed, mut inserted) = (0, 0);
        for splice in &mut splices {
            splice.at = splice.at + inserted - removed;
            (removed, inserted) = (removed + splice.removed, inserted + splice.inserted.len());
        }
    }
    // The blocks after a splice wait in `rest`, reversed, so that a run of splices shifts them once.
    let (mut rest, mut back) = (Vec::new(), Vec::new());
    for Splice { at, removed, inserted } in splices {
        let end = at + removed;
        if end > blocks.len() {
            blocks.extend(rest.drain(rest.len() + blocks.len() - end..).rev());
        } else if inserted.len() != removed {
            rest.extend(blocks.drain(end..).rev());
        }
        back.push(Splice {
            at,
            removed: inserted.len(),
            inserted: blocks.splice(at..end, inserted).collect(),
        });
    }
    blocks.extend(rest.into_iter().rev());
    back.reverse();
    back
}

impl Default for Draft {
    fn default() -> Self {
        Self { contents: Contents::empty(Grid::USUAL), fit: None, is_perfect: false }
    }
}

impl Rules for Draft {
    type Move = Move;
    type Refusal = Refusal;
    type Undo = (Move, Option<Arc<[Block]>>, bool);

    /// Version 2 had only free blocks.
    const VERSION: u32 = 3;
    /// One move may hold a whole level.
    const MAX_BYTES: u64 = 4 << 30;

    fn play(&mut self, chosen: &Move) -> Result<Self::Undo, Refusal> {
        self.check(chosen)?;
        let back = self.apply(chosen.clone());
        let can_return = |fit: &Arc<[Block]>| {
            let has_same_sides = fit.iter().map(sides).eq(self.blocks().iter().map(sides));
            has_same_sides
                && self.blocks().iter().zip(fit.iter()).all(|(now, was)| now.can_become(was))
        };
        let (fit, is_perfect) = match chosen {
            Move::Rename(_) | Move::Grid(_) => (self.fit.clone(), self.is_perfect),
            _ if self.is_perfect_after(chosen) => (Some(self.blocks().into()), true),
            _ => (self.fit.clone().filter(can_return), false),
        };
        Ok((back, replace(&mut self.fit, fit), replace(&mut self.is_perfect, is_perfect)))
    }

    fn undo(&mut self, _: &Move, (back, fit, is_perfect): Self::Undo) {
        self.apply(back);
        (self.fit, self.is_perfect) = (fit, is_perfect);
    }

    fn migrate(older: &Older) -> Option<Transcript<Move>> {
        older.read()
    }
}

/// The smallest block that holds all these, with the colour and the kind of the largest.
pub fn bounds(blocks: &[Block]) -> Option<Block> {
    let largest = *blocks.iter().max_by(|a, b| a.area().total_cmp(&b.area()))?;
    let [[left, right], [bottom, top]] = Axis::BOTH.map(|axis| {
        let edges = blocks.iter().map(|block| axis.edges(block));
        edges.fold(axis.edges(&largest), |all, one| [all[0].min(one[0]), all[1].max(one[1])])
    });
    Some(largest.with_size(right - left, top - bottom).with_corner(left, bottom))
}

/// The shorter side and the longer, which turning a block does not change.
pub fn sides(block: &Block) -> (f64, f64) {
    (block.width().min(block.height()), block.width().max(block.height()))
}

/// Blocks are stored as the lines of a level file, and so pass the same checks.
mod as_level_text {
    use blocks::Block;
    use blocks::files::{level_text, parse_level};
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(blocks: &[Block], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&String::from_utf8_lossy(&level_text(blocks)))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Block>, D::Error> {
        match String::deserialize(from)?.as_bytes() {
            [] => Ok(Vec::new()),
            text => parse_level(text).map_err(|_| D::Error::custom("damaged blocks")),
        }
    }
}
