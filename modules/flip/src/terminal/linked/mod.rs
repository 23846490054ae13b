//! Plays a match between two machines in the terminal.

mod keyboard;
mod printer;

use std::ops::ControlFlow::{self, Break, Continue};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use flip_core::rules::Seat;
use flipstack_host::messages::complain;
use flipstack_host::module::{Context, Failure};

use self::keyboard::{Keyboard, Typed};
use self::printer::Printer;
use super::console::{HELP_ON_MOVES, is_yes, read_move};
use super::review;
use crate::link::{self, Link, LinkEvent, LinkRequest, Presence, Proposal, Recorder};
use crate::storage::preferences::Preferences;

const HELP: &str = "  undo            ask to take your last move back
  rematch         offer another match, once this one is over
  accept, decline answer such an offer
  review          go over the match, once it is over
  resign, help, quit";

const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// How long the end of a match waits for the friend to have the result, or a script for a rematch.
const WAIT_AT_END: Duration = Duration::from_secs(5);
/// How long a script that has no more to say waits for a friend who is away.
const SCRIPT_TIMEOUT: Duration = Duration::from_secs(90);

/// When to act on what was typed.
enum Moment {
    Now,
    Later,
    Never,
}

struct TerminalLink {
    link: Link,
    keyboard: Keyboard,
    printer: Printer,
    recorder: Recorder,
    /// Never for a script, whose lines include those moves.
    makes_forced_moves: bool,
    /// When the last event came, and when the friend was last here.
    changed_at: Instant,
    seen_at: Instant,
}

/// Plays until the player leaves, or a script's match is over.
pub fn run(link: Link, record: Option<&Path>, context: &Context) -> Result<(), Failure> {
    let (keyboard, printer, now) = (Keyboard::new(), Printer::new(), Instant::now());
    let recorder = Recorder::new(record.map(Into::into));
    let makes_forced_moves =
        printer.is_interactive() && Preferences::load(context.store()).pace.makes_forced_moves;
    let mut console = TerminalLink {
        link,
        keyboard,
        printer,
        recorder,
        makes_forced_moves,
        changed_at: now,
        seen_at: now,
    };
    console.printer.begin(&console.link)?;
    let played = console.play(context);
    console.printer.end_line()?;
    played?;
    console.leave()
}

impl TerminalLink {
    fn play(&mut self, context: &Context) -> Result<(), Failure> {
        loop {
            self.catch_up()?;
            context.take_notices().iter().for_each(|notice| complain(notice));
            let series = self.link.series();
            if series.awaits_roll_from(Seat::One) && series.proposal(Seat::Two).is_none() {
                self.link.request(LinkRequest::NextRound).ok();
            }
            self.printer.ask(series)?;
            let typed = self.keyboard.next(POLL_INTERVAL)?;
            if typed.map_or(Ok(Continue(())), |typed| self.take(typed))?.is_break()
                || self.has_script_ended()
            {
                return Ok(());
            }
        }
    }

    fn catch_up(&mut self) -> Result<(), Failure> {
        let mut forced = None;
        while let Some(event) = self.link.next_event() {
            let series = self.link.series();
            (self.changed_at, forced) = (Instant::now(), series.forced_move_after(event));
            if !matches!(event, LinkEvent::Declined(Seat::One, _)) || !self.link.has_friend_left() {
                self.printer.tell(series, event)?;
            } else if self.printer.is_interactive() {
                self.printer.say(&link::words::offer_ended(series))?;
            }
            // A failure is reported by the last write, on leaving.
            self.recorder.write(self.link.linked()).ok();
            if let Some(notice) = self.recorder.take_notice() {
                self.printer.say(&notice)?;
            }
        }
        if let Some(choice) = forced.filter(|_| self.makes_forced_moves)
            && self.link.request(LinkRequest::Move(choice)).is_ok()
        {
            self.printer.say("Your move is forced.")?;
            self.link.wait_for_disk();
            return self.catch_up();
        }
        match self.link.presence() {
            Presence::Stopped(problem)
                if self.link.series().game().is_none() && !self.link.series().is_hosted_here() =>
            {
                return Err(Failure::Runtime(format!("Could not join the match.\n{problem}")));
            }
            Presence::Stopped(problem) => {
                return Err(Failure::Runtime(format!("The link has stopped.\n{problem}")));
            }
            Presence::Here => self.seen_at = Instant::now(),
            Presence::Away(_) | Presence::Left => {}
        }
        Ok(self.printer.tell_presence(&self.link)?)
    }

