//! What the host and the libraries of Flipstack both need: seeds, random draws, the alphabet of
//! codes, and pieces of messages.

#![warn(missing_docs)]

pub mod base32;
pub mod draws;
pub mod seed;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
pub mod text;
