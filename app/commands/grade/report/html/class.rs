//! The class page: what a coach most wants to know, then each part, and last what the terms mean.

use maud::{Markup, PreEscaped, html};
use tempter::internal::maze::Reason;
use tempter::internal::shrink;
use tempter::internal::solve::Fault;
use tempter::internal::support::message::{Message, message};

use super::{data, definitions, page, student, verdict_class};
use crate::commands::grade::class::{ClassGrade, Standing};
use crate::commands::grade::report::summary::{self, short_names};
use crate::commands::grade::report::{GradeView, words};
use crate::report::svg;

const COMMONEST_MISTAKES: usize = 3;
/// This many files fit across a sheet of paper. With more, the table is printed smaller.
const FILES_ACROSS_PAPER: f64 = 28.0;
/// The other columns are as wide as this many files.
const OTHER_COLUMNS: f64 = 28.0;

pub fn class_page(view: &GradeView<'_>) -> String {
    let has_class = !view.class.students.is_empty();
    let mut sections = vec![
        ("class", message!("page-class"), html! { @if has_class { (table(view)) } }),
        ("mistakes", message!("page-mistakes"), mistakes(view.class)),
        ("students", message!("page-students"), student::articles(view)),
        ("data", message!("page-data"), data::summary(view)),
        ("coverage", message!("page-coverage"), data::coverage_map(view.grade)),
        ("faults", message!("page-faults"), data::survivors(view.grade)),
        ("terms", message!("page-terms"), terms(has_class)),
    ];
    sections.retain(|(_, _, content)| !content.0.is_empty());
    let body = html! {
        header.cards { @if has_class { (results(view.class)) } (strength(view)) }
        nav { @for (id, heading, _) in &sections { a href={ "#" (id) } { (heading) } } }
        @for (id, heading, content) in &sections {
            section id=(id) { h2 { (heading) } (content) }
        }
    };
    page(&view.data.display().to_string(), body)
}

fn results(class: &ClassGrade) -> Markup {
    let passed = class.count(|standing| matches!(standing, Standing::Accepted));
    let mistakes = class.by_mistake();
    html! {
        article {
            h2 { (message!("page-passed", passed = passed, all = class.students.len())) }
            ul.totals { @for (code, students) in class.by_verdict() {
                li class=(verdict_class(code)) { b { (students.len()) } " " (words::verdict(code)) }
            } }
        }
        @if !mistakes.is_empty() {
            article {
                h2 { (message!("page-commonest")) }
                ol { @for (mistake, students) in mistakes.iter().take(COMMONEST_MISTAKES) {
                    li { a href={ "#" (mistake.name()) } { (mistake.title()) } " " (count(students)) }
                } }
            }
        }
    }
}

fn strength(view: &GradeView<'_>) -> Markup {
    let weaknesses = view.weaknesses();
    html! {
        article class=(if weaknesses.is_empty() { "good" } else { "weak" }) {
            h2 { (view.headline()) }
            @for weakness in &weaknesses { p { (weakness) } }
            @if let Some(command) = view.fix_command() {
                p { (message!("page-fix-data")) }
                pre.copy { (command) }
            }
        }
    }
}

/// Shows each student's verdict on each file.
fn table(view: &GradeView<'_>) -> Markup {
    let (files, skipped) = (short_names(view.grade), view.class.skipped.join(", "));
    let headings = [
        message!("column-student"),
        message!("column-verdict"),
        message!("column-fails-on"),
        message!("column-points"),
        message!("column-passed"),
        message!("column-time"),
        message!("column-mistake"),
    ];
    let zoom = (FILES_ACROSS_PAPER + OTHER_COLUMNS) / (files.len() as f64 + OTHER_COLUMNS);
    html! {
        (definitions(summary::scoring(view)))
        p { (message!("page-table-key")) }
        div.scrolling tabindex="0" {
            table.results style=(format!("--print-zoom: {:.2}", zoom.min(1.0))) {
                thead { tr {
                    @for heading in headings { th { (heading) } }
                    @for name in &files { th.file { span { (name) } } }
                } }
                tbody { @for index in 0..view.class.students.len() { (row(index, &files, view)) } }
            }
        }
        @if !skipped.is_empty() { p.faint { (message!("page-passed-over", files = skipped)) } }
    }
}

