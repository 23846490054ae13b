//! Starts what the command line asks for, in the window or the terminal: a match at this machine or
//! between two, a puzzle, or a review.

use std::io::{self, IsTerminal, Write};

use flip_core::review::Analysis;
use flip_core::rules::{Player, Setup};
use flipstack_host::messages::complain;
use flipstack_host::module::{Context, Failure, Launch};

use crate::arguments::{Arguments, Code, ReviewArguments, read_position};
use crate::link::{HostError, Hosting, Invitation, Link, LinkedMatch, PartialAddress, Terms};
use crate::screens::{Destination, Home};
use crate::storage::preferences::Preferences;
use crate::storage::session::{Kind, Session};
use crate::storage::{archive, match_files};
use crate::terminal;
use crate::terminal::console::next_line;
use crate::unfinished::Unfinished;

pub fn play(arguments: Arguments, context: &mut Context) -> Result<Launch, Failure> {
    let saved = arguments.resume.then(|| Unfinished::latest(context.store()));
    let nothing_saved = || Failure::Runtime("There is no unfinished match.".to_owned());
    let saved = saved.map(|saved| saved.ok_or_else(nothing_saved)).transpose()?;
    let seed = arguments.seed.unwrap_or_else(|| context.fresh_seed());
    let mut setup = Setup {
        dice: arguments.dice,
        target: arguments.target,
        position: read_position(&arguments.position)?,
        ..Setup::new(seed, arguments.computer)
    };
    if let Some(name) = &arguments.name {
        setup.players[0] = Player::person(name);
    }
    let saved = match saved {
        Some(Unfinished::Linked(saved)) => {
            return play_linked(arguments, Some(*saved), context);
        }
        _ if arguments.host.is_some() || arguments.join.is_some() => {
            return play_linked(arguments, None, context);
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
    let prints_review = arguments.text || arguments.json;
    if arguments.import {
        let said = match_files::import(&file, context.store())?;
        // Standard output is kept for the review, if there is one.
        if !prints_review {
            writeln!(io::stdout(), "{said}")?;
            return Ok(Launch::Finished);
        }
        complain(&said);
    }
    if !prints_review {
        let home = Home::leading_to(Some(Destination::File(Box::new(file))));
        return Ok(Launch::Window(home.into(), "To review in the terminal, add --text."));
    }
    let file = file.with_host_first();
    if arguments.json {
        let report = terminal::review::as_json(&file, &Analysis::on_all_cores(&file.game));
        writeln!(io::stdout(), "{report}")?;
    } else {
        terminal::review::write_text(&file, &mut io::stdout())?;
    }
    Ok(Launch::Finished)
}

/// `saved` is the match that Continue would open, if it was asked for and is a linked one.
fn play_linked(
    arguments: Arguments,
    saved: Option<LinkedMatch>,
    context: &Context,
) -> Result<Launch, Failure> {
    let link = open_link(&arguments, saved, context)?;
    if link.series().is_hosted_here() {
        writeln!(io::stdout(), "Invitation: {}", link.linked().invitation())?;
    }
    if !arguments.text {
        let home = Home::leading_to(Some(link.into())).recording(arguments.record);
        return Ok(Launch::Window(home.into(), "To play in the terminal, add --text."));
    }
    terminal::linked::run(link, arguments.record.as_deref(), context)?;
    Ok(Launch::Finished)
}

fn open_link(
    arguments: &Arguments,
    saved: Option<LinkedMatch>,
    context: &Context,
) -> Result<Link, Failure> {
    let name = arguments
        .name
        .clone()
        .unwrap_or_else(|| Preferences::load(context.store()).names[0].clone());
    let is_hosted = |saved: &LinkedMatch| saved.series().is_hosted_here();
    let checked =
        |linked: LinkedMatch| arguments.check_record(Some(linked.match_file())).map(|()| linked);
    let joined =
        |invitation| LinkedMatch::joined(&name, invitation, context.store(), context.today());
    Ok(match (saved, &arguments.join) {
        (_, Some(Code::Given(invitation))) => {
            Link::start(checked(joined(invitation.clone()))?, context)
        }
        (_, Some(Code::OnStandardInput)) => {
            Link::start(checked(joined(read_invitation()?))?, context)
        }
        (Some(saved), _) if arguments.host.is_none() => Link::start(checked(saved)?, context),
        (saved, _) if arguments.resume => {
            let hosted = saved
                .filter(is_hosted)
                .or_else(|| LinkedMatch::all(context.store()).find(is_hosted));
            let none = || Failure::Runtime("There is no unfinished match that you host.".into());
            let hosted = checked(hosted.ok_or_else(none)?)?;
            // A bare --host chooses afresh, unless it is there only for the sake of --address.
            let kept = arguments.address.as_ref().map(|_| hosted.restriction());
            Link::host(hosted, hosting(arguments, kept.unwrap_or_default(), context)?, context)
        }
        _ => {
            arguments.check_record(None)?;
            let terms = Terms { dice: arguments.dice, target: arguments.target };
            let hosting = hosting(arguments, PartialAddress::default(), context)?;
            Link::invite(&name, terms, hosting, context)
        }
    })
}

/// The first line that is not empty. What follows it stays in the input, for the match.
fn read_invitation() -> Result<Invitation, Failure> {
    let mut input = io::stdin().lock();
    if input.is_terminal() {
        complain("Paste the invitation, and press Enter.");
    }
    while let Some(line) = next_line(&mut input)? {
        if !line.is_empty() {
            return line.parse::<Invitation>().map_err(|error| Failure::Usage(error.to_string()));
        }
    }
    Err(Failure::Usage("There is no invitation on standard input.".into()))
}

/// What `--host` leaves out comes from `kept`.
fn hosting(
    arguments: &Arguments,
    kept: PartialAddress,
    context: &Context,
) -> Result<Hosting, Failure> {
    const ADVICE: &str =
        "To invite to an address that leads here, such as a router's, use --address.";
    let [own, named] =
        [&arguments.host, &arguments.address].map(|given| given.clone().unwrap_or_default());
    let own =
        PartialAddress { machine: own.machine.or(kept.machine), port: own.port.or(kept.port) };
    Hosting::open(&*context.network(), &own, &named).map_err(|error| match error {
        HostError::NotOurs(_) => Failure::Runtime(format!("{error}\n{ADVICE}")),
        _ => Failure::Runtime(error.to_string()),
    })
}
