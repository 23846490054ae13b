//! The rows of the benchmark's table of results, and the problems that each row packs.

use std::path::Path;
use std::time::Duration;

use blocks::files::MAX_BLOCKS;
use blocks::generate::{Count, Extras, Kind, Palette, Recipe, Sizes};
use clap::ValueEnum;
use flipstack::{Block, Seed};
use strip_packer::{Problem, Rotation};

use crate::families::Family;
use crate::measure::{Allowance, Result, load, piece};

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
    MidAir,
    Kept,
    Cut300,
    Spread250,
    Spread300,
    Spread1000,
    Spread5000,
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
            Self::MidAir => "30 blocks, three of them fixed in mid-air, 1 s, one thread",
            Self::Kept => "30 blocks, six of them fixed where a good packing has them, likewise",
            Self::Cut300 => "300 pieces cut from a rectangle, 2 s, two threads",
            Self::Spread250 => "250 pieces with sides from 1 to 150, 4 s, two threads",
            Self::Spread300 => "300 such pieces",
            Self::Spread1000 => "1,000 such pieces",
            Self::Spread5000 => "5,000 such pieces",
            Self::Thousand => "1,000 blocks, 2 s, two threads",
            Self::Largest => "100,000 blocks, the whole command with `--time 5`, two threads",
        }
    }

    pub fn allowance(self) -> Allowance {
        let (seconds, threads) = match self {
            Self::Ten | Self::Twenty | Self::Thirty | Self::Forty | Self::MidAir | Self::Kept => {
                (1, 1)
            }
            Self::Hopper | Self::HopperUpright | Self::Cut300 | Self::Thousand => (2, 2),
            Self::Cut => (2, 1),
            Self::Spread250 | Self::Spread300 | Self::Spread1000 | Self::Spread5000 => (4, 2),
            Self::Largest => (5, 2),
        };
        Allowance { time: Duration::from_secs(seconds), threads }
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
            _ => None,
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
        names.iter().map(|name| load(&folder.join(name), rotation)).collect()
    }

    /// Generated instances, from seeds that played no part in tuning.
    pub fn fresh(self, first_seed: u64) -> Vec<Problem> {
        let levels = |kind, counts: &[usize]| {
            let problem = |(&count, seed)| {
                let blocks = level(kind, count, seed);
                let pieces = blocks.iter().map(|block| piece(block.width(), block.height()));
                Problem::new(1.0, pieces, Rotation::Allowed).expect("generated blocks fit the box")
            };
            counts.iter().zip(first_seed..).map(problem).collect()
        };
        let of_family = |family: Family, count, instances| {
            (first_seed..).take(instances).map(|seed| family.problem(count, seed)).collect()
        };
        match (self, self.blocks()) {
            (_, Some(count)) => {
                levels(Kind::Scatter, &vec![count; if count <= 40 { 20 } else { 3 }])
            }
            (Self::Cut, _) => {
                levels(Kind::PerfectFit, &(7..=16).flat_map(|count| [count; 2]).collect::<Vec<_>>())
            }
            (Self::Cut300, _) => levels(Kind::PerfectFit, &[300; 3]),
            (Self::MidAir, _) => of_family(Family::MidAir, 30, 20),
            (Self::Kept, _) => of_family(Family::Kept, 30, 20),
            (Self::Spread250, _) => of_family(Family::SpreadReal, 250, 3),
            (Self::Spread300, _) => of_family(Family::SpreadReal, 300, 3),
            (Self::Spread1000, _) => of_family(Family::SpreadReal, 1000, 3),
            (Self::Spread5000, _) => of_family(Family::SpreadReal, 5000, 3),
            (_, None) => Vec::new(),
        }
    }
}

pub fn level(kind: Kind, count: usize, seed: u64) -> Vec<Block> {
    let count = Count::new(count).expect("the rows' counts are in range");
    let sizes = if kind == Kind::Scatter { Sizes::DEFAULT } else { Sizes::suited_to(count) };
    Recipe { kind, extras: Extras::None, count, sizes, palette: Palette::Css, seed: Seed(seed) }
        .generate()
        .blocks
}
