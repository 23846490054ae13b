//! Times the binary, from start to exit, as it creates and checks levels of 100,000 blocks.
//!
//! `cargo bench --bench big_levels`

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use blocks::files::{MAX_BLOCKS, level_text};
use flipstack::{Block, Rgb};

const RUNS: usize = 9;

fn main() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    fs::write(folder.join("colors"), include_str!("../assets/colors.txt"))?;
    let write = |name: &str, shape: fn(f64) -> [f64; 4]| {
        let blocks = (0..MAX_BLOCKS).map(|index| {
            let [x, y, width, height] = shape((index as f64 + 0.5) / MAX_BLOCKS as f64);
            Block::new(x, y, width, height, Rgb::new(0, 128, 128))
        });
        fs::write(folder.join(name), level_text(&blocks.collect::<Vec<_>>()))
    };
    write("rows", |at| [0.5, at, 1.0, 1e-5])?;
    write("columns", |at| [at, 0.5, 1e-5, 1.0])?;

    println!("| 100,000 blocks | Median of {RUNS} runs |\n| --- | --- |");
    let create = "create-blocks --no-window --seed 1 colors";
    for (job, arguments) in [
        ("Create, heavily overlapping", format!("{create} heap 100000")),
        ("Create a perfect fit", format!("{create} pieces 100000 --kind perfect-fit")),
        ("Check, heavily overlapping", "block-game --check heap".to_owned()),
        ("Check, tiny pieces", "block-game --check pieces".to_owned()),
        ("Check, touching rows", "block-game --check rows".to_owned()),
        ("Check, touching columns", "block-game --check columns".to_owned()),
    ] {
        let mut times: Vec<Duration> = (0..RUNS).map(|_| time(folder, &arguments)).collect();
        times.sort();
        println!("| {job} | {} ms |", times[RUNS / 2].as_millis());
    }
    Ok(())
}

fn time(folder: &Path, arguments: &str) -> Duration {
    let mut command = Command::new(env!("CARGO_BIN_EXE_flipstack"));
    command.args(arguments.split(' ')).current_dir(folder).env("FLIPSTACK_HOME", folder);
    let start = Instant::now();
    let output = command.output().expect("the binary starts");
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    start.elapsed()
}
