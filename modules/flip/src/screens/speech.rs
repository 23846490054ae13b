//! What a screen reader says of a board: the position, the moves as they are made, and their keys.

use flip_core::rules::{Dice, Match, Move, Seat, Step};
use flipstack_host::module::Context;
use flipstack_host::text;
use flipstack_host::ui::{Command, Layout};

use crate::wording::{self, Names};

/// Text that only a screen reader gets. With none running it is empty, and costs nothing.
pub fn spoken(context: &Context, word: impl FnOnce() -> String) -> String {
    if context.has_screen_reader() { word() } else { String::new() }
}

/// Joins texts, with a full stop after each that has none.
pub fn sentences(texts: impl IntoIterator<Item = String>) -> String {
    let stopped =
        |text: String| if text.ends_with(['.', '!', '?', '…']) { text } else { text + "." };
    Vec::from_iter(texts.into_iter().filter(|text| !text.is_empty()).map(stopped)).join(" ")
}

/// For a part whose control has a label that says all that it shows.
pub fn unread<'a, A: 'static>(part: impl Into<Layout<'a, A>>) -> Layout<'a, A> {
    part.into().read_as("")
}

/// The key that says the position.
pub fn position_key<A: 'static>(action: A) -> Command<A> {
    Command::new(action, text!("spoken-position-help")).key('d').keyboard_only()
}

/// `1, 3, 5`.
fn listed(dice: Dice) -> String {
    dice.spaced().replace(' ', ", ")
}

/// Both players' dice, and the middle.
pub fn position(game: &Match) -> String {
    let hands = Seat::BOTH.map(|seat| {
        let (name, hand) = (game.setup().shown_name(seat), game.round().hand(seat));
        let [dice, unflippable] = [hand.flippable, hand.flipped].map(listed);
        match (hand.flippable.is_empty(), hand.flipped.is_empty()) {
            (true, true) => text!("spoken-hand-empty", name = name),
            (false, true) => text!("spoken-hand", name = name, dice = dice),
            (true, false) => text!("spoken-hand-unflippable", name = name, dice = unflippable),
            (false, false) => {
                text!("spoken-hand-both", name = name, dice = dice, unflippable = unflippable)
            }
        }
    });
    sentences(hands.into_iter().chain([middle(game.round().state().position.middle)]))
}

pub fn middle(dice: Dice) -> String {
    match dice {
        Dice::NONE => text!("board-middle-empty").into(),
        _ => text!("board-middle-holds", dice = listed(dice)),
    }
}

/// Who is to move or to take change. Empty once the round is over.
pub fn chooser(game: &Match) -> String {
    let (state, name) = (game.round().state(), game.setup().shown_name(game.round().chooser()));
    match state.change_for {
        _ if state.is_over() || game.winner().is_some() => String::new(),
        Some(played) => text!("spoken-change-due", name = name, played = played.pips()),
        None => text!("spoken-to-move", name = name),
    }
}

/// A move, and whether a person had no choice in it.
pub fn step(game: &Match, step: Step) -> String {
    let (told, player) = (wording::step(game, step), game.setup().player(step.seat));
    match player.computer.is_none() && step.before.forced_move() == Some(step.choice) {
        true => text!("told-forced", told = told),
        false => told,
    }
}

/// The keys that make a move.
pub fn keys_for(choice: Move) -> String {
    match choice {
        Move::Flip(face) => text!("spoken-press-flip", face = face.pips()),
        Move::Play { face, .. } => text!("spoken-press", key = face.pips()),
        Move::Take(Dice::NONE) => text!("spoken-press", key = 0),
        Move::Take(change) => text!("spoken-press-take", dice = listed(change)),
    }
}
