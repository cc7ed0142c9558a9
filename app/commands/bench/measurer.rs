//! Measures what a subject and its baseline cost on a file, and checks their answers as it does so.

use std::collections::HashSet;
use std::iter;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use tempter::internal::checks::Scope;
use tempter::internal::compare::{
    Batch, BatchResult, Decision, FailedPart, Judgement, Policy, TimeOutRule, UndecidedReason,
    judge,
};
use tempter::internal::maze::Case;
use tempter::internal::solve::Budget;
use tempter::internal::subject::{BuiltIn, Subject};
use tempter::internal::support::interrupt::Interrupted;

use crate::program::{CompileError, FromSource, Harness, HarnessJob, Instrument};

/// Being slow is what is measured here, so it is no failure.
const POLICY: Policy = Policy::of(TimeOutRule::Excused);
/// Counting stops at this many blocks for each second of the time limit. Few programs run more.
const BLOCKS_PER_SECOND: f64 = 2e9;
/// Cases share a process if they take up to this many blocks, or a few times the worst so far.
const QUICK_BLOCKS: u64 = 20_000_000;
const TIMES_THE_WORST: u64 = 4;
const MAX_CASES_PER_RUN: u64 = 32;
/// Each fixed case that is cut off takes a whole time limit, so only so many are waited for.
const MIN_CUT_OFFS: usize = 8;
const TIME_FOR_CUT_OFFS: Duration = Duration::from_secs(4);
/// A case is repeated in its file until starting the program is under a third of the time.
const COPIES: [usize; 4] = [1, 8, 64, 512];
const TIMES_THE_START: u64 = 3;
/// Other work on the machine only ever adds time, so the least of several runs is taken.
const TIMINGS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum CostUnit {
    Blocks,
    Nodes,
    Seconds,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    /// Blocks, nodes or nanoseconds.
    pub amount: u64,
    /// A run was stopped at the limit, so the true cost is higher.
    pub is_cut_off: bool,
}

impl Cost {
    pub fn of(amount: u64) -> Self {
        Self { amount, is_cut_off: false }
    }

    pub fn plus(self, other: Self) -> Self {
        let amount = self.amount.saturating_add(other.amount);
        Self { amount, is_cut_off: self.is_cut_off || other.is_cut_off }
    }

    /// A cost of nothing counts as one, so that there always is a ratio.
    pub fn over(self, other: Self) -> f64 {
        self.amount.max(1) as f64 / other.amount.max(1) as f64
    }
}

enum Counter {
    Blocks(Arc<Harness>),
    Nodes(BuiltIn, Budget),
    Clock,
}

pub struct Measurer<'a> {
    pub subject: &'a Subject<'static>,
    counter: Counter,
    /// The subject takes this many nanoseconds on a file with no case.
    start: OnceLock<u64>,
    fixed_cut_off: Mutex<HashSet<Case>>,
    /// The first failure. It interrupts the measuring, as a wrong subject's speed is of no use.
    pub failed: OnceLock<FailedPart>,
}

impl<'a> Measurer<'a> {
    pub fn timing(subject: &'a Subject<'static>) -> Self {
        Self {
            subject,
            counter: Counter::Clock,
            start: OnceLock::new(),
            fixed_cut_off: Mutex::default(),
            failed: OnceLock::new(),
        }
    }

    /// Returns the most exact unit in which `subject` can be measured.
    pub fn best_unit(subject: &Subject<'_>) -> CostUnit {
        match (subject.built_in(), subject.recipe()) {
            (Some(_), _) => CostUnit::Nodes,
            (_, Some(recipe)) if recipe.language.is_native() => CostUnit::Blocks,
            _ => CostUnit::Seconds,
        }
    }

