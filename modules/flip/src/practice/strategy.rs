//! The five strategy lessons, each with a worked example and a position to try.

use std::sync::LazyLock;

use flip_core::rules::{Move, Position, State};
use flipstack_host::text;

use super::problem::Problem;

pub struct Strategy {
    /// Its name in the records.
    pub key: &'static str,
    pub name: &'static str,
    pub teaching: &'static str,
    /// The idea in a line, beside the position to try.
    pub reminder: &'static str,
    /// How many in a hundred keep a win, of the idea's moves and of others. A test measures both.
    percentages: [u32; 2],
    /// The sentence that gives them.
    evidence: fn([u32; 2]) -> String,
    /// A position, and the opponent's play from it if the player is to take change.
    example: (&'static str, Option<&'static str>),
    /// The example's moves to the end of the round, with what to say before each of the player's.
    script: Vec<(&'static str, &'static str)>,
    trial: (&'static str, Option<&'static str>),
}

pub static STRATEGIES: LazyLock<[Strategy; 5]> = LazyLock::new(|| {
    [
        Strategy {
            key: "ones",
            name: text!("strategy-ones"),
            teaching: text!("strategy-ones-idea"),
            reminder: text!("strategy-ones-reminder"),
            percentages: [75, 3],
            evidence: |[good, bad]| text!("strategy-ones-evidence", good = good, bad = bad),
            example: ("12 4 126", None),
            script: vec![
                ("flip 1", text!("strategy-ones-1")),
                ("play 6 flipped", ""),
                ("take 1 2", text!("strategy-ones-2")),
                ("play 4", text!("strategy-ones-3")),
            ],
            trial: ("123 234 55", None),
        },
        Strategy {
            key: "free",
            name: text!("strategy-free"),
            teaching: text!("strategy-free-idea"),
            reminder: text!("strategy-free-reminder"),
            percentages: [84, 62],
            evidence: |[good, bad]| text!("strategy-free-evidence", good = good, bad = bad),
            example: ("134 46 6", None),
            script: vec![
                ("play 6", text!("strategy-free-1")),
                ("play 4", ""),
                ("play 4", text!("strategy-free-2")),
            ],
            trial: ("233 346 66", None),
        },
        Strategy {
            key: "count",
            name: text!("strategy-count"),
            teaching: text!("strategy-count-idea"),
            reminder: text!("strategy-count-reminder"),
            percentages: [85, 54],
            evidence: |[good, bad]| text!("strategy-count-evidence", good = good, bad = bad),
            example: ("6 56 225", Some("play 6")),
            script: vec![
                ("take 2 2", text!("strategy-count-1")),
                ("play 6", text!("strategy-count-2")),
                ("take 5", ""),
                ("play 5", ""),
                ("play 5", text!("strategy-count-3")),
            ],
            trial: ("333 6/2 135", Some("play 6")),
        },
        Strategy {
            key: "price",
            name: text!("strategy-price"),
            teaching: text!("strategy-price-idea"),
            reminder: text!("strategy-price-reminder"),
            percentages: [68, 26],
            evidence: |[good, bad]| text!("strategy-price-evidence", good = good, bad = bad),
            example: ("46 16 13", None),
            script: vec![
                ("play 1", text!("strategy-price-1")),
                ("play 6", ""),
                ("take 1 1 3", text!("strategy-price-2")),
                ("play 6", text!("strategy-price-3")),
            ],
            trial: ("23 26 2256", None),
        },
        Strategy {
            key: "above",
            name: text!("strategy-above"),
            teaching: text!("strategy-above-idea"),
            reminder: text!("strategy-above-reminder"),
            percentages: [75, 22],
            evidence: |[good, bad]| text!("strategy-above-evidence", good = good, bad = bad),
            example: ("25 5 466", None),
            script: vec![
                ("flip 2", text!("strategy-above-1")),
                ("play 5 flipped", ""),
                ("take 4", text!("strategy-above-2")),
                ("play 5", text!("strategy-above-3")),
            ],
            trial: ("24 35 3666", None),
        },
    ]
});

impl Strategy {
    pub fn evidence(&self) -> String {
        (self.evidence)(self.percentages)
    }

    pub fn example(&self) -> Problem {
        problem(self.example)
    }

    pub fn trial(&self) -> Problem {
        problem(self.trial)
    }

    /// The example's next move once its round has seen `moves`, and what to say before it.
    pub fn scripted(&self, moves: usize) -> Option<(Move, &'static str)> {
        let &(choice, remark) =
            self.script.get(moves.checked_sub(self.example().moves_before())?)?;
        Some((choice.parse().ok()?, remark))
    }

