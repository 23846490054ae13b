//! What Flip keeps on disk: matches, records and preferences.

pub mod archive;
#[cfg(test)]
mod interruption_tests;
pub(crate) mod match_files;
mod migrations;
pub(crate) mod preferences;
pub(crate) mod records;
mod saved_match;
pub mod session;

pub(crate) use saved_match::migrate;
