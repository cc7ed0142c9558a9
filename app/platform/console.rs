//! The window that Windows opens for a program that is started from the desktop.

use std::io::{self, IsTerminal, Write};

use tempter::internal::support::message::message;

/// Whether the window is this process's alone, with no shell behind it.
pub fn closes_on_exit() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal() && is_alone()
}

/// Keeps the report on the screen.
pub fn wait_before_closing() {
    if closes_on_exit() {
        // If either of these fails, there is nothing more to do.
        let _ = writeln!(io::stderr(), "\n{}", message!("press-enter"));
        let _ = io::stdin().read_line(&mut String::new());
    }
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "only the console can say who else is attached to it")]
fn is_alone() -> bool {
    use windows_sys::Win32::System::Console::GetConsoleProcessList;
    let mut ids = [0_u32; 2];
    // SAFETY: the list has the length that is given.
    unsafe { GetConsoleProcessList(ids.as_mut_ptr(), ids.len() as u32) == 1 }
}

#[cfg(not(windows))]
fn is_alone() -> bool {
    false
}
