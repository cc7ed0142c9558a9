//! Command lines, and paths that are safe to put in them.
use std::path::{Path, PathBuf};

/// Splits as a Unix shell would, except that on Windows a backslash is part of a path.
/// Splits a command line into words. Returns `None` if a quote is not closed.
pub fn split(line: &str) -> Option<Vec<String>> {
    if cfg!(windows) { shlex::split(&line.replace('\\', r"\\")) } else { shlex::split(line) }
}

/// Returns a line to paste into this system's shell. `None` if some word cannot be written safely.
pub fn join(words: &[String]) -> Option<String> {
    let words = words.iter().map(String::as_str);
    if cfg!(windows) {
        Some(words.map(for_windows).collect::<Option<Vec<String>>>()?.join(" "))
    } else {
        shlex::try_join(words).ok()
    }
}

/// Quotes a word so that cmd and PowerShell read it alike.
pub fn for_windows(word: &str) -> Option<String> {
    // One shell or the other acts on these even between double quotes.
    if word.is_empty() || word.contains(['"', '“', '”', '„', '$', '`', '%', '\n', '\r']) {
        return None;
    }
    let is_plain = |symbol: char| symbol.is_alphanumeric() || r"-_./\:".contains(symbol);
    // PowerShell splits `-Ia.b` in two.
    let would_split = word.starts_with('-') && word.contains(['.', ':']);
    if word.chars().all(is_plain) && !would_split {
        return Some(word.to_owned());
    }
    // Backslashes before the closing quote would escape it, unless they are doubled.
    let last_backslashes = &word[word.trim_end_matches('\\').len()..];
    Some(format!("\"{word}{last_backslashes}\""))
}

/// Whether g++ can open it. On Windows it cannot if a letter is outside the system's code page.
pub fn is_openable(path: &Path) -> bool {
    !cfg!(windows) || path.as_os_str().is_ascii()
}

/// Such as `C:\PROGRA~1`. Where the disk keeps no such names, it is the path itself. Some
/// builds of g++ cannot link from a folder with a space in its name.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library does not know short names")]
pub fn short_name(path: &Path) -> PathBuf {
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
pub fn short_name(path: &Path) -> PathBuf {
    path.to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_for_windows_is_plain_quoted_or_refused() {
        for (word, written) in [
            (r"C:\作业\my.cpp", Some(r"C:\作业\my.cpp")),
            ("a&b (1).cpp", Some(r#""a&b (1).cpp""#)),
            ("-Ia.b", Some(r#""-Ia.b""#)),
            (r"my files\", Some(r#""my files\\""#)),
            ("$(calc).cpp", None),
            ("%PATH%.cpp", None),
        ] {
            assert_eq!(for_windows(word).as_deref(), written);
        }
    }
}
