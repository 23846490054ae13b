//! Searches for lower solutions to the levels of some sets, and writes any that it finds into their
//! files, with the bounds that it proves. Every level keeps its id. Comments are not kept.
//!
//! `cargo run --release --example make_levels [WORK [FILE]...]`
//!
//! With no FILE it takes the built-in sets. WORK is the packer's budget for each level. It counts
//! steps and not time, so the same packer writes the same files on every machine.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use blocks::par::Par;
use blocks::set::{LevelSet, is_set_file};
use blocks::{Level, TOLERANCE, measure};

const DEFAULT_WORK: u64 = 20_000;

fn main() -> Result<(), Box<dyn Error>> {
    let work = std::env::args().nth(1).map_or(Ok(DEFAULT_WORK), |work| work.parse())?;
    let mut files: Vec<PathBuf> = std::env::args_os().skip(2).map(PathBuf::from).collect();
    if files.is_empty() {
        let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("levels"))?;
        files.extend(entries.flatten().map(|entry| entry.path()).filter(|path| is_set_file(path)));
    }
    for path in files {
        let old = LevelSet::read(&path).map_err(|error| error.in_file(&path).to_string())?;
        let mut set = old.clone();
        set.levels.iter_mut().try_for_each(|level| improve(level, work))?;
        if set != old {
            fs::write(path, set.text())?;
        }
    }
    Ok(())
}

fn improve(level: &mut Level, work: u64) -> Result<(), Box<dyn Error>> {
    let known = level.solution.as_deref();
    let Par { height, lower_bound, solution } =
        Par::search_from(&level.blocks, known, work, &false.into(), |_| {})?;
    println!("{}: bound {lower_bound:.4}, par {height:.4}", level.title);
    if height < known.map_or(f64::MAX, measure::height) - TOLERANCE {
        level.solution = Some(solution);
    }
    let known_bound = level.lower_bound.unwrap_or_else(|| measure::area_bound(&level.blocks));
    if lower_bound > known_bound + TOLERANCE {
        level.lower_bound = Some(lower_bound);
    }
    Ok(())
}