    /// Measures in the best unit. Returns `None` if the compiler cannot count blocks.
    pub fn counting(subject: &'a Subject<'static>) -> Result<Option<Self>> {
        let counter = match (subject.built_in(), subject.recipe().zip(subject.code())) {
            (Some((solver, budget)), _) => Counter::Nodes(solver, budget),
            (_, Some((recipe, code))) if recipe.language.is_native() => {
                match Harness::build(recipe, &code.text, Instrument::CountingBlocks) {
                    Ok(harness) => Counter::Blocks(Arc::new(harness)),
                    Err(error) => {
                        log::info!("no counting build: {}", error.downcast::<CompileError>()?);
                        return Ok(None);
                    }
                }
            }
            _ => Counter::Clock,
        };
        Ok(Some(Self { counter, ..Self::timing(subject) }))
    }

    pub fn unit(&self) -> CostUnit {
        match self.counter {
            Counter::Blocks(_) => CostUnit::Blocks,
            Counter::Nodes(..) => CostUnit::Nodes,
            Counter::Clock => CostUnit::Seconds,
        }
    }

    /// Returns the cost at which a run is stopped.
    pub fn limit(&self) -> u64 {
        match self.counter {
            Counter::Blocks(_) => {
                (self.subject.time_limit().as_secs_f64() * BLOCKS_PER_SECOND) as u64
            }
            Counter::Nodes(_, budget) => budget.0,
            Counter::Clock => nanoseconds(self.subject.time_limit()),
        }
    }

    pub fn of_file(&self, file: &Batch) -> Result<Cost> {
        self.in_parts(file, &|part| self.run(part))
    }

    /// Times `file` in the user's own build, and takes `start` out of each run.
    pub fn time_of_file(&self, file: &Batch, start: u64) -> Result<Cost> {
        self.in_parts(file, &|part| {
            let whole = self.time(part)?;
            Ok(Cost { amount: whole.amount.saturating_sub(start), ..whole })
        })
    }

    /// A file that reaches the limit is measured in halves, so only a single case is ever cut off.
    fn in_parts(&self, file: &Batch, run: &dyn Fn(&Batch) -> Result<Cost>) -> Result<Cost> {
        let (whole, middle) = (run(file)?, file.len() / 2);
        if !whole.is_cut_off || middle == 0 {
            return file.cases.first().map_or(Ok(whole), |case| self.of_fixed_case(case, whole));
        }
        let first = self.in_parts(&file.part(0..middle), run)?;
        Ok(first.plus(self.in_parts(&file.part(middle..file.len()), run)?))
    }

    /// Passes `cost` on, unless too many fixed cases have now been cut off.
    pub fn of_fixed_case(&self, case: &Case, cost: Cost) -> Result<Cost> {
        let cut_off = &mut *self.fixed_cut_off.lock().unwrap_or_else(PoisonError::into_inner);
        cut_off.extend(cost.is_cut_off.then_some(*case));
        let affordable = TIME_FOR_CUT_OFFS.div_duration_f64(self.subject.time_limit()) as usize;
        let max = affordable.max(MIN_CUT_OFFS);
        ensure!(
            cut_off.len() <= max,
            "{} reaches the limit on more than {max} of the fixed cases, so it cannot be measured on \
             them. Lower --max-side, give other DATA, or let `tempter diff` look for an endless loop",
            self.subject.name()
        );
        Ok(cost)
    }

    /// Says how many cases to give [`Self::of_each`] at once, if `worst` is the highest cost so
    /// far.
    pub fn cases_per_run(&self, worst: Cost) -> usize {
        let cases = match self.counter {
            Counter::Blocks(_) => QUICK_BLOCKS / worst.amount.max(1),
            _ => 1,
        };
        cases.clamp(1, MAX_CASES_PER_RUN) as usize
    }

