//! What tempter's own fuzz targets test, and where their findings go.

use std::path::PathBuf;

use anyhow::Result;

use crate::corpus::{FollowUp, Store};
use crate::maze::{Case, MAX_SIDE};
use crate::shrink::ShrinkOptions;
use crate::solve::Budget;
use crate::subject::{BuiltIn, Solver, Subject};

/// Plain searches spend their whole budget on most large mazes, which would slow every input.
const PLAIN_SEARCH_BUDGET: Budget = Budget(500);

/// A built-in solver, with a budget that keeps every input quick.
#[derive(Clone, Copy)]
pub struct FuzzedSolver(BuiltIn);

/// The solver named, or else both pruned searches.
pub fn built_in_solvers(name: Option<&str>) -> Result<Vec<FuzzedSolver>> {
    let named = name.map(str::parse).transpose().map_err(anyhow::Error::msg)?;
    Ok(BuiltIn::or_defaults(named).into_iter().map(FuzzedSolver).collect())
}

impl FuzzedSolver {
    /// Starts it on a new file, as a library user starts their own.
    pub fn start(self) -> impl Solver {
        let budget = if self.0 == BuiltIn::Fast { BuiltIn::QUICK } else { PLAIN_SEARCH_BUDGET };
        let mut solver = self.0.start(budget);
        move |case: &Case| solver.solve(case)
    }
}

/// The solvers under test, and the folder for their findings.
pub struct Fuzzer {
    pub(super) subjects: Vec<Subject<'static>>,
    pub(super) follow_up: FollowUp,
}

impl Fuzzer {
    /// For the targets that need more than the library offers.
    pub fn new(solvers: &[FuzzedSolver], findings: PathBuf) -> Self {
        let subject =
            |&solver: &FuzzedSolver| Subject::solver(solver.0.name(), move || solver.start());
        let (shrink, store) =
            (ShrinkOptions::new(MAX_SIDE), Store { folder: findings, seed: None });
        Self {
            subjects: solvers.iter().map(subject).collect(),
            follow_up: FollowUp { shrink: Some(shrink), diagnose: None, store: Some(store) },
        }
    }
}
