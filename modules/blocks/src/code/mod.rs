//! Any level, and any packing of it, as text to paste. docs/formats.md gives the format.

mod drawn;
mod frame;
mod level;
mod number;
mod packing;
mod parcel;
#[cfg(test)]
mod tests;

pub use drawn::MOST_BLOCKS;
pub use level::CodedLevel;
pub use parcel::Parcel;