    /// The lesson after this one.
    pub fn next(&self) -> Option<&'static Self> {
        STRATEGIES.iter().skip_while(|idea| idea.key != self.key).nth(1)
    }
}

fn problem((position, play): (&str, Option<&str>)) -> Problem {
    let start = State::from(position.parse::<Position>().expect("the lessons are tested"));
    play.and_then(|play| start.apply(play.parse().ok()?).ok()).unwrap_or(start).into()
}

#[cfg(test)]
mod tests {
    use flip_core::opponent::tournament::{Entrant, play};
    use flip_core::rules::{ComputerLevel, Dice, Setup};
    use flip_core::solver::Solver;
    use flipstack_host::seed::Seed;

    use super::*;

    /// Which of the idea's two kinds of move this is, if either.
    fn kind(idea: &Strategy, state: State, choice: Move) -> Option<usize> {
        let changes = |state: State| -> Vec<Dice> {
            let taken = |(choice, _)| if let Move::Take(dice) = choice { Some(dice) } else { None };
            state.successors().into_iter().filter_map(taken).collect()
        };
        let price =
            || changes(state.apply(choice).unwrap()).iter().map(|d| d.len()).max().unwrap_or(0);
        let beats = |many: Dice, few: Dice| many.len() > few.len() && many.pips() < few.pips();
        let lowest = state.position.middle.faces().next();
        let kinds = match (idea.key, choice) {
            ("ones", Move::Flip(face)) => [face.pips() == 1, face.pips() >= 5],
            ("free", Move::Play { face, .. }) => [face.pips() >= 5 && price() == 0, true],
            ("count", Move::Take(own)) => [
                changes(state).into_iter().any(|other| beats(own, other)),
                changes(state).into_iter().any(|other| beats(other, own)),
            ],
            ("price", Move::Play { .. }) => [price() <= 1, true],
            ("above", Move::Flip(face)) if face <= lowest? => [face.opposite() > lowest?, true],
            _ => return None,
        };
        kinds.iter().position(|&is| is)
    }

    #[test]
    fn the_solver_confirms_each_idea_with_the_figures_that_are_shown() {
        let (mut solver, mut counts) = (Solver::default(), [[(0, 0); 2]; 5]);
        for seed in 0..60 {
            let setup = Setup { dice: 4, ..Setup::new(Seed(seed), None) };
            let game = play(setup, [Entrant::Computer(ComputerLevel::MEDIUM); 2], &mut solver);
            for state in game.rounds().flat_map(|round| round.steps()).map(|step| step.before) {
                let winning: Vec<_> = solver.moves_reaching(state, 1).collect();
                // Only where there is a win, and it can be thrown away.
                if winning.is_empty() || winning.len() == state.successors().len() {
                    continue;
                }
                for option in state.successors() {
                    for (idea, counts) in STRATEGIES.iter().zip(&mut counts) {
                        if let Some(kind) = kind(idea, state, option.0) {
                            counts[kind].0 += u32::from(winning.contains(&option));
                            counts[kind].1 += 1;
                        }
                    }
                }
            }
        }
        let measured = counts.map(|kinds| kinds.map(|(kept, all)| (100 * kept + all / 2) / all));
        let shown = STRATEGIES.each_ref().map(|idea| idea.percentages);
        assert_eq!(measured, shown, "{counts:?}");
        assert!(measured.iter().all(|[idea, other]| *idea >= other + 15));
        assert!(counts.iter().flatten().all(|&(_, all)| all >= 50), "{counts:?}");
    }

    #[test]
    fn in_each_example_and_trial_only_the_idea_wins() {
        for idea in STRATEGIES.iter() {
            for state in [idea.example(), idea.trial()].map(|problem| problem.state().unwrap()) {
                let winning: Vec<_> = Solver::default().moves_reaching(state, 1).collect();
                assert_eq!(winning.len(), 1, "{state:?}");
                assert_eq!(kind(idea, state, winning[0].0), Some(0), "{state:?}");
            }
        }
    }

    #[test]
    fn both_sides_of_each_example_play_perfectly_to_its_end() {
        for idea in STRATEGIES.iter() {
            let (mut solver, mut state) = (Solver::default(), idea.example().state().unwrap());
            for (choice, _) in (idea.example().moves_before()..).map_while(|n| idea.scripted(n)) {
                let next = state.apply(choice).unwrap();
                assert_eq!(solver.move_value(choice, next), solver.value(state), "{choice}");
                state = next;
            }
            assert!(state.is_over(), "{}", idea.name);
        }
    }
}
