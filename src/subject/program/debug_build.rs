//! A second build of C or C++, which shows undefined behaviour.

use std::ffi::OsString;
use std::path::Path;

use super::c::{SANITIZER_FLAGS, may_have_sanitizers};
use super::compilation::run_tool;

/// With this, a program that reads a variable before setting it behaves differently from before.
const ZEROED_LOCALS: [&str; 1] = ["-ftrivial-auto-var-init=zero"];

/// Runs the compiler's `words` again without optimization, and with as much checking as the
/// compiler has. Returns whether that includes the sanitizers, or `None` if nothing was built.
pub fn compile(words: &[OsString], scratch: &Path, executable: &Path) -> Option<bool> {
    let choices: [(&[&str], &[&str]); 3] =
        [(&SANITIZER_FLAGS, &ZEROED_LOCALS), (&SANITIZER_FLAGS, &[]), (&[], &[])];
    let is_possible =
        |(sanitizers, _): &(&[&str], _)| sanitizers.is_empty() || may_have_sanitizers(words);
    for (sanitizers, zeroing) in choices.into_iter().filter(is_possible) {
        let mut words = words.to_vec();
        words.extend(["-O0", "-w"].iter().chain(sanitizers).chain(zeroing).map(OsString::from));
        words.extend(["-o".into(), executable.into()]);
        if run_tool(&words, scratch).ok()?.succeeded {
            return Some(!sanitizers.is_empty());
        }
    }
    None
}
