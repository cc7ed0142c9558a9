//! Weaknesses that the judge may well let pass. They are warnings, never verdicts.

use std::time::Duration;

use anyhow::Result;
use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use super::stages;
use crate::check::compare::compare;
use crate::check::store::{self, Record, WARNING_PREFIX};
use crate::check::{Exam, Inquiry, Scope, Warning, corpus};
use crate::generate::{Draws, Generator, Request, Span};
use crate::hdu::{self, format_answers, format_cases, format_part};
use crate::maze::{JUDGE_SIDE, MAX_SIDE};
use crate::solve::{Budget, OracleAnswer};
use crate::subject::{Program, Verdict};

/// No check takes longer than this, whatever the program's own limit.
const MAX_TIME: Duration = Duration::from_secs(2);

const HARD_DATA: &str = "slow-on-hard-data";
const SIDE_7: &str = "side-7";

struct Check {
    kind: &'static str,
    advice: &'static str,
    exam: Exam,
    input: String,
}

impl Check {
    fn tidy(kind: &'static str, exam: Exam, advice: &'static str) -> Self {
        Self { kind, advice, input: format_cases(&exam.cases), exam }
    }

    fn warning(&self, program: &Program, inquiry: &Inquiry) -> Result<Warning> {
        let seed = inquiry.seed.as_ref().map(ToString::to_string);
        let record =
            Record { note: Some(self.advice.to_owned()), ..Record::new(program.name(), seed) };
        let (label, answers) =
            (format!("{WARNING_PREFIX}{}", self.kind), format_answers(&self.exam.expected));
        let saved = inquiry
            .folder
            .as_ref()
            .map(|folder| store::save(folder, &label, self.input.as_bytes(), &answers, &record));
        Ok(Warning {
            kind: self.kind,
            advice: self.advice,
            path: saved.transpose()?.map(|saved| saved.path),
        })
    }
}

/// For a time-out on `exam`, which is fair for C++ but too costly to accuse anyone with.
pub fn long_path(exam: Exam, program: &Program, inquiry: &Inquiry) -> Result<Warning> {
    let advice = "it times out on one long path, which a search with only the parity check finds in a third of a \
                  second. Look for an endless loop, and for slow work at each step, such as copying the maze";
    Check::tidy("slow-on-long-path", exam, advice).warning(program, inquiry)
}

/// Returns the warnings, and any file that got a plain wrong answer.
pub fn warnings(
    program: &Program,
    scope: &Scope,
    inquiry: &Inquiry,
) -> Result<(Vec<Warning>, Option<Exam>)> {
    let is_cut_short = program.time() > MAX_TIME;
    let program = program.with_time(program.time().min(MAX_TIME));
    let run = |check: Check| {
        program
            .run(check.input.as_bytes())
            .map(|outcome| (compare(&check.exam.expected, &outcome), check))
    };
    let (mut warnings, mut wrong) = (Vec::new(), None);
    for (failure, check) in checks(scope)?.into_par_iter().map(run).collect::<Result<Vec<_>>>()? {
        let Some(failure) = failure else { continue };
        if check.kind == HARD_DATA && failure.verdict != Verdict::TimeLimit {
            wrong = Some(check.exam);
            continue;
        }
        // A time-out within its own limit says nothing about the size.
        if !(is_cut_short && check.kind == SIDE_7 && failure.verdict == Verdict::TimeLimit) {
            warnings.push(check.warning(&program, inquiry)?);
        }
    }
    Ok((warnings, wrong))
}

fn checks(scope: &Scope) -> Result<Vec<Check>> {
    let sample = Exam::new(hdu::sample(), OracleAnswer::QUICK);
    let clean = format_cases(&sample.cases);
    let untidy = |kind: &'static str, input: String, advice: &'static str| Check {
        kind,
        advice,
        exam: sample.clone(),
        input,
    };
    let mut checks = vec![
        untidy(
            "trailing-spaces",
            clean.replace('\n', " \n"),
            "it breaks when lines end in a space, as a judge's data may. Read each row as a word \
             (scanf(\"%s\"), cin >> row), or each cell with scanf(\" %c\"), and do not skip exactly one character",
        ),
        untidy(
            "crlf",
            clean.replace('\n', "\r\n"),
            "it breaks when lines end in CRLF, as in data made on Windows. Read each row as a word, \
             and do not skip exactly one character",
        ),
        untidy(
            "no-terminator",
            format_part(&sample.cases),
            "it hangs or fails when the final 0 0 0 is missing. Also stop at the end of the input, \
             as in while (scanf(\"%d %d %d\", &n, &m, &t) == 3 && n)",
        ),
    ];
    if scope.max_side == JUDGE_SIDE {
        let side = Some(Span::only(MAX_SIDE as u32));
        let generator = Generator::new(
            Request { rows: side, cols: side, ..Request::up_to(MAX_SIDE) },
            scope.seed.clone(),
        )?;
        let exam = stages::aimed(
            &generator,
            &Vec::from_iter(0..32),
            &mut Draws::new(&scope.seed, u64::MAX),
        );
        checks.push(Check::tidy(SIDE_7, exam, "it breaks on a side of 7, one past the statement's limit. Check that the arrays have room to spare"));
    }
    if scope.max_side >= JUDGE_SIDE {
        let exam = Exam::new(corpus::built_in_cases("hard-6x6"), Budget(0));
        let advice = "it is slow on near-open mazes with the longest T, as most accepted solutions are. For harder \
                      data, flood fill from each cell, and count the cells of each chessboard colour that are left";
        checks.insert(0, Check::tidy(HARD_DATA, exam, advice));
    }
    Ok(checks)
}
