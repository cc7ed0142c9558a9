//! The files of a data set, before they take any judge's format.

use super::StoredFile;
use crate::hdu::{format_answers, format_cases};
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

impl DataSet {
    /// Returns the file's number. A file that is there already is not added again.
    pub fn add(&mut self, purpose: &'static str, cases: &[Case]) -> usize {
        let input = format_cases(cases);
        if let Some(index) = self.files.iter().position(|file| file.input == input) {
            return index + 1;
        }
        let answer = |case: &Case| frontier::lengths(&case.maze).contains(case.steps);
        let answers = format_answers(&cases.iter().map(answer).collect::<Vec<bool>>());
        self.files.push(DataFile { purpose, input, answers });
        self.files.len()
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
