//! A solver or a runner, with a name.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use anyhow::Result;

use super::runner::{Limits, MAZES_PER_FILE, Runner};
use super::solver::StartSolver;
use super::{Code, Outcome, Solver};
use crate::hdu::format_cases;
use crate::maze::{Case, Maze};

#[derive(Clone)]
pub struct Subject<'a> {
    name: Arc<str>,
    kind: Kind<'a>,
    is_frontier: bool,
    code: Option<Arc<Code>>,
    debug_build: Option<Arc<LazyLock<Option<DebugBuild>, MakeDebugBuild>>>,
}

/// The same C or C++, built without optimization.
pub struct DebugBuild {
    pub subject: Subject<'static>,
    pub is_sanitized: bool,
}

type MakeDebugBuild = Box<dyn FnOnce() -> Option<DebugBuild> + Send>;

#[derive(Clone)]
enum Kind<'a> {
    Solver(Arc<dyn StartSolver + 'a>),
    Runner(Arc<dyn Runner>, Limits),
}

impl<'a> Subject<'a> {
    /// `start` is called for each file.
    pub fn solver<S: Solver>(name: &str, start: impl Fn() -> S + Send + Sync + 'a) -> Self {
        Self::new(name, Kind::Solver(Arc::new(start)))
    }

    pub fn runner(name: &str, runner: impl Runner + 'static, limits: Limits) -> Self {
        Self::new(name, Kind::Runner(Arc::new(runner), limits))
    }

    fn new(name: &str, kind: Kind<'a>) -> Self {
        Self { name: name.into(), kind, is_frontier: false, code: None, debug_build: None }
    }

    pub(super) fn with_code(self, code: Option<Code>) -> Self {
        Self { code: code.map(Arc::new), ..self }
    }

    pub(super) fn with_debug_build(
        self,
        make: impl FnOnce() -> Option<DebugBuild> + Send + 'static,
    ) -> Self {
        Self { debug_build: Some(Arc::new(LazyLock::new(Box::new(make)))), ..self }
    }

    /// Only a program that was given as source has this.
    pub fn code(&self) -> Option<&Code> {
        self.code.as_deref()
    }

    /// Whether it was compiled here from C or C++, with no sanitizers.
    pub fn is_plain_c(&self) -> bool {
        self.debug_build.is_some()
    }

    /// The first call compiles it, and any other waits for that.
    pub fn debug_build(&self) -> Option<&DebugBuild> {
        LazyLock::force(self.debug_build.as_ref()?).as_ref()
    }

    pub(super) fn marked_as_frontier(self) -> Self {
        Self { is_frontier: true, ..self }
    }

    /// Whether it is the oracle that judges what exhaustive search cannot.
    pub fn is_frontier(&self) -> bool {
        self.is_frontier
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// A runner is slow to start, and can time out.
    pub fn is_runner(&self) -> bool {
        matches!(self.kind, Kind::Runner(..))
    }

    /// Whether it reads the cases itself, as a solution sent to the judge does.
    pub fn is_whole_program(&self) -> bool {
        matches!(&self.kind, Kind::Runner(runner, _) if !runner.is_function())
    }

    /// How many mazes, each with every T, to put in a file where there are many more.
    pub fn mazes_per_file(&self) -> usize {
        match &self.kind {
            Kind::Solver(_) => MAZES_PER_FILE,
            Kind::Runner(runner, _) => runner.mazes_per_file(),
        }
    }

    /// A hash that changes when a runner's code does.
    pub fn fingerprint(&self) -> Option<u64> {
        match &self.kind {
            Kind::Solver(_) => None,
            Kind::Runner(runner, _) => Some(runner.fingerprint()),
        }
    }

    /// The limit on CPU time for one file. A solver has none.
    pub fn time_limit(&self) -> Duration {
        match &self.kind {
            Kind::Solver(_) => Duration::MAX,
            Kind::Runner(_, limits) => limits.cpu,
        }
    }

    pub fn with_time_limit(&self, cpu: Duration) -> Self {
        self.with_limits(|limits| limits.with_cpu(cpu))
    }

    /// With just enough time for a small input, to spot a hang cheaply. A time-out proves nothing.
    pub fn with_short_limit(&self) -> Self {
        self.with_limits(Limits::shortened)
    }

    /// The memory limit grows with the stack, so that it is not what stops the program.
    pub fn with_stack(&self, mib: u64) -> Self {
        self.with_limits(|limits| limits.with_stack(mib))
    }

    fn with_limits(&self, change: impl FnOnce(Limits) -> Limits) -> Self {
        let mut changed = self.clone();
        if let Kind::Runner(_, limits) = &mut changed.kind {
            *limits = change(*limits);
        }
        changed
    }

    /// Runs the cases in order as one file, from a fresh start. An error means that the subject
    /// could not be run, not that it failed.
    pub fn run(&self, cases: &[Case]) -> Result<Outcome> {
        match &self.kind {
            Kind::Solver(solver) => Ok(solver.run(cases)?),
            Kind::Runner(runner, limits) => runner.run(format_cases(cases).as_bytes(), *limits),
        }
    }

    /// The same, but a whole program gets the cases as `bytes` lay them out.
    pub fn run_as_written(&self, cases: &[Case], bytes: &[u8]) -> Result<Outcome> {
        match &self.kind {
            Kind::Runner(runner, limits) if !runner.is_function() => runner.run(bytes, *limits),
            _ => self.run(cases),
        }
    }

    /// Runs the file that holds each maze with every T. It is quicker than listing those cases.
    pub fn run_every_t(&self, mazes: &[Maze]) -> Result<Outcome> {
        match &self.kind {
            Kind::Solver(solver) => Ok(solver.run_every_t(mazes)?),
            Kind::Runner(runner, limits) => runner.run_every_t(mazes, *limits),
        }
    }
}
