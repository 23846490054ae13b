//! Puts ideas and reasons into words, for the window and the terminal.

use flip_core::ideas::{Idea, Reason};
use flip_core::rules::{Dice, Face, Move, Seat, Setup};
use flipstack_host::text;

use crate::wording::{self, Names};

/// Whose move a sentence is about.
#[derive(Debug, Clone, Copy)]
pub enum Voice<'a> {
    You,
    Named { player: &'a str, opponent: &'a str },
}

impl<'a> Voice<'a> {
    /// A person who plays the computer is "you". Everyone else is named.
    pub fn of(setup: &'a Setup, seat: Seat) -> Self {
        let is_computer = |seat| setup.player(seat).computer.is_some();
        if !is_computer(seat) && is_computer(seat.other()) {
            return Self::You;
        }
        Self::Named { player: setup.shown_name(seat), opponent: setup.shown_name(seat.other()) }
    }
}

/// `Give little change`.
pub fn title(idea: Idea) -> &'static str {
    match idea {
        Idea::FlipOnes => text!("strategy-ones"),
        Idea::NoChange => text!("strategy-free"),
        Idea::CountDice => text!("strategy-count"),
        Idea::LittleChange => text!("strategy-price"),
        Idea::FlipForChange => text!("strategy-above"),
        Idea::PlayLow => text!("strategy-low"),
        Idea::PlayHigh => text!("strategy-high"),
        Idea::HighChange => text!("strategy-take"),
        Idea::MindTheMiddle => text!("strategy-middle"),
        Idea::ClosingExchange => text!("strategy-closing"),
    }
}

/// The idea's title and the sentence, on one line.
pub fn titled(reason: Reason, voice: Voice) -> String {
    text!("reason-titled", idea = title(reason.idea()), reason = sentence(reason, voice))
}

/// One or two sentences about these very dice.
pub fn sentence(reason: Reason, voice: Voice) -> String {
    let (who, player, opponent) = match voice {
        Voice::You => ("you", "", ""),
        Voice::Named { player, opponent } => ("named", player, opponent),
    };
    let back = |die: Face| die.opposite().pips();
    match reason {
        Reason::FlipsOne => text!("reason-flips-one", who = who, player = player),
        Reason::FlipsDown { made } => {
            text!(
                "reason-flips-down",
                who = who,
                player = player,
                made = made.pips(),
                back = back(made)
            )
        }
        Reason::FlipsLower { made, better } => text!(
            "reason-flips-lower",
            made = made.pips(),
            made_back = back(made),
            better = better.pips(),
            back = back(better)
        ),
        Reason::TakesOne { made, .. } => {
            text!("reason-takes-one", who = who, player = player, made = change(made))
        }
        Reason::NoChange { better, left: 0, .. } => {
            text!("reason-last-die", who = who, opponent = opponent, better = better.pips())
        }
        Reason::NoChange { better, left, instead } => text!(
            "reason-no-change",
            who = who,
            opponent = opponent,
            better = better.pips(),
            left = dice(left),
            instead = number(instead)
        ),
        Reason::MoreDice { made, better } => text!(
            "reason-more-dice",
            who = who,
            player = player,
            made = change(made),
            fewer = number(made.len()),
            better = change(better),
            more = dice(better.len())
        ),
        Reason::MoreChange { made, change: taken, own, theirs, better, gets: most } => text!(
            "reason-more-change",
            who = who,
            player = player,
            opponent = opponent,
            made = made.pips(),
            change = change(taken),
            own = number(own),
            theirs = dice(theirs),
            better = better.pips(),
            gets = gets(most)
        ),
        Reason::CouldWait { made, change: taken, better } => text!(
            "reason-could-wait",
            who = who,
            player = player,
            opponent = opponent,
            made = made.pips(),
            change = change(taken),
            better = better.pips(),
            back = back(better)
        ),
        Reason::FlipGains { better, unflipped, gets: flipped } => text!(
            "reason-flip-gains",
            who = who,
            player = player,
            opponent = opponent,
            better = better.pips(),
            unflipped = gets(unflipped),
            back = back(better),
            gets = gets(flipped)
        ),
        Reason::FlipGainsNothing { made, gets: 0 } => {
            text!(
                "reason-flip-gets-none",
                who = who,
                player = player,
                made = made.pips(),
                back = back(made)
            )
        }
        Reason::FlipGainsNothing { made, .. } => {
            text!("reason-flip-gains-nothing", made = made.pips(), back = back(made))
        }
        Reason::ChangeToFlip { made, better, die } => text!(
            "reason-change-to-flip",
            who = who,
            player = player,
            made = change(made),
            better = change(better),
            die = die.pips(),
            back = back(die)
        ),
        Reason::LeavesLowDie { better } => {
            text!(
                "reason-low-die",
                who = who,
                opponent = opponent,
                better = better.pips(),
                back = back(better)
            )
        }
        Reason::HigherDie { made, better } => {
            text!(
                "reason-higher-die",
                who = who,
                opponent = opponent,
                made = made.pips(),
                better = better.pips()
            )
        }
        Reason::HigherChange { made, better } => {
            text!("reason-higher-change", made = change(made), better = change(better))
        }
        Reason::FeedsOwnDie { better, die } => {
            text!(
                "reason-feeds",
                who = who,
                player = player,
                better = better.pips(),
                die = die.pips()
            )
        }
        Reason::ChangeForMore { made, after_made, better, after_better } => text!(
            "reason-change-for-more",
            who = who,
            player = player,
            opponent = opponent,
            made = doing(made),
            made_own = number(after_made[0]),
            made_theirs = number(after_made[1]),
            better = better.pips(),
            own = number(after_better[0]),
            theirs = number(after_better[1])
        ),
        Reason::ClosingExchange { made, plays: 0, better } => {
            text!(
                "reason-closing-at-once",
                who = who,
                player = player,
                opponent = opponent,
                made = doing(made),
                better = doing(better)
            )
        }
        Reason::ClosingExchange { made, plays, better } => {
            text!(
                "reason-closing",
                who = who,
                player = player,
                opponent = opponent,
                made = doing(made),
                plays = plays,
                better = doing(better)
            )
        }
    }
}

