//! Flip, James Ernest's two-player dice game.

pub mod archive;
mod arguments;
mod choices;
mod debrief;
#[cfg(test)]
mod interruption_tests;
pub mod link;
mod linking;
mod match_files;
mod migrations;
mod practice;
mod records;
mod saved_match;
mod screens;
pub mod session;
mod terminal;
#[cfg(test)]
mod testing;
mod unfinished;

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use clap::{ArgMatches, Command, CommandFactory, FromArgMatches};
use flip_core::review::Analysis;
use flip_core::rules::Setup;

use self::arguments::{Arguments, ReviewArguments, Tool, read_position};
use self::practice::Source;
use flip_core::solver::Solver;
use flipstack_host::messages::complain;
use flipstack_host::module::{Context, Failure, Game, Launch, Module};
use flipstack_host::seed::Seed;
use flipstack_host::store::Store;

use self::screens::{Destination, FlipCard, Home};
use self::session::{Kind, Session};
use self::terminal::desk::Desk;
use self::terminal::play::Console;
use self::terminal::puzzles::Sitting;
use self::unfinished::Unfinished;

pub struct Flip;

impl Module for Flip {
    fn name(&self) -> String {
        "flip".into()
    }

    fn command_line(&self) -> Command {
        Arguments::command()
    }

    fn migrate(&self, store: &Store) {
        migrations::run(store);
    }

    fn start(&self, arguments: &ArgMatches, context: &mut Context) -> Result<Launch, Failure> {
        let arguments = Arguments::from_arg_matches(arguments)
            .map_err(|error| Failure::Usage(error.to_string()))?;
        match &arguments.tool {
            Some(Tool::Solve(arguments)) => {
                terminal::solve::run(arguments).map(|()| Launch::Finished)
            }
            Some(Tool::Odds(arguments)) => {
                terminal::odds::run(arguments).map(|()| Launch::Finished)
            }
            Some(Tool::Review(arguments)) => review(arguments, context),
            Some(Tool::Analyse { position }) => {
                let home = Home::leading_to(Some(Destination::Board(read_position(position)?)));
                let advice = "For values in the terminal, run: flipstack flip solve --moves";
                Ok(Launch::Window(home.into(), advice))
            }
            None => play(arguments, context),
        }
    }

    fn game(&self) -> Option<&dyn Game> {
        Some(&FlipCard)
    }
}

fn play(arguments: Arguments, context: &mut Context) -> Result<Launch, Failure> {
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
        return puzzle_in_terminal(source, arguments.seed, context);
    }
    if arguments.text {
        let session = saved.unwrap_or(Session::new(setup, Kind::Match));
        return play_in_terminal(session, arguments.record.as_deref(), context);
    }
    let destination = match arguments.puzzle {
        Some(source) => Destination::Exercise(source, arguments.seed),
        None => saved.map_or(Destination::Match(setup), Destination::from),
    };
    let advice = "To play in the terminal, run: flipstack flip --text";
    Ok(Launch::Window(
        Home::leading_to(Some(destination)).recording(arguments.record).into(),
        advice,
    ))
}

fn review(arguments: &ReviewArguments, context: &Context) -> Result<Launch, Failure> {
    let last = || {
        let mut ids = archive::finished(context.store()).into_iter();
        let found = ids.find_map(|id| archive::load_finished(id, context.store()));
        found.ok_or_else(|| {
            Failure::Runtime("There is no finished match. Name a match file.".into())
        })
    };
    let sheet = arguments.file.as_deref().map_or_else(last, match_files::load)?;
    if !arguments.text && !arguments.json {
        let home = Home::leading_to(Some(Destination::Summary(None, Box::new(sheet))));
        return Ok(Launch::Window(home.into(), "To review in the terminal, add --text."));
    }
    let sheet = sheet.with_host_first();
    let report = if arguments.json { terminal::review::as_json } else { terminal::review::as_text };
    writeln!(
        io::stdout(),
        "{}",
        report(&sheet, &Analysis::of(&sheet.game, &mut Solver::default()))
    )?;
    Ok(Launch::Finished)
}

fn puzzle_in_terminal(
    source: Source,
    seed: Option<Seed>,
    context: &mut Context,
) -> Result<Launch, Failure> {
    let (input, output) = (io::stdin().lock(), io::stdout().lock());
    let interactive = input.is_terminal() && output.is_terminal();
    debrief::catch_up(context.store(), context.today());
    Sitting { desk: Desk { input, output, interactive }, context }.run(source, seed)?;
    Ok(Launch::Finished)
}

fn play_in_terminal(
    mut session: Session,
    record: Option<&Path>,
    context: &Context,
) -> Result<Launch, Failure> {
    let (input, output, store) = (io::stdin().lock(), io::stdout().lock(), context.store());
    let interactive = input.is_terminal() && output.is_terminal();
    // A script leaves Continue with the match that a person left.
    if !session.has_begun() && !input.is_terminal() && Unfinished::latest(store).is_some() {
        session = session.in_the_background();
    }
    let write = |session: &Session| {
        record.map_or(Ok(()), |path| match_files::save(&session.match_file(), path))
    };
    let changed = &mut |session: &mut Session| {
        session.update_store(store, context.today());
        // Ctrl-C may come at any prompt, and a person waits for no frame here.
        if interactive {
            store.flush();
            // A failure is reported by the last write, below.
            write(session).ok();
        }
        context.take_notices().iter().for_each(|notice| complain(notice));
    };
    let desk = Desk { input, output, interactive };
    let played = Console { session: &mut session, desk, changed }.run();
    write(&session)?;
    played?;
    if session.archived().is_some() {
        debrief::catch_up(store, context.today());
    }
    Ok(Launch::Finished)
}
