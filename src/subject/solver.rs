//! A subject that answers cases in this process: its answers, and how its panics are caught.

use std::any::Any;
use std::cell::{self, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use super::{Failure, Outcome, Reply, Verdict};
use crate::maze::bits::STRIDE;
use crate::maze::{Case, Cell, MAX_STEPS, Maze, check_path};
use crate::solve::{OverBudget, Search};
use crate::support::interrupt::{self, Interrupted};
use crate::support::message::message;

/// A solver that may keep state from one case to the next, and may return paths.
///
/// One is started for each file of cases, on the thread that uses it. Any `FnMut(&Case)` that
/// returns a `bool` or an optional path is one already.
pub trait Solver {
    /// Answers the next case of the file.
    fn solve(&mut self, case: &Case) -> Answer;
}

impl<F: FnMut(&Case) -> A, A: Into<Answer>> Solver for F {
    #[inline(always)]
    fn solve(&mut self, case: &Case) -> Answer {
        self(case).into()
    }
}

/// Any function that starts a solver implements this. The loops over a file are here so that they
/// are compiled for each solver: most cases are answered at once, and a dynamic call would cost
/// more.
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
            // Nearly every reply is NO, and writing those one at a time takes half of a census.
            replies.resize(mazes.len() * MAX_STEPS as usize, Reply::No);
            let mut answered = GivenReplies { replies, count: 0 };
            let mut solver = self();
            for &maze in mazes.iter().take_while(|_| !interrupt::is_due()) {
                // One case is reused, because copying the maze for each T doubles a census's time.
                let mut case = Case::new(maze, 0);
                while case.steps < MAX_STEPS {
                    case.steps += 1;
                    let reply = solver.solve(&case).checked(&case);
                    if !matches!(reply, Reply::No) {
                        answered.replies[answered.count] = reply;
                    }
                    answered.count += 1;
                }
            }
        })
    }
}

/// However the loop ends, even by a panic, only the replies that were really given are left.
struct GivenReplies<'a> {
    replies: &'a mut Vec<Reply>,
    count: usize,
}

impl Drop for GivenReplies<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.replies.truncate(self.count);
    }
}

/// Lets `answer` add replies. If it panics, the first case without one is to blame.
fn catching_panics(
    cases: usize,
    answer: impl FnOnce(&mut Vec<Reply>),
) -> Result<Outcome, Interrupted> {
    let mut replies = Vec::with_capacity(cases);
    install_panic_hook();
    let was_catching = IS_CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(|| answer(&mut replies)));
    IS_CATCHING.set(was_catching);
    let Err(payload) = result else {
        // An interrupt ends the loop, and makes a search give up.
        interrupt::check()?;
        return Ok(Outcome { replies, ..Outcome::default() });
    };
    let cause = message!("cause-panic", text = panic_message(&*payload));
    let failure =
        Failure { index: Some(replies.len()), ..Failure::new(Verdict::RuntimeError, cause) };
    let stderr = LAST_LOCATION.take().map(|at| format!("panicked at {at}\n")).unwrap_or_default();
    Ok(Outcome { replies, failure: Some(failure), stderr, ..Outcome::default() })
}

/// What a [`Solver`](crate::Solver) says to one case.
///
/// It is made from a `bool`, which is `true` for YES, or from an `Option<Vec<(usize, usize)>>`,
/// which holds the row and column of each cell from S to D. Such a path is checked too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer(Claim);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Claim {
    No,
    Yes,
    Path(Vec<Cell>),
    OverBudget,
}

impl From<bool> for Answer {
    #[inline]
    fn from(yes: bool) -> Self {
        Self(if yes { Claim::Yes } else { Claim::No })
    }
}

impl From<Option<Vec<(usize, usize)>>> for Answer {
    fn from(path: Option<Vec<(usize, usize)>>) -> Self {
        // The last row and column of the bits are in no maze, so they stand for all that is outside.
        let cell = |(row, col): (usize, usize)| Cell::at(row.min(STRIDE - 1), col.min(STRIDE - 1));
        Self::of_search(Ok(path.map(|path| path.into_iter().map(cell).collect())))
    }
}

impl Answer {
    /// The solver gave up. The case is counted as neither passed nor wrong.
    pub const OVER_BUDGET: Self = Self(Claim::OverBudget);

    #[inline(always)]
    pub(crate) fn of_search(search: Search) -> Self {
        Self(match search {
            Ok(Some(path)) => Claim::Path(path),
            Ok(None) => Claim::No,
            Err(OverBudget) => Claim::OverBudget,
        })
    }

    /// Checks the path, if there is one, and returns the reply.
    #[inline(always)]
    pub fn checked(self, case: &Case) -> Reply {
        match self.0 {
            Claim::No => Reply::No,
            Claim::Yes => Reply::Yes,
            Claim::OverBudget => Reply::OverBudget,
            Claim::Path(path) => {
                check_path(case, &path).map_or_else(Reply::BadPath, |()| Reply::Yes)
            }
        }
    }
}

thread_local! {
    static IS_CATCHING: cell::Cell<bool> = const { cell::Cell::new(false) };
    static LAST_LOCATION: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Silences a solver's panics. Shrinking causes hundreds, and under libFuzzer the usual hook would
/// abort at the first. Any other panic still goes to the previous hook.
fn install_panic_hook() {
    static INSTALL: Once = Once::new();
    // Where a panic aborts, its message is all the report that there will be.
    if cfg!(panic = "unwind") {
        INSTALL.call_once(|| {
            let earlier = panic::take_hook();
            panic::set_hook(Box::new(move |info| {
                if IS_CATCHING.get() {
                    LAST_LOCATION.set(info.location().map(ToString::to_string));
                } else {
                    earlier(info);
                }
            }));
        });
    }
}

fn panic_message(payload: &(dyn Any + Send)) -> &str {
    let owned = payload.downcast_ref::<String>().map(String::as_str);
    owned.or_else(|| payload.downcast_ref::<&str>().copied()).unwrap_or("no message")
}
