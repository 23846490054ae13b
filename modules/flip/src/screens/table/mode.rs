//! What differs between a full match, the lesson and an exercise at a local table.

use flip_core::rules::{Match, Move};
use flipstack_host::module::{Context, Next};
use flipstack_host::text;
use flipstack_host::ui::{Command, Layout, Popup, Room, Theme};

use super::result::RoundResult;
use crate::storage::session::Session;

/// What the buttons of a local table ask for. `A` is for the mode's own buttons.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action<A> {
    /// Drops the move that the coach has warned of.
    TakeBack,
    /// Makes that move anyway.
    Insist,
    RestartComputer,
    Hint,
    Undo,
    Redo,
    ToggleValues,
    ToggleWarnings,
    ToggleFastPace,
    ToggleForcedMoves,
    Review,
    /// The answers to a mode's question.
    Confirm,
    Cancel,
    Mode(A),
}

/// What a mode can build its side panel from. It uses the parts that it wants.
pub struct SidePanel<'a, A> {
    pub session: &'a Session,
    pub theme: &'static Theme,
    pub room: Room,
    pub log: Layout<'a, Action<A>>,
    pub hint: Command<Action<A>>,
    pub undo: Command<Action<A>>,
    pub redo: Command<Action<A>>,
    pub shows_values: bool,
    /// Whether the coach is giving a reason, which stands under the log.
    pub has_reason: bool,
}

pub trait Mode: 'static {
    /// What its own buttons ask for.
    type Action: Copy + PartialEq;

    /// False for a single round.
    const KEEPS_SCORE: bool = false;

    fn title(&self, game: &Match) -> String;

    fn side_panel<'a>(
        &'a self,
        parts: SidePanel<'a, Self::Action>,
    ) -> Layout<'a, Action<Self::Action>>;

    /// The commands behind More. `switches` are those for the aids and the pace.
    fn menu(
        &self,
        _session: &Session,
        _switches: [Command<Action<Self::Action>>; 4],
    ) -> Vec<Command<Action<Self::Action>>> {
        Vec::new()
    }

    /// What to ask before an action that has a cost, or to show first. [`Action::Confirm`] then goes ahead with it.
    fn question<'a>(
        &self,
        _action: Action<Self::Action>,
        _session: &Session,
    ) -> Option<Popup<'a, Action<Self::Action>>> {
        None
    }

    /// The card to show once the round is over.
    fn result(&self, game: &Match) -> Option<RoundResult>;

    /// The buttons on that card.
    fn result_buttons(&self, game: &Match) -> Vec<Command<Action<Self::Action>>>;

    /// What to do next, if it is not simply to move.
    fn prompt(&self, game: &Match) -> Option<&'static str>;

    fn act(&mut self, action: Self::Action, session: &mut Session, context: &mut Context) -> Next;

    /// An action that follows by itself, a little after the result is shown.
    fn automatic_action(&self, _game: &Match) -> Option<Self::Action> {
        None
    }

    /// Called after every change to the match, once it is saved.
    fn changed(&mut self, _game: &Match, _context: &Context) {}

    /// Called before every frame, for a mode that uses the solver itself.
    fn advance(&mut self, _game: &Match, _context: &Context) {}

    /// The only move that is allowed next, for either player.
    fn scripted(&self, _game: &Match) -> Option<Move> {
        None
    }

    /// A move whose dice get a gold ring.
    fn pointed_out(&self, game: &Match) -> Option<Move> {
        self.scripted(game)
    }
}

/// A button for one of the mode's own actions.
pub fn command<A: 'static>(action: A, label: &str) -> Command<Action<A>> {
    Command::new(Action::Mode(action), label)
}

pub fn review<A: 'static>() -> Command<Action<A>> {
    Command::new(Action::Review, text!("result-review")).key('r').help(text!("result-review-help"))
}
