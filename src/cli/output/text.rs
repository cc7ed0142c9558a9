//! The report as a person reads it.

use super::terminal::{GOOD, verbatim_field};
use super::{ReportView, finding, summary, warning};
use crate::findings::{Warning, WarningKind};
use crate::modes::Report;
use crate::support::message::message;

pub fn render(view: &ReportView) -> String {
    let report = &view.report;
    let mut sections: Vec<String> = match view.lead() {
        Some(lead) => vec![finding::render(view, lead) + &finding::others(report, lead)],
        None => report.findings.iter().map(|found| finding::render(view, found)).collect(),
    };
    if sections.is_empty() {
        sections.push(summary::render(view));
    }
    sections.extend(retested(report));
    let is_quiet =
        |warning: &&Warning| warning.kind == WarningKind::SlowOnHardData && !view.denies_warnings;
    let (quiet, loud): (Vec<&Warning>, Vec<&Warning>) = report.warnings.iter().partition(is_quiet);
    sections.extend(loud.into_iter().map(warning::render));
    let mut text = sections.join("\n") + &summary::reach(report);
    if !quiet.is_empty() {
        text += &format!("\n{}", warning::slow_on_hard_data());
    }
    text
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
            text += &verbatim_field(label, &earlier.path.display().to_string());
        }
    }
    (!report.retested.is_empty()).then_some(text)
}
