//! A match as a short text file, which holds its rolls and its moves.

mod read;
mod sheet;
#[cfg(test)]
mod tests;
mod write;

pub use read::{Fault, LoadError, Misread, is_match_file, load};
pub use sheet::MatchFile;
