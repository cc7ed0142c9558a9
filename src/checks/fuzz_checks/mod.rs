//! The bodies of the libFuzzer targets. This file serves anyone's solver: it turns any bytes into
//! mazes, and checks the answers for every T against the oracles.

#[cfg(any(test, feature = "fuzz"))]
mod fuzzer;
#[cfg(test)]
mod tests;

#[cfg(feature = "fuzz")]
pub use fuzzer::{FuzzedSolver, Fuzzer, built_in_solvers};

use std::cell::Cell;

use anyhow::Result;

use crate::checks::{Report, check_file};
use crate::compare::{Batch, Policy};
use crate::corpus::FollowUp;
use crate::generate::bytes::{self, MAZE_BYTES};
use crate::hdu::{Reader, Strictness};
use crate::maze::Maze;
use crate::solve::Oracles;
use crate::subject::Subject;

/// An input has several mazes, so that state carried between them shows.
const MAZES_PER_INPUT: usize = 2;

thread_local! {
    /// Keeps the last input's answers, so that a target with several solvers asks the oracles once.
    static LATEST: Cell<Option<(Vec<Maze>, Batch)>> = const { Cell::new(None) };
}

/// Returns at least one maze. Text in the judge's format is read as such, so a corpus can seed a
/// fuzzer.
pub fn mazes(data: &[u8], max_side: usize) -> Vec<Maze> {
    if data.first().is_some_and(u8::is_ascii_digit) {
        // Describing other bytes in an error, which nobody reads here, would slow every input.
        let text = data.split(|byte| !byte.is_ascii()).next().unwrap_or_default();
        let cases = Reader::new(text, Strictness::Limits { max_side }).map_while(Result::ok);
        let written: Vec<Maze> = cases.take(MAZES_PER_INPUT).map(|case| case.maze).collect();
        if !written.is_empty() {
            return written;
        }
    }
    let count = data.len().div_ceil(MAZE_BYTES).clamp(1, MAZES_PER_INPUT);
    (0..count).map(|index| bytes::to_maze(&data[index * MAZE_BYTES..], max_side)).collect()
}

pub fn check_mazes(
    subjects: &[Subject<'_>],
    mazes: &[Maze],
    follow_up: &FollowUp,
) -> Result<Report> {
    let batch = match LATEST.take() {
        Some((latest, batch)) if latest == mazes => batch,
        _ => Batch::with_every_t(mazes.iter().copied(), Oracles::QUICK)?,
    };
    let report = check_file(subjects, &batch, Policy::FAIR, follow_up);
    LATEST.set(Some((mazes.to_vec(), batch)));
    report
}
