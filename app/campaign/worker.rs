//! Does one job. Several run at once.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Result;
use tempter::internal::checks::Scope;
use tempter::internal::compare::{
    Batch, FailedPart, FileSize, Judgement, Policy, TimeOutRule, Totals, UndecidedReason, judge,
};
use tempter::internal::corpus::{Warning, WarningKind};
use tempter::internal::generate::price;
use tempter::internal::maze::Case;
use tempter::internal::subject::{Subject, Verdict};
use tempter::internal::support::interrupt::{self, Deadline};

use super::generated::{MazeFile, PriceClass};
use super::stages::{self, Job};
use crate::campaign::warnings;

/// A costly file proves nothing by timing out, so it gets no longer than this.
const COSTLY_TIME: Duration = Duration::from_secs(1);

pub struct Worker<'a> {
    pub subject: Subject<'a>,
    pub scope: &'a Scope,
    pub policy: Policy,
    /// When to stop generating mazes.
    pub generating_ends: Deadline,
    /// The program has shown that it is quick even on near-open mazes.
    pub takes_near_open: &'a AtomicBool,
    pub file_size: &'a FileSize,
}

/// The result of a job.
#[derive(Default)]
pub struct Done {
    pub totals: Totals,
    /// The mazes of near-open files that the program was not given.
    pub spared_mazes: u64,
    pub effort: u64,
    /// The most CPU time that a file took and passed.
    pub slowest: Duration,
    pub failures: Vec<FailedPart>,
    pub warning: Option<(Warning, Batch)>,
    /// Why the job did not get to its end.
    pub interruption: Option<UndecidedReason>,
}

impl Done {
    /// Takes the failures and the effort of a file whose cases do not count.
    fn add_uncounted(&mut self, judgement: Judgement) {
        self.effort += judgement.effort;
        self.interruption = judgement.undecided_reason().filter(|_| judgement.was_interrupted());
        self.failures.extend(judgement.failures());
    }

    fn is_over(&self) -> bool {
        !self.failures.is_empty() || self.interruption.is_some()
    }
}

