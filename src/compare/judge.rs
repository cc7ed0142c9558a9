//! Decides whether a subject passes a file. Every check decides it here.
//!
//! 1. The file is run once.
//! 2. Correct programs also time out on costly files. So a [`Policy`] may excuse a time-out, and
//!    judge the file again in parts.
//! 3. A failure that a busy machine could have caused is confirmed with nothing else running.
//! 4. A crash or a time-out loses all the answers, so parts of the file may be searched for a wrong
//!    answer that it hid.

use std::collections::VecDeque;
use std::time::Duration;
use std::{fmt, slice};

use anyhow::Result;

use super::{Batch, BatchResult, CaseStatus, Evidence, Totals, experiment};
use crate::generate::price;
use crate::hdu;
use crate::subject::{Failure, Subject, Verdict};
use crate::support::{exclusive, interrupt, log_error};

/// More parts would waste runs on a file that has one bad case, and fewer on one that has many.
const PARTS_BY_LIKENESS: usize = 4;
/// Each part that times out costs a whole limit, and the others little.
const PARTS_BY_MAZE: usize = 16;

#[derive(Clone, Copy, Debug)]
pub struct Policy {
    pub time_outs: TimeOutRule,
    /// Other copies of the subject may be running, and may be the cause of a failure.
    pub has_copies: bool,
    /// This much effort may go to finding a wrong answer that a crash or a time-out hides.
    pub hidden_answer_effort: u64,
}

/// Says what [`judge`] does when a file times out. A busy machine can cause a time-out, so one that
/// may be a failure is confirmed by a second run with nothing else running, unless a variant says
/// not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeOutRule {
    /// Any time-out is a failure, as on an online judge.
    Fail,
    /// Any time-out is a failure, and the subject has timed out before. To save a run, the first
    /// one is made with nothing else running, and is not confirmed.
    Expected,
    /// Any time-out is a failure, and the subject hangs even on the sample. A busy machine cannot
    /// be the cause, so it is run once, beside other programs.
    Certain,
    /// A time-out is a failure if the file is cheap for a plain search. Otherwise the cheap cases
    /// are judged again without the others, which count as over budget.
    FailIfCheap,
    /// Works like `FailIfCheap`, but first splits the file until one maze is left. So a subject
    /// never fails only because the file is long.
    FailOnOneMaze,
    /// A time-out is never a failure. All the cases of the file count as over budget.
    Excused,
}

impl Policy {
    pub const AS_A_JUDGE: Self = Self::of(TimeOutRule::Fail);
    pub const FAIR: Self = Self::of(TimeOutRule::FailIfCheap);
    /// This also looks for a hidden wrong answer, which suits a file that the user chose.
    pub const THOROUGH: Self = Self { hidden_answer_effort: 9_000_000, ..Self::FAIR };

    pub const fn of(time_outs: TimeOutRule) -> Self {
        Self { time_outs, has_copies: false, hidden_answer_effort: 0 }
    }
}

/// Judges `subject` on `batch`. An error means that it could not be run. An interrupt leaves it
/// undecided.
pub fn judge(subject: &Subject<'_>, batch: &Batch, policy: Policy) -> Result<Judgement> {
    if batch.is_empty() {
        return Ok(Judgement::undecided(batch, UndecidedReason::NoCases));
    }
    let first = match policy.time_outs {
        TimeOutRule::Expected => exclusive::alone(|| batch.run(subject)),
        _ => batch.run(subject),
    };
    match interrupt::ignore_if_interrupted(first)? {
        Some(first) => judge_result(subject, batch, first, policy),
        None => Ok(Judgement::undecided(batch, UndecidedReason::Interrupted)),
    }
}

