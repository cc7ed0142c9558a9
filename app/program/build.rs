//! Makes a subject of a source file, an executable or a command.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs;
use std::io::Read;
use std::path::{self, Path, PathBuf};
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result, anyhow, ensure};
use tempfile::TempDir;
use tempter::internal::subject::Subject;
use tempter::internal::support::files;
use tempter::internal::support::message::message;

use super::compilation::{Built, Compilation, Recipe, create_scratch};
use super::confined::Sandbox;
use super::function::Function;
use super::origin::{MakeDebugBuild, Origin};
use super::process::SandboxPolicy;
use super::project::Project;
use super::run::Program;
use super::runtime::Runtime;
use super::{Code, CompileError, DebugBuild, Settings, c, java, portability, python, rust};
use crate::syntax::{FUNCTION_NAME, Language};

/// This many bytes hold a `#!` line, or the first NUL of any executable format.
const HEADER_BYTES: u64 = 200;

/// A script, or an executable for Linux, Windows or macOS, begins with one of these.
const EXECUTABLE_MARKS: [&[u8]; 5] =
    [b"#!", b"\x7FELF", b"MZ", b"\xCF\xFA\xED\xFE", b"\xCA\xFE\xBA\xBE"];

pub enum Source<'a> {
    /// Source code or an executable.
    File(&'a Path),
    Project(&'a Arc<Project>),
    Command(&'a [OsString]),
    /// The text of an edited copy of a source.
    Edited(&'a Recipe, &'a str),
}

impl Source<'_> {
    /// Compiles it if need be, in a scratch folder that lasts as long as the subject does.
    pub fn build(&self, settings: &Settings) -> Result<Subject<'static>> {
        if let Self::File(path) = self {
            refuse_text_file(path)?;
        }
        let scratch = create_scratch()?;
        let language = match self {
            Self::File(path) => Language::of(path),
            Self::Project(project) => Some(project.language),
            Self::Command(_) => None,
            Self::Edited(recipe, _) => Some(recipe.language),
        };
        ensure!(
            !settings.sanitize || language.is_some_and(Language::is_c_or_cpp),
            message!("sanitize-needs-c")
        );
        ensure!(settings.flags.is_empty() || language.is_some(), message!("flags-need-source"));
        let is_confined = settings.confinement.covers_runs(language.is_some());
        let (built, sandbox) = match (self, language) {
            (Self::File(path), Some(language)) => {
                let project = Arc::new(Project::of_file(path, language, settings)?);
                return match needs_a_copy(&project, settings, is_confined) {
                    true => build_copy(&project, settings),
                    false => build_project(&project, settings, scratch),
                };
            }
            (Self::Project(project), _) => {
                let settings = &Settings { project: Some(Arc::clone(project)), ..settings.clone() };
                return build_project(project, settings, scratch);
            }
            (Self::Edited(recipe, text), _) => {
                let folder = scratch.path().to_owned();
                let compilation = Compilation::of_edited(recipe, text, &folder);
                let code = Code::with_text(&recipe.project, text.to_string());
                let built = compile(&compilation)?;
                return subject_from_source(&compilation, &recipe.project, code, &built, scratch);
            }
            (Self::File(path), None) => {
                let (path, interpreter) = executable(path)?;
                let interpreter = Vec::from_iter(interpreter.split_whitespace());
                let sandbox = is_confined.then(|| Sandbox::of_executable(&path, &interpreter));
                (Built::new(vec![path.into()], Runtime::named_by(interpreter)), sandbox)
            }
            (Self::Command(words), _) => {
                let runtime = Runtime::named_by(words.first().and_then(|word| word.to_str()));
                (Built::new(words.to_vec(), runtime), None)
            }
        };
        let file = if let Self::File(path) = self { Some(*path) } else { None };
        Ok(subject_of(Program::new(self.name(), file, &built, sandbox, scratch), false, settings))
    }

    /// Whether `path` is a source file or an executable, and not a file of cases.
    pub fn is_program(path: &Path) -> bool {
        let is_executable =
            |header: Vec<u8>| EXECUTABLE_MARKS.iter().any(|mark| header.starts_with(mark));
        !path.is_dir()
            && (Language::of(path).is_some()
                || path.is_file() && header(path).is_ok_and(is_executable))
    }

    /// Windows lets the `.exe` of a program be left out.
    pub fn with_hidden_extension(path: &Path) -> PathBuf {
        let with_extension = path.with_added_extension(EXE_EXTENSION);
        if !path.exists() && with_extension.exists() { with_extension } else { path.to_owned() }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Edited(recipe, _) => recipe.project.name.display().to_string(),
            Self::File(path) => path.display().to_string(),
            Self::Project(project) => project.name.display().to_string(),
            Self::Command(words) => words.join(" ".as_ref()).display().to_string(),
        }
    }
}

