//! The files on which a failure is only a warning.

use anyhow::Result;

use super::generated::{self, Cost, LAST_STREAM};
use super::stages::Job;
use crate::compare::Batch;
use crate::diagnose::layout::Layout;
use crate::findings::{WarningKind, corpus};
use crate::generate::{Draws, varied};
use crate::hdu;
use crate::maze::{JUDGE_SIDE, MAX_SIDE};
use crate::modes::Scope;

const MAZES_WITH_SIDE_SEVEN: u64 = 16;

pub fn jobs(scope: &Scope) -> Result<Vec<Job>> {
    let sample = Batch::new(&hdu::sample(), scope.oracles)?;
    let mut files = Vec::new();
    if scope.max_side >= JUDGE_SIDE {
        let hard = Batch::new(&corpus::built_in_cases("hard-6x6"), scope.oracles)?;
        files.push((WarningKind::SlowOnHardData, hard));
    }
    files.extend(Layout::ALL.map(|layout| (WarningKind::Layout(layout), layout.apply(&sample))));
    if scope.max_side == JUDGE_SIDE {
        files.push((WarningKind::SideSeven, side_seven(scope)?));
    }
    Ok(files.into_iter().map(|(kind, batch)| Job::Warning(kind, Box::new(batch))).collect())
}

fn side_seven(scope: &Scope) -> Result<Batch> {
    let draw = |draws: &mut Draws| varied::maze(MAX_SIDE, MAX_SIDE, draws);
    let mut draws = Draws::new(&scope.seed, LAST_STREAM);
    generated::file(MAZES_WITH_SIDE_SEVEN, draw, Cost::Cheap, scope.oracles, &mut draws)
}
