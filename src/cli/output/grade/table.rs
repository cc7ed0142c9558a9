//! A class as a person reads it: a row for each submission, and then the totals.

use std::iter;

use unicode_width::UnicodeWidthStr;

use super::summary::{one_line, short_names};
use crate::class::{ClassGrade, ProgramGrade, Standing};
use crate::cli::output::terminal::{BAD, GOOD, LINE_WIDTH, field};
use crate::judge::Grade;
use crate::support::text::{clipped, counted, grouped};

const HEADINGS: [&str; 6] = ["submission", "verdict", "passed", "fails on", "time", "mistake"];
const VERDICT_COLUMN: usize = 1;
const GAP: &str = "  ";
/// Of a file's name, which leaves room for the submission's.
const MAX_FILE_CHARS: usize = 12;

type Row = [String; HEADINGS.len()];

pub fn render(grade: &Grade, class: &ClassGrade) -> String {
    if class.programs.is_empty() {
        return String::new();
    }
    let file_names = short_names(grade);
    let rows =
        class.programs.iter().map(|program| row(program, &file_names, grade.readable_files()));
    let rows: Vec<Row> = iter::once(HEADINGS.map(String::from)).chain(rows).collect();
    let widths = widths(&rows);
    let lines: String = rows.iter().map(|row| line(row, &widths)).collect();
    format!("\n{lines}\n{}", totals(class))
}

fn row(program: &ProgramGrade, file_names: &[String], files: usize) -> Row {
    let or_dash = |text: Option<String>| text.unwrap_or_else(|| "-".to_owned());
    let passed = format!("{}/{files}", program.passed());
    [
        one_line(&program.label),
        program.standing.code().unwrap_or("not run").to_owned(),
        or_dash(program.slowest().map(|_| passed)),
        or_dash(program.first_failure().map(|place| shortened(&file_names[place]))),
        or_dash(program.slowest().map(|cpu| format!("{:.2}s", cpu.as_secs_f64()))),
        or_dash(program.diagnosis().map(|diagnosis| diagnosis.mistake.name().to_owned())),
    ]
}

/// A long name loses its middle, as the number may be at either end.
fn shortened(name: &str) -> String {
    let symbols: Vec<char> = one_line(name).chars().collect();
    if symbols.len() <= MAX_FILE_CHARS {
        return String::from_iter(symbols);
    }
    let kept = (MAX_FILE_CHARS - "..".len()) / 2;
    let (start, end) = (&symbols[..kept - 1], &symbols[symbols.len() - kept - 1..]);
    format!("{}..{}", String::from_iter(start), String::from_iter(end))
}

/// The names get what the other columns leave.
fn widths(rows: &[Row]) -> Vec<usize> {
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let mut widths: Vec<usize> = (0..HEADINGS.len()).map(widest).collect();
    let others: usize = widths[1..].iter().map(|width| GAP.len() + width).sum();
    widths[0] = widths[0].min(LINE_WIDTH.saturating_sub(others));
    widths
}

/// A name that is too long for its column stays whole, above the rest of its row.
fn line(row: &Row, widths: &[usize]) -> String {
    let cell = |(column, (text, &width)): (usize, (&String, &usize))| {
        let padding = match width.checked_sub(text.width()) {
            Some(spare) => " ".repeat(spare),
            None => format!("\n{}", " ".repeat(width)),
        };
        let style = if text == "AC" { GOOD } else { BAD };
        if column == VERDICT_COLUMN && text != HEADINGS[column] {
            format!("{style}{text}{style:#}{padding}")
        } else {
            format!("{text}{padding}")
        }
    };
    let cells: Vec<String> = row.iter().zip(widths).enumerate().map(cell).collect();
    format!("{}\n", cells.join(GAP).trim_end())
}

fn totals(class: &ClassGrade) -> String {
    let mut text = format!("{}\n", counted(class.programs.len(), "submission"));
    for (label, groups) in [("verdicts", class.by_verdict()), ("mistakes", class.by_mistake())] {
        // No-break spaces keep each count on one line with its word.
        let count = |(word, programs): &(&str, Vec<&ProgramGrade>)| {
            format!("{}\u{A0}{word}", grouped(programs.len() as u64))
        };
        if !groups.is_empty() {
            let counts = groups.iter().map(count).collect::<Vec<String>>().join(", ");
            text += &field(label, &counts).replace('\u{A0}', " ");
        }
    }
    for program in &class.programs {
        text += &match &program.standing {
            Standing::DoesNotBuild(errors) => field("CE", &first_error(errors)),
            Standing::NotJudged(why) => field("not run", &format!("{}: {why}", program.label)),
            _ => continue,
        };
    }
    if !class.passed_over.is_empty() {
        text += &field("not source", &class.passed_over.join(", "));
    }
    text
}

/// The line after the heading, where there is one. It names the file.
fn first_error(errors: &str) -> String {
    const MAX_ERROR_CHARS: usize = 200;
    clipped(errors.lines().take(2).collect::<Vec<&str>>().join(" ").trim(), MAX_ERROR_CHARS)
}
