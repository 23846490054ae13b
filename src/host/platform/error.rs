//! Why a window cannot be had.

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
