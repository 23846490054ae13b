//! The sketch, the checks on its moves, and the level that it comes to.

use std::mem::replace;
use std::rc::Rc;

use blocks::files::MAX_BLOCKS;
use blocks::{Block, measure, scrambling};
use flipstack_host::history::Rules;

use super::contents::Contents;
use super::grid::Grid;
use super::moves::{Move, Splice};
use super::paint::painted;

#[derive(Debug, Clone, PartialEq)]
pub struct Sketch {
    contents: Contents,
    /// The last perfect fit that these same blocks lay in. Moving them about does not lose it.
    fit: Option<Rc<[Block]>>,
}

/// How a sketch's level begins.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Start {
    /// It is a heap already.
    AsItLies,
    /// It would open solved.
    Strewn,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("A level holds at most 100,000 blocks.")]
    TooMany,
    #[error("The level has no such block.")]
    NoSuchBlock,
    #[error("A block needs a width and a height.")]
    NoSize,
    #[error("There is no such grid.")]
    NoSuchGrid,
}

impl Sketch {
    pub fn new(contents: Contents) -> Result<Self, Refusal> {
        let mut sketch = Self::default();
        sketch.play(&Move::Open(contents)).map(|_| sketch)
    }

    pub fn contents(&self) -> &Contents {
        &self.contents
    }

    pub fn blocks(&self) -> &[Block] {
        &self.contents.blocks
    }

    pub fn grid(&self) -> Grid {
        self.contents.grid
    }

    /// As it was typed, or a stand-in.
    pub fn title(&self) -> &str {
        Some(self.contents.title.trim()).filter(|title| !title.is_empty()).unwrap_or("Untitled")
    }

    /// The blocks as they are saved and played.
    pub fn level(&self) -> (Vec<Block>, Start) {
        let recolored = |(&place, block): (&Block, &Block)| painted(place, block.color());
        let packing: Vec<Block> = match &self.fit {
            Some(fit) => fit.iter().zip(self.blocks()).map(recolored).collect(),
            None if measure::is_packing(self.blocks()) => self.blocks().into(),
            None => return (self.blocks().into(), Start::AsItLies),
        };
        (scrambling::scramble(&packing), Start::Strewn)
    }

    /// Two moves that make this sketch, with its perfect fit, from any other.
    pub(super) fn as_edit(&self) -> [Move; 2] {
        let fit = self.fit.as_deref().unwrap_or_default();
        let start =
            Contents { title: self.contents.title.clone(), grid: self.grid(), blocks: fit.into() };
        let all = Splice { at: 0, removed: fit.len(), inserted: self.blocks().into() };
        [Move::Open(start), Move::Blocks(vec![all])]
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
            Move::Grid(grid) | Move::Open(Contents { grid, .. }) if !grid.is_sound() => {
                Err(Refusal::NoSuchGrid)
            }
            Move::Blocks(splices) => {
                splices.iter().try_fold(self.blocks().len(), count_after).map(drop)
            }
            Move::Open(contents) => count_with(0, &contents.blocks).map(drop),
            Move::Grid(_) | Move::Rename(_) => Ok(()),
        }
    }

    /// Returns the move that takes it back.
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

impl Default for Sketch {
    fn default() -> Self {
        Self { contents: Contents::empty(Grid::USUAL), fit: None }
    }
}

impl Rules for Sketch {
    type Move = Move;
    type Refusal = Refusal;
    type Undo = (Move, Option<Rc<[Block]>>);

    const VERSION: u32 = 2;
    /// One move may hold a whole level.
    const MAX_BYTES: u64 = 4 << 30;

    fn play(&mut self, chosen: &Move) -> Result<Self::Undo, Refusal> {
        self.check(chosen)?;
        let back = self.apply(chosen.clone());
        let sides = |b: &Block| (b.width().min(b.height()), b.width().max(b.height()));
        let still_holds =
            |fit: &Rc<[Block]>| fit.iter().map(sides).eq(self.blocks().iter().map(sides));
        let fit = match chosen {
            Move::Rename(_) | Move::Grid(_) => self.fit.clone(),
            _ if measure::is_perfect(self.blocks()) => Some(self.blocks().into()),
            _ => self.fit.clone().filter(still_holds),
        };
        Ok((back, replace(&mut self.fit, fit)))
    }

    fn undo(&mut self, _: &Move, (back, fit): Self::Undo) {
        self.apply(back);
        self.fit = fit;
    }
}
