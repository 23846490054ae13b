//! The marks by which a palette declares its layout.

use super::css;
use super::layout::PaletteLayout;
use crate::modules::blocks::files::text::{Hash, Text};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Signature {
    Gimp,
    /// Paint Shop Pro's, which is followed by a version.
    Jasc,
    /// Comments after `;`, and colours of eight digits.
    PaintNet,
    Variables,
}

impl Signature {
    pub fn of(text: &Text) -> Option<Self> {
        let first = text.rows(Hash::Comment).next();
        let is = |words: &[&str]| {
            first.as_ref().is_some_and(|row| row.cells.iter().map(|c| &c.text).eq(words))
        };
        let lines = || text.lines().map(|line| line.text.trim()).filter(|line| !line.is_empty());
        let is_argb = |line: &str| line.bytes().take_while(u8::is_ascii_hexdigit).count() == 8;
        if is(&["GIMP", "Palette"]) {
            Some(Self::Gimp)
        } else if is(&["JASC-PAL"]) {
            Some(Self::Jasc)
        } else if lines().any(|line| line.starts_with(';'))
            && lines().find(|line| !line.starts_with(';')).is_some_and(is_argb)
        {
            Some(Self::PaintNet)
        } else {
            css::has_variables(text).then_some(Self::Variables)
        }
    }

    pub fn layout(self) -> PaletteLayout {
        match self {
            Self::Gimp | Self::Jasc => PaletteLayout::RgbName,
            Self::PaintNet => PaletteLayout::Argb,
            Self::Variables => PaletteLayout::Css,
        }
    }
}
