//! The playing area, which a match, a puzzle, the lesson and the review all draw.

mod colors;
mod die;
mod layout;
mod marks;
mod picture;
mod tableau;
mod tag;
mod view;

pub use colors::ON_FELT;
pub use layout::Felt;
pub use marks::{Marks, draw_dice};
pub use picture::{draw_cloth_patch, draw_thrown_dice};
pub use tableau::{DieId, Place, Tableau};
pub use tag::{Tag, signed, value_color};
pub use view::{draw_caption, draw_cloth, draw_players};
