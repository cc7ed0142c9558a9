//! What is wrong with one student's program, for the class page and for their own.

use tempter::internal::corpus::Finding;
use tempter::internal::hdu::{format_cases, word};
use tempter::internal::support::message::{Message, message};

use super::page::{tag, verdict_class};
use crate::commands::grade::class::{ProgramGrade, Standing, StudentGrade};
use crate::commands::grade::report::{GradeView, words};
use crate::patch::UnifiedDiff;
use crate::report::diagnosis::{MAX_CASES_SHOWN, quoted};
use crate::report::{fix, svg};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Coach,
    /// Who must not see the data.
    Student,
}

/// Whether the class page has more to say of them than their row does.
pub fn has_a_part(student: &StudentGrade) -> bool {
    let program = student.program();
    !matches!(program.standing, Standing::Accepted)
        || program.is_let_through()
        || student.attempts.len() > 1
}

pub fn all(view: &GradeView<'_>) -> String {
    let mut parts = String::new();
    for (number, student) in
        (1..).zip(&view.class.students).filter(|(_, student)| has_a_part(student))
    {
        parts += &format!(
            "<article id=\"student-{number}\" class=\"student\"><h3>{} {}</h3>\n{}</article>\n",
            tag("span", &student.name),
            mark(student.program(), view),
            details(student, view, Audience::Coach)
        );
    }
    parts
}

/// The verdict and the points.
pub fn mark(program: &ProgramGrade, view: &GradeView<'_>) -> String {
    let class = verdict_class(program.standing.code());
    let verdict =
        tag(&format!("span class=\"verdict {class}\""), words::verdict_of(&program.standing));
    let full = view.grade.full_points().to_string();
    let points = program.points(view.grade).map(|points| {
        tag("span", message!("page-points", points = points.to_string(), full = full))
    });
    format!("{verdict} {}", points.unwrap_or_default())
}

pub fn details(student: &StudentGrade, view: &GradeView<'_>, audience: Audience) -> String {
    let program = student.program();
    let mut text = attempts(student, view, audience);
    if program.is_let_through() {
        text += &tag("p", message!("page-let-through"));
    }
    let is_a_compilers = matches!(program.standing, Standing::DoesNotBuild(_));
    let start =
        if is_a_compilers { "pre class=\"explanation\"" } else { "p class=\"explanation\"" };
    text.extend(program.explanation().map(|explanation| tag(start, explanation)));
    let Some(finding) = &program.finding else {
        let fails_only_on_layout = matches!(program.standing, Standing::Failed(_));
        return if fails_only_on_layout {
            text + &tag("p", message!("page-fails-on-layout"))
        } else {
            text
        };
    };
    let shows_a_test = audience == Audience::Student && !program.has_new_input;
    // The evidence may quote the input.
    let diagnosis = program.diagnosis().filter(|_| !shows_a_test);
    text.extend(diagnosis.map(|diagnosis| tag("p class=\"faint\"", &diagnosis.evidence)));
    text += &lines(program, view.shows_the_change);
    if shows_a_test {
        return text + &tag("p", message!("page-input-withheld"));
    }
    format!(
        "<div class=\"sides\"><div>{text}</div>\n<div>{}</div>\n<div>{}</div></div>\n",
        input(finding),
        svg::input_of(finding)
    )
}

/// Only the coach sees the other attempts, in case a folder held several students' work.
fn attempts(student: &StudentGrade, view: &GradeView<'_>, audience: Audience) -> String {
    let (label, mut text) = (&*student.program().label, String::new());
    if label != student.name && student.program().standing.code().is_some() {
        text += &tag("p class=\"faint\"", message!("page-program", program = label));
    }
    let other = |other: &ProgramGrade| {
        format!(
            "{} ({})",
            other.label,
            [words::verdict_of(&other.standing), view.points(other)].join(" ").trim()
        )
    };
    let others: Vec<String> = student.other_attempts().map(other).collect();
    if !others.is_empty() && audience == Audience::Coach {
        text += &tag(
            "p class=\"faint\"",
            message!("page-other-attempts", attempts = others.join(", ")),
        );
    }
    text
}

fn lines(program: &ProgramGrade, shows_the_change: bool) -> String {
    let heading = |text: Message| tag("h4", text);
    let Some((fix, code)) = program.fix.as_ref().zip(program.code()) else {
        return match program.line() {
            Some(line) => {
                heading(message!("page-line-reported")) + &tag("pre class=\"line\"", quoted(&line))
            }
            None => tag("p class=\"faint\"", message!("page-no-line")),
        };
    };
    let mut text = heading(message!("fix-heading"));
    for (line, description) in fix.described_lines(code) {
        text += &tag("pre class=\"line\"", quoted(&line));
        // With no diagnosis, the first is the explanation above.
        text.extend(
            (program.explanation() != Some(description.to_string())).then(|| tag("p", description)),
        );
    }
    text += &tag("p class=\"faint\"", fix::evidence(fix));
    if shows_the_change {
        text += &tag(
            "pre class=\"patch\"",
            fix::changed_lines(&UnifiedDiff { code, patched: &fix.text }),
        );
    }
    text
}

fn input(finding: &Finding) -> String {
    let Finding { batch, failure, .. } = finding;
    let class = if batch.len() > MAX_CASES_SHOWN { "input copy long" } else { "input copy" };
    let mut text = tag("h4", message!("page-input"))
        + &tag(&format!("pre class=\"{class}\""), format_cases(&batch.cases));
    text += &tag("p", failure.verdict.title());
    if let Some((index, got)) = finding.failing_index().zip(failure.got.as_deref()) {
        let answers =
            message!("expected-and-got", expected = word(batch.expected[index]), got = got);
        text += &tag(
            "p",
            if batch.len() > 1 {
                message!("error-in-case", case = index + 1, cause = answers)
            } else {
                answers
            },
        );
    }
    text.extend(failure.cause.as_ref().map(|cause| tag("p", cause)));
    text
}
