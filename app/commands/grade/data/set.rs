//! Grades a data set as a whole.

use std::collections::HashSet;

use anyhow::Result;
use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};
use tempter::internal::compare::{CaseStatus, Totals};
use tempter::internal::corpus::{Unused, entry};
use tempter::internal::maze::{Case, JUDGE_SIDE};
use tempter::internal::solve::{Fault, Oracles};
use tempter::internal::support::interrupt;

use super::FileGrade;
use super::coverage::Coverage;
use crate::commands::grade::scoring::Scoring;
use crate::data::{StoredData, StoredFile};

pub struct Grade {
    pub files: Vec<FileGrade>,
    /// Whether every file was graded, which an interrupt can prevent.
    pub is_whole: bool,
    pub totals: Totals,
    pub duplicates: u64,
    pub coverage: Coverage,
    /// The limit that coverage is measured against: the judge's, unless the data goes beyond it.
    pub max_side: usize,
    pub unused: Unused,
    /// After an interrupt it has no groups, as files are left out.
    pub scoring: Scoring,
}

/// Grades every file, and calls `done` after each. After an interrupt, only the finished files count.
pub fn grade(
    stored: &StoredData,
    scoring: Scoring,
    max_side: usize,
    oracles: Oracles,
    done: &(dyn Fn() + Sync),
) -> Result<Grade> {
    let grade_file = |file: &StoredFile| {
        let grade = FileGrade::of(file, max_side, oracles);
        done();
        interrupt::ignore_if_interrupted(grade).transpose()
    };
    let files: Vec<FileGrade> =
        stored.files.par_iter().filter_map(grade_file).collect::<Result<_>>()?;
    let is_whole = !files.is_empty() && files.len() == stored.files.len();
    let (mut totals, mut coverage) = (Totals::default(), Coverage::default());
    let mut distinct: HashSet<&Case> = HashSet::new();
    for file in &files {
        let Some(batch) = &file.batch else { continue };
        totals.add(&batch.judged);
        for &yes in &batch.expected {
            totals.count_case(CaseStatus::Answered, yes);
        }
        coverage.merge(&file.coverage);
        distinct.extend(&batch.cases);
    }
    let longest = distinct.iter().map(|case| case.maze.longer_side()).fold(JUDGE_SIDE, usize::max);
    let duplicates = totals.cases - distinct.len() as u64;
    let (max_side, mut unused) = (longest.min(max_side), stored.unused.clone());
    unused.passed_over.retain(|name| !scoring.is_read_from(name));
    let scoring = if is_whole { scoring } else { Scoring::default() };
    Ok(Grade { files, is_whole, totals, duplicates, coverage, max_side, unused, scoring })
}

impl Grade {
    pub fn files_catching(&self, fault: Fault) -> usize {
        self.scored_files().filter(|file| file.caught.contains(&fault)).count()
    }

    /// A file that the judge's config leaves out catches nobody.
    fn scored_files(&self) -> impl Iterator<Item = &FileGrade> {
        let files = self.files.iter().enumerate();
        files.filter_map(|(place, file)| self.scoring.counts(place).then_some(file))
    }

    /// Returns the faults that no file catches, each with a small input that would.
    pub fn survivors(&self) -> Vec<(Fault, Vec<Case>)> {
        let survives = |&fault: &Fault| self.is_whole && self.files_catching(fault) == 0;
        let catcher =
            |fault: Fault| (fault, entry::built_in_cases(&fault.name().replace(':', "-")));
        Fault::COMMON.into_iter().filter(survives).map(catcher).collect()
    }

    /// Whether `fault` gave up on some case of a file that did not catch it.
    pub fn is_undecided(&self, fault: Fault) -> bool {
        self.files.iter().any(|file| file.undecided.contains(&fault))
    }

    /// Whether some file is costly only for a search with no parity check.
    pub fn needs_parity_check(&self) -> bool {
        self.scored_files().any(|file| file.needs_parity_check)
    }

    /// Whether no file tests the parity check. On small mazes any search is quick, so none is needed.
    pub fn lacks_parity_file(&self) -> bool {
        self.is_whole && self.max_side >= JUDGE_SIDE && !self.needs_parity_check()
    }

    pub fn full_points(&self) -> f64 {
        let all_passed: Vec<Option<bool>> =
            self.files.iter().map(|file| file.batch.as_ref().map(|_| true)).collect();
        self.scoring.earned(&all_passed)
    }

    pub fn cases(&self) -> impl Iterator<Item = &Case> {
        self.files.iter().flat_map(|file| &file.batch).flat_map(|batch| &batch.cases)
    }

    /// Counts the files that programs are run on.
    pub fn readable_files(&self) -> usize {
        self.files.iter().filter(|file| file.batch.is_some()).count()
    }

    pub fn has_problems(&self) -> bool {
        self.files.iter().any(|file| !file.problems.is_empty())
    }

    pub fn has_findings(&self) -> bool {
        self.has_problems() || !self.survivors().is_empty()
    }
}
