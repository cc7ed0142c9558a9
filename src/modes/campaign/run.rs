//! Runs the jobs on all cores, and follows up each new verdict with nothing else running.

use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::time::Duration;
use std::{iter, slice};

use anyhow::Result;
use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};

use super::stages::{self, Job};
use super::warnings;
use crate::compare::{Batch, BatchResult, CaseStatus, Totals, confirm_time_out, search_parts};
use crate::findings::{Recorder, WarningKind};
use crate::generate::{Generator, price};
use crate::modes::{Progress, Report, Scope};
use crate::subject::{Subject, Verdict};
use crate::support::clock::Deadline;
use crate::support::{interrupt, parallel};

/// With the checks for warnings, a run then takes about five seconds.
const DEFAULT_TIME: Duration = Duration::from_secs(4);
/// A costly file proves nothing by timing out, so it gets no longer than this.
const COSTLY_TIME: Duration = Duration::from_secs(1);

// After a finding the user is waiting, so the look for other verdicts is short. Most of it is for
// a wrong answer, which takes longest to find behind a time-out.
const TIME_AFTER_WRONG_ANSWER: Duration = Duration::from_millis(250);
const TIME_AFTER_TIME_OUT: Duration = Duration::from_secs(3);
const TIME_AFTER_CRASH: Duration = Duration::from_millis(800);

pub fn run(
    subject: &Subject<'_>,
    scope: &Scope,
    recorder: &Recorder,
    progress: Progress<'_>,
) -> Result<Report> {
    let mut campaign = Campaign {
        subject,
        scope,
        recorder,
        generator: Generator::mixed(scope.max_side, scope.seed.clone()),
        verdicts: Vec::new(),
        deadline: Deadline::after(scope.time.unwrap_or(Duration::MAX), scope.clock),
        slow_path: OnceLock::new(),
    };
    // The default time cuts short only the generated mazes at the end.
    let generating = Deadline::after(scope.time_or(DEFAULT_TIME), scope.clock);
    let mut later = stages::later(scope).take_while(|_| !generating.has_passed());
    let mut planned = stages::planned(scope).into_iter();
    let mut again: Vec<Job> = Vec::new();
    let mut report = Report::default();
    loop {
        let jobs = again.drain(..).chain(&mut planned).chain(&mut later);
        let failed = campaign.run_until_failure(jobs, &mut report.totals, progress)?;
        if failed.is_empty() {
            break;
        }
        for (batch, result) in failed {
            // Once its verdict is known, the file is searched for a wrong answer behind it.
            if result.verdict() != Some(Verdict::WrongAnswer) {
                again.push(Job::Fixed(batch.cases.clone()));
            }
            interrupt::ignore_if_interrupted(campaign.follow_up(batch, result, &mut report))?;
        }
    }
    if !report.findings.is_empty() || interrupt::is_requested() {
        return Ok(report);
    }
    if planned.len() > 0 {
        report.skip(subject.name(), "later stages", "--time ran out before them".to_owned());
    }
    interrupt::ignore_if_interrupted(campaign.look_for_warnings(&mut report))?;
    report.pass_the_rest(slice::from_ref(subject), "campaign");
    Ok(report)
}

struct Campaign<'a> {
    subject: &'a Subject<'a>,
    scope: &'a Scope,
    recorder: &'a Recorder,
    generator: Generator,
    /// Those that have a finding.
    verdicts: Vec<Verdict>,
    /// No job starts after this.
    deadline: Deadline,
    /// The first long path that timed out. Longer ones are then not tried.
    slow_path: OnceLock<Batch>,
}

