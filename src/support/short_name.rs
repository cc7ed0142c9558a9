//! Paths that g++ on Windows can use. It cannot open one with letters that are outside the system's
//! code page, and some builds of it cannot link from a folder with a space in its name.

use std::path::{Path, PathBuf};

pub fn is_openable(path: &Path) -> bool {
    !cfg!(windows) || path.as_os_str().is_ascii()
}

/// Such as `C:\PROGRA~1`. Where the disk keeps no such names, it is the path itself.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library does not know short names")]
pub fn of(path: &Path) -> PathBuf {
    use std::ffi::OsString;
    use std::os::windows::ffi::{OsStrExt, OsStringExt};

    use windows_sys::Win32::Foundation::MAX_PATH;
    use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;

    let long: Vec<u16> = path.as_os_str().encode_wide().chain([0]).collect();
    let mut short = [0_u16; MAX_PATH as usize];
    // SAFETY: `long` ends in a zero, and `short` has the length that is given.
    match unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), MAX_PATH) } {
        length @ 1..MAX_PATH => OsString::from_wide(&short[..length as usize]).into(),
        _ => path.to_owned(),
    }
}

#[cfg(not(windows))]
pub fn of(path: &Path) -> PathBuf {
    path.to_owned()
}
