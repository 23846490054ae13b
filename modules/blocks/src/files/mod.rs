//! Level files, colour files and packing instances.
//!
//! `text` cuts a file into rows, `header` finds the names of their columns, and `numbers` reads
//! their cells. The other modules are the readers. Where a file could mean two things, a reader
//! refuses it and names the option or the edit that settles it.

mod color_literals;
mod error;
mod header;
mod instance;
mod level;
mod numbers;
mod palette;
mod parts;
#[cfg(test)]
mod tests;
mod text;

pub use error::LoadError;
pub use instance::{Instance, InstanceHints, InstanceLayout, Rectangle, read_instance};
pub use level::{level_text, parse_level, read_level};
pub use numbers::MAX_LENGTH;
pub use palette::{PaletteLayout, parse_colors, read_colors, read_colors_as};
pub use parts::Columns;
pub use text::MAX_BLOCKS;
