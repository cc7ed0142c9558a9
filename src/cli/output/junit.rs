//! The report as JUnit XML, which CI systems display.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::ReportView;
use super::finding;
use crate::modes::Status;
use crate::support::interrupt;
use crate::support::text::{counted, printable};

/// What a report made here has near its start.
pub const SIGNATURE: &str = "<testsuite name=\"tempter ";

struct TestCase {
    class: String,
    name: String,
    /// Unless it simply passed: the inner element's name, its message if any, and its text.
    result: Option<(&'static str, String, String)>,
}

pub fn render(view: &ReportView) -> io::Result<Vec<u8>> {
    let cases = test_cases(view);
    let count = |element: &str| {
        cases
            .iter()
            .filter(|case| case.result.as_ref().is_some_and(|result| result.0 == element))
            .count()
    };
    let totals = [
        ("tests", cases.len()),
        ("failures", count("failure")),
        ("errors", 0),
        ("skipped", count("skipped")),
    ];
    let totals = totals.map(|(name, total)| (name, total.to_string()));
    let totals = || totals.iter().map(|(name, total)| (*name, total.as_str()));

    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites").with_attributes(totals()).write_inner_content(|xml| {
        let name = format!("tempter {}", view.command);
        let suite = xml
            .create_element("testsuite")
            .with_attribute(("name", name.as_str()))
            .with_attributes(totals());
        suite
            .write_inner_content(|xml| cases.iter().try_for_each(|case| write_case(xml, case)))
            .map(drop)
    })?;
    Ok([xml.into_inner(), b"\n".to_vec()].concat())
}

fn test_cases(view: &ReportView) -> Vec<TestCase> {
    let skipped = |why: String| Some(("skipped", why, String::new()));
    let items = view.report.items.iter().map(|item| {
        let (suffix, result) = match &item.status {
            Status::Passed => ("", None),
            Status::OverBudget(cases) => {
                (" (over budget)", skipped(format!("gave up on {}", counted(*cases, "case"))))
            }
            Status::Skipped(why) => ("", skipped(why.clone())),
        };
        TestCase { class: item.subject.clone(), name: item.name.clone() + suffix, result }
    });
    let findings = view.report.findings.iter().map(|found| {
        let message = format!("{} {}", found.failure.verdict.title(), finding::headline(found));
        let text = anstream::adapter::strip_str(&finding::render(view, found)).to_string();
        let name = found.path.as_ref().map_or_else(String::new, |path| path.display().to_string());
        TestCase { class: found.subject.clone(), name, result: Some(("failure", message, text)) }
    });
    let warnings = view.report.warnings.iter().map(|warning| {
        let text = anstream::adapter::strip_str(&finding::warning(warning)).to_string();
        let (element, message) = if view.denies_warnings {
            ("failure", warning.kind.advice())
        } else {
            ("system-out", "")
        };
        TestCase {
            class: view.subjects.concat(),
            name: format!("warning {}", warning.kind.name()),
            result: Some((element, message.to_owned(), text)),
        }
    });
    let rest = interrupt::is_requested().then(|| TestCase {
        class: "tempter".to_owned(),
        name: "the rest of the run".to_owned(),
        result: skipped("interrupted".to_owned()),
    });
    findings.chain(warnings).chain(items).chain(rest).collect()
}

fn write_case(xml: &mut Writer<Vec<u8>>, case: &TestCase) -> io::Result<()> {
    let (class, name) = (printable(&case.class), printable(&case.name));
    let element = xml
        .create_element("testcase")
        .with_attributes([("classname", class.as_str()), ("name", name.as_str())]);
    let Some((kind, message, text)) = &case.result else { return element.write_empty().map(drop) };
    let written = element.write_inner_content(|xml| {
        let message = printable(message);
        let attribute = (!message.is_empty()).then_some(("message", message.as_str()));
        let result = xml.create_element(*kind).with_attributes(attribute);
        result.write_text_content(BytesText::new(&printable(text))).map(drop)
    });
    written.map(drop)
}
