//! A match between two machines: inviting, joining, and the table.

mod invite;
mod join;
mod table;
#[cfg(test)]
pub mod tests;

pub use join::Join;
pub use table::LinkedTable;

use flipstack_host::module::{Context, Screen};

use crate::link::Link;

/// The screen on which this side waits for the other.
pub fn lobby(link: Link, context: &Context) -> Screen {
    if link.series().is_hosted_here() {
        invite::Invite::new(link, context).into()
    } else {
        Join::along(link).into()
    }
}
