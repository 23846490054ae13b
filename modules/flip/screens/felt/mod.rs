//! The playing area, which a match, a puzzle, the lesson and the review all draw.

mod colors;
mod die;
mod layout;
mod picture;
mod tableau;
mod view;

pub use colors::ON_FELT;
pub use layout::Felt;
pub use picture::{draw_cloth_patch, draw_thrown_dice};
pub use tableau::{DieId, Place, Tableau};
pub use view::{
    Marks, Tag, draw_caption, draw_cloth, draw_dice, draw_players, pill, signed, value_color,
};
