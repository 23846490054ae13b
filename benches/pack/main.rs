//! Reproduces the tables in docs/packer.md, with three solvers from PyPI beside ours.
//!
//! `cargo bench --bench pack -- [PACKING] [--python PYTHON] [--rows ROWS] [--proofs ROWS]`

mod families;
mod largest;
mod literature;
mod measure;
mod peers;
mod proofs;
mod rows;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{Parser, ValueEnum};
use strip_packer::Problem;

use self::measure::{Allowance, Result, gap, mean, mean_of_some};
use self::peers::Peers;
use self::rows::Row;

#[derive(Parser)]
struct Arguments {
    /// A folder that holds game/, hopper-turton/ and literature/. Without it only fresh levels are packed
    packing: Option<PathBuf>,
    /// Also run the peers, in a virtual environment made from this Python (3.12 or later)
    #[arg(long)]
    python: Option<PathBuf>,
    /// The seconds that a peer gets for each instance outside the literature's sets
    #[arg(long, default_value_t = 5)]
    peer_seconds: u64,
    /// The seconds that each solver gets for each instance of the literature
    #[arg(long, default_value_t = 10)]
    seconds: u64,
    /// The literature's sets to run [default: all, unless other rows are named]
    #[arg(long, value_delimiter = ',', requires = "packing")]
    sets: Vec<String>,
    /// The rows of levels and generated pieces to run [default: likewise]
    #[arg(long, value_delimiter = ',')]
    rows: Vec<Row>,
    /// The rows of proofs to run [default: likewise]
    #[arg(long, value_delimiter = ',')]
    proofs: Vec<proofs::Row>,
    /// The most instances in one cell, or of one class
    #[arg(long, default_value_t = 21)]
    limit: usize,
    /// The seed of the first fresh level
    #[arg(long, default_value_t = 1000)]
    seed: u64,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let peers = arguments.python.as_deref().map(Peers::install).transpose()?;
    let Arguments { packing, rows, sets, proofs, seconds, seed, limit, .. } = &arguments;
    let runs_all = rows.is_empty() && sets.is_empty() && proofs.is_empty();
    if runs_all || !rows.is_empty() {
        levels_table(
            if runs_all { Row::value_variants() } else { rows },
            &arguments,
            peers.as_ref(),
        )?;
    }
    if let Some(folder) = packing.as_deref().filter(|_| runs_all || !sets.is_empty()) {
        let is_wanted = |set: &str| runs_all || sets.iter().any(|wanted| wanted == set);
        literature::table(folder, is_wanted, Duration::from_secs(*seconds), peers.as_ref())?;
    }
    if runs_all || !proofs.is_empty() {
        let rows = if runs_all { proofs::Row::value_variants() } else { proofs };
        proofs::table(rows, packing.as_deref(), *seed, *limit, peers.as_ref())?;
    }
    Ok(())
}

fn levels_table(rows: &[Row], arguments: &Arguments, peers: Option<&Peers>) -> Result<()> {
    let mut out = io::stdout();
    writeln!(out, "| Work | Ours | Ours, fresh levels | {} |", Peers::NAMES.join(" | "))?;
    writeln!(out, "| --- | --- | --- | --- | --- |")?;
    for &row in rows {
        let mut files = arguments.packing.as_deref().map_or(Ok(Vec::new()), |at| row.files(at))?;
        files.truncate(arguments.limit);
        let mut cells = vec![row.title().to_owned(), ours(row, &files)?];
        cells.push(match row {
            Row::Largest => largest::run(row, arguments.seed)?,
            _ => ours(
                row,
                &row.fresh(arguments.seed).into_iter().take(arguments.limit).collect::<Vec<_>>(),
            )?,
        });
        for name in Peers::NAMES {
            cells.push(match peers {
                Some(peers) => theirs(peers, name, row, &files, arguments.peer_seconds)?,
                None => String::new(),
            });
        }
        writeln!(out, "| {} |", cells.join(" | "))?;
    }
    Ok(writeln!(out)?)
}

fn ours(row: Row, problems: &[Problem]) -> Result<String> {
    let (mut gaps, mut proven, mut slowest_proof) = (Vec::new(), 0, Duration::ZERO);
    for problem in problems {
        let started = Instant::now();
        let packing = measure::ours(problem, row.allowance())?;
        if packing.proven {
            proven += 1;
            slowest_proof = slowest_proof.max(started.elapsed());
        }
        gaps.push(gap(problem, packing.height));
    }
    let (count, slowest) = (problems.len(), slowest_proof.as_secs_f64());
    Ok(match proven {
        0 => mean(&gaps),
        _ => format!("{} ({proven} of {count} proven, within {slowest:.2} s)", mean(&gaps)),
    })
}

fn theirs(peers: &Peers, name: &str, row: Row, files: &[Problem], seconds: u64) -> Result<String> {
    let allowance = Allowance { time: Duration::from_secs(seconds), ..row.allowance() };
    let mut gaps = Vec::new();
    for problem in files {
        gaps.extend(peers.solve(name, problem, allowance)?.map(|it| gap(problem, it.height)));
    }
    Ok(mean_of_some(&gaps, files.len()))
}
