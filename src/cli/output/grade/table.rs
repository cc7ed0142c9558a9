//! Each program's verdict and time on each file.

use std::iter;

use unicode_width::UnicodeWidthStr;

use crate::judge::{Grade, Run};
use crate::subject::Verdict;
use crate::support::text::printable;

pub struct Column {
    pub program: String,
    /// `None` for a file that cannot be read.
    pub runs: Vec<Option<Run>>,
}

pub fn code(verdict: Option<Verdict>) -> &'static str {
    verdict.map_or("AC", Verdict::code)
}

impl Column {
    /// The first verdict that is not AC and the longest time, as a judge reports them.
    pub fn overall(&self) -> Option<Run> {
        self.runs
            .iter()
            .flatten()
            .copied()
            .reduce(|(first, longest), (verdict, time)| (first.or(verdict), longest.max(time)))
    }
}

pub fn render(grade: &Grade, columns: &[Column]) -> String {
    if columns.is_empty() {
        return String::new();
    }
    let cell = |run: Option<Run>| {
        run.map_or_else(
            || "not run".to_owned(),
            |(verdict, time)| format!("{:3} {:.2}s", code(verdict), time.as_secs_f64()),
        )
    };
    let names = grade.files.iter().map(|file| printable(&file.name));
    let mut table: Vec<Vec<String>> =
        vec![iter::once("file".to_owned()).chain(names).chain(["overall".to_owned()]).collect()];
    table.extend(columns.iter().map(|column| {
        let cells = column.runs.iter().copied().chain([column.overall()]).map(cell);
        iter::once(printable(&column.program)).chain(cells).collect()
    }));
    let widths: Vec<usize> = table
        .iter()
        .map(|cells| cells.iter().map(|cell| cell.width()).max().unwrap_or(0))
        .collect();
    let line = |row: usize| {
        let padded = table.iter().zip(&widths).map(|(cells, width)| {
            format!("  {}{}", cells[row], " ".repeat(width - cells[row].width()))
        });
        padded.collect::<String>().trim_end().to_owned() + "\n"
    };
    iter::once("\n".to_owned()).chain((0..table[0].len()).map(line)).collect()
}
