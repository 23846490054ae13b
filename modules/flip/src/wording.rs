//! Puts the rules' own values, such as moves, levels and refusals, into the window's words.

use std::fmt::Display;

use flip_core::match_file::{Fault, Misread};
use flip_core::rating::{PER_LEVEL, Rating};
use flip_core::rules::{ComputerLevel, Dice, Match, Move, Player, Refusal, Seat, Setup, Step};
use flip_core::solver::Value;
use flip_core::words;
use flipstack_host::catalogue::Language;
use flipstack_host::messages::printable;
use flipstack_host::text;

/// Default names are stored and sent in English, and shown in the window's language.
pub trait Names {
    fn shown_name(&self, seat: Seat) -> &str;

    /// The second player, or the computer's level.
    fn shown_opponent(&self) -> String;
}

impl Names for Setup {
    fn shown_name(&self, seat: Seat) -> &str {
        match self.player(seat) {
            Player { name, computer: Some(_) } if name == Player::COMPUTER => {
                text!("name-computer")
            }
            Player { name, .. } => person(name),
        }
    }

    fn shown_opponent(&self) -> String {
        self.player(Seat::Two).computer.map_or_else(|| self.shown_name(Seat::Two).into(), level)
    }
}

pub fn default_name(seat: Seat) -> &'static str {
    [text!("name-first"), text!("name-second")][seat.index()]
}

/// A person's stored name, as it is shown.
pub fn person(stored: &str) -> &str {
    let seat = Seat::BOTH.into_iter().find(|&seat| Player::default_name(seat) == stored);
    seat.map_or(stored, |seat| default_name(seat))
}

/// The same for what [`Setup::opponent_name`] gave, which may be a level.
pub fn opponent(stored: &str) -> String {
    let computer = ComputerLevel::ALL.into_iter().find(|level| level.to_string() == stored);
    computer.map_or_else(|| person(stored).into(), level)
}

/// For a value that the terminal prints in words of its own, which English keeps.
pub fn translated(english: impl Display, word: impl FnOnce() -> String) -> String {
    if Language::current() == Language::ENGLISH { english.to_string() } else { word() }
}

/// `71%`.
pub fn percent(chance: f64) -> String {
    text!("percent", number = words::percent(chance).trim_end_matches('%'))
}

/// `Ann has 12 points, and Bob has 30.`
pub fn scores(game: &Match) -> String {
    let [first, second] = Seat::BOTH.map(|seat| game.setup().shown_name(seat));
    let [one, two] = Seat::BOTH.map(|seat| game.score(seat));
    text!("result-scores", first = first, first_score = one, second = second, second_score = two)
}

/// `Easy`, `Level 7`.
pub fn level(level: ComputerLevel) -> String {
    match level {
        ComputerLevel::EASY => text!("level-easy").into(),
        ComputerLevel::MEDIUM => text!("level-medium").into(),
        ComputerLevel::HARD => text!("level-hard").into(),
        ComputerLevel::PERFECT => text!("level-perfect").into(),
        _ => text!("level-number", level = level.number()),
    }
}

/// `Your rating is now 1240, up 30: about level 12 (provisional)`.
pub fn rating(rating: Rating, change: i32) -> String {
    let way = ["down", "same", "up"][(change.signum() + 1) as usize];
    let (points, state) = (rating.points().to_string(), rating_state(rating));
    let level = match f64::from(rating.points()) < PER_LEVEL {
        true => text!("rating-below-levels").into(),
        false => text!("rating-level", level = rating.fitting_level().number()),
    };
    text!(
        "rating-told",
        rating = points,
        way = way,
        change = change.abs(),
        level = level,
        state = state
    )
}

/// How sure a rating is, and what moves it.
pub fn rating_explained(rating: Rating) -> String {
    text!("rating-explained", uncertainty = rating.uncertainty(), state = rating_state(rating))
}

fn rating_state(rating: Rating) -> &'static str {
    if rating.is_provisional() { "provisional" } else { "settled" }
}

/// `Round 4, 12 to 30 against Bob`.
pub fn progress(game: &Match) -> String {
    let (round, opponent) = (game.round_number(), game.setup().shown_opponent());
    let [own, theirs] = Seat::BOTH.map(|seat| game.score(seat));
    text!("unfinished-match", round = round, own = own, theirs = theirs, opponent = opponent)
}

/// `a 2`, `2 + 3`. A bare number could be taken for a count of dice.
pub fn dice(dice: Dice) -> String {
    match dice.len() {
        1 => text!("change-one-die", face = dice.pips()),
        _ => dice.spaced().replace(' ', " + "),
    }
}

/// `Ann plays Bob's 6.`
pub fn step(game: &Match, step: Step) -> String {
    let (name, owner) =
        (game.setup().shown_name(step.seat), game.setup().shown_name(step.seat.other()));
    match step.choice {
        Move::Flip(face) => {
            text!("told-flip", name = name, face = face.pips(), opposite = face.opposite().pips())
        }
        Move::Play { face, .. } => {
            text!("told-play", name = name, owner = owner, face = face.pips())
        }
        Move::Take(Dice::NONE) => text!("told-take-nothing", name = name),
        Move::Take(change) => text!("told-take", name = name, dice = dice(change)),
    }
}

/// A move in a list that names its player beside it: `plays their 6`.
pub fn listed_move(setup: &Setup, seat: Seat, choice: Move) -> String {
    match choice {
        Move::Flip(die) => text!("log-flip", face = die.pips(), opposite = die.opposite().pips()),
        Move::Play { face, .. } if setup.player(seat).computer.is_some() => {
            text!("log-play-yours", face = face.pips())
        }
        Move::Play { face, .. } => text!("log-play", face = face.pips()),
        Move::Take(Dice::NONE) => text!("log-take-nothing").into(),
        Move::Take(change) => text!("log-take", dice = dice(change)),
    }
}

