//! The command line: finds the module that is named, and starts it.

mod reference;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{ArgMatches, Command};

use crate::messages::{Failure, complain};
use crate::module::{Context, Host, Launch, Module, Registry, Screen};
use crate::platform::{self, PlatformError};
use crate::store::data_folder;

/// Runs Flipstack as its command line asks. The first argument is the program's name.
///
/// The status is 0 for success, 2 for wrong arguments and 1 for any other failure.
pub fn run(registry: &Registry, arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    // A program that embeds Flipstack may have a logger of its own already.
    env_logger::try_init().ok();
    match dispatch(registry, arguments.into_iter().collect()) {
        Err(failure) if !failure.is_closed_pipe() => {
            complain(&failure.to_string());
            ExitCode::from(failure.exit_status())
        }
        _ => ExitCode::SUCCESS,
    }
}

fn command(registry: &Registry) -> Command {
    Command::new("flipstack")
        .bin_name("flipstack")
        .version(env!("CARGO_PKG_VERSION"))
        .propagate_version(true)
        .about("Flip, CreateBlocks and BlockGame: a dice game and two block games on SDL2")
        .subcommand_value_name("MODULE")
        .subcommand_help_heading("Modules")
        .after_help("With no module, the launcher opens.")
        .subcommands(registry.iter().map(|(_, module)| module.command_line()))
        .subcommands(reference::commands())
}

fn dispatch(registry: &Registry, mut arguments: Vec<OsString>) -> Result<(), Failure> {
    // The usual start has nothing to parse, and so is spared building the parser.
    let Some(first) = arguments.get_mut(1) else { return show_launcher(registry) };
    let command = command(registry);
    *first = spelled_out(&first.to_string_lossy(), registry, &command)?.into();
    let matches = match command.clone().try_get_matches_from(arguments) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => {
            return Err(Failure::Usage(error.to_string().trim_end().into()));
        }
        Err(help) => return Ok(help.print()?),
    };

    match matches.subcommand() {
        None => show_launcher(registry),
        Some((name, arguments)) => match registry.find(name) {
            Some((_, module)) => start(registry, module, arguments),
            None => Ok(reference::print(name, arguments, command)?),
        },
    }
}

fn new_context() -> Context {
    Context { host: Host::new(data_folder()) }
}

fn show_launcher(registry: &Registry) -> Result<(), Failure> {
    show(registry, None, new_context(), Some("`flipstack --help` lists what runs without one."))
}

/// The first argument as the parser knows it.
fn spelled_out(typed: &str, registry: &Registry, command: &Command) -> Result<String, Failure> {
    if typed.starts_with('-') || typed == "help" || command.find_subcommand(typed).is_some() {
        return Ok(typed.into());
    }
    registry.find(typed).map(|(name, _)| name.into()).ok_or_else(|| {
        let known: Vec<&str> = registry.iter().map(|(name, _)| name).collect();
        Failure::Usage(format!("Unknown module: {typed}\nKnown modules: {}", known.join(", ")))
    })
}

fn start(registry: &Registry, module: &dyn Module, arguments: &ArgMatches) -> Result<(), Failure> {
    let mut context = new_context();
    module.migrate(context.store());
    match module.start(arguments, &mut context) {
        Ok(Launch::Window(scene, advice)) => show(registry, Some(scene), context, Some(advice)),
        Ok(Launch::WindowIfPossible(scene)) => show(registry, Some(scene), context, None),
        ended => {
            finish(&context);
            ended.map(drop)
        }
    }
}

/// `advice` is for someone with no display. Without any, the window was optional.
fn show(
    registry: &Registry,
    scene: Option<Screen>,
    context: Context,
    advice: Option<&str>,
) -> Result<(), Failure> {
    match (platform::run(registry, scene, context), advice) {
        (Ok(context), _) => finish(&context),
        (Err(PlatformError::NoDisplay), None) => {}
        (Err(error @ PlatformError::NoDisplay), Some(advice)) => {
            return Err(Failure::Runtime(format!("{error}\n{advice}")));
        }
        (Err(error), _) => return Err(Failure::Runtime(error.to_string())),
    }
    Ok(())
}

/// Waits for the last saves, and passes on the notices that no window showed.
fn finish(context: &Context) {
    let is_saved = context.store().flush();
    context.take_notices().iter().for_each(|notice| complain(notice));
    if let Some(reason) = context.store().failure().filter(|_| !is_saved) {
        complain(&format!("Your latest progress was not saved: {reason}."));
    }
}
