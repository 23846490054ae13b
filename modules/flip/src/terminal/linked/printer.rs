//! Prints the events and prompts of a linked match in the terminal.

use std::io::{self, Write};

use flip_core::rules::{Match, Seat};
use flip_core::words;
use flipstack_host::messages::{complain, counted};

use crate::link::{self, Link, LinkEvent, Presence, Series};
use crate::terminal::console::{Console, END_QUESTION, RESIGN_QUESTION};

pub struct Printer {
    console: Console,
    /// As it was last printed.
    presence: Presence,
    /// Whether the player has been asked for what is due now, and whether that line is unfinished.
    has_asked: bool,
    is_mid_line: bool,
    /// Whether the next line says if the player really resigns.
    pub is_resigning: bool,
}

impl Printer {
    pub fn new() -> Self {
        let console = Console::new();
        Self {
            console,
            presence: Presence::Away(None),
            has_asked: false,
            is_mid_line: false,
            is_resigning: false,
        }
    }

    /// Whether a person is typing, as opposed to a script.
    pub fn is_interactive(&self) -> bool {
        self.console.interactive
    }

    pub fn begin(&mut self, link: &Link) -> io::Result<()> {
        let (series, address) = (link.series(), &link.linked().invitation().address);
        if !series.is_hosted_here() {
            self.say(&format!("Connecting to {address}."))?;
        } else if series.game().is_none() {
            self.say(&format!(
                "Your friend joins with: flipstack flip --join CODE\n{}",
                link::words::network_needs()
            ))?;
            self.say(&format!("{}\nWaiting for your friend.", link::words::reach(link.linked())))?;
        } else {
            self.say(&format!(
                "Waiting for {} at {address}.",
                link::words::name(series, Seat::Two)
            ))?;
        }
        let Some(game) = series.game() else { return Ok(()) };
        self.introduce(game)?;
        self.console.announce_resumed(game)?;
        self.show(game)?;
        series
            .proposal(Seat::Two)
            .map_or(Ok(()), |it| self.tell(series, LinkEvent::Proposed(Seat::Two, it)))
    }

    pub fn tell(&mut self, series: &Series, event: LinkEvent) -> io::Result<()> {
        let Some(game) = series.game() else { return Ok(()) };
        self.end_line()?;
        self.is_resigning &= !series.is_over();
        match event {
            LinkEvent::Rolled if game.round_number() == 1 => {
                self.presence = Presence::Here;
                self.introduce(game)?;
                self.console.announce_round(game)?;
            }
            LinkEvent::Rolled => self.console.announce_round(game)?,
            LinkEvent::Moved(step) => self.say(&words::step(game, step))?,
            LinkEvent::Proposed(seat, proposal) => {
                let advice = if seat == Seat::One {
                    "Wait for the answer."
                } else {
                    "Type accept or decline."
                };
                return self
                    .say(&format!("{} {advice}", link::words::proposal(series, seat, proposal)));
            }
            LinkEvent::Declined(..) => {
                return self.say(&link::words::answer(series, event).unwrap_or_default());
            }
            LinkEvent::TakenBack(_) => {
                self.say(&link::words::answer(series, event).unwrap_or_default())?
            }
            LinkEvent::Resigned => {}
        }
        self.show(game)
    }

    pub fn tell_presence(&mut self, link: &Link) -> io::Result<()> {
        let (series, presence) = (link.series(), link.presence());
        let before = std::mem::replace(&mut self.presence, presence.clone());
        // For a script the result stays the closing line.
        let is_of_interest =
            series.game().is_some() && (self.is_interactive() || !series.is_over());
        let state = link::words::presence(series, presence);
        match (&before, presence) {
            _ if before == *presence || !is_of_interest => {}
            (_, Presence::Here) => self.say(&format!("{state}."))?,
            (_, Presence::Left) if series.is_settled() => self.say(&format!("{state}."))?,
            (Presence::Here, Presence::Away(_)) | (_, Presence::Left) => {
                self.say(&format!(
                    "{state}. {}",
                    link::words::save_status(series, link.is_unsaved())
                ))?;
            }
            _ => {}
        }
        if let Presence::Away(Some(problem)) = presence
            && before != *presence
            && !series.is_over()
        {
            self.end_line()?;
            complain(&problem.to_string());
        }
        Ok(())
    }

    /// Asks for a move, or at the end for what comes next, if that has not been done.
    pub fn ask(&mut self, series: &Series) -> io::Result<()> {
        let is_idle =
            series.is_over() && Seat::BOTH.iter().all(|&seat| !series.is_ready_to_roll(seat));
        match series.game() {
            _ if std::mem::replace(&mut self.has_asked, true) => return Ok(()),
            Some(_) if self.is_resigning => self.put(RESIGN_QUESTION)?,
            Some(game) if series.is_turn_of(Seat::One) => self.console.prompt(game)?,
            Some(_) if is_idle && self.is_interactive() => self.put(END_QUESTION)?,
            _ => return Ok(()),
        }
        self.is_mid_line = true;
        Ok(())
    }

    fn put(&mut self, question: &str) -> io::Result<()> {
        write!(self.console.output, "{question}")?;
        self.console.output.flush()
    }

    /// A terminal has echoed the end of a line that was typed.
    pub fn note_typing(&mut self) {
        self.is_mid_line &= !self.is_interactive();
        self.has_asked = false;
    }

    pub fn say(&mut self, text: &str) -> io::Result<()> {
        self.end_line()?;
        self.console.say(text)
    }

    pub fn end_line(&mut self) -> io::Result<()> {
        self.has_asked = false;
        if std::mem::take(&mut self.is_mid_line) { self.console.say("") } else { Ok(()) }
    }

    fn introduce(&mut self, game: &Match) -> io::Result<()> {
        let (setup, target) = (game.setup(), counted(game.setup().target, "point"));
        let [own, theirs] = Seat::BOTH.map(|seat| setup.name(seat));
        self.say(&format!(
            "Flip, to {target}. You are {own}, against {theirs}. Type help for the commands."
        ))
    }

    fn show(&mut self, game: &Match) -> io::Result<()> {
        if !game.person_to_choose() {
            return self.console.announce_results(game);
        }
        self.console.show_table(game)?;
        match game.round().chooser() {
            Seat::One => Ok(()),
            friend => self.say(&format!("Waiting for {}.", game.setup().name(friend))),
        }
    }
}