/// Returns whether all its files must be copied before it is built.
fn needs_a_copy(project: &Project, settings: &Settings, is_confined: bool) -> bool {
    let has_helpers = !project.helpers.is_empty();
    // The sandbox hides the user's folder, so what is read inside it must be a copy.
    is_confined && (settings.is_for_a_submission() || project.language == Language::Python)
        // These sources are always copied, so their modules must be beside the copy.
        || has_helpers && project.language == Language::Java
        || has_helpers && project.language == Language::Rust && project.text().contains(FUNCTION_NAME)
}

/// A copy that does not compile is not blamed if it may only lack one of its files.
fn build_copy(project: &Arc<Project>, settings: &Settings) -> Result<Subject<'static>> {
    Source::Project(project).build(settings).map_err(|error| match project.file_left_out() {
        Some(used)
            if error.is::<CompileError>()
                && settings.is_for_a_submission()
                && project.language != Language::Python =>
        {
            anyhow!(message!("file-not-own", file = &project.name, used = used))
        }
        _ => error,
    })
}

fn subject_of(program: Program, is_function: bool, settings: &Settings) -> Subject<'static> {
    let (name, runtime) = (program.name.clone(), program.runtime);
    let limits = runtime.limits(settings.time, settings.memory_mib);
    if is_function {
        Subject::runner(&name, Function(program), limits, runtime.pace)
    } else {
        Subject::runner(&name, program, limits, runtime.pace)
    }
}

fn debug_build(program: Program, is_function: bool, policy: &SandboxPolicy) -> Option<DebugBuild> {
    let (words, scratch) = (program.compiler_words.as_ref()?, program.scratch.path());
    let executable = scratch.join("debug").with_extension(EXE_EXTENSION);
    let is_sanitized = c::compile_for_debugging(words, scratch, policy, &executable)?;
    let program =
        Program { command: vec![executable.into()], runtime: Runtime::SANITIZED, ..program };
    Some(DebugBuild {
        subject: subject_of(program, is_function, &Settings::default()),
        is_sanitized,
    })
}

/// Builds a copy of `project` if `settings` hold it, and otherwise its files where they are.
fn build_project(
    project: &Arc<Project>,
    settings: &Settings,
    scratch: TempDir,
) -> Result<Subject<'static>> {
    let (Project { language, name, bytes, .. }, folder) = (&**project, scratch.path().to_owned());
    let compilation = Compilation::new(*language, name, bytes, settings, &folder);
    let built = compile_as_written(&compilation)?;
    subject_from_source(&compilation, project, Code::of(project), &built, scratch)
}

fn subject_from_source(
    compilation: &Compilation<'_>,
    project: &Arc<Project>,
    code: Code,
    built: &Built,
    scratch: TempDir,
) -> Result<Subject<'static>> {
    let Compilation { language, source, settings, .. } = *compilation;
    let code = Code {
        compiler_output: built.compiler_output.clone(),
        remarks: built.remarks.clone(),
        opens_file_at: portability::line_that_opens_a_file(&compilation.as_on_the_judge()),
        ..code
    };
    // An edited copy of a source needs copies of its headers.
    let with_helpers = || (!project.helpers.is_empty()).then(|| Arc::clone(project));
    let recipe = Recipe {
        language,
        project: Arc::clone(project),
        settings: Settings {
            project: settings.project.clone().or_else(with_helpers),
            ..settings.clone()
        },
        choices: built.choices.clone(),
    };
    let (name, sandbox) = (source.display().to_string(), Sandbox::of(compilation)?);
    let program = Program::new(name, Some(source), built, sandbox, scratch).made_of(&code, &recipe);
    let (policy, is_function) = (compilation.policy(), built.choices.is_function);
    let subject = subject_of(program.clone(), is_function, settings);
    let make: MakeDebugBuild = Box::new(move || debug_build(program, is_function, &policy));
    let debug_build = (language.is_c_or_cpp() && !settings.sanitize).then(|| LazyLock::new(make));
    Ok(subject.with_origin(Origin { code, recipe, debug_build }))
}

