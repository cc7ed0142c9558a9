//! Turns failures into findings: saves each at once, shrinks it, and saves the result.

use std::path::PathBuf;

use anyhow::{Result, anyhow};

use super::store::{self, Record, Saved, WARNING_PREFIX};
use super::{Finding, Warning, WarningKind};
use crate::compare::Batch;
use crate::generate::Seed;
use crate::hdu::{format_answers, format_cases};
use crate::shrink::{Minimized, ShrinkOptions, minimize};
use crate::subject::{Failure, Subject};
use crate::support::text::clipped;

/// How the name of a finding begins while it is being shrunk.
const DRAFT_PREFIX: &str = "draft-";
/// How much of an input that could not be saved is shown instead.
const MAX_UNSAVED_CHARS: usize = 2000;

#[derive(Clone)]
pub struct Recorder {
    /// Where findings are saved, if anywhere.
    pub folder: Option<PathBuf>,
    /// The run's seed, which is saved with them.
    pub seed: Option<Seed>,
    pub shrink: ShrinkOptions,
}

impl Recorder {
    pub fn finding(
        &self,
        subject: &Subject<'_>,
        batch: Batch,
        failure: Failure,
    ) -> Result<Finding> {
        let mut draft: Option<Saved> = None;
        // If a draft cannot be saved the old one stays, and the last save reports the error.
        let mut save_draft = |best: &Minimized| {
            if let Ok(Some(saved)) = self.save_failure(DRAFT_PREFIX, subject, best)
                && let Some(older) = draft.replace(saved)
            {
                older.discard();
            }
        };
        let original = Minimized::unproved(batch, failure);
        save_draft(&original);
        let best = minimize(subject, original, self.shrink, &mut save_draft);

        let saved = self.save_failure("", subject, &best).map_err(|error| {
            let name = subject.name();
            let input = clipped(format_cases(&best.batch.cases).trim_end(), MAX_UNSAVED_CHARS);
            match &draft {
                Some(draft) => anyhow!(
                    "{error:#}\n{name} fails, and a draft of the finding is in {}",
                    draft.path.display()
                ),
                None => {
                    anyhow!("{error:#}\n{name} fails on this input, which was not saved:\n{input}")
                }
            }
        })?;
        if let Some(draft) = draft {
            draft.discard();
        }
        Ok(Finding {
            proof: Some(best.proof),
            rate: best.rate,
            path: saved.map(|saved| saved.path),
            ..Finding::new(subject.name(), best.batch, best.failure)
        })
    }

    pub fn warning(
        &self,
        subject: &Subject<'_>,
        kind: WarningKind,
        batch: &Batch,
    ) -> Result<Warning> {
        let record = Record { note: Some(kind.advice().to_owned()), ..self.record(subject) };
        let saved = self.save(&format!("{WARNING_PREFIX}{}", kind.name()), batch, &record)?;
        Ok(Warning { kind, path: saved.map(|saved| saved.path) })
    }

    fn save_failure(
        &self,
        prefix: &str,
        subject: &Subject<'_>,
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
            note: failure.cause.clone(),
            ..self.record(subject)
        };
        self.save(&format!("{prefix}{}-{size}", code.to_lowercase()), batch, &record)
    }

    fn record(&self, subject: &Subject<'_>) -> Record {
        Record::new(subject.name(), self.seed.as_ref().map(Seed::to_string))
    }

    fn save(&self, label: &str, batch: &Batch, record: &Record) -> Result<Option<Saved>> {
        let Some(folder) = &self.folder else { return Ok(None) };
        store::save(folder, label, &batch.input(), &format_answers(&batch.expected), record)
            .map(Some)
    }
}
