//! The search of the imperfect levels: alpha-beta for a few turns, then a count of dice and pips.

use flipstack_base::draws;
use flipstack_base::seed::RngCore;
use foldhash::HashMap;

use crate::rules::{Hand, Move, Position, State};
use crate::solver::keeps_turn;

/// The score for a win, which outweighs any lead in dice and pips.
const WIN: i32 = 1000;
const UNBOUNDED: i32 = 2 * WIN;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lookahead {
    /// How many turns it looks at, its own included. At 1 it overlooks the change it gives.
    pub turns: u32,
    /// By how many pips it may misjudge a move.
    pub error: i32,
}

/// The moves with the best score. If it is stopped, the best of those that it has searched.
pub fn best_moves(
    state: State,
    lookahead: Lookahead,
    rng: &mut impl RngCore,
    is_stopped: &dyn Fn() -> bool,
) -> Vec<Move> {
    let (mut best, mut best_moves, mut search) = (-UNBOUNDED, Vec::new(), AlphaBeta::default());
    // Choosing change uses up a turn too, or that choice would see further than the others.
    let turns = lookahead.turns - u32::from(state.change_for.is_some());
    for option in state.successors().into_iter().take_while(|_| !is_stopped()) {
        let floor = best - lookahead.error - 1;
        let error = draws::below(lookahead.error as u32 + 1, rng) as i32;
        let score = search.move_score(option, turns, floor, UNBOUNDED) + error;
        if score > best {
            (best, best_moves) = (score, Vec::new());
        }
        if score == best {
            best_moves.push(option.0);
        }
    }
    best_moves
}

/// A move, and the state that it leads to.
type Child = (Move, State);

/// Stores a lower and an upper bound on the score, for each position and number of turns left.
#[derive(Default)]
struct AlphaBeta(HashMap<(Position, u32), (i32, i32)>);

impl AlphaBeta {
    /// A move's score for the player who makes it. It is exact between `floor` and `ceiling`.
    fn move_score(&mut self, (choice, next): Child, turns: u32, floor: i32, ceiling: i32) -> i32 {
        if keeps_turn(choice) {
            self.score(next, turns, floor, ceiling)
        } else {
            -self.score(next, turns - 1, -ceiling, -floor)
        }
    }

    fn score(&mut self, state: State, turns: u32, floor: i32, ceiling: i32) -> i32 {
        if let Some(points) = state.points_conceded() {
            return -WIN - points as i32;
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

    fn best_of(&mut self, options: Vec<Child>, turns: u32, floor: i32, ceiling: i32) -> i32 {
        let mut best = -UNBOUNDED;
        for option in options {
            best = best.max(self.move_score(option, turns, floor.max(best), ceiling));
            if best >= ceiling {
                break;
            }
        }
        best
    }
}

/// An estimate of the mover's lead, used to search the likeliest turns first.
fn lead_after_change(State { position, change_for }: State) -> i32 {
    let change = change_for.map_or(0, |played| played.pips() as i32 + 2);
    strength(position.mover) + change - strength(position.other)
}

/// A hand scores more for more dice, and for more pips.
fn strength(hand: Hand) -> i32 {
    (3 * hand.dice().len() + hand.pips()) as i32
}
