//! Flip's first screen, and the list of matches that it opens.

mod matches;
mod new_match;
mod offers;
mod scene;
#[cfg(test)]
mod tests;

pub use scene::Home;
