//! Proves each lesson's figures, example and exercises with the solver.

use flip_core::ideas::Advice;
use flip_core::ideas::survey::Survey;
use flip_core::opponent::tournament::{Entrant, play};
use flip_core::puzzle::turns_to_win;
use flip_core::rules::{ComputerLevel, Dice, Setup};
use flip_core::solver::Solver;
use flipstack_host::seed::Seed;

use super::*;

/// Which of the idea's two kinds of move this is, if either. Only the first five lessons have them.
fn kind(idea: &Strategy, state: State, choice: Move) -> Option<usize> {
    let changes = |state: State| -> Vec<Dice> {
        let taken = |(choice, _)| if let Move::Take(dice) = choice { Some(dice) } else { None };
        state.successors().into_iter().filter_map(taken).collect()
    };
    let price = || changes(state.apply(choice).unwrap()).iter().map(|d| d.len()).max().unwrap_or(0);
    let beats = |many: Dice, few: Dice| many.len() > few.len() && many.pips() < few.pips();
    let lowest = state.position.middle.faces().next();
    let kinds = match (idea.old_key?, choice) {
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
    let mut survey = Survey::default();
    for seed in 0..60 {
        let setup = Setup { dice: 4, ..Setup::new(Seed(seed), None) };
        let game = play(setup, [Entrant::Computer(ComputerLevel::MEDIUM); 2], &mut solver);
        for state in game.rounds().flat_map(|round| round.steps()).map(|step| step.before) {
            let (options, winning) =
                (state.successors(), Vec::from_iter(solver.moves_reaching(state, 1)));
            // Only where there is a win, and it can be thrown away.
            if winning.is_empty() || winning.len() == options.len() {
                continue;
            }
            let wins = |option| (option, winning.iter().any(|it| it.0 == option));
            let options = Vec::from_iter(options.iter().map(|it| wins(it.0)));
            survey.add(state, &Vec::from_iter(options.iter().map(|it| (it.0, i32::from(it.1)))));
            for (choice, wins) in options {
                for (idea, counts) in STRATEGIES.iter().zip(&mut counts) {
                    if let Some(kind) = kind(idea, state, choice) {
                        counts[kind].0 += u32::from(wins);
                        counts[kind].1 += 1;
                    }
                }
            }
        }
    }
    let by_kind = counts.map(|kinds| kinds.map(|(kept, all)| (100 * kept + all / 2) / all));
    assert!(counts.iter().flatten().all(|&(_, all)| all >= 50), "{counts:?}");
    for (index, lesson) in STRATEGIES.iter().enumerate() {
        let (idea, right) = (lesson.idea, survey.sensible[&lesson.idea].percent());
        let measured = by_kind.get(index).copied().unwrap_or([right, 100 - right]);
        assert_eq!(measured, lesson.percentages, "{idea:?}");
        assert!(measured[0] >= measured[1] + 15);

        let mut rivals = Vec::from_iter(survey.against.iter().filter(|((first, _), score)| {
            *first == idea && score.pairs >= 200 && score.percent().abs_diff(50) >= 10
        }));
        rivals.sort_by_key(|(_, score)| std::cmp::Reverse(score.pairs));
        let rivals = rivals.iter().take(2).map(|((_, rival), score)| (*rival, score.percent()));
        assert_eq!(Vec::from_iter(rivals), lesson.rivals, "{idea:?}");
    }
}

#[test]
fn in_each_example_and_exercise_one_move_wins_and_the_idea_is_the_reason() {
    assert_eq!(STRATEGIES.each_ref().map(|lesson| lesson.idea), Idea::ALL);
    for lesson in STRATEGIES.iter() {
        for text in lesson.exercises.into_iter().chain([lesson.example]) {
            let (state, idea) = (problem(text).state().unwrap(), lesson.idea);
            let advice = Advice::of(&mut Solver::default(), state, Some(idea));
            let (best, values) = (advice.values[0].0, &advice.values);
            assert!(values[0].1 > 0 && values[1].1 < 0, "{text}");
            assert_eq!(advice.for_best().map(|why| why.idea()), Some(idea), "{text}");
            assert!(values.iter().all(|other| !idea.prefers(state, other.0, best)), "{text}");
        }
    }
}

#[test]
fn the_first_five_examples_and_their_first_positions_to_try_show_the_kind_of_move_measured() {
    for (idea, first) in STRATEGIES.iter().zip([3, 3, 2, 2, 2]) {
        for state in [idea.example(), idea.exercise(first)].map(|it| it.state().unwrap()) {
            let best = Solver::default().best(state).1.unwrap();
            assert_eq!(kind(idea, state, best), Some(0), "{state:?}");
        }
    }
}

/// By the turns that the win takes, plus the dice in the two hands.
#[test]
fn each_exercise_is_harder_than_the_one_before() {
    for lesson in STRATEGIES.iter() {
        let sizes = lesson.exercises.map(|text| {
            let state = problem(text).state().unwrap();
            turns_to_win(state) + (state.position.dice() - state.position.middle).len()
        });
        assert!(sizes.is_sorted_by(|easier, harder| easier < harder), "{sizes:?}");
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
        assert!(state.is_over(), "{}", idea.name());
    }
}
