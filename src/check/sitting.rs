//! Puts a file that the user chose to the subjects.
//!
//! A program that crashes or times out loses its answers, and on a costly file a time-out proves
//! nothing. So that neither hides a failure, the program then gets parts of the file.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::exam::Marks;
use super::{Exam, Failure, Totals};
use crate::generate::price;
use crate::maze::Case;
use crate::subject::{Program, Subject, Verdict};

/// How long to look for a wrong answer behind another verdict.
const TIME_TO_LOOK_BEHIND: Duration = Duration::from_secs(3);

pub struct Sitting<'a> {
    pub totals: Totals,
    pub failed: Vec<Failed<'a>>,
}

pub struct Failed<'a> {
    pub subject: Subject<'a>,
    pub failure: Failure,
    /// The input that shows it: the whole file, or a part.
    pub cases: Vec<Case>,
    /// Where each of those cases stands in the whole file.
    pub places: Vec<usize>,
}

pub fn sit<'a>(exam: &Exam, subjects: &[Subject<'a>]) -> Result<Sitting<'a>> {
    let mut sitting = Sitting::of(mark(exam, subjects)?, exam, &exam.places());
    let [Subject::Program(program)] = subjects else { return Ok(sitting) };
    if sitting.failed.is_empty() && sitting.totals.over_budget > 0 {
        sitting = sit_cheap_parts(exam, program)?;
    }
    if matches!(&sitting.failed[..], [only] if only.failure.verdict != Verdict::WrongAnswer) {
        sitting.failed.extend(hidden_wrong_answer(exam, program)?);
    }
    Ok(sitting)
}

impl<'a> Sitting<'a> {
    fn of(marks: Marks<'a>, exam: &Exam, places: &[usize]) -> Self {
        let failed = marks.failures.into_iter().map(|(subject, failure)| Failed {
            subject,
            failure,
            cases: exam.cases.clone(),
            places: places.to_vec(),
        });
        Self { totals: marks.totals, failed: failed.collect() }
    }
}

/// Only a time-out that happens twice is believed.
fn mark<'a>(exam: &Exam, subjects: &[Subject<'a>]) -> Result<Marks<'a>> {
    let marks = exam.put_to(subjects)?;
    let timed_out = marks.failures.iter().any(|(_, failure)| failure.verdict == Verdict::TimeLimit);
    if timed_out { exam.put_to(subjects) } else { Ok(marks) }
}

/// Stops at the first part that fails. The cases that are not run are over budget.
fn sit_cheap_parts<'a>(exam: &Exam, program: &Program) -> Result<Sitting<'a>> {
    let subjects = [Subject::Program(program.clone())];
    let (mut totals, mut failed) = (exam.judged.clone(), Vec::new());
    let mut untried = exam.cases.len() as u64;
    for places in price::cheap_parts(&exam.cases) {
        let part = exam.part(&places);
        let sitting = Sitting::of(mark(&part, &subjects)?, &part, &places);
        untried -= places.len() as u64;
        totals.add(&sitting.totals);
        failed = sitting.failed;
        if !failed.is_empty() {
            break;
        }
    }
    totals.over_budget += untried;
    totals.note_gave_up(program.name(), untried);
    Ok(Sitting { totals, failed })
}

/// Splits the file, coarsely first, until the parts get through.
fn hidden_wrong_answer<'a>(exam: &Exam, program: &Program) -> Result<Option<Failed<'a>>> {
    let (hurried, started) = ([Subject::Program(program.with_short_limit())], Instant::now());
    let mut queue = VecDeque::from(exam.split(&exam.places()));
    while let Some(places) = queue.pop_front().filter(|_| started.elapsed() < TIME_TO_LOOK_BEHIND) {
        let part = exam.part(&places);
        let mut sitting = Sitting::of(part.put_to(&hurried)?, &part, &places);
        match sitting.failed.pop() {
            Some(failed) if failed.failure.verdict == Verdict::WrongAnswer => {
                return Ok(Some(Failed { subject: Subject::Program(program.clone()), ..failed }));
            }
            None if sitting.totals.over_budget == 0 => {}
            _ => queue.extend(exam.split(&places)),
        }
    }
    Ok(None)
}
