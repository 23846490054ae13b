//! The collection as a whole, played from the launcher.

mod gamepad;
mod interruptions;
mod navigation;
mod released;
mod saving;
mod support;
mod tour;
