//! The commands `flip solve` and `flip odds`, which print what the solver works out.

use std::io::{self, BufRead, Write};

use flip_core::odds::{self, Odds, Openings, WinCount};
use flip_core::rules::{Position, PositionError, Setup, State};
use flip_core::solver::Solver;
use flipstack_host::messages::{Failure, complain, counted};
use indicatif::{ProgressBar, ProgressStyle};

use super::console::next_line;
use crate::arguments::{OddsArguments, SolveArguments, read_position};

pub fn solve(arguments: &SolveArguments) -> Result<(), Failure> {
    let output = &mut io::stdout().lock();
    let mut report = Report { solver: Solver::default(), arguments };
    if arguments.openings {
        let sizes = arguments.dice.map_or(*Setup::DICE.start()..=Setup::STANDARD_DICE, |n| n..=n);
        Ok(openings(sizes, output)?)
    } else if let Some(position) = read_position(&arguments.position)? {
        Ok(report.write(position, output)?)
    } else {
        report.write_each(&mut io::stdin().lock(), output)
    }
}

struct Report<'a> {
    solver: Solver,
    arguments: &'a SolveArguments,
}

impl Report<'_> {
    /// A bad line is reported and the rest are still solved.
    fn write_each(
        &mut self,
        input: &mut impl BufRead,
        output: &mut impl Write,
    ) -> Result<(), Failure> {
        let (mut number, mut invalid) = (0_u64, 0);
        while let Some(line) = next_line(input)? {
            number += 1;
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            match leading_position(&line) {
                Ok(position) => self.write(position, output)?,
                Err(error) => {
                    invalid += 1;
                    complain(&format!("Invalid position on line {number}: {error}."));
                }
            }
        }
        match invalid {
            0 => Ok(()),
            _ => Err(Failure::Runtime(format!("Could not solve {}.", counted(invalid, "line")))),
        }
    }

    fn write(&mut self, position: Position, output: &mut impl Write) -> io::Result<()> {
        let state = State::from(position);
        if !self.arguments.moves && !self.arguments.change {
            let (value, best) = self.solver.best(state);
            return best
                .into_iter()
                .try_for_each(|best| writeln!(output, "{position}\t{value}\t{best}"));
        }
        for (choice, value) in self.solver.move_values(state) {
            writeln!(output, "{position}\t{value}\t{choice}")?;
            if let Ok(next @ State { change_for: Some(_), .. }) = state.apply(choice)
                && self.arguments.change
            {
                for (change, value) in self.solver.move_values(next) {
                    writeln!(output, "{position}\t{}\t{choice}, {change}", -value)?;
                }
            }
        }
        Ok(())
    }
}

/// Columns after a tab are ignored, so that the command can read its own output.
fn leading_position(line: &str) -> Result<Position, PositionError> {
    match line.split('\t').next().unwrap_or(line).parse() {
        Err(PositionError::Parts) => line.parse(),
        first_column => first_column,
    }
}

fn openings(sizes: impl Iterator<Item = u32>, output: &mut impl Write) -> io::Result<()> {
    for dice in sizes {
        let WinCount { won, rolls } =
            over_openings(dice, |openings, solved| openings.share(solved));
        let percent = 100.0 * won as f64 / rolls as f64;
        writeln!(
            output,
            "{dice} dice a side: the first player wins {won} / {rolls} rolls ({percent:.2}%)"
        )?;
    }
    Ok(())
}

pub fn odds(arguments: &OddsArguments) -> Result<(), Failure> {
    let (output, target) = (&mut io::stdout().lock(), arguments.target);
    let (Some(own), Some(theirs)) = (arguments.score, arguments.other) else {
        writeln!(output, "{}", odds::TABLE_HEADER)?;
        for dice in arguments.dice.map_or(Setup::DICE, |dice| dice..=dice) {
            let rolls = over_openings(dice, |openings, solved| openings.values(solved));
            write!(output, "{}", odds::table_lines(dice, &rolls))?;
        }
        return Ok(());
    };
    if own.max(theirs) >= target {
        return Err(Failure::Usage(format!(
            "At {own} to {theirs} a match to {target} is over. Give lower scores, or a higher --target."
        )));
    }
    let odds = Odds::new(arguments.dice.unwrap_or(Setup::STANDARD_DICE), target);
    Ok(writeln!(output, "{:.2}%", 100.0 * odds.before_roll([own, theirs]))?)
}

/// Shows a progress bar on standard error. `work` calls its second argument after each opening.
fn over_openings<T>(dice: u32, work: impl FnOnce(&Openings, &(dyn Fn() + Sync)) -> T) -> T {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} openings, {eta} left");
    let openings = Openings::new(dice);
    let bar = ProgressBar::new(openings.count())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(format!("{dice} dice"));
    let result = work(&openings, &|| bar.inc(1));
    bar.finish_and_clear();
    result
}
