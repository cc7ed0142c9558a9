//! Finds each language's compiler or interpreter.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use crate::source::Language;
use crate::support::message::{Message, message};
use crate::support::shell;

/// Where Dev-C++, Code::Blocks, MSYS2 and their kin keep g++, below a drive or Program Files.
const MINGW_FOLDERS: [&str; 10] = [
    r"Dev-Cpp\MinGW64",
    r"Dev-Cpp\MinGW32",
    r"Embarcadero\Dev-Cpp\TDM-GCC-64",
    r"RedPanda-Cpp\mingw64",
    r"CodeBlocks\MinGW",
    r"msys64\ucrt64",
    r"msys64\mingw64",
    "TDM-GCC-64",
    "mingw64",
    "MinGW",
];
const DRIVES: [&str; 3] = [r"C:\", r"D:\", r"E:\"];
const BELOW_A_DRIVE: [&str; 3] = ["Program Files", "Program Files (x86)", ""];

/// Earlier versions default to C89 or C++98.
const FIRST_MODERN_GCC: u32 = 6;

impl Language {
    /// The name and the text of a program that any working tool builds.
    pub(super) fn empty_program(self) -> (&'static str, &'static str) {
        match self {
            Self::C => ("empty.c", "#include <stdio.h>\nint main(void) { return 0; }"),
            Self::Cpp => ("empty.cpp", "#include <cstdio>\nint main() { return 0; }"),
            Self::Java => ("Main.java", "class Main {}"),
            Self::Python => ("empty.py", ""),
            Self::Rust => ("empty.rs", "fn main() {}"),
        }
    }

    /// Flags to try in turn until the code builds. Contest code can be twenty years old.
    pub(super) fn dialects(self) -> &'static [&'static [&'static str]] {
        match self {
            // Not C89, in which a `main` with no `return` exits with any status.
            Self::C => &[
                &[],
                &[
                    "-std=gnu99",
                    "-fpermissive",
                    "-Wno-implicit",
                    "-Wno-return-type",
                    "-D__int64=long long",
                ],
            ],
            Self::Cpp => &[
                &[],
                &["-std=gnu++11", "-fpermissive", "-D__int64=long long"],
                &["-std=gnu++98", "-fpermissive", "-D__int64=long long"],
                &["-std=gnu++20"],
            ],
            Self::Rust => &[&["--edition=2021"], &["--edition=2024"], &["--edition=2015"]],
            Self::Java | Self::Python => &[&[]],
        }
    }

    /// The environment variable that may name its tool.
    fn variable(self) -> &'static str {
        match self {
            Self::C => "CC",
            Self::Cpp => "CXX",
            Self::Java => "JAVAC",
            Self::Python => "PYTHON",
            Self::Rust => "RUSTC",
        }
    }

    /// The best first.
    fn tool_names(self) -> &'static [&'static str] {
        match self {
            Self::C if cfg!(windows) => &["gcc"],
            Self::Cpp if cfg!(windows) => &["g++"],
            Self::Python if cfg!(windows) => &["py", "python"],
            Self::C => &["cc"],
            Self::Cpp => &["c++"],
            Self::Python => &["python3"],
            Self::Java => &["javac"],
            Self::Rust => &["rustc"],
        }
    }
}

/// The command that starts the tool. It is looked for once.
pub fn command(language: Language) -> Vec<OsString> {
    static FOUND: [OnceLock<Vec<OsString>>; Language::COUNT] = [const { OnceLock::new() }; _];
    let find = || {
        let mut words = named_by_the_user(language).unwrap_or_else(|| vec![usual(language)]);
        words.extend(dialect_for_old_gcc(language, &words).map(OsString::from));
        words
    };
    FOUND[language as usize].get_or_init(find).clone()
}

/// The variable may hold a path with spaces, or several words as in `ccache g++`.
fn named_by_the_user(language: Language) -> Option<Vec<OsString>> {
    let named = env::var_os(language.variable())?;
    match named.to_str().filter(|named| !Path::new(named).is_file()).and_then(shell::split) {
        Some(words) if words.is_empty() => None,
        Some(words) => Some(words.into_iter().map(OsString::from).collect()),
        None => Some(vec![named]),
    }
}

fn usual(language: Language) -> OsString {
    let names = language.tool_names();
    let installed = || {
        let on_path: Vec<PathBuf> = env::split_paths(&env::var_os("PATH")?).collect();
        let folders: Vec<PathBuf> = on_path.into_iter().chain(mingw_folders(language)).collect();
        let places = |name: &&str| -> Vec<PathBuf> {
            folders.iter().map(|folder| folder.join(format!("{name}.exe"))).collect()
        };
        let found = names.iter().flat_map(places).find(|place| place.is_file())?;
        // Only the folder is shortened, as g++ tells by its own name that it is not gcc.
        Some(shell::short_name(found.parent()?).join(found.file_name()?))
    };
    cfg!(windows).then(installed).flatten().map_or(names[0].into(), PathBuf::into_os_string)
}

fn mingw_folders(language: Language) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for drive in DRIVES.iter().filter(|_| language.is_c_or_cpp()) {
        for parent in BELOW_A_DRIVE.map(|parent| Path::new(drive).join(parent)) {
            folders.extend(MINGW_FOLDERS.map(|folder| parent.join(folder).join("bin")));
        }
    }
    folders
}

/// Dev-C++ comes with such a compiler. A later `-std` overrides this one.
fn dialect_for_old_gcc(language: Language, words: &[OsString]) -> Option<&'static str> {
    if !(cfg!(windows) && language.is_c_or_cpp()) {
        return None;
    }
    let printed = Command::new(&words[0]).args(&words[1..]).arg("-dumpversion").output().ok()?;
    let major: u32 =
        str::from_utf8(&printed.stdout).ok()?.trim().split('.').next()?.parse().ok()?;
    let dialect = if language == Language::C { "-std=gnu11" } else { "-std=gnu++14" };
    (major < FIRST_MODERN_GCC).then_some(dialect)
}

/// Says that `tool` did not start, and how to get one that does.
pub fn missing(language: Language, tool: String, error: String) -> Message {
    let advice = match language {
        Language::C | Language::Cpp if cfg!(windows) => message!("install-mingw"),
        Language::C | Language::Cpp if cfg!(target_os = "macos") => message!("install-xcode"),
        Language::C | Language::Cpp => message!("install-gcc"),
        Language::Java => message!("install-jdk"),
        Language::Python => message!("install-python"),
        Language::Rust => message!("install-rust"),
    };
    let variable = language.variable();
    message!("no-compiler", tool = tool, error = error, advice = advice, variable = variable)
}
