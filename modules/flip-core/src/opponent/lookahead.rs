//! Play as people do it: look a few turns ahead, and go by appearances after that.

use flipstack_base::draws;
use foldhash::HashMap;
use rand::RngCore;

use crate::rules::{Hand, Move, Position, State};
use crate::solver::keeps_turn;

/// Outweighs any appearance, so that an ending in sight always counts for more.
const ENDING: i32 = 1000;
const UNBOUNDED: i32 = 2 * ENDING;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
    let (mut best, mut favourites, mut mind) = (-UNBOUNDED, Vec::new(), Mind::default());
    // Taking change uses up a glance too, or choosing it would see further than a turn does.
    let turns = sight.turns - u32::from(state.change_for.is_some());
    for option in state.successors().into_iter().take_while(|_| !is_stopped()) {
        let floor = best - sight.error - 1;
        let error = draws::below(sight.error as u32 + 1, rng) as i32;
        let score = mind.judge(option, turns, floor, UNBOUNDED) + error;
        if score > best {
            (best, favourites) = (score, Vec::new());
        }
        if score == best {
            favourites.push(option.0);
        }
    }
    favourites
}

/// The least and the most that a position can look worth, with so many turns left to look at.
#[derive(Default)]
struct Mind(HashMap<(Position, u32), (i32, i32)>);

impl Mind {
    /// How a move looks to the player who makes it, exact between `floor` and `ceiling`.
    fn judge(
        &mut self,
        (choice, next): (Move, State),
        turns: u32,
        floor: i32,
        ceiling: i32,
    ) -> i32 {
        if keeps_turn(choice) {
            self.outlook(next, turns, floor, ceiling)
        } else {
            -self.outlook(next, turns - 1, -ceiling, -floor)
        }
    }

    fn outlook(&mut self, state: State, turns: u32, floor: i32, ceiling: i32) -> i32 {
        if let Some(points) = state.points_conceded() {
            return -ENDING - points as i32;
        }
        if turns == 0 {
            return strength(state.position.mover) - strength(state.position.other);
        }
        if turns == 1 || state.change_for.is_some() {
            return self.best_of(state.successors(), turns, floor, ceiling);
        }
        let key = (state.position, turns);
        let (least, most) = self.0.get(&key).copied().unwrap_or((-UNBOUNDED, UNBOUNDED));
        if least >= ceiling || least == most {
            return least;
        }
        if most <= floor {
            return most;
        }
        let mut options = state.successors();
        options.sort_by_key(|&(_, next)| lead_after_change(next));
        let best = self.best_of(options, turns, floor, ceiling);
        let least = if best > floor { best } else { least };
        self.0.insert(key, (least, if best < ceiling { best } else { most }));
        best
    }

    fn best_of(
        &mut self,
        options: Vec<(Move, State)>,
        turns: u32,
        floor: i32,
        ceiling: i32,
    ) -> i32 {
        let mut best = -UNBOUNDED;
        for option in options {
            best = best.max(self.judge(option, turns, floor.max(best), ceiling));
            if best >= ceiling {
                break;
            }
        }
        best
    }
}

/// A guess at the mover's lead, by which the likeliest turns are looked at first.
fn lead_after_change(State { position, change_for }: State) -> i32 {
    let change = change_for.map_or(0, |played| played.pips() as i32 + 2);
    strength(position.mover) + change - strength(position.other)
}

/// More dice look good, and so do more pips.
fn strength(hand: Hand) -> i32 {
    (3 * hand.dice().len() + hand.pips()) as i32
}
