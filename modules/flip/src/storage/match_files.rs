//! Reads and writes the match files that a player names.

use std::io;
use std::path::{Path, PathBuf};

use flip_core::match_file::{self, MatchFile};
use flip_core::words;
use flipstack_host::disk::{OutputFile, save_as_new};
use flipstack_host::messages::{Failure, Message, printable};
use flipstack_host::store::Store;
use flipstack_host::text;

use super::archive;

pub fn load(path: &Path) -> Result<MatchFile, Failure> {
    match_file::load(path).map_err(|error| Failure::Runtime(error.to_string()))
}

/// Refuses a file that is not empty, unless it holds the start of `resumed` or `force` is set.
pub fn check_writable(path: &Path, resumed: Option<MatchFile>, force: bool) -> Result<(), Failure> {
    let is_same_match =
        || resumed.is_some_and(|file| load(path).is_ok_and(|old| file.continues(&old)));
    OutputFile::open(path)
        .and_then(|file| file.check_old_contents("this match", || force || is_same_match()))
        .map_err(|error| Unwritable(path.into(), error).into())
}

pub fn save(file: &MatchFile, path: &Path) -> Result<(), Unwritable> {
    let written =
        OutputFile::open(path).and_then(|output| output.write(file.to_string().as_bytes()));
    written.map_err(|error| Unwritable(path.into(), error))
}

/// Says that the match which now starts is not written to the `--record` file.
pub fn recording_ended(path: &Path) -> String {
    text!("record-ended", file = printable(path.file_name().unwrap_or_default().display()))
}

/// Saves a match among the player's own files, under a name that is free.
pub fn export(file: &MatchFile, store: &Store) -> io::Result<PathBuf> {
    let date = file.date.map(|date| format!("{date} ")).unwrap_or_default();
    let (title, text) = (date + &words::pairing(&file.game), file.to_string());
    save_as_new(&store.create_folder("matches")?, &title, MatchFile::EXTENSION, text.as_bytes())
}

/// Adds a match to the archive for the terminal, and gives the line that says so.
pub fn import(file: &MatchFile, store: &Store) -> Result<String, Failure> {
    let is_new = archive::import(vec![file.clone()], store).iter().any(|import| import.is_new);
    let pairing = printable(words::pairing(&file.game));
    if !is_new {
        return Ok(format!("{pairing} is among your matches already."));
    }
    if store.flush() {
        return Ok(format!("Imported {pairing}."));
    }
    let reason = store.failure().map(|why| format!("\nReason: {why}.")).unwrap_or_default();
    Err(Failure::Runtime(format!("Could not import {pairing}.{reason}")))
}

/// A match file that could not be written, and why.
#[derive(Debug)]
pub struct Unwritable(PathBuf, io::Error);

impl Unwritable {
    /// In the window's words.
    pub fn notice(&self) -> String {
        let (file, reason) = (printable(self.0.display()), Message::of_system(&self.1));
        text!("record-unwritable", file = file, reason = reason)
    }
}

impl From<Unwritable> for Failure {
    fn from(Unwritable(path, error): Unwritable) -> Self {
        let path = printable(path.display());
        Self::Runtime(format!("Could not write match file: {path}\nReason: {error}."))
    }
}
