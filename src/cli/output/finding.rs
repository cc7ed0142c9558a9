//! A finding as a person reads it.

use super::ReportView;
use super::explain::Explanation;
use super::terminal::{BAD, CAUTION, field, verbatim_field};
use crate::findings::{Finding, Warning};
use crate::hdu::{format_cases, word};
use crate::shrink::Proof;
use crate::subject::Verdict;
use crate::support::text::{clipped, counted, grouped, printable};

/// A longer file is shown by its failing case alone.
const MAX_CASES_SHOWN: usize = 4;
const MAX_OUTPUT_LINES: usize = 16;
const MAX_LINE_CHARS: usize = 200;

pub fn headline(finding: &Finding) -> String {
    let place = match (finding.failing_index(), finding.batch.cases.len()) {
        (_, 1) => String::new(),
        (Some(index), cases) => {
            format!(" on case {} of {}", grouped(index as u64 + 1), grouped(cases as u64))
        }
        (None, cases) => format!(" on a file of {}", counted(cases, "case")),
    };
    printable(&format!("from {}{place}", finding.subject))
}

pub fn render(view: &ReportView, finding: &Finding) -> String {
    let failure = &finding.failure;
    let mut text = format!("{BAD}{}{BAD:#} {}\n", failure.verdict.title(), headline(finding));
    if finding.batch.cases.len() <= MAX_CASES_SHOWN {
        text += &verbatim_field("input", &format_cases(&finding.batch.cases));
    } else if let Some(index) = finding.failing_index() {
        text += &verbatim_field("that case", &finding.batch.cases[index].to_string());
    }
    // With an extra line or a bad path, the answer itself may be right.
    let is_misanswered = |&index: &usize| {
        failure.verdict == Verdict::WrongAnswer
            && failure.got.as_deref() != Some(word(finding.batch.expected[index]))
    };
    if let Some(index) = finding.failing_index().filter(is_misanswered) {
        text += &field("expected", word(finding.batch.expected[index]));
        text += &field(
            "got",
            failure
                .got
                .as_deref()
                .map_or("nothing", |got| if got.is_empty() { "an empty line" } else { got }),
        );
        let explanation = Explanation::of(finding.batch.cases[index]);
        text += &if explanation.is_yes() {
            verbatim_field(
                "why",
                &format!(
                    "{}\n{}",
                    explanation.drawing().join("\n"),
                    explanation.sentences().concat()
                ),
            )
        } else {
            explanation
                .sentences()
                .iter()
                .zip(["why", ""])
                .map(|(sentence, label)| field(label, sentence))
                .collect()
        };
    }
    let rate = finding.rate.map(|rate| {
        format!("intermittent: it failed {} of {} more runs on this input", rate.failed, rate.runs)
    });
    let proof = proof(finding);
    for (label, value) in [
        ("cause", failure.cause.as_deref()),
        ("hint", finding.hint()),
        ("repeats", rate.as_deref()),
        ("about", finding.note.as_deref()),
        ("size", proof.as_deref()),
    ] {
        text.extend(value.map(|value| field(label, value)));
    }
    if failure.cause.is_some()
        && failure.printed.lines().nth(1).is_some()
        && finding.batch.cases.len() <= MAX_CASES_SHOWN
    {
        text += &verbatim_field("output", &excerpt(&failure.printed));
    }
    if !failure.stderr.trim().is_empty() {
        text += &verbatim_field("stderr", &excerpt(&failure.stderr));
    }
    let label = if finding.proof.is_some() { "saved" } else { "file" };
    text.extend(
        finding.path.as_ref().map(|path| verbatim_field(label, &path.display().to_string())),
    );
    text.extend(view.replay_command(finding).map(|command| verbatim_field("replay", &command)));
    text
}

/// How far it is known that nothing smaller fails.
fn proof(finding: &Finding) -> Option<String> {
    let size = match finding.proof? {
        Proof::Proved | Proof::Screened => "the smallest that fails",
        Proof::Unproved => "the smallest found",
    };
    Some(match (finding.proof?, finding.clean_cells) {
        (_, Some(cells)) => format!("{size}; no maze of up to {cells} cells fails"),
        (Proof::Unproved, None) => format!("{size}; a smaller one may fail too"),
        (_, None) => size.to_owned(),
    })
}

pub fn warning(warning: &Warning) -> String {
    let saved =
        warning.path.as_ref().map(|path| verbatim_field("input", &path.display().to_string()));
    format!(
        "{CAUTION}Warning:{CAUTION:#} {}\n{}{}",
        warning.kind.name(),
        field("advice", warning.kind.advice()),
        saved.unwrap_or_default()
    )
}

fn excerpt(output: &str) -> String {
    let mut lines: Vec<String> = output
        .trim()
        .lines()
        .take(MAX_OUTPUT_LINES + 1)
        .map(|line| clipped(&line.replace('\t', " "), MAX_LINE_CHARS))
        .collect();
    if let Some(last) = lines.get_mut(MAX_OUTPUT_LINES) {
        "...".clone_into(last);
    }
    lines.join("\n")
}
