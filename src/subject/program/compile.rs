//! Turns a source file into a command, never through a shell.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, io, iter, path};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::runtime::Runtime;
use super::{Language, Settings, java, void_main};
use crate::subject::process::{self, Bounds, Ending};
use crate::support::encoding::decode;
use crate::support::files::{self, MIB};

/// Far more than any solution needs. They only stop a compiler that has run away.
const COMPILER_BOUNDS: Bounds = Bounds {
    cpu: Duration::from_secs(120),
    wall: Duration::from_secs(300),
    memory_bytes: 4096 * MIB,
    output_bytes: 16 * MIB as usize,
    limits_mappings: false,
};

const SANITIZER_FLAGS: [&str; 4] =
    ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-fno-omit-frame-pointer"];

pub struct Compilation<'a> {
    pub language: Language,
    pub source: &'a Path,
    pub bytes: &'a [u8],
    pub settings: &'a Settings,
    pub scratch: &'a Path,
}

impl Compilation<'_> {
    /// The command that runs the result, and what it runs on.
    pub fn run(&self) -> Result<(Vec<OsString>, Runtime)> {
        let bytes = self.bytes;
        let binary = self.scratch.join("solution");
        let native = || {
            (
                vec![binary.clone().into()],
                if self.settings.sanitize { Runtime::SANITIZED } else { Runtime::NATIVE },
            )
        };
        let flags = self.settings.flags.iter().map(OsStr::new);
        match self.language {
            Language::C | Language::Cpp => {
                let language = if self.language == Language::C { "c" } else { "c++" };
                let source = match void_main::wrapped(&decode(bytes)) {
                    Some(mended) => {
                        self.copy(self.source.file_name().unwrap_or_default(), &mended)?
                    }
                    None => self.in_utf8(bytes)?,
                };
                let sanitizers = SANITIZER_FLAGS.into_iter().filter(|_| self.settings.sanitize);
                let common = ["-O2", "-w", "-DONLINE_JUDGE", "-x", language]
                    .into_iter()
                    .chain(sanitizers)
                    .map(OsStr::new);
                let include = [OsStr::new("-iquote"), files::folder_of(self.source).as_os_str()];
                let files = [
                    source.as_os_str(),
                    "-x".as_ref(),
                    "none".as_ref(),
                    "-o".as_ref(),
                    binary.as_os_str(),
                    "-lm".as_ref(),
                ];
                self.compile(common.chain(include).chain(files).chain(flags)).map(|_| native())
            }
            Language::Rust => {
                let source = self.in_utf8(bytes)?;
                let common = ["-O", "-Awarnings", "--crate-name=solution", "-o"].map(OsStr::new);
                self.compile(
                    common.into_iter().chain([binary.as_os_str(), source.as_os_str()]).chain(flags),
                )
                .map(|_| native())
            }
            Language::Java => self.java(&decode(bytes)),
            Language::Python => self.python(bytes),
        }
    }

    fn java(&self, text: &str) -> Result<(Vec<OsString>, Runtime)> {
        let names = java::names(text);
        let copy = self.copy(format!("{}.java", names.file).as_ref(), text)?;
        let common = [
            "-J-XX:-UsePerfData",
            "-J-XX:TieredStopAtLevel=1",
            "-nowarn",
            "-encoding",
            "UTF-8",
            "-d",
        ]
        .map(OsStr::new);
        let flags = self.settings.flags.iter().map(OsStr::new);
        self.compile(
            common.into_iter().chain([self.scratch.as_os_str(), copy.as_os_str()]).chain(flags),
        )
        .map_err(|error| {
            anyhow!(
                format!("{error:#}")
                    .replace(&copy.display().to_string(), &self.source.display().to_string())
            )
        })?;
        let java = Path::new(&self.compiler()[0]).with_file_name("java");
        let heap =
            format!("-Xmx{}m", self.settings.memory_mib.unwrap_or(Runtime::JVM.memory_mib).max(4));
        // One compiler and a serial collector, so that little CPU time goes to the JVM itself.
        let options = [
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-DONLINE_JUDGE=true",
            &heap,
            "-cp",
        ];
        let command = iter::once(java.into())
            .chain(options.map(OsString::from))
            .chain([self.scratch.into(), names.main.into()]);
        Ok((command.collect(), Runtime::JVM))
    }

    fn python(&self, bytes: &[u8]) -> Result<(Vec<OsString>, Runtime)> {
        let declares_encoding = bytes
            .split(|&byte| byte == b'\n')
            .take(2)
            .any(|line| line.windows(6).any(|word| word == b"coding"));
        let source = path::absolute(if declares_encoding {
            self.source.to_owned()
        } else {
            self.in_utf8(bytes)?
        })?;
        // It also names the real interpreter: a version manager's stand-in can take 100 ms a run.
        let check = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";
        let printed =
            self.compile(["-c".as_ref(), check.as_ref(), source.as_os_str()].into_iter())?;
        let interpreter = String::from_utf8_lossy(&printed).trim().to_owned();
        let runtime = Some(Runtime::named_by([interpreter.as_str()]))
            .filter(|&runtime| runtime != Runtime::NATIVE);
        let options = [interpreter, "-B".to_owned()]
            .into_iter()
            .chain(self.settings.flags.clone())
            .map(OsString::from);
        Ok((options.chain([source.into()]).collect(), runtime.unwrap_or(Runtime::PYTHON)))
    }

    /// The source, or a UTF-8 copy of it. In GBK, a comment can end in the byte of a backslash
    /// and so swallow the next line.
    fn in_utf8(&self, bytes: &[u8]) -> Result<PathBuf> {
        if str::from_utf8(bytes).is_err() {
            return self.copy(self.source.file_name().unwrap_or_default(), &decode(bytes));
        }
        let looks_like_a_flag =
            matches!(self.source.as_os_str().as_encoded_bytes().first(), Some(b'-' | b'@'));
        Ok(if looks_like_a_flag {
            Path::new(".").join(self.source)
        } else {
            self.source.to_owned()
        })
    }

    fn copy(&self, name: &OsStr, text: &str) -> Result<PathBuf> {
        let copy = self.scratch.join(name);
        fs::write(&copy, text)
            .with_context(|| format!("cannot write {}", copy.display()))
            .map(|()| copy)
    }

    /// The variable may hold a path with spaces, or several words as in `ccache g++`.
    fn compiler(&self) -> Vec<OsString> {
        let (variable, usual, _) = self.language.compiler();
        let named = env::var_os(variable).unwrap_or_default();
        let words =
            named.to_str().filter(|named| !Path::new(named).is_file()).and_then(shlex::split);
        let words: Vec<OsString> = words.map_or_else(
            || vec![named.clone()],
            |words| words.into_iter().map(OsString::from).collect(),
        );
        if words.is_empty() { vec![usual.into()] } else { words }
    }

    /// Returns what the compiler printed. If no dialect builds, the error is that of the first.
    fn compile<'a>(&self, arguments: impl Iterator<Item = &'a OsStr> + Clone) -> Result<Vec<u8>> {
        let (compiler, (variable, _, package)) = (self.compiler(), self.language.compiler());
        let is_chosen = self
            .settings
            .flags
            .iter()
            .any(|flag| flag.starts_with("-std=") || flag.starts_with("--edition"));
        let mut complaints: Vec<String> = Vec::new();
        for dialect in self.language.dialects().iter().take(if is_chosen { 1 } else { usize::MAX })
        {
            let mut command = Command::new(&compiler[0]);
            command
                .args(&compiler[1..])
                .args(dialect.iter().filter(|_| !is_chosen))
                .args(arguments.clone())
                .stdin(Stdio::null())
                .env("TMPDIR", self.scratch);
            let finished = match process::run(command, COMPILER_BOUNDS) {
                Err(error) if error.downcast_ref::<io::Error>().is_some() => {
                    bail!(
                        "cannot run {} ({error}): install {package}, or name it in {variable}",
                        compiler[0].display()
                    )
                }
                finished => finished?,
            };
            ensure!(
                matches!(finished.ending, Ending::Exited(_)),
                "the compiler did not finish ({:?})",
                finished.ending
            );
            if finished.ending == Ending::Exited(0) {
                return Ok(finished.stdout);
            }
            complaints.push(
                String::from_utf8_lossy(&[finished.stdout, finished.stderr].concat())
                    .replace('\t', " "),
            );
        }
        bail!("{} does not compile:\n{}", self.source.display(), complaints[0].trim_end())
    }
}
