//! A finding as a person reads it.

use anstyle::Style;
use tempter::internal::corpus::{Finding, Mistake};
use tempter::internal::hdu::{format_cases, word};
use tempter::internal::shrink::Proof;
use tempter::internal::subject::{Failure, Verdict};
use tempter::internal::support::message::{Message, message};
use tempter::internal::support::text::{clipped, printable};

use super::ReportView;
use super::diagnosis::{self, MAX_CASES_SHOWN};
use super::explain::Explanation;
use super::terminal::{BAD, field, path_field, verbatim_field};

const MAX_OUTPUT_LINES: usize = 16;
const MAX_LINE_CHARS: usize = 200;

/// Returns the first line of a finding, which starts with the verdict in `style`.
pub fn headline(finding: &Finding, style: Style) -> String {
    let subject = printable(&finding.subject);
    let verdict = format!("{style}{}{style:#}", finding.failure.verdict.title());
    let headline = match (finding.failing_index(), finding.batch.len()) {
        (_, 1) => message!("headline", verdict = verdict, subject = subject),
        (Some(index), cases) => message!(
            "headline-case",
            verdict = verdict,
            subject = subject,
            case = index + 1,
            cases = cases
        ),
        (None, cases) => {
            message!("headline-file", verdict = verdict, subject = subject, cases = cases)
        }
    };
    match finding.cut_short.clone() {
        Some(how) => message!("headline-cut-short", headline = headline, how = how).to_string(),
        None => headline.to_string(),
    }
}

pub fn render(view: &ReportView, finding: &Finding) -> String {
    let mut text = headline(finding, BAD) + "\n";
    let first = finding.main_diagnosis();
    text.extend(first.map(|first| diagnosis::render(message!("label-mistake"), first)));
    text += &input(finding);
    text += &answers(finding);
    text += &details(finding);
    for other in finding.diagnoses.iter().skip(usize::from(first.is_some())) {
        text += &diagnosis::render(message!("label-also"), other);
    }
    text.extend(proof(finding).map(|proof| field(message!("label-size"), &proof)));
    let label =
        if finding.proof.is_some() { message!("label-saved") } else { message!("label-file") };
    text.extend(finding.path.as_ref().map(|path| path_field(label, path)));
    let replay = view.replay_command(finding);
    text.extend(replay.map(|command| verbatim_field(message!("label-replay"), &command)));
    text
}

/// Returns one line for each finding other than the lead.
pub fn others(view: &ReportView) -> String {
    let mut text = String::new();
    for other in view.report.findings.iter().filter(|other| !view.is_lead(other)) {
        let file = other.path.as_ref().map(|path| printable(&path.display().to_string()));
        let (verdict, file) = (other.failure.verdict.title(), file.unwrap_or_default());
        text += &format!("{}\n", message!("other-finding", verdict = verdict, file = file));
    }
    if let Some(verdict) = view.report.unconfirmed {
        text += &format!("{}\n", message!("other-unconfirmed", verdict = verdict.title()));
    }
    text
}

fn input(finding: &Finding) -> String {
    let cases = &finding.batch.cases;
    let is_slow_file = finding.failure.verdict == Verdict::TimeLimit && cases.len() > 1;
    match finding.failing_index() {
        None if is_slow_file && (cases.len() > MAX_CASES_SHOWN || finding.hint().is_some()) => {
            verbatim_field(message!("label-one-case"), &finding.slow_case().to_string())
        }
        _ if cases.len() <= MAX_CASES_SHOWN => {
            verbatim_field(message!("label-input"), &format_cases(cases))
        }
        Some(index) => verbatim_field(message!("label-that-case"), &cases[index].to_string()),
        None => String::new(),
    }
}

/// Shows the correct answer and the program's, and explains the former if the search is wrong.
fn answers(finding: &Finding) -> String {
    let Failure { verdict, got, .. } = &finding.failure;
    let Some(index) = finding.failing_index() else { return String::new() };
    let expected = finding.batch.expected[index];
    // With an extra line or a bad path, the answer itself may be correct.
    if *verdict != Verdict::WrongAnswer || got.as_deref() == Some(word(expected)) {
        return String::new();
    }
    let shown = match got.as_deref() {
        None => message!("got-nothing").to_string(),
        Some("") => message!("got-empty-line").to_string(),
        Some(got) => got.to_owned(),
    };
    let text =
        field(message!("label-expected"), word(expected)) + &field(message!("label-got"), &shown);
    let is_outside_the_search = finding.main_diagnosis().is_some_and(|first| {
        use Mistake::{FileIo, InputReading, LeftoverState, OutputFormat};
        matches!(first.mistake, FileIo | InputReading | LeftoverState | OutputFormat)
    });
    if is_outside_the_search || got.as_deref() != Some(word(!expected)) {
        return text;
    }
    let explanation = Explanation::of(finding.batch.cases[index]);
    let sentences = explanation.sentences().join("\n");
    text + &if expected {
        let drawing = explanation.drawing().join("\n");
        verbatim_field(message!("label-path"), &format!("{drawing}\n{sentences}"))
    } else {
        field(message!("label-why"), &sentences)
    }
}

/// Shows what was observed, apart from what a diagnosis has already said.
fn details(finding: &Finding) -> String {
    let (failure, is_diagnosed) = (&finding.failure, !finding.diagnoses.is_empty());
    let cause = failure
        .cause
        .as_ref()
        .filter(|_| !(is_diagnosed && failure.verdict == Verdict::WrongAnswer));
    let mut text: String =
        cause.iter().map(|cause| field(message!("label-cause"), &cause)).collect();
    if let Some(rate) = finding.rate {
        let repeats = message!("intermittent", failed = rate.failed, runs = rate.runs);
        text += &field(message!("label-repeats"), &repeats);
    }
    text.extend(finding.note.as_ref().map(|note| field(message!("label-about"), note)));
    let has_several_lines = failure.printed.lines().nth(1).is_some();
    let is_about_output = failure.verdict == Verdict::WrongAnswer || !is_diagnosed;
    if failure.cause.is_some()
        && has_several_lines
        && is_about_output
        && finding.batch.len() <= MAX_CASES_SHOWN
    {
        text += &verbatim_field(message!("label-output"), &excerpt(&failure.printed));
    }
    let names_the_line = finding.diagnoses.iter().any(|diagnosis| diagnosis.line.is_some());
    if !failure.stderr.trim().is_empty() && !names_the_line {
        text += &verbatim_field(message!("label-stderr"), &excerpt(&failure.stderr));
    }
    text
}

/// Says how sure it is that nothing smaller fails.
fn proof(finding: &Finding) -> Option<Message> {
    let size = match finding.proof? {
        Proof::Proved | Proof::Screened => message!("size-smallest"),
        Proof::Unproved => message!("size-smallest-found"),
    };
    Some(match (finding.proof?, finding.clean_cells) {
        (_, Some(cells)) => message!("size-clean", size = size, cells = cells),
        (Proof::Unproved, None) => message!("size-unproved", size = size),
        (_, None) => size,
    })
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
