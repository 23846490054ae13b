//! The result for other programs. A field that was released keeps its name and its meaning.

use std::io::{self, BufWriter, Write};

use flipstack_host::messages::Failure;
use flipstack_host::seed::Seed;
use serde::Serialize;
use strip_packer::Packing;

use super::input::Input;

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

pub fn print(input: &Input, packing: &Packing, seed: Seed) -> Result<(), Failure> {
    let placements = (input.rectangles.iter().zip(&packing.placements))
        .map(|(given, place)| JsonPlacement {
            line: given.line,
            left: place.left,
            bottom: place.bottom,
            width: place.width,
            height: place.height,
            rotated: place.width != given.width,
        })
        .collect();
    let report = JsonResult {
        width: input.problem.width(),
        height: packing.height,
        lower_bound: packing.lower_bound,
        proven_optimal: packing.proven,
        seed: seed.to_string(),
        placements,
    };
    let mut out = BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut out, &report).map_err(io::Error::from)?;
    writeln!(out)?;
    Ok(out.flush()?)
}
