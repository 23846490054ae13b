//! `flipstack pack`: the command that runs the packer on a file, and stops it on time or on Ctrl-C.

mod files;
mod input;
mod report;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use blocks::par::pack_level;
use clap::{ArgMatches, Args, Command, FromArgMatches};
use flipstack_host::messages::{Failure, warn};
use flipstack_host::module::{Context, Launch, Module};
use flipstack_host::signals::on_stop_request;
use strip_packer::{Budget, Options};

use files::OutputFiles;
use input::Arguments;

/// For checking and writing the result, which `--time` must cover too.
const TIME_FOR_EACH_BLOCK: Duration = Duration::from_micros(5);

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
        let (instance, problem) = input::read(&arguments)?;
        let files = OutputFiles::open(&arguments)?;

        let other_time = started.elapsed() + TIME_FOR_EACH_BLOCK * problem.pieces().len() as u32;
        let time = Budget::Time(arguments.time.saturating_sub(other_time));
        let mut options = Options::new(arguments.work.map_or(time, Budget::Work));
        options.threads = arguments.threads.unwrap_or(options.threads);
        let seed = arguments.seed.unwrap_or_else(|| context.fresh_seed());
        options.seed = seed.0;

        let interrupted = catch_interrupts();
        let progress = report::progress_line(arguments.work.is_none().then_some(arguments.time));
        let blocks: Vec<_> = instance.rectangles.iter().filter_map(|it| it.block).collect();
        let packing = pack_level(&blocks, &problem, &options, interrupted, |better| {
            log::debug!("height {} after {:.3?}", better.height, started.elapsed());
            progress.set_message(report::progress(better));
        });
        drop(progress);

        // The files come first, so that a closed pipe cannot lose them.
        let written = files.write(&instance, &packing);
        if interrupted.load(Ordering::Relaxed) {
            warn("interrupted; this is the best packing so far.");
        }
        let printed = if arguments.json {
            report::print_json(&instance, &packing, seed)
        } else {
            report::print_text(&packing, problem.width(), arguments.seed.is_none().then_some(seed))
        };
        written.and(printed.map_err(Failure::from)).map(|()| Launch::Finished)
    }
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
