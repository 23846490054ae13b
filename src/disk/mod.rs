//! Writes files whole or not at all. It imports nothing else of the crate.

mod draft;
mod output;
mod paths;
mod private;
mod whole;

pub(crate) use output::{OutputFile, is_standard_output};
pub(crate) use paths::{is_hidden, is_same_file};
pub(crate) use private::{create_private_folder, make_private, replace_privately};
pub(crate) use whole::{copy_as_new, move_as_new, path_after_rename, remove, replace, save_as_new};
