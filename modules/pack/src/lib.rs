//! `flipstack pack`: the packer as a tool for the terminal.

mod arguments;
mod input;
mod json;
mod outputs;
mod report;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use clap::{ArgMatches, Args, Command, FromArgMatches};
use flipstack_host::messages::{Failure, warn};
use flipstack_host::module::{Context, Launch, Module};
use flipstack_host::signals::on_stop_request;
use strip_packer::{Budget, Options, pack};

use self::arguments::Arguments;
use self::input::Input;
use self::outputs::Outputs;
use self::report::Progress;

pub struct Pack;

impl Module for Pack {
    fn name(&self) -> String {
        "pack".into()
    }

    fn command_line(&self) -> Command {
        Arguments::augment_args(Command::new("pack"))
    }

    fn start(&self, matches: &ArgMatches, context: &mut Context) -> Result<Launch, Failure> {
        let started = Instant::now();
        let arguments = Arguments::from_arg_matches(matches)
            .map_err(|error| Failure::Usage(error.to_string()))?;
        let input = Input::read(&arguments.file, arguments.hints(), arguments.rotation())?;
        let outputs = Outputs::open(&arguments)?;

        let budget = match arguments.work {
            Some(units) => Budget::Work(units),
            None => Budget::Time(time_to_search(arguments.time, started.elapsed(), &input)),
        };
        let mut options = Options::new(budget);
        options.threads = arguments.threads.unwrap_or(options.threads);
        let seed = arguments.seed.unwrap_or_else(|| context.fresh_seed());
        options.seed = seed.0;

        let interrupted = catch_interrupts();
        let progress = Progress::start(arguments.work.is_none().then_some(arguments.time));
        let packing = pack(&input.problem, &options, interrupted, |better| {
            log::debug!("height {} after {:.3?}", better.height, started.elapsed());
            progress.show(better);
        });
        drop(progress);

        // The files come first, so that a closed pipe cannot lose them.
        let written = outputs.write(&input, &packing);
        if interrupted.load(Ordering::Relaxed) {
            warn("interrupted; this is the best packing so far.");
        }
        let printed = if arguments.json {
            json::print(&input, &packing, seed)
        } else {
            let drawn_seed = arguments.seed.is_none().then_some(seed);
            report::summary(&packing, input.problem.width(), drawn_seed)
        };
        written.and(printed).map(|()| Launch::Finished)
    }
}

/// The time asked for covers the whole command, so this leaves out reading, and leaves a little
/// for checking and writing.
fn time_to_search(asked: Duration, gone: Duration, input: &Input) -> Duration {
    const FOR_EACH_BLOCK: Duration = Duration::from_micros(5);
    asked.saturating_sub(gone + FOR_EACH_BLOCK * input.problem.pieces().len() as u32)
}

/// The first request to stop sets the flag. A second ends a run that is stuck on its output.
fn catch_interrupts() -> &'static AtomicBool {
    static INTERRUPTED: AtomicBool = AtomicBool::new(false);
    let handler = || {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            // Closing a terminal sends two hang-ups, so the files are given time to be written.
            std::thread::sleep(Duration::from_secs(3));
            std::process::exit(1);
        }
    };
    if let Err(error) = on_stop_request(handler) {
        warn(format_args!("Ctrl-C will not save the best packing so far: {error}."));
    }
    &INTERRUPTED
}
