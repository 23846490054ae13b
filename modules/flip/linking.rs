//! Starts a match between two machines from the command line.

use std::io::{self, Write};

use super::arguments::Arguments;
use super::choices::Choices;
use super::link::{HostError, Hosting, Link, LinkedMatch, Terms};
use super::screens::Home;
use super::{debrief, terminal};
use crate::module::{Context, Failure, Launch};

/// `saved` is the match to go on with.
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
    debrief::catch_up(context.store(), context.today());
    Ok(Launch::Finished)
}

fn open(
    arguments: &Arguments,
    saved: Option<LinkedMatch>,
    context: &Context,
) -> Result<Link, Failure> {
    let name =
        arguments.name.clone().unwrap_or_else(|| Choices::load(context.store()).names[0].clone());
    let hosting = || {
        let [own, named] =
            [&arguments.host, &arguments.address].map(|given| given.clone().unwrap_or_default());
        Hosting::open(&*context.network(), &own, &named).map_err(|error| match error {
            HostError::NotOurs(_) => format!("{error}\nTo invite to an address that leads here, such as a router's, use --address."),
            _ => error.to_string(),
        }).map_err(Failure::Runtime)
    };
    Ok(match (saved, &arguments.join) {
        (Some(saved), _) if arguments.host.is_none() => Link::start(saved, context),
        (Some(saved), _) if saved.series().is_hosted_here() => {
            Link::host(saved, hosting()?, context)
        }
        (Some(_), _) => {
            return Err(Failure::Runtime(
                "Your friend is the host of the unfinished match.".into(),
            ));
        }
        (None, Some(invitation)) => Link::join(&name, invitation.clone(), context),
        (None, None) => Link::invite(
            &name,
            Terms { dice: arguments.dice, target: arguments.target },
            hosting()?,
            context,
        ),
    })
}
