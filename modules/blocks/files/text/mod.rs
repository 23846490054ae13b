//! From a file as somebody saved it to rows of cells.

mod fields;
mod format;
mod header;
mod lines;
mod named;
mod row;
mod source;
mod words;

pub use format::Format;
pub use lines::FileLine;
pub use named::NamedRows;
pub use row::{Cell, Row};
#[cfg(test)]
pub use source::parse_stream;
pub use source::{Text, load};
pub use words::Hash;
