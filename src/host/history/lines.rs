//! A saved game as text: its version and start, and then a line of JSON for each thing done.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::rules::{Rules, Transcript};
use crate::store::{Envelope, Older, Unusable, is_older};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line<M> {
    /// A new move, which ends what could be redone.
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

/// Where the lines lead, and how many there are.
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
