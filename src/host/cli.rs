//! The command line: starts the module that is named, or prints completions or the manual page.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command, value_parser};
use clap_complete::Shell;
use clap_mangen::Man;

use crate::messages::{Failure, complain};
use crate::module::{Context, Launch, Module, Registry, Screen};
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
        .subcommands(reference_commands())
}

fn dispatch(registry: &Registry, mut arguments: Vec<OsString>) -> Result<(), Failure> {
    // The usual start has nothing to parse, so the parser is not built.
    let Some(first) = arguments.get_mut(1) else { return show_launcher(registry) };
    let command = command(registry);
    *first = canonical_name(&first.to_string_lossy(), registry, &command)?.into();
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
            None => Ok(print_reference(name, arguments, command)?),
        },
    }
}

fn show_launcher(registry: &Registry) -> Result<(), Failure> {
    show(
        registry,
        None,
        Context::new(data_folder()),
        Some("`flipstack --help` lists what runs without one."),
    )
}

/// The first argument, with a module's name in the spelling that the parser expects.
fn canonical_name(typed: &str, registry: &Registry, command: &Command) -> Result<String, Failure> {
    if typed.starts_with('-') || typed == "help" || command.find_subcommand(typed).is_some() {
        return Ok(typed.into());
    }
    registry.find(typed).map(|(name, _)| name.into()).ok_or_else(|| {
        let known: Vec<&str> = registry.iter().map(|(name, _)| name).collect();
        Failure::Usage(format!("Unknown module: {typed}\nKnown modules: {}", known.join(", ")))
    })
}

fn start(registry: &Registry, module: &dyn Module, arguments: &ArgMatches) -> Result<(), Failure> {
    let mut context = Context::new(data_folder());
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

/// `advice` says what to do if there is no display. If it is None, the window was optional.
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

const COMPLETIONS: &str = "completions";

const CLOSING_SECTIONS: &str = "\
.SH ENVIRONMENT
.TP
.B FLIPSTACK_HOME
The folder for settings, saves, records and your own levels, in place of the platform's usual one.
.TP
.B RUST_LOG
Set it to \\fIdebug\\fR to log to standard error.
.SH \"EXIT STATUS\"
0 for success, 2 for wrong arguments and 1 for any other failure.
";

fn reference_commands() -> [Command; 2] {
    let shell = Arg::new("SHELL").required(true).value_parser(value_parser!(Shell));
    [
        Command::new(COMPLETIONS).about("Print a shell's completion script").arg(shell),
        Command::new("manual").about("Print the manual page, in roff"),
    ]
}

fn print_reference(name: &str, arguments: &ArgMatches, mut program: Command) -> io::Result<()> {
    // The generators panic on a closed pipe, so they write to memory.
    let mut text = Vec::new();
    if name != COMPLETIONS {
        manual(program, &mut text)?;
    } else if let Some(&shell) = arguments.get_one::<Shell>("SHELL") {
        clap_complete::generate(shell, &mut program, "flipstack", &mut text);
    }
    io::stdout().write_all(&text)
}

/// One page for the whole program, with a section for each module.
fn manual(program: Command, page: &mut Vec<u8>) -> io::Result<()> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let man = Man::new(program.clone()).section("6");
    man.render_title(page)?;
    man.render_name_section(page)?;
    man.render_synopsis_section(page)?;
    man.render_description_section(page)?;
    writeln!(page, ".PP\n{}", program.get_after_help().cloned().unwrap_or_default())?;
    program.get_subcommands().try_for_each(|module| section(module, page))?;
    page.write_all(CLOSING_SECTIONS.as_bytes())
}

fn section(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let man = Man::new(command.clone());
    let mut parts = Vec::new();
    man.render_synopsis_section(&mut parts)?;
    man.render_description_section(&mut parts)?;
    man.render_options_section(&mut parts)?;
    writeln!(page, ".SH \"{}\"", command.get_bin_name().unwrap_or_default().to_uppercase())?;
    for line in String::from_utf8_lossy(&parts).lines() {
        writeln!(page, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
    }
    command.get_subcommands().try_for_each(|inner| section(inner, page))
}
