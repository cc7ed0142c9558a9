//! How sound, how strong and how fair a data set is.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use rayon::prelude::{IndexedParallelIterator, IntoParallelRefIterator, ParallelIterator};

use super::StoredFile;
use super::coverage::{Coverage, Feature};
use crate::check::{Exam, Totals, compare, corpus};
use crate::generate::price;
use crate::hdu::{Reader, Strictness, format_answers, read_answers, read_cases, word};
use crate::maze::{Case, JUDGE_SIDE};
use crate::solve::{Budget, Fault, Solver, frontier};
use crate::subject::{Program, Subject, Verdict};
use crate::support::interrupt;

/// What a planted fault may spend on one case.
const FAULT_BUDGET: Budget = Budget(200_000);

/// Something wrong with one file. The message names the file.
pub enum Problem {
    Invalid(String),
    WrongAnswers(String),
}

pub struct FileGrade {
    pub name: String,
    /// `None` if the input cannot be read.
    pub exam: Option<Exam>,
    pub problems: Vec<Problem>,
    pub has_answers: bool,
    pub is_fair: bool,
    needs_parity_check: bool,
    coverage: Coverage,
    caught: Vec<Fault>,
    /// Faults that it did not catch, and that gave up on some case.
    undecided: Vec<Fault>,
}

pub struct Grade {
    pub files: Vec<FileGrade>,
    pub totals: Totals,
    pub duplicates: u64,
    pub coverage: Coverage,
    /// The limit that coverage is measured against: the judge's, unless the data goes beyond it.
    pub max_side: usize,
}

/// `budget` is for exhaustive search on each maze. `done` is called after each file.
pub fn grade(
    stored: &[StoredFile],
    max_side: usize,
    budget: Budget,
    done: &(dyn Fn() + Sync),
) -> Result<Grade> {
    let graded =
        stored.par_iter().map(|file| grade_file(file, max_side, budget).inspect(|_| done()));
    let files: Vec<FileGrade> = graded.collect::<Result<_>>()?;
    interrupt::check()?;
    let (mut totals, mut coverage, mut distinct) =
        (Totals::default(), Coverage::default(), HashSet::<&Case>::new());
    for (file, exam) in files.iter().filter_map(|file| Some((file, file.exam.as_ref()?))) {
        let yes = exam.expected.iter().filter(|&&yes| yes).count() as u64;
        totals.add(&Totals { cases: exam.cases.len() as u64, yes, ..exam.judged.clone() });
        coverage.merge(&file.coverage);
        distinct.extend(&exam.cases);
    }
    let longest = distinct.iter().map(|case| case.maze.longer_side()).fold(JUDGE_SIDE, usize::max);
    let duplicates = totals.cases - distinct.len() as u64;
    Ok(Grade { files, totals, duplicates, coverage, max_side: longest.min(max_side) })
}

fn grade_file(file: &StoredFile, max_side: usize, budget: Budget) -> Result<FileGrade> {
    interrupt::check()?;
    let cases = read_cases(&file.input[..]);
    let untidy = Reader::new(&file.input[..], Strictness::Exact { max_side }).find_map(Result::err);
    let flaw = cases.as_ref().err().or(untidy.as_ref());
    let mut grade = FileGrade {
        name: file.name.clone(),
        exam: None,
        problems: flaw
            .iter()
            .map(|flaw| Problem::Invalid(format!("{}:{flaw}", file.name)))
            .collect(),
        has_answers: !file.answers.is_empty(),
        is_fair: true,
        needs_parity_check: false,
        coverage: Coverage::default(),
        caught: Vec::new(),
        undecided: Vec::new(),
    };
    let Ok(cases) = cases else { return Ok(grade) };
    let exam = Exam::new(cases, budget);
    anyhow::ensure!(
        !exam.disputed,
        "the two oracles disagree on {}, which is a bug: replay that file",
        file.name
    );
    grade
        .problems
        .extend(file.answers.iter().filter_map(|(name, bytes)| check_answers(name, bytes, &exam)));
    grade.is_fair = price::of_file(&exam.cases, price::FAIR_FILE).is_some();
    grade.needs_parity_check = price::needs_parity_check(&exam.cases);
    for run in exam.cases.chunk_by(|one, other| one.maze == other.maze) {
        let lengths = frontier::lengths(&run[0].maze);
        run.iter().for_each(|case| grade.coverage.add(Feature::of(case, lengths)));
    }
    for fault in Fault::ALL {
        let marks = exam.put_to(&[Subject::Solver(Solver::Fault(fault), FAULT_BUDGET)])?;
        if !marks.failures.is_empty() {
            grade.caught.push(fault);
        } else if marks.totals.over_budget > 0 {
            grade.undecided.push(fault);
        }
    }
    Ok(FileGrade { exam: Some(exam), ..grade })
}

