//! Packs the largest level with the `flipstack pack` command, to measure its time and memory.

use std::fs;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use blocks::files::{MAX_BLOCKS, level_text, read_level};
use blocks::generate::Kind;
use strip_packer::{Problem, Rotation, Size, check};

use crate::measure::{Allowance, Result, gap, piece};
use crate::rows::{Row, level};

pub fn run(row: Row, seed: u64) -> Result<String> {
    let folder = tempfile::tempdir()?;
    let blocks = level(Kind::Scatter, MAX_BLOCKS, seed);
    fs::write(folder.path().join("level"), level_text(&blocks))?;

    let Allowance { time, threads } = row.allowance();
    let seconds = time.as_secs();
    let started = Instant::now();
    let mut child = Command::new(env!("CARGO_BIN_EXE_flipstack"))
        .args(format!("pack level --out packed --time {seconds} --threads {threads}").split(' '))
        .current_dir(folder.path())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let mut megabytes = None;
    while child.try_wait()?.is_none() {
        megabytes = peak_megabytes(child.id()).or(megabytes);
        std::thread::sleep(Duration::from_millis(5));
    }
    let took = started.elapsed().as_secs_f64();

    let pieces = blocks.iter().map(|block| piece(block.width(), block.height()));
    let problem = Problem::new(1.0, pieces, Rotation::Allowed)?;
    let placements: Vec<_> = (read_level(&folder.path().join("packed"))?.iter())
        .map(|b| Size { width: b.width(), height: b.height() }.at(b.left(), b.bottom()))
        .collect();
    let gap = gap(&problem, check(&problem, &placements)?);
    let memory = megabytes.map_or(String::new(), |megabytes| format!(", {megabytes} MB"));
    Ok(format!("{gap:.2}% ({took:.1} s{memory})"))
}

/// Known on Linux only.
fn peak_megabytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<u64>().ok()? * 1024 / 1_000_000)
}
