//! Shows what is wrong with one student's program, on the class page and on the page that they get back.

use std::collections::HashSet;

use maud::{Markup, PreEscaped, html};
use tempter::internal::corpus::Finding;
use tempter::internal::hdu::{format_cases, word};
use tempter::internal::support::message::{Message, message};

use super::{definitions, page, verdict_class};
use crate::commands::grade::class::{ProgramGrade, Standing, StudentGrade};
use crate::commands::grade::report::{GradeView, summary, words};
use crate::report::diagnosis::{MAX_CASES_SHOWN, quoted};
use crate::report::{fix, svg};

/// With a number and an extension added, a name still stays within what any file system allows.
const MAX_NAME_CHARS: usize = 60;
const WINDOWS_DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Audience {
    Coach,
    /// A student must not see the data.
    Student,
}

pub fn feedback_page(student: &StudentGrade, view: &GradeView<'_>) -> String {
    let (program, grade) = (student.program(), view.grade);
    let meaning = words::verdicts().into_iter().find(|it| Some(it.0) == program.standing.code());
    let earned = grade.scoring.earned_by_group(&program.passes());
    let subtasks = grade.scoring.groups.iter().enumerate().map(|(index, group)| {
        (summary::subtask(index), points_out_of(earned[index], group.points()))
    });
    let body = html! {
        main.student {
            h2 { (mark(program, view)) }
            @if let Some((_, meaning)) = meaning { p { (meaning) } }
            @if program.slowest().is_some() {
                @let (passed, all) = (program.passed(), grade.readable_files());
                p { (message!("page-files-passed", passed = passed, all = all)) }
            }
            @if earned.len() > 1 && program.points(grade).is_some() { (definitions(subtasks)) }
            (details(student, view, Audience::Student))
        }
    };
    page(&student.name, body)
}

/// Returns a distinct file name for each student, which is valid on every system.
pub fn feedback_names<'a>(students: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken: HashSet<String> = HashSet::new();
    let name = |student: &str| {
        let is_safe = |symbol: char| symbol.is_alphanumeric() || "-_.@".contains(symbol);
        let symbols = student.chars().map(|symbol| if is_safe(symbol) { symbol } else { '_' });
        let mut symbols: Vec<char> = symbols.skip_while(|&symbol| symbol == '.').collect();
        // A long name loses its middle, as the student's number may be at either end.
        let excess = symbols.len().saturating_sub(MAX_NAME_CHARS);
        let start = (symbols.len() - excess) / 2;
        symbols.drain(start..start + excess);
        let stem = String::from_iter(symbols);
        let first_word = stem.split('.').next().unwrap_or("").to_lowercase();
        let is_a_device = WINDOWS_DEVICES.contains(&first_word.trim_end_matches(char::is_numeric));
        let stem = if is_a_device { format!("_{stem}") } else { stem };
        let numbered = (1..).map(|number| {
            if number == 1 { format!("{stem}.html") } else { format!("{stem}-{number}.html") }
        });
        numbered.into_iter().find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    students.map(name).collect()
}

/// Whether the class page has more to say about the student than their row does.
pub fn has_an_article(student: &StudentGrade) -> bool {
    let program = student.program();
    !matches!(program.standing, Standing::Accepted)
        || program.is_let_through()
        || student.attempts.len() > 1
}

pub fn articles(view: &GradeView<'_>) -> Markup {
    html! {
        @for (index, student) in view.class.students.iter().enumerate() {
            @if has_an_article(student) {
                article.student id={ "student-" (index + 1) } {
                    h3 { span { (student.name) } " " (mark(student.program(), view)) }
                    (details(student, view, Audience::Coach))
                }
            }
        }
    }
}

/// Shows the verdict and the points.
fn mark(program: &ProgramGrade, view: &GradeView<'_>) -> Markup {
    let code = program.standing.code();
    html! {
        span class={ "verdict " (verdict_class(code)) } { (words::verdict(code)) } " "
        @if let Some(points) = program.points(view.grade) {
            span { (points_out_of(points, view.grade.full_points())) }
        }
    }
}

