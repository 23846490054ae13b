//! Counts out the closing exchange: the rest of a round if both players only play and take change.

use foldhash::HashMap;

use crate::rules::{Dice, Face, Hand, Move, Position, State};

/// With more dice than this in the two hands, the exchange is too long for a person to count.
pub const MOST_DICE: u32 = 7;

/// How an exchange ends, when the winner hurries and the loser holds out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ending {
    /// Whether the player who chooses first still has dice at the end.
    pub wins: bool,
    /// The plays of both players.
    pub plays: u32,
}

pub fn count_out(state: State) -> Ending {
    search(state, &mut HashMap::default())
}

fn search(state: State, known: &mut HashMap<([Dice; 3], Option<Face>), Ending>) -> Ending {
    let Position { mover, other, middle } = state.position;
    let key = ([mover.dice(), other.dice(), middle], state.change_for);
    if let Some(&ending) = known.get(&key) {
        return ending;
    }
    // With no flips, it makes no difference which dice are unflippable.
    let position = Position { other: Hand::fresh(other.dice()), ..state.position };
    let options = State { position, ..state }.successors();
    let endings = options.into_iter().filter_map(|(choice, next)| match choice {
        Move::Flip(_) => None,
        Move::Take(_) => Some(search(next, known)),
        Move::Play { .. } => {
            let Ending { wins, plays } = search(next, known);
            Some(Ending { wins: !wins, plays: plays + 1 })
        }
    });
    let worth = |&Ending { wins, plays }: &Ending| if wins { u32::MAX - plays } else { plays };
    let ending = endings.max_by_key(worth).unwrap_or(Ending { wins: false, plays: 0 });
    known.insert(key, ending);
    ending
}
