//! The table's rows, and the problems behind each.

use std::path::Path;

use clap::ValueEnum;
use flipstack::Block;
use flipstack::internals::Seed;
use flipstack::internals::blocks::files::{InstanceHints, MAX_BLOCKS, read_instance};
use flipstack::internals::blocks::generate::{Count, Kind, Palette, Recipe, Sizes};
use flipstack::internals::blocks::packer::{Piece, Problem, Rotation, Size};

use crate::Result;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Row {
    #[value(name = "10")]
    Ten,
    #[value(name = "20")]
    Twenty,
    #[value(name = "30")]
    Thirty,
    #[value(name = "40")]
    Forty,
    Hopper,
    HopperUpright,
    Cut,
    #[value(name = "1000")]
    Thousand,
    #[value(name = "100000")]
    Largest,
}

impl Row {
    pub fn title(self) -> &'static str {
        match self {
            Self::Ten => "10 blocks, 1 s, one thread",
            Self::Twenty => "20 blocks, likewise",
            Self::Thirty => "30 blocks, likewise",
            Self::Forty => "40 blocks, likewise",
            Self::Hopper => "Hopper-Turton C, 2 s, two threads",
            Self::HopperUpright => "The same, without rotation",
            Self::Cut => "7 to 16 real-valued pieces cut from a rectangle, 2 s, one thread",
            Self::Thousand => "1,000 blocks, 2 s, two threads",
            Self::Largest => "100,000 blocks, the whole command with `--time 5`, two threads",
        }
    }

    /// Seconds and threads for each instance.
    pub fn allowance(self) -> (u64, usize) {
        match self {
            Self::Ten | Self::Twenty | Self::Thirty | Self::Forty => (1, 1),
            Self::Hopper | Self::HopperUpright | Self::Thousand => (2, 2),
            Self::Cut => (2, 1),
            Self::Largest => (5, 2),
        }
    }

    /// The size of the row's levels of random blocks.
    fn blocks(self) -> Option<usize> {
        match self {
            Self::Ten => Some(10),
            Self::Twenty => Some(20),
            Self::Thirty => Some(30),
            Self::Forty => Some(40),
            Self::Thousand => Some(1000),
            Self::Largest => Some(MAX_BLOCKS),
            Self::Hopper | Self::HopperUpright | Self::Cut => None,
        }
    }

    pub fn files(self, folder: &Path) -> Result<Vec<Problem>> {
        let names: Vec<String> = match (self, self.blocks()) {
            (Self::Hopper | Self::HopperUpright, _) => {
                (0..21).map(|k| format!("hopper-turton/C{}_{}.txt", k / 3 + 1, k % 3 + 1)).collect()
            }
            (_, Some(n @ ..=40)) => (0..10).map(|k| format!("game/n{n}_k{k}.txt")).collect(),
            _ => Vec::new(),
        };
        let upright = self == Self::HopperUpright;
        let rotation = if upright { Rotation::Forbidden } else { Rotation::Allowed };
        let load = |name: &String| {
            let instance = read_instance(&folder.join(name), InstanceHints::default())
                .map_err(|error| error.to_string())?;
            let pieces = instance.rectangles.iter().map(|given| piece(given.width, given.height));
            Ok(Problem::new(instance.strip_width, pieces, rotation)?)
        };
        names.iter().map(load).collect()
    }

    /// Levels as CreateBlocks makes them, from seeds that played no part in tuning.
    pub fn fresh(self, first_seed: u64) -> impl Iterator<Item = Problem> {
        let shapes: Vec<(Kind, usize)> = match (self, self.blocks()) {
            (Self::Cut, _) => (7..=16).flat_map(|count| [(Kind::PerfectFit, count); 2]).collect(),
            (_, Some(count)) => vec![(Kind::Scatter, count); if count <= 40 { 20 } else { 3 }],
            (_, None) => Vec::new(),
        };
        shapes.into_iter().zip(first_seed..).map(|((kind, count), seed)| {
            let blocks = level(kind, count, seed);
            let pieces = blocks.iter().map(|block| piece(block.width(), block.height()));
            Problem::new(1.0, pieces, Rotation::Allowed).expect("generated blocks fit the box")
        })
    }
}

pub fn level(kind: Kind, count: usize, seed: u64) -> Vec<Block> {
    let count = Count::new(count).expect("the rows' counts are in range");
    let sizes = if kind == Kind::Scatter { Sizes::DEFAULT } else { Sizes::suited_to(count) };
    Recipe { kind, count, sizes, palette: Palette::Css, seed: Seed(seed) }.generate().blocks
}

pub fn piece(width: f64, height: f64) -> Piece {
    Piece::Free(Size { width, height })
}