impl Worker<'_> {
    pub fn run(&self, job: &Job) -> Result<Done> {
        let mut done = Done::default();
        let result = match job {
            Job::Fixed(cases) => stages::fixed_file(cases, self.scope)
                .and_then(|file| self.run_file(&self.subject, &file, &mut done).map(drop)),
            Job::Generated(files) => self.run_generated(files, &mut done),
            Job::NearOpen => self.try_near_open(&mut done),
            Job::OneByOne(cases) => {
                self.run_one_by_one(cases, self.scope.seeks_weaknesses, &mut done)
            }
            Job::Warning(kind, file) => self.run_for_warning(*kind, file, &mut done),
        };
        if interrupt::ignore_if_interrupted(result)?.is_none() {
            done.interruption = Some(UndecidedReason::Interrupted);
        }
        Ok(done)
    }

    fn with(&self, time_outs: TimeOutRule) -> Policy {
        Policy { time_outs, ..self.policy }
    }

    fn for_costly_files(&self) -> Subject<'_> {
        self.subject.with_time_limit(self.subject.time_limit().min(COSTLY_TIME))
    }

    /// Returns whether some of the file was too costly to judge the program on.
    fn run_file(&self, subject: &Subject<'_>, file: &Batch, done: &mut Done) -> Result<bool> {
        let judgement = judge(subject, file, self.policy)?;
        let is_too_costly = judgement.undecided_reason() == Some(UndecidedReason::OverBudget);
        if judgement.has_passed() {
            done.slowest = done.slowest.max(judgement.cpu);
        }
        self.count(file, judgement, done);
        Ok(is_too_costly)
    }

    fn count(&self, file: &Batch, judgement: Judgement, done: &mut Done) {
        if !judgement.was_interrupted() {
            done.totals.add(&judgement.totals(&self.subject, file));
        }
        done.add_uncounted(judgement);
    }

    fn run_generated(&self, files: &[MazeFile], done: &mut Done) -> Result<()> {
        let mut batches: Vec<(&MazeFile, Batch)> = Vec::new();
        for file in files {
            if !self.spares(file, done) {
                batches.push((file, file.batch(self.scope)?));
            }
        }
        if batches.len() > 1 && self.run_joined(batches.iter().map(|(_, batch)| batch), done)? {
            return Ok(());
        }
        for (index, (file, batch)) in batches.iter().enumerate() {
            if done.is_over() {
                break;
            }
            if index > 0 && self.generating_ends.has_passed() {
                // With no count, the mazes were only wanted while the time lasted.
                done.interruption = self.scope.count.map(|_| UndecidedReason::Interrupted);
                break;
            }
            if !self.spares(file, done) && self.run_file(&self.subject, batch, done)? {
                self.takes_near_open.store(false, Ordering::SeqCst);
            }
        }
        Ok(())
    }

    fn spares(&self, file: &MazeFile, done: &mut Done) -> bool {
        let is_spared =
            file.price_class == PriceClass::Any && !self.takes_near_open.load(Ordering::SeqCst);
        done.spared_mazes += if is_spared { file.maze_count() } else { 0 };
        is_spared
    }

    /// Runs the files as one, and returns whether that settles them. No program has to take so long
    /// a run, so if it fails they must be run apart.
    fn run_joined<'b>(
        &self,
        files: impl Iterator<Item = &'b Batch>,
        done: &mut Done,
    ) -> Result<bool> {
        let mut joined = Batch::default();
        files.for_each(|file| joined.append(file));
        let run = || judge(&self.for_costly_files(), &joined, self.with(TimeOutRule::Excused));
        let judgement = run()?;
        // A failure that does not repeat is not due to the length, and might never come again.
        let stands = judgement.has_passed()
            || judgement.was_interrupted()
            || judgement.failed().is_some() && run()?.has_passed();
        if stands {
            self.count(&joined, judgement, done);
        } else {
            self.file_size.note_too_long(joined.len());
        }
        Ok(stands)
    }

    fn try_near_open(&self, done: &mut Done) -> Result<()> {
        let (subject, file) =
            (self.subject.with_short_limit(), stages::near_open_file(self.scope)?);
        let judgement = judge(&subject, &file, self.with(TimeOutRule::Excused))?;
        self.takes_near_open.store(judgement.has_passed(), Ordering::SeqCst);
        done.add_uncounted(judgement);
        Ok(())
    }

    /// Once one case is too slow, the rest are over budget. With `warns`, that is a warning: a long
    /// path is too costly to fail a program on, but C++ should manage it.
    fn run_one_by_one(&self, cases: &[Case], warns: bool, done: &mut Done) -> Result<()> {
        let mut is_too_slow = false;
        for &case in cases {
            let file = stages::fixed_file(&[case], self.scope)?;
            if done.is_over() {
                break;
            } else if price::is_cheap(&file.cases) {
                self.run_file(&self.subject, &file, done)?;
            } else if is_too_slow {
                self.count(&file, Judgement::undecided(&file, UndecidedReason::OverBudget), done);
            } else {
                is_too_slow = self.run_file(&self.for_costly_files(), &file, done)?;
                let is_fair =
                    || self.subject.time_limit() <= COSTLY_TIME && price::is_fair(&file.cases);
                if is_too_slow && warns && is_fair() {
                    self.warn_of(WarningKind::SlowOnLongPath, &file, TimeOutRule::Expected, done)?;
                }
            }
        }
        Ok(())
    }

    fn run_for_warning(&self, kind: WarningKind, file: &Batch, done: &mut Done) -> Result<()> {
        self.warn_of(kind, file, TimeOutRule::Fail, done)?;
        if kind == WarningKind::SlowOnHardData && done.warning.is_some() {
            // A program that gives up on a long search says NO, and the time-out would hide that.
            let yeses: Vec<Case> =
                file.answered().filter(|&(_, yes)| yes).map(|(case, _)| case).collect();
            self.run_one_by_one(&yeses, false, done)?;
        }
        Ok(())
    }

    fn warn_of(
        &self,
        kind: WarningKind,
        file: &Batch,
        time_outs: TimeOutRule,
        done: &mut Done,
    ) -> Result<()> {
        let Some(prepared) = warnings::prepared(kind, &self.subject) else { return Ok(()) };
        let judgement = judge(&prepared, file, self.with(time_outs))?;
        match judgement.failed().map(|part| &part.failure) {
            Some(failure) if kind.covers(failure.verdict) => {
                let warning = warnings::of_failure(kind, failure, &self.subject);
                done.warning = warning.map(|warning| (warning, file.clone()));
            }
            // What went unconfirmed here would only have been a warning.
            None if judgement.undecided_reason()
                == Some(UndecidedReason::Unconfirmed(Verdict::TimeLimit)) =>
            {
                done.interruption = Some(UndecidedReason::Interrupted);
            }
            _ => done.add_uncounted(judgement),
        }
        Ok(())
    }
}