/// `two`. Counts are words, so that they are not taken for dice.
fn number(count: u32) -> String {
    text!("reason-number", count = count)
}

/// `two dice`.
fn dice(count: u32) -> String {
    text!("reason-dice", count = count)
}

/// `no change`, `two dice as change`.
fn gets(count: u32) -> String {
    text!("reason-gets", count = count)
}

/// `nothing`, `a 2`, `2 + 3`.
fn change(taken: Dice) -> String {
    if taken.is_empty() { text!("reason-nothing").into() } else { wording::dice(taken) }
}

/// `playing the 4`.
fn doing(choice: Move) -> String {
    match choice {
        Move::Flip(face) => text!("reason-flipping", face = face.pips()),
        Move::Play { face, .. } => text!("reason-playing", face = face.pips()),
        Move::Take(taken) => text!("reason-taking", dice = change(taken)),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use flip_core::ideas::reason;
    use flip_core::opponent::tournament::{Entrant, play};
    use flip_core::review::Analysis;
    use flip_core::rules::ComputerLevel;
    use flip_core::rules::testing::position;
    use flip_core::solver::Solver;
    use flipstack_host::seed::Seed;

    use super::*;

    const NAMED: Voice = Voice::Named { player: "Ann", opponent: "Bob" };

    #[test]
    fn a_reason_names_the_dice_for_you_or_for_a_named_player() {
        let [made, better] = ["play 6", "play 1"].map(|text| text.parse().unwrap());
        let why = reason(&mut Solver::default(), position("46 16 13").into(), made, better);
        assert_eq!(
            [Voice::You, NAMED].map(|voice| sentence(why.unwrap(), voice)),
            [
                "Playing their 6 lets them take 1 + 3, so they have three dice to your two. Their 1 gets no change.",
                "Playing the 6 lets Bob take 1 + 3, so Bob has three dice to Ann's two. The 1 gets no change."
            ]
        );
    }

    #[test]
    fn every_kind_of_reason_has_whole_sentences_in_both_voices() {
        let (solver, mut kinds) = (&mut Solver::default(), HashSet::new());
        for seed in 0..24 {
            let level = ComputerLevel::ALL[seed as usize % 4 * 4];
            let setup = Setup { dice: 4, ..Setup::new(Seed(seed), None) };
            let game = play(setup, [Entrant::Computer(level); 2], solver);
            for (_, it) in Analysis::of(&game, solver).mistakes() {
                let Some(why) = reason(solver, it.state, it.made, it.better) else { continue };
                let [yours, named] = [Voice::You, NAMED].map(|voice| sentence(why, voice));
                assert!(yours.ends_with('.') && named.ends_with('.'), "{why:?}");
                assert!(!named.to_lowercase().contains("you"), "{named}");
                kinds.insert(std::mem::discriminant(&why));
            }
        }
        assert_eq!(kinds.len(), 17);
    }
}
