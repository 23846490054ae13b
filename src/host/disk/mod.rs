//! Writes files whole or not at all.

mod files;
mod output;
mod paths;
mod temporary;

pub use files::{copy_as_new, move_as_new, path_after_rename, remove, replace, save_as_new};
pub use files::{create_private_folder, make_private, replace_privately};
pub use output::{OutputFile, is_standard_output};
pub use paths::{is_hidden, is_same_file};
