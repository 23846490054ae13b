//! Lays out the parts of a bookcase on a sheet 122 cm wide, using as little of its length as it can.

use strip_packer::{PackOptions, ProblemError, Size, pack_strip};

fn main() -> Result<(), ProblemError> {
    let parts = [
        ("side", 30.0, 120.0),
        ("side", 30.0, 120.0),
        ("back", 80.0, 60.0),
        ("top", 84.0, 32.0),
        ("shelf", 80.0, 28.0),
        ("shelf", 80.0, 28.0),
    ];
    let sizes = parts.map(|(_, width, height)| Size { width, height });

    // The grain must run along the two sides, so they may not turn.
    let packing = pack_strip(&sizes, 122.0, &PackOptions::work(500).lock([0, 1]))?;

    for ((name, ..), place) in parts.iter().zip(&packing.placements) {
        println!(
            "{name}: {} x {} at ({}, {})",
            place.width, place.height, place.left, place.bottom
        );
    }
    println!("Length used: {} cm. Proven optimal: {}.", packing.height, packing.proven);
    Ok(())
}
