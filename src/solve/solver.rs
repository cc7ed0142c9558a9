//! The built-in solvers by name, behind one way of asking.

use std::str::FromStr;

use super::faults::StaleState;
use super::{Budget, Fault, OverBudget, Search, exhaustive, fast, frontier, pruned};
use crate::maze::{Case, Cell, Lengths, Maze};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solver {
    Exhaustive,
    Frontier,
    Pruned,
    Fast,
    Fault(Fault),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    No,
    /// YES from a search, with the path that it found.
    Path(Vec<Cell>),
    /// YES from a solver that keeps no path.
    Yes,
}

impl Answer {
    fn found(path: Option<Vec<Cell>>) -> Self {
        path.map_or(Self::No, Self::Path)
    }

    fn claimed(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }

    pub fn is_yes(&self) -> bool {
        *self != Self::No
    }
}

impl Solver {
    /// What a solver gets for each case where cases come by the million.
    pub const QUICK: Budget = Budget(20_000);
    /// What it gets for a stored case.
    pub const PATIENT: Budget = Budget(2_000_000);

    /// The solvers to test: the one named, or both pruned searches.
    pub fn or_defaults(named: Option<Self>) -> Vec<Self> {
        named.map_or_else(|| vec![Self::Pruned, Self::Fast], |solver| vec![solver])
    }

    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Exhaustive, Self::Frontier, Self::Pruned, Self::Fast]
            .into_iter()
            .chain(Fault::ALL.map(Self::Fault))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Exhaustive => "exhaustive",
            Self::Frontier => "frontier",
            Self::Pruned => "pruned",
            Self::Fast => "fast",
            Self::Fault(fault) => fault.name(),
        }
    }

    /// Starts on a new file of cases, with `budget` for each.
    pub fn start(self, budget: Budget) -> Run {
        Run { solver: self, budget, stale: StaleState::default(), swept: None, walked: None }
    }
}

impl FromStr for Solver {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::all().find(|solver| solver.name() == name).ok_or_else(|| {
            let names: Vec<&str> = Self::all().map(Self::name).collect();
            format!("no solver is called {name:?}; there are {}", names.join(", "))
        })
    }
}

/// One path of each length that has any.
type Witnesses = Result<Vec<Option<Vec<Cell>>>, OverBudget>;

/// A solver partway through a file.
pub struct Run {
    solver: Solver,
    budget: Budget,
    stale: StaleState,
    // The oracles answer every T at once, so they keep their last maze.
    swept: Option<(Maze, Lengths)>,
    walked: Option<(Maze, Witnesses)>,
}

impl Run {
    // Most of a census's cases are refused at a glance, and a call would cost more than that.
    #[inline(always)]
    pub fn answer(&mut self, case: &Case) -> Result<Answer, OverBudget> {
        match self.solver {
            Solver::Fast => fast::search(case, &mut { self.budget }).map(Answer::found),
            Solver::Pruned => {
                pruned::search(case, pruned::USUAL_ORDER, &mut { self.budget }).map(Answer::found)
            }
            Solver::Exhaustive => self.walk(case).map(Answer::found),
            Solver::Frontier => Ok(Answer::claimed(self.sweep(case))),
            Solver::Fault(fault) => {
                fault.answer(case, &mut self.stale, self.budget).map(Answer::claimed)
            }
        }
    }

    fn walk(&mut self, case: &Case) -> Search {
        let paths = recall(&mut self.walked, case.maze, || witnesses(&case.maze, self.budget));
        Ok(paths.as_ref().map_err(|&over| over)?.get(case.steps as usize).cloned().flatten())
    }

    fn sweep(&mut self, case: &Case) -> bool {
        recall(&mut self.swept, case.maze, || frontier::lengths(&case.maze)).contains(case.steps)
    }
}

fn recall<T>(last: &mut Option<(Maze, T)>, maze: Maze, compute: impl FnOnce() -> T) -> &T {
    last.take_if(|(known, _)| *known != maze);
    &last.get_or_insert_with(|| (maze, compute())).1
}

fn witnesses(maze: &Maze, budget: Budget) -> Witnesses {
    let mut paths: Vec<Option<Vec<Cell>>> = vec![None; maze.area()];
    exhaustive::each_path(maze, budget, |path| {
        paths[path.len() - 1].get_or_insert_with(|| path.to_vec());
    })?;
    Ok(paths)
}
