//! A [`Subject`] is a named solver, or a named [`Runner`] of a program with its [`Limits`].

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Result;

use super::built_in::{Fast, Pruned};
use super::effort::{Pace, effort_of};
use super::solver::StartSolver;
use super::{BuiltIn, Outcome, Solver, Verdict};
use crate::hdu::format_cases;
use crate::maze::{Case, Maze};
use crate::solve::Budget;
use crate::support::exclusive;

/// A run that is idle after this many CPU limits plus the slack has timed out.
const WALL_FACTOR: u32 = 2;
const WALL_SLACK: Duration = Duration::from_secs(1);
/// A time-out under the short limit is never a finding, so it needs no slack.
const SHORT_WALL_FACTOR: u32 = 3;

/// With every T these make under 3,000 cases, which is as many as any program is expected to take.
const MAZES_PER_FILE: usize = 61;

pub trait Runner: Send + Sync {
    /// Runs one input from a fresh start. An error means that it could not be run.
    fn run(&self, input: &[u8], limits: Limits) -> Result<Outcome>;

    /// Runs the input that holds each maze with every T.
    fn run_every_t(&self, mazes: &[Maze], limits: Limits) -> Result<Outcome> {
        let cases: Vec<Case> = mazes.iter().flat_map(|maze| maze.every_case()).collect();
        self.run(format_cases(&cases).as_bytes(), limits)
    }

    /// Returns whether tempter's own driver reads the input, and not the user's code.
    fn is_function(&self) -> bool {
        false
    }

    /// Returns how many mazes, each with every T, to put in a file where there are many more.
    fn mazes_per_file(&self) -> usize {
        MAZES_PER_FILE
    }

    /// Returns hashes that change when the code does.
    fn fingerprints(&self) -> Result<Fingerprints>;
}

#[derive(Clone, Copy, Default)]
pub struct Fingerprints {
    /// Covers the files that it is started with. Every release stores this in a census's progress.
    pub files: u64,
    /// Covers all its code, with the headers and modules that those files bring in.
    pub code: u64,
}

/// One run may use this much time and memory.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_mib: u64,
    /// This is `None` for the default stack.
    pub stack_mib: Option<u64>,
    /// This much CPU time is ample for start-up and a few small cases.
    short_cpu: Duration,
}

impl Limits {
    pub fn new(cpu: Duration, short_cpu: Duration, memory_mib: u64) -> Self {
        Self { cpu, wall: WALL_FACTOR * cpu + WALL_SLACK, memory_mib, stack_mib: None, short_cpu }
    }

    pub fn with_cpu(self, cpu: Duration) -> Self {
        Self { stack_mib: self.stack_mib, ..Self::new(cpu, self.short_cpu, self.memory_mib) }
    }

    pub fn with_wall(self, wall: Duration) -> Self {
        Self { wall, ..self }
    }

    pub(super) fn with_stack(self, mib: u64) -> Self {
        Self { stack_mib: Some(mib), memory_mib: self.memory_mib + mib, ..self }
    }

    pub(super) fn shortened(self) -> Self {
        let cpu = self.cpu.min(self.short_cpu);
        Self { cpu, wall: SHORT_WALL_FACTOR * cpu, ..self }
    }
}

/// A run is far slower than usual if it takes over this many times its usual effort, and over the
/// short limit divided by this.
const FAR_SLOWER: u32 = 4;
/// It takes this much effort to print up to the limit on output, a word at a time.
const FLOOD_EFFORT: u64 = 60_000;

#[derive(Clone)]
pub struct Subject<'a> {
    name: Arc<str>,
    kind: SubjectKind<'a>,
    pace: Pace,
    /// This is set once it has failed beside a copy of itself and passed alone.
    copies_interfere: Arc<AtomicBool>,
    /// Says which of tempter's own solvers it is, and its budget for a case.
    built_in: Option<(BuiltIn, Budget)>,
    /// Holds what its creator knows of it, such as its source. The library does not look inside.
    origin: Option<Arc<dyn Any + Send + Sync>>,
}

