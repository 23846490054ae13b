//! Level files, colour files and packing instances.
//!
//! `text` cuts a file into rows. Under a header their columns are read by name. Otherwise each
//! reader has a short list of layouts, and reads a file that one of them explains from end to end.

mod error;
mod instance;
mod level;
mod limits;
mod palette;
#[cfg(test)]
mod tests;
mod text;

pub use error::{Fault, LoadError, Malformed, Warning};
pub use instance::{Instance, InstanceHints, InstanceLayout, Rectangle, read_instance};
pub use level::{level_text, parse_level, read_level};
pub use limits::{MAX_BLOCKS, MAX_LENGTH};
pub use palette::{PaletteLayout, parse_colors, read_colors, read_colors_as};
