//! The title, palette and shapes of each built-in level.
//!
//! Records identify a level by its contents, so a released design must never change.

use blocks::catalog::LevelSet;
use blocks::generate::Palette::{self, *};

pub struct Design {
    pub title: &'static str,
    pub credit: Option<&'static str>,
    pub palette: Palette,
    pub shapes: Shapes,
}

pub enum Shapes {
    Scatter {
        count: usize,
        area: f64,
    },
    PerfectFit {
        count: usize,
        area: f64,
        seed: u64,
    },
    /// Widths and heights, from the bottom up and from left to right.
    Dissection {
        width: f64,
        pieces: Vec<(f64, f64)>,
    },
}

pub fn sets() -> [LevelSet<Design>; 3] {
    let set = |title: &str, description: &str, levels| LevelSet {
        title: title.to_owned(),
        description: description.to_owned(),
        levels,
    };
    [
        set("Scatter", "Blocks of random sizes. Pack them as low as you can.", scatter()),
        set("Perfect fit", "A rectangle cut into pieces. Leave no gap at all.", perfect_fit()),
        set("Classics", "Famous dissections, each with an exact fit.", classics()),
    ]
}

fn scatter() -> Vec<Design> {
    let design = |(title, palette, count, area)| Design {
        title,
        credit: None,
        palette,
        shapes: Shapes::Scatter { count, area },
    };
    let levels = [
        ("First Steps", Carnival, 5, 0.30),
        ("Tidy Up", Sorbet, 6, 0.38),
        ("Window Box", Meadow, 7, 0.42),
        ("Low Tide", Harbor, 8, 0.46),
        ("Moving Day", Terracotta, 10, 0.50),
        ("Ice House", Glacier, 12, 0.52),
        ("Market Stall", Carnival, 14, 0.55),
        ("Rooftops", Sunset, 17, 0.57),
        ("Print Shop", Bauhaus, 20, 0.60),
        ("Treasure Chest", Jewel, 24, 0.62),
        ("Dry Stone Wall", Terracotta, 30, 0.65),
        ("Full Cargo", Harbor, 36, 0.68),
    ];
    levels.map(design).into()
}

/// The seeds were chosen so that each level takes a backtracking search longer than the last.
fn perfect_fit() -> Vec<Design> {
    let design = |(title, palette, shapes)| Design { title, credit: None, palette, shapes };
    let cut = |count, area, seed| Shapes::PerfectFit { count, area, seed };
    let levels = [
        ("Four Corners", Sorbet, cut(4, 0.45, 1)),
        ("Pinwheel", Carnival, rectangles(20, &[(13, 4), (7, 8), (8, 9), (5, 4), (12, 5)])),
        ("Bento", Meadow, cut(6, 0.50, 4)),
        ("Windmill", Harbor, cut(7, 0.55, 2)),
        ("Courtyard", Terracotta, cut(8, 0.60, 4)),
        ("Pack Ice", Glacier, cut(9, 0.60, 2)),
        ("Composition", Bauhaus, cut(10, 0.62, 3)),
        ("Allotments", Meadow, cut(11, 0.65, 6)),
        ("Afterglow", Sunset, cut(12, 0.68, 3)),
        ("Whirlpool", Harbor, cut(14, 0.70, 2)),
        ("Clockwork", Carnival, cut(16, 0.75, 1)),
        ("Stained Glass", Jewel, cut(18, 0.80, 1)),
    ];
    levels.map(design).into()
}

#[rustfmt::skip]
fn classics() -> Vec<Design> {
    let design = |title, palette, shapes, credit| Design { title, credit: Some(credit), palette, shapes };
    vec![
        design("Fibonacci", Sunset,
            squares(21, &[13, 8, 5, 3, 2, 1, 1]),
            "Squares of the numbers in Fibonacci’s Liber Abaci (1202) fill 21 × 13."),
        design("One to Ten", Carnival,
            rectangles(11, &[(5, 10), (6, 3), (4, 7), (2, 8), (9, 1)]),
            "Five rectangles, with each side from 1 to 10 used once, make a square."),
        design("Mondrian", Bauhaus,
            rectangles(8, &[(3, 4), (2, 4), (2, 6), (1, 8), (5, 2), (7, 2)]),
            "The Mondrian art puzzle on 8 × 8: no two alike, and areas as close as can be."),
        design("Little Quilt", Sorbet,
            squares(7, &[4, 3, 2, 1, 3, 1, 1, 2, 2]),
            "Dudeney’s quilt problem on 7 × 7, which takes nine squares at the least."),
        design("Blanche’s Dissection", Glacier,
            blanche(),
            "A square in seven unlike rectangles of one area, by Blanche Descartes."),
        design("Moroń’s 33 × 32", Harbor,
            squares(33, &[18, 15, 7, 8, 14, 4, 10, 1, 9]),
            "Zbigniew Moroń, 1925: a rectangle made of nine squares, all different."),
        design("The Other Nine", Meadow,
            squares(69, &[36, 33, 5, 28, 25, 9, 2, 7, 16]),
            "69 × 61, the only other with nine, as Brooks, Smith, Stone and Tutte found."),
        design("Moroń’s 65 × 47", Terracotta,
            squares(65, &[25, 17, 23, 11, 6, 5, 24, 22, 3, 19]),
            "Zbigniew Moroń, 1925: his second perfect rectangle, of ten squares."),
        design("Stone’s Near Miss", Glacier,
            squares(177, &[99, 78, 21, 57, 77, 43, 16, 41, 34, 9, 25]),
            "Arthur Stone’s 177 × 176: eleven different squares, one unit from a square."),
        design("Mrs. Perkins’s Quilt", Carnival,
            squares(13, &[7, 6, 2, 4, 6, 1, 3, 1, 3, 2, 2]),
            "13 × 13 in eleven squares, set by Sam Loyd (1907) and Henry Dudeney (1917)."),
        design("Brooks’s Jigsaw", Sunset,
            squares(112, &[42, 31, 39, 20, 11, 3, 36, 33, 9, 14, 24, 5, 19]),
            "R. L. Brooks’s 112 × 75. His mother found a second way to fit it together."),
        design("Duijvestijn’s Square", Jewel,
            squares(112, &[50, 35, 27, 8, 19, 15, 17, 11, 6, 24, 29, 25, 9, 2, 7, 18, 16, 42, 4, 37, 33]),
            "A. J. W. Duijvestijn, 1978: 112 × 112 in 21 different squares, the fewest possible."),
    ]
}

fn squares(width: u32, sides: &[u32]) -> Shapes {
    rectangles(width, &sides.iter().map(|&side| (side, side)).collect::<Vec<_>>())
}

fn rectangles(width: u32, pieces: &[(u32, u32)]) -> Shapes {
    let pieces = pieces.iter().map(|&(width, height)| (width.into(), height.into())).collect();
    Shapes::Dissection { width: width.into(), pieces }
}

/// Every piece has a seventh of the area, so its width settles its height.
fn blanche() -> Shapes {
    let root = 19f64.sqrt();
    let fifteenths = [8.0 - root, 7.0 + root, 1.0 + root, root - 1.0, 7.0 - root, 9.0, 8.0 + root];
    let pieces = fifteenths.map(|width| (width / 15.0, 15.0 / (7.0 * width)));
    Shapes::Dissection { width: 1.0, pieces: pieces.into() }
}
