//! The terminal's input and output: reads lines and moves, and prints the table and the prompts.

use std::io::{self, BufRead, ErrorKind, IsTerminal, Read, Stdout, Write};
use std::time::{Duration, Instant};

use flip_core::rules::{ComputerLevel, Dice, Match, Move, MoveError, Seat, Setup};
use flip_core::solver::Solver;
use flip_core::{opponent, words};
use flipstack_host::messages::{counted, printable, printable_lines};
use unicode_width::UnicodeWidthStr;

use crate::storage::session::Session;

pub const HELP_ON_MOVES: &str = "\
Leave your opponent with no dice, and you score the pips on your own.
  flip 3          turn your 3 over; it is unflippable until you next play
  play 6          put your opponent's 6 in the middle; they may take change
  play 6 flipped  the same, when they have a 6 of each kind
  take 2 3        take change from the middle: less in total than the die played
  take            take nothing
  f3, p6, t23     the same, for short";

pub const RESIGN_QUESTION: &str = "Resigning loses the match. Resign? Type yes or no: ";
pub const END_QUESTION: &str = "Type rematch, review or quit: ";

/// How long a computer's move takes at least, when a person is watching.
const PACE: Duration = Duration::from_millis(450);

pub struct Console {
    pub output: Stdout,
    /// Whether a person is typing, as opposed to a script.
    pub interactive: bool,
}

impl Console {
    pub fn new() -> Self {
        let interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        Self { output: io::stdout(), interactive }
    }

    /// Says the result of a command, or why it changed nothing. Returns whether it changed the match.
    pub fn answer(&mut self, answer: Result<String, String>) -> io::Result<bool> {
        let (Ok(text) | Err(text)) = &answer;
        self.say(text).map(|()| answer.is_ok())
    }

    pub fn say(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.output, "{}", printable_lines(text))
    }

    pub fn show_table(&mut self, game: &Match) -> io::Result<()> {
        let (setup, round) = (game.setup(), game.round());
        let names = NameColumn::new(setup, "Middle");
        let spaced = |dice: Dice| if dice.is_empty() { "-".to_owned() } else { dice.spaced() };
        writeln!(self.output)?;
        for seat in Seat::BOTH {
            let (hand, marker) =
                (round.hand(seat), if seat == round.chooser() { '>' } else { ' ' });
            writeln!(
                self.output,
                "{marker} {}  score {:<4} flippable: {:<12} unflippable: {}",
                names.pad(setup.name(seat)),
                game.score(seat),
                spaced(hand.flippable),
                spaced(hand.flipped),
            )?;
        }
        let middle = spaced(round.state().position.middle);
        writeln!(self.output, "  {}  {middle}", names.pad("Middle"))
    }

    pub fn computer_moves(
        &mut self,
        session: &mut Session,
        level: ComputerLevel,
        solver: &mut Solver,
    ) -> io::Result<()> {
        let started = Instant::now();
        let reply = opponent::reply(session.game(), level, solver);
        if self.interactive {
            std::thread::sleep(PACE.saturating_sub(started.elapsed()));
        }
        match reply.and_then(|choice| session.play(choice).ok()) {
            Some(step) => self.say(&words::step(session.game(), step)),
            None => unreachable!("a round that is not over has a legal move"),
        }
    }

    pub fn prompt(&mut self, game: &Match) -> io::Result<()> {
        let name = printable(game.setup().name(game.round().chooser()));
        match game.round().state().change_for {
            None => write!(self.output, "{name}, your turn (flip or play): ")?,
            Some(played) => {
                let most = counted(played.pips() - 1, "pip");
                write!(self.output, "{name}, take change for the {played} (up to {most}): ")?;
            }
        }
        self.output.flush()
    }

    pub fn announce_round(&mut self, game: &Match) -> io::Result<()> {
        self.say(&format!("\nRound {}. {}", game.round_number(), words::opening(game)))
    }

    /// In place of [`Self::announce_round`], for a match that is opened again. Only a person is told.
    pub fn announce_resumed(&mut self, game: &Match) -> io::Result<()> {
        let last = game.rounds().flat_map(|round| round.steps()).last();
        if let Some(&last) = last.filter(|_| self.interactive) {
            let (round, last) = (game.round_number(), words::step(game, last));
            self.say(&format!("\nMatch resumed in round {round}. The last move: {last}"))?;
            if !game.round().steps().is_empty() {
                return Ok(());
            }
        }
        self.announce_round(game)
    }

    /// Asks a person a question. The answer is in lower case, and None at the end of input.
    pub fn ask_person(&mut self, question: &str) -> io::Result<Option<String>> {
        write!(self.output, "{}", printable(question))?;
        self.output.flush()?;
        let line = next_line(&mut io::stdin().lock())?;
        if line.is_none() {
            writeln!(self.output)?;
        }
        Ok(line.map(|line| line.to_lowercase()))
    }

    /// Prints the result of the round and of the match, if they are over.
    pub fn announce_results(&mut self, game: &Match) -> io::Result<()> {
        if let Some(result) = words::round_result(game) {
            self.say(&format!("\n{result}\nScore: {}.", words::scores(game)))?;
        }
        words::match_result(game).map_or(Ok(()), |result| self.say(&result))
    }

    /// The next command, in lower case. None if the player leaves instead.
    pub fn ask(&mut self, game: &Match) -> io::Result<Option<String>> {
        loop {
            self.prompt(game)?;
            let line = next_line(&mut io::stdin().lock())?;
            // A terminal has echoed the end of the line already.
            if !self.interactive || line.is_none() {
                writeln!(self.output)?;
            }
            match line.map(|line| line.to_lowercase()).as_deref() {
                Some("") => {}
                None | Some("quit" | "exit") => return Ok(None),
                Some(command) => return Ok(Some(command.to_owned())),
            }
        }
    }
}

