//! What sets one use of the table apart from another.

use flip_core::rules::{Match, Move};
use flipstack_host::draw::{Canvas, Rect};
use flipstack_host::module::{Context, Next};
use flipstack_host::ui::Room;

use super::commands::{Aids, Commands};
use crate::screens::result::RoundResult;
use crate::session::Session;

pub trait Mode: 'static {
    /// What its own buttons ask for.
    type Action: Copy + PartialEq;

    /// False for a single round that stands alone.
    const KEEPS_SCORE: bool = false;

    fn title(&self, game: &Match) -> String;

    /// The buttons of the side panel, which take their room from the bottom of `area`.
    fn commands(
        &self,
        _session: &Session,
        _aids: Aids<Self::Action>,
        _area: &mut Rect,
        _room: Room,
    ) -> Commands<Self::Action> {
        Vec::new()
    }

    /// Fills what the buttons left of the side panel.
    fn draw_panel(&self, canvas: &mut Canvas, session: &Session, area: Rect, context: &Context);

    /// The part of that room in which the table should list the moves.
    fn log_place(&self, _session: &Session, _area: Rect, _context: &Context) -> Option<Rect> {
        None
    }

    /// What to say once the round is over.
    fn result(&self, game: &Match) -> Option<RoundResult>;

    /// What to offer with it.
    fn result_commands(&self, game: &Match) -> Commands<Self::Action>;

    /// What it goes on to by itself, once the result has been seen.
    fn sequel(&self, _game: &Match) -> Option<Self::Action> {
        None
    }

    fn act(&mut self, action: Self::Action, session: &mut Session, context: &mut Context) -> Next;

    /// Called after every change to the match, once the records have had it.
    fn changed(&mut self, _game: &Match, _context: &Context) {}

    /// The only move that is allowed next, for either player.
    fn scripted(&self, _game: &Match) -> Option<Move> {
        None
    }

    /// Called before every frame, for a mode that has questions of its own for the solver.
    fn advance(&mut self, _game: &Match, _context: &Context) {}

    /// A move whose dice get a gold ring.
    fn pointed_out(&self, game: &Match) -> Option<Move> {
        self.scripted(game)
    }

    /// What to do next, where the mode knows better than the table.
    fn prompt(&self, _game: &Match) -> Option<&'static str> {
        None
    }
}