    /// Returns the cost of each case as a file of its own. A costly case is run only when the
    /// iterator reaches it.
    pub fn of_each<'b>(
        &'b self,
        cases: &'b Batch,
        worst: Cost,
    ) -> Result<impl Iterator<Item = Result<Cost>> + use<'a, 'b>> {
        let quick = match &self.counter {
            Counter::Blocks(harness) if cases.len() > 1 => {
                let max_work = worst.amount.saturating_mul(TIMES_THE_WORST).max(QUICK_BLOCKS);
                self.in_one_process(harness, cases, max_work.min(self.limit()))?
            }
            _ => vec![None; cases.len()],
        };
        Ok(quick.into_iter().enumerate().map(move |(at, quick)| match (quick, &self.counter) {
            (Some(cost), _) => Ok(cost),
            (None, Counter::Clock) => self.least_time(&cases.part([at]), worst),
            (None, _) => self.run(&cases.part([at])),
        }))
    }

    /// Measures the cases in one process. A case that did not simply pass gets `None`.
    fn in_one_process(
        &self,
        harness: &Harness,
        cases: &Batch,
        max_work: u64,
    ) -> Result<Vec<Option<Cost>>> {
        let files: Vec<Batch> = (0..cases.len()).map(|at| cases.part([at])).collect();
        let inputs: Vec<_> = files.iter().map(Batch::input).collect();
        let jobs = inputs.iter().map(|input| HarnessJob { selection: "", input, max_work });
        let outcomes = harness.run_each(&jobs.collect::<Vec<HarnessJob<'_>>>())?;
        let costs = files.iter().zip(outcomes).map(|(file, outcome)| {
            let result = BatchResult::of(self.subject, &file.expected, &outcome);
            (result.is_pass() && result.work > 0).then_some(Cost::of(result.work))
        });
        Ok(costs.collect())
    }

    /// Times one case, and does so several times unless it is far below `worst`.
    pub fn least_time(&self, case: &Batch, worst: Cost) -> Result<Cost> {
        let mut least = self.time_without_start(case)?;
        for _ in 1..TIMINGS {
            if least.amount >= worst.amount / 2 && !least.is_cut_off {
                least = least.min(self.time_without_start(case)?);
            }
        }
        Ok(least)
    }

    fn time_without_start(&self, case: &Batch) -> Result<Cost> {
        let (start, mut each) = (self.start()?, Cost::default());
        for copies in COPIES {
            let whole = self.time(&case.part(vec![0; copies]))?;
            if whole.is_cut_off {
                return Ok(if copies == 1 { whole } else { each });
            }
            each = Cost::of(whole.amount.saturating_sub(start) / copies as u64);
            if whole.amount >= TIMES_THE_START * start {
                break;
            }
        }
        Ok(each)
    }

    fn start(&self) -> Result<u64> {
        if let Some(&known) = self.start.get() {
            return Ok(known);
        }
        let mut least = Duration::MAX;
        for _ in 0..TIMINGS {
            least = least.min(self.subject.run(&[])?.cpu);
        }
        Ok(*self.start.get_or_init(|| nanoseconds(least)))
    }

    fn run(&self, file: &Batch) -> Result<Cost> {
        match &self.counter {
            Counter::Blocks(harness) => {
                let counted = judge(&harness.subject(String::new(), self.limit()), file, POLICY)?;
                ensure!(
                    counted.work > 0 || !counted.has_passed(),
                    "{} ends before its work is counted; use --seconds",
                    self.subject.name()
                );
                self.counted(counted.work, counted)
            }
            Counter::Nodes(solver, budget) => {
                let left = AtomicU64::new(budget.0);
                let answer = |case: &Case| {
                    let mut budget = Budget(left.load(Ordering::Relaxed));
                    let answer = solver.answer(case, &mut budget);
                    left.store(budget.0, Ordering::Relaxed);
                    answer
                };
                let counted = judge(&Subject::solver(solver.name(), || answer), file, POLICY)?;
                self.counted(budget.0 - left.load(Ordering::Relaxed), counted)
            }
            Counter::Clock => self.time(file),
        }
    }

    /// A failure while counting is believed only if the subject itself has it too.
    fn counted(&self, amount: u64, judgement: Judgement) -> Result<Cost> {
        let Some(FailedPart { batch, failure, .. }) = judgement.failed() else {
            return self.cost(amount, self.limit(), judgement);
        };
        self.time(batch)?;
        bail!(
            "{} gets {} only when it is built to count its work, so it may have undefined \
             behaviour. `tempter diff --sanitize` looks for that, and --seconds counts nothing. \
             The input starts with:\n{}",
            self.subject.name(),
            failure.verdict.code(),
            batch.cases[0].to_string().trim_end()
        )
    }

    /// Times one run of the user's own build, in nanoseconds.
    pub fn time(&self, file: &Batch) -> Result<Cost> {
        // An oracle remembers its last maze, so each copy of a case would cost it nothing.
        let forgetful = self.subject.built_in().map(|(solver, budget)| {
            Subject::solver(solver.name(), move || {
                move |case: &Case| solver.answer(case, &mut { budget })
            })
        });
        let started = Instant::now();
        let judgement = judge(forgetful.as_ref().unwrap_or(self.subject), file, POLICY)?;
        let (time, limit) = if self.subject.is_program() {
            (judgement.cpu, self.subject.time_limit())
        } else {
            (started.elapsed(), started.elapsed())
        };
        self.cost(nanoseconds(time), nanoseconds(limit), judgement)
    }

    fn cost(&self, amount: u64, limit: u64, judgement: Judgement) -> Result<Cost> {
        match judgement.decision {
            Decision::Passed | Decision::Undecided(UndecidedReason::NoCases) => {
                Ok(Cost::of(amount))
            }
            Decision::Undecided(UndecidedReason::OverBudget) => {
                Ok(Cost { amount: limit, is_cut_off: true })
            }
            Decision::Undecided(UndecidedReason::Interrupted | UndecidedReason::Unconfirmed(_)) => {
                bail!(Interrupted)
            }
            Decision::Failed(failed) => {
                self.failed.get_or_init(|| *failed);
                bail!(Interrupted)
            }
        }
    }
}

