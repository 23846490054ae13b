//! The platform's error type, and a way to silence system libraries.

#[derive(Debug, thiserror::Error)]
pub enum PlatformError {
    #[error("There is no display to open a window on.")]
    NoDisplay,
    #[error("The window failed: {0}")]
    Sdl(String),
}

impl PlatformError {
    pub(super) fn sdl(error: impl ToString) -> Self {
        Self::Sdl(error.to_string())
    }
}

/// Hides what system libraries print while SDL tries them, unless the user asked for logs.
pub fn quietly<T>(attempt: impl FnOnce() -> T) -> T {
    let _gag = (log::max_level() < log::Level::Info).then(gag::Gag::stderr);
    attempt()
}
