//! What goes through an open channel, as JSON.

use blake2::{Blake2s256, Digest};
use serde::{Deserialize, Serialize};

use crate::link::agreement::Act;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Message {
    /// Each side's first: what it has of the other's acts.
    Hello(Receipt),
    /// Each side numbers its own from 0.
    Act(usize, Act),
    /// How many of the other's acts are safe on disk. It is also the sign of life.
    Saved(usize),
    Bye(ByeReason),
}

/// How many acts, and their hash, by which a side knows that they are its own.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Receipt {
    pub count: usize,
    hash: [u8; 32],
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ByeReason {
    Leaving,
    Refused,
    Diverged,
    Replaced,
    Used,
}

impl Receipt {
    pub fn of(acts: &[Act]) -> Self {
        Self { count: acts.len(), hash: Blake2s256::digest(json(acts)).into() }
    }
}

pub fn json(value: &(impl Serialize + ?Sized)) -> Vec<u8> {
    serde_json::to_vec(value).expect("a message can be written as JSON")
}