pub fn judge_each(
    subjects: &[Subject<'_>],
    batch: &Batch,
    policy: Policy,
) -> Result<Vec<Judgement>> {
    subjects.iter().map(|subject| judge(subject, batch, policy)).collect()
}

/// Works like [`judge`], for a caller that has made the first run in a quicker way.
pub fn judge_result(
    subject: &Subject<'_>,
    batch: &Batch,
    first: BatchResult,
    policy: Policy,
) -> Result<Judgement> {
    let hides_answers = first.verdict().is_some_and(|verdict| verdict != Verdict::WrongAnswer);
    let mut judgement =
        decide(subject, batch, first, Policy { hidden_answer_effort: 0, ..policy })?;
    if hides_answers && !judgement.has_passed() && judgement.verdict() != Some(Verdict::WrongAnswer)
    {
        find_hidden_wrong_answer(subject, batch, policy, &mut judgement)?;
    }
    let (name, cases, time_outs) = (subject.name(), batch.len(), policy.time_outs);
    let decision = &judgement.decision;
    log::debug!("judged {name:?} on {cases} cases, with time-outs {time_outs:?}: {decision}");
    Ok(judgement)
}

fn decide(
    subject: &Subject<'_>,
    batch: &Batch,
    first: BatchResult,
    policy: Policy,
) -> Result<Judgement> {
    let (Some(seen), effort) = (first.verdict(), first.effort) else {
        return Ok(Judgement::of(batch, first));
    };
    let judgement = if seen == Verdict::TimeLimit {
        after_time_out(subject, batch, first, policy)
    } else if first.failure.as_ref().is_some_and(Failure::lacked_threads) {
        exclusive::alone(|| batch.run(subject)).map(|alone| Judgement::of(batch, alone))
    } else if policy.has_copies && subject.is_program() {
        rule_out_copies(subject, batch, first, policy)
    } else {
        Ok(Judgement::of(batch, first))
    };
    let unconfirmed = || Judgement::undecided(batch, UndecidedReason::Unconfirmed(seen));
    let judgement = interrupt::ignore_if_interrupted(judgement)?.unwrap_or_else(unconfirmed);
    Ok(Judgement { effort: effort.max(judgement.effort), ..judgement })
}

fn after_time_out(
    subject: &Subject<'_>,
    batch: &Batch,
    first: BatchResult,
    policy: Policy,
) -> Result<Judgement> {
    let has_one_maze = || batch.cases.iter().all(|case| case.maze == batch.cases[0].maze);
    match policy.time_outs {
        TimeOutRule::Expected | TimeOutRule::Certain => Ok(Judgement::of(batch, first)),
        TimeOutRule::Excused => Ok(Judgement::undecided(batch, UndecidedReason::OverBudget)),
        TimeOutRule::FailOnOneMaze if !has_one_maze() => {
            judge_parts(subject, batch, split_by_maze(batch), policy)
        }
        TimeOutRule::FailIfCheap | TimeOutRule::FailOnOneMaze if !price::is_cheap(&batch.cases) => {
            judge_parts(subject, batch, price::cheap_parts(&batch.cases), policy)
        }
        _ => Ok(Judgement::of(batch, exclusive::alone(|| batch.run(subject))?)),
    }
}

/// Ends at the first part that fails. The cases that are in no part stay over budget.
fn judge_parts(
    subject: &Subject<'_>,
    batch: &Batch,
    parts: impl IntoIterator<Item = Vec<usize>>,
    policy: Policy,
) -> Result<Judgement> {
    let mut whole = Judgement::undecided(batch, UndecidedReason::OverBudget);
    for indices in parts {
        let part = judge(subject, &batch.part(indices.iter().copied()), policy)?;
        for (&index, &status) in indices.iter().zip(&part.statuses) {
            whole.statuses[index] = status;
        }
        whole.cpu = whole.cpu.max(part.cpu);
        whole.effort += part.effort;
        match part.decision {
            Decision::Passed | Decision::Undecided(UndecidedReason::OverBudget) => {}
            Decision::Failed(mut failed) => {
                failed.map_indices(&indices);
                return Ok(Judgement { decision: Decision::Failed(failed), ..whole });
            }
            decision @ Decision::Undecided(_) => return Ok(Judgement { decision, ..whole }),
        }
    }
    if whole.statuses.iter().all(|&status| status == CaseStatus::Answered) {
        whole.decision = Decision::Passed;
    }
    Ok(whole)
}

/// A failure is accepted, even one that never repeats, unless it takes a second copy of the
/// program to bring it about, as when both write one file.
fn rule_out_copies(
    subject: &Subject<'_>,
    batch: &Batch,
    first: BatchResult,
    policy: Policy,
) -> Result<Judgement> {
    // The other input is about as long, so that the runs overlap, but its answers are shifted.
    let other = [hdu::sample(), batch.cases.clone()].concat();
    let copy = || drop(log_error("running a second copy", subject.run(&other)));
    let evidence = exclusive::without_other_programs(|| {
        experiment(|| batch.run(subject), || exclusive::only_with(copy, || batch.run(subject)))
    });
    let accepted = match evidence? {
        Evidence::FailsAnyway(alone) => alone,
        Evidence::Unclear => first,
        Evidence::Caused(alone) => {
            log::info!("copies of {:?} interfere, so it now runs alone", subject.name());
            subject.keep_copies_apart();
            alone
        }
    };
    decide(subject, batch, accepted, Policy { has_copies: false, ..policy })
}

/// Looks for a hidden wrong answer. It splits the file, coarsely first, until its parts finish.
fn find_hidden_wrong_answer(
    subject: &Subject<'_>,
    batch: &Batch,
    policy: Policy,
    whole: &mut Judgement,
) -> Result<()> {
    if policy.hidden_answer_effort == 0 {
        return Ok(());
    }
    let (subject, end) = (subject.with_short_limit(), whole.effort + policy.hidden_answer_effort);
    let policy = Policy { has_copies: policy.has_copies, ..Policy::of(TimeOutRule::Excused) };
    let mut queue = VecDeque::from(split_by_likeness(batch, (0..batch.len()).collect()));
    while whole.effort < end
        && whole.hidden.is_none()
        && let Some(indices) = queue.pop_front()
    {
        let part = judge(&subject, &batch.part(indices.iter().copied()), policy)?;
        whole.effort += part.effort;
        match part.decision {
            Decision::Passed => {}
            Decision::Failed(mut failed) if failed.failure.verdict == Verdict::WrongAnswer => {
                failed.map_indices(&indices);
                whole.hidden = Some(failed);
            }
            _ if part.was_interrupted() => break,
            _ => queue.extend(split_by_likeness(batch, indices)),
        }
    }
    Ok(())
}

/// Splits the cases at `indices` by T and size. What trips up a program tends to go with those, so
/// the bad cases fall into few parts. One case has no parts.
fn split_by_likeness(batch: &Batch, mut indices: Vec<usize>) -> Vec<Vec<usize>> {
    if indices.len() <= 1 {
        return Vec::new();
    }
    indices.sort_by_key(|&at| (batch.cases[at].steps, batch.cases[at].maze.area()));
    indices.chunks(indices.len().div_ceil(PARTS_BY_LIKENESS)).map(<[usize]>::to_vec).collect()
}

/// Splits a file in order, and keeps the cases of each maze together.
fn split_by_maze(batch: &Batch) -> Vec<Vec<usize>> {
    let indices: Vec<usize> = (0..batch.len()).collect();
    let is_same_maze =
        |&one: &usize, &next: &usize| batch.cases[one].maze == batch.cases[next].maze;
    let mazes: Vec<&[usize]> = indices.chunk_by(is_same_maze).collect();
    mazes.chunks(mazes.len().div_ceil(PARTS_BY_MAZE)).map(<[&[usize]]>::concat).collect()
}

pub struct Judgement {
    pub decision: Decision,
    /// Holds a wrong answer that a crash or a time-out had hidden, if the policy looks for one.
    pub hidden: Option<Box<FailedPart>>,
    /// Holds a status for each case.
    pub statuses: Vec<CaseStatus>,
    /// This is the CPU time of the longest run that counted.
    pub cpu: Duration,
    /// This leaves out the runs that confirm a failure, which depend on what else was running.
    pub effort: u64,
    /// A harness counted this much work in the run.
    pub work: u64,
}

pub enum Decision {
    /// Every case was answered correctly.
    Passed,
    Failed(Box<FailedPart>),
    Undecided(UndecidedReason),
}

/// Says why a subject has neither passed nor failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndecidedReason {
    /// The file holds no case.
    NoCases,
    /// It gave up on some cases, or timed out where a correct program may too.
    OverBudget,
    Interrupted,
    /// It failed once, and an interrupt came before that could be confirmed.
    Unconfirmed(Verdict),
}

