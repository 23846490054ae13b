//! The built-in level files, as bytes. `blocks::catalog` reads them.

/// Each file's path below `levels/`, and its contents.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
