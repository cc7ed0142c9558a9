//! The sheets and pages on the disk. A second run replaces or removes one only if it is as tempter left it.
//!
//! A page ends with a seal, which is the fingerprint of its name and text. A sheet has no room for one, so
//! its seal is in a hidden file beside it.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempter::internal::support::files::{self, AtomicFile};
use tempter::internal::support::message::message;
use tempter::internal::support::text::fingerprint;

use super::report::{GradeView, csv, html};
use crate::flags::input;
use crate::report::{markup, terminal};

/// With a fingerprint and an extension added, a name still stays within what any file system allows.
const MAX_NAME_CHARS: usize = 56;
const WINDOWS_DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
const SEAL_START: &str = "<!-- seal ";

#[derive(Clone, Copy)]
pub enum Output {
    Marks,
    Results,
    ClassPage,
    /// The page of the student with this index.
    Feedback(usize),
}

pub struct Outputs {
    files: Vec<(PathBuf, Output)>,
    feedback: Option<PathBuf>,
}

impl Outputs {
    /// Refuses at once what would be refused at the end.
    pub fn new(
        mut files: Vec<(PathBuf, Output)>,
        feedback: Option<&PathBuf>,
        students: &[&str],
    ) -> Result<Self> {
        input::keep_all_apart(feedback.into_iter().chain(files.iter().map(|(path, _)| path)))?;
        for (path, output) in &files {
            output.check_writable(path)?;
        }
        if let Some(folder) = feedback {
            let in_the_way = message!("exists-not-a-folder", file = folder);
            ensure!(folder.is_dir() || !folder.exists(), in_the_way);
            ensure!(files::folder_of(folder).is_dir(), message!("no-such-folder", file = folder));
            let named = files.len();
            for (index, name) in feedback_names(students).into_iter().enumerate() {
                let (path, page) = (folder.join(name), Output::Feedback(index));
                input::keep_apart(Some(&path), files[..named].iter().map(|(path, _)| &**path))?;
                page.check_replaceable(&path)?;
                files.push((path, page));
            }
        }
        let outputs = Self { files, feedback: feedback.cloned() };
        outputs.former_pages()?;
        Ok(outputs)
    }

    /// One file that cannot be written does not stop the others.
    pub fn write(&self, view: &GradeView<'_>) -> Result<()> {
        let written = self.files.iter().map(|(path, output)| output.write(path, view));
        let results = [self.remove_former_pages()].into_iter().chain(written);
        let errors: Vec<String> =
            results.filter_map(Result::err).map(|error| format!("{error:#}")).collect();
        ensure!(errors.is_empty(), errors.join("\n"));
        Ok(())
    }

    /// Returns the pages in the folder that are for nobody in this class.
    fn former_pages(&self) -> Result<Vec<PathBuf>> {
        let listed = self.feedback.iter().flat_map(fs::read_dir).flatten().flatten();
        let current: HashSet<&PathBuf> = self.files.iter().map(|(path, _)| path).collect();
        let mut former = Vec::new();
        for path in listed.map(|entry| entry.path()).filter(|path| !current.contains(path)) {
            let is_a_page = path.is_file() && path.extension().is_some_and(|it| it == "html");
            let text = if is_a_page { fs::read_to_string(&path).ok() } else { None };
            let is_feedback = |text: &String| {
                text.contains(markup::PAGE_SIGNATURE) && text.contains(html::FEEDBACK_MARK)
            };
            if let Some(text) = text.filter(is_feedback) {
                ensure!(is_sealed(&path, &text), message!("page-of-nobody", file = &path));
                former.push(path);
            }
        }
        former.sort();
        Ok(former)
    }

    fn remove_former_pages(&self) -> Result<()> {
        for path in self.former_pages()? {
            fs::remove_file(&path).with_context(|| message!("cannot-write", file = &path))?;
            terminal::note(message!("note-page-removed", file = &path));
        }
        Ok(())
    }
}

