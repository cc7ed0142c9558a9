//! The `promote` command, which moves a finding into a corpus.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value};
use tempter::internal::compare::{Batch, check_stored_answers};
use tempter::internal::corpus::entry::Entry;
use tempter::internal::corpus::{FORMAT, WarningKind, is_input};
use tempter::internal::hdu::format_answers;
use tempter::internal::solve::Oracles;
use tempter::internal::support::files;
use tempter::internal::support::text::printable;

use crate::platform::{encoding, signals};
use crate::report::Exit;
use crate::report::terminal::{self, GOOD};

#[derive(clap::Args)]
#[command(after_help = "Example:
  tempter promote findings/wa-3x3-a203d8eb.in ring --note \"the memo key lacked T\"")]
pub struct Args {
    /// The finding's .in file
    finding: PathBuf,
    /// What to call it in the corpus
    name: String,
    /// The corpus
    #[arg(long, value_name = "DIR", default_value = "corpus")]
    to: PathBuf,
    /// What it shows; replay prints this when it fails
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    note: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let _graceful = signals::graceful();
        let path = promote(&self.finding, &self.name, &self.to, self.note.as_deref())?;
        let path = printable(&path.display().to_string());
        terminal::print(&format!("{GOOD}Moved{GOOD:#} to {path}\n"))?;
        Ok(Exit::Clean)
    }
}

/// Characters that some system does not allow in a file name.
const RESERVED: &str = r#"/\<>:"|?*"#;

/// Moves a finding, and returns the new path of its input. No existing file is changed, and the
/// finding is removed only once its copy is on the disk.
fn promote(finding: &Path, name: &str, corpus: &Path, note: Option<&str>) -> Result<PathBuf> {
    let name = name.strip_suffix(".in").unwrap_or(name);
    ensure!(
        !name.is_empty()
            && !name.starts_with('.')
            && !name.contains(|symbol: char| symbol.is_control() || RESERVED.contains(symbol)),
        "{name:?} cannot name a file: give a plain name such as skips-the-last-cell, and the folder with --to"
    );
    let entry = Entry::on_disk(input_of(finding));
    ensure!(entry.path.is_file(), "there is no finding at {}", finding.display());
    let contents = entry.load()?;
    let expected = Batch::new(&contents.cases, Oracles::PATIENT)?.expected;
    for (path, stored) in &contents.answers {
        let is_correct = check_stored_answers(&expected, stored).is_none();
        ensure!(
            is_correct,
            "{} does not hold the correct answers; `replay` says where",
            path.display()
        );
    }
    let mut record = read_record(entry.record.as_deref())?;
    record.entry("format").or_insert(FORMAT.into());
    if let Some(kind) = WarningKind::of_cases(contents.warning.as_deref()) {
        record.insert("warning".to_owned(), kind.name().into());
    }
    if let Some(note) = note
        && let Some(old_note @ Value::String(_)) = record.insert("note".to_owned(), note.into())
    {
        record.entry("cause").or_insert(old_note);
    }

    let target = |extension: &str| corpus.join(format!("{name}.{extension}"));
    for path in ["in", "ans", "out", "json"].map(target) {
        let is_free = fs::symlink_metadata(&path).is_err();
        ensure!(is_free, "{} exists, and is left alone; choose another name", path.display());
    }
    files::create_folder(corpus)?;
    let (json, answers) =
        (serde_json::to_string_pretty(&record)? + "\n", format_answers(&expected));
    // The input is written last and removed first, because it is what makes a finding visible.
    files::write_together(&[
        (target("json"), json.as_bytes()),
        (target("ans"), answers.as_bytes()),
        (target("in"), &contents.bytes),
    ])?;
    let old_answers = contents.answers.into_iter().map(|(path, _)| path);
    for path in [entry.path].into_iter().chain(old_answers).chain(entry.record) {
        fs::remove_file(&path).with_context(|| {
            format!("wrote {}, but cannot remove {}", target("in").display(), path.display())
        })?;
    }
    Ok(target("in"))
}

/// A finding may be named by any of its three files, or by their common stem.
fn input_of(path: &Path) -> PathBuf {
    let is_sibling = path.extension().is_some_and(|it| it == "ans" || it == "json");
    if is_sibling {
        path.with_extension("in")
    } else if is_input(path) || path.is_file() {
        path.to_owned()
    } else {
        path.with_added_extension("in")
    }
}

/// Reads the record as plain JSON, so that keys which this version does not know are kept.
fn read_record(path: Option<&Path>) -> Result<Map<String, Value>> {
    let Some(path) = path else { return Ok(Map::new()) };
    serde_json::from_str(&encoding::decode(&files::read(path)?))
        .with_context(|| format!("{} is not a finding's record", path.display()))
}
