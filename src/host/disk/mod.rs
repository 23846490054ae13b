//! Writes files whole or not at all.

mod draft;
mod output;
mod paths;
mod private;
mod whole;

pub use output::{OutputFile, is_standard_output};
pub use paths::{is_hidden, is_same_file};
pub use private::{create_private_folder, make_private, replace_privately};
pub use whole::{copy_as_new, move_as_new, path_after_rename, remove, replace, save_as_new};
