//! Reads level files, colour files and packing instances, and writes level files.
//!
//! Where a file could mean two things, a reader refuses it and names the option or the edit that
//! settles it. `docs/formats.md` describes the formats.

mod color_literals;
mod error;
mod header;
mod instance;
mod layout;
mod level;
mod palette;
mod parts;
mod row;
#[cfg(test)]
mod tests;
mod text;

pub use error::{Expected, Fault, Items, LoadError, ValueFlaw, Warning};
pub use instance::{Instance, InstanceHints, Rectangle, read_instance};
pub use layout::{InstanceLayout, PaletteLayout};
pub use level::{level_file_text, level_text, parse_level, read_level, read_level_file};
pub use palette::{ColorFile, parse_colors, read_colors, read_colors_as};
pub use parts::Columns;
pub use row::{MAX_BLOCKS, MAX_LENGTH};
pub(crate) use {error::excerpt, row::is_blank, text::decode};
