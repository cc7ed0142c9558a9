//! Judges a program on each file of a data set, and looks for its mistake.

use std::time::Duration;

use anyhow::Result;

use super::Submission;
use crate::compare::{FailedPart, Policy, TimeOuts, judge};
use crate::diagnose::Diagnosis;
use crate::findings::{Finding, FollowUp};
use crate::judge::{FileGrade, Grade};
use crate::shrink::ShrinkOptions;
use crate::subject::{CompileError, Settings, Subject, Verdict};
use crate::support::interrupt;
use crate::support::parallel::Threads;

/// Enough to shrink most mistakes to a maze that can be shown, and little enough for a large class.
const SHRINKING_EFFORT: u64 = 3_000_000;

#[derive(Clone, Copy)]
pub struct FileVerdict {
    /// `None` if it is accepted.
    pub verdict: Option<Verdict>,
    pub cpu: Duration,
}

pub enum Standing {
    Accepted,
    /// With the verdict of the first file that it fails.
    Failed(Verdict),
    /// With the compiler's errors.
    DoesNotBuild(String),
    /// Through no known fault of its own, for this reason.
    NotJudged(String),
}

pub struct ProgramGrade {
    pub name: String,
    pub label: String,
    pub standing: Standing,
    /// One for each file, and `None` for a file that was not run.
    pub files: Vec<Option<FileVerdict>>,
    /// Its first failure, shrunk and diagnosed.
    pub finding: Option<Finding>,
}

impl FileVerdict {
    pub fn code(self) -> &'static str {
        self.verdict.map_or("AC", Verdict::code)
    }
}

impl Standing {
    pub fn code(&self) -> Option<&'static str> {
        match self {
            Self::Accepted => Some("AC"),
            Self::Failed(verdict) => Some(verdict.code()),
            Self::DoesNotBuild(_) => Some("CE"),
            Self::NotJudged(_) => None,
        }
    }

    /// Why the program was not run.
    pub fn cause(&self) -> Option<&str> {
        match self {
            Self::DoesNotBuild(cause) | Self::NotJudged(cause) => Some(cause),
            _ => None,
        }
    }
}

impl ProgramGrade {
    /// Its files run one after another, as on a judge. Whatever goes wrong becomes its standing, so
    /// that the rest of a class goes on.
    pub(super) fn of(submission: &Submission, settings: &Settings, grade: &Grade) -> Self {
        let mut graded = Self::unjudged(submission, grade);
        let built = submission.build(settings);
        let judged = built.and_then(|program| graded.run(&program, grade));
        let first_verdict = graded.files.iter().flatten().find_map(|run| run.verdict);
        graded.standing = match (first_verdict, judged) {
            (Some(verdict), Ok(())) => Standing::Failed(verdict),
            (Some(verdict), Err(_)) if interrupt::is_requested() => Standing::Failed(verdict),
            (None, Err(error)) if error.is::<CompileError>() => {
                Standing::DoesNotBuild(error.to_string())
            }
            // Its count of passed files would be wrong, even if it has failed one.
            (_, Err(error)) => Standing::NotJudged(format!("{error:#}")),
            (None, Ok(())) if graded.passed() == 0 => {
                Standing::NotJudged("no file of the data can be read".to_owned())
            }
            (None, Ok(())) => Standing::Accepted,
        };
        graded
    }

    pub(super) fn unjudged(submission: &Submission, grade: &Grade) -> Self {
        Self {
            name: submission.path.display().to_string(),
            label: submission.label.clone(),
            standing: Standing::NotJudged(interrupt::Interrupted.to_string()),
            files: vec![None; grade.files.len()],
            finding: None,
        }
    }

    /// The program gets each file's own bytes.
    fn run(&mut self, program: &Subject<'_>, grade: &Grade) -> Result<()> {
        let (mut first_failure, mut policy) = (None, Policy::AS_A_JUDGE);
        for (file, run) in grade.files.iter().zip(&mut self.files) {
            let Some(batch) = &file.batch else { continue };
            let judgement = judge(program, batch, policy)?;
            interrupt::check()?;
            policy.time_outs = match judgement.verdict() {
                Some(Verdict::TimeLimit) => TimeOuts::Expected,
                _ => TimeOuts::Fail,
            };
            *run = Some(FileVerdict { verdict: judgement.verdict(), cpu: judgement.cpu });
            first_failure =
                first_failure.or(judgement.failures().pop().map(|failed| (file, failed)));
        }
        if let Some((file, failed)) = first_failure {
            self.finding = explain(program, file, failed, grade.max_side)?;
        }
        Ok(())
    }

    pub fn passed(&self) -> usize {
        self.files.iter().flatten().filter(|run| run.verdict.is_none()).count()
    }

    /// The place of the first file that it fails.
    pub fn first_failure(&self) -> Option<usize> {
        self.files.iter().position(|run| run.is_some_and(|run| run.verdict.is_some()))
    }

    pub fn slowest(&self) -> Option<Duration> {
        self.files.iter().flatten().map(|run| run.cpu).max()
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.finding.as_ref()?.diagnoses.first()
    }
}

/// `None` if the program fails only on the layout of an invalid file.
fn explain(
    program: &Subject<'_>,
    file: &FileGrade,
    failed: FailedPart,
    max_side: usize,
) -> Result<Option<Finding>> {
    let exact = FailedPart { batch: failed.batch.part(0..failed.batch.len()), ..failed };
    if !file.problems.is_empty() && judge(program, &exact.batch, Policy::AS_A_JUDGE)?.has_passed() {
        return Ok(None);
    }
    let threads = Threads::One;
    let shrink = ShrinkOptions {
        effort: SHRINKING_EFFORT,
        threads,
        ..ShrinkOptions::for_programs(max_side)
    };
    // Each step of shrinking a time-out would cost the time limit.
    let shrink = Some(shrink).filter(|_| exact.failure.verdict != Verdict::TimeLimit);
    Ok(Some(FollowUp { shrink, diagnose: Some(threads), store: None }.finding(program, exact)))
}
