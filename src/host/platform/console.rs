//! Closes the console window that Windows opens when the program is double-clicked.

use std::io::{self, IsTerminal};
use std::ptr;

use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};

/// A double click gives us a console of our own. A terminal's is shared with its shell, and stays.
pub fn close_unless_shared() {
    let streams = [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    let mut processes = [0; 2];
    // SAFETY: the list is as long as is said, and null is how Windows writes "no stream".
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) != 1 {
            return;
        }
        // A closed handle's number is used again, so a message could end up in a save file.
        for (stream, _) in streams.into_iter().filter(|&(_, is_console)| is_console) {
            SetStdHandle(stream, ptr::null_mut());
        }
        FreeConsole();
    }
}