#[derive(Clone)]
enum SubjectKind<'a> {
    Solver(Arc<dyn StartSolver + 'a>),
    Runner(Arc<dyn Runner>, Limits),
}

impl<'a> Subject<'a> {
    /// `start` is called for each file.
    pub fn solver<S: Solver>(name: &str, start: impl Fn() -> S + Send + Sync + 'a) -> Self {
        Self::in_process(name, start, Pace::IN_PROCESS)
    }

    pub(super) fn in_process(name: &str, start: impl StartSolver + 'a, pace: Pace) -> Self {
        Self::new(name, SubjectKind::Solver(Arc::new(start)), pace)
    }

    pub fn runner(name: &str, runner: impl Runner + 'static, limits: Limits, pace: Pace) -> Self {
        Self::new(name, SubjectKind::Runner(Arc::new(runner), limits), pace)
    }

    fn new(name: &str, kind: SubjectKind<'a>, pace: Pace) -> Self {
        let (name, copies_interfere) = (name.into(), Arc::default());
        Self { name, kind, pace, copies_interfere, built_in: None, origin: None }
    }

    pub fn with_origin(self, origin: impl Any + Send + Sync) -> Self {
        Self { origin: Some(Arc::new(origin)), ..self }
    }

    pub fn origin<T: Any>(&self) -> Option<&T> {
        self.origin.as_ref()?.downcast_ref()
    }

    pub fn built_in(&self) -> Option<(BuiltIn, Budget)> {
        self.built_in
    }

