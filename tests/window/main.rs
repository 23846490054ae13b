//! The built binary in a real window under Xvfb, with real mouse and key events from xdotool.
#![cfg(target_os = "linux")]

mod block_game;
#[cfg(feature = "screen-reader")]
mod block_game_by_ear;
mod create_blocks;
mod flip;
#[cfg(feature = "screen-reader")]
mod flip_by_ear;
mod flip_link;
mod host;
#[cfg(feature = "screen-reader")]
mod screen_reader;
mod support;
