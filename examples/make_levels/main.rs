//! Writes the built-in levels, their solutions and their index into `levels/`.
//!
//! `cargo run --release --example make_levels [WORK]`
//!
//! WORK is the packer's budget for each Scatter level. It counts steps and not time, so the same
//! packer writes the same files on every machine.

mod appearance;
mod designs;

use std::error::Error;
use std::fs;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use blocks::catalog::{Entry, LevelSet};
use blocks::files::level_text;
use blocks::generate::{Count, Extras, Kind, Palette, Recipe, Sizes};
use blocks::par::Par;
use blocks::{Measurements, TOLERANCE, measure};
use flipstack::{Block, Rgb, Seed};

use designs::{Design, Shapes};

const DEFAULT_WORK: u64 = 20_000;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let work = std::env::args().nth(1).map_or(Ok(DEFAULT_WORK), |work| work.parse())?;
    let levels = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
    let mut index = Vec::new();
    for LevelSet { title, description, levels: designs } in designs::sets() {
        let folder = slug(&title);
        fs::create_dir_all(levels.join(&folder))?;
        let write = |(design, number): (&Design, u32)| {
            let name = format!("{folder}/{number:02}-{}", slug(design.title));
            write_level(design, name, &levels, work)
        };
        let entries = designs.iter().zip(1..).map(write).collect::<Outcome<_>>()?;
        index.push(LevelSet { title, description, levels: entries });
    }
    Ok(fs::write(levels.join("index.json"), serde_json::to_string_pretty(&index)? + "\n")?)
}

fn write_level(design: &Design, name: String, levels: &Path, work: u64) -> Outcome<Entry> {
    let colors = design.palette.colors();
    let (start, Par { height, lower_bound, solution }) = match &design.shapes {
        Shapes::Scatter { count, area } => {
            // Nothing about the start depends on the packer, so a better par keeps the level's id.
            let start =
                appearance::scatter(&appearance::color_in_turn(scatter(*count, *area)?, colors));
            let par = Par::search(&start, work, &AtomicBool::new(false), |_| {})?;
            (start, par)
        }
        Shapes::PerfectFit { count, area, seed } => {
            let recipe = recipe(Kind::PerfectFit, *count, *area, *seed)?;
            tiling(recipe.generate().solution.ok_or("a perfect fit has a solution")?, colors)
        }
        Shapes::Dissection { width, pieces } => tiling(assemble(*width, pieces), colors),
    };
    let area = measure::area(&solution);
    if !Measurements::of(&solution).is_valid() {
        return Err(format!("the solution of {name} is not valid").into());
    }
    println!(
        "{name}: {} blocks, area {area:.4}, bound {lower_bound:.4}, par {height:.4}",
        start.len()
    );
    fs::write(levels.join(format!("{name}.txt")), level_text(&start))?;
    fs::write(levels.join(format!("{name}.solution")), level_text(&solution))?;
    let credit = design.credit.map(str::to_owned);
    Ok(Entry { name, title: design.title.to_owned(), credit, lower_bound })
}

/// Sizes that give about this area, from half the average side to half as much again.
fn recipe(kind: Kind, count: usize, area: f64, seed: u64) -> Outcome<Recipe> {
    let side = (area / count as f64).sqrt();
    Ok(Recipe {
        kind,
        extras: Extras::None,
        count: Count::new(count).ok_or("the count is out of range")?,
        sizes: Sizes::between(0.45 * side, 1.55 * side).ok_or("the sizes are out of range")?,
        palette: Palette::Carnival,
        seed: Seed(seed),
    })
}

/// The first draw that has the area asked for, since small draws vary a lot.
fn scatter(count: usize, area: f64) -> Outcome<Vec<Block>> {
    let mut recipe = recipe(Kind::Scatter, count, area, 1000 * count as u64)?;
    while (measure::area(&recipe.generate().blocks) - area).abs() > 0.01 {
        recipe.seed.0 += 1;
    }
    Ok(recipe.generate().blocks)
}

/// The start and the par of a level that has no waste.
fn tiling(pieces: Vec<Block>, colors: &[Rgb]) -> (Vec<Block>, Par) {
    let par = Par::perfect(appearance::color_as_a_map(pieces, colors));
    assert!(par.height - measure::area(&par.solution) < TOLERANCE, "the pieces leave a gap");
    (appearance::scatter(&par.solution), par)
}

/// Puts each piece in the lowest, leftmost free corner, as one reads a Bouwkamp code.
fn assemble(width: f64, pieces: &[(f64, f64)]) -> Vec<Block> {
    let mut placed: Vec<Block> = Vec::new();
    for &(across, up) in pieces {
        let edges = |edge: fn(&Block) -> f64| {
            let mut edges: Vec<f64> = placed.iter().map(edge).chain([0.0]).collect();
            edges.sort_by(f64::total_cmp);
            edges
        };
        let (lefts, bottoms) = (edges(Block::right), edges(Block::top));
        let (across, up) = (across / width, up / width);
        let at = |left: f64, bottom: f64| {
            Block::new(left + across / 2.0, bottom + up / 2.0, across, up, Rgb::new(0, 0, 0))
        };
        let places = bottoms.iter().flat_map(|&y| lefts.iter().map(move |&x| at(x, y)));
        let mut free =
            places.filter(|b| !b.sticks_out() && !placed.iter().any(|p| p.intersects(b)));
        let block = free.next().expect("the pieces fit in the box");
        placed.push(block);
    }
    placed
}

fn slug(title: &str) -> String {
    let plain = title.to_lowercase().replace('ń', "n").replace('×', "by").replace(['’', '.'], "");
    plain.split_whitespace().collect::<Vec<_>>().join("-")
}
