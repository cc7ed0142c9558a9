//! Finds each language's compiler or interpreter.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, slice};

use tempter::internal::support::message::{Message, message};
use tempter::internal::support::{interrupt, log_error};

use super::process::{self, Bounds, Ending, Launch, SandboxPolicy};
use crate::platform::shell;
use crate::syntax::Language;

/// Where Dev-C++, Code::Blocks, MSYS2 and their kin keep g++, below a drive, Program Files or a user's own.
const MINGW_FOLDERS: [&str; 12] = [
    r"Dev-Cpp\MinGW64",
    r"Dev-Cpp\MinGW32",
    r"Embarcadero\Dev-Cpp\TDM-GCC-64",
    r"RedPanda-Cpp\mingw64",
    r"RedPanda-Cpp\mingw32",
    r"RedPanda-Cpp\llvm-mingw",
    r"CodeBlocks\MinGW",
    r"msys64\ucrt64",
    r"msys64\mingw64",
    "TDM-GCC-64",
    "mingw64",
    "MinGW",
];
const DRIVES: [&str; 3] = [r"C:\", r"D:\", r"E:\"];
const BELOW_A_DRIVE: [&str; 3] = ["Program Files", "Program Files (x86)", ""];

impl Language {
    /// Returns the name and the text of a program that any working tool builds.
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
                    "-Wno-int-conversion",
                    "-Wno-incompatible-pointer-types",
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

    /// Returns the environment variable that may name its tool.
    fn variable(self) -> &'static str {
        match self {
            Self::C => "CC",
            Self::Cpp => "CXX",
            Self::Java => "JAVAC",
            Self::Python => "PYTHON",
            Self::Rust => "RUSTC",
        }
    }

    /// Returns the names to look for, with the best first.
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

/// Prints the real interpreter, the one that its virtual environment was made from, and the user's
/// packages. It imports only what is loaded already, so no file of the current folder is run.
const ASK_PYTHON: &str = "import sys, site; \
    print(sys.executable, sys.base_prefix + '/bin/python', site.getusersitepackages(), sep='\\n')";

/// A compiler or an interpreter.
#[derive(Clone, Debug)]
pub struct Tool {
    /// The command that starts it.
    pub words: Vec<OsString>,
    /// What it and its programs need to read, besides the system.
    pub installation: Vec<PathBuf>,
}

impl Tool {
    /// Each is looked for once, outside the sandbox. Inside it, a version manager's shim such as
    /// pyenv's would be skipped, and another version would run in its place.
    pub fn of(language: Language, is_confined: bool) -> &'static Self {
        static FOUND: [[OnceLock<Tool>; 2]; Language::COUNT] =
            [const { [const { OnceLock::new() }; _] }; _];
        let find = || interrupt::without_deadline(|| Self::find(language, is_confined));
        FOUND[language as usize][usize::from(is_confined)].get_or_init(find)
    }

    /// Any of the words may be an executable, as in `ccache g++`.
    pub fn named(words: Vec<OsString>) -> Self {
        let executables = words.iter().filter_map(|word| which::which(word).ok());
        Self {
            installation: executables.flat_map(|it| process::installation(&it)).collect(),
            words,
        }
    }

    fn find(language: Language, is_confined: bool) -> Self {
        let named =
            Self::named(named_by_the_user(language).unwrap_or_else(|| vec![usual(language)]));
        // A tool that does not answer is kept, so that the build can say what is wrong with it.
        let real = match language {
            Language::C | Language::Cpp if cfg!(windows) => named.with_newest_dialect(language),
            Language::Python => named.real_python(),
            Language::Java => named.real_javac(),
            Language::Rust if is_confined => named.real_rustc(),
            _ => None,
        };
        real.unwrap_or(named)
    }

    fn with_newest_dialect(&self, language: Language) -> Option<Self> {
        let version = ask(launch(&self.words, &["-dumpversion"]))?;
        let dialect = dialect_for_old_gcc(language, version.trim())?;
        Some(Self::named([&self.words[..], &[dialect.into()]].concat()))
    }

    fn real_python(&self) -> Option<Self> {
        let printed =
            ask(launch(&self.words, &["-c", ASK_PYTHON]).with("PYTHONIOENCODING", "utf-8"))?;
        let mut paths = printed.lines().map(PathBuf::from);
        let mut real = Self::named(vec![paths.next().filter(|path| path.is_file())?.into()]);
        real.installation.extend(process::installation(&paths.next()?));
        real.installation.push(paths.next()?);
        Some(real)
    }

    fn real_javac(&self) -> Option<Self> {
        let java = Path::new(&self.words[0]).with_file_name("java").into();
        let printed = ask(launch(&[java], &["-XshowSettings:properties", "-version"]))?;
        let home = printed.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?;
        // JDK 8 gives the folder of its JRE, which has no compiler.
        let mut folders = Path::new(home).ancestors().take(2);
        let javac = folders.find_map(|folder| which::which(folder.join("bin/javac")).ok())?;
        // The user's own choice stays, unless it is only a way to that compiler.
        let is_usual = env::var_os(Language::Java.variable()).is_none();
        let mut real = Self::named(vec![javac.into()]);
        real.installation.extend_from_slice(&self.installation);
        Some(if is_usual { real } else { Self { words: self.words.clone(), ..real } })
    }

    fn real_rustc(&self) -> Option<Self> {
        // In a class's folder, a student's `rust-toolchain.toml` could choose what rustup runs.
        let sysroot = ask(launch(&self.words, &["--print", "sysroot"]).in_folder("/".as_ref()))?;
        let rustc = Path::new(sysroot.lines().next()?).join("bin/rustc");
        let mut real = Self::named([&[rustc.into()], &self.words[1..]].concat());
        real.installation.extend(Self::named(vec!["cc".into()]).installation);
        Some(real)
    }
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
        let paths = |name: &&str| -> Vec<PathBuf> {
            folders.iter().map(|folder| folder.join(format!("{name}.exe"))).collect()
        };
        let found = names.iter().flat_map(paths).find(|path| path.is_file())?;
        // Only the folder is shortened, as g++ tells by its own name that it is not gcc.
        Some(shell::short_name(found.parent()?).join(found.file_name()?))
    };
    cfg!(windows).then(installed).flatten().map_or(names[0].into(), PathBuf::into_os_string)
}

