//! Replays every claim over generated mistakes, with the rules' public moves and nothing of the
//! code that made the claim.

use std::collections::{HashMap, HashSet};
use std::mem::discriminant;
use std::sync::LazyLock;

use flipstack_base::seed::Seed;

use super::survey::Survey;
use super::*;
use crate::opponent::tournament::{Entrant, play};
use crate::review::{Mistake, Review};
use crate::rules::testing::position;
use crate::rules::{ComputerLevel, Face, Hand, Match, Setup};

static MATCHES: LazyLock<Vec<Match>> = LazyLock::new(|| {
    let matches = [1, 6, 12, 20].into_iter().flat_map(|level| {
        let entrants = [Entrant::Computer(ComputerLevel::from_number(level).unwrap()); 2];
        (0..6).map(move |seed| {
            let setup = Setup { dice: 4 + seed as u32 % 2, ..Setup::new(Seed(seed), None) };
            play(setup, entrants, &mut Solver::default())
        })
    });
    matches.collect()
});

static MISTAKES: LazyLock<Vec<(Mistake, Explanation)>> = LazyLock::new(|| {
    let (solver, mut explained) = (&mut Solver::default(), Vec::new());
    for round in MATCHES.iter().flat_map(Match::rounds) {
        for it in Review::of(round, solver).mistakes {
            explained.push((it, explain(solver, it.state, it.made, it.better)));
        }
    }
    explained
});

/// The table after a line's first turn.
struct Table {
    own: Hand,
    theirs: Hand,
    middle: Dice,
}

impl Table {
    fn after(state: State, turn: Turn) -> Self {
        let position = turn.moves().fold(state, |state, it| state.apply(it).unwrap()).position;
        let (mover, other, middle) = (position.mover, position.other, position.middle);
        match turn.choice {
            Move::Take(_) => Self { own: mover, theirs: other, middle },
            _ => Self { own: other, theirs: mover, middle },
        }
    }

    fn with_change(&self) -> [u32; 2] {
        [self.own, self.theirs]
            .map(|hand| hand.dice().iter().filter(|&die| gets(self.middle, die) > 0).count() as u32)
    }
}

/// Takes the lowest dice until the next would be too much.
fn gets(middle: Dice, played: Face) -> u32 {
    let totals = middle.iter().scan(0, |total, die| {
        *total += die.pips();
        Some(*total)
    });
    totals.filter(|&total| total < played.pips()).count() as u32
}

/// Whether the chooser can empty the other hand within so many plays by both, if nobody flips.
fn empties(state: State, plays: u32, is_chooser: bool, known: &mut HashMap<String, bool>) -> bool {
    let key = format!("{state:?} {plays} {is_chooser}");
    if let Some(&answer) = known.get(&key) {
        return answer;
    }
    let options = state.successors().into_iter().filter(|it| !matches!(it.0, Move::Flip(_)));
    let mut answers = options.map(|(choice, next)| match choice {
        Move::Take(_) => empties(next, plays, is_chooser, known),
        _ => plays > 0 && empties(next, plays - 1, !is_chooser, known),
    });
    let answer = if is_chooser { answers.any(|it| it) } else { answers.all(|it| it) };
    known.insert(key, answer);
    answer
}

