//! Keeps the terminal clean.

/// Hides what system libraries print while SDL tries them, unless the user asked for logs.
pub fn quietly<T>(attempt: impl FnOnce() -> T) -> T {
    let _gag = (log::max_level() < log::Level::Info).then(gag::Gag::stderr);
    attempt()
}
