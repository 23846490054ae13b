//! Refits the weights of one of the packer's searches, starting from those in use, and prints them.
//!
//! `cargo run --release --example fit_weights -- beam SET [ROUNDS] [SEED]`
//!
//! `cargo run --release --example fit_weights -- corners [ROUNDS] [SEED]`

mod beam;
mod corners;
#[path = "../../benches/pack/families.rs"]
mod families;
mod lesson;

use std::io;

use clap::Parser;

#[derive(Parser)]
enum Search {
    /// One set for packer/beam/weights.rs
    Beam(beam::Arguments),
    /// The networks, for packer/corners/judge.txt
    Corners(corners::Arguments),
}

fn main() -> io::Result<()> {
    match Search::parse() {
        Search::Beam(arguments) => beam::fit(arguments),
        Search::Corners(arguments) => corners::fit(arguments),
    }
}
