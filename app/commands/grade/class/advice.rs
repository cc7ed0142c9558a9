//! The longer searches for each student's mistakes, inputs and lines, which only a sheet or a page shows.

use std::ops::ControlFlow;

use anyhow::Result;
use tempter::internal::checks::Scope;
use tempter::internal::compare::{Batch, FailedPart, Policy, judge};
use tempter::internal::corpus::{Diagnosis, Finding, SourceLine};
use tempter::internal::generate::Seed;
use tempter::internal::shrink::Proof;
use tempter::internal::subject::Subject;
use tempter::internal::support::log_error;
use tempter::internal::support::message::Message;
use tempter::internal::support::parallel::{self, Threads};

use super::program::{follow_up, shrinking};
use super::secrets::Secrets;
use super::{ClassGrade, ProgramGrade, Standing, StudentGrade};
use crate::campaign;
use crate::commands::grade::data::Grade;
use crate::patch::{self, Depth, Fix, PatchStep};
use crate::program::FromSource;
use crate::variants::Original;

/// A program that passes the data is tested on this many more mazes. Nearly every mistake shows within them.
const FURTHER_MAZES: u64 = 2_000;

#[derive(Clone, Copy)]
pub struct AdviceWanted {
    /// How long the search for the faulty line goes on.
    pub depth: Depth,
    /// Programs that pass the data are tested further.
    pub tests_further: bool,
    /// No input that is shown may contain a case of the data.
    pub hides_the_data: bool,
}

/// One mistake, with all that is known to belong to it. A page takes nothing from anywhere else.
pub struct Advice {
    pub diagnosis: Option<Diagnosis>,
    /// The line to change, and what is wrong there.
    pub change: Option<(SourceLine, Message)>,
    /// An input that shows the mistake, and how the program fails it.
    pub example: Option<Finding>,
    /// No other mistake is known to show on that input.
    pub is_example_clear: bool,
    /// The example has a case of the data, and the diagnosis may quote it.
    pub is_secret: bool,
}

impl Advice {
    /// Returns the line to change, or else the one that a tool has named.
    pub fn line(&self) -> Option<&SourceLine> {
        let of_diagnosis = self.diagnosis.as_ref().and_then(|diagnosis| diagnosis.line.as_ref());
        self.change.as_ref().map(|(line, _)| line).or(of_diagnosis)
    }
}

/// Advises on each attempt that counts. `done` is called as each student is finished.
pub fn advise(
    class: &mut ClassGrade,
    grade: &Grade,
    wanted: AdviceWanted,
    done: &(dyn Fn() + Sync),
) {
    let scope = Scope {
        count: Some(FURTHER_MAZES),
        seeks_weaknesses: false,
        threads: Threads::One,
        ..Scope::new(Seed::new("class"), grade.max_side)
    };
    let secrets = Secrets::of(grade.cases().filter(|_| wanted.hides_the_data));
    let adviser = Adviser { wanted, secrets, scope };
    let work = |student: &mut StudentGrade| {
        let program = &mut student.attempts[student.counted];
        if let Some(subject) = &program.subject.clone() {
            log_error("searching for a student's line", adviser.search(subject, program));
            program.advice = adviser.sorted_out(subject, program);
        }
        done();
    };
    let students = class.students.iter_mut();
    parallel::until_break(Threads::All, students, work, ControlFlow::<()>::Continue);
}

struct Adviser {
    wanted: AdviceWanted,
    secrets: Secrets,
    scope: Scope,
}

impl Adviser {
    /// Gives the program a finding that can be shown, and a patch.
    fn search(&self, subject: &Subject<'_>, program: &mut ProgramGrade) -> Result<()> {
        let follow_up = follow_up(Some(shrinking(self.scope.max_side)));
        match (&program.standing, &program.finding) {
            (Standing::Accepted, _) if self.wanted.tests_further => {
                let report = campaign::run(subject, &self.scope, &follow_up, &|_| {})?;
                program.finding = report.findings.into_iter().next();
            }
            (_, Some(Finding { batch, failure, proof: None | Some(Proof::Unproved), .. })) => {
                let failed = FailedPart::whole(batch.clone(), failure.clone());
                program.finding = Some(follow_up.finding(subject, failed));
            }
            _ => {}
        }
        let Some(finding) = &mut program.finding else { return Ok(()) };
        self.secrets.replace_inputs(subject, finding, &self.scope)?;
        if let Ok(original) = Original::of(subject) {
            let (depth, may_show) = (self.wanted.depth, |case: &_| !self.secrets.has(case));
            program.fix = patch::search(&original, &[finding], depth, &self.scope, &may_show)?;
            program.fix.iter().for_each(|fix| _ = fix.drop_refuted(finding));
        }
        Ok(())
    }

    /// Returns the diagnoses that no change fixes, and then each change with its diagnosis.
    fn sorted_out(&self, subject: &Subject<'_>, program: &ProgramGrade) -> Vec<Advice> {
        let Some(finding) = &program.finding else { return Vec::new() };
        let advice =
            |diagnosis: Option<&Diagnosis>, step: Option<&PatchStep>, input: Option<&Batch>| {
                let example = input.and_then(|input| example(subject, input, finding, diagnosis));
                let line = step.and_then(|step| subject.code()?.line(step.places[0]));
                Advice {
                    diagnosis: diagnosis.cloned(),
                    change: line.zip(step.map(PatchStep::description)),
                    example,
                    is_example_clear: step.is_none_or(|step| step.is_example_clear),
                    is_secret: input.is_some_and(|input| self.secrets.are_in(input)),
                }
            };
        let steps = program.fix.as_ref().map_or(&[][..], |Fix { steps, .. }| steps);
        let of_diagnosis = |diagnosis: &Diagnosis, step| {
            advice(Some(diagnosis), step, Some(diagnosis.input.as_ref().unwrap_or(&finding.batch)))
        };
        let is_fixed = |it: &&Diagnosis| steps.iter().any(|step| step.fixes.contains(&it.mistake));
        let unfixed = finding.diagnoses.iter().filter(|it| !is_fixed(it));
        let mut all: Vec<Advice> = unfixed.map(|it| of_diagnosis(it, None)).collect();
        for step in steps {
            // Several diagnoses that one change fixes are of one mistake.
            all.push(match finding.diagnoses.iter().find(|it| step.fixes.contains(&it.mistake)) {
                Some(diagnosis) => of_diagnosis(diagnosis, Some(step)),
                None => advice(None, Some(step), step.example.as_ref()),
            });
        }
        if steps.is_empty() && finding.main_diagnosis().is_none() {
            all.push(advice(None, None, Some(&finding.batch)));
        }
        all
    }
}

/// Returns how the program fails `input`, or `None` if it does not. `known` saves a run.
fn example(
    subject: &Subject<'_>,
    input: &Batch,
    known: &Finding,
    diagnosis: Option<&Diagnosis>,
) -> Option<Finding> {
    let failure = if input.cases == known.batch.cases {
        known.failure.clone()
    } else {
        let judgement = log_error("running an example", judge(subject, input, Policy::AS_A_JUDGE))?;
        judgement.failed()?.failure.clone()
    };
    let diagnoses = Vec::from_iter(diagnosis.map(|it| it.clone().shown_by(None)));
    Some(Finding { diagnoses, ..Finding::new(subject.name(), input.clone(), failure) })
}
