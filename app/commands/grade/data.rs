//! Grades a data set and each of its files: how valid, how strong and how fair they are.

use std::collections::HashSet;

use anyhow::Result;
use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};
use tempter::internal::compare::{Batch, CaseStatus, Policy, Totals, check_stored_answers, judge};
use tempter::internal::corpus::{Unused, entry};
use tempter::internal::generate::price;
use tempter::internal::hdu::{ReadError, Reader, Strictness, format_answers, read_answers, word};
use tempter::internal::maze::{Case, JUDGE_SIDE};
use tempter::internal::solve::{Budget, Fault, Oracles, frontier};
use tempter::internal::subject::BuiltIn;
use tempter::internal::support::interrupt;
use tempter::internal::support::message::message;
use tempter::internal::support::parallel::Threads;

use super::coverage::{Coverage, Feature};
use super::scoring::Scoring;
use crate::data::{StoredData, TestFile};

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
    /// Says why no marks can be given, if that is so.
    pub no_marks: Option<String>,
}

/// Grades every file, and calls `done` after each. After an interrupt, only the finished files count.
pub fn grade(
    stored: &StoredData,
    scoring: Scoring,
    max_side: usize,
    oracles: Oracles,
    done: &(dyn Fn() + Sync),
) -> Result<Grade> {
    let grade_file = |file: &TestFile| {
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
    let (max_side, unused) = (longest.min(max_side), stored.unused.clone());
    let scoring = if is_whole { scoring } else { Scoring::default() };
    let unreadable =
        files.iter().enumerate().find(|(at, it)| it.batch.is_none() && scoring.counts(*at));
    let no_marks =
        unreadable.map(|(_, it)| message!("scored-file-unreadable", file = &*it.name).to_string());
    Ok(Grade { files, is_whole, totals, duplicates, coverage, max_side, unused, scoring, no_marks })
}

impl Grade {
    pub fn files_catching(&self, fault: Fault) -> usize {
        self.scored_files().filter(|file| file.caught.contains(&fault)).count()
    }

    /// A file that the judge's config leaves out catches nobody.
    fn scored_files(&self) -> impl Iterator<Item = &FileGrade> {
        let files = self.files.iter().enumerate();
        files.filter_map(|(index, file)| self.scoring.counts(index).then_some(file))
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
    pub fn catches_missing_parity_check(&self) -> bool {
        self.scored_files().any(|file| file.catches_missing_parity_check)
    }

    /// Whether no file tests the parity check. On small mazes any search is quick, so none is needed.
    pub fn lacks_parity_file(&self) -> bool {
        self.is_whole && self.max_side >= JUDGE_SIDE && !self.catches_missing_parity_check()
    }

    pub fn full_points(&self) -> f64 {
        self.scoring.earned(&vec![true; self.files.len()])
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

    pub fn has_problems_or_survivors(&self) -> bool {
        self.has_problems() || !self.survivors().is_empty()
    }
}

/// A planted fault may spend this much on one case.
const FAULT_BUDGET: Budget = Budget(200_000);

#[derive(Default)]
pub struct FileGrade {
    pub name: String,
    /// `None` if the input cannot be read, or holds no case.
    pub batch: Option<Batch>,
    pub problems: Vec<Problem>,
    pub has_answers: bool,
    pub is_fair: bool,
    catches_missing_parity_check: bool,
    coverage: Coverage,
    caught: Vec<Fault>,
    /// The faults that the file did not catch, and that gave up on some case.
    undecided: Vec<Fault>,
}

impl FileGrade {
    /// Whether it has a side that the judge does not allow, though `--max-side` does.
    pub fn has_side_seven(&self, max_side: usize) -> bool {
        let side = self.batch.as_ref().map_or(0, |batch| Case::longest_side(&batch.cases));
        side.min(max_side) > JUDGE_SIDE
    }

    /// Whether printing the same word for every case would pass it.
    pub fn has_one_answer(&self) -> bool {
        self.answers().contains(&true) != self.answers().contains(&false)
    }

    pub fn answers(&self) -> &[bool] {
        self.batch.as_ref().map_or(&[], |batch| &batch.expected)
    }

    pub fn of(file: &TestFile, max_side: usize, oracles: Oracles) -> Result<Self> {
        interrupt::check()?;
        let mut grade = Self {
            name: file.name.clone(),
            has_answers: !file.answers.is_empty(),
            is_fair: true,
            ..Self::default()
        };
        let read = |strictness: Strictness| -> Result<Vec<Case>, ReadError> {
            Reader::new(&file.input[..], strictness).take_while(|_| !interrupt::is_due()).collect()
        };
        let (cases, untidy) =
            (read(Strictness::Lenient), read(Strictness::Exact { max_side }).err());
        if let Some(flaw) = cases.as_ref().err().or(untidy.as_ref()) {
            grade.problems.push(Problem::Invalid(format!("{}:{flaw}", file.name)));
        }
        let Some(cases) = cases.ok().filter(|cases| !cases.is_empty()) else { return Ok(grade) };

        let batch = Batch::judged_on(Threads::All, &cases, oracles)?.written_as(&file.input);
        for (name, bytes) in &file.answers {
            grade.problems.extend(check_answers(name, bytes, &batch.expected));
        }
        grade.is_fair = price::is_fair(&cases);
        grade.catches_missing_parity_check = price::needs_parity_check(&cases);
        for same_maze in cases.chunk_by(|one, other| one.maze == other.maze) {
            interrupt::check()?;
            let lengths = frontier::lengths(&same_maze[0].maze);
            for case in same_maze {
                grade.coverage.add(Feature::of(case, lengths));
            }
        }
        for fault in Fault::COMMON {
            let judgement =
                judge(&BuiltIn::Fault(fault).subject(FAULT_BUDGET), &batch, Policy::AS_A_JUDGE)?;
            interrupt::check()?;
            if judgement.failed().is_some() {
                grade.caught.push(fault);
            } else if !judgement.has_passed() {
                grade.undecided.push(fault);
            }
        }
        Ok(Self { batch: Some(batch), ..grade })
    }
}

/// Something wrong with one file. The message names the file.
pub enum Problem {
    Invalid(String),
    WrongAnswers(String),
}

fn check_answers(name: &str, bytes: &[u8], expected: &[bool]) -> Option<Problem> {
    let stored = match read_answers(bytes) {
        Ok(stored) => stored,
        Err(error) => return Some(Problem::WrongAnswers(format!("{name}:{error}"))),
    };
    let Some(failure) = check_stored_answers(expected, &stored) else {
        return check_layout(name, bytes, &stored);
    };
    let why = failure.cause.map(|cause| cause.to_string()).unwrap_or_else(|| {
        let index = failure.index.unwrap_or(0);
        let (case, stored, correct) =
            ((index + 1).to_string(), word(stored[index]), word(expected[index]));
        message!("stored-answer-wrong", case = case, stored = stored, right = correct).to_string()
    });
    Some(Problem::WrongAnswers(format!("{name}: {why}")))
}

/// Most judges compare line by line, so correct answers in another layout fail correct programs.
fn check_layout(name: &str, bytes: &[u8], stored: &[bool]) -> Option<Problem> {
    let exact = format_answers(stored);
    if exact.as_bytes() == bytes {
        return None;
    }
    let same = exact.bytes().zip(bytes).take_while(|(exact, byte)| exact == *byte).count();
    let line = 1 + exact[..same].matches('\n').count();
    let rule = message!("answers-layout");
    Some(Problem::Invalid(format!("{name}:{line}: {rule}")))
}
