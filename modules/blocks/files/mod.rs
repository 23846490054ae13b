//! Level files, colour files and packing instances, all read through one text reader.

mod colors;
mod error;
mod instance;
mod level;
#[cfg(test)]
mod tests;
mod text;

pub use colors::{parse_colors, read_colors};
pub use error::{Fault, LoadError, Malformed, Warning};
pub use instance::{Instance, read_instance};
pub use level::{level_text, parse_level, read_level};

/// The most blocks, rectangles or colours in a file.
pub const MAX_BLOCKS: usize = 100_000;
