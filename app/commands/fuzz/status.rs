//! What a fuzzing process has done. `assets/function/fuzz.c` keeps it in a mapped file.

use std::fs;
use std::path::Path;

use tempter::internal::compare::Totals;
use tempter::internal::generate::bytes;
use tempter::internal::maze::{Case, MAX_STEPS, Maze};

const WORD_BYTES: usize = size_of::<u64>();
const HISTORY: usize = 16;
const HISTORY_SLOT_BYTES: usize = 16;

#[derive(Default)]
pub struct WorkerStatus {
    pub totals: Totals,
    /// The latest cases in order, ending with the one that it was on.
    pub history: Vec<Case>,
    /// It stopped because its answer to that one was wrong.
    pub is_wrong: bool,
    /// The most loops that it allows in a maze.
    pub most_loops: u64,
    /// It has got through its seeds and stored inputs.
    pub has_mutated: bool,
    pub branches: Vec<Branch>,
}

#[derive(Clone, Copy)]
pub struct Branch {
    pub address: u64,
    pub is_reached: bool,
}

impl WorkerStatus {
    /// Empty until the process has made its file.
    pub fn read(path: &Path, subject: &str, max_side: usize) -> Self {
        fs::read(path)
            .ok()
            .and_then(|bytes| Self::parse(&bytes, subject, max_side))
            .unwrap_or_default()
    }

    fn parse(file: &[u8], subject: &str, max_side: usize) -> Option<Self> {
        let (words, _) = file.as_chunks::<WORD_BYTES>();
        let (counts, rest) = words.split_first_chunk()?;
        let [mazes, cases, yes, skipped_mazes, steps, is_wrong, most_loops, has_mutated] =
            counts.map(u64::from_ne_bytes);
        let (ring, branches) = rest.split_at_checked(HISTORY * HISTORY_SLOT_BYTES / WORD_BYTES)?;

        let slots: Vec<&[u8]> = ring.as_flattened().chunks(HISTORY_SLOT_BYTES).collect();
        let numbers = mazes.saturating_sub(HISTORY as u64)..mazes;
        let recent =
            numbers.map(|number| bytes::to_maze(slots[number as usize % HISTORY], max_side));
        let mut history: Vec<Case> = recent.flat_map(Maze::every_case).collect();
        while history.last().is_some_and(|case| u64::from(case.steps) > steps.max(1)) {
            history.pop();
        }

        let over_budget = skipped_mazes * u64::from(MAX_STEPS);
        let mut totals =
            Totals { by_frontier: mazes, cases, yes, over_budget, ..Totals::default() };
        totals.count_given_up(subject, over_budget);
        let branch = |&[address, is_reached]: &[[u8; WORD_BYTES]; 2]| Branch {
            address: u64::from_ne_bytes(address),
            is_reached: u64::from_ne_bytes(is_reached) != 0,
        };
        let branches = branches.as_chunks().0.iter().map(branch).collect();
        let (is_wrong, has_mutated) = (is_wrong != 0, has_mutated != 0);
        Some(Self { totals, history, is_wrong, most_loops, has_mutated, branches })
    }
}
