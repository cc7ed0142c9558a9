//! Each student's verdict on each file.

use tempter::internal::support::message::message;

use super::page::{definitions, link_to_student, tag, verdict_class};
use super::student;
use crate::commands::grade::class::{FileVerdict, StudentGrade};
use crate::commands::grade::report::summary::{self, short_names};
use crate::commands::grade::report::{GradeView, words};
use crate::report::markup::escaped;

/// So many files fit across a sheet of paper. With more, the table is printed smaller.
const FILES_ACROSS_PAPER: f64 = 28.0;
/// The other columns are as wide as so many files.
const OTHER_COLUMNS: f64 = 24.0;

pub fn render(view: &GradeView<'_>) -> String {
    let files = short_names(view.grade);
    let first_headings = [
        message!("column-student"),
        message!("column-verdict"),
        message!("column-points"),
        message!("column-passed"),
        message!("column-time"),
        message!("column-mistake"),
    ];
    let mut headings: String = first_headings.iter().map(|heading| tag("th", heading)).collect();
    headings
        .extend(files.iter().map(|name| format!("<th class=\"file\">{}</th>", tag("span", name))));
    let rows: String = view
        .class
        .students
        .iter()
        .enumerate()
        .map(|(place, student)| row(place, student, &files, view))
        .collect();
    let zoom =
        ((FILES_ACROSS_PAPER + OTHER_COLUMNS) / (files.len() as f64 + OTHER_COLUMNS)).min(1.0);
    let passed_over = match view.class.passed_over.join(", ") {
        names if names.is_empty() => names,
        names => tag("p class=\"faint\"", message!("page-passed-over", files = names)),
    };
    format!(
        "{}{}\n<div class=\"scrolling\" tabindex=\"0\"><table class=\"results\" style=\"--print-zoom: {zoom:.2}\">\n\
         <thead><tr>{headings}</tr></thead>\n<tbody>\n{rows}</tbody></table></div>\n{passed_over}",
        definitions(summary::scoring(view.grade)),
        tag("p", message!("page-table-key")),
    )
}

fn row(place: usize, student: &StudentGrade, files: &[String], view: &GradeView<'_>) -> String {
    let cell = |(run, file): (&Option<FileVerdict>, &String)| match run {
        Some(run) => {
            let (code, seconds) = (run.code(), run.cpu.as_secs_f64());
            let shown = if run.verdict.is_some() { code } else { "·" };
            tag(
                &format!(
                    "td class=\"run {code}\" title=\"{}: {code}, {seconds:.2} s\"",
                    escaped(file)
                ),
                shown,
            )
        }
        None => "<td></td>".to_owned(),
    };
    let program = student.program();
    let linked = |text: String| match student::has_a_part(student) && !text.is_empty() {
        true => link_to_student(place, text),
        false => escaped(&text),
    };
    let mistake = program.diagnosis().map(|diagnosis| diagnosis.mistake.title().to_string());
    let line = program.line().map(|line| message!("page-line", line = line.number).to_string());
    let passed =
        program.slowest().map(|_| format!("{}/{}", program.passed(), view.grade.readable_files()));
    let slowest = program.slowest().map(|cpu| format!("{:.2} s", cpu.as_secs_f64()));
    format!(
        "<tr><th scope=\"row\">{}</th><td class=\"{}\">{}</td><td>{}</td><td>{}</td><td>{}</td><td>{}</td>{}</tr>\n",
        linked(student.name.clone()),
        verdict_class(program.standing.code()),
        words::verdict_of(&program.standing),
        view.points(program),
        passed.unwrap_or_default(),
        slowest.unwrap_or_default(),
        linked(Vec::from_iter(mistake.into_iter().chain(line)).join(", ")),
        program.files.iter().zip(files).map(cell).collect::<String>()
    )
}
