//! Says why one move is better than another, with an idea that a person can see at the table.
//!
//! An [`Idea`] compares two moves by the dice alone, and never asks the solver. [`explain`] starts
//! from the solver's verdict, and looks for an idea that agrees with it.

mod closing;
mod idea;
mod reason;
#[cfg(any(test, feature = "testing"))]
pub mod survey;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

pub use self::idea::Idea;
use self::reason::{Effect, RULES, best_moves};
pub use self::reason::{Reason, Turn};
use crate::rules::{Dice, Move, State};
use crate::solver::{Solver, Value, keeps_turn};

impl Idea {
    /// Whether it speaks for one legal move against another. It never speaks for both.
    pub fn prefers(self, state: State, choice: Move, other: Move) -> bool {
        let effects = Effect::of(state, choice, None).zip(Effect::of(state, other, None));
        effects.is_some_and(|(choice, other)| self.reason(&choice, &other).is_some())
    }

    /// The first of its rules that tells the two moves apart decides. Also gives that rule's place
    /// in [`RULES`].
    fn reason(self, better: &Effect, worse: &Effect) -> Option<(usize, Reason)> {
        let mut rules = RULES.iter().enumerate().filter(|(_, (idea, _))| *idea == self);
        rules.find_map(|(rank, (_, rule))| match (rule(better, worse), rule(worse, better)) {
            (Some(reason), None) => Some(Some((rank, reason))),
            (None, Some(_)) => Some(None),
            _ => None,
        })?
    }
}

/// Why a move is worse than another.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Explanation {
    /// None if no idea separates the two moves.
    pub reason: Option<Reason>,
    /// The worse move, and perfect play from there to the end of the round.
    pub refutation: Vec<Turn>,
    /// The same for the better move.
    pub better_line: Vec<Turn>,
}

/// Explains why `made` is worse than `better`. A move that is not legal has an empty line.
///
/// ```
/// use flip_core::ideas::{Idea, explain};
/// use flip_core::{rules::Position, solver::Solver};
///
/// let state = "46 16 13".parse::<Position>()?.into();
/// let why = explain(&mut Solver::default(), state, "play 6".parse()?, "play 1".parse()?);
/// assert_eq!(why.reason.map(|reason| reason.idea()), Some(Idea::LittleChange));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain(solver: &mut Solver, state: State, made: Move, better: Move) -> Explanation {
    let reason = reason(solver, state, made, better);
    let is_threat = |reply| reason.and_then(Reason::threat) == Some(reply);
    Explanation {
        reason,
        refutation: line(solver, state, made, is_threat),
        better_line: line(solver, state, better, |_| false),
    }
}

/// The reason of [`explain`] alone, which is quicker to find.
pub fn reason(solver: &mut Solver, state: State, made: Move, better: Move) -> Option<Reason> {
    clearest(&Idea::ALL, solver, state, [made, better])
}

fn clearest(
    ideas: &[Idea],
    solver: &mut Solver,
    state: State,
    [made, better]: [Move; 2],
) -> Option<Reason> {
    let at_a_glance = [Effect::of(state, better, None)?, Effect::of(state, made, None)?];
    let mut in_the_line = |choice| {
        let change = best_change(solver, state.apply(choice).ok()?);
        Effect::of(state, choice, change)
    };
    let (better, made) = (in_the_line(better)?, in_the_line(made)?);
    let replies = made.replies(solver);
    // An idea must hold both as a person would expect the change to be taken, and as it is taken.
    let holding = ideas
        .iter()
        .filter(|idea| idea.reason(&at_a_glance[0], &at_a_glance[1]).is_some())
        .filter_map(|idea| idea.reason(&better, &made));
    // A threat that a best reply carries out is the clearest reason, and one that none does the least.
    let clarity =
        |reason: Reason| reason.threat().map_or(1, |it| 2 * u8::from(replies.contains(&it)));
    holding.min_by_key(|&(rank, reason)| (Reverse(clarity(reason)), rank)).map(|(_, reason)| reason)
}

/// The value of each move at one choice, and the reasons for them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Advice {
    /// Each legal move with its value, best first.
    pub values: Vec<(Move, Value)>,
    /// Why each worse move is worse than the first. Those of a lesson come first.
    reasons: Vec<(Move, Reason)>,
}

impl Advice {
    /// The idea of a `lesson` is given wherever it holds, ahead of any other.
    pub fn of(solver: &mut Solver, state: State, lesson: Option<Idea>) -> Self {
        let (values, mut reasons) = (solver.move_values(state), Vec::new());
        if let Some(&(best, top)) = values.first() {
            for &(made, _) in values.iter().filter(|&&(_, value)| value < top) {
                let taught = lesson.and_then(|idea| clearest(&[idea], solver, state, [made, best]));
                let why = taught.or_else(|| reason(solver, state, made, best));
                reasons.extend(why.map(|why| (made, why)));
            }
        }
        reasons.sort_by_key(|(_, why)| Some(why.idea()) != lesson);
        Self { values, reasons }
    }

    /// Why a move is worse than the first.
    pub fn against(&self, made: Move) -> Option<Reason> {
        self.reasons.iter().find(|&&(choice, _)| choice == made).map(|&(_, why)| why)
    }

    /// Why the first move is better than the likeliest mistake: the next best sensible move that an
    /// idea speaks against.
    pub fn for_best(&self) -> Option<Reason> {
        self.reasons.iter().find(|&&(choice, _)| is_sensible(choice)).map(|&(_, why)| why)
    }
}

/// False for the moves that tempt nobody: flipping a die down, and taking no change.
pub fn is_sensible(choice: Move) -> bool {
    match choice {
        Move::Flip(face) => face < face.opposite(),
        Move::Play { .. } => true,
        Move::Take(change) => !change.is_empty(),
    }
}

/// None if no change is due.
fn best_change(solver: &mut Solver, state: State) -> Option<Dice> {
    state.change_for?;
    match best_moves(solver, state).first()? {
        (Move::Take(change), _) => Some(*change),
        _ => None,
    }
}

/// Perfect play after `first`. Among equally good moves, it makes one that `is_wanted`.
fn line(
    solver: &mut Solver,
    mut state: State,
    first: Move,
    is_wanted: impl Fn(Move) -> bool,
) -> Vec<Turn> {
    let (mut turns, mut is_own, mut choice) = (Vec::new(), true, state.resolve(first));
    while let Ok(next) = state.apply(choice) {
        let change = best_change(solver, next);
        state = change.map_or(next, |change| next.position.after_take(change).into());
        turns.push(Turn { is_own, choice, change });
        is_own = is_own == keeps_turn(choice);
        let best = best_moves(solver, state);
        match best.iter().find(|(choice, _)| is_wanted(*choice)).or(best.first()) {
            Some(&(next, _)) => choice = next,
            None => break,
        }
    }
    turns
}
