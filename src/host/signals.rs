//! Handles requests to stop: Ctrl-C, SIGTERM, and a terminal or console that is closed.

use std::io;

/// Runs `handler` on another thread at each request. A process can have only one.
///
/// A signal that was ignored when the program started, as under `nohup`, stays ignored.
#[cfg(unix)]
pub fn on_stop_request(handler: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    let is_ignored = |&signal: &libc::c_int| unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    };
    // `ctrlc` takes over all three, whatever they were set to.
    let ignored: Vec<_> =
        [libc::SIGINT, libc::SIGTERM, libc::SIGHUP].into_iter().filter(is_ignored).collect();
    ctrlc::set_handler(handler).map_err(io::Error::other)?;
    for signal in ignored {
        // SAFETY: ignoring a signal runs no code.
        unsafe { libc::signal(signal, libc::SIG_IGN) };
    }
    Ok(())
}

/// Runs `handler` on another thread at each request. A process can have only one.
#[cfg(windows)]
pub fn on_stop_request(handler: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
    use std::sync::OnceLock;

    use windows_sys::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};
    use windows_sys::core::BOOL;

    static HANDLER: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

    extern "system" fn on_event(event: u32) -> BOOL {
        if let Some(handler) = HANDLER.get() {
            handler();
        }
        // When the console is closed, Windows ends the process as soon as this returns, or after
        // five seconds. Waiting here lets the main thread write its files and exit.
        if event == CTRL_CLOSE_EVENT {
            loop {
                std::thread::park();
            }
        }
        true.into()
    }

    HANDLER.set(Box::new(handler)).map_err(|_| io::Error::other("there is a handler already"))?;
    // SAFETY: `on_event` can be called on any thread, for as long as the process runs.
    match unsafe { SetConsoleCtrlHandler(Some(on_event), true.into()) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}
