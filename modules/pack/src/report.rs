//! What `pack` prints: its progress, and then the result as text or as JSON.

use std::io::{self, BufWriter, Write};
use std::time::Duration;

use blocks::Rounded;
use blocks::files::Instance;
use flipstack_host::seed::Seed;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use strip_packer::{Packing, Placement};

/// A live line on standard error, if that is a terminal. Dropping it clears the line.
pub fn progress_line(time: Option<Duration>) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {elapsed}{prefix}  {wide_msg}");
    let line = ProgressBar::new_spinner()
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()))
        .with_prefix(time.map_or(String::new(), |time| format!(" of {}s", time.as_secs_f64())))
        .with_finish(ProgressFinish::AndClear);
    if !line.is_hidden() {
        line.enable_steady_tick(Duration::from_millis(100));
    }
    line
}

pub fn progress(best: &Packing) -> String {
    format!("height {}, gap {}  (Ctrl-C stops and keeps it)", length(best.height), gap(best))
}

/// `seed` is given if the user did not choose it.
pub fn print_text(packing: &Packing, width: f64, seed: Option<Seed>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "Blocks: {}", packing.placements.len())?;
    writeln!(out, "Height: {}", length(packing.height))?;
    writeln!(out, "Lower bound: {}", length(packing.lower_bound))?;
    writeln!(out, "Gap: {}", gap(packing))?;
    writeln!(out, "Proven optimal: {}", if packing.proven { "yes" } else { "no" })?;
    if let Some(seed) = seed {
        writeln!(out, "Seed: {seed}")?;
    }
    writeln!(out, "Width: {}", length(width))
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

/// Other programs read this, so a field that was released keeps its name and its meaning.
#[derive(Serialize)]
struct JsonResult {
    width: f64,
    height: f64,
    lower_bound: f64,
    proven_optimal: bool,
    /// Text, because many readers of JSON would round a number of 64 bits.
    seed: String,
    placements: Vec<JsonPlacement>,
}

#[derive(Serialize)]
struct JsonPlacement {
    line: usize,
    left: f64,
    bottom: f64,
    width: f64,
    height: f64,
    rotated: bool,
}

pub fn print_json(instance: &Instance, packing: &Packing, seed: Seed) -> io::Result<()> {
    let placements = instance.rectangles.iter().zip(&packing.placements).map(|(given, place)| {
        let Placement { left, bottom, width, height, .. } = *place;
        JsonPlacement {
            line: given.line,
            left,
            bottom,
            width,
            height,
            rotated: width != given.width,
        }
    });
    let result = JsonResult {
        width: instance.strip_width,
        height: packing.height,
        lower_bound: packing.lower_bound,
        proven_optimal: packing.proven,
        seed: seed.to_string(),
        placements: placements.collect(),
    };
    let mut out = BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut out, &result)?;
    writeln!(out)?;
    out.flush()
}
