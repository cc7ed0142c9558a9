//! Runs jobs on all cores, until one fails in a way that needs a closer look.

use std::iter;
use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;

use super::stages::Job;
use super::state::Campaign;
use crate::compare::{Batch, BatchResult, CaseStatus, Totals, search_parts};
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
        let is_costly = matches!(&job, Job::LongPath(case) if !price::is_cheap(&[*case]));
        let is_slow = is_costly || matches!(job, Job::Parity(_) | Job::Warning(..));
        if is_slow && !self.verdicts.is_empty() {
            return Ok(None);
        }
        let warning = if let Job::Warning(kind, _) = job { Some(kind) } else { None };
        let batch = job.batch(&self.generator, self.scope)?;
        let result = if warning.is_some() {
            batch.run(&WarningKind::limited(self.subject))?
        } else {
            let result = if is_costly {
                self.run_costly(&batch)?
            } else {
                batch.run_fairly(&self.hunted())?
            };
            totals.add(&batch.totals([(self.subject, &result)]));
            result
        };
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

    fn run_costly(&self, path: &Batch) -> Result<BatchResult> {
        if self.slow_path.get().is_some() {
            return Ok(BatchResult::unfinished(path.len(), CaseStatus::OverBudget));
        }
        let subject = self.subject.with_time_limit(self.subject.time_limit().min(COSTLY_TIME));
        let result = path.run_fairly(&subject)?;
        if result.count(CaseStatus::OverBudget) > 0 {
            self.slow_path.get_or_init(|| path.clone());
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