fn holds(reason: Reason, state: State, turns: [Turn; 2]) -> bool {
    let ([bad, good], middle) =
        (turns.map(|turn| Table::after(state, turn)), state.position.middle);
    let [was_made, is_better] = turns.map(|turn| turn.choice);
    let plays = |choice, die| matches!(choice, Move::Play { face, .. } if face == die);
    let takes = |made, better| [was_made, is_better] == [made, better].map(Move::Take);
    let gains = |middle, die: Face| gets(middle, die.opposite()) > gets(middle, die);
    let flip_gains = |choice| matches!(choice, Move::Flip(die) if gains(middle, die));
    let one = Face::ALL[0];
    match reason {
        Reason::FlipsOne => is_better == Move::Flip(one) && bad.own.flippable.has(one),
        Reason::FlipsDown { made } => {
            was_made == Move::Flip(made) && bad.own.pips() < good.own.pips() && made.pips() > 3
        }
        Reason::FlipsLower { made, better } => {
            [was_made, is_better] == [made, better].map(Move::Flip)
                && good.own.pips() > bad.own.pips()
        }
        Reason::TakesOne { made, better } => {
            takes(made, better) && better.has(one) && bad.middle.count(one) == middle.count(one)
        }
        Reason::NoChange { made, better, left, instead } => {
            made == turns[0]
                && plays(is_better, better)
                && state.apply(is_better).unwrap().change_for.is_none()
                && [left, instead] == [good.theirs.dice().len(), bad.theirs.dice().len()]
                && left < instead
        }
        Reason::MoreDice { made, better } => {
            takes(made, better) && good.own.dice().len() > bad.own.dice().len()
        }
        Reason::MoreChange { made, change, own, theirs, better, gets: most } => {
            plays(was_made, made)
                && plays(is_better, better)
                && turns[0].change == Some(change)
                && [own, theirs] == [bad.own.dice().len(), bad.theirs.dice().len()]
                && most == gets(middle, better)
                && most < change.len()
        }
        Reason::CouldWait { made, change, better } => {
            plays(was_made, made)
                && turns[0].change == Some(change)
                && !change.is_empty()
                && is_better == Move::Flip(better)
                && gets(good.middle, better.opposite()) > 0
        }
        Reason::FlipGains { made, needs_turn, better, unflipped, gets: flipped } => {
            made == turns[0]
                && needs_turn == (unflipped != gets(middle, better))
                && is_better == Move::Flip(better)
                && bad.own.dice().has(better)
                && [unflipped, flipped]
                    == [gets(bad.middle, better), gets(middle, better.opposite())]
                && unflipped < flipped
                && !flip_gains(was_made)
        }
        Reason::FlipGainsNothing { made, gets: flipped } => {
            was_made == Move::Flip(made)
                && !flip_gains(was_made)
                && flipped == gets(middle, made.opposite())
                && (flip_gains(is_better) || !matches!(is_better, Move::Flip(_)))
        }
        Reason::ChangeToFlip { made, better, die } => {
            takes(made, better)
                && better.has(die)
                && gains(good.middle, die)
                && !made.iter().any(|die| gains(bad.middle, die))
        }
        Reason::LeavesLowDie { made, needs_turn, better } => {
            made == turns[0]
                && needs_turn != gains(middle, better)
                && plays(is_better, better)
                && good.theirs.flippable.count(better) < bad.theirs.flippable.count(better)
                && gains(bad.middle, better)
        }
        Reason::HigherDie { made, better } => {
            plays(was_made, made)
                && plays(is_better, better)
                && better > made
                && gets(middle, better) <= gets(middle, made)
        }
        Reason::HigherChange { made, better } => {
            takes(made, better) && made.len() == better.len() && good.own.pips() > bad.own.pips()
        }
        Reason::FeedsOwnDie { better, die } => {
            plays(is_better, better)
                && better < die
                && good.own.dice().has(die)
                && gets(good.middle, die) > gets(middle, die).max(gets(bad.middle, die))
        }
        Reason::ChangeForMore { made, after_made, better, after_better } => {
            let lead = |[own, theirs]: [u32; 2]| own as i32 - theirs as i32;
            [made, better] == turns
                && matches!(is_better, Move::Play { .. })
                && [after_made, after_better] == [bad.with_change(), good.with_change()]
                && lead(after_better) > lead(after_made)
        }
        Reason::ClosingExchange { made, plays, better } => {
            let (known, is_take) = (&mut HashMap::new(), matches!(made, Move::Take(_)));
            let [lost, won] = [made, better].map(|choice| state.apply(choice).unwrap());
            [made, better] == [was_made, is_better]
                && empties(lost, plays, !is_take, known)
                && (plays == 0 || !empties(lost, plays - 1, !is_take, known))
                && empties(won, 72, is_take, known)
        }
    }
}

#[test]
fn every_claim_is_true_of_the_dice_and_separates_the_two_moves() {
    let mut kinds = HashSet::new();
    for (mistake, why) in MISTAKES.iter() {
        let Some(reason) = why.reason else { continue };
        let (state, turns) = (mistake.state, [why.refutation[0], why.better_line[0]]);
        assert!(holds(reason, state, turns), "{reason:?} for {mistake:?}");
        assert!(reason.idea().prefers(state, mistake.better, mistake.made), "{mistake:?}");
        assert!(!reason.idea().prefers(state, mistake.made, mistake.better), "{mistake:?}");
        kinds.insert(discriminant(&reason));
    }
    assert_eq!(kinds.len(), RULES.len());
}

#[test]
fn each_line_ends_the_round_with_the_value_of_its_first_move() {
    for (mistake, why) in MISTAKES.iter() {
        for (line, first, value) in [
            (&why.refutation, mistake.made, mistake.after),
            (&why.better_line, mistake.better, mistake.before),
        ] {
            assert_eq!(line[0].choice, first);
            let (mut state, mut is_own) = (mistake.state, true);
            for turn in line {
                assert_eq!(turn.is_own, is_own);
                for choice in turn.moves() {
                    state = state.apply(choice).unwrap();
                    is_own ^= !matches!(choice, Move::Take(_));
                }
            }
            let points = state.points_conceded().unwrap() as i32;
            assert_eq!(if is_own { -points } else { points }, value, "{mistake:?}");
        }
    }
}

#[test]
fn nine_in_ten_of_the_moves_that_give_a_win_away_have_a_reason() {
    let thrown = Vec::from_iter(MISTAKES.iter().filter(|(it, _)| it.threw_away_a_win()));
    let explained = thrown.iter().filter(|(_, why)| why.reason.is_some()).count();
    assert!(thrown.len() > 500 && 10 * explained >= 9 * thrown.len(), "{explained}");
}

#[test]
fn every_idea_picks_the_better_of_two_sensible_moves_more_often_than_chance() {
    let (mut survey, mut solver) = (Survey::default(), Solver::default());
    for step in MATCHES.iter().flat_map(Match::rounds).flat_map(|round| round.steps()) {
        survey.add(step.before, &solver.move_values(step.before));
    }
    for idea in Idea::ALL {
        let score = survey.sensible[&idea];
        assert!(score.pairs > 200 && score.percent() >= 60, "{idea:?}: {score:?}");
    }
}

#[test]
fn where_no_idea_holds_there_are_two_lines_and_no_claim() {
    let (state, solver) = (position("12235 22345 -").into(), &mut Solver::default());
    let [made, better] = ["play 4", "play 3"].map(|text| text.parse().unwrap());
    let mut unexplained = MISTAKES.iter().map(|(_, why)| why).filter(|why| why.reason.is_none());
    assert!(unexplained.any(|why| !why.refutation.is_empty() && !why.better_line.is_empty()));
    assert_eq!(explain(solver, state, made, made).reason, None);
    let illegal = explain(solver, state, Move::Take(Dice::NONE), better);
    assert_eq!((illegal.reason, illegal.refutation), (None, Vec::new()));
}
