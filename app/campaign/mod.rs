//! Differential testing of a program: one finding for each verdict, or else warnings.
//!
//! The seed fixes a list of jobs (`stages`): small files before large, cheap before costly, and
//! then generated mazes without end. Jobs run on all cores (`worker`), and their results are taken
//! in the list's order here, so the first failure is the same on any number of threads. It is
//! shrunk, saved and diagnosed with nothing else running. The list then goes on for a fixed effort,
//! in case the program has another verdict to show.
//!
//! A program that is slow on near-open mazes is spared the files that hold them. Nothing else about
//! it changes which mazes it gets.

mod generated;
mod replay;
mod stages;
#[cfg(test)]
mod tests;
pub mod warnings;
mod worker;

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::{iter, slice, thread};

use anyhow::Result;
use tempter::internal::checks::{Progress, Report, Scope};
use tempter::internal::compare::{
    Batch, FailedPart, FileSize, Policy, TimeOutRule, UndecidedReason,
};
use tempter::internal::corpus::{FollowUp, Warning};
use tempter::internal::shrink::ShrinkOptions;
use tempter::internal::subject::{Subject, Verdict};
use tempter::internal::support::interrupt::{self, Deadline};
use tempter::internal::support::message::message;
use tempter::internal::support::parallel::{self, Threads};

use self::generated::MAX_CASES;
use self::stages::{Job, Schedule};
use self::worker::{Done, Worker};
use crate::program::FromSource;

pub use replay::{check_own_bytes, replay};
pub use stages::files_for_many_programs;

// After a finding the user is waiting, so the search for other verdicts is short. Most of it is for
// a wrong answer, which a crash or a time-out can hide.
const EFFORT_AFTER_WRONG_ANSWER: u64 = 400_000;
const EFFORT_AFTER_OTHER_VERDICT: u64 = 2_000_000;
/// The report gives a later crash only a line.
const EFFORT_TO_SHRINK_ANOTHER: u64 = 2_000_000;

pub fn run(
    subject: &Subject<'_>,
    scope: &Scope,
    follow_up: &FollowUp,
    progress: Progress<'_>,
) -> Result<Report> {
    let mut campaign = Campaign {
        subject,
        scope,
        follow_up,
        progress,
        time_ends: scope.users_deadline(),
        generating_ends: scope.generating_deadline(),
        report: Report::default(),
        warnings: Vec::new(),
        spared_mazes: 0,
        effort_left: None,
    };
    let last_moment = campaign.time_ends.later_by(interrupt::GRACE);
    thread::scope(|threads| {
        // Diagnoses and a warning need it, so it is built while the first files run.
        threads.spawn(|| interrupt::at_deadline(last_moment, || subject.debug_build().is_some()));
        interrupt::at_deadline(last_moment, || campaign.run_stages())
    })?;
    Ok(campaign.finish())
}

struct Campaign<'a> {
    subject: &'a Subject<'a>,
    scope: &'a Scope,
    follow_up: &'a FollowUp,
    progress: Progress<'a>,
    /// The end of `--time`. No job starts after it.
    time_ends: Deadline,
    /// The end of `--time` or of the default time. It cuts short only the generated mazes.
    generating_ends: Deadline,
    report: Report,
    /// Each warning comes with its input. They are saved and reported only if nothing fails.
    warnings: Vec<(Warning, Batch)>,
    spared_mazes: u64,
    /// The effort left for finding other verdicts, once there is a finding.
    effort_left: Option<u64>,
}

impl<'a> Campaign<'a> {
    fn run_stages(&mut self) -> Result<()> {
        let Self { subject, scope, generating_ends, .. } = *self;
        let Some(Schedule { quick, slow }) =
            interrupt::ignore_if_interrupted(Schedule::of(subject, scope))?
        else {
            self.report.is_unfinished = true;
            return Ok(());
        };
        if let Some(store) = self.follow_up.store.as_ref().filter(|_| scope.shard.is_first()) {
            let failures =
                replay::retest(subject, &store.folder, scope, self.policy(), &mut self.report)?;
            failures.into_iter().for_each(|failed| self.follow_up(failed));
        }
        let (takes_near_open, file_size) = (AtomicBool::new(false), FileSize::of(subject));
        // These end first, as the last of them decides which files the program is spared.
        self.run_jobs(quick.into(), iter::empty(), &takes_near_open, &file_size)?;

        let slow = if self.report.findings.is_empty() { slow.into() } else { VecDeque::new() };
        let mut all_files = stages::later_files(scope).peekable();
        let mut files = iter::from_fn(|| all_files.next_if(|_| !generating_ends.has_passed()));
        let later = iter::from_fn(|| {
            let count = (file_size.cases() / MAX_CASES as usize).max(1);
            Some(files.by_ref().take(count).collect::<Vec<_>>()).filter(|files| !files.is_empty())
        });
        self.run_jobs(slow, later.map(Job::Generated), &takes_near_open, &file_size)?;
        self.report.is_unfinished |= scope.count.is_some() && all_files.peek().is_some();
        Ok(())
    }

    fn policy(&self) -> Policy {
        let Some(effort_left) = self.effort_left else {
            return Policy { has_copies: self.scope.threads.are_several(), ..Policy::FAIR };
        };
        let hidden_answer_effort = if self.is_new(Verdict::WrongAnswer) { effort_left } else { 0 };
        Policy { hidden_answer_effort, ..Policy::of(TimeOutRule::Excused) }
    }

