use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const TEMPTER: &str = env!("CARGO_BIN_EXE_tempter");
pub const SAMPLE: &str = include_str!("../../corpus/sample.in");
pub const FAULTS: [&str; 9] = [
    "shortest-only",
    "at-most",
    "start-unmarked",
    "swapped-sides",
    "reversed-distance",
    "count-off-by-one",
    "interval",
    "stale-flag",
    "stale-rows",
];

/// A path in the repository, quoted for [`Folder::run`].
pub fn repo(path: &str) -> String {
    shlex::try_quote(&with_slashes(repo_path(path).to_str().unwrap())).unwrap().into_owned()
}

pub fn repo_path(path: &str) -> PathBuf {
    // Under Wine, this adds the drive.
    std::path::absolute(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

pub fn path_with_tempter() -> std::ffi::OsString {
    let own = std::path::absolute(TEMPTER).unwrap().parent().unwrap().to_owned();
    let others = std::env::var_os("PATH").unwrap();
    std::env::join_paths([own].into_iter().chain(std::env::split_paths(&others))).unwrap()
}

/// So that one expected path serves every system.
fn with_slashes(text: &str) -> String {
    text.replace(std::path::MAIN_SEPARATOR, "/")
}

/// An empty working folder.
pub struct Folder(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn zip<'a>(&self, name: &str, files: impl IntoIterator<Item = (&'a str, &'a [u8])>) {
        let mut zip = zip::ZipWriter::new(fs::File::create(self.path(name)).unwrap());
        for (name, bytes) in files {
            zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(bytes).unwrap();
        }
        zip.finish().unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Every file below a folder, relative to it.
    pub fn list(&self, name: &str) -> Vec<String> {
        let files =
            walkdir::WalkDir::new(self.path(name)).sort_by_file_name().into_iter().flatten();
        let files = files.filter(|file| !file.file_type().is_dir());
        files
            .map(|file| {
                with_slashes(file.path().strip_prefix(self.path(name)).unwrap().to_str().unwrap())
            })
            .collect()
    }

    pub fn command(&self, line: &str) -> Command {
        let line = if cfg!(windows) { &line.replace('\\', r"\\") } else { line };
        let mut command = Command::new(std::path::absolute(TEMPTER).unwrap());
        command
            .args(shlex::split(line).unwrap())
            .env("PATH", path_with_tempter())
            .current_dir(self.0.path())
            .env("LC_ALL", "C.UTF-8")
            .env_remove("LANGUAGE")
            .env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        let ran = Ran::from(self.command(line).output().unwrap());
        // Windows has no sandbox, so a test does what the refusal tells a user there to do.
        if cfg!(windows) && ran.code == Some(2) && ran.stderr.contains("--no-sandbox") {
            return Ran::from(self.command(line).arg("--no-sandbox").output().unwrap());
        }
        ran
    }

    pub fn feed(&self, line: &str, input: &str) -> Ran {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, input).unwrap();
        Ran::from(self.command(line).stdin(file.reopen().unwrap()).output().unwrap())
    }

    /// Runs a shell script in which `tempter` is the binary under test.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Ran {
        let mut shell = Command::new("sh");
        shell
            .args(["-c", script])
            .env("PATH", path_with_tempter())
            .env("LC_ALL", "C.UTF-8")
            .env_remove("LANGUAGE")
            .env_remove("CLICOLOR_FORCE")
            .current_dir(self.0.path());
        Ran::from(shell.output().unwrap())
    }
}

impl From<std::process::Output> for Ran {
    fn from(output: std::process::Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "\n{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(
            with_slashes(&self.stdout).contains(&with_slashes(text)),
            "no {text:?} in:\n{}",
            self.stdout
        );
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(
            with_slashes(&self.stderr).contains(&with_slashes(text)),
            "no {text:?} in:\n{}",
            self.stderr
        );
        self
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

pub fn cases(text: &str) -> Vec<tempter::Case> {
    tempter::read_cases(text.as_bytes()).unwrap()
}

pub fn cells(text: &str) -> usize {
    cases(text).iter().map(|case| case.maze.rows() * case.maze.cols()).sum()
}

/// The names of a well-formed document's elements.
pub fn xml_elements(text: &str) -> Vec<String> {
    use quick_xml::events::Event;
    assert!(!text.contains(|symbol: char| symbol.is_control() && symbol != '\n'), "{text:?}");
    let (mut reader, mut names) = (quick_xml::Reader::from_str(text), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) | Event::Empty(tag) => names.push(tag.name().into_inner().to_owned()),
            Event::Eof => return names,
            _ => {}
        }
    }
}

/// Polls for something that another process brings about.
#[track_caller]
pub fn wait_until(mut condition: impl FnMut() -> bool) {
    let came = (0..6000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        condition()
    });
    assert!(came, "it did not happen within a minute");
}

#[cfg(unix)]
pub fn send(child: &std::process::Child, signal: &str) {
    let kill = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// Sends a signal, and waits for the command to end.
#[cfg(unix)]
pub fn signal(child: std::process::Child, name: &str) -> Ran {
    send(&child, name);
    Ran::from(child.wait_with_output().unwrap())
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
pub enum Language {
    Cpp,
    Java,
    Python,
    /// With its libFuzzer.
    Clang,
}

pub fn tool(language: Language) -> PathBuf {
    let dev_cpp = Path::new(r"C:\Program Files (x86)\Dev-Cpp\MinGW64\bin\g++.exe");
    match language {
        Language::Cpp if dev_cpp.exists() => dev_cpp.into(),
        _ if cfg!(windows) => ["g++", "javac", "python", "clang"][language as usize].into(),
        _ => ["c++", "javac", "python3", "clang"][language as usize].into(),
    }
}

/// Whether a language is installed. If not, says that the calling test is skipped.
pub fn has(language: Language) -> bool {
    let ran = Command::new(tool(language)).arg("--version").output();
    let (found, tool) = (ran.is_ok_and(|output| output.status.success()), tool(language));
    let tool = tool.display();
    if !found {
        assert!(std::env::var_os("TEMPTER_TEST_ALL").is_none(), "{tool} is missing");
        skip(&format!("it needs {language:?} ({tool})"));
    }
    found
}

/// Says that the calling test, or a part of it, is skipped.
pub fn skip(what: &str) {
    // Written directly, because the test runner hides what a passing test prints.
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    std::io::stderr().write_all(format!("SKIPPED {test}: {what}\n").as_bytes()).unwrap();
}

/// A right program from `tests/programs/styles`, with the first of each old text replaced.
#[cfg(unix)]
pub fn edited(name: &str, edits: &[(&str, &str)]) -> String {
    let style = fs::read_to_string(repo_path(&format!("tests/programs/styles/{name}"))).unwrap();
    edits.iter().fold(style, |source, (old, new)| {
        // In an edit, \n is a line break, unless it is within quotes.
        let lines = |text: &str| {
            if text.contains("\\n\"") { text.into() } else { text.replace("\\n", "\n") }
        };
        assert!(source.contains(&lines(old)), "{name} has no {old:?}");
        source.replacen(&lines(old), &lines(new), 1)
    })
}
