//! Shell completions and the manual page, made from the modules' own arguments.

use std::io::{self, Write};

use clap::{Arg, ArgMatches, Command, value_parser};
use clap_complete::Shell;
use clap_mangen::Man;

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

pub(super) fn commands() -> [Command; 2] {
    let shell = Arg::new("SHELL").required(true).value_parser(value_parser!(Shell));
    [
        Command::new(COMPLETIONS).about("Print a shell's completion script").arg(shell),
        Command::new("manual").about("Print the manual page, in roff"),
    ]
}

pub(super) fn print(name: &str, arguments: &ArgMatches, mut program: Command) -> io::Result<()> {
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
