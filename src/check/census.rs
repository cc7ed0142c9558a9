//! Every maze of one size, for every T, against exhaustive search.
//!
//! Searching each maze would repeat nearly all the work. So for one placing of S and D, the grid
//! is walked once with no walls, and each path's length is filed under its set of cells. A maze
//! has the paths whose sets are subsets of its floor, and one pass for each cell sums over subsets.
//! To bound the table, only some cells vary within a unit of work; the rest are fixed for it.
//!
//! No symmetry is used, because a bug need not be symmetric.

use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};

use anyhow::Result;

use super::{Exam, Inquiry, Progress, Report, Shard, Totals};
use crate::maze::{Case, Lengths, MAX_STEPS, Maze, bits};
use crate::solve::{Budget, OverBudget, Solver, exhaustive};
use crate::subject::{self, Reply, Subject};
use crate::support::{interrupt, parallel};

/// The cells that vary within a unit. Its table then takes 512 KiB.
const VARYING_CELLS: usize = 16;

pub struct Census {
    /// Each placing of S and D.
    placings: Vec<Maze>,
    varying: usize,
    fixed: usize,
    shard: Shard,
}

impl Census {
    pub fn new(rows: usize, cols: usize, shard: Shard) -> Self {
        Self::with_varying(rows, cols, shard, VARYING_CELLS)
    }

    fn with_varying(rows: usize, cols: usize, shard: Shard, varying: usize) -> Self {
        let floor = rows * cols - 2;
        let varying = varying.min(floor);
        Self {
            placings: Maze::every_open(rows, cols).collect(),
            varying,
            fixed: floor - varying,
            shard,
        }
    }

    fn units(&self) -> u64 {
        (self.placings.len() as u64) << self.fixed
    }

    /// The mazes in this shard.
    pub fn mazes(&self) -> u64 {
        self.shard.share(self.units()) << self.varying
    }

    /// No case has a budget, so a census that ends has checked them all.
    pub fn run(
        &self,
        solvers: &[Solver],
        inquiry: &Inquiry,
        progress: Progress<'_>,
    ) -> Result<Report> {
        let mut report = Report::default();
        let failed = parallel::until_break(
            self.shard.of(0..self.units()),
            |unit| self.count(unit, solvers),
            |(totals, failed)| {
                report.totals.add(&totals);
                progress(&report.totals);
                failed.map_or(ControlFlow::Continue(()), ControlFlow::Break)
            },
        );
        if let Some(exam) = failed {
            let found =
                inquiry.shrink_exam(&Subject::solvers(solvers, Budget::UNLIMITED), &exam)?;
            report.totals.add(&found.totals);
            report.findings = found.findings;
        }
        Ok(report)
    }

    /// A unit's totals, up to the first maze that a solver fails. That maze comes with it.
    fn count(&self, unit: u64, solvers: &[Solver]) -> (Totals, Option<Exam>) {
        let (widest, varying) = self.layout(unit);
        let (narrowest, mut totals) = (widest.walls() | varying, Totals::default());
        // Only an interrupt can stop a search here, and then the unit is left unfinished.
        for (floor, lengths) in
            bits::subsets(varying).zip(lengths_by_floor(&widest, varying).unwrap_or_default())
        {
            let maze = widest.with_walls(narrowest & !floor);
            let all_pass = || solvers.iter().all(|&solver| passes(solver, maze, lengths));
            if !panic::catch_unwind(AssertUnwindSafe(all_pass)).unwrap_or(false) {
                let answered = maze.every_case().map(|case| (case, lengths.contains(case.steps)));
                if interrupt::is_requested() {
                    break;
                }
                totals.by_exhaustive += 1;
                return (totals, Some(answered.collect()));
            }
            totals.by_exhaustive += 1;
            totals.cases += u64::from(MAX_STEPS);
            totals.yes += lengths.count();
        }
        (totals, None)
    }

    /// A unit's maze with all its varying cells open, and those cells.
    fn layout(&self, unit: u64) -> (Maze, u64) {
        let placings = self.placings.len() as u64;
        let placing = self.placings[(unit % placings) as usize];
        // An odd multiplier only reorders the layouts. It mixes slow ones with quick ones, so that
        // shards are even and the time left is a fair guess.
        let layout = (unit / placings).wrapping_mul(0x9E37_79B9);
        let varying =
            bits::cells(placing.floor()).take(self.varying).fold(0, |set, cell| set | cell.bit());
        let fixed = bits::cells(placing.floor() & !varying).enumerate();
        let walls = fixed
            .filter(|(index, _)| layout >> index & 1 == 0)
            .fold(0, |set, (_, cell)| set | cell.bit());
        (placing.with_walls(walls), varying)
    }
}

/// The feasible T for each subset of `varying` left open, in the order of [`bits::subsets`].
fn lengths_by_floor(widest: &Maze, varying: u64) -> Result<Vec<Lengths>, OverBudget> {
    let mut table = vec![Lengths::default(); 1 << varying.count_ones()];
    exhaustive::each_path(widest, Budget::UNLIMITED, |path| {
        let used = path.iter().map(|cell| cell.bit()).filter(|cell| cell & varying != 0);
        let index: usize = used.map(|cell| 1 << (varying & (cell - 1)).count_ones()).sum();
        table[index].insert(path.len() as u32 - 1);
    })?;
    for cell in 0..varying.count_ones() {
        for pair in table.chunks_exact_mut(2 << cell) {
            let (walled, open) = pair.split_at_mut(1 << cell);
            open.iter_mut().zip(walled).for_each(|(open, walled)| *open = open.union(*walled));
        }
    }
    Ok(table)
}

fn passes(solver: Solver, maze: Maze, lengths: Lengths) -> bool {
    let mut run = solver.start(Budget::UNLIMITED);
    // A plain loop over one case, because copying the maze for each T doubles a census's time.
    let mut case = Case::new(maze, 0);
    while case.steps < MAX_STEPS {
        case.steps += 1;
        if !matches!(subject::reply(&case, run.answer(&case)), Reply::Answer(yes) if yes == lengths.contains(case.steps))
        {
            return false;
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn units_hold_each_maze_once_with_the_lengths_of_a_plain_search() {
        let census = Census::with_varying(3, 3, Shard::WHOLE, 3);
        let mut seen = HashSet::new();
        for (widest, varying) in (0..census.units()).map(|unit| census.layout(unit)) {
            for (floor, lengths) in
                bits::subsets(varying).zip(lengths_by_floor(&widest, varying).unwrap())
            {
                let maze = widest.with_walls(widest.walls() | varying & !floor);
                assert_eq!(Ok(lengths), exhaustive::lengths(&maze, Budget::UNLIMITED), "{maze:?}");
                assert!(seen.insert(maze));
            }
        }
        assert_eq!((seen.len(), census.mazes()), (9216, 9216));
    }

    #[test]
    fn the_largest_sizes_can_be_counted() {
        assert_eq!(Census::new(5, 5, Shard::WHOLE).mazes(), 5_033_164_800);
        assert_eq!(Census::new(7, 7, Shard::WHOLE).mazes(), (49 * 48) << 47);
    }
}
