//! Generates packing problems that resemble the benchmark sets of the literature.

use blocks::RandomStream;
use clap::ValueEnum;
use flipstack::Seed;
use strip_packer::{PackOptions, Piece, Placement, Problem, Rotation, Size, pack_strip};

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Family {
    /// Real sides from 0.05 to 0.25 in a strip of width 1, as in the game. They may turn.
    Scatter,
    /// The same, with one block in ten fixed in mid-air.
    MidAir,
    /// The same, with one block in five fixed where a good packing has it.
    Kept,
    /// Whole sides spread evenly in logarithm from 1 to 150, in a square strip.
    Spread,
    /// The same with real sides, which may turn.
    SpreadReal,
    /// A square cut into pieces of like area and shape, rounded to whole numbers.
    Nice,
    /// The same, with areas and shapes that differ a hundredfold.
    Path,
    /// Random cuts of random pieces, down to a side of 3.
    Burke,
    /// The same in a larger rectangle, down to a side of 1.
    Cx,
    /// 32 huge pieces, and small ones for the rest.
    Zdf,
}

impl Family {
    pub fn problem(self, count: usize, seed: u64) -> Problem {
        let chance = &mut RandomStream::new(Seed(seed), self as u64);
        let (width, sizes) = match self {
            Self::Scatter | Self::MidAir | Self::Kept => {
                (1.0, drawn(count, || chance.between(0.05, 0.25)))
            }
            Self::Spread => in_a_square(drawn(count, || spread(chance, 150.0).round())),
            Self::SpreadReal => in_a_square(drawn(count, || spread(chance, 150.0))),
            Self::Nice => (1000.0, cut_within_ratios(count, 4.0, 7.0, chance)),
            Self::Path => (1000.0, cut_within_ratios(count, 100.0, 100.0, chance)),
            Self::Burke => {
                let height = (40.0 + 0.5 * count as f64).round();
                (100.0, cut_at_random(Size { width: 100.0, height }, count, 3.0, chance))
            }
            Self::Cx => {
                (400.0, cut_at_random(Size { width: 400.0, height: 600.0 }, count, 1.0, chance))
            }
            Self::Zdf => (3000.0, huge_and_small(count, chance)),
        };
        let mut pieces: Vec<Piece> = sizes.into_iter().map(Piece::Free).collect();
        match self {
            Self::MidAir => fix_in_mid_air(&mut pieces, count / 10, chance),
            Self::Kept => fix_as_packed(&mut pieces, count / 5),
            _ => {}
        }
        let turns = matches!(self, Self::Scatter | Self::MidAir | Self::Kept | Self::SpreadReal);
        let rotation = if turns { Rotation::Allowed } else { Rotation::Forbidden };
        Problem::new(width, pieces, rotation).expect("every recipe fits its strip")
    }
}

fn drawn(count: usize, mut side: impl FnMut() -> f64) -> Vec<Size> {
    (0..count).map(|_| Size { width: side(), height: side() }).collect()
}

/// From 1 to `most`, evenly in logarithm.
fn spread(chance: &mut RandomStream, most: f64) -> f64 {
    most.powf(chance.between(0.0, 1.0))
}

fn in_a_square(sizes: Vec<Size>) -> (f64, Vec<Size>) {
    let area: f64 = sizes.iter().map(|size| size.area()).sum();
    (area.sqrt().ceil().max(150.0), sizes)
}

/// The small ones shrink as they grow in number, and so stay below a tenth of the area.
fn huge_and_small(count: usize, chance: &mut RandomStream) -> Vec<Size> {
    let small = (2000.0 / (count as f64).sqrt()).min(50.0);
    let size = |index| {
        let (width, height) = match index {
            0..32 => (115.0 * spread(chance, 17.0), chance.between(360.0, 700.0)),
            _ if index < 500 => (spread(chance, 130.0), spread(chance, 130.0)),
            _ => (spread(chance, small), spread(chance, small)),
        };
        Size { width: width.round(), height: height.round() }
    };
    (0..count).map(size).collect()
}

/// Cuts a random piece in two, one way or the other, until there are `count`. `cut` gives the
/// width of the left part of a piece, or refuses; it is also told the largest piece's area.
fn cut_up(
    whole: Size,
    count: usize,
    chance: &mut RandomStream,
    cut: impl Fn(Size, f64, &mut RandomStream) -> Option<f64>,
) -> Vec<Size> {
    let (mut sizes, mut largest) = (vec![whole], whole.area());
    while sizes.len() < count {
        let (index, sideways) = (chance.below(sizes.len()), chance.coin());
        let turn = |size: Size| if sideways { size.turned() } else { size };
        let size = turn(sizes[index]);
        let Some(width) = cut(size, largest, chance) else { continue };
        sizes[index] = turn(Size { width, ..size });
        sizes.push(turn(Size { width: size.width - width, ..size }));
        if size.area() == largest {
            largest = sizes.iter().map(|size| size.area()).fold(0.0, f64::max);
        }
    }
    sizes
}

fn cut_at_random(whole: Size, count: usize, least: f64, chance: &mut RandomStream) -> Vec<Size> {
    cut_up(whole, count, chance, |size, _, chance| {
        let most = size.width - least;
        (most >= least).then(|| chance.between(least, most + 1.0).floor().min(most))
    })
}

/// No piece is more than `shapes` times as long as it is wide, or `areas` times another.
fn cut_within_ratios(
    count: usize,
    shapes: f64,
    areas: f64,
    chance: &mut RandomStream,
) -> Vec<Size> {
    let square = Size { width: 1000.0, height: 1000.0 };
    let sizes = cut_up(square, count, chance, |Size { width, height }, largest, chance| {
        let least = f64::max(height / shapes, largest / areas / height);
        (2.0 * least <= width).then(|| chance.between(least, width - least))
    });
    let whole = |length: f64| length.round().max(1.0);
    sizes.iter().map(|size| Size { width: whole(size.width), height: whole(size.height) }).collect()
}

/// Fixes the first `count` pieces apart from each other, anywhere below the area bound.
fn fix_in_mid_air(pieces: &mut [Piece], count: usize, chance: &mut RandomStream) {
    let height: f64 = pieces.iter().map(|piece| piece.size().area()).sum();
    let mut fixed: Vec<Placement> = Vec::new();
    while fixed.len() < count {
        let size = pieces[fixed.len()].size();
        let left = chance.between(0.0, 1.0 - size.width);
        let place = size.at(left, chance.between(0.0, (height - size.height).max(0.0)));
        let is_apart = |other: &Placement| {
            (other.right() <= place.left || place.right() <= other.left)
                || (other.top() <= place.bottom || place.top() <= other.bottom)
        };
        if fixed.iter().all(is_apart) {
            pieces[fixed.len()] = Piece::Fixed(place);
            fixed.push(place);
        }
    }
}

fn fix_as_packed(pieces: &mut [Piece], count: usize) {
    let places = packed(pieces, 50);
    for (piece, place) in pieces.iter_mut().zip(places).take(count) {
        *piece = Piece::Fixed(place);
    }
}

fn packed(pieces: &[Piece], work: u64) -> Vec<Placement> {
    let sizes: Vec<Size> = pieces.iter().map(Piece::size).collect();
    pack_strip(&sizes, 1.0, &PackOptions::work(work)).expect("the blocks fit the box").placements
}
