//! Shows a folder in the desktop's file manager.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread;

use crate::messages::Inbox;
use crate::text;

const OPENER: &str = if cfg!(target_os = "windows") {
    "explorer"
} else if cfg!(target_os = "macos") {
    "open"
} else {
    "xdg-open"
};

/// The opener may run for as long as its window is open, so another thread waits for it.
pub fn show(folder: PathBuf, inbox: Inbox) {
    thread::spawn(move || {
        let mut opener = Command::new(OPENER);
        // Explorer splits at a comma that is not in quotes.
        #[cfg(windows)]
        std::os::windows::process::CommandExt::raw_arg(
            &mut opener,
            format!("\"{}\"", folder.display()),
        );
        #[cfg(not(windows))]
        opener.arg(&folder);
        opener.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        // Explorer's status is 1 whether it worked or not.
        if !opener.status().is_ok_and(|status| status.success() || cfg!(windows)) {
            inbox.notify(text!("no-file-manager", path = folder.display().to_string()));
        }
    });
}
