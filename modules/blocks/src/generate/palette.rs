//! The built-in palettes. Level codes refer to them, so a released one never changes.

use std::sync::LazyLock;

use crate::Rgb;
use crate::files::parse_colors;

/// Level codes hold the discriminants.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Palette {
    /// The 114 colours of `assets/colors.txt`.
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

static CSS: LazyLock<Vec<Rgb>> = LazyLock::new(|| {
    parse_colors(flipstack_assets::COLORS).expect("a test reads the built-in colours").colors
});

macro_rules! colors {
    ($($hex:literal),+) => {
        const { &[$(Rgb::from_hex($hex)),+] }
    };
}

impl Palette {
    pub const ALL: [Self; 10] = [
        Self::Carnival,
        Self::Harbor,
        Self::Sunset,
        Self::Meadow,
        Self::Sorbet,
        Self::Terracotta,
        Self::Jewel,
        Self::Glacier,
        Self::Bauhaus,
        Self::Css,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Css => "CSS colors",
            Self::Carnival => "Carnival",
            Self::Harbor => "Harbor",
            Self::Sunset => "Sunset",
            Self::Meadow => "Meadow",
            Self::Sorbet => "Sorbet",
            Self::Terracotta => "Terracotta",
            Self::Jewel => "Jewel",
            Self::Glacier => "Glacier",
            Self::Bauhaus => "Bauhaus",
        }
    }

    #[rustfmt::skip]
    pub fn colors(self) -> &'static [Rgb] {
        match self {
            Self::Css => &CSS,
            Self::Carnival =>
                colors![0xee6352, 0xf79d3c, 0xf8cf4f, 0x6cc17a, 0x2fb3b0, 0x4590dd, 0x8a6fd1, 0xec7fb0],
            Self::Harbor =>
                colors![0x234a6b, 0x2f7499, 0x52a3bd, 0x9ccfd6, 0x2f9486, 0xecd5a0, 0xf0a552, 0xdf6b55],
            Self::Sunset =>
                colors![0x47357a, 0x7a448f, 0xb04d8c, 0xdf5f7b, 0xf5816a, 0xfba765, 0xfdcd78, 0x8f84c9],
            Self::Meadow =>
                colors![0x2f6650, 0x4c8f5c, 0x82b366, 0xbdd07c, 0xf0d468, 0xe9a24f, 0x7fbfb4, 0xb48fc7],
            Self::Sorbet =>
                colors![0xf79aa6, 0xfbb98e, 0xf7de8b, 0xb9e09a, 0x8edbc4, 0x92c8f0, 0xb3a9ee, 0xe6a7dc],
            Self::Terracotta =>
                colors![0x8f4230, 0xc2603f, 0xe08e5e, 0xedbf85, 0xc99b3f, 0x8e9a67, 0x4f7a72, 0x6b5048],
            Self::Jewel =>
                colors![0xb82a52, 0xe0722f, 0xe8b430, 0x1f9463, 0x15879c, 0x2c58b3, 0x6d3fa8, 0xb0459c],
            Self::Glacier =>
                colors![0x2b437a, 0x3f6ab5, 0x639ad9, 0xa0cbee, 0x45aebf, 0x93dad2, 0x7f7bc9, 0xbfb6ea],
            Self::Bauhaus =>
                colors![0xd6402f, 0xf3bf2f, 0x2459a6, 0x3a3d45, 0xe3d7bd, 0xe9853a, 0x7fa5cf, 0xa6a59e],
        }
    }
}
