//! `flipstack flip odds`.

use std::io::{self, Write};

use flip_core::odds::{self, Odds};
use flip_core::rules::Setup;
use flipstack_host::messages::Failure;

use super::progress::over_openings;
use crate::arguments::OddsArguments;

pub fn run(arguments: &OddsArguments) -> Result<(), Failure> {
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
