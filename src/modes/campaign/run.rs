//! The course of a campaign: run jobs, and follow up each suspect with nothing else running.

use std::collections::VecDeque;
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;
use std::{iter, slice, thread};

use anyhow::Result;

use super::joining::Joining;
use super::stages::{self, Job};
use super::state::Campaign;
use super::worker::{COSTLY_TIME, Suspect};
use super::{earlier, warnings};
use crate::compare::{Batch, BatchResult, confirm};
use crate::findings::{Recorder, Warning, WarningKind};
use crate::generate::price;
use crate::modes::{Progress, Report, Scope};
use crate::subject::{Failure, Subject, Verdict};
use crate::support::clock::Deadline;
use crate::support::interrupt;
use crate::support::message::message;
use crate::support::parallel::Threads;

// After a finding the user is waiting, so the look for other verdicts is short. Most of it is for
// a wrong answer, which a crash or a time-out can hide.
const TIME_AFTER_WRONG_ANSWER: Duration = Duration::from_millis(250);
const TIME_AFTER_OTHER_VERDICT: Duration = Duration::from_millis(700);
/// Slow candidates end the local passes after twice the time limit, or this.
const MIN_CPU_TO_SHRINK: Duration = Duration::from_secs(2);
/// The report gives a later crash or time-out only a line.
const TIME_TO_SHRINK_ANOTHER: Duration = Duration::from_millis(700);

pub fn run(
    subject: &Subject<'_>,
    scope: &Scope,
    recorder: &Recorder,
    progress: Progress<'_>,
) -> Result<Report> {
    let user_deadline = Deadline::after(scope.time.unwrap_or(Duration::MAX), scope.clock);
    let campaign = Campaign {
        subject,
        scope,
        threads: scope.threads,
        verdicts: Vec::new(),
        deadline: user_deadline,
        user_deadline,
        slow_path: OnceLock::new(),
        slow_hard_case: OnceLock::new(),
        is_strong: AtomicBool::new(false),
        joining: Joining::new(subject.with_short_limit().time_limit()),
        slowest: Mutex::default(),
    };
    let follow_up = FollowUp {
        campaign,
        recorder,
        report: Report::default(),
        warned: Vec::new(),
        again: VecDeque::new(),
        was_interrupted: false,
    };
    thread::scope(|threads| {
        // Diagnoses and a warning need it, so it is built while the first files run.
        let build = || subject.debug_build().is_some();
        threads
            .spawn(move || interrupt::at_deadline(user_deadline.later_by(interrupt::GRACE), build));
        follow_up.run(progress)
    })
}

struct FollowUp<'a> {
    campaign: Campaign<'a>,
    recorder: &'a Recorder,
    report: Report,
    /// The warnings so far. They are saved and reported only if nothing fails.
    warned: Vec<(Warning, Batch)>,
    /// Jobs that came of following up others.
    again: VecDeque<Job>,
    /// Some work was cut off before its end.
    was_interrupted: bool,
}

