//! Puts a file that the user chose to the subjects.
//!
//! A program's time-out on a costly file proves nothing, but must not hide a hang or a wrong
//! answer. So the program then gets the file's cheap cases again, a few at a time.

use anyhow::Result;

use super::Exam;
use super::exam::Marks;
use crate::generate::price;
use crate::maze::Case;
use crate::subject::{Subject, Verdict};

pub struct Sitting<'a> {
    pub marks: Marks<'a>,
    /// The input that any failures are about: the whole file, or a part.
    pub cases: Vec<Case>,
    /// For a part, where each of its cases stands in the whole file.
    pub places: Option<Vec<usize>>,
}

pub fn sit<'a>(exam: &Exam, subjects: &[Subject<'a>]) -> Result<Sitting<'a>> {
    let marks = mark(exam, subjects)?;
    let mut sitting = Sitting { marks, cases: exam.cases.clone(), places: None };
    let [Subject::Program(program)] = subjects else { return Ok(sitting) };
    if sitting.marks.tally.over_budget == 0 || !sitting.marks.failures.is_empty() {
        return Ok(sitting);
    }
    let (mut tally, mut untried) = (exam.judged.clone(), exam.cases.len() as u64);
    for places in price::cheap_parts(&exam.cases) {
        let part: Exam = places.iter().map(|&at| (exam.cases[at], exam.expected[at])).collect();
        untried -= places.len() as u64;
        sitting =
            Sitting { marks: mark(&part, subjects)?, cases: part.cases, places: Some(places) };
        tally.add(&sitting.marks.tally);
        if !sitting.marks.failures.is_empty() {
            break;
        }
    }
    tally.over_budget += untried;
    tally.note_gave_up(program.name(), untried);
    sitting.marks.tally = tally;
    Ok(sitting)
}

/// Only a time-out that happens twice is believed.
fn mark<'a>(exam: &Exam, subjects: &[Subject<'a>]) -> Result<Marks<'a>> {
    let marks = exam.put_to(subjects)?;
    let timed_out = marks.failures.iter().any(|(_, failure)| failure.verdict == Verdict::TimeLimit);
    if timed_out { exam.put_to(subjects) } else { Ok(marks) }
}
