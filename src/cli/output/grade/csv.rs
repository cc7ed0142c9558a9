//! A class's results for a spreadsheet.

use super::summary::{one_line, short_names};
use crate::class::{ClassGrade, ProgramGrade};
use crate::judge::Grade;
use crate::subject::Verdict;
use crate::support::text::printable;

/// How a sheet made here starts. Excel drops these quotes when it saves, so a sheet that it has
/// saved is never taken for one.
pub const SIGNATURE: &str = "\"submission\",\"verdict\",";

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

/// Whether a sheet that starts as one made here has a column that `grade` would not have written.
pub fn has_added_column(sheet: &[u8], grade: &Grade) -> bool {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(sheet);
    let Ok(rows) = reader.records().collect::<Result<Vec<_>, _>>() else { return true };
    let Some((headings, rows)) = rows.split_first() else { return false };
    let own_files: Vec<String> = short_names(grade);
    let is_verdict =
        |cell: &str| cell == "AC" || Verdict::ALL.iter().any(|verdict| verdict.code() == cell);
    let is_of_a_file = |column: usize| {
        let mut cells =
            rows.iter().map(|row| &row[column]).filter(|cell| !cell.is_empty()).peekable();
        (cells.peek().is_some() || own_files.iter().any(|name| name == &headings[column]))
            && cells.all(is_verdict)
    };
    !headings.iter().take(HEADINGS.len()).eq(HEADINGS)
        || !(HEADINGS.len()..headings.len()).all(is_of_a_file)
}

/// After the headings above comes a column for each file.
pub fn render(grade: &Grade, class: &ClassGrade) -> String {
    let files = short_names(grade);
    let headings = HEADINGS.into_iter().chain(files.iter().map(String::as_str)).map(text);
    let mut rows = vec![headings.collect::<Vec<String>>()];
    rows.extend(class.programs.iter().map(|program| row(program, &files, grade.readable_files())));
    let lines: String = rows.iter().map(|cells| cells.join(",") + "\r\n").collect();
    format!("{BYTE_ORDER_MARK}{lines}")
}

fn row(program: &ProgramGrade, files: &[String], readable: usize) -> Vec<String> {
    let diagnosis = program.diagnosis();
    let explanation = diagnosis.map(|diagnosis| diagnosis.text.to_string());
    let cells = [
        Some(text(&one_line(&program.label))),
        Some(text(program.standing.code().unwrap_or("not run"))),
        Some(program.passed().to_string()),
        Some(readable.to_string()),
        program.first_failure().map(|place| text(&files[place])),
        program.slowest().map(|cpu| format!("{:.2}", cpu.as_secs_f64())),
        diagnosis.map(|diagnosis| text(diagnosis.mistake.name())),
        diagnosis.and_then(|diagnosis| Some(diagnosis.line.as_ref()?.number.to_string())),
        explanation.as_deref().or(program.standing.cause()).map(text),
    ];
    let verdicts = program.files.iter().map(|run| run.map(|run| text(run.code())));
    cells.into_iter().chain(verdicts).map(Option::unwrap_or_default).collect()
}

/// An apostrophe keeps a spreadsheet from taking the text for a formula.
fn text(content: &str) -> String {
    let guard = if content.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", printable(content).replace('"', "\"\""))
}
