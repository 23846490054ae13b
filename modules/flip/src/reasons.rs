//! Puts ideas and reasons into words, for the window and the terminal.

use flip_core::ideas::{Idea, Reason, Turn};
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

/// The idea's title, unless following that would not have avoided this mistake.
pub fn heading(reason: Reason) -> &'static str {
    match reason {
        Reason::FlipsDown { .. } => text!("heading-flips-down"),
        Reason::FlipsLower { better, .. } if better.pips() > 1 => text!("heading-flips-lower"),
        Reason::TakesOne { .. } | Reason::ChangeToFlip { .. } => text!("heading-take-to-flip"),
        Reason::FlipGains { made: Turn { choice: Move::Play { .. }, .. }, .. } => {
            text!("heading-flip-gains")
        }
        Reason::LeavesLowDie { made: Turn { choice: Move::Play { face, .. }, .. }, .. }
            if face < face.opposite() =>
        {
            text!("heading-before-flip")
        }
        _ => title(reason.idea()),
    }
}

/// The heading and the sentence, on one line.
pub fn titled(reason: Reason, voice: Voice) -> String {
    text!("reason-titled", idea = heading(reason), reason = sentence(reason, voice))
}

/// One or two sentences about these very dice.
pub fn sentence(reason: Reason, voice: Voice) -> String {
    let (who, player, opponent) = match voice {
        Voice::You => ("you", "", ""),
        Voice::Named { player, opponent } => ("named", player, opponent),
    };
    let back = |die: Face| die.opposite().pips();
    let supposing = |Turn { choice, change, .. }| {
        let Move::Play { face, flipped } = choice else { return String::new() };
        let (face, die) = (face.pips(), if flipped { "unflippable" } else { "flippable" });
        let play = text!("reason-if-played", who = who, player = player, face = face, die = die);
        match change.filter(|change| !change.is_empty()).map(wording::dice) {
            Some(change) => text!(
                "reason-if-taken",
                who = who,
                opponent = opponent,
                play = play,
                change = change
            ),
            None => text!("reason-if-none-taken", play = play),
        }
    };
    let with_change = |Turn { choice, change, .. }| match change.filter(|it| !it.is_empty()) {
        Some(taken) => {
            text!("reason-with-change", who = who, opponent = opponent, move = doing(choice), change = wording::dice(taken))
        }
        None => doing(choice),
    };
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
        Reason::NoChange { made: made @ Turn { change: Some(_), .. }, better, left, instead } => {
            text!(
                "reason-no-change-then",
                who = who,
                opponent = opponent,
                first = supposing(made),
                instead = dice(instead),
                better = better.pips(),
                left = number(left)
            )
        }
        Reason::NoChange { better, left, instead, .. } => text!(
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
        Reason::FlipGains {
            made: Turn { choice: Move::Flip(made), .. },
            better,
            gets: flipped,
            ..
        } => text!(
            "reason-wrong-flip",
            made = made.pips(),
            better = better.pips(),
            back = back(better),
            gets = gets(flipped)
        ),
        Reason::FlipGains { made, needs_turn: true, better, unflipped, gets: flipped } => text!(
            "reason-flip-gains-then",
            who = who,
            player = player,
            first = supposing(made),
            better = better.pips(),
            unflipped = gets(unflipped),
            back = back(better),
            gets = gets(flipped)
        ),
        Reason::FlipGains { better, unflipped, gets: flipped, .. } => text!(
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
        // If both dice show the same face, the sentence must say which was played.
        Reason::LeavesLowDie { made, needs_turn, better }
            if needs_turn || made.choice == (Move::Play { face: better, flipped: true }) =>
        {
            text!(
                "reason-low-die-then",
                who = who,
                opponent = opponent,
                first = supposing(made),
                better = better.pips(),
                back = back(better)
            )
        }
        Reason::LeavesLowDie { better, .. } => {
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
            made = with_change(made),
            made_own = number(after_made[0]),
            made_theirs = number(after_made[1]),
            better = with_change(better),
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

    use flip_core::ideas::{Advice, reason};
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

    fn against(start: &str, made: &str) -> Reason {
        let advice = Advice::of(&mut Solver::default(), position(start).into(), None);
        advice.against(made.parse().unwrap()).unwrap()
    }

    #[test]
    fn a_claim_that_depends_on_the_change_taken_first_says_so() {
        assert_eq!(
            sentence(against("22 233/6 1345", "play 6 flipped"), Voice::You),
            "If you play their unflippable 6, they take 1 + 4. Then your 2 gets no change. Flipped to a 5 now, it gets two dice as change."
        );
        let counted = sentence(against("2 236 2666", "flip 2"), NAMED);
        assert!(
            counted.starts_with("After playing the 6 (Bob takes a 2), the middle"),
            "{counted}"
        );
    }

    #[test]
    fn a_flip_that_was_the_mistake_is_not_headed_by_advice_to_flip() {
        for (start, made, expected) in [
            ("125 2346 666", "flip 1", "Flip only to get change"),
            ("2 234 566666", "flip 2", "Flip only to get change"),
            ("455 4/6 166", "flip 4", "Do not flip high dice"),
            ("23 2 12346", "flip 3", "Flip the lower die"),
            ("155 466 35", "play 6", "Flip to get change"),
        ] {
            assert_eq!(heading(against(start, made)), expected, "{start}");
        }
        assert_eq!(title(Idea::FlipForChange), "Flip only to get change");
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
                if let Reason::FlipGains { made, needs_turn: true, .. }
                | Reason::LeavesLowDie { made, needs_turn: true, .. }
                | Reason::ChangeForMore { made, .. } = why
                    && let Some(taken) = made.change.filter(|taken| !taken.is_empty())
                {
                    assert!(named.contains(&format!("Bob takes {}", change(taken))), "{named}");
                }
                kinds.insert(std::mem::discriminant(&why));
            }
        }
        assert_eq!(kinds.len(), 17);
    }
}
