//! Turns a failure into a finding, and saves that as `NAME.in`, `NAME.ans` and `NAME.json`.
//!
//! A file that cannot be written is never a reason to lose the report.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, iter};

use anyhow::{Context, Error, Result};

use super::{Diagnosis, FORMAT, Finding, Record};
use crate::compare::{Batch, FailedPart};
use crate::generate::Seed;
use crate::hdu::{format_answers, format_cases};
use crate::shrink::{ShrinkOptions, Shrunk, shrink};
use crate::subject::{Failure, Subject};
use crate::support::message::{Message, message};
use crate::support::text::{clipped, fingerprint};
use crate::support::{files, interrupt, log_error};

pub type Diagnose = Arc<dyn Fn(&Subject<'_>, &Shrunk) -> Vec<Diagnosis> + Send + Sync>;

/// These steps lead from a failure to a finding. Each can be left out.
#[derive(Clone, Default)]
pub struct FollowUp {
    pub shrink: Option<ShrinkOptions>,
    /// Explains the failure. The command supplies this step for programs.
    pub diagnose: Option<Diagnose>,
    pub store: Option<Store>,
}

impl FollowUp {
    pub fn finding(&self, subject: &Subject<'_>, failed: FailedPart) -> Finding {
        let (mut shrunk, mut draft) = (Shrunk::unproved(failed.batch, failed.failure), None);
        if let Some(options) = self.shrink {
            // Drafts are saved so that a run which is killed loses nothing.
            let mut save_draft = |best: &Shrunk| {
                if let Some(store) = &self.store {
                    store.save_draft(subject, best, &mut draft);
                }
            };
            save_draft(&shrunk);
            shrunk = shrink(subject, shrunk, options, &mut save_draft);
        }
        let mut finding = Finding::of_shrunk(subject.name(), shrunk.clone());
        if self.shrink.is_none() {
            finding.proof = None;
        }
        if let Some(store) = &self.store {
            store.save_finding(subject.is_program(), &mut finding, draft);
        }
        if let Some(diagnose) = &self.diagnose {
            finding.diagnoses = diagnose(subject, &shrunk);
            if interrupt::is_due() {
                finding.cut_short = Some(message!("diagnosis-cut-short"));
            }
        }
        finding
    }
}

/// The name of a finding begins with this while it is being shrunk.
const DRAFT_PREFIX: &str = "draft-";
/// This much of an input is shown if it could not be saved.
const MAX_UNSAVED_CHARS: usize = 2000;
/// This much of a program's name goes into the name of its finding.
const MAX_PROGRAM_CHARS: usize = 40;

#[derive(Clone)]
pub struct Store {
    pub folder: PathBuf,
    /// The run's seed is saved with each finding.
    pub seed: Option<Seed>,
}

pub struct Saved {
    /// This is the `.in` file.
    pub path: PathBuf,
    created: Vec<PathBuf>,
}

impl Saved {
    /// Removes what this save wrote, and nothing that was there before.
    fn discard(self) {
        // A leftover is a larger copy of a finding that is safe elsewhere, so errors do no harm.
        for path in self.created.iter().rev() {
            log_error("removing a draft", fs::remove_file(path));
        }
    }
}

impl Store {
    /// If the new draft cannot be saved the old one stays, and the last save reports the error.
    fn save_draft(&self, subject: &Subject<'_>, best: &Shrunk, draft: &mut Option<Saved>) {
        let (name, is_program) = (subject.name(), subject.is_program());
        let saved = self.save_failure(DRAFT_PREFIX, name, is_program, &best.batch, &best.failure);
        let older = log_error("saving a draft", saved).and_then(|saved| draft.replace(saved));
        older.into_iter().for_each(Saved::discard);
    }

    /// Gives `finding` its path, or the reason that it has none.
    pub fn save_finding(&self, is_program: bool, finding: &mut Finding, draft: Option<Saved>) {
        let Finding { subject, batch, failure, .. } = &*finding;
        match self.save_failure("", subject, is_program, batch, failure) {
            Ok(saved) => {
                finding.path = Some(saved.path);
                draft.into_iter().for_each(Saved::discard);
            }
            Err(error) => finding.save_error = Some(describe_loss(&error, finding, draft)),
        }
    }

    fn save_failure(
        &self,
        prefix: &str,
        subject: &str,
        is_program: bool,
        batch: &Batch,
        failure: &Failure,
    ) -> Result<Saved> {
        let code = failure.verdict.code();
        let size = size_in_a_name(batch);
        let record = Record {
            verdict: Some(code.to_owned()),
            printed: Some(failure.printed.clone()),
            note: failure.cause.as_ref().map(Message::english),
            ..self.record(subject)
        };
        let program = if is_program { in_a_name(subject) } else { String::new() };
        self.save(&format!("{prefix}{}-{size}{program}", code.to_lowercase()), batch, &record)
    }

    /// Saves an input that is no finding of the program's, under a name that starts with `label`.
    pub fn save_input(
        &self,
        label: &str,
        program: &str,
        batch: &Batch,
        note: String,
    ) -> Result<PathBuf> {
        let record = Record { note: Some(note), ..self.record(program) };
        Ok(self.save(&format!("{label}-{}", size_in_a_name(batch)), batch, &record)?.path)
    }

    pub(super) fn record(&self, subject: &str) -> Record {
        let seed = self.seed.as_ref().map(Seed::to_string);
        let version = Some(env!("CARGO_PKG_VERSION").to_owned());
        Record { format: FORMAT, subject: Some(subject.into()), seed, version, ..Record::default() }
    }

    /// Saves under `label` and a hash of the content. No existing file is changed.
    pub(super) fn save(&self, label: &str, batch: &Batch, record: &Record) -> Result<Saved> {
        let (folder, input, answers) =
            (&self.folder, &*batch.input(), format_answers(&batch.expected));
        files::create_folder(folder)?;
        let json = serde_json::to_string_pretty(record)? + "\n";
        let subject = record.subject.as_deref().unwrap_or("");
        // Half of the hash is enough to tell findings apart, and a clash only adds a number.
        let hash = fingerprint(&[subject.as_bytes(), input].concat()) >> u32::BITS;
        let is_free = |path: PathBuf, bytes: &[u8]| {
            !path.exists() || fs::read(path).is_ok_and(|held| held == bytes)
        };
        let name = format!("{label}-{hash:08x}");
        let numbered = (2..u32::MAX).map(|copy| format!("{name}-{copy}"));
        let stem = iter::once(name.clone())
            .chain(numbered)
            .map(|name| folder.join(name))
            .find(|stem| {
                is_free(stem.with_extension("in"), input)
                    && is_free(stem.with_extension("ans"), answers.as_bytes())
            })
            .context("no free name")?;
        // The input comes last, because it is what makes a finding visible.
        let missing: Vec<(PathBuf, &[u8])> =
            [("json", json.as_bytes()), ("ans", answers.as_bytes()), ("in", input)]
                .map(|(extension, bytes)| (stem.with_extension(extension), bytes))
                .into_iter()
                .filter(|(path, _)| !path.exists())
                .collect();
        files::write_together(&missing)?;
        let created = missing.into_iter().map(|(path, _)| path).collect();
        Ok(Saved { path: stem.with_extension("in"), created })
    }
}

fn size_in_a_name(batch: &Batch) -> String {
    match batch.cases[..] {
        [only] => format!("{}x{}", only.maze.rows(), only.maze.cols()),
        _ => format!("{}cases", batch.len()),
    }
}

/// Turns `week3/my.cpp` into `-my-cpp`, so that a folder can hold the findings of several programs.
pub(super) fn in_a_name(program: &str) -> String {
    let file_name = Path::new(program).file_name().unwrap_or_default().to_string_lossy();
    let words =
        file_name.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty());
    let joined: String = words.flat_map(|word| ["-", word]).collect();
    joined.chars().take(MAX_PROGRAM_CHARS).collect::<String>().trim_end_matches('-').to_owned()
}

/// Returns why a finding was not saved, and where its input is instead.
fn describe_loss(error: &Error, finding: &Finding, draft: Option<Saved>) -> String {
    let subject = &finding.subject;
    if let Some(draft) = draft {
        let draft = draft.path.display();
        return format!("{error:#}\n{subject} fails, and a draft of the finding is in {draft}");
    }
    let input = clipped(format_cases(&finding.batch.cases).trim_end(), MAX_UNSAVED_CHARS);
    format!("{error:#}\n{subject} fails on this input, which was not saved:\n{input}")
}
