//! Play as people do it: look a few turns ahead, and go by appearances after that.

use rand::RngCore;

use crate::modules::flip::rules::{Hand, Move, State};
use crate::modules::flip::solver::keeps_turn;
use crate::seed::draws;

/// Outweighs any appearance, so that an ending in sight always counts for more.
const ENDING: i32 = 1000;
const UNBOUNDED: i32 = 2 * ENDING;

#[derive(Clone, Copy)]
pub struct Sight {
    /// How many turns it looks at, its own included. At 1 it overlooks the change it gives.
    pub turns: u32,
    /// By how many pips it may misjudge a move.
    pub error: i32,
}

/// The moves that look best, among those that were looked at before it was stopped.
pub fn favourites(
    state: State,
    sight: Sight,
    rng: &mut impl RngCore,
    is_stopped: &dyn Fn() -> bool,
) -> Vec<Move> {
    let (mut best, mut favourites) = (-UNBOUNDED, Vec::new());
    // Taking change uses up a glance too, or choosing it would see further than a turn does.
    let turns = sight.turns - u32::from(state.change_for.is_some());
    for option in state.successors().into_iter().take_while(|_| !is_stopped()) {
        let floor = best - sight.error - 1;
        let error = draws::below(sight.error as u32 + 1, rng) as i32;
        let score = judge(option, turns, floor, UNBOUNDED) + error;
        if score > best {
            (best, favourites) = (score, Vec::new());
        }
        if score == best {
            favourites.push(option.0);
        }
    }
    favourites
}

/// How a move looks to the player who makes it, exact between `floor` and `ceiling`.
fn judge((choice, next): (Move, State), turns: u32, floor: i32, ceiling: i32) -> i32 {
    if keeps_turn(choice) {
        outlook(next, turns, floor, ceiling)
    } else {
        -outlook(next, turns - 1, -ceiling, -floor)
    }
}

fn outlook(state: State, turns: u32, floor: i32, ceiling: i32) -> i32 {
    if let Some(points) = state.points_conceded() {
        return -ENDING - points as i32;
    }
    if turns == 0 {
        return strength(state.position.mover) - strength(state.position.other);
    }
    let mut best = -UNBOUNDED;
    for option in state.successors() {
        best = best.max(judge(option, turns, floor.max(best), ceiling));
        if best >= ceiling {
            break;
        }
    }
    best
}

/// More dice look good, and so do more pips.
fn strength(hand: Hand) -> i32 {
    (3 * hand.dice().len() + hand.pips()) as i32
}
