//! Starts a match, a puzzle or a review from the command line, in the window or the terminal.

use std::io::{self, Write};

use flip_core::review::Analysis;
use flip_core::rules::Setup;
use flip_core::solver::Solver;
use flipstack_host::module::{Context, Failure, Launch};

use super::linking;
use crate::arguments::{Arguments, ReviewArguments, read_position};
use crate::screens::{Destination, Home};
use crate::storage::session::{Kind, Session};
use crate::storage::{archive, match_files};
use crate::terminal;
use crate::unfinished::Unfinished;

pub fn play(arguments: Arguments, context: &mut Context) -> Result<Launch, Failure> {
    let saved = arguments.resume.then(|| Unfinished::latest(context.store()));
    let nothing_saved = || Failure::Runtime("There is no unfinished match.".to_owned());
    let saved = saved.map(|saved| saved.ok_or_else(nothing_saved)).transpose()?;
    let seed = arguments.seed.unwrap_or_else(|| context.fresh_seed());
    let setup = Setup {
        dice: arguments.dice,
        target: arguments.target,
        position: read_position(&arguments.position)?,
        ..Setup::new(seed, arguments.computer)
    };
    let saved = match saved {
        Some(Unfinished::Linked(saved)) => {
            return linking::launch(arguments, Some(*saved), context);
        }
        _ if arguments.host.is_some() || arguments.join.is_some() => {
            return linking::launch(arguments, None, context);
        }
        Some(Unfinished::Local(saved)) => Some(*saved),
        None => None,
    };
    arguments.check_record(saved.as_ref().map(Session::match_file))?;
    if let Some(source) = arguments.puzzle.filter(|_| arguments.text) {
        terminal::puzzles::run(source, arguments.seed, context)?;
        return Ok(Launch::Finished);
    }
    if arguments.text {
        let session = saved.unwrap_or(Session::new(setup, Kind::Match));
        terminal::play::run(session, arguments.record.as_deref(), context)?;
        return Ok(Launch::Finished);
    }
    let destination = match arguments.puzzle {
        Some(source) => Destination::Exercise(source, arguments.seed),
        None => saved.map_or(Destination::Match(setup), Destination::from),
    };
    let advice = "To play in the terminal, run: flipstack flip --text";
    let home = Home::leading_to(Some(destination)).recording(arguments.record);
    Ok(Launch::Window(home.into(), advice))
}

pub fn review(arguments: &ReviewArguments, context: &Context) -> Result<Launch, Failure> {
    let last = || {
        let mut ids = archive::finished(context.store()).into_iter();
        let found = ids.find_map(|id| archive::load_finished(id, context.store()));
        found.ok_or_else(|| {
            Failure::Runtime("There is no finished match. Name a match file.".into())
        })
    };
    let file = arguments.file.as_deref().map_or_else(last, match_files::load)?;
    if !arguments.text && !arguments.json {
        let home = Home::leading_to(Some(Destination::Summary(None, Box::new(file))));
        return Ok(Launch::Window(home.into(), "To review in the terminal, add --text."));
    }
    let file = file.with_host_first();
    let report = if arguments.json { terminal::review::as_json } else { terminal::review::as_text };
    let analysis = Analysis::of(&file.game, &mut Solver::default());
    writeln!(io::stdout(), "{}", report(&file, &analysis))?;
    Ok(Launch::Finished)
}
