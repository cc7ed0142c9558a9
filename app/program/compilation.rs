//! What building any language needs: its tool, run never through a shell, and a scratch folder.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::Arc;
use std::{env, fs, io, slice};

use anyhow::{Context, Error, Result, bail, ensure};
use tempfile::TempDir;
use tempter::internal::support::message::message;
use tempter::internal::support::{exclusive, files, log_error};

use super::errors::CompileError;
use super::origin::Remark;
use super::process::{self, Bounds, Ending, Launch, SandboxPolicy};
use super::project::{self, Project};
use super::runtime::Runtime;
use super::settings::Settings;
use super::workarounds::Workarounds;
use super::{c, tools};
use crate::platform::{encoding, shell};
use crate::syntax::{self, Language, Macros, Syntax};

/// Without Python, the `python` of Windows exits with this status.
const NO_PYTHON_STATUS: i32 = 9009;
/// Without Xcode, the `c++` of macOS prints this and fails.
const NO_XCODE_WORDS: &str = "xcode-select: ";

/// A tool prints one of these when the disk is full, on Unix and on Windows.
const NO_ROOM_WORDS: [&str; 4] = [
    "No space left on device",
    "Disk quota exceeded",
    "File too large",
    "not enough space on the disk",
];

pub struct Compilation<'a> {
    pub language: Language,
    pub source: &'a Path,
    pub bytes: Cow<'a, [u8]>,
    /// For an edited copy, the text of each of the project's helpers.
    pub edited_helpers: Vec<String>,
    /// Its text has a line feed wherever a compiler sees a line end. Every branch of an `#if` is in it.
    pub syntax: Syntax,
    pub settings: &'a Settings,
    pub scratch: &'a Path,
    /// An edited copy is built with the choices of its original, and no others are tried.
    pub original: Option<&'a BuildChoices>,
    /// More arguments for the compiler.
    pub extra: Vec<OsString>,
}

/// The choices that made a source build.
#[derive(Clone, Default)]
pub struct BuildChoices {
    pub dialect: &'static [&'static str],
    pub workarounds: Workarounds,
    /// It is a `tempter_solve` with the driver.
    pub is_function: bool,
}

/// All that it takes to build an edited copy of a source as the source itself was built.
#[derive(Clone)]
pub struct Recipe {
    pub language: Language,
    pub project: Arc<Project>,
    pub settings: Settings,
    pub(super) choices: BuildChoices,
}

impl Recipe {
    /// Returns the macros that are defined when `text` starts to be compiled.
    pub fn macros(&self, text: &str) -> Macros {
        let is_needed = self.language.is_c_or_cpp() && text.contains("endif");
        let predefined = is_needed.then(|| log_error("listing macros", c::predefined_macros(self)));
        predefined.flatten().unwrap_or_else(|| Macros::with_flags(&self.settings.flags))
    }

    /// Returns the files that the user wrote for this program, apart from its source.
    pub fn other_files(&self) -> Vec<&Path> {
        let helpers = self.project.helpers.iter().map(|helper| helper.name.as_path());
        helpers.chain(self.settings.other_sources()).collect()
    }
}

/// How to run what was built.
pub struct Built {
    pub command: Vec<OsString>,
    pub runtime: Runtime,
    pub choices: BuildChoices,
    /// Where Python looks for modules, if the program is not run from its own folder.
    pub module_folder: Option<PathBuf>,
    /// What the compiler printed.
    pub compiler_output: String,
    pub remarks: Vec<Remark>,
    /// For C and C++, the compiler's command up to the name of the executable.
    pub compiler_words: Option<Vec<OsString>>,
    /// What its traces call the source, where that is not the user's name for it.
    pub alias: Option<String>,
}

/// How one run of a compiler went.
pub struct Attempt {
    pub succeeded: bool,
    pub output: String,
}

impl Built {
    pub fn new(command: Vec<OsString>, runtime: Runtime) -> Self {
        Self {
            command,
            runtime,
            choices: BuildChoices::default(),
            module_folder: None,
            compiler_output: String::new(),
            remarks: Vec::new(),
            compiler_words: None,
            alias: None,
        }
    }
}

