//! The screen on which Flip is played. Each seat holds a person, the computer or a link.
//!
//! `scene` is the screen itself. It passes moves to its `Players`, who are either `local` or
//! `linked`. A local game has a `Mode`: a full match, the lesson, or an exercise.

mod coach;
mod commentary;
mod computer;
pub mod full_match;
pub mod lesson;
mod linked;
mod local;
mod mode;
mod players;
mod result;
mod scene;

pub use linked::Linked;
pub use local::Local;
pub use mode::{Action, Mode, SidePanel, command, review};
pub use result::RoundResult;
pub use scene::Table;
