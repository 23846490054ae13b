//! The draft, which is the level being edited by hand: what it holds, the moves that change it, and
//! the playable level that it gives. Nothing in this folder draws or reads input.

pub mod colors;
mod grid;
mod store;
#[cfg(test)]
mod tests;

use std::mem::replace;
use std::rc::Rc;

use block_ui::handling::slide::{Axis, confined};
use block_ui::own_levels::LONGEST_TITLE;
use blocks::files::MAX_BLOCKS;
use blocks::generate::Palette;
use blocks::{Block, Rgb, measure, scrambling};
use flipstack_host::history::Rules;
use flipstack_host::text;
use serde::{Deserialize, Serialize};

use colors::{copy_colors, unlike_neighbors};
pub use grid::{CutLine, Grid};
pub use store::{DraftStore, Unsaved};

#[derive(Debug, Clone, PartialEq)]
pub struct Draft {
    pub contents: Contents,
    /// The last perfect fit that blocks of these sizes lay in. Moving them about does not lose it.
    fit: Option<Rc<[Block]>>,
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

    /// A level, on a grid that suits it. A perfect fit that was cut by hand is put together again.
    /// Blocks outside the box are brought in, so that they can be reached.
    pub fn of_level(title: &str, blocks: &[Block]) -> Self {
        let fit = scrambling::unscramble(blocks).filter(|packing| measure::is_perfect(packing));
        let reachable = |&block: &Block| if block.sticks_out() { confined(block) } else { block };
        Self {
            title: title.chars().filter(|c| !c.is_control()).take(LONGEST_TITLE).collect(),
            grid: Grid::suited_to(blocks),
            blocks: fit.unwrap_or_else(|| blocks.iter().map(reachable).collect()),
        }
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

    pub fn title(&self) -> &str {
        Some(self.contents.title.trim()).filter(|it| !it.is_empty()).unwrap_or(text!("untitled"))
    }

    /// The blocks as they are saved and played. A packing is mixed up, or it would open solved.
    pub fn level(&self) -> Vec<Block> {
        let packing = match &self.fit {
            Some(fit) => &copy_colors(self.blocks(), fit),
            None if measure::is_packing(self.blocks()) => self.blocks(),
            None => return self.blocks().into(),
        };
        scrambling::scramble(packing)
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
            Move::Blocks(splices) => {
                let make = |Splice { at, removed, inserted }| Splice {
                    at,
                    removed: inserted.len(),
                    inserted: contents.blocks.splice(at..at + removed, inserted).collect(),
                };
                let mut back: Vec<Splice> = splices.into_iter().map(make).collect();
                back.reverse();
                Move::Blocks(back)
            }
            Move::Rename(title) => Move::Rename(replace(&mut contents.title, title)),
            Move::Grid(grid) => Move::Grid(replace(&mut contents.grid, grid)),
            Move::Open(new) => Move::Open(replace(contents, new)),
        }
    }
}

impl Default for Draft {
    fn default() -> Self {
        Self { contents: Contents::empty(Grid::USUAL), fit: None }
    }
}

impl Rules for Draft {
    type Move = Move;
    type Refusal = Refusal;
    type Undo = (Move, Option<Rc<[Block]>>);

    const VERSION: u32 = 2;
    /// One move may hold a whole level.
    const MAX_BYTES: u64 = 4 << 30;

    fn play(&mut self, chosen: &Move) -> Result<Self::Undo, Refusal> {
        self.check(chosen)?;
        let back = self.apply(chosen.clone());
        let same_sizes =
            |fit: &Rc<[Block]>| fit.iter().map(sides).eq(self.blocks().iter().map(sides));
        let fit = match chosen {
            Move::Rename(_) | Move::Grid(_) => self.fit.clone(),
            _ if measure::is_perfect(self.blocks()) => Some(self.blocks().into()),
            _ => self.fit.clone().filter(same_sizes),
        };
        Ok((back, replace(&mut self.fit, fit)))
    }

    fn undo(&mut self, _: &Move, (back, fit): Self::Undo) {
        self.apply(back);
        self.fit = fit;
    }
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
