//! Flip's card on the launcher, and its part of the records screen.

use std::path::Path;

use flip_core::match_file::{self, LoadError};
use flipstack_host::draw::{Canvas, Rect};
use flipstack_host::messages::{Message, printable};
use flipstack_host::module::{Context, Failure, Game, Offer, Payload, Request, Screen};
use flipstack_host::text;
use flipstack_host::ui::{Sheet, Theme};

use super::board;
use super::destination::Destination;
use super::home::Home;
use crate::practice::Source;
use crate::storage::records::Records;
use crate::unfinished::Unfinished;
use crate::wording;

pub struct FlipCard;

fn unopened(error: LoadError) -> Failure {
    Failure::Runtime(match error {
        LoadError::Unreadable(path, why) => {
            text!(
                "import-unreadable",
                file = printable(path.display()),
                reason = Message::of_system(&why)
            )
        }
        LoadError::Malformed(path, why) => {
            text!(
                "open-bad-file",
                file = printable(path.display()),
                reason = wording::misread(&why)
            )
        }
    })
}

impl Game for FlipCard {
    fn title(&self) -> &str {
        text!("flip")
    }

    fn blurb(&self) -> &str {
        text!("card-blurb")
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, theme: &Theme) {
        board::draw_cloth_patch(canvas, area, theme);
        board::draw_thrown_dice(canvas, area);
    }

    fn open(&self, request: Request, context: &mut Context) -> Result<Screen, Failure> {
        let first = match request {
            Request::Continue => {
                Unfinished::latest_or_puzzle(context.store()).map(Destination::from)
            }
            Request::Value(value) => value.take(),
            Request::File(path) => {
                Some(Destination::File(Box::new(match_file::load(&path).map_err(unopened)?)))
            }
            _ => None,
        };
        Ok(Home::leading_to(first).into())
    }

    fn start_label(&self, beside_continue: bool) -> &str {
        if beside_continue { text!("card-beside-continue") } else { text!("card-play") }
    }

    fn unfinished(&self, context: &Context) -> Option<String> {
        Unfinished::latest_or_puzzle(context.store()).map(|saved| saved.summary())
    }

    fn offers(&self, context: &Context) -> Vec<Offer> {
        let is_solved = Records::load(context.store()).daily_puzzles.includes(context.today());
        let label = if is_solved { text!("card-daily-solved") } else { text!("card-daily") };
        vec![Offer::new(label, Request::Value(Payload::new(Destination::from(Source::Daily))))]
    }

    fn recognises(&self, path: &Path) -> bool {
        match_file::is_match_file(path)
    }

    fn records(&self, sheet: Sheet, context: &Context) -> Sheet {
        super::records::add_to(sheet, context)
    }
}
