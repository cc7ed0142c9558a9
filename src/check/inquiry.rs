//! How a run follows up its failures, and where it saves them.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::investigate::investigate;
use super::sitting::{Failed, Sitting, sit};
use super::store::{self, Record, Saved};
use super::{Exam, Failure, Finding, Report};
use crate::generate::Seed;
use crate::hdu::{format_answers, format_cases};
use crate::maze::Case;
use crate::subject::Subject;

/// The usual time for shrinking a program's failure.
pub const SHRINK_TIME: Duration = Duration::from_secs(10);

/// How failures are followed up.
#[derive(Clone, Debug)]
pub struct Inquiry {
    /// Shrinking makes no side longer than this.
    pub max_side: usize,
    /// Where findings are saved, if anywhere.
    pub folder: Option<PathBuf>,
    pub seed: Option<Seed>,
    /// The time for shrinking one failure. Without it, the result depends on nothing but the input.
    pub time: Option<Duration>,
}

impl Inquiry {
    /// Puts `exam` to the subjects, and follows up each failure.
    pub fn shrink_exam(&self, subjects: &[Subject<'_>], exam: &Exam) -> Result<Report> {
        let Sitting { totals, failed } = sit(exam, subjects)?;
        let mut report = Report { totals, ..Report::default() };
        for Failed { subject, failure, cases, .. } in failed {
            report.findings.push(self.investigate(&subject, &cases, failure)?);
        }
        Ok(report)
    }

    pub fn investigate(
        &self,
        subject: &Subject<'_>,
        cases: &[Case],
        failure: Failure,
    ) -> Result<Finding> {
        investigate(self, subject, cases, failure)
    }

    pub(super) fn save(&self, finding: &Finding, prefix: &str) -> Result<Option<Saved>> {
        let Some(folder) = &self.folder else { return Ok(None) };
        let code = finding.failure.verdict.code();
        let size = match finding.cases[..] {
            [only] => format!("{}x{}", only.maze.rows(), only.maze.cols()),
            _ => format!("{}cases", finding.cases.len()),
        };
        let record = Record {
            verdict: Some(code.to_owned()),
            printed: Some(finding.failure.printed.clone()),
            note: finding.failure.cause.clone(),
            ..Record::new(&finding.subject, self.seed.as_ref().map(Seed::to_string))
        };
        let (input, answers) = (format_cases(&finding.cases), format_answers(&finding.expected));
        store::save(
            folder,
            &format!("{prefix}{}-{size}", code.to_lowercase()),
            input.as_bytes(),
            &answers,
            &record,
        )
        .map(Some)
    }
}
