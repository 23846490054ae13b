//! Reads standard input on a thread, so that the friend's moves show while a line is awaited.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::terminal::console::next_line;

/// Enough to find the end of a script, and a limit for one that has none.
const READ_AHEAD: usize = 1 << 16;
/// No command is longer.
const KEPT_CHARACTERS: usize = 100;

pub struct Keyboard {
    lines: Receiver<io::Result<String>>,
    reader: JoinHandle<()>,
    held: Option<Typed>,
}

#[derive(PartialEq)]
pub enum Typed {
    /// In lower case.
    Line(String),
    End,
}

impl Keyboard {
    pub fn new() -> Self {
        let (sender, lines) = mpsc::sync_channel(READ_AHEAD);
        let reader = thread::spawn(move || {
            let mut input = io::stdin().lock();
            while let Some(line) = next_line(&mut input).transpose() {
                let line =
                    line.map(|line| line.to_lowercase().chars().take(KEPT_CHARACTERS).collect());
                let has_failed = line.is_err();
                if sender.send(line).is_err() || has_failed {
                    return;
                }
            }
        });
        Self { lines, reader, held: None }
    }

    /// Waits at most so long.
    pub fn next(&mut self, timeout: Duration) -> io::Result<Option<Typed>> {
        if self.held.is_some() {
            thread::sleep(timeout);
            return Ok(self.held.take());
        }
        match self.lines.recv_timeout(timeout) {
            Ok(line) => Ok(Some(Typed::Line(line?))),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Ok(Some(Typed::End)),
        }
    }

    /// Makes `next` return it again.
    pub fn hold(&mut self, typed: Typed) {
        self.held = Some(typed);
    }

    /// Whether nothing more will come than has been read ahead.
    pub fn is_closed(&self) -> bool {
        self.reader.is_finished()
    }
}
