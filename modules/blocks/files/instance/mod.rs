//! Strip-packing problems: the literature's instances, lists of parts, and levels.

mod layout;
mod parts;
mod read;

pub use layout::InstanceLayout;
#[cfg(test)]
pub use read::parse_instance;
pub use read::{Instance, InstanceHints, Rectangle, read_instance};
