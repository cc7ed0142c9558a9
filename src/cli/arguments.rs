//! The command line as the user meant it.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use super::console;
use crate::subject::Source;

const GLOBAL_FLAGS: [&str; 3] = ["--lang", "--jobs", "-j"];

/// Wildcards are expanded where the shell does not, and `tempter my.cpp` means `tempter diff my.cpp`.
pub fn read(definition: &clap::Command) -> Vec<OsString> {
    let mut words: Vec<OsString> = wild::args_os().collect();
    let is_program = |word: &OsString| {
        definition.find_subcommand(word).is_none()
            && !word.as_encoded_bytes().starts_with(b"-")
            && (Source::is_program(word.as_ref()) || is_source_saved_as_text(word.as_ref()))
    };
    // The flags that every command has may come first. Each takes a value.
    let mut place = 1;
    while words.get(place).is_some_and(|word| GLOBAL_FLAGS.iter().any(|flag| word == flag)) {
        place += 2;
    }
    if let Some(first) = words.get_mut(place).filter(|first| is_program(first)) {
        if console::closes_on_exit() {
            enter_folder_of(first);
        }
        words.insert(1, "diff".into());
    }
    words
}

/// `diff` explains what is wrong with `my.cpp.txt`.
fn is_source_saved_as_text(path: &Path) -> bool {
    path.is_file() && Source::is_program(&path.with_extension(""))
}

/// For a file that was dropped on the program, whose findings would otherwise go who knows where.
fn enter_folder_of(file: &mut OsString) {
    let path = Path::new(file).to_owned();
    if let Some((folder, name)) = path.parent().zip(path.file_name())
        && env::set_current_dir(folder).is_ok()
    {
        *file = Path::new(".").join(name).into();
    }
}
