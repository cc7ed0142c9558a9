//! Grades one input file and its answers.

use anyhow::Result;

use super::{Problem, answers};
use crate::compare::Batch;
use crate::generate::price;
use crate::hdu::{ReadError, Reader, Strictness};
use crate::judge::StoredFile;
use crate::judge::coverage::{Coverage, Feature};
use crate::maze::{Case, JUDGE_SIDE};
use crate::solve::{Budget, Fault, Oracles, frontier};
use crate::subject::BuiltIn;
use crate::support::interrupt;
use crate::support::parallel::Threads;

/// What a planted fault may spend on one case.
const FAULT_BUDGET: Budget = Budget(200_000);

#[derive(Default)]
pub struct FileGrade {
    pub name: String,
    /// `None` if the input cannot be read.
    pub batch: Option<Batch>,
    pub problems: Vec<Problem>,
    pub has_answers: bool,
    pub is_fair: bool,
    pub(super) needs_parity_check: bool,
    pub(super) coverage: Coverage,
    pub(super) caught: Vec<Fault>,
    /// Faults that it did not catch, and that gave up on some case.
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
        let answers = self.batch.as_ref().map_or(&[][..], |batch| &batch.expected);
        answers.contains(&true) != answers.contains(&false)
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
        let Ok(cases) = cases else { return Ok(grade) };

        let batch = Batch::judged_on(Threads::All, &cases, oracles)?.written_as(&file.input);
        for (name, bytes) in &file.answers {
            grade.problems.extend(answers::check(name, bytes, &batch.expected));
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
            let result = batch.run(&BuiltIn::Fault(fault).subject(FAULT_BUDGET))?;
            if result.failure.is_some() {
                grade.caught.push(fault);
            } else if !result.is_pass() {
                grade.undecided.push(fault);
            }
        }
        Ok(Self { batch: Some(batch), ..grade })
    }
}
