//! BlockGame's screens.

mod card;
mod chooser;
mod pictures;
mod play;
mod save;
mod share;
#[cfg(test)]
mod tour;

use flipstack_host::text;
use flipstack_host::ui::Sheet;

pub use card::BlockGameCard;
pub use play::{KEEP_GRIP, Play};
pub use share::save_received;

/// The start of the help, on the chooser and in play.
fn rules() -> Sheet {
    let sheet = Sheet::new().heading(text!("rules-heading")).paragraph(text!("rules-blocks"));
    sheet.paragraph(text!("rules-stars")).paragraph(text!("rules-medals"))
}