/// Notepad saves `my.cpp` as `my.cpp.txt`, and Windows then hides the `.txt`.
fn refuse_text_file(path: &Path) -> Result<()> {
    let is_text = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"));
    let meant = if is_text { path.with_extension("") } else { path.to_owned() };
    let saved = if is_text { path.to_owned() } else { path.with_added_extension("txt") };
    let is_misnamed =
        Language::of(&meant).is_some() && saved.exists() && (is_text || !meant.exists());
    ensure!(!is_misnamed, message!("saved-as-text", saved = &saved, meant = &meant));
    Ok(())
}

fn compile_as_written(compilation: &Compilation<'_>) -> Result<Built> {
    let empty = message!("source-empty", file = compilation.source);
    ensure!(!compilation.syntax.text.trim().is_empty(), CompileError::new(empty.to_string()));
    compile(compilation).map_err(|error| blame(error, compilation))
}

pub(super) fn compile(compilation: &Compilation<'_>) -> Result<Built> {
    if let Some(project) = &compilation.settings.project {
        project.write_helpers(compilation.scratch, &compilation.edited_helpers)?;
    }
    match compilation.language {
        Language::C | Language::Cpp => c::build(compilation),
        Language::Java => java::build(compilation),
        Language::Python => python::build(compilation),
        Language::Rust => rust::build(compilation),
    }
}

/// A source is blamed for not compiling only if the same tool builds an empty program.
fn blame(error: anyhow::Error, failed: &Compilation<'_>) -> anyhow::Error {
    let build_empty = || {
        let (name, text) = failed.language.empty_program();
        let (scratch, compiler) = (create_scratch()?, failed.settings.compiler.clone());
        let (path, confinement) = (scratch.path().join(name), failed.settings.confinement);
        let settings = Settings { compiler, confinement, ..Settings::default() };
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
        compile(&Compilation::new(
            failed.language,
            &path,
            text.as_bytes(),
            &settings,
            scratch.path(),
        ))
    };
    match error.is::<CompileError>().then(build_empty) {
        Some(Err(other)) if other.is::<CompileError>() => {
            let (tool, file) =
                (failed.compiler()[0].display().to_string(), failed.source.display().to_string());
            let complaint = other.to_string().lines().skip(1).collect::<Vec<&str>>().join("\n");
            anyhow!(match failed.settings.is_for_a_submission() {
                true =>
                    message!("broken-in-sandbox", tool = tool, file = file, complaint = complaint),
                false =>
                    message!("broken-compiler", tool = tool, file = file, complaint = complaint),
            })
        }
        Some(Err(other)) => other,
        _ => error,
    }
}

/// Returns its full path, and the interpreter that its `#!` line names.
fn executable(path: &Path) -> Result<(PathBuf, String)> {
    let path = &Source::with_hidden_extension(path);
    let header = header(path)?;
    let is_script = header.starts_with(b"#!");
    ensure!(is_script || header.contains(&0), message!("not-a-program", file = path));
    let header = String::from_utf8_lossy(&header);
    let interpreter = header.strip_prefix("#!").and_then(|rest| rest.lines().next());
    Ok((path::absolute(path)?, interpreter.unwrap_or("").to_owned()))
}

fn header(path: &Path) -> Result<Vec<u8>> {
    let mut header = Vec::new();
    files::open(path)?.take(HEADER_BYTES).read_to_end(&mut header)?;
    Ok(header)
}
