//! Judges a whole class.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::{ProgramGrade, Submission, Submissions};
use crate::judge::Grade;
use crate::subject::Settings;
use crate::support::parallel::{self, Threads};

pub struct ClassGrade {
    /// One for each submission, even after an interrupt.
    pub programs: Vec<ProgramGrade>,
    /// The files in its folders that are not source code.
    pub passed_over: Vec<String>,
}

/// `done` is told how many programs have been judged.
pub fn grade_class(
    class: Submissions,
    settings: &Settings,
    grade: &Grade,
    done: &(dyn Fn(usize) + Sync),
) -> ClassGrade {
    let mut programs = Vec::new();
    let judge = |submission: &Submission| ProgramGrade::of(submission, settings, grade);
    parallel::until_break(Threads::All, class.programs.iter(), judge, |program| {
        programs.push(program);
        done(programs.len());
        ControlFlow::<()>::Continue(())
    });
    let unreached = &class.programs[programs.len()..];
    programs.extend(unreached.iter().map(|submission| ProgramGrade::unjudged(submission, grade)));
    ClassGrade { programs, passed_over: class.passed_over }
}

impl ClassGrade {
    pub fn by_verdict(&self) -> Vec<(&'static str, Vec<&ProgramGrade>)> {
        self.grouped_by(|program| Some(program.standing.code().unwrap_or("not judged")))
    }

    pub fn by_mistake(&self) -> Vec<(&'static str, Vec<&ProgramGrade>)> {
        self.grouped_by(|program| Some(program.diagnosis()?.mistake.name()))
    }

    /// The largest group first.
    fn grouped_by(
        &self,
        key: impl Fn(&ProgramGrade) -> Option<&'static str>,
    ) -> Vec<(&'static str, Vec<&ProgramGrade>)> {
        let mut groups: BTreeMap<&str, Vec<&ProgramGrade>> = BTreeMap::new();
        for program in &self.programs {
            if let Some(key) = key(program) {
                groups.entry(key).or_default().push(program);
            }
        }
        let mut groups = Vec::from_iter(groups);
        groups.sort_by_key(|(_, programs)| Reverse(programs.len()));
        groups
    }
}
