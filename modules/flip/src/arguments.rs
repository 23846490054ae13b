//! Defines Flip's command line: its options and its subcommands.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::RangedI64ValueParser;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args, Parser, Subcommand};
use flip_core::match_file::MatchFile;
use flip_core::rules::{ComputerLevel, Player, Position, Setup};
use flipstack_host::messages::Failure;
use flipstack_host::seed::Seed;

use super::link::{ActError, Invitation, InvitationError, PartialAddress};
use super::practice::Source;
use crate::storage::match_files::check_writable;

/// Play Flip, a dice game for two, against a friend or the computer
#[derive(Parser)]
#[command(name = "flip", args_conflicts_with_subcommands = true)]
#[command(group = ArgGroup::new("link").conflicts_with_all(["computer", "position", "seed", "puzzle"]))]
pub struct Arguments {
    /// Play in the terminal, with no window
    #[arg(long)]
    pub text: bool,

    /// Play against the computer, at a level with a name or at any from 1 to 35
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = level_parser())]
    pub computer: Option<ComputerLevel>,

    /// Dice for each player, from 2 to 6
    #[arg(long, value_name = "N", default_value_t = Setup::STANDARD_DICE)]
    #[arg(value_parser = within(Setup::DICE), allow_negative_numbers = true)]
    pub dice: u32,

    /// The score that wins the match
    #[arg(long, value_name = "N", default_value_t = Setup::STANDARD_TARGET)]
    #[arg(value_parser = within(Setup::TARGETS), allow_negative_numbers = true)]
    pub target: u32,

    /// Start from a position, such as "11355 346/6 2", with the first player to move
    #[arg(long, num_args = 1..=3)]
    pub position: Vec<String>,

    /// Roll the same dice every time
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<Seed>,

    /// Go on with the unfinished match that was played last
    #[arg(long = "continue", conflicts_with_all = ["computer", "dice", "target", "position", "seed"])]
    pub resume: bool,

    /// Invite a friend at another machine, and listen at this address of your own [default: the
    /// one on the default route, if it is private, at port 23547]
    ///
    /// The machines talk directly, which takes one network, a VPN or a forwarded port. With
    /// --continue, the match that you host moves to this address.
    #[arg(long, value_name = "ADDRESS:PORT", num_args = 0..=1, default_missing_value = "", group = "link")]
    pub host: Option<PartialAddress>,

    /// With --host: the address that your friend should use, such as your router's
    #[arg(long, value_name = "ADDRESS:PORT", requires = "host", conflicts_with = "join")]
    pub address: Option<PartialAddress>,

    /// Join a friend's match, or go on with it. With -, the code is read from standard input
    #[arg(long, value_name = "CODE", group = "link", conflicts_with_all = ["dice", "target", "resume"])]
    #[arg(value_parser = read_code)]
    pub join: Option<Code>,

    /// Your name [default: Player 1, or with --host or --join the one on the set-up screen]
    #[arg(long, conflicts_with_all = ["resume", "puzzle"], value_parser = read_name)]
    pub name: Option<String>,

    /// Write the match to a text file, move by move
    #[arg(long, value_name = "FILE", conflicts_with = "puzzle")]
    pub record: Option<PathBuf>,

    /// With --record: replace the file even if it holds another match, or anything else
    #[arg(long, requires = "record")]
    pub force: bool,

    /// Open a puzzle, a position with exactly one winning move, or retry your mistakes
    #[arg(long, value_name = "KIND", ignore_case = true)]
    #[arg(conflicts_with_all = ["computer", "dice", "target", "position", "resume"])]
    pub puzzle: Option<Source>,

    #[command(subcommand)]
    pub tool: Option<Tool>,
}

#[derive(Clone)]
pub enum Code {
    Given(Invitation),
    OnStandardInput,
}

impl Arguments {
    /// Checks the file of `--record`, given the saved match that is to go on, if there is one.
    pub fn check_record(&self, resumed: Option<MatchFile>) -> Result<(), Failure> {
        self.record.as_deref().map_or(Ok(()), |path| check_writable(path, resumed, self.force))
    }
}

