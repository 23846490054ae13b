//! Text: its styles, fonts and direction. `cosmic-text` shapes it and rasterises the glyphs.

mod direction;
mod fonts;
mod line;
mod style;
#[cfg(test)]
mod tests;

pub(super) use fonts::CAP_HEIGHT;
pub(super) use line::Line;
pub use style::{Align, TextStyle};