    /// Returns whether it is the oracle that judges what exhaustive search cannot.
    pub fn is_frontier(&self) -> bool {
        matches!(self.built_in, Some((BuiltIn::Frontier, _)))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns whether it runs as a process of its own.
    pub fn is_program(&self) -> bool {
        matches!(self.kind, SubjectKind::Runner(..))
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// Returns the effort of a run on `cases` cases that ended as `outcome` did. A run that is far
    /// slower than its language's pace counts for its CPU time, or a slow program would be waited
    /// on for minutes.
    pub fn effort(&self, cases: usize, outcome: &Outcome) -> u64 {
        let usual = self.pace.of_file(cases);
        let is_far_slower = effort_of(outcome.cpu / FAR_SLOWER) > usual
            && outcome.cpu > self.with_short_limit().time_limit() / FAR_SLOWER;
        match outcome.failure.as_ref().map(|failure| failure.verdict) {
            Some(Verdict::TimeLimit) => effort_of(self.time_limit()),
            Some(Verdict::RuntimeError) if self.pace.crash > 0 => usual + self.pace.crash,
            Some(Verdict::OutputLimit) => usual + FLOOD_EFFORT,
            _ if is_far_slower => effort_of(outcome.cpu),
            _ => usual,
        }
    }

    pub fn copies_interfere(&self) -> bool {
        self.copies_interfere.load(Ordering::SeqCst)
    }

    /// From now on, each of its runs has no other program running.
    pub fn keep_copies_apart(&self) {
        self.copies_interfere.store(true, Ordering::SeqCst);
    }

    /// Returns whether it reads the cases itself, as a solution sent to the judge does.
    pub fn is_whole_program(&self) -> bool {
        matches!(&self.kind, SubjectKind::Runner(runner, _) if !runner.is_function())
    }

    /// Returns how many mazes, each with every T, to put in a file where there are many more.
    pub fn mazes_per_file(&self) -> usize {
        match &self.kind {
            SubjectKind::Solver(_) => MAZES_PER_FILE,
            SubjectKind::Runner(runner, _) => runner.mazes_per_file(),
        }
    }

    /// Returns `None` for a solver.
    pub fn fingerprints(&self) -> Result<Option<Fingerprints>> {
        match &self.kind {
            SubjectKind::Solver(_) => Ok(None),
            SubjectKind::Runner(runner, _) => runner.fingerprints().map(Some),
        }
    }

    /// Returns the limit on CPU time for one file. A solver has none.
    pub fn time_limit(&self) -> Duration {
        match &self.kind {
            SubjectKind::Solver(_) => Duration::MAX,
            SubjectKind::Runner(_, limits) => limits.cpu,
        }
    }

    pub fn with_time_limit(&self, cpu: Duration) -> Self {
        self.with_limits(|limits| limits.with_cpu(cpu))
    }

    pub fn with_memory_limit(&self, memory_mib: u64) -> Self {
        self.with_limits(|limits| Limits { memory_mib, ..limits })
    }

    /// Leaves just enough time for a small input, to spot a hang cheaply. A time-out proves
    /// nothing.
    pub fn with_short_limit(&self) -> Self {
        self.with_limits(Limits::shortened)
    }

    /// The memory limit grows with the stack, so that it is not what stops the program.
    pub fn with_stack(&self, mib: u64) -> Self {
        self.with_limits(|limits| limits.with_stack(mib))
    }

    fn with_limits(&self, change: impl FnOnce(Limits) -> Limits) -> Self {
        let mut changed = self.clone();
        if let SubjectKind::Runner(_, limits) = &mut changed.kind {
            *limits = change(*limits);
        }
        changed
    }

    /// Runs the cases in order as one file, from a fresh start. An error means that the subject
    /// could not be run, not that it failed.
    pub fn run(&self, cases: &[Case]) -> Result<Outcome> {
        match &self.kind {
            SubjectKind::Solver(solver) => Ok(solver.run(cases)?),
            SubjectKind::Runner(runner, limits) => {
                let input = format_cases(cases);
                self.run_program(input.len(), || runner.run(input.as_bytes(), *limits))
            }
        }
    }

    /// Works like `run`, but gives a whole program the cases as `bytes` lay them out.
    pub fn run_as_written(&self, cases: &[Case], bytes: &[u8]) -> Result<Outcome> {
        match &self.kind {
            SubjectKind::Runner(runner, limits) if !runner.is_function() => {
                self.run_program(bytes.len(), || runner.run(bytes, *limits))
            }
            _ => self.run(cases),
        }
    }

    /// Runs the file that holds each maze with every T. It is quicker than listing those cases.
    pub fn run_every_t(&self, mazes: &[Maze]) -> Result<Outcome> {
        match &self.kind {
            SubjectKind::Solver(solver) => Ok(solver.run_every_t(mazes)?),
            SubjectKind::Runner(runner, limits) => {
                self.run_program(mazes.len(), || runner.run_every_t(mazes, *limits))
            }
        }
    }

    /// Runs a program once it is allowed to. `size` counts the input's bytes or mazes, for the log.
    fn run_program(&self, size: usize, run: impl FnOnce() -> Result<Outcome>) -> Result<Outcome> {
        let outcome = if self.copies_interfere() {
            exclusive::without_other_programs(run)?
        } else {
            exclusive::as_a_program(run)?
        };
        let end = outcome.failure.as_ref().map_or("exit 0", |failure| failure.verdict.code());
        let (name, lines, cpu) = (&self.name, outcome.replies.len(), outcome.cpu);
        log::debug!("ran {name:?} on an input of size {size}: {end}, {lines} lines, {cpu:.1?}");
        Ok(outcome)
    }
}

impl BuiltIn {
    pub fn subject(self, budget: Budget) -> Subject<'static> {
        let subject = match self {
            // These two are put through billions of cases, so they are not boxed.
            Self::Pruned => Subject::solver(self.name(), move || Pruned(budget)),
            Self::Fast => Subject::solver(self.name(), move || Fast(budget)),
            _ => Subject::solver(self.name(), move || {
                let mut solver = self.start(budget);
                move |case: &Case| solver.solve(case)
            }),
        };
        Subject { built_in: Some((self, budget)), ..subject }
    }
}
