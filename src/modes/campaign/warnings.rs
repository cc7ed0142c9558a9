//! The files on which a failure is only a warning.

use anyhow::Result;

use super::generated::{self, Cost};
use super::stages::{self, Job};
use crate::compare::Batch;
use crate::diagnose::layout::Layout;
use crate::findings::{WarningKind, corpus};
use crate::hdu;
use crate::maze::{Case, JUDGE_SIDE, MAX_SIDE};
use crate::modes::Scope;
use crate::subject::Subject;

/// So few that even the debug build is quick.
const GENERATED_CASES: usize = 400;

pub fn jobs(subject: &Subject<'_>, scope: &Scope) -> Result<Vec<Job>> {
    let (sample, passed) = (Batch::new(&hdu::sample(), scope.oracles)?, passed_before(scope)?);
    let mut files = Vec::new();
    if scope.max_side >= JUDGE_SIDE {
        let hard = Batch::new(&corpus::built_in_cases("hard-6x6"), scope.oracles)?;
        files.push((WarningKind::SlowOnHardData, hard));
    }
    files.extend(Layout::ALL.map(|layout| (WarningKind::Layout(layout), layout.apply(&sample))));
    if scope.max_side == JUDGE_SIDE {
        files.push((WarningKind::SideSeven, with_side_seven(&passed)));
    }
    if subject.is_plain_c() && subject.is_whole_program() {
        files.push((WarningKind::LargeStack, passed.clone()));
    }
    if subject.is_plain_c() {
        files.push((WarningKind::UndefinedBehaviour, passed));
    }
    Ok(files.into_iter().map(|(kind, batch)| Job::Warning(kind, Box::new(batch))).collect())
}

/// Cases from earlier stages. A failure on them can only be due to what a warning's file changes.
fn passed_before(scope: &Scope) -> Result<Batch> {
    let first_file =
        Job::Generated(generated::mazes_of_file(0, scope.end())).batch(Cost::Cheap, scope)?;
    let mut batch = Job::Fixed(stages::corpus_cases(scope.max_side)).batch(Cost::Cheap, scope)?;
    batch.append(&first_file.part(0..first_file.len().min(GENERATED_CASES)));
    Ok(batch)
}

/// The same searches in a 7x7 of walls, by turns in its first corner and its last.
fn with_side_seven(batch: &Batch) -> Batch {
    let enlarged = |at: usize| {
        let Case { maze, steps } = batch.cases[at];
        let corner = if at.is_multiple_of(2) {
            (0, 0)
        } else {
            (MAX_SIDE - maze.rows(), MAX_SIDE - maze.cols())
        };
        let larger = maze.inside(MAX_SIDE, MAX_SIDE, corner).expect("every maze fits a 7x7");
        (Case::new(larger, steps), batch.expected[at])
    };
    (0..batch.len()).map(enlarged).collect()
}
