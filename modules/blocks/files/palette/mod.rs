//! Colour files: the project's own, and the palettes of other programs.

mod components;
mod css;
mod hex;
mod layout;
mod read;
mod signature;
mod swatches;

pub use layout::PaletteLayout;
#[cfg(test)]
pub use read::parse_colors_as;
pub use read::{parse_colors, read_colors, read_colors_as};
