//! The checks behind the libFuzzer targets. They are compiled only for fuzzing and for tests.
//!
//! Each takes any bytes. Its error describes a broken promise in words and mazes.

mod promises;
mod solvers;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use anyhow::Result;
use arbitrary::{Arbitrary, Unstructured};

use super::Inquiry;
use crate::hdu::{Reader, Strictness};
use crate::maze::{MAX_SIDE, Maze};
use crate::solve::Solver;

/// More than one, so that state carried between them shows.
const MAZES_PER_INPUT: usize = 2;

/// What is under test, and where findings go.
pub struct Fuzzer {
    solvers: Vec<Solver>,
    inquiry: Inquiry,
}

impl Fuzzer {
    /// With no `solver`, both pruned searches are tested.
    pub fn new(solver: Option<&str>, findings: PathBuf) -> Result<Self> {
        let solvers =
            Solver::or_defaults(solver.map(str::parse).transpose().map_err(anyhow::Error::msg)?);
        Ok(Self {
            solvers,
            inquiry: Inquiry { max_side: MAX_SIDE, folder: Some(findings), seed: None, time: None },
        })
    }
}

/// At least one maze. Text in the judge's format stands for itself, so `corpus/` can be the seeds.
fn mazes(data: &[u8]) -> Vec<Maze> {
    if data.first().is_some_and(u8::is_ascii_digit) {
        let cases =
            Reader::new(data, Strictness::Limits { max_side: MAX_SIDE }).map_while(Result::ok);
        let written: Vec<Maze> = cases.take(MAZES_PER_INPUT).map(|case| case.maze).collect();
        if !written.is_empty() {
            return written;
        }
    }
    let mut bytes = Unstructured::new(data);
    let next = |index: usize| {
        (index == 0 || !bytes.is_empty()).then(|| Maze::arbitrary(&mut bytes).ok())?
    };
    (0..MAZES_PER_INPUT).map_while(next).collect()
}
