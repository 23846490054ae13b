//! The ways that a palette may be laid out, and what comes of reading it.

use clap::ValueEnum;

use crate::modules::blocks::Rgb;
use crate::modules::blocks::files::Warning;

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum PaletteLayout {
    /// Any name, then red, green and blue
    NameRgb,
    /// Red, green and blue, then anything
    RgbName,
    /// A name, red, green and blue, then more numbers, such as alpha
    NameRgba,
    /// The row's number, red, green and blue, then anything
    NumberRgb,
    /// Hex colors, with any alpha last
    Hex,
    /// Hex colors, with any alpha first, as in Paint.NET
    Argb,
    /// CSS, SCSS or Less variables
    Css,
}

impl PaletteLayout {
    pub(super) fn is_hex(self) -> bool {
        matches!(self, Self::Hex | Self::Argb)
    }
}

/// The colours of a file, in its order. There is at least one.
#[derive(Debug, Clone, PartialEq)]
pub struct ColorFile {
    pub colors: Vec<Rgb>,
    /// Each reads on from the file's name and a colon.
    pub warnings: Vec<Warning>,
}
