//! Judges a program on each file of a data set, and looks for its mistake.

use std::time::Duration;

use anyhow::Result;

use super::{FileGrade, Grade};
use crate::compare::confirm_time_out;
use crate::diagnose::Diagnosis;
use crate::findings::{Finding, Recorder};
use crate::judge::Submission;
use crate::shrink::ShrinkOptions;
use crate::subject::{CompileError, Failure, Settings, Source, Subject, Verdict};
use crate::support::interrupt;
use crate::support::parallel::Threads;

/// Enough to shrink most mistakes to a maze that can be shown, and short enough for a large class.
const SHRINKING_TIME: Duration = Duration::from_secs(1);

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
        let built = Source::File(&submission.path).build(settings);
        let judged = built.and_then(|program| graded.run(&program, grade));
        let first_verdict = graded.files.iter().flatten().find_map(|run| run.verdict);
        graded.standing = match (first_verdict, judged) {
            (Some(verdict), _) => Standing::Failed(verdict),
            (None, Err(error)) if error.is::<CompileError>() => {
                Standing::DoesNotBuild(error.to_string())
            }
            (None, Err(error)) => Standing::NotJudged(format!("{error:#}")),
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
        let (mut first_failure, mut has_timed_out) = (None, false);
        for (file, run) in grade.files.iter().zip(&mut self.files) {
            let Some(batch) = &file.batch else { continue };
            let mut result = batch.run(program)?;
            // Once one time-out has repeated, the machine is not to blame.
            if !has_timed_out {
                result = confirm_time_out(batch, program, result)?;
                has_timed_out = result.verdict() == Some(Verdict::TimeLimit);
            }
            *run = Some(FileVerdict { verdict: result.verdict(), cpu: result.cpu });
            first_failure = first_failure.or(result.failure.map(|failure| (file, failure)));
        }
        interrupt::check()?;
        if let Some((file, failure)) = first_failure {
            self.finding = explain(program, file, failure, grade.max_side)?;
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
    failure: Failure,
    max_side: usize,
) -> Result<Option<Finding>> {
    let Some(exact) = file.batch.as_ref().map(|batch| batch.part(0..batch.len())) else {
        return Ok(None);
    };
    if !file.problems.is_empty() && exact.run(program)?.failure.is_none() {
        return Ok(None);
    }
    // Each step of shrinking a time-out would cost the time limit.
    if failure.verdict == Verdict::TimeLimit {
        let finding = Finding::new(program.name(), exact, failure);
        return Ok(Some(finding.with_diagnoses(program, Threads::One)));
    }
    let shrink = ShrinkOptions {
        threads: Threads::One,
        ..ShrinkOptions::new(max_side, Some(SHRINKING_TIME))
    };
    Ok(Some(Recorder { folder: None, seed: None, shrink }.finding(program, exact, failure)))
}
