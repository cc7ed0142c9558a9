//! Tries every case that is smaller than the best, in order of size.

use anyhow::Result;

use super::minimizer::Minimizer;
use super::scan::{Scanned, Scanner};
use super::size::is_smaller;
use crate::compare::Batch;
use crate::generate::Units;
use crate::maze::{self, Case};
use crate::support::interrupt::Interrupted;
use crate::support::parallel;

/// The mazes that one job lists. Their telling cases fill one long file.
const MAZES_PER_JOB: u64 = 4096;

/// Nearly all failures are among the telling cases, which are a tenth of all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cases {
    /// T has the right parity, and is at most the number of open cells.
    Telling,
    /// The rest, which only a proof needs.
    Others,
}

/// The numbers of cells that a maze can have, ascending.
pub fn areas(max_side: usize) -> Vec<usize> {
    let mut areas: Vec<usize> = maze::sizes(max_side).map(|(rows, cols)| rows * cols).collect();
    areas.sort_unstable();
    areas.dedup();
    areas
}

/// Tries those `cases` of the mazes with `area` cells that are smaller than the best, and takes the
/// smallest that fails. Returns whether none that is smaller still can fail.
pub fn try_all(
    minimizer: &mut Minimizer<'_>,
    scanner: &Scanner<'_>,
    area: usize,
    cases: Cases,
) -> Result<bool> {
    let mut is_complete = true;
    for (rows, cols) in
        maze::sizes(minimizer.options.max_side).filter(|(rows, cols)| rows * cols == area)
    {
        let units = Units::small(rows, cols);
        let units_per_job = MAZES_PER_JOB / units.mazes_in_each();
        let mut jobs = parallel::groups(0..units.count(), units_per_job as usize);
        loop {
            let round: Vec<Vec<u64>> = jobs.by_ref().take(minimizer.jobs_per_round()).collect();
            if round.is_empty() {
                break;
            }
            let best = minimizer.best.batch.cases[0];
            let results: Vec<Scanned> =
                parallel::try_map(minimizer.options.threads, &round, |job| {
                    scanner.scan(&listed(&units, job, cases, &best)?)
                })?;
            let failing: Vec<Case> =
                results.iter().flat_map(|scanned| &scanned.failing).copied().collect();
            minimizer.take_smallest(&failing);
            let best = &minimizer.best.batch.cases[0];
            // A gap from a crash is closed only by a second look, with the new best as the bound.
            is_complete &= !failing.iter().any(|case| is_smaller(case, best))
                && !results.iter().any(|scanned| scanned.has_gaps);
        }
    }
    Ok(is_complete)
}

fn listed(units: &Units, job: &[u64], cases: Cases, bound: &Case) -> Result<Batch> {
    let mut batch = Batch::default();
    for &unit in job {
        let (mazes, lengths) = units.mazes(unit).map_err(|_| Interrupted)?;
        for (maze, lengths) in mazes.into_iter().zip(lengths) {
            for case in maze.every_case() {
                let is_telling = case.has_right_parity() && case.steps <= maze.open_count();
                if is_telling == (cases == Cases::Telling) && is_smaller(&case, bound) {
                    batch.push(case, lengths.contains(case.steps));
                }
            }
        }
    }
    Ok(batch)
}
