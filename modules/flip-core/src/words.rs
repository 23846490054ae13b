//! Describes moves, scores and results in English, for the terminal.

use flipstack_base::text::counted;

use crate::rules::{Dice, Match, Move, Round, Seat, Step};
use crate::solver::Value;

/// The position as `flip solve` reads it. That text cannot say that change is due, so such a moment
/// is given as the position before the play: `556 455/5 446, then play 5`.
pub fn position(round: &Round) -> String {
    match round.steps().last().filter(|_| round.state().change_for.is_some()) {
        Some(play) => format!("{}, then {}", play.before.position, play.choice),
        None => round.state().position.to_string(),
    }
}

/// A move without its player: `flips a 1 to a 6`.
pub fn narration(choice: Move) -> String {
    match choice {
        Move::Flip(face) => format!("flips a {face} to a {}", face.opposite()),
        Move::Play { face, .. } => format!("plays a {face}"),
        Move::Take(Dice::NONE) => "takes no change".to_owned(),
        Move::Take(change) => format!("takes {}", change.spaced()),
    }
}

/// A move as it is recommended, which is also how it can be typed.
pub fn advice(choice: Move) -> String {
    if choice == Move::Take(Dice::NONE) { "take nothing".to_owned() } else { choice.to_string() }
}

/// `wins 3 points`, `concedes 1 point`.
pub fn result(value: Value) -> String {
    let verb = if value > 0 { "wins" } else { "concedes" };
    format!("{verb} {}", counted(value.unsigned_abs(), "point"))
}

/// `Hint: play 6. With perfect play that wins 3 points.`
pub fn hint(best: Move, value: Value) -> String {
    format!("Hint: {}. With perfect play that {}.", advice(best), result(value))
}

/// `Ann plays a 6.`
pub fn step(game: &Match, step: Step) -> String {
    format!("{} {}.", game.setup().name(step.seat), narration(step.choice))
}

/// Who moves first in the current round, and why.
pub fn opening(game: &Match) -> String {
    let start = game.round().rewound_to(0);
    let name = game.setup().name(start.chooser());
    if !game.round_was_rolled() {
        return format!("{name} moves first.");
    }
    let [low, high] =
        [start.chooser(), start.chooser().other()].map(|seat| start.hand(seat).pips());
    let ties = if start.ties() > 0 { "After a tie, " } else { "" };
    format!("{ties}{name} rolls lower, {low} to {high}, and moves first.")
}

/// `Ann has 12, Bob has 30`.
pub fn scores(game: &Match) -> String {
    Seat::BOTH
        .map(|seat| format!("{} has {}", game.setup().name(seat), game.score(seat)))
        .join(", ")
}

/// Once the round is over, who won it.
pub fn round_result(game: &Match) -> Option<String> {
    let outcome = game.round().outcome()?;
    let (name, points) = (game.setup().name(outcome.winner), counted(outcome.points, "point"));
    Some(format!("{name} wins the round and scores {points}."))
}

/// Once the match is over, who won it.
pub fn match_result(game: &Match) -> Option<String> {
    let winner = game.winner()?;
    let (name, won, lost) =
        (game.setup().name(winner), game.score(winner), game.score(winner.other()));
    Some(match game.resigned() {
        Some(seat) => format!("{} resigns, and {name} wins the match.", game.setup().name(seat)),
        None => format!("{}{name} wins the match, {won} to {lost}.", congratulations(game)),
    })
}

/// What comes before the result of a match that a person has won.
pub fn congratulations(game: &Match) -> &'static str {
    let is_person = |seat| game.setup().player(seat).computer.is_none();
    if game.winner().is_some_and(is_person) { "Congratulations! " } else { "" }
}

/// `Ann against Easy`.
pub fn pairing(game: &Match) -> String {
    format!("{} against {}", game.setup().name(Seat::One), game.setup().opponent_name())
}

/// A chance as `71%`. Only what is certain is 0% or 100%.
pub fn percent(chance: f64) -> String {
    match (100.0 * chance).round() {
        0.0 if chance > 0.0 => "<1%".to_owned(),
        100.0 if chance < 1.0 => ">99%".to_owned(),
        rounded => format!("{rounded}%"),
    }
}
