//! Share codes: a level, and perhaps a packing of it, as text. `docs/formats.md` gives the format.

mod contents;
mod frame;
mod listing;
mod number;
mod recipe;
#[cfg(test)]
mod tests;

pub use contents::{CodeContents, CodedLevel};
pub use frame::CodeError;
pub use listing::MAX_CODED_BLOCKS;
