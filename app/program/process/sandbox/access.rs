//! What a confined process is given: its files, the system's files and a minimal environment.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

/// The parts of a prefix such as `/usr` that programs need. The whole prefix is never given, as it
/// may be a home folder or a project, and containers keep projects in `/usr/src`.
const INSTALLED_PARTS: [&str; 12] = [
    "bin",
    "sbin",
    "lib",
    "lib32",
    "lib64",
    "libexec",
    "include",
    "conf",
    "jmods",
    "release",
    "pyvenv.cfg",
    "Frameworks",
];
/// A compiler keeps its own libraries in a folder such as `x86_64-conda-linux-gnu`.
const TARGET_MARKS: [&str; 2] = ["-linux-", "-apple-"];
const SYSTEM_PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];
const SYSTEM_FILES: [&str; 14] = [
    "/usr/share",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
    // Package managers keep each library in a prefix of its own below these.
    "/nix/store",
    "/gnu/store",
    "/home/linuxbrew/.linuxbrew/Cellar",
    "/opt/homebrew/Cellar",
    "/usr/local/Cellar",
    "/System/Library",
    "/Library/Developer",
    "/Applications/Xcode.app",
];
/// The folders of `/etc` that a distribution's JDK, Python and clang link to start with these.
const RUNTIME_SETTINGS: [&str; 4] = ["java", "python", "clang", "crypto-policies"];

/// These choose the encoding of text, and which Xcode to use.
const KEPT_VARIABLES: [&str; 5] = ["LANG", "LC_ALL", "LC_CTYPE", "SDKROOT", "DEVELOPER_DIR"];
/// These name folders of headers and libraries, which count as part of the system.
const LIBRARY_VARIABLES: [&str; 5] =
    ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "LD_LIBRARY_PATH"];

static SYSTEM: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let installed = SYSTEM_PREFIXES.iter().flat_map(|prefix| installed_parts(prefix.as_ref()));
    let settings =
        entries("/etc".as_ref(), |name| RUNTIME_SETTINGS.iter().any(|it| name.starts_with(it)));
    let libraries = LIBRARY_VARIABLES.into_iter().flat_map(folders_in);
    let all = installed.chain(SYSTEM_FILES.map(PathBuf::from)).chain(settings).chain(libraries);
    all.filter(|path| path.exists()).collect()
});

#[derive(Clone, Debug)]
pub struct Access {
    /// The files and folders that it may read and run, besides the system's.
    pub readable: Vec<PathBuf>,
    pub writable: PathBuf,
    /// How many processes and threads it may add to those that the machine has.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux counts them"))]
    pub new_threads: u64,
}

impl Access {
    pub fn for_program(readable: Vec<PathBuf>, writable: &Path) -> Self {
        Self { readable, writable: writable.to_owned(), new_threads: 256 }
    }

    /// A compiler may start more threads, so it still works while a program is at its limit.
    pub fn for_compiler(readable: Vec<PathBuf>, writable: &Path) -> Self {
        Self { new_threads: 4096, ..Self::for_program(readable, writable) }
    }

    pub(super) fn all_readable(&self) -> impl Iterator<Item = &PathBuf> {
        self.readable.iter().chain(&*SYSTEM)
    }

    pub fn environment(&self) -> Vec<(&'static str, OsString)> {
        // The tool's own folder comes first, so that it is not replaced by the system's version.
        let own = self.readable.iter().filter(|path| path.ends_with("bin")).cloned();
        let is_readable = |folder: &PathBuf| self.all_readable().any(|it| folder.starts_with(it));
        let users = folders_in("PATH").into_iter().filter(is_readable);
        let path = own.chain(users).chain(["/usr/bin".into(), "/bin".into()]);
        let mut variables = vec![
            ("PATH", env::join_paths(path).unwrap_or_default()),
            ("HOME", self.writable.clone().into()),
            ("TMPDIR", self.writable.clone().into()),
        ];
        let kept = KEPT_VARIABLES.into_iter().chain(LIBRARY_VARIABLES);
        variables.extend(kept.filter_map(|name| Some((name, env::var_os(name)?))));
        variables
    }
}

/// Returns what a tool needs to read: itself, and what is installed with it. If `executable` is a
/// link, as in a virtual environment, that includes what is installed with its target.
pub fn installation(executable: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for file in [executable.to_owned()].into_iter().chain(executable.canonicalize()) {
        let prefix = file.parent().filter(|folder| folder.ends_with("bin")).and_then(Path::parent);
        let is_system = |prefix: &&Path| SYSTEM_PREFIXES.iter().any(|it| Path::new(it) == *prefix);
        match prefix {
            Some(prefix) if is_system(&prefix) => {}
            Some(prefix) => paths.extend(installed_parts(prefix)),
            None => paths.push(file),
        }
    }
    paths.dedup();
    paths
}

/// Returns the folders that a variable such as PATH lists. A relative one is left out, as it would
/// give away the user's current folder.
pub fn folders_in(variable: &str) -> Vec<PathBuf> {
    let value = env::var_os(variable).unwrap_or_default();
    env::split_paths(&value).filter(|folder| folder.is_absolute()).collect()
}

fn installed_parts(prefix: &Path) -> Vec<PathBuf> {
    entries(prefix, |name| {
        INSTALLED_PARTS.contains(&name) || TARGET_MARKS.iter().any(|mark| name.contains(mark))
    })
}

fn entries(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let all = fs::read_dir(folder).into_iter().flatten().flatten();
    all.filter(|it| it.file_name().to_str().is_some_and(&is_wanted)).map(|it| it.path()).collect()
}
