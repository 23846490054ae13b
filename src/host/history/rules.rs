//! The rules that a game must have for its history to be kept, and its saved form.
//!
//! A saved game is its version and start, and then a line of JSON for each move, undo or redo.

use std::error::Error;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::store::{Envelope, Older, Unusable, is_older};

/// The state of a game, which changes only by moves that it has checked.
///
/// A move from a click and one from a save pass the same check.
pub trait Rules: Clone {
    /// What a player can do.
    type Move: Clone + PartialEq + Serialize + DeserializeOwned;
    /// Why a move is against the rules.
    type Refusal: Error;
    /// What is needed to undo a move: `()` if the move itself is enough, and at most the whole
    /// state before it.
    type Undo: Clone;

    /// The version of the saved moves and start. Raise it when either changes its shape or meaning.
    const VERSION: u32 = 1;

    /// A larger save is not read, and is left untouched with a notice.
    const MAX_BYTES: u64 = 256 << 20;

    /// Makes a move.
    ///
    /// # Errors
    ///
    /// If the move is against the rules. The state must then be as it was.
    fn play(&mut self, chosen: &Self::Move) -> Result<Self::Undo, Self::Refusal>;

    /// Takes back the last move, given what `play` returned for it.
    fn undo(&mut self, chosen: &Self::Move, undo: Self::Undo);

    /// Reads a save of a lower version, which is a [`Transcript`] of that version's moves. With
    /// `None` it counts as damaged, and is set aside.
    fn migrate(_older: &Older) -> Option<Transcript<Self::Move>> {
        None
    }
}

/// A saved game whose moves have not been checked yet.
#[derive(Serialize, Deserialize)]
#[non_exhaustive]
pub struct Transcript<M> {
    pub(crate) start: serde_json::Value,
    /// Those that are made, and then those that can be redone.
    pub moves: Vec<M>,
    /// How many of the moves are made.
    pub made: usize,
}

impl<M> Transcript<M> {
    /// `start` is what [`History::load`](super::History::load) begins the game from.
    pub fn new(start: impl Serialize, moves: Vec<M>, made: usize) -> Self {
        Self { start: serde_json::to_value(start).unwrap_or_default(), moves, made }
    }

    /// The start as an `S`, if it has that shape.
    pub fn start<S: DeserializeOwned>(&self) -> Option<S> {
        S::deserialize(&self.start).ok()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line<M> {
    /// A new move, which drops those that could be redone.
    Play(M),
    /// Undo or redo, to where this many moves are made.
    Seek(usize),
}

pub fn encode(line: &impl Serialize) -> Vec<u8> {
    let mut text = serde_json::to_vec(line).expect("moves can be written as JSON");
    text.push(b'\n');
    text
}

pub fn write<R: Rules>(start: &serde_json::Value, moves: &[R::Move], made: usize) -> Vec<u8> {
    let mut text = encode(&Envelope { version: R::VERSION, data: Head { start } });
    moves.iter().for_each(|chosen| text.extend(encode(&Line::Play(chosen))));
    if made < moves.len() {
        text.extend(encode(&Line::<()>::Seek(made)));
    }
    text
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Head<S> {
    start: S,
}

/// The game, and whether the text is worth adding to: it is of this version, and not mostly made
/// of lines that later ones have undone.
pub fn read<R: Rules>(text: &[u8]) -> Result<(Transcript<R::Move>, bool), Unusable> {
    let mut values = serde_json::Deserializer::from_slice(text).into_iter::<serde_json::Value>();
    let first = values.next().ok_or(Unusable::Damaged)??;
    let (head, rest) = text.split_at(values.byte_offset());
    let is_older = is_older(head, R::VERSION)?;
    let Envelope { version, data } = Envelope::<serde_json::Value>::deserialize(first)?;
    let start = Head::deserialize(&data).map(|head| head.start);
    if !is_older {
        let (transcript, lines) = follow(start?, rest)?;
        let is_tidy = lines <= 2 * transcript.moves.len() + 16;
        return Ok((transcript, is_tidy));
    }
    let data = match start {
        Ok(start) => serde_json::to_value(follow::<serde_json::Value>(start, rest)?.0)?,
        // The first format kept a game as one value, in a shape of the game's own.
        Err(_) if rest.trim_ascii().is_empty() => data,
        Err(error) => return Err(error.into()),
    };
    let transcript = R::migrate(&Older(Envelope { version, data }));
    transcript.map(|transcript| (transcript, false)).ok_or(Unusable::Damaged)
}

/// The game that the lines describe, and how many lines there are.
fn follow<M: DeserializeOwned>(
    start: serde_json::Value,
    text: &[u8],
) -> Result<(Transcript<M>, usize), Unusable> {
    let (mut moves, mut made, mut count) = (Vec::new(), 0, 0);
    let lines = text.split_inclusive(|&byte| byte == b'\n');
    for line in lines.filter(|line| !line.trim_ascii().is_empty()) {
        match serde_json::from_slice(line) {
            Ok(Line::Play(chosen)) => {
                moves.truncate(made);
                moves.push(chosen);
                made += 1;
            }
            Ok(Line::Seek(place)) if place <= moves.len() => made = place,
            // A kill or a full disk has cut the last line short.
            Err(_) if !line.ends_with(b"\n") => break,
            _ => return Err(Unusable::Damaged),
        }
        count += 1;
    }
    Ok((Transcript { start, moves, made }, count))
}
