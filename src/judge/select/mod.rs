//! Chooses the files of a data set. Every choice follows from the seed.

mod bulk;
mod hard;
mod long_paths;

use std::collections::HashSet;

use super::StoredFile;
use crate::generate::{Draws, Seed, special};
use crate::hdu::{self, format_answers, format_cases};
use crate::maze::Case;
use crate::solve::frontier;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Level {
    /// Passes any search that has the parity check
    Fair,
    /// Also times out the three well-known rules
    Hard,
}

pub struct DataFile {
    /// A word for what the file is for.
    pub purpose: &'static str,
    pub input: String,
    pub answers: String,
}

/// The first file is the sample.
pub struct DataSet {
    pub files: Vec<DataFile>,
    pub level: Level,
    pub max_side: usize,
}

/// What the parts of the selection share.
struct Selector {
    seed: Seed,
    max_side: usize,
    /// So that no case is used twice.
    taken: HashSet<Case>,
}

impl Selector {
    /// A seed of its own for each part, so that parts cannot disturb each other.
    fn seed_for(&self, part: &str) -> Seed {
        Seed::new(&format!("{part} {}", self.seed))
    }

    fn draws(&self, part: &str, index: u64) -> Draws {
        Draws::new(&self.seed_for(part), index)
    }

    /// Takes those of `cases` that no file has yet.
    fn claim(&mut self, cases: impl IntoIterator<Item = Case>) -> Vec<Case> {
        cases.into_iter().filter(|&case| self.taken.insert(case)).collect()
    }
}

impl DataSet {
    /// `max_side` is 6 or 7.
    pub fn select(seed: &Seed, level: Level, max_side: usize) -> Self {
        let mut set = Self { files: Vec::new(), level, max_side };
        let mut selector = Selector { seed: seed.clone(), max_side, taken: HashSet::new() };
        set.add("sample", &selector.claim(hdu::sample()));
        let openers = selector.claim(special::openers().into_iter().step_by(3));
        let parity =
            selector.claim(special::parity_file(max_side, &mut selector.draws("parity", 0)));
        for (index, &opener) in openers.iter().enumerate() {
            set.add("mixed", &selector.mixed(index, opener));
        }
        for index in 0..2 {
            set.add("traps", &selector.traps(index));
        }
        set.add("many", &selector.many());
        let paths = selector.long_paths(level);
        set.add("every-t", &[selector.every_no(), paths.cheap].concat());
        for case in paths.costly {
            set.add("long-path", &[case]);
        }
        set.add("parity", &parity);
        if level == Level::Hard {
            set.add("hard", &[selector.hard(), paths.unfair].concat());
        }
        set
    }

    /// Returns the file's number. A file that is there already is not added again.
    pub fn add(&mut self, purpose: &'static str, cases: &[Case]) -> usize {
        let input = format_cases(cases);
        let known = self.files.iter().position(|file| file.input == input);
        1 + known.unwrap_or_else(|| {
            let answers: Vec<bool> = cases
                .iter()
                .map(|case| frontier::lengths(&case.maze).contains(case.steps))
                .collect();
            self.files.push(DataFile { purpose, input, answers: format_answers(&answers) });
            self.files.len() - 1
        })
    }

    /// The files as a grader would read them back.
    pub fn stored(&self) -> Vec<StoredFile> {
        let stored = |(file, number): (&DataFile, usize)| StoredFile {
            name: format!("{number}.in"),
            input: file.input.clone().into_bytes(),
            answers: vec![(format!("{number}.out"), file.answers.clone().into_bytes())],
        };
        self.files.iter().zip(1..).map(stored).collect()
    }
}