/// Starts a tool or a program so that what it prints can be read here. Python's traces are then
/// neither in the system's code page nor in colour.
pub fn launch(words: &[OsString], policy: SandboxPolicy) -> Launch {
    Launch::new(words, policy).with("PYTHONIOENCODING", "utf-8").with("PYTHON_COLORS", "0")
}

pub fn run_tool(words: &[OsString], scratch: &Path, policy: SandboxPolicy) -> Result<Attempt> {
    run_tool_on(&words[0].display().to_string(), words, scratch, policy, Bounds::FOR_A_TOOL)
}

/// `file` is what is blamed if the tool breaks its `bounds`.
fn run_tool_on(
    file: &str,
    words: &[OsString],
    scratch: &Path,
    policy: SandboxPolicy,
    bounds: Bounds,
) -> Result<Attempt> {
    // Its messages are read here, so they must not be translated.
    let mut launch = launch(words, policy).with("TMPDIR", scratch).with("LANGUAGE", "C");
    if cfg!(windows) {
        launch = launch.with("TMP", scratch);
        // The parts of g++ look on PATH for the libraries that are beside it.
        if let Some(own) = Path::new(&words[0]).parent().filter(|own| own.is_absolute()) {
            launch = launch.with_first("PATH", own)?;
        }
    }
    let finished = exclusive::as_a_compiler(|| process::run(&launch, bounds))?;
    log::debug!("ran {words:?}: {:?}, {:.1?}", finished.ending, finished.cpu);
    let Ending::Exited(status) = finished.ending else {
        let cause = match finished.ending {
            // A virus scanner or a slow disk may be the cause, so the source is not blamed.
            Ending::OverWall => {
                bail!(message!("compiler-idle", file = file, seconds = bounds.wall.as_secs()))
            }
            Ending::OverCpu => message!("compiler-stalled", seconds = bounds.cpu.as_secs()),
            Ending::Killed(signal) => message!("compiler-killed", signal = signal),
            _ => message!("compiler-ran-away"),
        };
        bail!(CompileError::new(format!("{}\n{cause}", message!("does-not-compile", file = file))));
    };
    let output = printed_text(&[finished.stdout, finished.stderr].concat()).replace('\t', " ");
    let is_stand_in =
        status == NO_PYTHON_STATUS || status != 0 && output.starts_with(NO_XCODE_WORDS);
    ensure!(!is_stand_in, io::Error::from(io::ErrorKind::NotFound));
    Ok(Attempt { succeeded: status == 0, output })
}

/// A confined linker may not set the mode of what it has made, and does not say so.
pub fn make_runnable(executable: &Path) -> io::Result<()> {
    cfg_select! {
        unix => fs::set_permissions(executable, std::os::unix::fs::PermissionsExt::from_mode(0o700)),
        _ => executable.metadata().map(drop),
    }
}

/// Returns what a process printed, with the line ends that it would have had on Unix.
pub fn printed_text(bytes: &[u8]) -> String {
    if !cfg!(windows) {
        return String::from_utf8_lossy(bytes).into_owned();
    }
    // There a program prints in the system's code page. Guessing it is slow, so UTF-8 is not guessed at.
    str::from_utf8(bytes).map_or_else(|_| encoding::decode(bytes), Into::into).replace("\r\n", "\n")
}

impl<'a> Compilation<'a> {
    pub fn new(
        language: Language,
        source: &'a Path,
        bytes: impl Into<Cow<'a, [u8]>>,
        settings: &'a Settings,
        scratch: &'a Path,
    ) -> Self {
        let bytes = bytes.into();
        let text = encoding::decode_source(&bytes);
        let syntax = syntax::parse(language, &text, &Macros::unknown());
        Self {
            language,
            source,
            bytes,
            edited_helpers: Vec::new(),
            syntax,
            settings,
            scratch,
            original: None,
            extra: Vec::new(),
        }
    }

