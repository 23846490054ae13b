//! The assets that are built into the program.

/// The 114 CSS named colours, as a colour file.
pub const COLORS: &[u8] = include_bytes!("colors.txt");