pub fn is_yes(answer: &str) -> bool {
    matches!(answer, "yes" | "y")
}

/// Carries out a move, `undo` or `redo`. Says what happened, or why nothing did.
pub fn attempt(session: &mut Session, command: &str) -> Result<String, String> {
    match command {
        "undo" if session.undo() => return Ok("Taken back.".to_owned()),
        "redo" if session.redo() => return Ok("Made again.".to_owned()),
        "undo" | "redo" => return Err(format!("There is nothing to {command}.")),
        _ => {}
    }
    let choice = read_move(command)?;
    let step = session.play(choice).map_err(|refusal| refusal.to_string())?;
    Ok(words::step(session.game(), step))
}

pub fn read_move(command: &str) -> Result<Move, String> {
    in_full(command).parse().map_err(|error| match error {
        MoveError::Unknown => format!("{error} Type help for the list."),
        _ => error.to_string(),
    })
}

/// `p6f` as `play 6 flipped`, and `t23` as `take 2 3`.
fn in_full(command: &str) -> String {
    let apart = |c: char| if c.is_ascii_digit() { format!(" {c} ") } else { c.to_string() };
    let spaced: String = command.chars().map(apart).collect();
    let words = spaced.split_whitespace().enumerate().map(|word| match word {
        (0, "f") => "flip",
        (0, "p") => "play",
        (0, "t") => "take",
        (_, "f") => "flipped",
        (_, word) => word,
    });
    let full = words.collect::<Vec<_>>().join(" ");
    // If a command was typed in full and is wrong, the error should be about what was typed.
    let is_whole = command.parse::<Move>() != Err(MoveError::Unknown);
    if is_whole && full.parse::<Move>().is_err() { command.to_owned() } else { full }
}

/// No command or position comes near this, and a stream with no line ends must not fill memory.
const LONGEST: usize = 1 << 20;

/// The next line without the space around it, or None at the end of input. It may end in LF, CRLF
/// or CR.
pub fn next_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    loop {
        match input.bytes().next().transpose()? {
            None if line.is_empty() => return Ok(None),
            None | Some(b'\n') => break,
            Some(b'\r') if !input.fill_buf()?.starts_with(b"\n") => break,
            Some(byte) if line.len() < LONGEST => line.push(byte),
            Some(_) => {
                return Err(io::Error::new(ErrorKind::InvalidData, "a line is over 1 MB long"));
            }
        }
    }
    Ok(Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned()))
}

/// Measured in a terminal's cells: a Japanese letter takes two, and a combining accent none.
#[derive(Clone, Copy)]
pub struct NameColumn {
    width: usize,
}

impl NameColumn {
    /// Wide enough for both names, and for one more label.
    pub fn new(setup: &Setup, label: &str) -> Self {
        let names = Seat::BOTH.into_iter().map(|seat| printable(setup.name(seat)).width());
        Self { width: names.fold(label.width(), usize::max) }
    }

    pub fn pad(self, text: &str) -> String {
        let text = printable(text);
        format!("{text}{}", " ".repeat(self.width.saturating_sub(text.width())))
    }
}

#[cfg(test)]
mod tests {
    use flipstack_host::seed::Seed;

    use super::*;

    #[test]
    fn a_move_can_be_typed_for_short() {
        for (typed, meant) in [
            ("f 1", "flip 1"),
            ("p6", "play 6"),
            ("p6f", "play 6 flipped"),
            ("flip3", "flip 3"),
            ("t23", "take 2 3"),
            ("take 23", "take 2 3"),
            ("t 1, 4", "take 1 4"),
            ("t", "take"),
        ] {
            assert_eq!(in_full(typed).parse::<Move>().unwrap().to_string(), meant);
        }
        for (typed, error) in [
            ("f", MoveError::OneDie("flip")),
            ("p7", MoveError::NotADie),
            ("flip 10", MoveError::NotADie),
            ("x1", MoveError::Unknown),
        ] {
            assert_eq!(in_full(typed).parse::<Move>(), Err(error), "{typed}");
        }
    }

    #[test]
    fn every_kind_of_line_end_counts_once() {
        let mut input = &b"a\r\nb\rc\n\n d"[..];
        let lines: Vec<_> = std::iter::from_fn(|| next_line(&mut input).unwrap()).collect();
        assert_eq!(lines, ["a", "b", "c", "", "d"]);
    }

    #[test]
    fn an_endless_line_is_refused() {
        assert!(next_line(&mut io::BufReader::new(io::repeat(b'1'))).is_err());
    }

    #[test]
    fn names_of_any_script_end_in_the_same_cell() {
        let mut setup = Setup::new(Seed(1), None);
        setup.players[0].name = "山田太郎".into();
        setup.players[1].name = "Zoe\u{308}".into();
        let column = NameColumn::new(&setup, "Middle");
        assert_eq!(
            ["山田太郎", "Zoe\u{308}", "Middle"].map(|text| column.pad(text)),
            ["山田太郎", "Zoe\u{308}     ", "Middle  "]
        );
    }
}
