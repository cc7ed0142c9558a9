//! A class's results for a spreadsheet.

use tempter::internal::support::text::printable;

use super::GradeView;
use super::summary::{one_line, short_names};
use crate::commands::grade::class::{ProgramGrade, Standing, StudentGrade};

/// Every sheet made here starts with one of these.
pub const SIGNATURE: &str = "\"submission\",\"verdict\",";
pub const MARKS_SIGNATURE: &str = "\"student\",\"points\",";

/// The headings and verdicts are for programs, so they are the same in every language.
const NOT_RUN: &str = "not run";
const MARKS_HEADINGS: [&str; 6] =
    ["student", "points", "out of", "verdict", "program", "explanation"];

/// Without it, Excel reads UTF-8 in the system's own encoding.
const BYTE_ORDER_MARK: char = '\u{FEFF}';
const HEADINGS: [&str; 9] = [
    "submission",
    "verdict",
    "files passed",
    "files",
    "first failing file",
    "slowest seconds",
    "mistake",
    "line",
    "explanation",
];

/// Writes a row for each student. One who was not judged has an empty cell for points, and not 0.
pub fn marks(view: &GradeView<'_>) -> String {
    let row = |student: &StudentGrade| {
        let program = student.program();
        let unjudged = student.other_attempts().filter_map(|other| match &other.standing {
            Standing::NotJudged(why) => Some(format!("{}: {why}", other.label)),
            _ => None,
        });
        let explanations: Vec<String> = program.explanation().into_iter().chain(unjudged).collect();
        vec![
            text(&one_line(&student.name)),
            view.row(program).points.unwrap_or_default(),
            view.grade.full_points().to_string(),
            text(program.standing.code().unwrap_or(NOT_RUN)),
            text(&one_line(&program.label)),
            text(&explanations.join("\n")),
        ]
    };
    sheet(MARKS_HEADINGS, view.class.students.iter().map(row))
}

/// Writes a row for each program. After the fixed headings comes a column for each file.
pub fn render(view: &GradeView<'_>) -> String {
    let files = short_names(view.grade);
    let rows = view.class.programs().map(|program| cells(program, &files, view));
    sheet(HEADINGS.into_iter().chain(files.iter().map(String::as_str)), rows)
}

fn sheet<'a>(
    headings: impl IntoIterator<Item = &'a str>,
    rows: impl Iterator<Item = Vec<String>>,
) -> String {
    let rows = [headings.into_iter().map(text).collect()].into_iter().chain(rows);
    let lines: String = rows.map(|cells| cells.join(",") + "\r\n").collect();
    format!("{BYTE_ORDER_MARK}{lines}")
}

fn cells(program: &ProgramGrade, files: &[String], view: &GradeView<'_>) -> Vec<String> {
    let row = view.row(program);
    let cells = [
        Some(text(&one_line(&program.label))),
        Some(text(program.standing.code().unwrap_or(NOT_RUN))),
        Some(program.passed().to_string()),
        Some(view.grade.readable_files().to_string()),
        program.first_failure().map(|index| text(&files[index])),
        row.seconds,
        row.mistake.map(|mistake| text(mistake.name())),
        program.line_name().map(|line| if line.contains(':') { text(&line) } else { line }),
        program.explanation().as_deref().map(text),
    ];
    let verdicts = program.files.iter().map(|run| run.map(|run| text(run.code())));
    cells.into_iter().chain(verdicts).map(Option::unwrap_or_default).collect()
}

/// Quotes a cell. The `csv` crate cannot quote all text and yet leave numbers and empty cells bare.
/// An apostrophe keeps a spreadsheet from taking the text for a formula.
fn text(content: &str) -> String {
    let guard = if content.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", printable(content).replace('"', "\"\""))
}