pub fn nanoseconds(time: Duration) -> u64 {
    time.as_nanos().try_into().unwrap_or(u64::MAX)
}

/// A subject, and perhaps an older one that is measured in the same unit.
pub struct Bench<'a> {
    pub subject: Measurer<'a>,
    pub baseline: Option<Measurer<'a>>,
    pub max_ratio: Option<f64>,
    pub scope: &'a Scope,
}

impl<'a> Bench<'a> {
    /// `subjects` holds the subject and an optional baseline. Their work is counted if `may_count`
    /// is set and both can be counted in the same unit.
    pub fn new(
        subjects: &'a [Subject<'static>],
        may_count: bool,
        max_ratio: Option<f64>,
        scope: &'a Scope,
    ) -> Result<Self> {
        let unit = Measurer::best_unit(&subjects[0]);
        let counts = may_count && subjects.iter().all(|each| Measurer::best_unit(each) == unit);
        let counting: Option<Vec<Measurer<'a>>> = if counts {
            subjects.iter().map(Measurer::counting).collect::<Result<_>>()?
        } else {
            None
        };
        let mut measurers =
            counting.unwrap_or_else(|| subjects.iter().map(Measurer::timing).collect());
        Ok(Self { subject: measurers.remove(0), baseline: measurers.pop(), max_ratio, scope })
    }

    pub fn unit(&self) -> CostUnit {
        self.subject.unit()
    }

    pub fn measurers(&self) -> impl Iterator<Item = &Measurer<'a>> {
        iter::once(&self.subject).chain(&self.baseline)
    }

    /// If a failure has interrupted the run, returns the index of its subject and the failure.
    pub fn failure(&self) -> Option<(usize, FailedPart)> {
        let mut measurers = self.measurers().enumerate();
        measurers.find_map(|(index, measurer)| Some((index, measurer.failed.get()?.clone())))
    }
}
