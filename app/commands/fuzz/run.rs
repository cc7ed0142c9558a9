//! Runs the processes, and turns the first that fails into a finding.

use std::cell::OnceCell;
use std::path::{self, Path};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use tempfile::TempDir;
use tempter::internal::checks::{Progress, Report};
use tempter::internal::compare::{Batch, FailedPart, Policy, Totals, judge};
use tempter::internal::corpus::{Finding, FollowUp};
use tempter::internal::generate::{Draws, Seed, price};
use tempter::internal::solve::Oracles;
use tempter::internal::subject::{Failure, Subject, Verdict};
use tempter::internal::support::interrupt::{self, Deadline, SystemClock};
use tempter::internal::support::message::message;
use tempter::internal::support::parallel::Threads;
use tempter::internal::support::{files, log_error};

use super::inputs::{Seeds, check_writable, copy_new_inputs};
use super::worker::{Branch, EarlyEnd, FuzzProcess, WorkerStatus, reach};
use crate::program::{FuzzBuild, Settings, Source};

/// libFuzzer's files get a folder of their own, so the corpus may also hold HDU files.
const INPUTS_FOLDER: &str = "libfuzzer";
const SAVE_EVERY: Duration = Duration::from_secs(1);

/// After a time-out that a correct function could have too, mazes must have this many fewer loops
/// than the one that timed out.
const LOOPS_DROPPED_AFTER_TIME_OUT: u64 = 2;

pub struct Fuzzing<'a> {
    pub source: &'a Path,
    pub build: &'a FuzzBuild,
    pub corpus: &'a Path,
    pub seed: &'a Seed,
    pub max_side: usize,
    pub time: Duration,
}