impl Output {
    fn check_replaceable(self, path: &Path) -> Result<()> {
        let signature = match self {
            Self::Marks => csv::MARKS_SIGNATURE,
            Self::Results => csv::SIGNATURE,
            Self::ClassPage | Self::Feedback(_) => markup::PAGE_SIGNATURE,
        };
        markup::check_replaceable(path, signature)?;
        let bytes = if path.is_file() { files::read(path)? } else { Vec::new() };
        let text = String::from_utf8_lossy(&bytes);
        let is_unchanged = match self {
            Self::Marks | Self::Results => {
                fs::read_to_string(seal_file(path)).is_ok_and(|kept| kept == seal(path, &text))
            }
            Self::ClassPage | Self::Feedback(_) => is_sealed(path, &text),
        };
        ensure!(bytes.is_empty() || is_unchanged, message!("output-was-changed", file = path));
        Ok(())
    }

    fn check_writable(self, path: &Path) -> Result<()> {
        self.check_replaceable(path)?;
        // Opening a pipe twice would end its reader.
        if path.is_file() || !path.exists() || path.is_dir() {
            AtomicFile::create(path)?;
        }
        Ok(())
    }

    fn write(self, path: &Path, view: &GradeView<'_>) -> Result<()> {
        files::create_folder(files::folder_of(path))?;
        let text = match self {
            Self::Marks => csv::marks(view),
            Self::Results => csv::render(view),
            Self::ClassPage => html::class_page(view),
            Self::Feedback(index) => html::feedback_page(&view.class.students[index], view),
        };
        // The coach may have changed or opened it while the class was graded.
        if let Err(cause) = self.check_writable(path) {
            let kept = files::write_beside(path, text.as_bytes())?;
            return Err(cause.context(message!("output-was-kept", file = path, kept = &kept)));
        }
        let seal = seal(path, &text);
        if matches!(self, Self::ClassPage | Self::Feedback(_)) {
            return AtomicFile::create(path)?.finish((text + &seal).as_bytes());
        }
        let mut both = vec![(path.to_owned(), text.as_bytes())];
        // A device or a pipe keeps nothing.
        let is_kept = !path.exists() || path.is_file();
        both.extend(is_kept.then(|| (seal_file(path), seal.as_bytes())));
        files::write_together(&both)
    }
}

fn seal(path: &Path, text: &str) -> String {
    let name = real(path).file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    format!("{SEAL_START}{:016x} -->\n", fingerprint((name + text).as_bytes()))
}

fn is_sealed(path: &Path, page: &str) -> bool {
    page.rfind(SEAL_START).is_some_and(|at| page[at..] == seal(path, &page[..at]))
}

fn seal_file(sheet: &Path) -> PathBuf {
    let sheet = real(sheet);
    sheet.with_file_name(format!(".{}.seal", sheet.file_name().unwrap_or_default().display()))
}

/// A link is written through, so the seal is that of the file behind it.
fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// Returns a file name for each student, which is valid on every system. Students who would share one
/// all get a fingerprint of their name, so that no page has the name that another student expects.
fn feedback_names(students: &[&str]) -> Vec<String> {
    let mut uses: HashMap<String, usize> = HashMap::new();
    for student in students {
        *uses.entry(safe_stem(student).to_lowercase()).or_default() += 1;
    }
    let name = |student: &&str| match safe_stem(student) {
        stem if uses[&stem.to_lowercase()] == 1 => format!("{stem}.html"),
        stem => format!("{stem}~{:016x}.html", fingerprint(student.as_bytes())),
    };
    students.iter().map(name).collect()
}

fn safe_stem(student: &str) -> String {
    let is_safe = |symbol: char| symbol.is_alphanumeric() || "-_.@".contains(symbol);
    let symbols = student.chars().map(|symbol| if is_safe(symbol) { symbol } else { '_' });
    let mut symbols: Vec<char> = symbols.skip_while(|&symbol| symbol == '.').collect();
    // A long name loses its middle, as the student's number may be at either end.
    let excess = symbols.len().saturating_sub(MAX_NAME_CHARS);
    let start = (symbols.len() - excess) / 2;
    symbols.drain(start..start + excess);
    let stem = String::from_iter(symbols);
    let first_word = stem.split('.').next().unwrap_or("").to_lowercase();
    let is_a_device = WINDOWS_DEVICES.contains(&first_word.trim_end_matches(char::is_numeric));
    if is_a_device { format!("_{stem}") } else { stem }
}