    fn take(&mut self, typed: Typed) -> Result<ControlFlow<()>, Failure> {
        // The line may answer something that has only just come.
        self.catch_up()?;
        self.printer.ask(self.link.series())?;
        match (self.moment_for(&typed), typed) {
            (Moment::Later, typed) => self.keyboard.hold(typed),
            (Moment::Never, _) | (_, Typed::End) => return Ok(Break(())),
            (Moment::Now, Typed::Line(command)) => {
                self.printer.note_typing();
                if command == "quit" || command == "exit" {
                    return Ok(Break(()));
                }
                match self.obey(&command) {
                    Ok(()) => self.printer.end_line()?,
                    Err(answer) => self.printer.say(&answer)?,
                }
            }
        }
        Ok(Continue(()))
    }

    /// A script cannot see whose turn it is, so its lines wait until they make sense.
    fn moment_for(&self, typed: &Typed) -> Moment {
        let series = self.link.series();
        let line = if let Typed::Line(line) = typed { line.as_str() } else { "" };
        let is_move = read_move(line).is_ok();
        match line {
            _ if self.printer.is_interactive() => Moment::Now,
            "quit" | "exit" => Moment::Now,
            _ if series.game().is_none() => Moment::Later,
            "rematch" if series.is_over() && !series.is_settled() => Moment::Later,
            _ if is_move && series.is_over() => Moment::Never,
            _ if is_move && !series.is_turn_of(Seat::One) => {
                // Its turn would never come while the friend waits for an answer.
                self.link.request(LinkRequest::Decline).ok();
                Moment::Later
            }
            _ => Moment::Now,
        }
    }

    /// The error is the text to print, for a command that causes no event.
    fn obey(&mut self, command: &str) -> Result<(), String> {
        let was_asked = std::mem::take(&mut self.printer.is_resigning);
        let request = match command {
            _ if was_asked && is_yes(command) => LinkRequest::Resign,
            _ if was_asked => return Ok(()),
            "" => return Ok(()),
            "help" | "?" => return Err(format!("{HELP_ON_MOVES}\n{HELP}")),
            _ if self.link.series().game().is_none() => {
                return Err("The match has not begun.".into());
            }
            "review" if self.link.series().is_over() => {
                return Err(review::as_text(&self.link.linked().match_file()));
            }
            "hint" | "values" | "review" if !self.link.series().is_over() => {
                return Err("The coach is off until the match ends.".into());
            }
            "undo" | "takeback" => LinkRequest::Propose(Proposal::TakeBack),
            "rematch" => LinkRequest::Propose(Proposal::Rematch),
            "accept" | "yes" | "y" => LinkRequest::Accept,
            "decline" | "no" | "n" => LinkRequest::Decline,
            "resign" if self.printer.is_interactive() && !self.link.series().is_over() => {
                self.printer.is_resigning = true;
                return Ok(());
            }
            "resign" => LinkRequest::Resign,
            _ => LinkRequest::Move(read_move(command)?),
        };
        self.link.request(request).map_err(|error| error.to_string())?;
        self.link.wait_for_disk();
        Ok(())
    }

    /// A script cannot type quit, so it ends when its match is over or its friend has gone.
    fn has_script_ended(&self) -> bool {
        let (series, has_left) = (self.link.series(), *self.link.presence() == Presence::Left);
        let is_offered =
            Seat::BOTH.into_iter().any(|seat| series.is_settled() && series.is_ready_to_roll(seat));
        let is_deserted = has_left || self.seen_at.elapsed() > SCRIPT_TIMEOUT;
        match series.game() {
            _ if self.printer.is_interactive() => false,
            Some(_) if series.is_over() => {
                is_deserted || !is_offered && self.changed_at.elapsed() > WAIT_AT_END
            }
            Some(_) => is_deserted && self.keyboard.is_closed(),
            None => false,
        }
    }

    fn leave(mut self) -> Result<(), Failure> {
        self.catch_up()?;
        let is_unheard = |link: &Link| link.series().is_over() && !link.series().is_settled();
        while is_unheard(&self.link)
            && *self.link.presence() != Presence::Left
            && self.changed_at.elapsed() < WAIT_AT_END
        {
            thread::sleep(POLL_INTERVAL);
            self.catch_up()?;
        }
        let linked = self.link.stop();
        if self.link.is_unsaved() {
            complain("The latest moves could not be saved.");
        } else if linked.series().game().is_some() && !linked.series().is_settled() {
            let save_status = link::words::save_status(linked.series(), false);
            complain(&format!("{save_status}\nTo open it: flipstack flip --continue"));
        }
        Ok(self.recorder.write(&linked)?)
    }
}
