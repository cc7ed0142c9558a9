//! Runs jobs on all cores, until one fails in a way that needs a closer look.

use std::iter;
use std::ops::{ControlFlow, Range};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Result;

use super::generated::Cost;
use super::stages::Job;
use super::state::Campaign;
use crate::compare::{Batch, BatchResult, CaseStatus, Totals, run_cheap_parts, search_parts};
use crate::findings::WarningKind;
use crate::generate::price;
use crate::modes::Progress;
use crate::subject::{Subject, Verdict};
use crate::support::interrupt::{self, Interrupted};
use crate::support::parallel;

/// A costly file proves nothing by timing out, so it gets no longer than this.
pub const COSTLY_TIME: Duration = Duration::from_secs(1);

/// A file that failed, perhaps while others were running.
pub struct Suspect {
    pub batch: Batch,
    pub result: BatchResult,
    /// The warning that the file is there to look for, if any.
    pub warning: Option<WarningKind>,
}

/// What came of running jobs until there was a reason to stop.
#[derive(Default)]
pub struct Round {
    pub suspects: Vec<Suspect>,
    /// The files of a joined run that failed.
    pub to_run_apart: Vec<Job>,
    /// A job was cut off before its end.
    pub was_interrupted: bool,
}

enum JobResult {
    NothingNew,
    Suspect(Box<Suspect>),
    RunApart(Vec<Range<u64>>),
}

impl From<Option<Suspect>> for JobResult {
    fn from(suspect: Option<Suspect>) -> Self {
        suspect.map_or(Self::NothingNew, |suspect| Self::Suspect(Box::new(suspect)))
    }
}