    /// `text` holds all the files of the program.
    pub fn of_edited(recipe: &'a Recipe, text: &str, scratch: &'a Path) -> Self {
        let Recipe { language, project, settings, choices } = recipe;
        let mut texts = syntax::files::split(text);
        let main = texts.remove(0).into_bytes();
        Self {
            original: Some(choices),
            edited_helpers: texts,
            ..Self::new(*language, &project.name, main, settings, scratch)
        }
    }

    /// Parses the source without the `#if` branches that the judge would leave out.
    pub fn as_on_the_judge(&self) -> Syntax {
        syntax::parse(self.language, &self.syntax.text, &Macros::on_the_judge())
    }

    pub fn flags(&self) -> impl Iterator<Item = OsString> {
        self.settings.flags.iter().map(OsString::from).chain(self.extra.clone())
    }

    pub fn executable(&self) -> PathBuf {
        self.scratch.join("solution").with_extension(env::consts::EXE_EXTENSION)
    }

    /// Returns the source, or a UTF-8 copy of it. In GBK, a comment can end in the byte of a backslash
    /// and so swallow the next line.
    pub fn in_utf8(&self) -> Result<PathBuf> {
        if self.is_in_memory() || str::from_utf8(&self.bytes).is_err() {
            return self.copy(self.file_name(), &self.syntax.text);
        }
        let looks_like_a_flag =
            matches!(self.source.as_os_str().as_encoded_bytes().first(), Some(b'-' | b'@'));
        Ok(if looks_like_a_flag {
            Path::new(".").join(self.source)
        } else {
            self.source.to_owned()
        })
    }

    /// Whether its text is not that of the file `source`, so that only a copy can be built.
    pub fn is_in_memory(&self) -> bool {
        self.original.is_some() || self.settings.project.is_some()
    }

    /// Returns the file name for a copy of the source.
    pub fn file_name(&self) -> &OsStr {
        let path = self.settings.project.as_ref().map_or(self.source, |project| &project.main);
        path.file_name().unwrap_or_default()
    }

    pub fn copy(&self, name: &OsStr, text: impl AsRef<[u8]>) -> Result<PathBuf> {
        let folder = self.settings.project.as_ref().map(|project| project.folder(self.scratch));
        let copy = folder.as_deref().unwrap_or(self.scratch).join(name);
        fs::write(&copy, text).with_context(|| message!("cannot-write", file = &copy))?;
        Ok(copy)
    }

    /// Returns the folder of the files that the source includes or imports.
    pub fn own_folder(&self) -> PathBuf {
        match &self.settings.project {
            Some(project) => project.folder(self.scratch),
            None => files::folder_of(self.source).to_owned(),
        }
    }

    /// Returns the flags that make a copy of a project find its headers.
    pub fn include_flags(&self) -> Vec<OsString> {
        let Some(project) = &self.settings.project else { return Vec::new() };
        let copies = project.include_folders.iter();
        let copies = copies.map(|folder| ("-I", self.scratch.join(project::FOLDER).join(folder)));
        let on_disk = project.folder_on_disk.clone().map(|folder| ("-idirafter", folder));
        copies.chain(on_disk).flat_map(|(flag, folder)| [flag.into(), folder.into()]).collect()
    }

    /// Returns the other files that the compiler is given.
    pub fn helpers(&self) -> impl Iterator<Item = OsString> {
        let projects = self.settings.project.iter();
        projects.flat_map(|project| project.compiled_helpers(self.scratch)).map(OsString::from)
    }

    pub fn compiler(&self) -> Vec<OsString> {
        self.settings.tool(self.language).words.clone()
    }

    pub fn policy(&self) -> SandboxPolicy {
        self.settings.compiler_policy(self.language, self.scratch)
    }

