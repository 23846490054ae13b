//! The built binary, run as a user runs it, with no display.

mod block_game;
mod create_blocks;
mod files;
mod flip;
mod flip_link;
mod flip_review;
mod host;
mod outputs;
mod pack;
mod support;
