//! The review of a match or a round, for a person to read or as JSON.

use std::fmt::Write;
use std::io;

use flip_core::match_file::MatchFile;
use flip_core::review::{Analysis, Mistake, Review};
use flip_core::rules::{ComputerLevel, Face, Match, Move, Position, Round, Seat, Setup, Step};
use flip_core::solver::{Solver, Value};
use flip_core::words;
use flipstack_host::messages::{printable_json, printable_lines};
use serde::Serialize;

use super::console::NameColumn;
use crate::reasons::{self, Voice};
use crate::verdict;

const POSITION_KEY: &str = "A position in quotes is the dice of whoever flips or plays next, the other player's, and the middle. \
    Dice after / are flipped, so unflippable; \"then play 2\" is the play for which change is taken.";

/// Writes each round as it is ready, and then the summary, which is what stays on the screen.
pub fn write_text(file: &MatchFile, out: &mut impl io::Write) -> io::Result<()> {
    let mut say = |text: String| writeln!(out, "{}", printable_lines(&text));
    let (game, setup) = (&file.game, file.game.setup());
    let date = file.date.map(|date| format!(", {date}")).unwrap_or_default();
    let first = setup.name(Seat::One);
    say(format!("{}{date}. Values and chances are {first}'s.", words::pairing(game)))?;
    say(POSITION_KEY.into())?;
    let mut solver = Solver::default();
    let (rounds, mut written) = (Vec::from_iter(game.rounds()), Ok(()));
    let analysis = Analysis::round_by_round(game, |so_far| {
        let index = so_far.rounds.len() - 1;
        let round = round_text(index, rounds[index], &so_far.rounds[index], setup, &mut solver);
        written = say(format!("\n{round}\n{}", chances_text(&so_far.chances[index])));
        written.is_ok()
    });
    written?;
    say(summary_text(&analysis))
}

/// All that [`write_text`] writes, without the last line's end.
pub fn as_text(file: &MatchFile) -> String {
    let mut text = Vec::new();
    write_text(file, &mut text).expect("writing to memory cannot fail");
    String::from_utf8_lossy(text.trim_ascii_end()).into_owned()
}

fn chances_text(chances: &[f64]) -> String {
    let [before, rolled, after] =
        [0, 1, chances.len() - 1].map(|at| format!("{:.2}%", 100.0 * chances[at]));
    format!(
        "  Chance of winning the match: {before}, {rolled} after the roll, {after} after the play."
    )
}

fn summary_text(analysis: &Analysis) -> String {
    let (game, setup) = (&analysis.game, analysis.game.setup());
    let unfinished = || format!("The match is unfinished: {}.", words::scores(game));
    let result = words::match_result(game).unwrap_or_else(unfinished);
    let mut lines = Vec::new();
    lines.push(format!("\n{}", verdict::luck_and_play(analysis)));
    lines.extend(Seat::BOTH.into_iter().filter_map(|seat| {
        let (name, accuracy) = (setup.name(seat), analysis.accuracy(seat)?);
        let grade = verdict::grade(accuracy).to_lowercase();
        Some(format!("{name}'s accuracy: {}, {grade}.", words::percent(accuracy)))
    }));
    let idea = verdict::costliest_idea(analysis);
    lines.extend(idea.map(|(idea, cost)| format!("To practise: {}. {cost}", reasons::title(idea))));
    lines.push(format!("\n{}\n", result.trim_start_matches(words::congratulations(game))));

    let names = NameColumn::new(setup, "");
    lines.push(format!("{}  Score   Luck  Points lost", names.pad("")));
    lines.extend(Seat::BOTH.map(|seat| {
        let (score, luck, lost) =
            (game.score(seat), analysis.luck(seat), analysis.points_lost(seat));
        format!("{}  {score:5}  {luck:+5}  {lost:11}", names.pad(setup.name(seat)))
    }));
    let (costliest, rounds) = (analysis.costliest(), Vec::from_iter(game.rounds()));
    lines.push(format!("\nCostliest moves:{}", if costliest.is_empty() { " none" } else { "" }));
    lines.extend(costliest.into_iter().map(|(round, mistake)| {
        format!(
            "  Round {}, move {}: {}",
            round + 1,
            mistake.index + 1,
            mistake_text(mistake, rounds[round], setup)
        )
    }));
    lines.join("\n")
}

/// For a match in play: the last round that is over.
pub fn last_round(game: &Match, solver: &mut Solver) -> String {
    let Some(game) = game.finished_rounds() else { return "No round is over yet.".to_owned() };
    let review = Review::of(game.round(), solver);
    let text = round_text(game.round_number() - 1, game.round(), &review, game.setup(), solver);
    if review.mistakes.is_empty() { text } else { format!("{POSITION_KEY}\n{text}") }
}