    /// Returns the flags to try in turn, unless the user has chosen.
    pub fn dialects(&self) -> &[&'static [&'static str]] {
        if let Some(original) = self.original {
            return slice::from_ref(&original.dialect);
        }
        let names_a_dialect =
            |flag: &String| flag.starts_with("-std=") || flag.starts_with("--edition");
        if self.settings.flags.iter().any(names_a_dialect) {
            &[&[]]
        } else {
            self.language.dialects()
        }
    }

    pub fn words(&self, dialect: &[&str], arguments: &[OsString]) -> Vec<OsString> {
        [self.compiler(), dialect.iter().map(OsString::from).collect(), arguments.to_vec()].concat()
    }

    pub fn attempt(&self, words: &[OsString]) -> Result<Attempt> {
        // An edited copy may hold hundreds of edits.
        let bounds =
            if self.original.is_some() { Bounds::FOR_A_TOOL } else { Bounds::FOR_A_SOURCE };
        match run_tool_on(
            &self.source.display().to_string(),
            words,
            self.scratch,
            self.policy(),
            bounds,
        ) {
            Err(error) if error.is::<io::Error>() => {
                bail!(tools::missing(
                    self.language,
                    words[0].display().to_string(),
                    error.to_string()
                ))
            }
            attempt => attempt,
        }
    }

    /// Calls `build` with each dialect until one succeeds. It gives back its attempt, and the file
    /// that it built. If none succeeds, the error is that of the first.
    pub fn in_some_dialect<T>(
        &self,
        build: impl Fn(&'static [&'static str]) -> Result<(Attempt, PathBuf, T)>,
    ) -> Result<(String, T)> {
        let mut outputs: Vec<String> = Vec::new();
        for &dialect in self.dialects() {
            let (attempt, file, built) = build(dialect)?;
            let output = self.with_source_name(&file, &attempt.output);
            if attempt.succeeded {
                return Ok((output, built));
            }
            outputs.push(output);
        }
        Err(self.error(&outputs[0]))
    }

    /// Returns what the compiler printed. `file` is the source or its copy, as `arguments` name it.
    pub fn compile(&self, file: &Path, arguments: &[OsString]) -> Result<String> {
        let build = |dialect: &[&str]| {
            Ok((self.attempt(&self.words(dialect, arguments))?, file.to_owned(), ()))
        };
        Ok(self.in_some_dialect(build)?.0)
    }

    /// Returns what the compiler printed of `file`, as if that were the source.
    pub fn with_source_name(&self, file: &Path, output: &str) -> String {
        with_source_name(output, file.to_str(), &self.source.display().to_string(), self.scratch)
    }

    fn error(&self, output: &str) -> Error {
        let file = self.source.display().to_string();
        if let Some(complaint) =
            output.lines().find(|line| NO_ROOM_WORDS.iter().any(|words| line.contains(words)))
        {
            let folder = env::temp_dir().display().to_string();
            return Error::msg(message!(
                "no-room-to-build",
                file = file,
                folder = folder,
                complaint = complaint
            ));
        }
        // A file that exists and that the sandbox hides, such as a library, would build elsewhere.
        if let Some(complaint) = output.lines().find(|line| line.contains(": Permission denied"))
            && self.settings.is_for_a_submission()
        {
            return Error::msg(message!("sandbox-denied", file = file, complaint = complaint));
        }
        CompileError::of_output(&file, output).with_pasted_mark(&self.syntax).into()
    }
}

/// Creates a temporary folder to build or run a program in.
pub fn create_scratch() -> Result<TempDir> {
    // On Windows the temporary folder has the user's name in it.
    let parent = shell::short_name(&env::temp_dir());
    TempDir::with_prefix_in("tempter-", parent).context(message!("no-scratch-folder"))
}

/// Replaces `alias` with the user's name for the source, and removes the scratch folder from paths.
pub fn with_source_name(text: &str, alias: Option<&str>, name: &str, scratch: &Path) -> String {
    let text = alias.map_or_else(|| text.to_owned(), |alias| text.replace(alias, name));
    let without = |text: String, folder: &Path| {
        text.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "")
    };
    without(without(text, &scratch.join(project::FOLDER)), scratch)
}
