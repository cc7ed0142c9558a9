//! Makes one file of the best cases of several, within a number of cases and a fair price.

use rayon::prelude::{IntoParallelIterator, ParallelIterator};
use tempter::internal::generate::price;
use tempter::internal::maze::Case;

use crate::commands::pack::goal::{Goal, Goals};
use crate::commands::pack::{DataFile, Purpose};

/// One case, or a pair that is a trap only together.
struct PoolEntry {
    purpose: Purpose,
    cases: Vec<Case>,
    answers: Vec<bool>,
    goals: Goals,
    price: u64,
}

/// The cases that files can be made of.
pub struct Pool {
    group: usize,
    candidates: Vec<PoolEntry>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Amount {
    /// Only cases that meet some new goal.
    Needed,
    AllThatFit,
}

/// What a file has left.
struct Room {
    cases: usize,
    bulk_price: u64,
    total_price: u64,
    /// The answers that it still needs, if it is long enough for both.
    lacking: Vec<bool>,
}

impl Pool {
    /// The files' cases are interleaved, so that each file has a share of what fits.
    pub fn of(files: &[DataFile], group: usize) -> Self {
        let mut runs = Vec::new();
        for file in files {
            let length = if file.is_for(&Purpose::Traps) { 2 } else { 1 };
            let chunks = file.cases.chunks(length).zip(file.answers.chunks(length));
            runs.extend(chunks.enumerate().map(|(round, run)| (round, &file.purposes[0], run)));
        }
        runs.sort_by_key(|&(round, ..)| round);
        let candidates = runs.into_par_iter().map(|(_, purpose, (cases, answers))| PoolEntry {
            purpose: purpose.clone(),
            cases: cases.to_vec(),
            answers: answers.to_vec(),
            goals: Goal::of_cases(cases),
            // Hard cases are meant to be unfair.
            price: if *purpose == Purpose::Hard { 0 } else { cases.iter().map(price_of).sum() },
        });
        Self { group, candidates: candidates.collect() }
    }

    /// Makes a file. The cases that add most to `met` are chosen first, and all keep their order.
    pub fn file(&self, max_cases: usize, amount: Amount, met: &mut Goals) -> DataFile {
        let mut room = Room::new(max_cases);
        let mut is_chosen = vec![false; self.candidates.len()];
        while let Some(best) = self.most_useful(&room, met) {
            room.take(&self.candidates[best]);
            met.extend(&self.candidates[best].goals);
            is_chosen[best] = true;
        }
        if amount == Amount::AllThatFit {
            for (candidate, is_chosen) in self.candidates.iter().zip(&mut is_chosen) {
                if !*is_chosen && room.fits(candidate) {
                    room.take(candidate);
                    *is_chosen = true;
                }
            }
        }
        let mut file = DataFile::new(Purpose::Missing, self.group, Vec::new());
        let mut purposes: Vec<Purpose> = Vec::new();
        for (candidate, _) in self.candidates.iter().zip(is_chosen).filter(|&(_, chosen)| chosen) {
            file.cases.extend(&candidate.cases);
            file.answers.extend(&candidate.answers);
            if !purposes.contains(&candidate.purpose) {
                purposes.push(candidate.purpose.clone());
            }
        }
        if amount == Amount::AllThatFit {
            file.purposes = if purposes.is_empty() { vec![Purpose::Mixed] } else { purposes };
        }
        file
    }

    fn most_useful(&self, room: &Room, met: &Goals) -> Option<usize> {
        let gain = |candidate: &PoolEntry| -> usize {
            candidate.goals.difference(met).map(|goal| goal.weight()).sum()
        };
        let fitting = self.candidates.iter().enumerate().filter(|(_, one)| room.fits(one));
        let useful = fitting.map(|(index, one)| (index, gain(one).div_ceil(one.cases.len())));
        // Reversed, so that the first wins a tie.
        let (index, _) =
            useful.filter(|&(_, gain)| gain > 0).rev().max_by_key(|&(_, gain)| gain)?;
        Some(index)
    }
}

/// A cheap case is priced for every T of its maze, and any other for its own T alone.
fn price_of(case: &Case) -> u64 {
    let in_bulk = case.has_matching_parity().then(|| price::of_maze(&case.maze, price::BULK_CASE));
    in_bulk.flatten().or_else(|| price::of(case, price::FAIR_FILE)).unwrap_or(price::FAIR_FILE)
}

impl PoolEntry {
    fn bulk_price(&self) -> u64 {
        if self.price > price::BULK_FILE { 0 } else { self.price }
    }
}

impl Room {
    fn new(cases: usize) -> Self {
        let lacking = if cases > 1 { vec![true, false] } else { Vec::new() };
        Self { cases, bulk_price: price::BULK_FILE, total_price: price::FAIR_FILE, lacking }
    }

    fn fits(&self, candidate: &PoolEntry) -> bool {
        let still_lacking = self.lacking.iter().filter(|yes| !candidate.answers.contains(yes));
        candidate.cases.len() + still_lacking.count() <= self.cases
            && candidate.bulk_price() <= self.bulk_price
            && candidate.price <= self.total_price
    }

    fn take(&mut self, candidate: &PoolEntry) {
        self.cases -= candidate.cases.len();
        self.bulk_price -= candidate.bulk_price();
        self.total_price -= candidate.price;
        self.lacking.retain(|yes| !candidate.answers.contains(yes));
    }
}