/// Holds the cases that a subject failed on. There is at least one.
#[derive(Clone, Debug)]
pub struct FailedPart {
    /// Lists their indices in the file that was judged.
    pub indices: Vec<usize>,
    pub batch: Batch,
    /// Its index is within the part.
    pub failure: Failure,
}

impl FailedPart {
    pub fn whole(batch: Batch, failure: Failure) -> Self {
        Self { indices: (0..batch.len()).collect(), batch, failure }
    }

    /// Maps its indices back to the larger file, of which the cases at `indices` were judged.
    fn map_indices(&mut self, indices: &[usize]) {
        self.indices.iter_mut().for_each(|index| *index = indices[*index]);
    }
}

impl Judgement {
    /// Accepts `result` as it stands.
    fn of(batch: &Batch, result: BatchResult) -> Self {
        let is_pass = result.is_pass();
        let BatchResult { failure, statuses, cpu, effort, work, .. } = result;
        let decision = match failure {
            Some(failure) => Decision::Failed(Box::new(FailedPart::whole(batch.clone(), failure))),
            None if is_pass => Decision::Passed,
            None => Decision::Undecided(UndecidedReason::OverBudget),
        };
        Self { decision, hidden: None, statuses, cpu, effort, work }
    }

    pub fn undecided(batch: &Batch, reason: UndecidedReason) -> Self {
        let status = match reason {
            UndecidedReason::OverBudget => CaseStatus::OverBudget,
            _ => CaseStatus::Unanswered,
        };
        let (decision, statuses) = (Decision::Undecided(reason), vec![status; batch.len()]);
        Self { decision, hidden: None, statuses, cpu: Duration::ZERO, effort: 0, work: 0 }
    }

