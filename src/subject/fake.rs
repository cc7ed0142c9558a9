//! Fakes subjects and a clock, so that tests need no process and never wait.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;
use rustc_hash::FxHashMap;

use super::solver::StartSolver;
use super::{Failure, Fingerprints, Limits, Outcome, Pace, Reply, Runner, Subject, Verdict};
use crate::hdu::{format_answers, read_cases};
use crate::maze::{Case, Lengths, Maze};
use crate::solve::frontier;
use crate::support::interrupt::{self, Clock, Interrupted};

/// Each run takes this long on the fake clock, unless it times out.
const RUN_TIME: Duration = Duration::from_millis(10);
pub const TIME_LIMIT: Duration = Duration::from_secs(1);
const SHORT_LIMIT: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct FakeClock(Mutex<Duration>);

impl Clock for FakeClock {
    fn now(&self) -> Duration {
        *self.0.lock().unwrap()
    }
}

/// A fake program is given this on each run.
pub struct Call<'a> {
    pub text: &'a str,
    pub cases: &'a [Case],
    /// This many runs came before this one.
    pub number: usize,
}

impl Call<'_> {
    /// Answers correctly, except where `is_wrong` holds.
    pub fn wrong_on(&self, is_wrong: impl Fn(&Case) -> bool) -> Behaviour {
        let answer =
            |case: &Case| frontier::lengths(&case.maze).contains(case.steps) != is_wrong(case);
        Ok(self.cases.iter().map(answer).collect())
    }

    pub fn correct(&self) -> Behaviour {
        self.wrong_on(|_| false)
    }

    /// Ends with `verdict` if `when` holds for any case.
    pub fn dies_on(&self, verdict: Verdict, when: impl Fn(&Case) -> bool) -> Result<(), Verdict> {
        if self.cases.iter().any(when) { Err(verdict) } else { Ok(()) }
    }
}

/// A fake run gives its answers, or ends with a verdict and no answers.
pub type Behaviour = Result<Vec<bool>, Verdict>;

pub struct FakeProgram {
    pub subject: Subject<'static>,
    pub clock: &'static FakeClock,
    runs: Arc<AtomicUsize>,
}

impl FakeProgram {
    pub fn new(behave: impl Fn(&Call<'_>) -> Behaviour + Send + Sync + 'static) -> Self {
        Self::at(Pace::NATIVE, behave)
    }

    pub fn at(pace: Pace, behave: impl Fn(&Call<'_>) -> Behaviour + Send + Sync + 'static) -> Self {
        let clock: &'static FakeClock = Box::leak(Box::default());
        let runs: Arc<AtomicUsize> = Arc::default();
        let runner = FakeRunner { behave, clock, runs: Arc::clone(&runs) };
        let limits = Limits::new(TIME_LIMIT, SHORT_LIMIT, 32);
        Self { subject: Subject::runner("fake", runner, limits, pace), clock, runs }
    }

    pub fn runs(&self) -> usize {
        self.runs.load(Ordering::SeqCst)
    }
}

struct FakeRunner<F> {
    behave: F,
    clock: &'static FakeClock,
    runs: Arc<AtomicUsize>,
}

impl<F: Fn(&Call<'_>) -> Behaviour + Send + Sync> Runner for FakeRunner<F> {
    fn fingerprints(&self) -> Result<Fingerprints> {
        Ok(Fingerprints::default())
    }

    fn run(&self, input: &[u8], limits: Limits) -> Result<Outcome> {
        interrupt::check()?;
        let number = self.runs.fetch_add(1, Ordering::SeqCst);
        let cases = &read_cases(input).unwrap_or_default();
        let call = Call { text: str::from_utf8(input)?, cases, number };
        let behaviour = (self.behave)(&call);
        let cost = if behaviour == Err(Verdict::TimeLimit) { limits.cpu } else { RUN_TIME };
        *self.clock.0.lock().unwrap() += cost;
        Ok(match behaviour {
            Ok(answers) => Outcome::of_output(format_answers(&answers)),
            Err(verdict) => {
                Outcome { failure: Some(Failure::new(verdict, None)), ..Outcome::default() }
            }
        })
    }
}

/// Returns a subject that answers correctly, unless `failure` makes the whole file fail.
pub fn failing<'a>(
    pace: Pace,
    failure: impl Fn(&[Case]) -> Option<Failure> + Send + Sync + 'a,
) -> Subject<'a> {
    Subject::in_process("fake", FakeSolver { failure, known: Mutex::default() }, pace)
}

struct FakeSolver<F> {
    failure: F,
    known: Mutex<FxHashMap<Maze, Lengths>>,
}

impl<F: Fn(&[Case]) -> Option<Failure> + Send + Sync> StartSolver for FakeSolver<F> {
    fn run(&self, cases: &[Case]) -> Result<Outcome, Interrupted> {
        let mut known = self.known.lock().unwrap();
        let reply = |case: &Case| {
            let lengths = known.entry(case.maze).or_insert_with(|| frontier::lengths(&case.maze));
            Reply::of(lengths.contains(case.steps))
        };
        let replies = cases.iter().map(reply).collect();
        Ok(Outcome { replies, failure: (self.failure)(cases), ..Outcome::default() })
    }

    fn run_every_t(&self, mazes: &[Maze]) -> Result<Outcome, Interrupted> {
        self.run(&mazes.iter().flat_map(|maze| maze.every_case()).collect::<Vec<Case>>())
    }
}