fn row(index: usize, files: &[String], view: &GradeView<'_>) -> Markup {
    let student = &view.class.students[index];
    let (program, row) = (student.program(), view.row(student.program()));
    let linked = |text: &str| match student::has_an_article(student) && !text.is_empty() {
        true => link_to_student(index, text),
        false => html! { span { (text) } },
    };
    let line = program.line_name().map(|line| message!("page-line", line = line));
    let mistake = row.mistake.map(|mistake| mistake.title()).into_iter().chain(line);
    let mistake: Vec<String> = mistake.map(|text| text.to_string()).collect();
    html! {
        tr {
            th scope="row" { (linked(&student.name)) }
            td class=(verdict_class(program.standing.code())) { (row.verdict) }
            td.fails-on { @if let Some(file) = program.first_failure() { span { (files[file]) } } }
            @for cell in [row.points, row.passed, row.seconds.map(|seconds| seconds + " s")] {
                td { (cell.unwrap_or_default()) }
            }
            td { (linked(&mistake.join(", "))) }
            @for (run, file) in program.files.iter().zip(files) {
                @if let Some(run) = run {
                    @let (code, seconds) = (run.code(), run.cpu.as_secs_f64());
                    td class={ "run " (code) } title=(format!("{file}: {code}, {seconds:.2} s")) {
                        @if run.verdict.is_some() { (code) } @else { "·" }
                    }
                } @else {
                    td {}
                }
            }
        }
    }
}

/// Shows a card for each kind of mistake, and one for the failures with no diagnosis.
fn mistakes(class: &ClassGrade) -> Markup {
    let is_undiagnosed = |&index: &usize| {
        let program = class.students[index].program();
        program.finding.is_some() && program.diagnosis().is_none()
    };
    let undiagnosed: Vec<usize> = (0..class.students.len()).filter(is_undiagnosed).collect();
    let cards = html! {
        @for (kind, students) in class.by_mistake() {
            (card(kind.name(), kind.title(), &students, class))
        }
        @if !undiagnosed.is_empty() {
            (card("undiagnosed", message!("kind-undiagnosed"), &undiagnosed, class))
        }
    };
    html! { @if !cards.0.is_empty() { div.cards.large { (cards) } } }
}

/// Shows a mistake's smallest input. A card is for a projector, so the names are folded away.
fn card(id: &str, title: Message, indices: &[usize], class: &ClassGrade) -> Markup {
    let advice = indices.iter().filter_map(|&index| class.students[index].program().main_advice());
    let examples = advice.filter_map(|advice| Some((advice, advice.example.as_ref()?)));
    let best = examples.min_by_key(|(advice, example)| {
        (advice.is_secret, !advice.is_example_clear, shrink::size(&example.batch.cases))
    });
    html! {
        article id=(id) {
            h3 { span { (title) } " " (count(indices)) }
            @if let Some((_, example)) = best {
                (PreEscaped(svg::input_of(example)))
                (student::outcome(example))
            }
            details {
                summary { (message!("page-who")) }
                p { @for &index in indices {
                    @if index != indices[0] { ", " }
                    (link_to_student(index, &class.students[index].name))
                } }
            }
        }
    }
}

fn terms(has_class: bool) -> Markup {
    html! {
        @if has_class { h3 { (message!("page-verdicts")) } (definitions(words::verdicts())) }
        h3 { (message!("page-reasons")) }
        (definitions(Reason::ALL.map(words::reason)))
        h3 { (message!("page-built-in-faults")) }
        (definitions(Fault::COMMON.map(|fault| (fault.name(), words::fault(fault)))))
    }
}

fn count(students: &[usize]) -> Markup {
    html! { small { (message!("count-students", count = students.len())) } }
}

fn link_to_student(index: usize, text: &str) -> Markup {
    html! { a href={ "#student-" (index + 1) } { (text) } }
}
