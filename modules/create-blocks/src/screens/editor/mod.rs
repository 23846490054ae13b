//! The editor: a level drawn and cut by hand.

mod bench;
mod commands;
mod easel;
mod keys;
mod opener;
mod outlook;
mod pointer;
mod scene;
mod sketch;
#[cfg(test)]
mod tests;
mod tools;
mod view;

pub use scene::Editor;
pub use sketch::Unsaved;