fn check_answers(name: &str, bytes: &[u8], exam: &Exam) -> Option<Problem> {
    let why = match read_answers(bytes) {
        Err(error) => format!("{name}:{error}"),
        Ok(stored) if stored.len() != exam.cases.len() => format!(
            "{name}: the answers number {}, and the cases {}",
            stored.len(),
            exam.cases.len()
        ),
        Ok(stored) => {
            let Some(index) =
                stored.iter().zip(&exam.expected).position(|(stored, right)| stored != right)
            else {
                return check_layout(name, bytes, &stored);
            };
            format!(
                "{name}: case {} is stored as {}, and should be {}",
                index + 1,
                word(stored[index]),
                word(exam.expected[index])
            )
        }
    };
    Some(Problem::WrongAnswers(why))
}

/// Most judges compare line by line, so right answers in another layout fail right programs.
fn check_layout(name: &str, bytes: &[u8], stored: &[bool]) -> Option<Problem> {
    let exact = format_answers(stored);
    let same = exact.bytes().zip(bytes).take_while(|(exact, byte)| exact == *byte).count();
    let line = 1 + exact[..same].matches('\n').count();
    (exact.as_bytes() != bytes).then(|| {
        Problem::Invalid(format!(
            "{name}:{line}: each line must be just YES or NO, and end with LF"
        ))
    })
}

/// A program's verdict on a file, `None` if it is accepted, and its CPU time.
pub type Run = (Option<Verdict>, Duration);

/// Runs `program` on the own bytes of each file that can be read.
pub fn judge(
    program: &Program,
    stored: &[StoredFile],
    grade: &Grade,
    done: &(dyn Fn() + Sync),
) -> Result<Vec<Option<Run>>> {
    let run = |(file, graded): (&StoredFile, &FileGrade)| {
        let Some(exam) = &graded.exam else { return Ok(None) };
        let outcome = program.run(&file.input)?;
        Ok(Some((compare(&exam.expected, &outcome).map(|failure| failure.verdict), outcome.cpu)))
    };
    stored.par_iter().zip(&grade.files).map(run).inspect(|_| done()).collect()
}

impl Grade {
    pub fn files_catching(&self, fault: Fault) -> usize {
        self.files.iter().filter(|file| file.caught.contains(&fault)).count()
    }

    /// The faults that no file catches, each with a small input that would.
    pub fn survivors(&self) -> Vec<(Fault, Vec<Case>)> {
        let surviving = Fault::ALL.into_iter().filter(|&fault| self.files_catching(fault) == 0);
        surviving
            .map(|fault| (fault, corpus::built_in_cases(&fault.name().replace(':', "-"))))
            .collect()
    }

    /// Whether `fault` gave up on some case of a file that did not catch it.
    pub fn is_undecided(&self, fault: Fault) -> bool {
        self.files.iter().any(|file| file.undecided.contains(&fault))
    }

    /// Whether some file is costly only for a search with no parity check.
    pub fn needs_parity_check(&self) -> bool {
        self.files.iter().any(|file| file.needs_parity_check)
    }

    pub fn has_findings(&self) -> bool {
        self.files.iter().any(|file| !file.problems.is_empty()) || !self.survivors().is_empty()
    }
}
