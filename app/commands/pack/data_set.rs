//! The files of a data set and what each is for, before they take any judge's format.

use anyhow::{Result, ensure};
use tempter::internal::compare::Batch;
use tempter::internal::hdu::{self, format_answers, format_cases};
use tempter::internal::maze::{Case, Maze};
use tempter::internal::solve::frontier;
use tempter::internal::support::message::{Message, message};

use super::{Group, Problem, Shape};
use crate::data::{StoredData, TestFile};

#[derive(Clone)]
pub struct DataFile {
    /// There are several if a few files have to do the work of many.
    pub purposes: Vec<Purpose>,
    /// The index of its group in the shape.
    pub group: usize,
    pub cases: Vec<Case>,
    pub answers: Vec<bool>,
    /// The user's file that it comes from.
    pub original: Option<TestFile>,
    /// The indices of the `--against` programs that were seen to fail on it.
    pub fails: Vec<usize>,
}

/// Its files are in the order of their groups, and are numbered from 1.
pub struct DataSet {
    pub shape: Shape,
    pub files: Vec<DataFile>,
    pub problem: Problem,
}

impl DataFile {
    pub fn new(purpose: Purpose, group: usize, cases: Vec<Case>) -> Self {
        let answers = cases.iter().map(is_yes).collect();
        Self { purposes: vec![purpose], group, cases, answers, original: None, fails: Vec::new() }
    }

    pub fn batch(&self) -> Batch {
        self.cases.iter().copied().zip(self.answers.iter().copied()).collect()
    }

    pub fn input_text(&self) -> String {
        format_cases(&self.cases)
    }

    pub fn answer_text(&self) -> String {
        format_answers(&self.answers)
    }

    pub fn is_for(&self, purpose: &Purpose) -> bool {
        self.purposes.contains(purpose)
    }

    pub fn has_both_answers(&self) -> bool {
        self.answers.contains(&true) && self.answers.contains(&false)
    }
}

pub fn is_yes(case: &Case) -> bool {
    frontier::lengths(&case.maze).contains(case.steps)
}

impl DataSet {
    pub fn new(shape: Shape) -> Self {
        Self { shape, files: Vec::new(), problem: Problem::default() }
    }

    /// Puts a file last in its group.
    pub fn add(&mut self, file: DataFile) {
        let index = self.files.partition_point(|earlier| earlier.group <= file.group);
        self.files.insert(index, file);
    }

    /// Returns the longest side that the statement must allow.
    pub fn max_side(&self) -> usize {
        let asked = self.shape.groups.iter().map(|group| group.max_side);
        let held = self.files.iter().map(|file| Case::longest_side(&file.cases));
        asked.chain(held).max().unwrap_or(0)
    }

    /// Returns the most cases in one file of `group`, or of any group.
    pub fn max_cases(&self, group: Option<usize>) -> usize {
        let files = self.files.iter().filter(|file| group.is_none_or(|group| file.group == group));
        let sample = group.is_none().then(|| self.sample().cases.len());
        files.map(|file| file.cases.len()).chain(sample).max().unwrap_or(0)
    }

    /// Returns the sample for the statement: the judge's, or a small one if that is too large.
    pub fn sample(&self) -> DataFile {
        let mut cases = hdu::sample();
        if Case::longest_side(&cases) > self.max_side() {
            let maze: Maze = "SD ..".parse().expect("this is a maze");
            cases = vec![Case::new(maze, 2), Case::new(maze, 3)];
        }
        let fits = |group: &Group| group.max_side >= Case::longest_side(&cases);
        let group = self.shape.groups.iter().position(fits).unwrap_or(0);
        DataFile::new(Purpose::Sample, group, cases)
    }

    /// Adds the sample, unless that would leave some group with no room for a file.
    pub fn add_sample_if_it_fits(&mut self) {
        let sample = self.sample();
        if self.room() > self.shape.groups.len() && sample.cases.len() <= self.shape.max_cases() {
            self.add(sample);
        }
    }

    pub fn numbered(&self) -> impl Iterator<Item = (usize, &DataFile)> + Clone {
        (1..).zip(&self.files)
    }

    pub fn in_group(&self, group: usize) -> impl Iterator<Item = (usize, &DataFile)> + Clone {
        self.numbered().filter(move |(_, file)| file.group == group)
    }

    /// No format can hold a subtask with no file.
    pub fn check_groups(&self) -> Result<()> {
        let is_full = (0..self.shape.groups.len()).all(|group| self.in_group(group).count() > 0);
        ensure!(is_full, message!("no-room-for-subtasks"));
        Ok(())
    }

    /// Returns how many more files the shape has room for.
    pub fn room(&self) -> usize {
        self.shape.files.map_or(usize::MAX, |files| files.saturating_sub(self.files.len()))
    }

    /// Returns the files as `grade` would read them back.
    pub fn stored(&self) -> StoredData {
        let stored = |(number, file): (usize, &DataFile)| TestFile {
            name: format!("{number}.in"),
            input: file.input_text().into_bytes(),
            answers: vec![(format!("{number}.out"), file.answer_text().into_bytes())],
            record: None,
        };
        StoredData { files: self.numbered().map(stored).collect(), ..StoredData::default() }
    }
}

/// What a file is for.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Purpose {
    Sample,
    Traps,
    Mixed,
    Tight,
    LonePaths,
    Alike,
    Many,
    EveryT,
    Parity,
    LongPath,
    SlowYes,
    Hard,
    /// What the rest of the data lacks.
    Missing,
    /// A failure of the program with this name.
    Against(String),
    /// The part of a file with this purpose for which the named solution is quick enough.
    Cut(&'static str, String),
    /// The user's file with this name, and what had to be changed in it.
    Kept(String, Option<Message>),
}

impl Purpose {
    /// Returns a word that may go into a file's name.
    pub fn name(&self) -> &'static str {
        self.into()
    }

    pub fn description(&self) -> Message {
        match self {
            Self::Against(program) => message!("purpose-against", program = &**program),
            Self::Cut(purpose, program) => {
                message!("purpose-cut", purpose = *purpose, program = &**program)
            }
            Self::Kept(name, None) => message!("purpose-kept", file = &**name),
            Self::Kept(name, Some(change)) => {
                message!("purpose-kept-changed", file = &**name, change = change.clone())
            }
            Self::Sample => message!("purpose-sample"),
            Self::Traps => message!("purpose-traps"),
            Self::Mixed => message!("purpose-mixed"),
            Self::Tight => message!("purpose-tight"),
            Self::LonePaths => message!("purpose-lone-paths"),
            Self::Alike => message!("purpose-alike"),
            Self::Many => message!("purpose-many"),
            Self::EveryT => message!("purpose-every-t"),
            Self::Parity => message!("purpose-parity"),
            Self::LongPath => message!("purpose-long-path"),
            Self::SlowYes => message!("purpose-slow-yes"),
            Self::Hard => message!("purpose-hard"),
            Self::Missing => message!("purpose-missing"),
        }
    }
}