    pub fn has_passed(&self) -> bool {
        matches!(self.decision, Decision::Passed)
    }

    pub fn failed(&self) -> Option<&FailedPart> {
        if let Decision::Failed(part) = &self.decision { Some(part) } else { None }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.failed().map(|part| part.failure.verdict)
    }

    pub fn undecided_reason(&self) -> Option<UndecidedReason> {
        if let Decision::Undecided(reason) = self.decision { Some(reason) } else { None }
    }

    pub fn was_interrupted(&self) -> bool {
        matches!(
            self.undecided_reason(),
            Some(UndecidedReason::Interrupted | UndecidedReason::Unconfirmed(_))
        )
    }

    /// Returns the failure that decided it, and then the hidden one.
    pub fn failures(&self) -> Vec<FailedPart> {
        self.failed().into_iter().chain(self.hidden.as_deref()).cloned().collect()
    }

    /// Returns what was checked, where it is the only subject.
    pub fn totals(&self, subject: &Subject<'_>, batch: &Batch) -> Totals {
        Totals::of(batch, slice::from_ref(subject), slice::from_ref(self))
    }
}

impl Totals {
    /// Returns what was checked of `batch`, given each subject's judgement.
    pub fn of(batch: &Batch, subjects: &[Subject<'_>], judgements: &[Judgement]) -> Self {
        let mut totals = batch.judged.clone();
        let mut worst = vec![CaseStatus::Answered; batch.len()];
        for (subject, Judgement { statuses, .. }) in subjects.iter().zip(judgements) {
            if subject.is_frontier() {
                totals.by_frontier = 0;
            }
            let given_up = statuses.iter().filter(|&&status| status == CaseStatus::OverBudget);
            totals.count_given_up(subject.name(), given_up.count() as u64);
            for (worst, &status) in worst.iter_mut().zip(statuses) {
                *worst = status.max(*worst);
            }
        }
        for (status, &yes) in worst.into_iter().zip(&batch.expected) {
            totals.count_case(status, yes);
        }
        totals
    }
}

/// Only the log shows this.
impl fmt::Display for Decision {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Passed => write!(out, "passed"),
            Self::Failed(part) => {
                write!(out, "{} on {} of them", part.failure.verdict.code(), part.indices.len())
            }
            Self::Undecided(reason) => write!(out, "undecided, {reason:?}"),
        }
    }
}
