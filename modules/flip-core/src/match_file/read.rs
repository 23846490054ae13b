//! Reads a match file, and checks each of its moves against the rules.

use std::fs::File;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use flipstack_base::seed::Seed;
use flipstack_base::text::printable;
use jiff::civil::Date;

use super::MatchFile;
use crate::rules::{
    Match, Move, MoveError, Player, PositionError, Refusal, Roll, RollError, Seat, Setup,
};

/// A match to the highest target takes about 1 MB.
const MOST_BYTES: u64 = 16 << 20;

/// An error in a match file's text.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct Misread {
    /// The line's number, counted from 1.
    pub line: usize,
    /// What is wrong with it.
    pub fault: Fault,
}

/// What can be wrong with a line of a match file.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages describe the variants")]
pub enum Fault {
    #[error("A match file starts with the line \"{}\".", MatchFile::TITLE)]
    NoTitle,
    #[error("There is no round. The first starts with a line such as \"Round 1: 11256 33556\".")]
    NoRound,
    #[error("\"{0}\" is not a heading of a match file.")]
    UnknownHeading(String),
    #[error("\"{0}\" comes once, before the first round.")]
    MisplacedHeading(String),
    #[error("\"{0}\" is not {1}.")]
    Value(String, &'static str),
    #[error("Round {0} comes next.")]
    RoundNumber(usize),
    #[error("Round {0} is not over.")]
    RoundUnfinished(usize),
    #[error("Each player rolls {0} dice in this match.")]
    DiceCount(u32),
    #[error(transparent)]
    Roll(#[from] RollError),
    #[error("Invalid position: {0}.")]
    Position(#[from] PositionError),
    #[error("\"{0}\" is not a move. One starts with flip, play or take.")]
    UnknownMove(String),
    #[error("\"{0}\" is not a move. {1}")]
    NotAMove(String, MoveError),
    #[error("{0} cannot {1}. {2}")]
    Illegal(String, Move, Refusal),
    #[error("The match is over.")]
    MatchOver,
    #[error("A second match starts here. Put each match in a file of its own.")]
    SecondMatch,
}

/// Why a match file could not be loaded.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages describe the variants")]
pub enum LoadError {
    #[error("Could not read match file: {}\nReason: {}.", printable(.0.display()), .1)]
    Unreadable(PathBuf, io::Error),
    #[error("{}, {}", printable(.0.display()), printable(.1))]
    Malformed(PathBuf, Misread),
}

/// Reads a match file, and checks every move against the rules.
pub fn load(path: &Path) -> Result<MatchFile, LoadError> {
    let unreadable = |error| LoadError::Unreadable(path.into(), error);
    let bytes = first_bytes(path, MOST_BYTES + 1).map_err(unreadable)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(unreadable(io::Error::new(io::ErrorKind::FileTooLarge, "it is over 16 MB")));
    }
    decode(&bytes).parse().map_err(|misread| LoadError::Malformed(path.into(), misread))
}

/// Whether a file has the extension or the first line of a match file. It may still have errors.
pub fn is_match_file(path: &Path) -> bool {
    let has_title =
        |bytes: Vec<u8>| lines(&decode(&bytes)).next().is_some_and(|line| is_title(line.1));
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(MatchFile::EXTENSION))
        || path.is_file() && first_bytes(path, 4096).is_ok_and(has_title)
}

fn first_bytes(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Decodes UTF-8, or what a byte order mark names, and turns every kind of line end into `\n`.
fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

/// The lines that are neither empty nor comments, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    // Files that were joined into one keep their byte order marks and end-of-file marks.
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '\x1a' | '\u{feff}');
    let trimmed = text.lines().map(move |line| line.trim_matches(is_padding));
    (1..).zip(trimmed).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

fn is_title(line: &str) -> bool {
    plain(line) == plain(MatchFile::TITLE)
}

/// In lower case, with one space between words.
fn plain(text: &str) -> String {
    text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The start of some text, short enough to quote in a message.
fn quoted(text: &str) -> String {
    text.trim().chars().take(40).collect()
}

/// What one line says.
enum Entry<'a> {
    Title,
    Heading(&'a str, &'a str),
    Round(Option<usize>, &'a str),
    Resigned(&'a str),
    Moves(String),
}

impl<'a> From<&'a str> for Entry<'a> {
    fn from(line: &'a str) -> Self {
        if is_title(line) {
            return Self::Title;
        }
        let bare = |text: &'a str| text.split('#').next().unwrap_or_default().trim();
        let Some((name, value)) = line.split_once(':').filter(|(name, _)| !name.contains('#'))
        else {
            return Self::Moves(bare(line).to_lowercase().replace([',', ';'], " "));
        };
        match plain(name).as_str() {
            "resigned" => Self::Resigned(bare(value)),
            // A name may hold any character.
            "player 1" | "player 2" => Self::Heading(name, value.trim()),
            other => match other.strip_prefix("round") {
                Some(number) => Self::Round(number.trim().parse().ok(), bare(value)),
                None => Self::Heading(name, bare(value)),
            },
        }
    }
}

impl FromStr for MatchFile {
    type Err = Misread;

    fn from_str(text: &str) -> Result<Self, Misread> {
        let at = |line| move |fault| Misread { line, fault };
        let mut lines = lines(text);
        let (mut last, title) = lines.next().unwrap_or((1, ""));
        if !is_title(title) {
            return Err(at(last)(Fault::NoTitle));
        }
        let mut entries = lines.map(|(line, text)| (line, Entry::from(text))).peekable();
        let mut header = Header::new();
        while let Some(&(line, Entry::Heading(name, value))) = entries.peek() {
            header.read(name, value).map_err(at(line))?;
            last = line;
            entries.next();
        }
        let entries = one_move_each(entries);
        let [(first, Entry::Round(..)), ..] = entries[..] else {
            return Err(at(entries.first().map_or(last, |entry| entry.0))(Fault::NoRound));
        };
        // The set-up needs all the rolls first. A bad one is reported later, after any error in the
        // moves before it.
        let bad_roll = entries.iter().find_map(|&(line, ref entry)| match entry {
            Entry::Round(_, dice) => header.add_round(dice, line == first).map_err(at(line)).err(),
            _ => None,
        });
        let mut game = Match::new(header.setup());
        for (line, entry) in entries {
            if let Some(misread) = bad_roll.clone().filter(|misread| misread.line == line) {
                return Err(misread);
            }
            apply(&mut game, entry, line == first).map_err(at(line))?;
        }
        let Header { date, aided, is_copy, .. } = header;
        Ok(Self { game, date, aided, is_copy, guest_is_first: false })
    }
}

/// What the headings and the rolls have said so far.
struct Header {
    setup: Setup,
    date: Option<Date>,
    aided: bool,
    is_copy: bool,
    headings: Vec<String>,
}

impl Header {
    fn new() -> Self {
        let setup = Setup::new(Seed(0), None);
        Self { setup, date: None, aided: false, is_copy: false, headings: Vec::new() }
    }

    fn has(&self, heading: &str) -> bool {
        self.headings.iter().any(|known| known == heading)
    }

    fn read(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        let (heading, word) = (plain(name), plain(value));
        if self.has(&heading) {
            return Err(Fault::MisplacedHeading(quoted(name)));
        }
        let not = |wanted| Fault::Value(quoted(value), wanted);
        let number = |range: RangeInclusive<u32>| value.parse().ok().filter(|n| range.contains(n));
        let flag = || matches!(&*word, "yes" | "no").then(|| word == "yes").ok_or(not("yes or no"));
        let player = || {
            Player::is_name(value).then(|| value.into()).ok_or(not("a name of 1 to 16 characters"))
        };
        let setup = &mut self.setup;
        match heading.as_str() {
            "date" => self.date = Some(value.parse().or(Err(not("a date such as 2027-01-31")))?),
            "player 1" => setup.players[0].name = player()?,
            "player 2" => setup.players[1].name = player()?,
            "computer" => setup.players[1].computer = Some(word.parse().or(Err(not("a level")))?),
            "dice" => setup.dice = number(Setup::DICE).ok_or(not("a number from 2 to 6"))?,
            "target" => {
                setup.target = number(Setup::TARGETS).ok_or(not("a number from 1 to 9999"))?
            }
            "seed" => setup.seed = value.parse().or(Err(not("a seed")))?,
            "swapped" => setup.swapped = flag()?,
            "aided" => self.aided = flag()?,
            "copy" => self.is_copy = flag()?,
            _ => return Err(Fault::UnknownHeading(quoted(name))),
        }
        self.headings.push(heading);
        Ok(())
    }

    fn add_round(&mut self, dice: &str, is_first: bool) -> Result<(), Fault> {
        if let Some(position) = plain(dice).strip_prefix("from ").filter(|_| is_first) {
            self.setup.position = Some(position.parse()?);
            return Ok(());
        }
        let roll: Roll = dice.parse()?;
        if !self.has("dice") && self.setup.rolls.is_empty() && Setup::DICE.contains(&roll.dice()) {
            self.setup.dice = roll.dice();
        }
        if roll.dice() != self.setup.dice {
            return Err(Fault::DiceCount(self.setup.dice));
        }
        self.setup.rolls.push(roll);
        Ok(())
    }

    /// The set-up. It relies on the seed only if the seed gives every roll in the file.
    fn setup(&self) -> Setup {
        let seeded = Setup { rolls: Vec::new(), ..self.setup.clone() };
        let hands = |setup: &Setup, index| Seat::BOTH.map(|seat| setup.round(index).hand(seat));
        let is_from_seed = |index| hands(&seeded, index) == hands(&self.setup, index);
        let agrees = self.has("seed") && (0..=self.setup.rolls.len()).all(is_from_seed);
        if agrees { seeded } else { self.setup.clone() }
    }
}

fn apply(game: &mut Match, entry: Entry, is_first: bool) -> Result<(), Fault> {
    let round = game.round_number();
    match entry {
        Entry::Title => Err(Fault::SecondMatch),
        _ if game.winner().is_some() => Err(Fault::MatchOver),
        Entry::Heading(name, _) => Err(Fault::MisplacedHeading(quoted(name))),
        Entry::Round(..) if !is_first && !game.next_round() => Err(Fault::RoundUnfinished(round)),
        Entry::Round(number, _) if number == Some(game.round_number()) => Ok(()),
        Entry::Round(..) => Err(Fault::RoundNumber(game.round_number())),
        Entry::Resigned(who) => {
            let seat =
                Seat::BOTH.into_iter().find(|&s| plain(Player::default_name(s)) == plain(who));
            let seat = seat.ok_or_else(|| Fault::Value(quoted(who), "Player 1 or Player 2"))?;
            game.resign(seat).or(Err(Fault::MatchOver))
        }
        Entry::Moves(text) => make_move(game, &text),
    }
}

/// Gives each move an entry of its own, at the line where it starts. A move runs from its verb to
/// the next verb, whatever the columns, and even across lines that a mail program has wrapped.
fn one_move_each<'a>(lines: impl Iterator<Item = (usize, Entry<'a>)>) -> Vec<(usize, Entry<'a>)> {
    let mut entries = Vec::new();
    for (line, entry) in lines {
        let Entry::Moves(text) = entry else {
            entries.push((line, entry));
            continue;
        };
        for (index, word) in text.split_whitespace().enumerate() {
            let continues_move = match word {
                "flip" | "play" | "take" => false,
                "flipped" | "nothing" | "none" => true,
                _ => index > 0 || word.parse::<u8>().is_ok(),
            };
            match entries.last_mut() {
                Some((_, Entry::Moves(begun))) if continues_move => begun.extend([" ", word]),
                _ => entries.push((line, Entry::Moves(word.into()))),
            }
        }
    }
    entries
}

fn make_move(game: &mut Match, text: &str) -> Result<(), Fault> {
    let choice = text.parse().map_err(|why| match why {
        MoveError::Unknown => Fault::UnknownMove(quoted(text)),
        _ => Fault::NotAMove(quoted(text), why),
    })?;
    let name = game.setup().name(game.round().chooser()).to_owned();
    game.make(choice).map(drop).map_err(|refusal| Fault::Illegal(name, choice, refusal))
}
