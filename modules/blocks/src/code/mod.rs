//! Share codes: a level, perhaps with a packing of it, or a small set, as text.
//! `docs/formats.md` gives the format.

mod contents;
mod frame;
mod listing;
mod message;
mod number;
mod recipe;
mod set;
#[cfg(test)]
mod tests;

pub use contents::{CodeContents, CodedLevel};
pub use frame::CodeError;
pub use listing::MAX_CODED_BLOCKS;
pub use message::{Shared, find_all, find_numbered};
pub use set::MAX_SET_CODE;
