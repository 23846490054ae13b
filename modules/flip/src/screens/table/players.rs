//! What the table needs from the players of a match, whether they are here or across a link, and
//! the state that it shares with them.

use std::time::Duration;

use flip_core::rules::{Match, Move, Seat};
use flip_core::solver::Value;
use flipstack_host::draw::Color;
use flipstack_host::module::{Context, Next, Payload};
use flipstack_host::text;
use flipstack_host::ui::{Command, Layout, Popup, Scroll, Sheet, Sound, Theme, Tween};

use super::result::RoundResult;
use crate::screens::board::{AnimatedDice, Board, DieId, Marks};

/// Who chooses the moves for a seat.
#[derive(Clone, Copy, PartialEq)]
pub enum Occupant {
    Person,
    Computer,
    Link,
}

/// A message, perhaps with buttons, that replaces the line under the middle.
pub struct Banner<A> {
    /// The first that fits is shown.
    pub texts: Vec<String>,
    pub color: Color,
    pub buttons: Vec<Command<A>>,
}

/// The owner of a match. It takes the moves of the people here, and supplies the other moves.
pub trait Players: 'static {
    /// What its own buttons ask for.
    type Action: Copy + PartialEq;

    fn game(&self) -> &Match;

    fn occupant(&self, seat: Seat) -> Occupant;

    /// Whether a person at this machine may move now.
    fn can_move(&self) -> bool;

    /// Called before a person's gesture is handled.
    fn before_gesture(&mut self, board: &mut Board);

    /// Takes a move that a person has entered.
    fn submit(&mut self, choice: Move, table: &mut TableState, context: &mut Context);

    fn act(&mut self, action: Self::Action, table: &mut TableState, context: &mut Context) -> Next;

    fn enter(&mut self, table: &mut TableState, context: &mut Context);

    fn leave(&mut self, _table: &mut TableState, _context: &mut Context) {}

    fn receive(&mut self, result: Payload, table: &mut TableState, context: &mut Context) -> Next;

    fn advance(&mut self, elapsed: Duration, table: &mut TableState, context: &mut Context)
    -> Next;

    fn is_animating(&self) -> bool {
        false
    }

    /// Whether the focus stays on this action's button when the match changes.
    fn keeps_focus(_action: Self::Action) -> bool {
        false
    }

    fn title(&self) -> String;

    fn shows_score(&self) -> bool {
        true
    }

    /// A word beside the name of the player to move, in place of the usual one.
    fn status(&self) -> Option<&'static str>;

    fn marks(&self, board: &Board) -> Marks {
        Marks { picked: board.input.picked().into(), ..Marks::default() }
    }

    /// The values to show on the dice, best first.
    fn values(&self) -> &[(Move, Value)] {
        &[]
    }

    fn banner(&self) -> Option<Banner<Self::Action>>;

    /// The card to show once the round is over.
    fn result(&self) -> Option<RoundResult>;

    /// The buttons on that card.
    fn result_buttons(&self) -> Vec<Command<Self::Action>>;

    /// The panel beside the board. `log` is the list of moves.
    fn side_panel<'a>(
        &'a self,
        log: Layout<'a, Self::Action>,
        context: &Context,
    ) -> Layout<'a, Self::Action>;

    /// The commands behind More.
    fn menu(&self) -> Vec<Command<Self::Action>>;

    /// The question that waits for an answer.
    fn question<'a>(&self) -> Option<Popup<'a, Self::Action>>;

    /// What to do next, if it is not simply to move.
    fn prompt(&self, board: &Board, theme: &Theme) -> Option<(String, Color)>;

    /// What a screen reader says after that prompt: the reason for it, and the keys that answer it.
    fn after_prompt(&self) -> Vec<String>;

    /// Whether a person's forced move is about to make itself.
    fn is_forcing(&self) -> bool;

    fn help(&self) -> Sheet;

    /// The sound of the move that has just been made. None stands for a resignation.
    fn sound(&self, choice: Option<Move>) -> Sound {
        match (winner(self.game()).map(|seat| self.occupant(seat)), choice) {
            (Some(Occupant::Person), _) => Sound::Win,
            (Some(_), _) | (_, None) => Sound::Lose,
            (None, Some(Move::Flip(_))) => Sound::Turn,
            (None, Some(Move::Play { .. })) => Sound::Place,
            (None, Some(Move::Take(_))) => Sound::Lift,
        }
    }
}

/// Who has won the match, or else the round.
pub fn winner(game: &Match) -> Option<Seat> {
    game.winner().or(game.round().outcome().map(|outcome| outcome.winner))
}

/// The parts of the table that follow the match.
pub struct TableState {
    pub board: Board,
    pub log: Scroll,
    /// Brings the result card in, once the last die has landed.
    pub result_fade: Tween,
    pub should_move_focus: bool,
    /// Whether the match was opened from a save, and has not changed since.
    pub is_resumed: bool,
}

impl TableState {
    pub fn new(game: &Match) -> Self {
        let (board, log) = (Board::new(game.round()), Scroll::at_end());
        Self {
            board,
            log,
            result_fade: Tween::default(),
            should_move_focus: true,
            is_resumed: false,
        }
    }

    /// Shows the match after a change. Among equal dice, those in `moved` are the ones to go.
    pub fn show(&mut self, game: &Match, moved: &[DieId], context: &Context) {
        self.board.show(game.round(), moved, context);
        self.result_fade = Tween::new(context.motion(if winner(game).is_some() { 700 } else { 0 }));
        (self.log, self.should_move_focus, self.is_resumed) = (Scroll::at_end(), true, false);
    }

    /// Shows a new round, and throws its dice.
    pub fn show_roll(&mut self, game: &Match, context: &Context) {
        self.board.dice = AnimatedDice::new(game.round());
        self.show(game, &[], context);
        self.board.dice.roll(context);
    }
}

pub fn resign_button<A: 'static>(action: A, game: &Match) -> Command<A> {
    let button = Command::new(action, text!("table-resign")).help(text!("table-resign-help"));
    button.key('g').enabled(game.winner().is_none())
}

pub fn resign_question<'a, A: 'static>(name: &str, confirm: A, cancel: A) -> Popup<'a, A> {
    let confirm = Command::new(confirm, text!("resign-confirm")).alarming().key('g');
    Popup::question(text!("resign-heading", name = name), text!("resign-text"), [confirm], cancel)
}
