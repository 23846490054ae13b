//! Which files a command may write a level over.

use std::path::Path;
use std::{fs, io};

use flipstack_host::disk::OutputFile;

use blocks::Block;
use blocks::files::{level_text, read_level};

/// Refuses an `output`, opened at `path`, that holds anything but a level.
pub fn check_holds_level(output: &OutputFile, path: &Path) -> io::Result<()> {
    output.check_old_contents("a level", || is_level(path))
}

/// A palette with seven columns reads as a level too, but its blocks stick out of the box. So do
/// those of a packing in other units, which is known by being exactly as it would be written.
fn is_level(path: &Path) -> bool {
    let is_as_written = |blocks| fs::read(path).is_ok_and(|bytes| bytes == level_text(blocks));
    match &read_level(path) {
        Ok(blocks) => !blocks.iter().any(Block::sticks_out) || is_as_written(blocks),
        Err(_) => false,
    }
}
