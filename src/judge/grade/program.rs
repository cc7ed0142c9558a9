//! Judges a program on each file of a data set.

use std::time::Duration;

use anyhow::Result;
use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};

use super::{FileGrade, Grade};
use crate::compare::{BatchResult, confirm};
use crate::subject::{Subject, Verdict};
use crate::support::clock::SystemClock;
use crate::support::interrupt;
use crate::support::parallel::Threads;

#[derive(Clone, Copy)]
pub struct FileVerdict {
    /// `None` if it is accepted.
    pub verdict: Option<Verdict>,
    pub cpu: Duration,
}

pub struct ProgramGrade {
    pub name: String,
    /// One for each file, and `None` for a file that was not run.
    pub files: Vec<Option<FileVerdict>>,
    /// Some file was judged alone, as copies of the program disturbed each other.
    pub copies_interfere: bool,
    /// No interrupt left a file out.
    is_whole: bool,
}

impl FileVerdict {
    pub fn code(self) -> &'static str {
        self.verdict.map_or("AC", Verdict::code)
    }
}

impl ProgramGrade {
    /// The first verdict that is not AC and the longest time, as a judge reports them.
    pub fn overall(&self) -> Option<FileVerdict> {
        let overall = self.files.iter().flatten().copied().reduce(|so_far, next| FileVerdict {
            verdict: so_far.verdict.or(next.verdict),
            cpu: so_far.cpu.max(next.cpu),
        });
        overall.filter(|overall| self.is_whole || overall.verdict.is_some())
    }
}

/// Runs `program` on the own bytes of each file that can be read. `done` is called after each.
pub fn grade_program(
    program: &Subject<'_>,
    grade: &Grade,
    done: &(dyn Fn() + Sync),
) -> Result<ProgramGrade> {
    let run = |file: &FileGrade| {
        let result = file.batch.as_ref().map(|batch| batch.run(program)).transpose();
        done();
        interrupt::ignore_if_interrupted(result).map(Option::flatten)
    };
    let results: Vec<Option<BatchResult>> =
        grade.files.par_iter().map(run).collect::<Result<_>>()?;

    let (mut files, mut copies_interfere) = (Vec::new(), false);
    for (file, first) in grade.files.iter().zip(results) {
        let confirmation = file
            .batch
            .as_ref()
            .zip(first)
            .map(|(batch, first)| confirm(batch, program, first, Threads::All, &SystemClock));
        let confirmation = interrupt::ignore_if_interrupted(confirmation.transpose())?.flatten();
        copies_interfere |= confirmation.as_ref().is_some_and(|seen| seen.copies_interfere);
        let result = confirmation.map(|confirmation| confirmation.result);
        files.push(result.map(|result| FileVerdict { verdict: result.verdict(), cpu: result.cpu }));
    }
    let (name, is_whole) = (program.name().to_owned(), !interrupt::is_requested());
    Ok(ProgramGrade { name, files, copies_interfere, is_whole })
}