impl Campaign<'_> {
    /// Runs jobs until some fail in a new way. When it returns, nothing is running.
    fn run_until_failure(
        &self,
        mut jobs: impl Iterator<Item = Job> + Send,
        totals: &mut Totals,
        progress: Progress<'_>,
    ) -> Result<Vec<(Batch, BatchResult)>> {
        let (mut failed, mut error) = (Vec::new(), None);
        parallel::in_order(
            iter::from_fn(|| if self.deadline.has_passed() { None } else { jobs.next() }),
            |job| {
                let mut checked = Totals::default();
                let failure = self.run_job(job, &mut checked);
                (checked, failure)
            },
            |(checked, failure)| {
                totals.add(&checked);
                progress(totals);
                match failure {
                    Ok(None) => return ControlFlow::Continue(()),
                    Ok(Some(failure)) => failed.push(failure),
                    Err(cause) => error = Some(cause),
                }
                ControlFlow::Break(())
            },
        );
        interrupt::ignore_if_interrupted(error.map_or(Ok(()), Err))?;
        Ok(failed)
    }

    /// Returns a file that fails with a new verdict.
    fn run_job(&self, job: Job, totals: &mut Totals) -> Result<Option<(Batch, BatchResult)>> {
        let is_costly = matches!(&job, Job::LongPath(case) if !price::is_cheap(&[*case]));
        if !self.verdicts.is_empty() && (is_costly || matches!(job, Job::Parity(_))) {
            return Ok(None);
        }
        let batch = job.batch(&self.generator, self.scope)?;
        let subject = if is_costly {
            self.subject.with_time_limit(self.subject.time_limit().min(COSTLY_TIME))
        } else if self.verdicts.contains(&Verdict::TimeLimit) {
            self.subject.with_short_limit()
        } else {
            self.subject.clone()
        };
        let result = if is_costly && self.slow_path.get().is_some() {
            BatchResult::unfinished(batch.len(), CaseStatus::OverBudget)
        } else {
            batch.run_fairly(&subject)?
        };
        totals.add(&batch.totals([(&subject, &result)]));
        let is_new = |verdict: Verdict| !self.verdicts.contains(&verdict);
        match result.verdict() {
            Some(verdict) if is_new(verdict) => Ok(Some((batch, result))),
            Some(_) if is_new(Verdict::WrongAnswer) => {
                let hidden = search_parts(&batch, &subject, is_new, self.deadline, totals)?;
                Ok(hidden.map(|(part, failure)| {
                    (batch.part(part), BatchResult { failure: Some(failure), ..result })
                }))
            }
            None if is_costly && !result.is_pass() => {
                self.slow_path.get_or_init(|| batch);
                Ok(None)
            }
            _ => Ok(None),
        }
    }

    fn follow_up(&mut self, batch: Batch, result: BatchResult, report: &mut Report) -> Result<()> {
        let is_new = |verdict: Verdict| !self.verdicts.contains(&verdict);
        if !result.verdict().is_some_and(is_new) {
            return Ok(());
        }
        let confirmed = confirm_time_out(&batch, self.subject, result)?.failure;
        let Some(failure) = confirmed.filter(|failure| is_new(failure.verdict)) else {
            return Ok(());
        };
        self.verdicts.push(failure.verdict);
        let shrink = || self.recorder.finding(self.subject, batch, failure);
        report.add_finding(interrupt::at_deadline(self.scope.for_shrinking(self.deadline), shrink));
        let time = if self.verdicts.contains(&Verdict::WrongAnswer) {
            TIME_AFTER_WRONG_ANSWER
        } else if self.verdicts.contains(&Verdict::TimeLimit) {
            TIME_AFTER_TIME_OUT
        } else {
            TIME_AFTER_CRASH
        };
        self.deadline = Deadline::after(time, self.scope.clock);
        Ok(())
    }

    fn look_for_warnings(&self, report: &mut Report) -> Result<()> {
        let own_limit = self.subject.time_limit();
        let subject = self.subject.with_time_limit(own_limit.min(warnings::MAX_TIME));
        let files = if self.scope.shard.is_first() { warnings::files(self.scope)? } else { vec![] };
        let results: Vec<BatchResult> =
            files.par_iter().map(|(_, batch)| batch.run(&subject)).collect::<Result<_>>()?;
        for ((kind, batch), result) in files.iter().zip(results) {
            let Some(verdict) = result.verdict() else { continue };
            let timed_out = verdict == Verdict::TimeLimit;
            match kind {
                WarningKind::SlowOnHardData if !timed_out => {
                    let subjects = slice::from_ref(self.subject);
                    report.add_findings(subjects, batch, vec![result], self.recorder);
                }
                // A time-out within its own limit says nothing about the size.
                WarningKind::SideSeven if timed_out && own_limit > warnings::MAX_TIME => {}
                _ => report.warnings.push(self.recorder.warning(&subject, *kind, batch)),
            }
        }
        // Such a path is fair for C++, but too costly to accuse anyone with.
        if let Some(path) = self.slow_path.get()
            && own_limit <= COSTLY_TIME
            && price::of_file(&path.cases, price::FAIR_FILE).is_some()
        {
            let kind = WarningKind::SlowOnLongPath;
            report.warnings.push(self.recorder.warning(self.subject, kind, path));
        }
        Ok(())
    }
}
