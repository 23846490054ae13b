//! Messages for the player: failures, warnings in the terminal, and notices from other threads.

mod failure;
mod inbox;
mod terminal;

pub use failure::Failure;
pub use flipstack_base::text::{counted, printable, printable_json, printable_lines};
pub use inbox::Inbox;
pub use terminal::{complain, warn};
