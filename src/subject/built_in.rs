//! Names the solvers that come with tempter, and starts them.

use std::str::FromStr;

use super::{Answer, Solver};
use crate::maze::{Case, Cell, Lengths, Maze};
use crate::solve::fast::{self, Stage};
use crate::solve::{Budget, Fault, OverBudget, StaleState, exhaustive, frontier, pruned};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltIn {
    Exhaustive,
    Frontier,
    Pruned,
    Fast,
    Stage(Stage),
    Fault(Fault),
}

impl BuiltIn {
    /// This is the budget for each case where cases come by the million.
    pub const QUICK: Budget = Budget(20_000);
    /// This is the budget for a stored case.
    pub const PATIENT: Budget = Budget(2_000_000);

    /// Returns the solver that was named, or else both pruned searches.
    pub fn or_defaults(named: Option<Self>) -> Vec<Self> {
        named.map_or_else(|| vec![Self::Pruned, Self::Fast], |solver| vec![solver])
    }

    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Exhaustive, Self::Frontier, Self::Pruned, Self::Fast]
            .into_iter()
            .chain(Stage::ALL.map(Self::Stage))
            .chain(Fault::COMMON.map(Self::Fault))
            .chain(Fault::RARE.map(Self::Fault))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Exhaustive => "exhaustive",
            Self::Frontier => "frontier",
            Self::Pruned => "pruned",
            Self::Fast => "fast",
            Self::Stage(stage) => stage.name(),
            Self::Fault(fault) => fault.name(),
        }
    }

    /// Starts on a new file, with `budget` for each case.
    pub fn start(self, budget: Budget) -> Box<dyn Solver> {
        match self {
            Self::Exhaustive => Box::new(exhaustive_solver(budget)),
            Self::Frontier => Box::new(frontier_solver()),
            Self::Pruned => Box::new(Pruned(budget)),
            Self::Fast => Box::new(Fast(budget)),
            Self::Stage(_) => Box::new(move |case: &Case| self.answer(case, &mut { budget })),
            Self::Fault(fault) => {
                let mut stale = StaleState::default();
                Box::new(move |case: &Case| {
                    let answer = fault.answer(case, &mut stale, &mut { budget });
                    answer.map_or(Answer::OVER_BUDGET, Answer::from)
                })
            }
        }
    }

    /// Answers one case from a fresh start, and takes the nodes that it visits from `budget`.
    pub fn answer(self, case: &Case, budget: &mut Budget) -> Answer {
        let from_lengths = |lengths: Lengths| lengths.contains(case.steps);
        let yes = match self {
            Self::Exhaustive => exhaustive::lengths(&case.maze, budget).map(from_lengths),
            Self::Frontier => frontier::lengths_within(&case.maze, budget).map(from_lengths),
            Self::Fault(fault) => fault.answer(case, &mut StaleState::default(), budget),
            Self::Pruned => {
                return Answer::of_search(pruned::search(case, pruned::USUAL_ORDER, budget));
            }
            Self::Fast => return Answer::of_search(fast::search(case, budget)),
            Self::Stage(stage) => return Answer::of_search(stage.search(case, budget)),
        };
        yes.map_or(Answer::OVER_BUDGET, Answer::from)
    }
}

impl FromStr for BuiltIn {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::all().find(|solver| solver.name() == name).ok_or_else(|| {
            let names: Vec<&str> = Self::all().map(Self::name).collect();
            format!("no solver is called {name:?}; there are {}", names.join(", "))
        })
    }
}

pub(super) struct Pruned(pub Budget);

impl Solver for Pruned {
    #[inline(always)]
    fn solve(&mut self, case: &Case) -> Answer {
        Answer::of_search(pruned::search(case, pruned::USUAL_ORDER, &mut { self.0 }))
    }
}

pub(super) struct Fast(pub Budget);

impl Solver for Fast {
    #[inline(always)]
    fn solve(&mut self, case: &Case) -> Answer {
        Answer::of_search(fast::search(case, &mut { self.0 }))
    }
}

fn frontier_solver() -> impl Solver {
    let mut last = None;
    move |case: &Case| {
        cached(&mut last, case.maze, || frontier::lengths(&case.maze)).contains(case.steps)
    }
}

fn exhaustive_solver(budget: Budget) -> impl Solver {
    let mut last = None;
    move |case: &Case| match cached(&mut last, case.maze, || paths_by_length(&case.maze, budget)) {
        Ok(paths) => Answer::of_search(Ok(paths.get(case.steps as usize).cloned().flatten())),
        Err(OverBudget) => Answer::OVER_BUDGET,
    }
}

/// Entry T is a path of T steps, if there is one.
type PathsByLength = Vec<Option<Vec<Cell>>>;

fn paths_by_length(maze: &Maze, mut budget: Budget) -> Result<PathsByLength, OverBudget> {
    let mut paths: PathsByLength = vec![None; maze.area()];
    exhaustive::each_path(maze, &mut budget, |path| {
        paths[path.len() - 1].get_or_insert_with(|| path.to_vec());
    })?;
    Ok(paths)
}

/// The oracles answer every T at once, so they keep the result for their last maze.
fn cached<T>(last: &mut Option<(Maze, T)>, maze: Maze, compute: impl FnOnce() -> T) -> &T {
    last.take_if(|(known, _)| *known != maze);
    &last.get_or_insert_with(|| (maze, compute())).1
}
