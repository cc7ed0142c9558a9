//! Judges a whole class, and takes each student's best attempt.
//!
//! `entries` and `submissions` split a download into students. `sources` gathers the code that one of them
//! has handed in, `shared` adds what others may have handed in for them, and `projects` finds the programs in it. `program` judges one of those. `advice` then does
//! the longer searches that only a sheet or a page shows, and `secrets` keeps the tests out of those.

mod advice;
mod entries;
mod program;
mod projects;
mod secrets;
mod shared;
mod sources;
mod submissions;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

use tempter::internal::corpus::Mistake;
use tempter::internal::support::parallel::{self, Threads};

use super::data::Grade;
use crate::program::Settings;

pub use advice::{Advice, AdviceWanted, advise};
pub use program::{ProgramGrade, Standing};
pub use submissions::{Submission, Submissions};

pub struct ClassGrade {
    /// There is one for each student, even after an interrupt.
    pub students: Vec<StudentGrade>,
    /// The files that are no part of any program.
    pub skipped: Vec<String>,
    pub is_confined: bool,
}

pub struct StudentGrade {
    pub name: String,
    /// There is at least one.
    pub attempts: Vec<ProgramGrade>,
    /// The index of the attempt that counts.
    counted: usize,
}

/// Judges every program of the class. `done` is called as each is finished.
pub fn grade_class(
    class: &Submissions,
    settings: &Settings,
    grade: &Grade,
    done: &(dyn Fn() + Sync),
) -> ClassGrade {
    let settings = &settings.with_headers_for(class.programs().filter_map(Submission::cpp_source));
    let mut programs = Vec::new();
    let judge = |submission: &Submission| {
        let program = ProgramGrade::of(submission, settings, grade);
        done();
        program
    };
    parallel::until_break(Threads::All, class.programs(), judge, |program| {
        programs.push(program);
        ControlFlow::<()>::Continue(())
    });
    let mut programs = programs.into_iter();
    let mut students = Vec::new();
    for student in &class.students {
        let graded = |submission: &Submission| {
            programs.next().unwrap_or_else(|| ProgramGrade::unjudged(submission, grade))
        };
        let attempts: Vec<ProgramGrade> = student.submissions.iter().map(graded).collect();
        let counted = best(&attempts, grade);
        students.push(StudentGrade { name: student.name.clone(), attempts, counted });
    }
    let is_confined = settings.is_for_a_submission();
    ClassGrade { students, skipped: class.skipped.clone(), is_confined }
}

/// Returns the index of the attempt with the most points. Ties go to one that was not judged, as it may
/// be the better, then to one that runs, then to one that passes more files, and then to the last.
fn best(attempts: &[ProgramGrade], grade: &Grade) -> usize {
    let points = |attempt: &ProgramGrade| attempt.points(grade).unwrap_or(0.0);
    let rest = |attempt: &ProgramGrade| {
        (attempt.points(grade).is_none(), attempt.standing.cause().is_none(), attempt.passed())
    };
    let by_merit = |&one: &usize, &other: &usize| {
        let (one, other) = (&attempts[one], &attempts[other]);
        points(one).total_cmp(&points(other)).then(rest(one).cmp(&rest(other)))
    };
    (0..attempts.len()).max_by(by_merit).unwrap_or(0)
}

impl StudentGrade {
    pub fn program(&self) -> &ProgramGrade {
        &self.attempts[self.counted]
    }

    pub fn other_attempts(&self) -> impl Iterator<Item = &ProgramGrade> {
        self.attempts[..self.counted].iter().chain(&self.attempts[self.counted + 1..])
    }
}

impl ClassGrade {
    pub fn programs(&self) -> impl Iterator<Item = &ProgramGrade> {
        self.students.iter().flat_map(|student| &student.attempts)
    }

    pub fn count(&self, is_wanted: impl Fn(&Standing) -> bool) -> usize {
        self.students.iter().filter(|student| is_wanted(&student.program().standing)).count()
    }

    /// Groups the students by the code of their verdict, which is `None` for those who were not judged.
    pub fn by_verdict(&self) -> Vec<(Option<&'static str>, Vec<usize>)> {
        self.grouped_by(|program| Some(program.standing.code()))
    }

    pub fn by_mistake(&self) -> Vec<(Mistake, Vec<usize>)> {
        self.grouped_by(|program| Some(program.diagnosis()?.mistake))
    }

    /// Groups the indices of the students by `key`, with the largest group first.
    fn grouped_by<Key: Ord>(
        &self,
        key: impl Fn(&ProgramGrade) -> Option<Key>,
    ) -> Vec<(Key, Vec<usize>)> {
        let mut groups: BTreeMap<Key, Vec<usize>> = BTreeMap::new();
        for (index, student) in self.students.iter().enumerate() {
            if let Some(key) = key(student.program()) {
                groups.entry(key).or_default().push(index);
            }
        }
        let mut groups = Vec::from_iter(groups);
        groups.sort_by_key(|(_, students)| Reverse(students.len()));
        groups
    }
}
