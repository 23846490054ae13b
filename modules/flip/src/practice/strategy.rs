//! The text of the five strategy lessons, each with a worked example and a position to try.

use flip_core::rules::{Move, Position, State};

use super::problem::Problem;

pub struct Strategy {
    /// Its name in the records.
    pub key: &'static str,
    pub name: &'static str,
    pub teaching: &'static str,
    /// The idea in a line, beside the position to try.
    pub reminder: &'static str,
    /// Two kinds of move, each with the percentage of them that keep a win. A test measures both.
    pub evidence: [(&'static str, u32); 2],
    /// A position, and the opponent's play from it if the player is to take change.
    example: (&'static str, Option<&'static str>),
    /// The example's moves to the end of the round, with what to say before each of the player's.
    script: &'static [(&'static str, &'static str)],
    trial: (&'static str, Option<&'static str>),
}

pub static STRATEGIES: [Strategy; 5] = [
    Strategy {
        key: "ones",
        name: "Flip your ones",
        teaching: "A 1 is played away for nothing. As a 6 it brings up to five pips of change.",
        reminder: "Which of your dice would be played away for the least?",
        evidence: [("Flipping a 1", 75), ("Flipping a 5 or 6", 3)],
        example: ("12 4 126", None),
        script: &[
            ("flip 1", "Their 4 would bring them two dice, so leave it. Flip your 1."),
            ("play 6 flipped", ""),
            ("take 1 2", "Your one die now buys two. Take the 1 and the 2."),
            ("play 4", "Nothing under 4 is left in the middle. Play their 4 to win."),
        ],
        trial: ("123 234 55", None),
    },
    Strategy {
        key: "free",
        name: "Take what is free",
        teaching: "A die gets no change when nothing in the middle is lower. \
                   Play a high one then, before a low die lands there.",
        reminder: "Which of their dice is free now, and would not be later?",
        evidence: [("Playing a free 5 or 6", 84), ("Playing any other die", 62)],
        example: ("134 46 6", None),
        script: &[
            ("play 6", "The middle holds only a 6, so their 6 gets no change. Play it now."),
            ("play 4", ""),
            (
                "play 4",
                "With a 4 in the middle their 6 would have been safe. Their 4 is not: play it.",
            ),
        ],
        trial: ("233 346 66", None),
    },
    Strategy {
        key: "count",
        name: "Count dice, not pips",
        teaching: "You lose by running out of dice, and each costs your opponent a turn. \
                   As change, two small dice usually beat one large.",
        reminder: "Which change leaves you the most dice?",
        evidence: [("Taking more dice", 85), ("Taking fewer with more pips", 54)],
        example: ("6 56 225", Some("play 6")),
        script: &[
            ("take 2 2", "The 5 is more pips, but it is one die. Take both 2s."),
            ("play 6", "Now their 6 can buy only a 5. Play it."),
            ("take 5", ""),
            ("play 5", ""),
            ("play 5", "You have dice to spare, and their 5 gets no change. Play it to win."),
        ],
        trial: ("333 6/2 135", Some("play 6")),
    },
    Strategy {
        key: "price",
        name: "Mind the price",
        teaching: "Before you play a die, see what it would buy. \
                   If it brings back two dice or more, you have helped your opponent.",
        reminder: "Work out the change that each of their dice would bring.",
        evidence: [("A play that gives one die or none", 68), ("One that gives two or more", 26)],
        example: ("46 16 13", None),
        script: &[
            (
                "play 1",
                "Their 6 would bring them the 1 and the 3. Their 1 brings nothing: play it.",
            ),
            ("play 6", ""),
            ("take 1 1 3", "They have paid the price that you would not. Take all three dice."),
            ("play 6", "Their 6 now has nothing to buy. Play it to win."),
        ],
        trial: ("23 26 2256", None),
    },
    Strategy {
        key: "above",
        name: "Get above the middle",
        teaching: "A die is safe only if the middle holds a lower one. \
                   Flip a die that has none, so that playing it brings you change.",
        reminder: "Which flip lifts a die above the lowest in the middle?",
        evidence: [("A flip to above its lowest die", 75), ("A flip that stays below", 22)],
        example: ("25 5 466", None),
        script: &[
            ("flip 2", "Your 2 is below the 4 in the middle. Flip it to a 5, above the 4."),
            ("play 5 flipped", ""),
            ("take 4", "Now it brings change. Take the 4, which was all that kept their 5 safe."),
            ("play 5", "Their 5 is no longer above anything. Play it to win."),
        ],
        trial: ("24 35 3666", None),
    },
];

impl Strategy {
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
        let shown = STRATEGIES.each_ref().map(|idea| idea.evidence.map(|(_, percent)| percent));
        assert_eq!(measured, shown, "{counts:?}");
        assert!(measured.iter().all(|[idea, other]| *idea >= other + 15));
        assert!(counts.iter().flatten().all(|&(_, all)| all >= 50), "{counts:?}");
    }

    #[test]
    fn in_each_example_and_trial_only_the_idea_wins() {
        for idea in &STRATEGIES {
            for state in [idea.example(), idea.trial()].map(|problem| problem.state().unwrap()) {
                let winning: Vec<_> = Solver::default().moves_reaching(state, 1).collect();
                assert_eq!(winning.len(), 1, "{state:?}");
                assert_eq!(kind(idea, state, winning[0].0), Some(0), "{state:?}");
            }
        }
    }

    #[test]
    fn both_sides_of_each_example_play_perfectly_to_its_end() {
        for idea in &STRATEGIES {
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
