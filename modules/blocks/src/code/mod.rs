//! Any level, and any packing of it, as text to paste. docs/formats.md gives the format.

mod drawn;
mod error;
mod frame;
mod level;
mod number;
mod packing;
mod parcel;
mod recipe;
#[cfg(test)]
mod tests;

pub use drawn::MAX_CODED_BLOCKS;
pub use error::CodeError;
pub use level::CodedLevel;
pub use parcel::CodeContents;
