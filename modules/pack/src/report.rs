//! What the command says, while it searches and when it has finished.

use std::io::{self, Write};
use std::time::Duration;

use blocks::Rounded;
use blocks::files::Instance;
use flipstack_host::messages::{Failure, complain};
use flipstack_host::seed::Seed;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use strip_packer::Packing;

/// A live line on standard error, if that is a terminal. Dropping it clears the line.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn start(time: Option<Duration>) -> Self {
        let limit = time.map_or(String::new(), |time| format!(" of {}s", time.as_secs_f64()));
        let style = ProgressStyle::with_template("{spinner} {elapsed}{prefix}  {wide_msg}");
        let bar = ProgressBar::new_spinner()
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()))
            .with_prefix(limit)
            .with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Self(bar)
    }

    pub fn show(&self, packing: &Packing) {
        let (height, gap) = (length(packing.height), gap(packing));
        self.0.set_message(format!("height {height}, gap {gap}  (Ctrl-C stops and keeps it)"));
    }
}

/// Says on standard error what was read, so that a misread table shows before its result does.
pub fn what_was_read(instance: &Instance) {
    let count =
        |count: usize, one: &str| format!("{count} {one}{}", if count == 1 { "" } else { "s" });
    let source = instance.source.as_deref().unwrap_or("the blocks of a level");
    let mut line = format!("Read {}: {source}.", count(instance.rectangles.len(), "piece"));
    let locked = instance.rectangles.iter().filter(|rectangle| rectangle.is_locked).count();
    if locked > 0 {
        line += &format!(" {} may not be turned.", count(locked, "piece"));
    }
    if instance.rows_left_out > 0 {
        line += &format!(" Left out {}.", count(instance.rows_left_out, "row"));
    }
    complain(&line);
}

/// `seed` is shown if the user did not choose it.
pub fn summary(packing: &Packing, width: f64, seed: Option<Seed>) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    writeln!(out, "Blocks: {}", packing.placements.len())?;
    writeln!(out, "Height: {}", length(packing.height))?;
    writeln!(out, "Lower bound: {}", length(packing.lower_bound))?;
    writeln!(out, "Gap: {}", gap(packing))?;
    writeln!(out, "Proven optimal: {}", if packing.proven { "yes" } else { "no" })?;
    if let Some(seed) = seed {
        writeln!(out, "Seed: {seed}")?;
    }
    writeln!(out, "Width: {}", length(width))?;
    Ok(())
}

fn gap(packing: &Packing) -> String {
    format!("{:.2}%", 100.0 * (packing.height / packing.lower_bound - 1.0))
}

fn length(length: f64) -> String {
    if (1e-3..1e12).contains(&length) {
        format!("{:.6}", Rounded(length))
    } else {
        format!("{length:.6e}")
    }
}