/// A move as it is recommended: `play a 6`.
pub fn advice(choice: Move) -> String {
    match choice {
        Move::Flip(face) => text!("analysis-flip", face = face.pips()),
        Move::Play { face, flipped: false } => text!("analysis-play", face = face.pips()),
        Move::Play { face, .. } => text!("analysis-play-unflippable", face = face.pips()),
        Move::Take(Dice::NONE) => text!("analysis-take-nothing").into(),
        Move::Take(change) => text!("analysis-take", dice = dice(change)),
    }
}

/// Who moves first in the current round, and why.
pub fn opening(game: &Match) -> String {
    let start = game.round().rewound_to(0);
    let name = game.setup().shown_name(start.chooser());
    match start.ties() {
        _ if !game.round_was_rolled() => text!("told-first", name = name),
        0 => text!("told-roll", name = name),
        _ => text!("told-roll-after-tie", name = name),
    }
}

pub fn hint(best: Move, value: Value) -> String {
    let (outcome, by) = (if value > 0 { "win" } else { "lose" }, value.unsigned_abs());
    match best {
        Move::Flip(face) => text!("hint-flip", face = face.pips(), outcome = outcome, points = by),
        Move::Play { face, .. } => {
            text!("hint-play", face = face.pips(), outcome = outcome, points = by)
        }
        Move::Take(Dice::NONE) => text!("hint-take-nothing", outcome = outcome, points = by),
        Move::Take(it) => text!("hint-take", dice = dice(it), outcome = outcome, points = by),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::NoDieToFlip(face) => text!("refused-no-die-to-flip", face = face.pips()),
        Refusal::Unflippable(face) => text!("refused-unflippable", face = face.pips()),
        Refusal::NoDieToPlay(face) => text!("refused-no-die-to-play", face = face.pips()),
        Refusal::NoFlippedDie(face) => text!("refused-no-unflippable-die", face = face.pips()),
        Refusal::NotInMiddle(wanted) => text!("refused-not-in-middle", dice = dice(wanted)),
        Refusal::TooMuchChange { pips, played } => {
            text!("refused-too-much", pips = pips, played = played.pips())
        }
        Refusal::NoChangeDue => text!("refused-no-change").into(),
        Refusal::ChangeDue(face) => text!("refused-change-first", face = face.pips()),
        Refusal::RoundOver => text!("refused-round-over").into(),
        Refusal::NoRollDue => text!("refused-no-roll").into(),
        Refusal::MatchOver => text!("refused-match-over").into(),
    }
}

/// What is wrong with a match file, and where.
pub fn misread(Misread { line, fault }: &Misread) -> String {
    let reason = match fault {
        Fault::NoTitle => text!("import-fault-title").into(),
        Fault::NoRound => text!("import-fault-no-round").into(),
        Fault::UnknownHeading(it) | Fault::MisplacedHeading(it) | Fault::Value(it, _) => {
            text!("import-fault-heading", text = printable(it))
        }
        Fault::RoundNumber(round) => text!("import-fault-round-number", round = round),
        Fault::RoundUnfinished(round) => text!("import-fault-round-unfinished", round = round),
        Fault::DiceCount(_) | Fault::Roll(_) | Fault::Position(_) => {
            text!("import-fault-dice").into()
        }
        Fault::UnknownMove(it) | Fault::NotAMove(it, _) => {
            text!("import-fault-move", text = printable(it))
        }
        Fault::Illegal(name, choice, why) => {
            text!("import-fault-illegal", name = person(name), move = advice(*choice), reason = refusal(*why))
        }
        Fault::MatchOver => text!("refused-match-over").into(),
        Fault::SecondMatch => text!("import-fault-second").into(),
    };
    text!("import-fault", line = line.to_string(), reason = reason)
}

#[cfg(test)]
mod tests {
    use flip_core::rating::{Choices, MatchResult};

    use super::*;

    #[test]
    fn a_rating_says_which_level_it_matches() {
        let first = |level, rounds, lead, choices| {
            let result = MatchResult { level, dice: 5, rounds, lead, choices };
            rating(Rating::default().after(result), 0)
        };
        let lost = first(ComputerLevel::EASY, 1, -7, Some(Choices { made: 10, mistakes: 5 }));
        assert_eq!(lost, "Your rating is 50: below level 1 (provisional)");
        let even = first(ComputerLevel::MEDIUM, 16, 1, Some(Choices { made: 200, mistakes: 44 }));
        assert_eq!(even, "Your rating is 1200: about level 12 (provisional)");
    }

    /// "Player 1" and "7 points" would read as 17.
    #[test]
    fn no_message_puts_a_value_straight_after_a_name() {
        let names =
            ["name", "player", "opponent", "owner", "winner", "loser", "friend", "second", "level"];
        let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/text")).unwrap();
        let mut found = Vec::new();
        for file in files {
            let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
            for name in names {
                for rest in text.split(&format!("{{ ${name} }}")).skip(1) {
                    let next = rest.trim_start_matches([' ', ',', '\n', '}']);
                    if next.starts_with(|it: char| it == '{' || it.is_ascii_digit())
                        && !rest.starts_with('{')
                    {
                        found.push(String::from_iter(rest.chars().take(60)));
                    }
                }
            }
        }
        assert!(found.is_empty(), "{found:#?}");
    }
}
