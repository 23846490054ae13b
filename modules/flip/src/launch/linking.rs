//! Starts a match between two machines from the command line.

use std::io::{self, IsTerminal, Write};

use flipstack_host::messages::complain;
use flipstack_host::module::{Context, Failure, Launch};

use crate::arguments::{Arguments, Code};
use crate::link::{HostError, Hosting, Invitation, Link, LinkedMatch, PartialAddress, Terms};
use crate::practice::pending;
use crate::screens::Home;
use crate::storage::preferences::Preferences;
use crate::terminal;
use crate::terminal::lines::next_line;

/// `saved` is the match that Continue would open, if it was asked for and is a linked one.
pub fn launch(
    arguments: Arguments,
    saved: Option<LinkedMatch>,
    context: &Context,
) -> Result<Launch, Failure> {
    let link = open(&arguments, saved, context)?;
    if link.series().is_hosted_here() {
        writeln!(io::stdout(), "Invitation: {}", link.linked().invitation())?;
    }
    if !arguments.text {
        let home = Home::leading_to(Some(link.into())).recording(arguments.record);
        return Ok(Launch::Window(home.into(), "To play in the terminal, add --text."));
    }
    terminal::linked::run(link, arguments.record.as_deref(), context)?;
    pending::catch_up(context.store(), context.today());
    Ok(Launch::Finished)
}

fn open(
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
