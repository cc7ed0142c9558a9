//! Runs jobs on all cores, until one fails in a way that needs a closer look.

use std::iter;
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::Ordering;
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
    /// A job was cut off before its end.
    pub was_interrupted: bool,
}

impl Campaign<'_> {
    /// When this returns, nothing is running. It finds no suspect only if no job is left to start.
    pub fn run_jobs(
        &self,
        mut jobs: impl Iterator<Item = Job> + Send,
        totals: &mut Totals,
        progress: Progress<'_>,
    ) -> Result<Round> {
        let (mut round, mut error) = (Round::default(), None);
        parallel::in_order(
            self.threads,
            iter::from_fn(|| if self.deadline.has_passed() { None } else { jobs.next() }),
            |job| {
                let mut checked = Totals::default();
                let suspect = self.within_time(|| self.run_job(job, &mut checked));
                (checked, suspect)
            },
            |(checked, suspect)| {
                totals.add(&checked);
                progress(totals);
                match suspect {
                    Ok(None) => return ControlFlow::Continue(()),
                    Ok(Some(suspect)) => round.suspects.push(suspect),
                    Err(cause) if cause.is::<Interrupted>() => round.was_interrupted = true,
                    Err(cause) => error = Some(cause),
                }
                ControlFlow::Break(())
            },
        );
        error.map_or(Ok(round), Err)
    }

    pub fn within_time<T>(&self, work: impl FnOnce() -> T) -> T {
        interrupt::at_deadline(self.user_deadline.later_by(interrupt::GRACE), work)
    }

    fn run_job(&self, job: Job, totals: &mut Totals) -> Result<Option<Suspect>> {
        let is_slow = !matches!(job, Job::Fixed(_) | Job::Generated(_));
        if is_slow && !self.verdicts.is_empty() {
            return Ok(None);
        }
        let cost = if self.is_strong.load(Ordering::SeqCst) { Cost::Any } else { Cost::Cheap };
        let batch = job.batch(cost, self.scope)?;
        let (mut warning, mut is_counted) = (None, true);
        let result = match job {
            Job::Warning(kind, _) => {
                (warning, is_counted) = (Some(kind), false);
                batch.run(&WarningKind::limited(self.subject))?
            }
            Job::NearOpen => {
                is_counted = false;
                self.run_near_open(&batch)?
            }
            Job::LongPath(case) if !price::is_cheap(&[case]) => {
                self.run_costly(&batch, &self.slow_path)?
            }
            Job::Hard(_) => self.run_costly(&batch, &self.slow_hard_case)?,
            Job::Generated(_) => return self.run_generated(batch, totals),
            _ => batch.run_fairly(&self.hunted())?,
        };
        if is_counted {
            totals.add(&batch.totals([(self.subject, &result)]));
        }
        self.suspect(batch, result, warning, totals)
    }

    fn run_generated(&self, batch: Batch, totals: &mut Totals) -> Result<Option<Suspect>> {
        let subject = self.hunted();
        let mut result = batch.run_fairly(&subject)?;
        let mut failure = None;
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
        let subject = self.subject.with_time_limit(self.subject.time_limit().min(COSTLY_TIME));
        let result = path.run_fairly(&subject)?;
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