fn mingw_folders(language: Language) -> Vec<PathBuf> {
    let on_drives =
        DRIVES.iter().flat_map(|drive| BELOW_A_DRIVE.map(|below| Path::new(drive).join(below)));
    let own = env::var_os("LOCALAPPDATA").map(PathBuf::from);
    let parents = on_drives.chain(own.into_iter().flat_map(|own| [own.join("Programs"), own]));
    let folders =
        parents.flat_map(|parent| MINGW_FOLDERS.map(|folder| parent.join(folder).join("bin")));
    folders.filter(|_| language.is_c_or_cpp()).collect()
}

fn launch(tool: &[OsString], arguments: &[&str]) -> Launch {
    let words = tool.iter().cloned().chain(arguments.iter().map(OsString::from));
    Launch::new(words, SandboxPolicy::Unconfined)
}

/// Returns all that a tool prints, or `None` if it fails.
fn ask(launch: Launch) -> Option<String> {
    let finished =
        log_error("asking a tool about itself", process::run(&launch, Bounds::FOR_A_TOOL))?;
    let printed = [finished.stdout, finished.stderr].concat();
    (finished.ending == Ending::Exited(0)).then(|| String::from_utf8_lossy(&printed).into_owned())
}

/// Dev-C++ comes with a GCC that defaults to C89 and C++98, and stops at a `-std` that it does not
/// know. A later `-std` overrides this one.
fn dialect_for_old_gcc(language: Language, version: &str) -> Option<&'static str> {
    let mut numbers = version.split('.').map_while(|number| number.parse::<u32>().ok());
    let (major, minor) = (numbers.next()?, numbers.next().unwrap_or(0));
    Some(match (language, major, minor) {
        (_, 6.., _) => return None,
        (Language::C, 5, _) | (Language::C, 4, 7..) => "-std=gnu11",
        (Language::C, ..) => "-std=gnu99",
        (_, 5, _) | (_, 4, 9..) => "-std=gnu++14",
        (_, 4, 3..) => "-std=gnu++0x",
        _ => return None,
    })
}

/// Returns where clang on Windows keeps the DLL of ASan: with its own libraries, or beside itself.
pub fn sanitizer_folders(compiler: &OsString) -> &'static [PathBuf] {
    static FOUND: OnceLock<Vec<PathBuf>> = OnceLock::new();
    FOUND.get_or_init(|| {
        let libraries = ask(launch(slice::from_ref(compiler), &["-print-runtime-dir"]));
        let libraries = libraries.map(|printed| PathBuf::from(printed.trim()));
        let own = Path::new(compiler).parent().filter(|own| own.is_absolute());
        libraries.into_iter().chain(own.map(Path::to_owned)).collect()
    })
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

#[test]
fn an_old_gcc_gets_the_newest_dialect_that_its_manual_lists() {
    for (version, c, cpp) in [
        ("3.4.2", Some("-std=gnu99"), None),
        ("4.7.2", Some("-std=gnu11"), Some("-std=gnu++0x")),
        ("4.8.1", Some("-std=gnu11"), Some("-std=gnu++0x")),
        ("4.9.2", Some("-std=gnu11"), Some("-std=gnu++14")),
        ("15", None, None),
    ] {
        let dialects =
            [Language::C, Language::Cpp].map(|language| dialect_for_old_gcc(language, version));
        assert_eq!(dialects, [c, cpp], "{version}");
    }
}