impl Fuzzing<'_> {
    pub fn run(
        &self,
        seeds: &Seeds,
        follow_up: &FollowUp,
        progress: Progress<'_>,
    ) -> Result<Report> {
        let mut report = Report::default();
        let inputs = path::absolute(self.corpus.join(INPUTS_FOLDER))?;
        files::create_folder(&self.corpus.join(INPUTS_FOLDER))?;
        check_writable(&inputs)?;
        let seed_folder = self.build.scratch.path().join("seeds");
        seeds.write(&seed_folder)?;
        for name in &seeds.cut_files {
            let why = format!("some seeds have a side outside 2 to {}", self.max_side);
            report.skip("reader", name, why);
        }

        let deadline = Deadline::after(self.time, &SystemClock);
        let mut draws = Draws::new(self.seed, 0);
        let (mut max_loops, mut branches) = (self.loops_of_open_maze(), Vec::new());
        let mut has_mutated = false;
        let has_stopped =
            |report: &Report| !report.findings.is_empty() || report.unconfirmed.is_some();
        while !has_stopped(&report) && !deadline.has_passed() && !interrupt::is_due() {
            // The workers may not write in the user's corpus, so they share a copy of it.
            let folder = TempDir::new_in(&self.build.scratch)?;
            let shared_inputs = folder.path().join(INPUTS_FOLDER);
            copy_new_inputs(&inputs, &shared_inputs)?;
            let mut workers: Vec<FuzzProcess<'_>> = Vec::new();
            for number in 0..=Threads::All.count() {
                workers.push(FuzzProcess {
                    build: self.build,
                    folder: folder.path(),
                    corpus_folders: [&shared_inputs, &seed_folder],
                    status_file: folder.path().join(number.to_string()),
                    is_follower: number == Threads::All.count(),
                    // With 0, libFuzzer would pick its own.
                    seed: 1 + draws.below(i32::MAX as u32),
                    max_side: self.max_side,
                    max_loops,
                    time: deadline.time_left(),
                });
            }
            // The inputs are saved during the run, so a run that is killed loses only its last
            // second.
            let next_save = Mutex::new(Deadline::after(SAVE_EVERY, &SystemClock));
            let save_and_show = |mazes: u64| {
                if let Ok(mut due) = next_save.lock()
                    && due.has_passed()
                {
                    log_error("saving the corpus", copy_new_inputs(&shared_inputs, &inputs));
                    *due = Deadline::after(SAVE_EVERY, &SystemClock);
                }
                progress(mazes);
            };
            let ends = self.run_workers(&workers, deadline, &report.totals, &save_and_show)?;
            if let Err(error) = copy_new_inputs(&shared_inputs, &inputs) {
                report.skip("tempter", "keeping the corpus", format!("{error:#}"));
            }
            for (worker, end) in workers.iter().zip(ends) {
                let status = self.status(&worker.status_file);
                if worker.is_follower {
                    branches = merged(&status.branches, &branches);
                } else if !status.history.is_empty() {
                    report.totals.add(&status.totals);
                    has_mutated |= status.has_mutated;
                    max_loops = max_loops.min(status.max_loops);
                }
                if let Some(end) = end.filter(|_| !has_stopped(&report)) {
                    let examined = self.examine(&status, &end, follow_up, &mut report);
                    interrupt::ignore_if_interrupted(examined)?;
                    if let Some(last) = status.history.last().filter(|_| end.timed_out) {
                        let loops = u64::from(last.maze.loops());
                        let fewer = loops.saturating_sub(LOOPS_DROPPED_AFTER_TIME_OUT);
                        max_loops = max_loops.min(fewer.max(price::MAX_CHEAP_LOOPS.into()));
                    }
                }
            }
        }
        if !has_stopped(&report) {
            self.conclude(max_loops, has_mutated, &mut report);
        }
        report.coverage = Some(reach(&branches, self.build));
        Ok(report)
    }

    fn loops_of_open_maze(&self) -> u64 {
        ((self.max_side - 1) * (self.max_side - 1)) as u64
    }

    /// Says what a run that found nothing has covered.
    fn conclude(&self, max_loops: u64, has_mutated: bool, report: &mut Report) {
        let (name, possible) = (self.source.display().to_string(), self.loops_of_open_maze());
        if max_loops < possible {
            let why = format!(
                "it is too slow on those with over {max_loops} loops, of {possible} possible"
            );
            report.skip(&name, "near-open mazes", why);
        }
        if has_mutated {
            report.pass(&name, "fuzzing", &report.totals.clone());
        } else {
            report.inconclusive_reason = Some(message!("short-no-fuzzing"));
        }
    }

    fn status(&self, file: &Path) -> WorkerStatus {
        WorkerStatus::read(file, &self.source.display().to_string(), self.max_side)
    }

    /// Runs the workers until the deadline, or until one of them ends. A call that is running at
    /// the deadline may be a hang, so it is left to return or to time out.
    fn run_workers(
        &self,
        workers: &[FuzzProcess<'_>],
        deadline: Deadline,
        earlier: &Totals,
        progress: Progress<'_>,
    ) -> Result<Vec<Option<EarlyEnd>>> {
        let has_one_ended = AtomicBool::new(false);
        let show_progress = || {
            let mut totals = earlier.clone();
            for worker in workers.iter().filter(|worker| !worker.is_follower) {
                totals.add(&self.status(&worker.status_file).totals);
            }
            progress(totals.mazes());
        };
        let run = |worker: &FuzzProcess<'_>| {
            let totals_at_deadline: OnceCell<Totals> = OnceCell::new();
            let has_returned = || {
                let status = self.status(&worker.status_file);
                status.history.is_empty()
                    || status.totals != *totals_at_deadline.get_or_init(|| status.totals.clone())
            };
            let end = worker.run(&|| {
                if worker.is_follower {
                    show_progress();
                }
                has_one_ended.load(Ordering::SeqCst) || deadline.has_passed() && has_returned()
            });
            has_one_ended.fetch_or(!matches!(end, Ok(None)), Ordering::SeqCst);
            end
        };
        thread::scope(|scope| {
            let running: Vec<_> =
                workers.iter().map(|worker| scope.spawn(|| run(worker))).collect();
            let joined = running.into_iter().map(|thread| thread.join());
            joined.map(|end| end.expect("a worker does not panic")).collect()
        })
    }

    /// Adds a finding, unless the failure was a time-out that a correct function could have too.
    fn examine(
        &self,
        status: &WorkerStatus,
        end: &EarlyEnd,
        follow_up: &FollowUp,
        report: &mut Report,
    ) -> Result<()> {
        ensure!(!status.history.is_empty(), "libFuzzer did not start:\n{}", end.stderr.trim_end());
        let history = Batch::new(&status.history, Oracles::QUICK)?;
        let has_crashed = !end.timed_out && !status.is_wrong;
        let sanitize = has_crashed && self.build.language.is_c_or_cpp();
        let settings = Settings { sanitize, ..self.build.settings.clone() };
        let name = self.source.display().to_string();
        // A crash needs no oracle, so it is a failure even if it never comes again.
        let crash = has_crashed.then(|| as_observed(&history, status, end));
        let Some(subject) =
            interrupt::ignore_if_interrupted(Source::File(self.source).build(&settings))?
        else {
            if let (Some(crash), Some(store)) = (crash, &follow_up.store) {
                let mut finding = Finding::new(&name, history, crash);
                store.save_finding(true, &mut finding, None);
                report.add_finding(finding);
            }
            report.unconfirmed = status.is_wrong.then_some(Verdict::WrongAnswer);
            return Ok(());
        };
        let last_case = history.cases[history.len() - 1];
        report.needs_sanitizers = sanitize;
        match repeat(&history, &subject)?.or(crash.map(|crash| FailedPart::whole(history, crash))) {
            Some(failed) => report.add_finding(follow_up.finding(&subject, failed)),
            None if status.is_wrong => {
                report.unconfirmed = Some(Verdict::WrongAnswer);
                let case = last_case.to_string().trim_end().replace('\n', " ");
                report.inconclusive_reason =
                    Some(message!("short-not-repeated", cases = status.totals.cases, case = case));
            }
            None => {
                report.totals.over_budget += 1;
                report.totals.count_given_up(subject.name(), 1);
            }
        }
        Ok(())
    }
}

/// Returns what either of two runs of one executable reached. A run that never started has no
/// branches.
fn merged(one: &[Branch], other: &[Branch]) -> Vec<Branch> {
    if one.len() != other.len() {
        return [one, other].concat();
    }
    let either = |(one, other): (&Branch, &Branch)| if one.is_reached { *one } else { *other };
    one.iter().zip(other).map(either).collect()
}

/// Runs the last case alone, and then after those that came before it.
fn repeat(history: &Batch, subject: &Subject<'_>) -> Result<Option<FailedPart>> {
    for batch in [&history.part([history.len() - 1]), history] {
        if let Some(failed) = judge(subject, batch, Policy::FAIR)?.failures().pop() {
            return Ok(Some(failed));
        }
    }
    Ok(None)
}

/// Describes a crash as it was seen under libFuzzer.
fn as_observed(history: &Batch, status: &WorkerStatus, end: &EarlyEnd) -> Failure {
    let cause = message!("cause-under-fuzzer", cases = status.totals.cases);
    let (index, stderr) = (Some(history.len() - 1), end.stderr.clone());
    Failure { index, stderr, ..Failure::new(Verdict::RuntimeError, cause) }
}
