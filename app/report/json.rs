//! The report as JSON. Other programs rely on its keys: add to them, but never change them.

use serde_json::{Value, json};
use tempter::internal::checks::Status;
use tempter::internal::corpus::{Diagnosis, FORMAT, Finding};
use tempter::internal::hdu::{format_cases, word};
use tempter::internal::shrink::Proof;
use tempter::internal::subject::Verdict;
use tempter::internal::support::message::Message;

use super::ReportView;
use super::explain::Explanation;

pub fn render(view: &ReportView, is_interrupted: bool) -> String {
    let (report, totals) = (&view.report, &view.report.totals);
    let skipped = report.items.iter().filter_map(|item| match &item.status {
        Status::Skipped(why) => Some(json!({ "name": item.name, "why": why })),
        _ => None,
    });
    let warnings = report.warnings.iter().map(|warning| {
        json!({
            "kind": warning.kind.name(),
            "advice": warning.advice.english(),
            "file": warning.line.as_ref().map(|line| &line.file),
            "line": warning.line.as_ref().map(|line| line.number),
            "input": warning.path.as_ref().map(|path| path.to_string_lossy()),
        })
    });
    let earlier = report.retested.iter().map(
        |earlier| json!({ "input": earlier.path.to_string_lossy(), "passes": earlier.passes }),
    );
    let mut object = json!({
        "seed": view.seed.as_ref().map(ToString::to_string),
        "subjects": view.subjects,
        "unfinished": report.is_unfinished,
        "mazes": totals.mazes(),
        "judged": { "exhaustive": totals.by_exhaustive, "frontier": totals.by_frontier },
        "cases": totals.cases,
        "yes": totals.yes,
        "over_budget": totals.over_budget,
        "slowest_seconds": report.slowest.map(|slowest| slowest.cpu.as_secs_f64()),
        "earlier": earlier.collect::<Vec<Value>>(),
        "coverage": report.coverage,
        "unconfirmed": report.unconfirmed.map(Verdict::code),
        "skipped": skipped.collect::<Vec<Value>>(),
        "findings": report.findings.iter().map(|found| finding(view, found)).collect::<Vec<Value>>(),
        "warnings": warnings.collect::<Vec<Value>>(),
    });
    if let Some(Value::Object(more)) = view.section.as_ref().map(|it| it.json.clone()) {
        more.into_iter().for_each(|(key, value)| object[key] = value);
    }
    envelope(view.command, view.sandbox, is_interrupted, object)
}

/// Adds the keys that every command's report has to `object`, and returns the text to print.
/// `sandbox` says whether programs were confined, and is `None` if none was run.
pub fn envelope(
    command: &str,
    sandbox: Option<bool>,
    is_interrupted: bool,
    mut object: Value,
) -> String {
    object["format"] = json!(FORMAT);
    object["command"] = json!(command);
    object["sandbox"] = json!(sandbox);
    object["interrupted"] = json!(is_interrupted);
    text(&object)
}

/// JSON allows DEL and the C1 controls as they are, but a terminal would act on them.
pub fn text(object: &Value) -> String {
    let mut text = String::new();
    for symbol in format!("{object:#}\n").chars() {
        match symbol {
            '\u{7F}'..='\u{9F}' => text += &format!("\\u{:04x}", u32::from(symbol)),
            _ => text.push(symbol),
        }
    }
    text
}

fn finding(view: &ReportView, finding: &Finding) -> Value {
    let (failure, index) = (&finding.failure, finding.failing_index());
    let why = |index: usize| {
        Some(Explanation::of(finding.batch.cases[index])).filter(|why| !why.is_yes())
    };
    let smallest = finding.proof.map(|proof| match proof {
        Proof::Proved => "proved",
        Proof::Screened => "screened",
        Proof::Unproved => "unproved",
    });
    json!({
        "verdict": failure.verdict.code(),
        "subject": finding.subject,
        "input": finding.path.as_ref().map(|path| path.to_string_lossy()),
        "cases": finding.batch.cases.len(),
        "case": index.map(|index| index + 1),
        "expected": index.map(|index| word(finding.batch.expected[index])),
        "got": failure.got,
        "why": index.and_then(why).map(|why| why.sentences().join("; ")),
        "cause": failure.cause.as_ref().map(Message::english),
        "hint": finding.hint().as_ref().map(Message::english),
        "diagnoses": finding.diagnoses.iter().map(diagnosis).collect::<Vec<Value>>(),
        "fix": view.fix.as_ref().and_then(|fix| fix.json(view.is_lead(finding))),
        "stderr": (!failure.stderr.is_empty()).then_some(&failure.stderr),
        "intermittent": finding.rate,
        "smallest": smallest,
        "clean_cells": finding.clean_cells,
        "cut_short": finding.cut_short.as_ref().map(Message::english),
        "replay": view.replay_command(finding),
    })
}

pub fn diagnosis(diagnosis: &Diagnosis) -> Value {
    let walk =
        super::diagnosis::walk(diagnosis).map_or(String::new(), |drawing| format!(" {drawing}"));
    json!({
        "kind": diagnosis.mistake.name(),
        "text": diagnosis.text.english(),
        "evidence": diagnosis.evidence.english() + &walk,
        "file": diagnosis.line.as_ref().map(|line| &line.file),
        "line": diagnosis.line.as_ref().map(|line| line.number),
        "input": diagnosis.input.as_ref().map(|batch| format_cases(&batch.cases)),
    })
}
