//! The grade as JSON. Its keys are a promise: add to them, never change them.

use serde_json::{Map, Value, json};
use tempter::internal::hdu::format_cases;
use tempter::internal::solve::Fault;

use super::GradeView;
use crate::commands::grade::class::{ProgramGrade, StudentGrade};
use crate::commands::grade::data::{Grade, Problem};
use crate::report::json::{diagnosis, envelope};

pub fn json(view: &GradeView<'_>) -> String {
    let GradeView { grade, class, .. } = *view;
    let (totals, coverage, side) = (&grade.totals, &grade.coverage, grade.max_side);
    let reasons =
        coverage.reasons().map(|(reason, count)| (reason.name().to_owned(), count.into()));
    let faults =
        Fault::COMMON.map(|fault| (fault.name().to_owned(), grade.files_catching(fault).into()));
    let sandbox = class.programs().next().map(|_| class.is_confined);
    let object = json!({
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
            "places": coverage.missing_places(side),
        },
        "fair": grade.files.iter().all(|file| file.is_fair),
        "needs_parity_check": grade.catches_missing_parity_check(),
        "faults": Map::from_iter(faults),
        "programs": class.programs().map(|graded| program(grade, graded)).collect::<Vec<Value>>(),
        "students": class.students.iter().map(|graded| student(grade, graded)).collect::<Vec<Value>>(),
        "full_points": grade.no_marks.is_none().then(|| number(grade.full_points())),
        "scored_by": grade.scoring.source.as_ref().map(|(name, _)| name),
        "findings": findings(grade),
        "warnings": warnings(view),
    });
    envelope("grade", sandbox, view.is_interrupted, object)
}

/// Whole points are written with no fraction.
fn number(points: f64) -> Value {
    if points.fract() == 0.0 { json!(points as u64) } else { json!(points) }
}

fn student(grade: &Grade, student: &StudentGrade) -> Value {
    let program = student.program();
    json!({
        "student": student.name,
        "program": program.name,
        "verdict": program.standing.code(),
        "points": program.points(grade).map(number),
        "cause": program.standing.cause(),
    })
}

fn program(grade: &Grade, program: &ProgramGrade) -> Value {
    let runs = grade.files.iter().zip(&program.files).filter_map(|(file, run)| {
        let run = (*run)?;
        Some(json!({ "input": file.name, "verdict": run.code(), "seconds": run.cpu.as_secs_f64() }))
    });
    let diagnoses = program.finding.iter().flat_map(|finding| &finding.diagnoses);
    json!({
        "program": program.name,
        "verdict": program.standing.code(),
        "cause": program.standing.cause(),
        "points": program.points(grade).map(number),
        "passed": program.passed(),
        "first_failure": program.first_failure().map(|index| &grade.files[index].name),
        "slowest_seconds": program.slowest().map(|cpu| cpu.as_secs_f64()),
        "diagnoses": diagnoses.map(diagnosis).collect::<Vec<Value>>(),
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

fn warnings(view: &GradeView<'_>) -> Vec<Value> {
    let GradeView { grade, class, .. } = *view;
    let mut warnings = Vec::new();
    let mut warn = |kind: &str, name: &str| warnings.push(json!({ "kind": kind, "input": name }));
    for file in &grade.files {
        for (kind, applies) in [
            ("unfair", !file.is_fair),
            ("no-answers", !file.has_answers),
            ("one-answer", file.has_one_answer()),
            ("side-7", file.has_side_seven(grade.max_side)),
        ] {
            if applies {
                warn(kind, &file.name);
            }
        }
    }
    for name in &grade.unused.unpaired {
        warn("no-input", name);
    }
    for name in grade.unused.skipped.iter().chain(&class.skipped) {
        warn("passed-over", name);
    }
    for program in view.let_through() {
        warn("passes-a-wrong-program", &program.name);
    }
    warnings
}
