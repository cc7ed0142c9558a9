//! The report as JUnit XML, which CI systems display. It keeps to Jenkins xUnit's schema.

use std::io;
use std::time::Duration;

use anstream::adapter::strip_str;
use anstyle::Style;
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};
use tempter::internal::checks::Status;
use tempter::internal::support::text::{counted, printable};

use super::{ReportView, finding};

/// A report from tempter has this text near its start.
pub const SIGNATURE: &str = "<testsuite name=\"tempter ";

const INDENT_SPACES: usize = 2;

struct TestCase {
    class: String,
    name: String,
    time: Duration,
    /// A test that simply passed has no detail.
    detail: Option<Detail>,
}

/// The element inside a test case.
struct Detail {
    element: &'static str,
    message: Option<String>,
    text: String,
}

impl Detail {
    fn skipped(why: String) -> Option<Self> {
        Some(Self { element: "skipped", message: Some(why), text: String::new() })
    }

    fn output(text: String) -> Option<Self> {
        Some(Self { element: "system-out", message: None, text })
    }

    fn failure(message: String, text: String) -> Option<Self> {
        Some(Self { element: "failure", message: Some(message), text })
    }
}

pub fn render(view: &ReportView, is_interrupted: bool) -> io::Result<Vec<u8>> {
    let cases = test_cases(view, is_interrupted);
    let count = |element: &str| {
        let details = cases.iter().filter_map(|case| case.detail.as_ref());
        details.filter(|detail| detail.element == element).count().to_string()
    };
    let (tests, failures, skipped) = (cases.len().to_string(), count("failure"), count("skipped"));
    let (name, time) =
        (format!("tempter {}", view.command), seconds(view.report.started.elapsed()));
    let totals = [("tests", &*tests), ("failures", &*failures), ("errors", "0"), ("time", &*time)];

    let mut xml = Writer::new_with_indent(Vec::new(), ' ', INDENT_SPACES);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites").with_attributes(totals).write_inner_content(|xml| {
        xml.create_element("testsuite")
            .with_attribute(("name", &*name))
            .with_attributes(totals)
            // The schema allows this here, and not on the outer element.
            .with_attribute(("skipped", &*skipped))
            .write_inner_content(|xml| cases.iter().try_for_each(|case| write_case(xml, case)))?;
        Ok(())
    })?;
    Ok([xml.into_inner(), b"\n".to_vec()].concat())
}

fn test_cases(view: &ReportView, is_interrupted: bool) -> Vec<TestCase> {
    let mut cases = Vec::new();
    for found in &view.report.findings {
        let message = finding::headline(found, Style::new());
        let name = found.path.as_ref().map_or(message.clone(), |path| path.display().to_string());
        let fix = view.fix.as_ref().filter(|_| view.is_lead(found));
        let fix = fix.map_or(String::new(), |fix| fix.text(found));
        let detail = Detail::failure(message, finding::render(view, found) + &fix);
        cases.push(TestCase { class: found.subject.clone(), name, time: found.time, detail });
    }
    for warning in &view.report.warnings {
        let text = super::text::warning(warning);
        let detail = if view.denies_warnings {
            Detail::failure(warning.advice.to_string(), text)
        } else {
            Detail::output(text)
        };
        let (class, name) = (view.subjects.concat(), format!("warning {}", warning.kind.name()));
        cases.push(TestCase { class, name, time: Duration::ZERO, detail });
    }
    if let Some(section) = &view.section
        && let Some(text) = section.text.clone()
    {
        let detail = match (section.failure.clone(), &view.report.inconclusive_reason) {
            (Some(failure), _) => Detail::failure(failure, text),
            (None, Some(reason)) => Detail::skipped(reason.to_string()),
            (None, None) => Detail::output(text),
        };
        let (class, time) = (view.subjects.concat(), view.report.started.elapsed());
        cases.push(TestCase { class, name: section.name.to_owned(), time, detail });
    }
    for item in &view.report.items {
        let (name, detail) = match &item.status {
            Status::Passed => (item.name.clone(), None),
            Status::OverBudget(cases) => (
                format!("{} (over budget)", item.name),
                Detail::skipped(format!("gave up on {}", counted(*cases, "case"))),
            ),
            Status::Skipped(why) => (item.name.clone(), Detail::skipped(why.clone())),
        };
        cases.push(TestCase { class: item.subject.clone(), name, time: item.time, detail });
    }
    if is_interrupted {
        cases.push(TestCase {
            class: "tempter".to_owned(),
            name: "the rest of the run".to_owned(),
            time: Duration::ZERO,
            detail: Detail::skipped("interrupted".to_owned()),
        });
    }
    cases
}

fn write_case(xml: &mut Writer<Vec<u8>>, case: &TestCase) -> io::Result<()> {
    let (class, name, time) = (printable(&case.class), printable(&case.name), seconds(case.time));
    let element = xml.create_element("testcase").with_attributes([
        ("classname", &*class),
        ("name", &*name),
        ("time", &*time),
    ]);
    match &case.detail {
        Some(detail) => element.write_inner_content(|xml| write_detail(xml, detail))?,
        None => element.write_empty()?,
    };
    Ok(())
}

fn write_detail(xml: &mut Writer<Vec<u8>>, detail: &Detail) -> io::Result<()> {
    let message = detail.message.as_deref().map(printable);
    let text = printable(&strip_str(&detail.text).to_string());
    xml.create_element(detail.element)
        .with_attributes(message.as_deref().map(|message| ("message", message)))
        .write_text_content(BytesText::new(&text))?;
    Ok(())
}

/// The schema allows at most three decimals.
fn seconds(time: Duration) -> String {
    format!("{:.3}", time.as_secs_f64())
}
