//! How many packings are proven optimal, beside CP-SAT.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use blocks::RandomStream;
use blocks::generate::Kind;
use clap::ValueEnum;
use flipstack::Seed;
use strip_packer::{Problem, Rotation};

use crate::literature;
use crate::measure::{self, Allowance, Result, piece};
use crate::peers::Peers;
use crate::rows::level;

#[derive(Clone, Copy, ValueEnum)]
pub enum Row {
    #[value(name = "2sp")]
    Literature,
    Classes,
    #[value(name = "13")]
    Thirteen,
    #[value(name = "14")]
    Fourteen,
}

/// Prints the table, and each instance's figures to stderr. `limit` is the most instances of one
/// class or size.
pub fn table(
    rows: &[Row],
    folder: Option<&Path>,
    first_seed: u64,
    limit: usize,
    peers: Option<&Peers>,
) -> Result<()> {
    let mut out = io::stdout();
    writeln!(out, "| Work | Instances | Ours | CP-SAT | Only CP-SAT | CP-SAT is lower |")?;
    writeln!(out, "| --- | --- | --- | --- | --- | --- |")?;
    let seeds = || (first_seed..).take(limit.min(20));
    let classes = || (1..=10).flat_map(|class| seeds().map(move |seed| of_class(class, seed)));
    let levels = |count| seeds().map(|seed| of_blocks(count, seed)).collect();
    for row in rows {
        // The CP-SAT model takes only whole numbers.
        let (title, seconds, instances, peers) = match (row, folder) {
            (Row::Literature, None) => continue,
            (Row::Literature, Some(folder)) => ("2sp", 5, literature::set(folder, "2sp")?, peers),
            (Row::Classes, _) => ("20 pieces of the ten classes", 2, classes().collect(), peers),
            (Row::Thirteen, _) => ("Levels of 13 blocks", 5, levels(13), None),
            (Row::Fourteen, _) => ("Levels of 14 blocks", 5, levels(14), None),
        };
        let allowance = Allowance { time: Duration::from_secs(seconds), threads: 2 };
        let [ours, theirs @ ..] = count(&instances, allowance, peers)?;
        let theirs = theirs.map(|count| peers.map_or(String::new(), |_| count.to_string()));
        let (all, theirs) = (instances.len(), theirs.join(" | "));
        writeln!(out, "| {title}, {seconds} s | {all} | {ours} | {theirs} |")?;
    }
    Ok(())
}

/// Our proofs, CP-SAT's, those that only CP-SAT has, and its lower packings.
fn count(
    instances: &[(String, Problem)],
    allowance: Allowance,
    peers: Option<&Peers>,
) -> Result<[usize; 4]> {
    let mut counts = [0; 4];
    for (name, problem) in instances {
        let ours = measure::ours(problem, allowance)?;
        let peer = peers.map(|peers| peers.solve("CP-SAT", problem, allowance));
        let peer = peer.transpose()?.flatten().map(|answer| (answer.height, answer.proven));
        writeln!(io::stderr(), "{name}: ours {:?}, CP-SAT {peer:?}", (ours.height, ours.proven))?;
        let (height, proven) = peer.unwrap_or((f64::INFINITY, false));
        if height < ours.lower_bound {
            return Err(format!("{name}: CP-SAT's packing is below our lower bound").into());
        }
        let marks = [ours.proven, proven, proven && !ours.proven, height < ours.height];
        counts.iter_mut().zip(marks).for_each(|(count, mark)| *count += usize::from(mark));
    }
    Ok(counts)
}

fn of_blocks(count: usize, seed: u64) -> (String, Problem) {
    let blocks = level(Kind::Scatter, count, seed);
    let pieces = blocks.iter().map(|block| piece(block.width(), block.height()));
    let problem = Problem::new(1.0, pieces, Rotation::Allowed).expect("the blocks fit the box");
    (format!("{count} blocks, seed {seed}"), problem)
}

/// Twenty pieces of one of Berkey and Wang's classes 1 to 6, or Martello and Vigo's 7 to 10.
fn of_class(class: usize, seed: u64) -> (String, Problem) {
    // The strip's width and the longest side, in the first six.
    const UNIFORM: [(u16, u8); 6] =
        [(10, 10), (30, 10), (40, 35), (100, 35), (100, 100), (300, 100)];
    // The ranges of the sides of wide, tall, large and small pieces. Each of the last four classes
    // has 70% of one kind, and 10% of each other.
    const KINDS: [[(u8, u8); 2]; 4] =
        [[(67, 100), (1, 50)], [(1, 50), (67, 100)], [(50, 100); 2], [(1, 50); 2]];

    let mut chance = RandomStream::new(Seed(seed), class as u64);
    let uniform = UNIFORM.get(class - 1);
    let pieces = (0..20).map(|_| {
        let ranges = match uniform {
            Some(&(_, longest)) => [(1, longest); 2],
            None => *KINDS.get(chance.below(10)).unwrap_or(&KINDS[class - 7]),
        };
        let [width, height] = ranges
            .map(|(least, most)| f64::from(least) + chance.below((most - least + 1).into()) as f64);
        piece(width, height)
    });
    let width = uniform.map_or(100, |&(width, _)| width);
    let problem = Problem::new(width.into(), pieces, Rotation::Forbidden).expect("they fit");
    (format!("class {class}, seed {seed}"), problem)
}
