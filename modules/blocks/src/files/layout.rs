//! The values of `--layout`, which says how to read a file that has no header.

/// Declares an enum from each value's name on the command line and its line of help.
macro_rules! layouts {
    ($(#[$doc:meta])* $layout:ident { $($value:ident = $name:literal: $help:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum $layout {
            $(#[doc = $help] $value,)+
        }

        impl $layout {
            /// Each layout in order, with its name and a line of help.
            pub const ALL: [(Self, &str, &str); [$($name),+].len()] =
                [$((Self::$value, $name, $help)),+];
        }

        impl std::fmt::Display for $layout {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(Self::ALL[*self as usize].1)
            }
        }

        impl std::str::FromStr for $layout {
            type Err = &'static str;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.iter().find(|(_, name, _)| name.eq_ignore_ascii_case(text));
                found.map(|&(layout, ..)| layout).ok_or("no layout has that name")
            }
        }
    };
}

layouts! {
    /// What comes before an instance's rectangles. A sheet's width is the strip's, and its height
    /// is not used.
    InstanceLayout {
        CountWidth = "count-width": "The count, then the strip's width",
        WidthCount = "width-count": "The strip's width, then the count",
        CountSheet = "count-sheet": "The count, then a sheet's width and height",
        SheetCount = "sheet-count": "A sheet's width and height, then the count",
        Width = "width": "Only the strip's width",
        Count = "count": "Only the count",
        Bare = "bare": "Nothing but rectangles",
    }
}

layouts! {
    /// What the lines of a colour file hold.
    PaletteLayout {
        NameRgb = "name-rgb": "Any name, then red, green and blue",
        RgbName = "rgb-name": "Red, green and blue, then anything",
        NameRgba = "name-rgba": "A name, red, green and blue, then anything, such as alpha",
        NumberRgb = "number-rgb": "The row's number, red, green and blue, then anything",
        Hex = "hex": "Hex colors, with any alpha last",
        Argb = "argb": "Hex colors, with any alpha first, as in Paint.NET",
        Css = "css": "Every color literal, as in CSS, SCSS or Less",
    }
}
