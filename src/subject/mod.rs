//! The thing under test: give it a file of cases, get an outcome.

mod outcome;
mod program;

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};

use anyhow::Result;

pub(crate) use outcome::{Abort, Outcome, Reply, Verdict};
pub(crate) use program::{Language, Program, Settings, Source};

use crate::hdu::format_cases;
use crate::maze::{Case, check_path};
use crate::solve::{Answer, Budget, OverBudget, Solver};

#[derive(Clone)]
pub(crate) enum Subject<'a> {
    /// A built-in solver, with the nodes that it may spend on each case.
    Solver(Solver, Budget),
    /// A library user's solver.
    Function(&'a (dyn Fn(&Case) -> bool + Sync)),
    Program(Program),
}

impl Subject<'_> {
    pub fn solvers(solvers: &[Solver], budget: Budget) -> Vec<Self> {
        solvers.iter().map(|&solver| Self::Solver(solver, budget)).collect()
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Solver(solver, _) => solver.name(),
            Self::Function(_) => "the solver",
            Self::Program(program) => program.name(),
        }
    }

    /// Runs the cases in order as one file, from a fresh start. An error means that the subject
    /// could not be run, not that it failed.
    pub fn run(&self, cases: &[Case]) -> Result<Outcome> {
        match self {
            Self::Solver(solver, budget) => {
                let mut run = solver.start(*budget);
                Ok(ask_each(cases, |case| reply(case, run.answer(case))))
            }
            Self::Program(program) => program.run(format_cases(cases).as_bytes()),
            Self::Function(solve) => Ok(ask_each(cases, |case| Reply::Answer(solve(case)))),
        }
    }
}

/// A solver's answer, with its path checked.
#[inline(always)]
pub(crate) fn reply(case: &Case, answer: Result<Answer, OverBudget>) -> Reply {
    match answer {
        Ok(Answer::Path(path)) => {
            check_path(case, &path).map_or_else(Reply::BadPath, |()| Reply::Answer(true))
        }
        Ok(answer) => Reply::Answer(answer.is_yes()),
        Err(OverBudget) => Reply::GaveUp,
    }
}

fn ask_each(cases: &[Case], ask: impl FnMut(&Case) -> Reply) -> Outcome {
    let mut replies = Vec::with_capacity(cases.len());
    let asked = panic::catch_unwind(AssertUnwindSafe(|| {
        cases.iter().map(ask).for_each(|reply| replies.push(reply))
    }));
    let abort = asked.err().map(|payload| Abort {
        verdict: Verdict::RuntimeError,
        index: Some(replies.len()),
        cause: format!("it panicked: {}", panic_message(&*payload)),
    });
    Outcome { replies, abort, ..Outcome::default() }
}

fn panic_message(payload: &(dyn Any + Send)) -> &str {
    let owned = payload.downcast_ref::<String>().map(String::as_str);
    owned.or_else(|| payload.downcast_ref::<&str>().copied()).unwrap_or("no message")
}
