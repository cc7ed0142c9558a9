//! The longer searches for each student's own input and line, which only a sheet or a page shows.

use std::collections::HashSet;
use std::ops::ControlFlow;

use anyhow::Result;
use tempter::internal::checks::Scope;
use tempter::internal::compare::{Batch, FailedPart, Policy, judge};
use tempter::internal::corpus::Finding;
use tempter::internal::generate::Seed;
use tempter::internal::maze::{Case, Maze};
use tempter::internal::shrink::Proof;
use tempter::internal::subject::{Subject, Verdict};
use tempter::internal::support::log_error;
use tempter::internal::support::parallel::{self, Threads};

use super::program::{follow_up, shrinking};
use super::{ClassGrade, ProgramGrade, Standing, StudentGrade};
use crate::campaign;
use crate::commands::grade::data::Grade;
use crate::patch::{self, Depth};
use crate::variants::Original;

/// A program that passes the data is tested on this many more mazes. Nearly every mistake shows within them.
const FURTHER_MAZES: u64 = 2_000;
/// These rows and columns of walls are added to a maze to disguise it.
const PADDINGS: [(usize, usize); 6] = [(0, 0), (1, 0), (0, 1), (1, 1), (2, 1), (2, 2)];
const SYMMETRIES: usize = 8;
/// At most this many disguised inputs are run, and this many of those that fail are diagnosed.
const DISGUISES_RUN: usize = 40;
const DISGUISES_RUN_FOR_A_TIME_OUT: usize = 4;
const DISGUISES_DIAGNOSED: usize = 4;

#[derive(Clone, Copy)]
pub struct AdviceWanted {
    /// How long the search for the faulty line goes on.
    pub depth: Depth,
    /// Programs that pass the data are tested further.
    pub tests_further: bool,
    /// No input that is shown may contain a case of the data.
    pub hides_the_data: bool,
}

/// Advises on each attempt that counts. `done` is called as each student is finished.
pub fn advise(
    class: &mut ClassGrade,
    grade: &Grade,
    wanted: AdviceWanted,
    done: &(dyn Fn() + Sync),
) {
    let data: HashSet<Case> = grade.cases().copied().collect();
    let scope = Scope {
        count: Some(FURTHER_MAZES),
        seeks_weaknesses: false,
        threads: Threads::One,
        ..Scope::new(Seed::new("class"), grade.max_side)
    };
    let adviser = Adviser { wanted, data, scope };
    let work = |student: &mut StudentGrade| {
        log_error("advising a student", adviser.advise(&mut student.attempts[student.counted]));
        done();
    };
    let students = class.students.iter_mut();
    parallel::until_break(Threads::All, students, work, ControlFlow::<()>::Continue);
}

struct Adviser {
    wanted: AdviceWanted,
    data: HashSet<Case>,
    scope: Scope,
}

impl Adviser {
    fn advise(&self, program: &mut ProgramGrade) -> Result<()> {
        let Some(subject) = &program.subject.clone() else { return Ok(()) };
        match (&program.standing, &program.finding) {
            (Standing::Accepted, _) if self.wanted.tests_further => {
                let follow_up = follow_up(Some(shrinking(self.scope.max_side)));
                let report = campaign::run(subject, &self.scope, &follow_up, &|_| {})?;
                program.finding = report.findings.into_iter().next();
            }
            (_, Some(Finding { batch, failure, proof: None | Some(Proof::Unproved), .. })) => {
                let failed = FailedPart::whole(batch.clone(), failure.clone());
                program.finding =
                    Some(follow_up(Some(shrinking(self.scope.max_side))).finding(subject, failed));
            }
            _ => {}
        }
        let Some(finding) = &mut program.finding else { return Ok(()) };
        if self.wanted.hides_the_data
            && !self.is_new(&finding.batch.cases)
            && let Some(other) = self.disguised(subject, finding)?
        {
            *finding = other;
        }
        program.has_new_input = self.is_new(&finding.batch.cases);
        if let Ok(original) = Original::of(subject) {
            program.fix = patch::search(&original, &[finding], self.wanted.depth, &self.scope)?;
            program.fix.iter().for_each(|fix| _ = fix.drop_refuted(finding));
        }
        Ok(())
    }

    fn is_new(&self, cases: &[Case]) -> bool {
        cases.iter().all(|case| !self.data.contains(case))
    }

    /// Looks for the same failure and mistake on mazes that are rotated, mirrored or padded with walls.
    fn disguised(&self, subject: &Subject<'_>, finding: &Finding) -> Result<Option<Finding>> {
        let verdict = finding.failure.verdict;
        let mistake =
            |finding: &Finding| finding.diagnoses.first().map(|diagnosis| diagnosis.mistake);
        let max_runs = if verdict == Verdict::TimeLimit {
            DISGUISES_RUN_FOR_A_TIME_OUT
        } else {
            DISGUISES_RUN
        };
        let mut diagnoses_left = DISGUISES_DIAGNOSED;
        let new_forms = self.disguises(&finding.batch).filter(|batch| self.is_new(&batch.cases));
        for batch in new_forms.take(max_runs) {
            let judgement = judge(subject, &batch, Policy::AS_A_JUDGE)?;
            let same = judgement.failed().filter(|failed| failed.failure.verdict == verdict);
            let Some(failed) = same else { continue };
            let other = follow_up(None).finding(subject, failed.clone());
            if mistake(&other) == mistake(finding) {
                return Ok(Some(other));
            }
            diagnoses_left -= 1;
            if diagnoses_left == 0 {
                break;
            }
        }
        Ok(None)
    }

    /// Returns disguised copies of `batch` with the same answers, the smallest first.
    fn disguises(&self, batch: &Batch) -> impl Iterator<Item = Batch> {
        let form = move |(more_rows, more_cols): (usize, usize), symmetry: usize, maze: Maze| {
            let rows = (maze.rows() + more_rows).min(self.scope.max_side);
            let cols = (maze.cols() + more_cols).min(self.scope.max_side);
            maze.inside(rows, cols, (0, 0)).unwrap_or(maze).symmetries()[symmetry]
        };
        let changes = PADDINGS
            .into_iter()
            .flat_map(|padding| (0..SYMMETRIES).map(move |symmetry| (padding, symmetry)));
        changes.map(move |(padding, symmetry)| {
            let changed = |(case, yes): (Case, bool)| {
                (Case::new(form(padding, symmetry, case.maze), case.steps), yes)
            };
            batch.answered().map(changed).collect()
        })
    }
}