fn round_text(
    index: usize,
    round: &Round,
    review: &Review,
    setup: &Setup,
    solver: &mut Solver,
) -> String {
    let (start, first) = (round.rewound_to(0), setup.name(Seat::One));
    let [own, theirs] = Seat::BOTH.map(|seat| start.hand(seat));
    let mut text = format!(
        "Round {}: {own} against {theirs}, worth {:+} to {first}.",
        index + 1,
        review.roll(Seat::One)
    );
    for &mistake in &review.mistakes {
        _ = write!(text, "\n  Move {}: {}", mistake.index + 1, mistake_text(mistake, round, setup));
        _ = match mistake.reason {
            Some(reason) => {
                write!(text, "\n    {}", reasons::titled(reason, Voice::of(setup, mistake.seat)))
            }
            None => write!(text, "\n    {}", both_lines(mistake, setup, solver).join("\n    ")),
        };
    }
    _ = match round.outcome() {
        Some(outcome) => {
            write!(text, "\n  {} scores {}.", setup.name(outcome.winner), outcome.points)
        }
        None => write!(text, "\n  The round was left unfinished."),
    };
    text
}

fn mistake_text(mistake: Mistake, round: &Round, setup: &Setup) -> String {
    let (name, position) =
        (setup.name(mistake.seat), words::position(&round.rewound_to(mistake.index)));
    let (made, better, cost) =
        (words::narration(mistake.made), words::advice(mistake.better), mistake.cost());
    let win = if mistake.threw_away_a_win() { " and a win" } else { "" };
    format!("{name} {made} in \"{position}\", which costs {cost}{win}. Better: {better}.")
}

/// For a mistake that no idea explains: what follows it, and what follows the better move.
fn both_lines(mistake: Mistake, setup: &Setup, solver: &mut Solver) -> [String; 2] {
    let turn = |steps: &[Step]| {
        let moves = Vec::from_iter(steps.iter().map(|step| words::narration(step.choice)));
        format!("{} {}", setup.name(steps[0].seat), moves.join(" and "))
    };
    let [made, better] = mistake
        .lines(solver)
        .map(|line| Vec::from_iter(line.chunk_by(|a, b| a.seat == b.seat).map(turn)).join(", "));
    [format!("With perfect replies: {made}."), format!("Instead: {better}.")]
}

#[derive(Serialize)]
struct Report<'a> {
    players: [PlayerReport<'a>; 2],
    /// An index into `players`, like each `player` below.
    winner: Option<usize>,
    resigned: bool,
    aided: bool,
    dice: u32,
    target: u32,
    /// In the order of `players`.
    accuracy: [Option<f64>; 2],
    rounds: Vec<RoundReport<'a>>,
}

#[derive(Serialize)]
struct PlayerReport<'a> {
    name: &'a str,
    score: u32,
    luck: Value,
    points_lost: Value,
    computer: Option<ComputerLevel>,
}

#[derive(Serialize)]
struct RoundReport<'a> {
    position: Position,
    player: usize,
    moves: Vec<Move>,
    values: &'a [Value],
    chances: &'a [f64],
    mistakes: Vec<MistakeReport>,
}

#[derive(Serialize)]
struct MistakeReport {
    number: usize,
    player: usize,
    position: Position,
    change_for: Option<u32>,
    made: Move,
    better: Move,
    cost: Value,
    reason: Option<&'static str>,
    explanation: String,
}

pub fn as_json(file: &MatchFile, analysis: &Analysis) -> String {
    let (game, setup) = (&file.game, file.game.setup());
    let mut solver = Solver::default();
    let mut mistake = |&mistake: &Mistake| MistakeReport {
        number: mistake.index + 1,
        player: mistake.seat.index(),
        position: mistake.state.position,
        change_for: mistake.state.change_for.map(Face::pips),
        made: mistake.made,
        better: mistake.better,
        cost: mistake.cost(),
        reason: mistake.reason.map(|reason| reason.idea().name()),
        explanation: match mistake.reason {
            Some(reason) => reasons::sentence(reason, Voice::of(setup, mistake.seat)),
            None => both_lines(mistake, setup, &mut solver).join(" "),
        },
    };
    let rounds = game.rounds().zip(&analysis.rounds).zip(&analysis.chances).map(
        |((round, review), chances)| {
            let start = round.rewound_to(0);
            RoundReport {
                position: start.state().position,
                player: start.chooser().index(),
                moves: round.steps().iter().map(|step| step.choice).collect(),
                values: &review.values,
                chances,
                mistakes: review.mistakes.iter().map(&mut mistake).collect(),
            }
        },
    );
    let report = Report {
        players: Seat::BOTH.map(|seat| PlayerReport {
            name: setup.name(seat),
            score: game.score(seat),
            luck: analysis.luck(seat),
            points_lost: analysis.points_lost(seat),
            computer: setup.player(seat).computer,
        }),
        winner: game.winner().map(Seat::index),
        resigned: game.resigned().is_some(),
        aided: file.aided,
        dice: setup.dice,
        target: setup.target,
        accuracy: Seat::BOTH.map(|seat| analysis.accuracy(seat)),
        rounds: rounds.collect(),
    };
    printable_json(&serde_json::to_string(&report).expect("a report can be written as JSON"))
}
