//! Shows what is wrong with one student's program, on the class page and on the page that they get back.

use maud::{Markup, PreEscaped, html};
use tempter::internal::corpus::Finding;
use tempter::internal::hdu::{format_cases, word};
use tempter::internal::subject::Verdict;
use tempter::internal::support::message::{Message, message};

use super::{definitions, page, verdict_class};
use crate::commands::grade::class::{Advice, ProgramGrade, Standing, StudentGrade};
use crate::commands::grade::report::{GradeView, summary, words};
use crate::report::diagnosis::{MAX_CASES_SHOWN, quoted};
use crate::report::{fix, svg};

/// Only a student's page has this.
pub const FEEDBACK_MARK: &str = "<main class=\"student\">";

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
            h3.next { (message!("page-next")) }
            @for step in next_steps(program) { p { (step) } }
        }
    };
    page(&student.name, body)
}

fn next_steps(program: &ProgramGrade) -> Vec<Message> {
    let examples = || program.advice.iter().filter_map(|advice| advice.example.as_ref());
    let first = match &program.standing {
        Standing::Accepted if !program.is_let_through() => return vec![message!("next-nothing")],
        Standing::NotJudged(_) if program.is_a_program => return vec![message!("next-ask")],
        Standing::NotJudged(_) => return vec![message!("next-hand-in")],
        Standing::Failed(_) if program.finding.is_none() => message!("next-read-words"),
        Standing::DoesNotBuild(_) => message!("next-build"),
        _ if program.diagnosis().is_none() && examples().any(has_a_bad_status) => {
            message!("next-status")
        }
        _ if program.advice.iter().all(|advice| advice.is_secret) => message!("next-find-an-input"),
        Standing::Failed(Verdict::TimeLimit) => message!("next-speed-up"),
        _ => message!("next-trace"),
    };
    vec![first, message!("next-test")]
}

fn has_a_bad_status(example: &Finding) -> bool {
    example.failure.cause.as_ref().is_some_and(|cause| cause.key == "cause-status")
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
    // Why the coach's machine could not run a program is for the coach to fix.
    let is_for_the_coach =
        matches!(program.standing, Standing::NotJudged(_)) && program.is_a_program;
    html! {
        (attempts(student, view, audience))
        @if program.is_let_through() { p { (message!("page-let-through")) } }
        @match &program.standing {
            _ if is_for_the_coach && audience == Audience::Student => {}
            Standing::DoesNotBuild(errors) => pre.explanation { (errors) },
            Standing::NotJudged(why) => p.explanation { (why) },
            Standing::Failed(_) if program.finding.is_none() => p { (message!("page-fails-on-layout")) },
            _ => {}
        }
        @for advice in &program.advice { (mistake(advice, audience)) }
        @if let Some((fix, code)) = program.fix.as_ref().zip(program.code()) {
            p.faint { (fix::evidence(fix)) }
            @if view.shows_patches { pre.patch { (fix::changed_lines(fix, code)) } }
        } @else if !program.advice.is_empty() && program.advice.iter().all(|it| it.line().is_none()) {
            p.faint { (message!("page-no-line")) }
        }
    }
}

/// Shows one mistake with its line, its input and its picture.
fn mistake(advice: &Advice, audience: Audience) -> Markup {
    // A diagnosis may quote the input, or what the program has printed of it.
    let is_withheld = advice.is_secret && audience == Audience::Student;
    html! {
        div.mistake.sides {
            div {
                @if let Some(diagnosis) = &advice.diagnosis {
                    h4 { (diagnosis.mistake.title()) }
                    @if is_withheld {
                        @if let Some(what_to_do) = &diagnosis.advice { p { (what_to_do) } }
                    } @else {
                        p.explanation.diagnosis { (diagnosis.text) }
                        p.faint { (diagnosis.evidence) }
                    }
                }
                @if let Some((line, description)) = &advice.change {
                    h4 { (message!("fix-heading")) }
                    pre.line { (quoted(line)) }
                    p.explanation[advice.diagnosis.is_none()] { (description) }
                } @else if let Some(line) = advice.line() {
                    h4 { (message!("page-line-reported")) }
                    pre.line { (quoted(line)) }
                } @else if advice.diagnosis.is_none() {
                    p { (message!("page-cause-unknown")) }
                }
                @if is_withheld { p { (message!("page-input-withheld")) } }
                @else if advice.example.is_none() { p.faint { (message!("page-input-hidden")) } }
            }
            @if let Some(example) = advice.example.as_ref().filter(|_| !is_withheld) {
                div {
                    h4 { (message!("page-input")) }
                    @let is_long = example.batch.len() > MAX_CASES_SHOWN;
                    pre.input.copy.long[is_long] { (format_cases(&example.batch.cases)) }
                    @if !advice.is_example_clear { p.faint { (message!("page-other-mistakes-too")) } }
                    (outcome(example))
                }
                div { (PreEscaped(svg::input_of(example))) }
            }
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

/// Says how the program fails an input.
pub fn outcome(example: &Finding) -> Markup {
    let Finding { batch, failure, .. } = example;
    html! {
        div.outcome {
            p { (failure.verdict.title()) }
            @if let Some((index, got)) = example.failing_index().zip(failure.got.as_deref()) {
                @let expected = word(batch.expected[index]);
                @let answers = message!("expected-and-got", expected = expected, got = got);
                @if batch.len() > 1 { p { (message!("error-in-case", case = index + 1, cause = answers)) } }
                @else { p { (answers) } }
            }
            @if let Some(cause) = &failure.cause { p { (cause) } }
        }
    }
}
