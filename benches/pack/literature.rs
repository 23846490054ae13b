//! The literature's sets, without rotation, beside the published results of ISH.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use strip_packer::{Problem, Rotation};

use crate::measure::{self, Allowance, Result, mean, percent_over};
use crate::peers::Peers;

/// A line of `literature/reference.tsv`, with its instance.
struct Entry {
    set: String,
    name: String,
    problem: Problem,
    bound: f64,
    ish_gap: f64,
}

/// Prints a row for each of the sets that `is_wanted`, and each instance's figures to stderr.
pub fn table(
    folder: &Path,
    is_wanted: impl Fn(&str) -> bool,
    time: Duration,
    peers: Option<&Peers>,
) -> Result<()> {
    let (mut out, mut log) = (io::stdout(), io::stderr());
    let allowance = Allowance { time, threads: 2 };
    let entries = read(&folder.join("literature"))?;
    writeln!(out, "| Set | Instances | Pieces | Ours | ISH | packingsolver |")?;
    writeln!(out, "| --- | --- | --- | --- | --- | --- |")?;
    for set in entries.chunk_by(|a, b| a.set == b.set).filter(|set| is_wanted(&set[0].set)) {
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for Entry { name, problem, bound, ish_gap, .. } in set {
            let gap = percent_over(measure::ours(problem, allowance)?.height, *bound);
            let peer = peers.map(|peers| peers.solve("packingsolver", problem, allowance));
            let peer = peer.transpose()?.flatten().map(|it| percent_over(it.height, *bound));
            writeln!(log, "{name}: ours {gap:.3}, ISH {ish_gap:.2}, packingsolver {peer:.3?}")?;
            ours.push(gap);
            theirs.extend(peer);
        }
        let counts = || set.iter().map(|entry| entry.problem.pieces().len());
        let (fewest, most) = (counts().min().unwrap_or(0), counts().max().unwrap_or(0));
        let ish: Vec<f64> = set.iter().map(|entry| entry.ish_gap).collect();
        let theirs = peers.map_or(String::new(), |_| measure::mean_of_some(&theirs, set.len()));
        let (name, count, ours, ish) = (&set[0].set, set.len(), mean(&ours), mean(&ish));
        writeln!(out, "| {name} | {count} | {fewest} to {most} | {ours} | {ish} | {theirs} |")?;
    }
    Ok(())
}

/// The instances of one set, each with its name.
pub fn set(folder: &Path, name: &str) -> Result<Vec<(String, Problem)>> {
    let entries = read(&folder.join("literature"))?.into_iter().filter(|entry| entry.set == name);
    Ok(entries.map(|entry| (entry.name, entry.problem)).collect())
}

fn read(folder: &Path) -> Result<Vec<Entry>> {
    let path = folder.join("reference.tsv");
    let text = fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
    let entry = |line: &str| {
        let [set, name, _, bound, ish_gap] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("{}: not five columns: {line}", path.display()).into());
        };
        let problem =
            measure::load(&folder.join(format!("{set}/{name}.txt")), Rotation::Forbidden)?;
        let (set, name) = (set.to_owned(), name.to_owned());
        Ok(Entry { set, name, problem, bound: bound.parse()?, ish_gap: ish_gap.parse()? })
    };
    text.lines().skip(1).map(entry).collect()
}
