//! The built-in palettes. Level codes refer to them, so a released one never changes.

use std::sync::LazyLock;

use crate::block::Rgb;
use crate::files::parse_colors;

/// A built-in set of colours. Level codes store these numbers.
#[expect(missing_docs, reason = "the names are only titles")]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Palette {
    Css = 0,
    Carnival = 1,
    Harbor = 2,
    Sunset = 3,
    Meadow = 4,
    Sorbet = 5,
    Terracotta = 6,
    Jewel = 7,
    Glacier = 8,
    Bauhaus = 9,
}

/// The title and colours of each palette, by its number. Those of `Css` are in `assets/colors.txt`.
#[rustfmt::skip]
const TABLE: [(&str, &[u32]); 10] = [
    ("CSS colors", &[]),
    ("Carnival", &[0xee6352, 0xf79d3c, 0xf8cf4f, 0x6cc17a, 0x2fb3b0, 0x4590dd, 0x8a6fd1, 0xec7fb0]),
    ("Harbor", &[0x234a6b, 0x2f7499, 0x52a3bd, 0x9ccfd6, 0x2f9486, 0xecd5a0, 0xf0a552, 0xdf6b55]),
    ("Sunset", &[0x47357a, 0x7a448f, 0xb04d8c, 0xdf5f7b, 0xf5816a, 0xfba765, 0xfdcd78, 0x8f84c9]),
    ("Meadow", &[0x2f6650, 0x4c8f5c, 0x82b366, 0xbdd07c, 0xf0d468, 0xe9a24f, 0x7fbfb4, 0xb48fc7]),
    ("Sorbet", &[0xf79aa6, 0xfbb98e, 0xf7de8b, 0xb9e09a, 0x8edbc4, 0x92c8f0, 0xb3a9ee, 0xe6a7dc]),
    ("Terracotta", &[0x8f4230, 0xc2603f, 0xe08e5e, 0xedbf85, 0xc99b3f, 0x8e9a67, 0x4f7a72, 0x6b5048]),
    ("Jewel", &[0xb82a52, 0xe0722f, 0xe8b430, 0x1f9463, 0x15879c, 0x2c58b3, 0x6d3fa8, 0xb0459c]),
    ("Glacier", &[0x2b437a, 0x3f6ab5, 0x639ad9, 0xa0cbee, 0x45aebf, 0x93dad2, 0x7f7bc9, 0xbfb6ea]),
    ("Bauhaus", &[0xd6402f, 0xf3bf2f, 0x2459a6, 0x3a3d45, 0xe3d7bd, 0xe9853a, 0x7fa5cf, 0xa6a59e]),
];

static COLORS: LazyLock<[Vec<Rgb>; 10]> = LazyLock::new(|| {
    let mut colors = TABLE.map(|(_, colors)| colors.iter().copied().map(Rgb::from_hex).collect());
    colors[Palette::Css as usize] =
        parse_colors(flipstack_assets::COLORS).expect("a test reads the built-in colours").colors;
    colors
});

impl Palette {
    /// Every palette, in the order of the menus.
    pub const ALL: [Self; 10] = {
        use Palette::*;
        [Carnival, Harbor, Sunset, Meadow, Sorbet, Terracotta, Jewel, Glacier, Bauhaus, Css]
    };

    pub(crate) fn numbered(number: u64) -> Option<Self> {
        Self::ALL.into_iter().find(|&palette| palette as u64 == number)
    }

    /// Its name on screen.
    pub fn title(self) -> &'static str {
        TABLE[self as usize].0
    }

    /// Its colours: 114 for `Css`, and 8 for each of the others.
    pub fn colors(self) -> &'static [Rgb] {
        &COLORS[self as usize]
    }
}
