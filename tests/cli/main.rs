//! The built binary, run as a user runs it, with no display.

mod block_game;
mod create_blocks;
mod files;
mod flip;
mod flip_link;
mod flip_review;
#[cfg(unix)]
mod flip_terminal;
mod host;
#[cfg(target_os = "linux")]
mod installing;
mod outputs;
mod pack;
mod support;
