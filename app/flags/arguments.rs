//! The command line as the user meant it.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use crate::platform::console;

const GLOBAL_FLAGS: [&str; 3] = ["--lang", "--jobs", "-j"];

/// Wildcards are expanded where the shell does not, and `tempter my.cpp` means `tempter diff my.cpp`.
pub fn read(definition: &clap::Command) -> Vec<OsString> {
    let mut words: Vec<OsString> = wild::args_os().collect();
    let is_program = |word: &OsString| {
        definition.find_subcommand(word).is_none()
            && (word == "--"
                || !word.as_encoded_bytes().starts_with(b"-") && is_a_file_name(word.as_ref()))
    };
    // The flags that every command has may come first. Each takes a value.
    let mut place = 1;
    while words.get(place).is_some_and(|word| GLOBAL_FLAGS.iter().any(|flag| word == flag)) {
        place += 2;
    }
    if let Some(first) = words.get_mut(place).filter(|first| is_program(first)) {
        if console::closes_on_exit() && first != "--" {
            enter_folder_of(first);
        }
        words.insert(1, "diff".into());
    }
    words
}

/// No command has a dot in its name. If it is no program, `diff` says why.
fn is_a_file_name(word: &Path) -> bool {
    word.is_file() || word.extension().is_some()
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
