//! The report as a person reads it.

use super::{ReportView, finding, summary};

pub fn render(view: &ReportView) -> String {
    let mut sections: Vec<String> =
        view.report.findings.iter().map(|found| finding::render(view, found)).collect();
    if sections.is_empty() {
        sections.push(summary::render(view));
    }
    sections.extend(view.report.warnings.iter().map(finding::warning));
    sections.join("\n") + &summary::reach(&view.report)
}
