//! Grades one input file and its answers.

use anyhow::Result;
use tempter::internal::compare::{Batch, Policy, check_stored_answers, judge};
use tempter::internal::generate::price;
use tempter::internal::hdu::{ReadError, Reader, Strictness, format_answers, read_answers, word};
use tempter::internal::maze::{Case, JUDGE_SIDE};
use tempter::internal::solve::{Budget, Fault, Oracles, frontier};
use tempter::internal::subject::BuiltIn;
use tempter::internal::support::interrupt;
use tempter::internal::support::message::message;
use tempter::internal::support::parallel::Threads;

use super::coverage::{Coverage, Feature};
use crate::data::StoredFile;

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
    pub(super) needs_parity_check: bool,
    pub(super) coverage: Coverage,
    pub(super) caught: Vec<Fault>,
    /// The faults that the file did not catch, and that gave up on some case.
    pub(super) undecided: Vec<Fault>,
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

    pub fn of(file: &StoredFile, max_side: usize, oracles: Oracles) -> Result<Self> {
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
        grade.needs_parity_check = price::needs_parity_check(&cases);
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
