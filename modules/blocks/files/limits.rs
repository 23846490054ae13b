//! How large a file and its numbers may be.

/// The most blocks, rectangles or colours in a file.
pub const MAX_BLOCKS: usize = 100_000;

/// The longest side. It keeps every sum and product of the numbers in a file finite.
pub const MAX_LENGTH: f64 = 1e30;

/// Beyond the top of the tallest stack, so that every packing that is written can be read.
pub const MAX_COORDINATE: f64 = 2.0 * MAX_LENGTH * MAX_BLOCKS as f64;

pub const MAX_BYTES: u64 = 64 * 1024 * 1024;

/// Ten for each row that a file may have. Empty lines cost time too.
pub const MAX_LINES: usize = 1_000_000;

/// Enough for all the colours that a file may have, on one line.
pub const MAX_LINE_BYTES: usize = 1024 * 1024;

/// The most cells that are held in memory at once.
pub const MAX_CELLS: usize = 2_000_000;

/// A file with more lines of prose than this above its data is some other kind of file.
pub const MAX_TITLES: usize = 20;
