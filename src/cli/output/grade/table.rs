//! Each program's verdict and time on each file.

use std::iter;

use unicode_width::UnicodeWidthStr;

use crate::judge::{FileVerdict, Grade, ProgramGrade};
use crate::support::text::printable;

pub fn render(grade: &Grade, columns: &[ProgramGrade]) -> String {
    if columns.is_empty() {
        return String::new();
    }
    let cell = |run: Option<FileVerdict>| {
        run.map_or_else(
            || "not run".to_owned(),
            |run| format!("{:3} {:.2}s", run.code(), run.cpu.as_secs_f64()),
        )
    };
    let names = grade.files.iter().map(|file| printable(&file.name));
    let mut table: Vec<Vec<String>> =
        vec![iter::once("file".to_owned()).chain(names).chain(["overall".to_owned()]).collect()];
    table.extend(columns.iter().map(|column| {
        let cells = column.files.iter().copied().chain([column.overall()]).map(cell);
        iter::once(printable(&column.name)).chain(cells).collect()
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
