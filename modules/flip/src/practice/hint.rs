//! Hints in steps: the kind of move, then one of two, then the move.

use std::mem::discriminant;

use flip_core::rules::Move;
use flip_core::words::{advice, result};
use flipstack_host::messages::counted;

use super::marking::MoveValues;

/// Each gives more away than the last. Where the first leaves only two moves, there are two.
pub fn hints(values: &MoveValues) -> Vec<String> {
    let (best, value) = values[0];
    let (kind, alike): (_, Vec<_>) = match best {
        Move::Take(change) => {
            (format!("Take {} in all.", counted(change.pips(), "pip")), Vec::new())
        }
        _ => (
            format!(
                "Look for a {}.",
                if let Move::Flip(_) = best { "flip" } else { "die to play" }
            ),
            values.iter().filter(|(other, _)| discriminant(other) == discriminant(&best)).collect(),
        ),
    };
    // Beside the likeliest wrong move, in an order that gives nothing away.
    let decoy = alike.iter().find(|(_, other)| *other < value).filter(|_| alike.len() > 2);
    let either = decoy.map(|&&(decoy, _)| {
        let mut both = [best, decoy].map(advice);
        both.sort();
        format!("Either {} or {}.", both[0], both[1])
    });
    let answer = format!("The move is {}, which {}.", advice(best), result(value));
    [kind].into_iter().chain(either).chain([answer]).collect()
}

#[cfg(test)]
mod tests {
    use flip_core::rules::testing::position;
    use flip_core::solver::Solver;

    use super::*;

    #[test]
    fn each_step_gives_more_away() {
        let values = Solver::default().move_values(position("135 246 13").into());
        assert_eq!(
            hints(&values),
            [
                "Look for a flip.",
                "Either flip 1 or flip 5.",
                "The move is flip 1, which wins 3 points."
            ]
        );
    }
}