impl Campaign<'_> {
    /// When this returns, nothing is running. It leaves nothing to follow up only if no job is left.
    pub fn run_jobs(
        &self,
        mut jobs: impl Iterator<Item = Job> + Send,
        totals: &mut Totals,
        progress: Progress<'_>,
    ) -> Result<Round> {
        let (mut round, mut error) = (Round::default(), None);
        // Results are taken in order, and a job that began meanwhile might take a whole time limit.
        let has_suspect = AtomicBool::new(false);
        parallel::in_order(
            self.threads,
            iter::from_fn(|| {
                if has_suspect.load(Ordering::SeqCst) { None } else { self.next_job(&mut jobs) }
            }),
            |job| {
                let mut checked = Totals::default();
                let result = self.within_time(|| match job {
                    Job::Later(files) if files.len() > 1 => self.run_joined(files, &mut checked),
                    job => self.run_job(job, &mut checked).map(JobResult::from),
                });
                has_suspect.fetch_or(matches!(result, Ok(JobResult::Suspect(_))), Ordering::SeqCst);
                (checked, result)
            },
            |(checked, result)| {
                totals.add(&checked);
                progress(totals);
                match result {
                    Ok(JobResult::NothingNew) => return ControlFlow::Continue(()),
                    Ok(JobResult::Suspect(suspect)) => round.suspects.push(*suspect),
                    Ok(JobResult::RunApart(files)) => {
                        round.to_run_apart.extend(files.into_iter().map(Job::Generated))
                    }
                    Err(cause) if cause.is::<Interrupted>() => round.was_interrupted = true,
                    Err(cause) => error = Some(cause),
                }
                ControlFlow::Break(())
            },
        );
        error.map_or(Ok(round), Err)
    }

    pub fn within_time<T>(&self, work: impl FnOnce() -> T) -> T {
        // With a finding in hand, nobody wants to wait long for another verdict.
        let deadline = if self.verdicts.is_empty() {
            self.user_deadline.later_by(interrupt::GRACE)
        } else {
            self.deadline
        };
        interrupt::at_deadline(deadline, work)
    }

    fn next_job(&self, jobs: &mut impl Iterator<Item = Job>) -> Option<Job> {
        if self.deadline.has_passed() {
            return None;
        }
        let mut job = jobs.next()?;
        if let Job::Later(files) = &mut job {
            // No other kind of job comes after these.
            while files.len() < self.joining.files()
                && let Some(Job::Later(more)) = jobs.next()
            {
                files.extend(more);
            }
        }
        Some(job)
    }

    fn cost(&self) -> Cost {
        if self.is_strong.load(Ordering::SeqCst) { Cost::Any } else { Cost::Cheap }
    }

    fn for_costly_files(&self) -> Subject<'_> {
        self.subject.with_time_limit(self.subject.time_limit().min(COSTLY_TIME))
    }

    fn run_joined(&self, files: Vec<Range<u64>>, totals: &mut Totals) -> Result<JobResult> {
        let batch = Job::Later(files.clone()).batch(self.cost(), self.scope)?;
        let subject = self.for_costly_files();
        let result = batch.run(&subject)?;
        if result.is_pass() {
            self.joining.note(files.len(), result.cpu);
        } else {
            self.joining.end();
            // A failure that does not repeat is not due to the length, and might never come again.
            if result.verdict() == Some(Verdict::TimeLimit) || !batch.run(&subject)?.is_pass() {
                return Ok(JobResult::RunApart(files));
            }
        }
        totals.add(&batch.totals([(self.subject, &result)]));
        self.suspect(batch, result, None, totals).map(JobResult::from)
    }

    fn run_job(&self, job: Job, totals: &mut Totals) -> Result<Option<Suspect>> {
        let is_slow = !matches!(job, Job::Fixed(_) | Job::Generated(_) | Job::Later(_));
        if is_slow && !self.verdicts.is_empty() {
            return Ok(None);
        }
        let batch = job.batch(self.cost(), self.scope)?;
        let (mut warning, mut is_counted) = (None, true);
        let result = match job {
            Job::Warning(kind, _) => {
                (warning, is_counted) = (Some(kind), false);
                let Some(subject) = kind.prepared(self.subject) else { return Ok(None) };
                batch.run(&subject)?
            }
            Job::NearOpen => {
                is_counted = false;
                self.run_near_open(&batch)?
            }
            Job::LongPath(case) if !price::is_cheap(&[case]) => {
                self.run_costly(&batch, &self.slow_path)?
            }
            Job::Hard(_) => self.run_costly(&batch, &self.slow_hard_case)?,
            Job::Generated(_) | Job::Later(_) => return self.run_generated(batch, totals),
            _ => batch.run_fairly(&self.hunted())?,
        };
        if is_counted {
            self.note_time(&result);
            totals.add(&batch.totals([(self.subject, &result)]));
        }
        self.suspect(batch, result, warning, totals)
    }

    fn run_generated(&self, batch: Batch, totals: &mut Totals) -> Result<Option<Suspect>> {
        let subject = self.hunted();
        let mut result = batch.run_fairly(&subject)?;
        let mut failure = None;
        if result.is_pass() {
            self.joining.note(1, result.cpu);
            self.note_time(&result);
        }
        if result.count(CaseStatus::OverBudget) > 0 {
            // It was too costly after all. Its cheap cases can still show a fault.
            self.is_strong.store(false, Ordering::SeqCst);
            failure = run_cheap_parts(&batch, &subject, &mut result)?;
        }
        totals.add(&batch.totals([(self.subject, &result)]));
        match failure {
            Some((part, failure)) => {
                self.suspect(batch.part(part), BatchResult::failed(failure), None, totals)
            }
            None => self.suspect(batch, result, None, totals),
        }
    }

    fn run_near_open(&self, batch: &Batch) -> Result<BatchResult> {
        let result = batch.run(&self.subject.with_short_limit())?;
        if result.verdict() == Some(Verdict::TimeLimit) {
            return Ok(BatchResult::unfinished(batch.len(), CaseStatus::OverBudget));
        }
        self.is_strong.store(true, Ordering::SeqCst);
        Ok(result)
    }

    fn suspect(
        &self,
        batch: Batch,
        result: BatchResult,
        warning: Option<WarningKind>,
        totals: &mut Totals,
    ) -> Result<Option<Suspect>> {
        match result.verdict() {
            Some(verdict) if self.is_new(verdict) => Ok(Some(Suspect { batch, result, warning })),
            Some(_) if self.is_new(Verdict::WrongAnswer) => self.look_behind(&batch, totals),
            _ => Ok(None),
        }
    }

    /// The subject with no more time than it takes to learn something new.
    fn hunted(&self) -> Subject<'_> {
        if self.is_new(Verdict::TimeLimit) {
            self.subject.clone()
        } else {
            self.subject.with_short_limit()
        }
    }

    /// `slow` keeps the first file of its kind that timed out.
    fn run_costly(&self, path: &Batch, slow: &OnceLock<Batch>) -> Result<BatchResult> {
        if slow.get().is_some() {
            return Ok(BatchResult::unfinished(path.len(), CaseStatus::OverBudget));
        }
        let result = path.run_fairly(&self.for_costly_files())?;
        if result.count(CaseStatus::OverBudget) > 0 {
            slow.get_or_init(|| path.clone());
        }
        Ok(result)
    }

    /// Looks for a new verdict in a file that failed in a known way.
    fn look_behind(&self, batch: &Batch, totals: &mut Totals) -> Result<Option<Suspect>> {
        let is_new = |verdict: Verdict| self.is_new(verdict);
        let hidden = search_parts(batch, &self.hunted(), is_new, self.deadline, totals)?;
        Ok(hidden.map(|(part, failure)| Suspect {
            batch: batch.part(part),
            result: BatchResult::failed(failure),
            warning: None,
        }))
    }
}
