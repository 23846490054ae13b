//! The table with its dice, which matches, puzzles, lessons and the analysis screens all show.

mod cloth;
mod colors;
mod dice;
mod die;
mod input;
mod layout;
mod marks;
mod state;
mod turn;

pub use cloth::{draw_caption, draw_cloth, draw_cloth_patch, draw_headline, draw_thrown_dice};
pub use colors::ON_CLOTH;
pub use dice::{AnimatedDice, DieId, Pile};
pub use input::{Gesture, MoveInput};
pub use layout::TableLayout;
pub use marks::{Marks, Tag, draw_dice, signed, value_color};
pub use state::Board;
pub use turn::Turn;
