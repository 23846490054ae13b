//! The table with its dice, which matches, puzzles, lessons and the analysis screens all show.

mod cloth;
mod dice;
mod layout;
mod marks;
mod state;
mod turn;

pub use cloth::{
    ON_CLOTH, Tag, draw_caption, draw_cloth, draw_cloth_patch, draw_headline, draw_thrown_dice,
    signed,
};
pub use dice::{AnimatedDice, DieId, Pile};
pub use layout::TableLayout;
pub use marks::{Marks, draw_dice};
pub use state::Board;
pub use state::{Gesture, MoveInput};
pub use turn::Turn;
