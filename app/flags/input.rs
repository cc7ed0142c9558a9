//! The files that the user named, and standard input.

use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use tempter::internal::compare::Batch;
use tempter::internal::corpus::entry::Entry;
use tempter::internal::corpus::{Listing, Unused};
use tempter::internal::hdu::{Note, Reader, Strictness};
use tempter::internal::maze::Case;
use tempter::internal::solve::Oracles;
use tempter::internal::support::files;
use tempter::internal::support::message::message;
use tempter::internal::support::parallel::Threads;

use crate::report::terminal;
use crate::syntax::Language;

pub struct Input<'a> {
    /// `None` for standard input.
    pub path: Option<&'a Path>,
    pub name: String,
}

impl<'a> Input<'a> {
    pub fn new(path: &'a Path) -> Self {
        let path = Some(path).filter(|&path| path != Path::new("-"));
        Self {
            path,
            name: path.map_or_else(|| "<stdin>".to_owned(), |path| path.display().to_string()),
        }
    }

    pub fn open(&self) -> Result<Box<dyn Read>> {
        Ok(match self.path {
            Some(path) => Box::new(files::open(path)?),
            None => {
                if io::stdin().is_terminal() {
                    terminal::note(message!("note-terminal"));
                }
                Box::new(io::stdin())
            }
        })
    }

    pub fn reader(&self, strictness: Strictness) -> Result<Reader<'static>> {
        Ok(Reader::new(self.open()?, strictness))
    }

    /// Streams the cases of `source` to `visit`, then passes on the reader's notes.
    pub fn each_case(
        &self,
        source: impl Read,
        mut visit: impl FnMut(Case) -> Result<()>,
    ) -> Result<()> {
        let mut reader = Reader::new(source, Strictness::Lenient);
        for case in reader.by_ref() {
            visit(case.map_err(|error| error.in_file(&self.name))?)?;
        }
        show_notes(&self.name, reader.notes());
        Ok(())
    }

    /// Reads all the cases of `source`, for a command that can take at most `limit`.
    pub fn cases_in(&self, source: impl Read, limit: usize, purpose: &str) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        self.each_case(source, |case| {
            if cases.len() == limit {
                let (file, limit) = (&*self.name, limit.to_string());
                bail!(message!(
                    "file-too-many-cases",
                    file = file,
                    limit = limit,
                    purpose = purpose
                ));
            }
            cases.push(case);
            Ok(())
        })?;
        ensure!(!cases.is_empty(), message!("file-empty", file = &*self.name));
        Ok(cases)
    }
}

pub fn show_notes(name: &str, notes: &[Note]) {
    for note in notes {
        terminal::note(format!("{name}: {note}"));
    }
}

/// Names the files in a folder or a zip that will not be checked.
pub fn note_unused(listing: &Listing) {
    let Unused { unpaired, skipped } = &listing.unused;
    let (with, without): (Vec<&Entry>, Vec<&Entry>) =
        listing.entries.iter().partition(|entry| !entry.answers.is_empty());
    // Where no file holds answers, nobody expects any.
    let has_answers = !with.is_empty() || !unpaired.is_empty();
    if has_answers && !without.is_empty() {
        let names: Vec<String> = without.into_iter().map(Entry::name).collect();
        terminal::note(message!("note-no-answers", files = names.join(", ")));
    }
    if !unpaired.is_empty() {
        terminal::note(message!("note-unpaired", files = unpaired.join(", ")));
    }
    if !skipped.is_empty() {
        terminal::note(message!("note-passed-over", files = skipped.join(", ")));
    }
}

/// Returns the name and the cases of each file at `path`. A file with a side above `max_side` is
/// skipped, with a note.
pub fn load_cases(path: &Path, max_side: usize) -> Result<Vec<(String, Batch)>> {
    ensure!(
        Language::of(path).is_none(),
        "{} is source code, where the data is expected",
        path.display()
    );
    let listing = crate::data::list(path)?;
    note_unused(&listing);
    let mut files = Vec::new();
    for entry in listing.entries {
        let (name, contents) = (entry.name(), entry.load()?);
        show_notes(&name, &contents.notes);
        if contents.longest_side() > max_side {
            let why = message!("side-above", side = max_side);
            terminal::note(format!("{name} is left out: {why}"));
        } else {
            files.push((name, Batch::judged_on(Threads::All, &contents.cases, Oracles::QUICK)?));
        }
    }
    Ok(files)
}

/// Refuses two outputs with one path.
pub fn keep_all_apart<'a>(outputs: impl IntoIterator<Item = &'a PathBuf>) -> Result<()> {
    let outputs: Vec<&Path> = outputs.into_iter().map(PathBuf::as_path).collect();
    (0..outputs.len()).try_for_each(|at| keep_apart(Some(outputs[at]), outputs[..at].to_vec()))
}

/// Refuses an output file that is also an input, or another output.
pub fn keep_apart<'a>(
    output: Option<&Path>,
    others: impl IntoIterator<Item = &'a Path>,
) -> Result<()> {
    let Some(output) = output else { return Ok(()) };
    let clashes = others.into_iter().any(|other| files::is_same_file(output, other));
    ensure!(!clashes, message!("named-twice", file = output));
    Ok(())
}

/// Refuses source code where cases are expected. `usage` shows how to give it instead.
pub fn refuse_source(path: &Path, usage: &str) -> Result<()> {
    ensure!(Language::of(path).is_none(), message!("file-is-source", file = path, usage = usage));
    Ok(())
}
