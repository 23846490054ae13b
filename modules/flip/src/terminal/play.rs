//! Plays a match at this machine in the terminal.

use std::io::{self, IsTerminal};
use std::path::Path;

use flip_core::rules::ComputerLevel;
use flip_core::solver::Solver;
use flip_core::words;
use flipstack_host::messages::{complain, counted};
use flipstack_host::module::{Context, Failure};

use super::console::{Console, END_QUESTION, HELP_ON_MOVES, RESIGN_QUESTION, attempt, is_yes};
use super::review;
use crate::practice::{Progress, pending};
use crate::reasons::{self, Voice};
use crate::storage::match_files;
use crate::storage::preferences::Preferences;
use crate::storage::session::{FirstWin, Kind, Session};
use crate::unfinished::Unfinished;
use crate::wording;

const HELP: &str = "  hint            show a best move
  values          show what each move wins (+) or concedes (-) with perfect play
  review          list the mistakes of the last finished round
  undo, redo      take a move back, or make it again
  resign, help, quit";

/// Plays until the match is won, the player quits or the input ends. A person can then go on to a
/// rematch. `record` is a match file to keep up to date with the first match.
pub fn run(
    mut session: Session,
    mut record: Option<&Path>,
    context: &mut Context,
) -> Result<(), Failure> {
    // A script's match must not replace a person's as the one that Continue opens.
    let is_script = !session.has_begun() && !io::stdin().is_terminal();
    if is_script && Unfinished::latest(context.store()).is_some() {
        session = session.in_the_background();
    }
    loop {
        let console = Console::new();
        let makes_forced_moves =
            console.interactive && Preferences::load(context.store()).pace.makes_forced_moves;
        let mut game =
            TerminalMatch { session, console, record: record.take(), makes_forced_moves, context };
        let played = game.play();
        game.write_record()?;
        played?;
        if !game.wants_rematch()? {
            return Ok(());
        }
        if let Some(path) = game.record {
            game.console.say(&match_files::recording_ended(path))?;
        }
        let setup = game.session.game().setup().clone();
        session = Session::new(setup.with_seed(context.fresh_seed()), Kind::Match);
    }
}

struct TerminalMatch<'a> {
    session: Session,
    console: Console,
    record: Option<&'a Path>,
    /// Never for a script, whose lines include those moves.
    makes_forced_moves: bool,
    context: &'a Context,
}

impl TerminalMatch<'_> {
    fn write_record(&self) -> Result<(), Failure> {
        self.record.map_or(Ok(()), |path| Ok(match_files::save(&self.session.match_file(), path)?))
    }

    fn save(&mut self) {
        self.session.update_store(self.context.store(), self.context.today());
        // A person may press Ctrl-C at any prompt.
        if self.console.interactive {
            self.context.store().flush();
            // A failure is reported by the last write.
            self.write_record().ok();
        }
        self.context.take_notices().iter().for_each(|notice| complain(notice));
    }

    fn play(&mut self) -> io::Result<()> {
        let (setup, mut solver) = (self.session.game().setup(), Solver::default());
        let (target, seed) = (counted(setup.target, "point"), setup.seed);
        self.console
            .say(&format!("Flip, to {target}. Seed: {seed}. Type help for the commands."))?;
        self.session.next_round();
        self.save();
        self.console.announce_resumed(self.session.game())?;
        loop {
            let game = self.session.game();
            self.console.announce_results(game)?;
            if game.winner().is_some() {
                return Ok(());
            }
            if game.round().state().is_over() {
                self.session.next_round();
                self.console.announce_round(self.session.game())?;
            }
            self.console.show_table(self.session.game())?;
            if let Some(level) = self.session.game().computer_to_choose() {
                self.console.computer_moves(&mut self.session, level, &mut solver)?;
            } else if let Some(choice) =
                self.session.forced_move().filter(|_| self.makes_forced_moves)
            {
                let step = self.session.play(choice).expect("a forced move is legal");
                let told = words::step(self.session.game(), step);
                self.console.say(&format!("{told} The move was forced."))?;
            } else if !self.person_moves(&mut solver)? {
                return Ok(());
            }
            self.save();
        }
    }

    /// Asks until the match changes. False if the player leaves instead.
    fn person_moves(&mut self, solver: &mut Solver) -> io::Result<bool> {
        while let Some(command) = self.console.ask(self.session.game())? {
            let answer = match command.as_str() {
                "help" | "?" => Err(format!("{HELP_ON_MOVES}\n{HELP}")),
                "hint" => Err(self.hint(solver)),
                "values" => Err(self.values(solver)),
                "review" => Err(review::last_round(self.session.game(), solver)),
                "undo" if self.makes_forced_moves && self.session.undo_to_choice() => {
                    Ok("Taken back.".into())
                }
                "redo" if self.makes_forced_moves && self.session.redo_to_choice() => {
                    Ok("Made again.".into())
                }
                "resign" if !self.confirms_resigning()? => continue,
                "resign" => {
                    self.session.resign();
                    return Ok(true);
                }
                command => attempt(&mut self.session, command),
            };
            if self.console.answer(answer)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn confirms_resigning(&mut self) -> io::Result<bool> {
        Ok(!self.console.interactive
            || self.console.ask_person(RESIGN_QUESTION)?.is_some_and(|it| is_yes(&it)))
    }

    /// Once the match is over, tells a person what it has changed, and asks what comes next.
    fn wants_rematch(&mut self) -> io::Result<bool> {
        if !self.console.interactive || self.session.game().winner().is_none() {
            return Ok(false);
        }
        self.announce_progress()?;
        loop {
            match self.console.ask_person(END_QUESTION)?.as_deref() {
                None | Some("quit" | "exit") => return Ok(false),
                Some("rematch") => return Ok(true),
                Some("review") => self.console.say(&review::as_text(&self.session.match_file()))?,
                Some(_) => {}
            }
        }
    }

    fn announce_progress(&mut self) -> io::Result<()> {
        if let Some(FirstWin { level, beaten }) = self.session.first_win() {
            let top = ComputerLevel::PERFECT.number();
            self.console.say(&format!(
                "Your first win against {level}! You have beaten {beaten} of the {top} levels."
            ))?;
        }
        let Some((id, _)) = self.session.archived().filter(|_| self.session.is_rated()) else {
            return Ok(());
        };
        let store = self.context.store();
        pending::catch_up(store, self.context.today());
        store.flush();
        let Some((rating, change)) = Progress::load(store).rating_change(id) else { return Ok(()) };
        self.console.say(&format!("{}.", wording::rating(rating, change)))
    }

    fn hint(&mut self, solver: &mut Solver) -> String {
        self.note_aid();
        let state = self.session.game().round().state();
        let (value, Some(best)) = solver.best(state) else { return String::new() };
        let reason = flip_core::ideas::Advice::of(solver, state, None).for_best();
        let reason = reason.map(|reason| format!("\n{}", reasons::titled(reason, Voice::You)));
        words::hint(best, value) + &reason.unwrap_or_default()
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
        self.save();
    }
}
