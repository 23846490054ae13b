//! Makes the level that a share code stands for, packs it, and prints the packing as a level file.
//!
//! `cargo run -p flipstack-blocks --example pack_a_code [CODE]`

use std::error::Error;
use std::io::Write;
use std::sync::atomic::AtomicBool;

use blocks::code::CodeContents;
use blocks::files::level_text;
use blocks::par::{self, Par};
use blocks::{Rounded, measure};

fn main() -> Result<(), Box<dyn Error>> {
    let code = std::env::args().nth(1).unwrap_or("506R-ZKCD-E7ZQ".into());
    let blocks = CodeContents::read(&code)?.level.blocks();
    let par = Par::search(&blocks, par::WORK, &AtomicBool::new(false), |_| {})?;
    let (area, height) = (Rounded(measure::area(&blocks)), Rounded(par.height));
    println!("# {} blocks of area {area}, packed to height {height}", blocks.len());
    Ok(std::io::stdout().write_all(&level_text(&par.solution))?)
}
