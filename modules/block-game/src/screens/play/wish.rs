//! Turns what the player does with the blocks into the move or the tool that they mean.

use block_ui::handling::{Hand, Outcome};

use super::commands::Improvement;
use super::selection::Selection;
use crate::board::{Board, Move};
use crate::tools::Tool;

pub enum Wish {
    Move(Move),
    Tool(Tool),
    /// The blocks in hand go back to where they were.
    Return,
    /// It cannot be done, for this reason if the screen does not show one.
    Refused(Option<&'static str>),
}

/// A block that is selected takes the rest of the selection with it.
pub fn from_handling(
    outcome: Outcome,
    hand: Option<&Hand>,
    selection: &Selection,
    board: &Board,
) -> Option<Wish> {
    Some(match outcome {
        Outcome::Put(index, place) | Outcome::Drop(index, place) => {
            match (hand, selection.group_of(index)) {
                (_, group) if group.len() == 1 => Wish::Move(board.putting(index, &place)),
                (Some(hand), _) => Wish::Move(board.arranging(hand.load_at(place), None)),
                (None, group) => Wish::Tool(Tool::Settle(Some(group))),
            }
        }
        Outcome::Shelve(index) => Wish::Move(Move::Shelve(selection.group_of(index))),
        Outcome::Return => Wish::Return,
        Outcome::NoLanding => Wish::Refused(None),
        Outcome::Chose(_) | Outcome::Lifted(_) | Outcome::Turned | Outcome::LinedUp => return None,
    })
}

/// `pointed` is the block under the pointer, or the keyboard's choice. Some improvements only change
/// the selection.
pub fn from_improvement(
    improvement: Improvement,
    pointed: Option<usize>,
    selection: &mut Selection,
    board: &Board,
) -> Option<Wish> {
    let only_member = if let &[only] = selection.members() { Some(only) } else { None };
    let tool = match (improvement, pointed.or(only_member), selection.members()) {
        (Improvement::Settle, ..) => Some(Tool::Settle(None)),
        (Improvement::Swap, _, &[one, other]) if selection.swapping.is_none() => {
            Some(Tool::Swap(one, other))
        }
        (Improvement::SelectAll, ..) => {
            selection.select_all(board);
            None
        }
        (Improvement::Deselect, ..) => {
            *selection = Selection::default();
            None
        }
        (_, None, _) => {
            return Some(Wish::Refused(Some(
                "Point at a block first, or choose one with the arrows.",
            )));
        }
        (Improvement::Turn, Some(index), _) => Some(Tool::Turn(index)),
        (Improvement::Push(wall), Some(index), _) => Some(Tool::Push(index, wall)),
        (Improvement::Swap, Some(index), _) => match selection.swapping.take() {
            Some(first) => (first != index).then_some(Tool::Swap(first, index)),
            None => {
                selection.swapping = Some(index);
                None
            }
        },
        (Improvement::Select, Some(index), _) => {
            selection.toggle(index);
            None
        }
    };
    tool.map(Wish::Tool)
}