fn points_out_of(points: f64, full: f64) -> Message {
    message!("page-points", points = points.to_string(), full = full.to_string())
}

fn details(student: &StudentGrade, view: &GradeView<'_>, audience: Audience) -> Markup {
    let program = student.program();
    let intro = html! {
        (attempts(student, view, audience))
        @if program.is_let_through() { p { (message!("page-let-through")) } }
        @if let Some(text) = program.explanation() {
            @if matches!(program.standing, Standing::DoesNotBuild(_)) { pre.explanation { (text) } }
            @else { p.explanation { (text) } }
        }
    };
    let Some(finding) = &program.finding else {
        let fails_on_layout = matches!(program.standing, Standing::Failed(_));
        return html! { (intro) @if fails_on_layout { p { (message!("page-fails-on-layout")) } } };
    };
    let lines = lines(program, view.shows_patches);
    // The evidence is withheld too, as it may quote the input.
    if audience == Audience::Student && !program.has_new_input {
        return html! { (intro) (lines) p { (message!("page-input-withheld")) } };
    }
    html! {
        div.sides {
            div {
                (intro)
                @if let Some(diagnosis) = program.diagnosis() { p.faint { (diagnosis.evidence) } }
                (lines)
            }
            div { (input(finding)) }
            div { (PreEscaped(svg::input_of(finding))) }
        }
    }
}

/// Only the coach sees the other attempts, in case a folder held several students' work.
fn attempts(student: &StudentGrade, view: &GradeView<'_>, audience: Audience) -> Markup {
    let describe = |other: &ProgramGrade| {
        let row = view.row(other);
        let mark = [row.verdict, row.points.unwrap_or_default()].join(" ");
        format!("{} ({})", other.label, mark.trim())
    };
    let others: Vec<String> = student.other_attempts().map(describe).collect();
    let program = student.program();
    html! {
        @if program.label != student.name && program.standing.code().is_some() {
            p.faint { (message!("page-program", program = &*program.label)) }
        }
        @if !others.is_empty() && audience == Audience::Coach {
            p.faint { (message!("page-other-attempts", attempts = others.join(", "))) }
        }
    }
}

fn lines(program: &ProgramGrade, shows_patches: bool) -> Markup {
    html! {
        @if let Some((fix, code)) = program.fix.as_ref().zip(program.code()) {
            h4 { (message!("fix-heading")) }
            @for (line, description) in fix.described_lines(code) {
                pre.line { (quoted(&line)) }
                // With no diagnosis, the first description is the explanation above.
                @if program.explanation() != Some(description.to_string()) { p { (description) } }
            }
            p.faint { (fix::evidence(fix)) }
            @if shows_patches {
                pre.patch { (fix::changed_lines(fix, code)) }
            }
        } @else if let Some(line) = program.line() {
            h4 { (message!("page-line-reported")) }
            pre.line { (quoted(&line)) }
        } @else {
            p.faint { (message!("page-no-line")) }
        }
    }
}

fn input(finding: &Finding) -> Markup {
    let Finding { batch, failure, .. } = finding;
    html! {
        h4 { (message!("page-input")) }
        pre.input.copy.long[batch.len() > MAX_CASES_SHOWN] { (format_cases(&batch.cases)) }
        p { (failure.verdict.title()) }
        @if let Some((index, got)) = finding.failing_index().zip(failure.got.as_deref()) {
            @let expected = word(batch.expected[index]);
            @let answers = message!("expected-and-got", expected = expected, got = got);
            @if batch.len() > 1 { p { (message!("error-in-case", case = index + 1, cause = answers)) } }
            @else { p { (answers) } }
        }
        @if let Some(cause) = &failure.cause { p { (cause) } }
    }
}
