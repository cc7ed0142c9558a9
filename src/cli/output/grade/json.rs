//! The grade as JSON. Its keys are a promise: add to them, never change them.

use serde_json::{Map, Value, json};

use crate::cli::output::json::text;
use crate::findings::FORMAT;
use crate::hdu::format_cases;
use crate::judge::{FileVerdict, Grade, Problem, ProgramGrade};
use crate::solve::Fault;
use crate::support::interrupt;

pub fn json(grade: &Grade, programs: &[ProgramGrade]) -> String {
    let (totals, coverage, side) = (&grade.totals, &grade.coverage, grade.max_side);
    let reasons =
        coverage.reasons().map(|(reason, count)| (reason.name().to_owned(), count.into()));
    let faults =
        Fault::COMMON.map(|fault| (fault.name().to_owned(), grade.files_catching(fault).into()));
    text(&json!({
        "format": FORMAT,
        "command": "grade",
        "interrupted": interrupt::is_requested(),
        "files": grade.files.len(),
        "cases": totals.cases,
        "yes": totals.yes,
        "duplicates": grade.duplicates,
        "judged": { "exhaustive": totals.by_exhaustive, "frontier": totals.by_frontier },
        "reasons": Map::from_iter(reasons),
        "missing": {
            "sizes": coverage.missing_sizes(side),
            "yes": coverage.missing_steps(true, side),
            "no": coverage.missing_steps(false, side),
            "places": coverage.missing_places(),
        },
        "fair": grade.files.iter().all(|file| file.is_fair),
        "needs_parity_check": grade.needs_parity_check(),
        "faults": Map::from_iter(faults),
        "programs": programs.iter().map(|graded| program(grade, graded)).collect::<Vec<Value>>(),
        "findings": findings(grade),
        "warnings": warnings(grade),
    }))
}

fn program(grade: &Grade, program: &ProgramGrade) -> Value {
    let runs = grade.files.iter().zip(&program.files).filter_map(|(file, run)| {
        let run = (*run)?;
        Some(json!({ "input": file.name, "verdict": run.code(), "seconds": run.cpu.as_secs_f64() }))
    });
    json!({
        "program": program.name,
        "verdict": program.overall().map(FileVerdict::code),
        "runs": runs.collect::<Vec<Value>>(),
    })
}

fn findings(grade: &Grade) -> Vec<Value> {
    let problems = grade.files.iter().flat_map(|file| {
        file.problems.iter().map(|problem| match problem {
            Problem::Invalid(why) => json!({ "kind": "invalid-file", "verdict": null, "input": file.name, "cause": why }),
            Problem::WrongAnswers(why) => json!({ "kind": "wrong-answers", "verdict": "WA", "input": file.name, "cause": why }),
        })
    });
    let survivors = grade.survivors().into_iter().map(|(fault, cases)| {
        json!({
            "kind": "surviving-fault",
            "verdict": "WA",
            "input": null,
            "subject": fault.name(),
            "caught_by": format_cases(&cases),
            "over_budget": grade.is_undecided(fault),
        })
    });
    problems.chain(survivors).collect()
}

fn warnings(grade: &Grade) -> Vec<Value> {
    let kinds = grade.files.iter().flat_map(|file| {
        [("unfair", file, !file.is_fair), ("no-answers", file, !file.has_answers)]
    });
    kinds
        .filter(|&(_, _, applies)| applies)
        .map(|(kind, file, _)| json!({ "kind": kind, "input": file.name }))
        .collect()
}
