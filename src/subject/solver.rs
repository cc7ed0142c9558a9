//! A subject that answers cases in this process.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};

use super::{Failure, Outcome, Reply, Verdict};
use crate::maze::{Case, Cell, MAX_STEPS, Maze, check_path};
use crate::support::interrupt::{self, Interrupted};

/// It is started afresh for each file, and may keep state from one case to the next.
pub trait Solver {
    fn solve(&mut self, case: &Case) -> Answer;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    No,
    Yes,
    /// YES, with the cells from S to D. The path is checked.
    Path(Vec<Cell>),
    /// The solver gave up, which is neither right nor wrong.
    OverBudget,
}

impl From<bool> for Answer {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

impl<F: FnMut(&Case) -> A, A: Into<Answer>> Solver for F {
    #[inline(always)]
    fn solve(&mut self, case: &Case) -> Answer {
        self(case).into()
    }
}

impl Answer {
    /// The answer with its path checked.
    #[inline(always)]
    pub fn checked(self, case: &Case) -> Reply {
        match self {
            Self::No => Reply::No,
            Self::Yes => Reply::Yes,
            Self::OverBudget => Reply::OverBudget,
            Self::Path(path) => {
                check_path(case, &path).map_or_else(Reply::BadPath, |()| Reply::Yes)
            }
        }
    }
}

/// A function that starts a solver. The loops over a file are here so that they are compiled for
/// each solver: most cases are refused at a glance, and a dynamic call would cost more than that.
pub(super) trait StartSolver: Send + Sync {
    fn run(&self, cases: &[Case]) -> Result<Outcome, Interrupted>;
    fn run_every_t(&self, mazes: &[Maze]) -> Result<Outcome, Interrupted>;
}

impl<S: Solver, F: Fn() -> S + Send + Sync> StartSolver for F {
    fn run(&self, cases: &[Case]) -> Result<Outcome, Interrupted> {
        catching_panics(cases.len(), |replies| {
            let mut solver = self();
            for case in cases.iter().take_while(|_| !interrupt::is_due()) {
                replies.push(solver.solve(case).checked(case));
            }
        })
    }

    fn run_every_t(&self, mazes: &[Maze]) -> Result<Outcome, Interrupted> {
        catching_panics(mazes.len() * MAX_STEPS as usize, |replies| {
            let mut solver = self();
            for &maze in mazes.iter().take_while(|_| !interrupt::is_due()) {
                // One case is reused, because copying the maze for each T doubles a census's time.
                let mut case = Case::new(maze, 0);
                while case.steps < MAX_STEPS {
                    case.steps += 1;
                    replies.push(solver.solve(&case).checked(&case));
                }
            }
        })
    }
}

/// Lets `answer` add replies. If it panics, the first case without one is to blame.
fn catching_panics(
    cases: usize,
    answer: impl FnOnce(&mut Vec<Reply>),
) -> Result<Outcome, Interrupted> {
    let mut replies = Vec::with_capacity(cases);
    let panic = panic::catch_unwind(AssertUnwindSafe(|| answer(&mut replies))).err();
    let failure = panic.map(|payload| {
        let cause = format!("it panicked: {}", panic_message(&*payload));
        Failure { index: Some(replies.len()), ..Failure::new(Verdict::RuntimeError, cause) }
    });
    // An interrupt ends the loop, and makes a search give up.
    if interrupt::is_due() && failure.is_none() {
        return Err(Interrupted);
    }
    Ok(Outcome { replies, failure, ..Outcome::default() })
}

fn panic_message(payload: &(dyn Any + Send)) -> &str {
    let owned = payload.downcast_ref::<String>().map(String::as_str);
    owned.or_else(|| payload.downcast_ref::<&str>().copied()).unwrap_or("no message")
}
