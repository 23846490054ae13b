//! A match in the terminal.

use std::io::{self, BufRead, Write};

use flip_core::solver::Solver;
use flip_core::words;
use flipstack_host::messages::counted;

use super::desk::{Desk, HELP_ON_MOVES, attempt};
use super::review;
use crate::session::Session;

const HELP: &str = "  hint            show a best move
  values          show what each move wins (+) or concedes (-) with perfect play
  review          list the mistakes of the last finished round
  undo, redo      take a move back, or make it again
  resign, help, quit";

pub struct Console<'a, R, W> {
    pub session: &'a mut Session,
    pub desk: Desk<R, W>,
    /// Called whenever the match has changed.
    pub changed: &'a mut dyn FnMut(&mut Session),
}

impl<R: BufRead, W: Write> Console<'_, R, W> {
    /// Plays until the match is won, the player quits or the input ends.
    pub fn run(mut self) -> io::Result<()> {
        let (setup, mut solver) = (self.session.game().setup(), Solver::default());
        let (target, seed) = (counted(setup.target, "point"), setup.seed);
        self.desk.say(&format!("Flip, to {target}. Seed: {seed}. Type help for the commands."))?;
        self.session.next_round();
        (self.changed)(self.session);
        self.desk.announce_round(self.session.game())?;
        loop {
            let game = self.session.game();
            self.desk.announce_results(game)?;
            if game.winner().is_some() {
                return Ok(());
            }
            if game.round().state().is_over() {
                self.session.next_round();
                self.desk.announce_round(self.session.game())?;
            }
            self.desk.show_table(self.session.game())?;
            if let Some(level) = self.session.game().computer_to_choose() {
                self.desk.computer_moves(self.session, level, &mut solver)?;
            } else if !self.person_moves(&mut solver)? {
                return Ok(());
            }
            (self.changed)(self.session);
        }
    }

    /// Asks until the match changes. False if the player leaves instead.
    fn person_moves(&mut self, solver: &mut Solver) -> io::Result<bool> {
        while let Some(command) = self.desk.ask(self.session.game())? {
            let answer = match command.as_str() {
                "help" | "?" => Err(format!("{HELP_ON_MOVES}\n{HELP}")),
                "hint" => Err(self.hint(solver)),
                "values" => Err(self.values(solver)),
                "review" => Err(review::last_round(self.session.game(), solver)),
                "resign" => {
                    self.session.resign();
                    return Ok(true);
                }
                command => attempt(self.session, command),
            };
            let (Ok(text) | Err(text)) = &answer;
            self.desk.say(text)?;
            if answer.is_ok() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn hint(&mut self, solver: &mut Solver) -> String {
        self.note_aid();
        let (value, best) = solver.best(self.session.game().round().state());
        best.map(|best| words::hint(best, value)).unwrap_or_default()
    }

    fn values(&mut self, solver: &mut Solver) -> String {
        self.note_aid();
        let values = solver.move_values(self.session.game().round().state());
        let lines = values.iter().map(|&(choice, value)| {
            let mark = if value == values[0].1 { "  best" } else { "" };
            format!("  {:<16}{value:+3}{mark}", words::advice(choice))
        });
        lines.collect::<Vec<_>>().join("\n")
    }

    /// Saved at once, so that leaving and continuing does not hide it.
    fn note_aid(&mut self) {
        self.session.mark_aided();
        (self.changed)(self.session);
    }
}
