//! The screens on which two machines connect: inviting and joining.

mod invite;
mod join;
#[cfg(test)]
pub mod tests;

pub use join::Join;

use flipstack_host::module::{Context, Screen};

use crate::link::Link;

/// The screen on which this side waits for the other.
pub fn lobby(link: Link, context: &Context) -> Screen {
    if link.series().is_hosted_here() {
        invite::Invite::new(link, context).into()
    } else {
        Join::with_link(link).into()
    }
}
