//! Refits the weights of one of the packer's searches, starting from those in use, and prints them.
//!
//! `cargo run --release --example fit_weights -- skyline SET [ROUNDS] [SEED]`
//!
//! `cargo run --release --example fit_weights -- corners [ROUNDS] [SEED]`

mod corners;
#[path = "../../benches/pack/families.rs"]
mod families;
mod gradient;
mod skyline;

use std::io;

use clap::Parser;

#[derive(Parser)]
enum Search {
    /// One set for the packer's search/skyline/weights.rs
    Skyline(skyline::Arguments),
    /// The networks, for the packer's search/corners/networks.txt
    Corners(corners::Arguments),
}

fn main() -> io::Result<()> {
    match Search::parse() {
        Search::Skyline(arguments) => skyline::fit(arguments),
        Search::Corners(arguments) => corners::fit(arguments),
    }
}