    /// Runs `planned` and then `later`, until they end or the time or the effort does.
    fn run_jobs(
        &mut self,
        mut planned: VecDeque<Job>,
        mut later: impl Iterator<Item = Job> + Send,
        takes_near_open: &AtomicBool,
        file_size: &FileSize,
    ) -> Result<()> {
        while self.effort_left != Some(0) {
            let Self { scope, generating_ends, time_ends, .. } = *self;
            // After a finding most files fail, and beside a second copy each failure would be run
            // twice.
            let (subject, threads) = match self.effort_left {
                Some(_) => (self.subject.with_short_limit(), Threads::One),
                None => (self.subject.clone(), scope.threads),
            };
            let policy = self.policy();
            let worker =
                Worker { subject, scope, policy, generating_ends, takes_near_open, file_size };
            let (mut started, mut finished) = (Vec::new(), 0);
            let jobs = iter::from_fn(|| {
                let job = (!time_ends.has_passed())
                    .then(|| planned.pop_front().or_else(|| later.next()))??;
                started.push(job.clone());
                Some(job)
            });
            let take = |done: Result<Done>| {
                finished += 1;
                match done.map(|done| self.take(done)) {
                    Ok(failures) if failures.is_empty() && self.effort_left != Some(0) => {
                        ControlFlow::Continue(())
                    }
                    stop => ControlFlow::Break(stop),
                }
            };
            let stop = parallel::until_break(threads, jobs, |job| worker.run(&job), take);
            let Some(failures) = stop.transpose()? else {
                self.report.is_unfinished |= !planned.is_empty();
                return Ok(());
            };
            failures.into_iter().for_each(|failed| self.follow_up(failed));
            // Jobs that were under way were interrupted, so they are done again. So is the one that
            // failed, if a wrong answer may be behind its verdict.
            let again =
                started.split_off(finished - usize::from(self.is_new(Verdict::WrongAnswer)));
            planned = again.into_iter().chain(planned).filter(|job| !job.is_slow()).collect();
        }
        Ok(())
    }

    /// Adds what a job has shown to the report, and returns its failures with a new verdict.
    fn take(&mut self, done: Done) -> Vec<FailedPart> {
        match &mut self.effort_left {
            Some(left) => *left = left.saturating_sub(done.effort.max(1)),
            None => {
                self.report.totals.add(&done.totals);
                self.report.note_cpu(self.subject, done.slowest);
                self.spared_mazes += done.spared_mazes;
                (self.progress)(self.report.totals.mazes() + self.spared_mazes);
            }
        }
        self.warnings.extend(done.warning);
        self.report.is_unfinished |= done.interruption.is_some();
        if let Some(UndecidedReason::Unconfirmed(verdict)) =
            done.interruption.filter(|_| self.effort_left.is_none())
        {
            self.report.unconfirmed = Some(verdict);
        }
        done.failures.into_iter().filter(|failed| self.is_new(failed.failure.verdict)).collect()
    }

    fn is_new(&self, verdict: Verdict) -> bool {
        self.report.findings.iter().all(|finding| finding.failure.verdict != verdict)
    }

    fn follow_up(&mut self, failed: FailedPart) {
        let verdict = failed.failure.verdict;
        if !self.is_new(verdict) {
            return;
        }
        let mut follow_up = self.follow_up.clone();
        if !self.report.findings.is_empty() && verdict != Verdict::WrongAnswer {
            let briefly = |options| ShrinkOptions { effort: EFFORT_TO_SHRINK_ANOTHER, ..options };
            follow_up.shrink = follow_up.shrink.map(briefly);
        }
        let finding = follow_up.finding(self.subject, failed);
        let hides_the_rest = finding.is_idle()
            || finding.diagnoses.iter().any(|diagnosis| diagnosis.mistake.hides_the_rest());
        self.report.add_finding(finding);
        self.effort_left = Some(if hides_the_rest {
            0
        } else if self.is_new(Verdict::WrongAnswer) {
            EFFORT_AFTER_OTHER_VERDICT
        } else {
            EFFORT_AFTER_WRONG_ANSWER
        });
    }

    fn finish(self) -> Report {
        let Self { subject, mut report, mut warnings, spared_mazes, .. } = self;
        report.copies_interfere = subject.copies_interfere();
        if !report.findings.is_empty() {
            (report.slowest, report.is_unfinished) = (None, false);
            return report;
        }
        warnings.sort_by_key(|(warning, _)| warning.kind);
        report.warnings.extend(warnings.into_iter().map(|(warning, batch)| {
            match &self.follow_up.store {
                Some(store) => warning.saved(store, subject.name(), &batch),
                None => warning,
            }
        }));
        if subject.debug_build().is_some_and(|build| !build.is_sanitized) {
            report.skip(subject.name(), "sanitizers", message!("no-sanitizers").to_string());
        }
        if spared_mazes > 0 {
            let why = message!("spared-mazes", mazes = spared_mazes).to_string();
            report.skip(subject.name(), &message!("near-open-files").to_string(), why);
        }
        if interrupt::is_requested() {
            return report;
        }
        if report.is_unfinished {
            let why = message!("time-ran-out").to_string();
            report.skip(subject.name(), &message!("later-stages").to_string(), why);
            let is_too_early = report.totals.mazes() == 0 && report.unconfirmed.is_none();
            report.inconclusive_reason = is_too_early.then(|| message!("short-no-maze"));
        } else {
            report.pass_the_rest(slice::from_ref(subject), "campaign");
        }
        report
    }
}
