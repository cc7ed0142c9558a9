//! Turns failures into findings: saves each at once, shrinks it, and saves the result.
//!
//! A file that cannot be written is never a reason to lose the report.

use std::path::{Path, PathBuf};

use anyhow::{Error, Result};

use super::store::{self, Record, Saved, WARNING_PREFIX};
use super::{Finding, Warning};
use crate::compare::Batch;
use crate::generate::Seed;
use crate::hdu::{format_answers, format_cases};
use crate::shrink::{Minimized, ShrinkOptions, minimize};
use crate::subject::{Failure, Subject};
use crate::support::message::Message;
use crate::support::text::clipped;

/// How the name of a finding begins while it is being shrunk.
const DRAFT_PREFIX: &str = "draft-";
/// How much of an input that could not be saved is shown instead.
const MAX_UNSAVED_CHARS: usize = 2000;
/// How much of a program's name goes into that of its finding.
const MAX_OWNER_CHARS: usize = 40;

#[derive(Clone)]
pub struct Recorder {
    /// Where findings are saved, if anywhere.
    pub folder: Option<PathBuf>,
    /// The run's seed, which is saved with them.
    pub seed: Option<Seed>,
    pub shrink: ShrinkOptions,
}

/// Whose finding it is.
struct Owner<'a> {
    name: &'a str,
    is_program: bool,
}

impl<'a> Owner<'a> {
    fn of(subject: &'a Subject<'_>) -> Self {
        Self { name: subject.name(), is_program: subject.is_runner() }
    }

    /// `-my-cpp` for `week3/my.cpp`, so that a folder can hold the findings of several programs.
    fn in_a_name(&self) -> String {
        let file_name = Path::new(self.name).file_name().filter(|_| self.is_program);
        let file_name = file_name.unwrap_or_default().to_string_lossy();
        let words = file_name
            .split(|symbol: char| !symbol.is_alphanumeric())
            .filter(|word| !word.is_empty());
        let joined: String = words.flat_map(|word| ["-", word]).collect();
        joined.chars().take(MAX_OWNER_CHARS).collect::<String>().trim_end_matches('-').to_owned()
    }
}

impl Recorder {
    pub fn finding(&self, subject: &Subject<'_>, batch: Batch, failure: Failure) -> Finding {
        let mut draft: Option<Saved> = None;
        // If a draft cannot be saved the old one stays, and the last save reports the error.
        let mut save_draft = |best: &Minimized| {
            if let Ok(Some(saved)) = self.save_failure(DRAFT_PREFIX, &Owner::of(subject), best)
                && let Some(older) = draft.replace(saved)
            {
                older.discard();
            }
        };
        let original = Minimized::unproved(batch, failure);
        save_draft(&original);
        let best = minimize(subject, original, self.shrink, &mut save_draft);
        self.save_finding(&Owner::of(subject), best, draft)
            .with_diagnoses(subject, self.shrink.threads)
    }

    /// For a program's failure that there is no time to shrink.
    pub fn as_it_is(&self, subject: &str, batch: Batch, failure: Failure) -> Finding {
        self.save_finding(
            &Owner { name: subject, is_program: true },
            Minimized::unproved(batch, failure),
            None,
        )
    }

    fn save_finding(&self, owner: &Owner<'_>, best: Minimized, draft: Option<Saved>) -> Finding {
        let (saved, save_error) = match self.save_failure("", owner, &best) {
            Ok(saved) => {
                if let Some(draft) = draft {
                    draft.discard();
                }
                (saved, None)
            }
            Err(error) => (None, Some(describe_loss(&error, owner.name, &best.batch, draft))),
        };
        Finding {
            proof: Some(best.proof),
            clean_cells: best.clean_cells,
            rate: best.rate,
            path: saved.map(|saved| saved.path),
            save_error,
            ..Finding::new(owner.name, best.batch, best.failure)
        }
    }

    /// Saves the input that shows `warning`.
    pub fn warning(&self, subject: &Subject<'_>, warning: Warning, batch: &Batch) -> Warning {
        let record = Record { note: Some(warning.advice.english()), ..self.record(subject.name()) };
        let label =
            format!("{WARNING_PREFIX}{}{}", warning.kind.name(), Owner::of(subject).in_a_name());
        match self.save(&label, batch, &record) {
            Ok(saved) => Warning { path: saved.map(|saved| saved.path), ..warning },
            Err(error) => Warning { save_error: Some(format!("{error:#}")), ..warning },
        }
    }

    fn save_failure(
        &self,
        prefix: &str,
        owner: &Owner<'_>,
        Minimized { batch, failure, .. }: &Minimized,
    ) -> Result<Option<Saved>> {
        let code = failure.verdict.code();
        let size = match batch.cases[..] {
            [only] => format!("{}x{}", only.maze.rows(), only.maze.cols()),
            _ => format!("{}cases", batch.len()),
        };
        let record = Record {
            verdict: Some(code.to_owned()),
            printed: Some(failure.printed.clone()),
            note: failure.cause.as_ref().map(Message::english),
            ..self.record(owner.name)
        };
        self.save(
            &format!("{prefix}{}-{size}{}", code.to_lowercase(), owner.in_a_name()),
            batch,
            &record,
        )
    }

    fn record(&self, subject: &str) -> Record {
        Record::new(subject, self.seed.as_ref().map(Seed::to_string))
    }

    fn save(&self, label: &str, batch: &Batch, record: &Record) -> Result<Option<Saved>> {
        let Some(folder) = &self.folder else { return Ok(None) };
        store::save(folder, label, &batch.input(), &format_answers(&batch.expected), record)
            .map(Some)
    }
}

/// Why a finding was not saved, and where its input is instead.
fn describe_loss(error: &Error, name: &str, batch: &Batch, draft: Option<Saved>) -> String {
    match draft {
        Some(draft) => {
            let draft = draft.path.display();
            format!("{error:#}\n{name} fails, and a draft of the finding is in {draft}")
        }
        None => {
            let input = clipped(format_cases(&batch.cases).trim_end(), MAX_UNSAVED_CHARS);
            format!("{error:#}\n{name} fails on this input, which was not saved:\n{input}")
        }
    }
}
