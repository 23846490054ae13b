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

/// Gives `load` and `update` to a type that is kept in one file of this name.
macro_rules! kept_in_file {
    ($type:ty, $name:literal) => {
        impl $type {
            pub fn load(store: &Store) -> Self {
                store.load($name).unwrap_or_default()
            }

            pub fn update(store: &Store, change: impl Fn(&mut Self) + Send + 'static) -> Self {
                store.update($name, change)
            }
        }
    };
}
pub(crate) use kept_in_file;
