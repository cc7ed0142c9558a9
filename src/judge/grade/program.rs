//! Judges a program on each file of a data set.

use std::time::Duration;

use anyhow::Result;
use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};

use super::{FileGrade, Grade};
use crate::subject::{Subject, Verdict};
use crate::support::interrupt;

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
        let result = interrupt::ignore_if_interrupted(result)?.flatten();
        done();
        Ok(result.map(|result| FileVerdict { verdict: result.verdict(), cpu: result.cpu }))
    };
    let files = grade.files.par_iter().map(run).collect::<Result<_>>()?;
    Ok(ProgramGrade {
        name: program.name().to_owned(),
        files,
        is_whole: !interrupt::is_requested(),
    })
}
