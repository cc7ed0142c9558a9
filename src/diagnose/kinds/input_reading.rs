//! A program that does not read the cases as they are written.

use anyhow::Result;

use super::undefined_behaviour::DebugRun;
use crate::compare::Batch;
use crate::diagnose::observe::{FailedRun, Observed};
use crate::diagnose::{Diagnosis, Mistake, corridors};
use crate::hdu::{TERMINATOR, format_cases};
use crate::maze::Case;
use crate::subject::Verdict;
use crate::support::message::{Message, message};
use crate::support::parallel;

/// What Java, Python and Rust say when the input is not what they were told to read.
const TRACE_WORDS: [&str; 8] = [
    "InputMismatchException",
    "NoSuchElementException",
    "NumberFormatException",
    "EOFError",
    "invalid literal for int",
    "StopIteration",
    "ParseIntError",
    "values to unpack (expected 3",
];
/// A longer failing file is not about one case's rows.
const MAX_CASES_TRIED_WITHOUT_ROWS: usize = 3;
/// So many corridors are more than any buffer takes in at once.
const COPIES_IN_A_LONG_FILE: usize = 1000;

/// Another way to write the cases, and the mistake of a program that is right only with it.
struct Relaid {
    input: String,
    text: Message,
    how: Message,
}

/// `plain` is its run on the square corridors.
pub fn by_another_layout(run: &FailedRun<'_>, plain: &Observed) -> Result<Option<Diagnosis>> {
    let corridors = corridors::square();
    if !run.subject.is_whole_program() {
        return Ok(None);
    }
    if plain.answers == corridors.expected {
        return skipped_rows(run, &corridors);
    }
    let layouts = other_layouts(&corridors.cases);
    let cures = parallel::try_map(run.threads, &layouts, |layout| {
        Ok(run.observe_text(&layout.input)?.answers == corridors.expected)
    })?;
    let cure = layouts.into_iter().zip(cures).find(|&(_, cures)| cures);
    Ok(cure.map(|(Relaid { text, how, .. }, _)| {
        diagnosis(text, message!("evidence-layout", how = how))
    }))
}

fn other_layouts(cases: &[Case]) -> Vec<Relaid> {
    let written = |after_header: &str, between_cells: &str, after_row: &str| {
        let mut text = String::new();
        for Case { maze, steps } in cases {
            text += &format!("{} {} {steps}{after_header}", maze.rows(), maze.cols());
            for row in maze.to_string().lines() {
                text += &row.chars().map(String::from).collect::<Vec<String>>().join(between_cells);
                text += after_row;
            }
        }
        text + TERMINATOR
    };
    let line_breaks = || message!("mistake-line-breaks");
    let counted = format!("{}\n{}", cases.len(), format_cases(cases));
    [
        (written("", "", ""), line_breaks(), message!("layout-no-breaks")),
        (written("\n", "", ""), line_breaks(), message!("layout-no-breaks-after-rows")),
        (written("", "", "\n"), line_breaks(), message!("layout-no-break-after-header")),
        (
            written("\n", " ", "\n"),
            message!("mistake-word-for-each-cell"),
            message!("layout-spaced"),
        ),
        (
            written("\n\n", "", "\n"),
            message!("mistake-skips-too-much"),
            message!("layout-blank-after-header"),
        ),
        (written("\r\n", "", "\r\n"), message!("mistake-skips-too-much"), message!("layout-crlf")),
        (counted, message!("mistake-expects-a-count"), message!("layout-counted")),
    ]
    .map(|(input, text, how)| Relaid { input, text, how })
    .into()
}

/// A check that answers before the rows are read leaves them to be taken for the next header.
fn skipped_rows(run: &FailedRun<'_>, corridors: &Batch) -> Result<Option<Diagnosis>> {
    for case in run.batch.cases.iter().take(MAX_CASES_TRIED_WITHOUT_ROWS) {
        let header = format!("{} {} {}\n", case.maze.rows(), case.maze.cols(), case.steps);
        let goes_on_rightly = |start: String| {
            let answers = run.observe_text(&(start + &format_cases(&corridors.cases)))?.answers;
            anyhow::Ok(answers.get(1..) == Some(&corridors.expected))
        };
        if goes_on_rightly(header)? && !goes_on_rightly(case.to_string())? {
            return Ok(Some(diagnosis(
                message!("mistake-skips-rows"),
                message!("evidence-without-rows"),
            )));
        }
    }
    Ok(None)
}

pub fn by_trace(debug: &DebugRun) -> Option<Diagnosis> {
    let report = debug.report.as_ref().filter(|report| report.mentions(&TRACE_WORDS))?;
    Some(
        diagnosis(message!("mistake-reads-something-else"), report.evidence())
            .at(report.line.clone()),
    )
}

/// An input loop that ends too early or too late.
pub fn by_count(run: &FailedRun<'_>, plain: &Observed) -> Result<Option<Diagnosis>> {
    let corridors = corridors::square();
    if !run.subject.is_whole_program()
        || plain.answers.len() == corridors.len() && plain.verdict().is_none()
    {
        return Ok(None);
    }
    let ending = run.observe(&[])?;
    let never_ends = matches!(ending.verdict(), Some(Verdict::TimeLimit | Verdict::OutputLimit));
    if never_ends && ending.outcome.bytes_read != Some(0) {
        return Ok(Some(diagnosis(
            message!("mistake-does-not-stop"),
            message!("evidence-never-ends"),
        )));
    }
    if plain.verdict().is_some() {
        return Ok(None);
    }
    if ending.answers.len() == 1 && plain.answers.len() == corridors.len() + 1 {
        return Ok(Some(diagnosis(
            message!("mistake-answers-the-end"),
            message!("evidence-answers-the-end"),
        )));
    }
    if plain.answers.len() >= corridors.len() {
        return Ok(None);
    }
    // One that reads every case and prints too little has its mistake in the output.
    let long = format_cases(&corridors.cases.repeat(COPIES_IN_A_LONG_FILE));
    let observed = run.observe_text(&long)?;
    let stops_early = observed.verdict().is_none()
        && observed.outcome.bytes_read.is_some_and(|read| read < long.len() as u64 / 2);
    let answers_only_one = plain.answers.len() == 1 && observed.answers.len() == 1;
    if !stops_early && !answers_only_one {
        return Ok(None);
    }
    let cases = corridors.len() * COPIES_IN_A_LONG_FILE;
    let evidence =
        message!("evidence-stops-early", cases = cases, answers = observed.answers.len());
    let text = match plain.answers.len() {
        0 => message!("mistake-stops-at-once"),
        _ => message!("mistake-stops-early"),
    };
    Ok(Some(diagnosis(text, evidence)))
}

fn diagnosis(text: Message, evidence: Message) -> Diagnosis {
    Diagnosis::new(Mistake::InputReading, text, evidence)
}