impl FollowUp<'_> {
    fn run(mut self, progress: Progress<'_>) -> Result<Report> {
        let Campaign { subject, scope, .. } = self.campaign;
        // The default time cuts short only the generated mazes at the end.
        let generating = scope.deadline();
        let mut later = stages::later(scope).take_while(|_| !generating.has_passed());
        let mut planned = stages::planned(scope);
        // Every shard needs it, but with no work of its own it has nothing to learn.
        if !planned.is_empty() {
            planned.push(Job::NearOpen);
        }
        if scope.shard.is_first() {
            planned.extend(warnings::jobs(subject, scope)?);
            if let Some(folder) = &self.recorder.folder {
                let failing = self
                    .campaign
                    .within_time(|| earlier::retest(subject, folder, scope, &mut self.report))?;
                self.examine_all(failing)?;
            }
        }
        let mut planned = planned.into_iter();
        loop {
            let jobs =
                iter::from_fn(|| self.again.pop_front()).chain(&mut planned).chain(&mut later);
            let round = self.campaign.run_jobs(jobs, &mut self.report.totals, progress)?;
            self.was_interrupted |= round.was_interrupted;
            if round.suspects.is_empty() && round.to_run_apart.is_empty() {
                return self.finish(planned.len() > 0);
            }
            self.again.extend(round.to_run_apart);
            self.examine_all(round.suspects)?;
        }
    }

    fn examine_all(&mut self, mut suspects: Vec<Suspect>) -> Result<()> {
        let threads = self.campaign.threads;
        // A time-out takes longest to follow up, and another verdict may explain it.
        suspects.sort_by_key(|suspect| suspect.result.verdict() == Some(Verdict::TimeLimit));
        suspects.into_iter().try_for_each(|suspect| self.examine(suspect, threads))
    }

    /// `threads` are those on which the suspect was run.
    fn examine(&mut self, suspect: Suspect, threads: Threads) -> Result<()> {
        let Suspect { batch, result, warning } = suspect;
        let Some(seen) = result.verdict() else { return Ok(()) };
        if let Some(kind) = warning {
            return self.examine_warning(kind, batch, result, threads);
        }
        if self.campaign.is_new(seen) {
            let Some(result) = self.confirm(&batch, self.campaign.subject, result, threads)? else {
                self.report.unconfirmed = Some(seen);
                return Ok(());
            };
            let Some(failure) = result.failure else { return Ok(()) };
            self.add_finding(batch.clone(), failure);
        }
        if seen != Verdict::WrongAnswer && self.campaign.is_new(Verdict::WrongAnswer) {
            self.again.push_back(Job::Fixed(batch.cases));
        }
        Ok(())
    }

    fn examine_warning(
        &mut self,
        kind: WarningKind,
        batch: Batch,
        result: BatchResult,
        threads: Threads,
    ) -> Result<()> {
        if !self.campaign.verdicts.is_empty() {
            return Ok(());
        }
        let subject = self.campaign.subject;
        let Some(prepared) = kind.prepared(subject) else { return Ok(()) };
        let result = self.confirm(&batch, &prepared, result, threads)?;
        let Some(failure) = result.and_then(|result| result.failure) else { return Ok(()) };
        if kind == WarningKind::SlowOnHardData && failure.verdict == Verdict::TimeLimit {
            // A program that gives up on a long search says NO, and the time-out would hide that.
            let yeses = batch.cases.iter().zip(&batch.expected).filter(|&(_, &yes)| yes);
            self.again.extend(yeses.map(|(&case, _)| Job::Hard(case)));
        }
        if !kind.covers(failure.verdict) {
            self.add_finding(batch, failure);
        } else if let Some(warning) = Warning::of_failure(kind, &failure, subject) {
            self.warned.push((warning, batch));
        }
        Ok(())
    }

    /// The result to believe, or `None` if there was no time to find out.
    fn confirm(
        &mut self,
        batch: &Batch,
        subject: &Subject<'_>,
        first: BatchResult,
        threads: Threads,
    ) -> Result<Option<BatchResult>> {
        let clock = self.campaign.scope.clock;
        let confirmed =
            self.campaign.within_time(|| confirm(batch, subject, first, threads, clock));
        let Some(confirmation) = interrupt::ignore_if_interrupted(confirmed)? else {
            self.was_interrupted = true;
            return Ok(None);
        };
        if confirmation.copies_interfere {
            self.campaign.threads = Threads::One;
            self.report.copies_interfere = true;
        }
        Ok(Some(confirmation.result))
    }

    fn add_finding(&mut self, batch: Batch, failure: Failure) {
        let campaign = &mut self.campaign;
        if !campaign.is_new(failure.verdict) {
            return;
        }
        campaign.verdicts.push(failure.verdict);
        campaign.joining.end();
        let mut recorder = self.recorder.clone();
        if recorder.shrink.proof_cells.is_none() {
            recorder.shrink.subject_cpu = MIN_CPU_TO_SHRINK.max(2 * campaign.subject.time_limit());
        }
        if !self.report.findings.is_empty() && failure.verdict != Verdict::WrongAnswer {
            recorder.shrink.time = recorder.shrink.time.min(Some(TIME_TO_SHRINK_ANOTHER));
        }
        let shrink = || recorder.finding(campaign.subject, batch, failure);
        let finding =
            interrupt::at_deadline(campaign.scope.for_shrinking(campaign.user_deadline), shrink);
        let hides_the_rest =
            finding.diagnoses.iter().any(|diagnosis| diagnosis.mistake.hides_the_rest());
        self.report.add_finding(finding);
        let time = if hides_the_rest {
            Duration::ZERO
        } else if !campaign.is_new(Verdict::WrongAnswer) {
            TIME_AFTER_WRONG_ANSWER
        } else {
            TIME_AFTER_OTHER_VERDICT
        };
        campaign.deadline =
            Deadline::after(time, campaign.scope.clock).earlier(campaign.user_deadline);
    }

    fn finish(mut self, has_jobs_left: bool) -> Result<Report> {
        if self.report.findings.is_empty() {
            self.confirm_slow_path()?;
            let subject = self.campaign.subject;
            let slowest =
                self.campaign.slowest.into_inner().unwrap_or_else(PoisonError::into_inner);
            self.report.note_cpu(subject, slowest);
            self.warned.sort_by_key(|(warning, _)| warning.kind);
            for (warning, batch) in self.warned {
                self.report.warnings.push(self.recorder.warning(subject, warning, &batch));
            }
            if subject.debug_build().is_some_and(|build| !build.is_sanitized) {
                self.report.skip(
                    subject.name(),
                    "sanitizers",
                    message!("no-sanitizers").to_string(),
                );
            }
            if !interrupt::is_requested() {
                if has_jobs_left || self.was_interrupted {
                    let why = message!("time-ran-out").to_string();
                    self.report.skip(subject.name(), &message!("later-stages").to_string(), why);
                    if self.report.totals.mazes() == 0 {
                        self.report.cut_short = Some(message!("short-no-maze"));
                    }
                }
                if self.report.unconfirmed.is_none() && self.report.cut_short.is_none() {
                    self.report.pass_the_rest(slice::from_ref(subject), "campaign");
                }
            }
        }
        Ok(self.report)
    }

    /// A long path is fair for C++, but too costly to accuse anyone with.
    fn confirm_slow_path(&mut self) -> Result<()> {
        let subject = self.campaign.subject;
        let is_fair =
            |path: &&Batch| subject.time_limit() <= COSTLY_TIME && price::is_fair(&path.cases);
        let Some(path) = self.campaign.slow_path.get().filter(is_fair).cloned() else {
            return Ok(());
        };
        let first = BatchResult::failed(Failure::new(Verdict::TimeLimit, None));
        let second = self.confirm(&path, subject, first, Threads::One)?;
        let failure = second.and_then(|second| second.failure);
        let warning = failure.and_then(|failure| {
            Warning::of_failure(WarningKind::SlowOnLongPath, &failure, subject)
        });
        self.warned.extend(warning.map(|warning| (warning, path)));
        Ok(())
    }
}
