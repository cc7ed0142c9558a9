//! The report as a person reads it.

use tempter::internal::checks::Report;
use tempter::internal::corpus::{Warning, WarningKind};
use tempter::internal::support::message::message;
use tempter::internal::support::text::printable;

use super::diagnosis::source_line;
use super::terminal::{CAUTION, GOOD, INDENT, field, paragraph, path_field};
use super::{ReportView, finding, summary};

pub fn render(view: &ReportView, is_interrupted: bool) -> String {
    let report = &view.report;
    let mut sections: Vec<String> = match view.lead() {
        Some(lead) => vec![finding::render(view, lead) + &finding::others(view)],
        None => report.findings.iter().map(|found| finding::render(view, found)).collect(),
    };
    if sections.is_empty() {
        let own = view.section.as_ref().and_then(|section| section.text.clone());
        sections.push(own.unwrap_or_else(|| summary::render(view, is_interrupted)));
    }
    sections.extend(retested(report));
    let is_quiet =
        |warning: &&Warning| warning.kind == WarningKind::SlowOnHardData && !view.denies_warnings;
    let (quiet, loud): (Vec<&Warning>, Vec<&Warning>) = report.warnings.iter().partition(is_quiet);
    sections.extend(loud.into_iter().map(warning));
    let mut text = sections.join("\n") + &summary::reach(report);
    if !quiet.is_empty() {
        // Nearly every correct program is slow on hard data, so that warning gets only one line.
        text += &format!("\n{}\n", paragraph(message!("slow-on-hard-data-line")));
    }
    text
}

/// Returns the end of the report: the line to change, or the command that finds it.
pub fn fix(view: &ReportView) -> String {
    match (view.fix.as_ref().zip(view.lead()), view.line_command()) {
        (Some((fix, shown)), _) => fix.text(shown),
        (None, Some(command)) => {
            format!("\n{}\n{INDENT}{}\n", message!("fix-command"), printable(&command))
        }
        (None, None) => String::new(),
    }
}

fn retested(report: &Report) -> Option<String> {
    let passing = report.retested.iter().filter(|earlier| earlier.passes).count();
    let heading = message!("earlier-heading", passing = passing, all = report.retested.len());
    let mut text =
        if passing > 0 { format!("{GOOD}{heading}{GOOD:#}\n") } else { format!("{heading}\n") };
    for earlier in &report.retested {
        let label = if earlier.passes {
            message!("label-now-passes")
        } else {
            message!("label-still-fails")
        };
        // The findings above have named their own files.
        if report.findings.iter().all(|found| found.path.as_ref() != Some(&earlier.path)) {
            text += &path_field(label, &earlier.path);
        }
    }
    (!report.retested.is_empty()).then_some(text)
}

pub fn warning(warning: &Warning) -> String {
    let mut text = format!("{CAUTION}{}{CAUTION:#} {}\n", message!("warning"), warning.kind.name());
    text += &field(message!("label-advice"), &warning.advice);
    text.extend(warning.line.as_ref().map(source_line));
    text.extend(warning.path.as_ref().map(|path| path_field(message!("label-input"), path)));
    text
}
