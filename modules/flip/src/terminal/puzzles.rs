//! Plays a puzzle, or the mistakes that are due, in the terminal.

use std::io;

use flip_core::solver::Solver;
use flip_core::words;
use flipstack_host::messages::complain;
use flipstack_host::module::Context;
use flipstack_host::seed::Seed;

use super::console::{Console, HELP_ON_MOVES, attempt};
use super::review;
use crate::practice::{Exercise, ExerciseStart, Source, Status, Task, pending};
use crate::storage::session::Session;

const HELP: &str = "  hint            the kind of move, then one of two, then the move
  undo, redo      take a move back, or make it again
  again           start this one again
  next            leave this one for another
  help, quit";

/// How an exercise ended.
#[derive(PartialEq)]
enum Ending {
    Solved,
    Skipped,
    Left,
}

/// Plays one puzzle, or mistakes until none is due.
pub fn run(source: Source, seed: Option<Seed>, context: &mut Context) -> io::Result<()> {
    pending::catch_up(context.store(), context.today());
    TerminalPractice { console: Console::new(), context }.run(source, seed)
}

struct TerminalPractice<'a> {
    console: Console,
    context: &'a mut Context,
}

impl TerminalPractice<'_> {
    fn run(mut self, mut source: Source, mut seed: Option<Seed>) -> io::Result<()> {
        let mut solver = Solver::default();
        loop {
            let chosen = seed.take();
            let seed = chosen.unwrap_or_else(|| self.context.fresh_seed());
            let (store, today) = (self.context.store(), self.context.today());
            let (mut exercise, mut session) =
                match source.begin(seed, chosen.is_some(), store, today) {
                    None => return self.console.say("No mistakes are due today."),
                    Some(ExerciseStart::Ready(ready)) => *ready,
                    Some(ExerciseStart::Search(search)) => {
                        search.run(&mut solver).expect("nothing stops it").set(store)
                    }
                };
            match self.play(&mut exercise, &mut session, &mut solver)? {
                Ending::Left => return Ok(()),
                Ending::Solved if source != Source::Mistakes => return Ok(()),
                Ending::Solved | Ending::Skipped => {
                    exercise.set_aside(&mut session, self.context.store());
                    source = source.onward();
                    self.console.say("")?;
                }
            }
        }
    }

    fn play(
        &mut self,
        exercise: &mut Exercise,
        session: &mut Session,
        solver: &mut Solver,
    ) -> io::Result<Ending> {
        self.mark(exercise, session, solver);
        self.console.say(&format!("{} Type help for the commands.", heading(exercise)))?;
        if let Some(&step) = session.game().round().steps().last() {
            self.console.say(&words::step(session.game(), step))?;
        }
        let (mut last, mut told) = (None, String::new());
        loop {
            let (game, verdict) = (session.game(), exercise.verdict(session.game()));
            if let Some(level) =
                game.computer_to_choose().filter(|_| verdict.status == Status::OnTrack)
            {
                self.console.computer_moves(session, level, solver)?;
                self.mark(exercise, session, solver);
                continue;
            }
            if last.replace(verdict.clone()).as_ref() != Some(&verdict) {
                self.console.say(&format!("{}. {}", verdict.heading, verdict.text))?;
            }
            if exercise.consequence() != told {
                told = exercise.consequence().to_owned();
                self.console.say(&told)?;
            }
            if verdict.status == Status::Solved {
                self.console.say("Solved.")?;
                return Ok(Ending::Solved);
            }
            while let Some(level) = session.game().computer_to_choose() {
                self.console.computer_moves(session, level, solver)?;
            }
            if let Some(result) = words::round_result(session.game()) {
                let review = review::last_round(session.game(), solver);
                self.console.say(&format!("{result}\n{review}\nFrom the start again."))?;
                exercise.start_again(session);
            } else {
                self.mark(exercise, session, solver);
                self.console.show_table(session.game())?;
                if let Some(ending) = self.person_moves(exercise, session)? {
                    return Ok(ending);
                }
            }
            self.mark(exercise, session, solver);
        }
    }

    /// Asks until the round changes, or the player has had enough of it.
    fn person_moves(
        &mut self,
        exercise: &mut Exercise,
        session: &mut Session,
    ) -> io::Result<Option<Ending>> {
        while let Some(command) = self.console.ask(session.game())? {
            let answer = match command.as_str() {
                "next" => return Ok(Some(Ending::Skipped)),
                "help" | "?" => Err(format!("{HELP_ON_MOVES}\n{HELP}")),
                "hint" => {
                    exercise.take_hint(session.game(), self.context.store(), self.context.today());
                    Err(exercise.hint(session.game()).unwrap_or_default())
                }
                "again" => {
                    exercise.start_again(session);
                    Ok("From the start again.".to_owned())
                }
                command => attempt(session, command),
            };
            if self.console.answer(answer)? {
                return Ok(None);
            }
        }
        Ok(Some(Ending::Left))
    }

    fn mark(&self, exercise: &mut Exercise, session: &mut Session, solver: &mut Solver) {
        if let Some(question) = exercise.question(session.game()) {
            exercise.learn(question(solver));
        }
        let transaction = self.context.store().transaction();
        exercise.record(session.game(), self.context.store(), self.context.today());
        session.update_store(self.context.store(), self.context.today());
        drop(transaction);
        // Ctrl-C may come at any prompt.
        if self.console.interactive {
            self.context.store().flush();
        }
        self.context.take_notices().iter().for_each(|notice| complain(notice));
    }
}

fn heading(exercise: &Exercise) -> String {
    match (exercise.task(), exercise.difficulty()) {
        (Task::Puzzle { id, .. }, Some(rating)) => {
            format!("{}, rated {rating}. Seed: {}.", id.title(), id.seed)
        }
        (task, _) => format!("{}.", task.title()),
    }
}
