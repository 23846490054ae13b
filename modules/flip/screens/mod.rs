//! Flip in the window.

pub mod contest;
mod felt;
mod frame;
mod help;
mod home;
mod lesson;
mod log;
pub mod puzzles;
mod review;
mod table;
#[cfg(test)]
mod tests;
mod thinker;

use super::Flip;
use super::records::{Records, SavedMatch};
use crate::draw::{Canvas, Rect};
use crate::messages::Failure;
use crate::module::Context;
use crate::module::{Game, Request, Scene};
use crate::ui::{Sheet, Theme};

impl Game for Flip {
    fn title(&self) -> &'static str {
        "Flip"
    }

    fn blurb(&self) -> &'static str {
        "A duel of five dice each. Flip yours, play theirs, and mind the change."
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, theme: &Theme) {
        felt::draw_cloth_patch(canvas, area, theme);
        felt::draw_thrown_dice(canvas, area);
    }

    fn open(&self, request: Request, context: &mut Context) -> Result<Box<dyn Scene>, Failure> {
        match request {
            Request::Start => Ok(Box::new(home::Home::default())),
            Request::Continue => Ok(contest::resume(context)),
            _ => Err(Failure::Usage("Flip opens no files.".to_owned())),
        }
    }

    fn verb(&self, beside_continue: bool) -> &'static str {
        if beside_continue { "Matches and puzzles" } else { "Play" }
    }

    fn unfinished(&self, context: &Context) -> Option<String> {
        SavedMatch::load(context.store()).map(|saved| saved.summary())
    }

    fn records(&self, sheet: Sheet, context: &Context) -> Sheet {
        help::records(sheet, &Records::load(context.store()), context.today())
    }
}