#[derive(Subcommand)]
pub enum Tool {
    /// Print a position, its exact value and a best move
    ///
    /// The value is the points that the player to move wins (positive) or concedes (negative) when
    /// both play perfectly. With no position, each line of standard input is solved.
    Solve(SolveArguments),

    /// Review a match: its chances, each player's luck and points lost, and every mistake
    Review(ReviewArguments),

    /// Open the analysis board
    #[command(alias = "analyze")]
    Analyse {
        /// A position, such as "11355 346/6 2" [default: a new roll]
        position: Vec<String>,
    },

    /// Print the chance of winning the match from a score, when both play perfectly
    Odds(OddsArguments),
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct OddsArguments {
    /// The score of the player whose chance is wanted, before a roll
    #[arg(required_unless_present = "table")]
    pub score: Option<u32>,

    /// The other player's score
    #[arg(required_unless_present = "table")]
    pub other: Option<u32>,

    /// Dice for each player, from 2 to 6 [default: 5, or with --table all]
    #[arg(long, value_name = "N", value_parser = within(Setup::DICE))]
    pub dice: Option<u32>,

    /// The score that wins the match
    #[arg(long, value_name = "N", default_value_t = Setup::STANDARD_TARGET)]
    #[arg(value_parser = within(Setup::TARGETS))]
    pub target: u32,

    /// Solve every opening afresh, and print how many rolls have each value
    #[arg(long, conflicts_with_all = ["score", "other", "target"])]
    pub table: bool,
}

#[derive(Args)]
pub struct ReviewArguments {
    /// A match file, from --record or Export [default: the match that ended last]
    pub file: Option<PathBuf>,

    /// Print the review, with no window
    #[arg(long)]
    pub text: bool,

    /// Print it as JSON
    #[arg(long)]
    pub json: bool,

    /// Add the file to your matches, with no window. It counts for no rating or record
    #[arg(long, requires = "file")]
    pub import: bool,
}

#[derive(Args)]
pub struct SolveArguments {
    /// The mover's dice, the other player's dice and the middle: 11355 346/6 2
    ///
    /// Unflippable dice follow a slash, and an empty middle is a hyphen.
    pub position: Vec<String>,

    /// List every move with its value, best first
    #[arg(long)]
    pub moves: bool,

    /// List every move, and under each play every choice of change that answers it
    #[arg(long)]
    pub change: bool,

    /// Work out the first player's share of all opening rolls
    #[arg(long, conflicts_with_all = ["position", "moves", "change"])]
    pub openings: bool,

    /// With --openings: dice for each player [default: each of 2 to 5]
    #[arg(long, value_name = "N", requires = "openings", conflicts_with = "position")]
    #[arg(value_parser = within(Setup::DICE))]
    pub dice: Option<u32>,
}

fn within(range: RangeInclusive<u32>) -> RangedI64ValueParser<u32> {
    RangedI64ValueParser::new().range(i64::from(*range.start())..=i64::from(*range.end()))
}

fn read_code(text: &str) -> Result<Code, InvitationError> {
    if text == "-" { Ok(Code::OnStandardInput) } else { text.parse().map(Code::Given) }
}

fn read_name(text: &str) -> Result<String, ActError> {
    Player::is_name(text.trim()).then(|| text.trim().into()).ok_or(ActError::Name)
}

/// A position from the words of a command line, quoted as one or not. None if there are none.
pub fn read_position(words: &[String]) -> Result<Option<Position>, Failure> {
    let text = words.join(" ");
    let invalid = |why| Failure::Usage(format!("Invalid position: {text}\nReason: {why}."));
    (!words.is_empty()).then(|| text.parse::<Position>().map_err(invalid)).transpose()
}

/// The help lists only the levels that have a name.
fn level_parser() -> impl TypedValueParser<Value = ComputerLevel> {
    let value = |level: ComputerLevel| {
        let value = PossibleValue::new(level.word()).alias(level.number().to_string());
        value.hide(!ComputerLevel::NAMED.contains(&level))
    };
    PossibleValuesParser::new(ComputerLevel::ALL.map(value)).try_map(|text| text.parse())
}
