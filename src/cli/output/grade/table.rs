//! Each program's verdict and time on each file.

use std::io::Write;
use std::iter;

use tabwriter::TabWriter;

use crate::judge::{FileVerdict, Grade, ProgramGrade};
use crate::support::text::printable;

pub fn render(grade: &Grade, programs: &[ProgramGrade]) -> String {
    if programs.is_empty() {
        return String::new();
    }
    let mut rows = vec![row("file", programs.iter().map(|program| printable(&program.name)))];
    for (index, file) in grade.files.iter().enumerate() {
        rows.push(row(&file.name, programs.iter().map(|program| cell(program.files[index]))));
    }
    rows.push(row("overall", programs.iter().map(|program| cell(program.overall()))));

    let mut table = Vec::new();
    let mut writer = TabWriter::new(&mut table);
    write!(writer, "\n{}", rows.concat())
        .and_then(|()| writer.flush())
        .expect("writing to memory cannot fail");
    String::from_utf8_lossy(&table).into_owned()
}

fn row(label: &str, cells: impl Iterator<Item = String>) -> String {
    let cells: Vec<String> = iter::once(printable(label)).chain(cells).collect();
    format!("  {}\n", cells.join("\t"))
}

fn cell(run: Option<FileVerdict>) -> String {
    match run {
        Some(run) => format!("{:3} {:.2}s", run.code(), run.cpu.as_secs_f64()),
        None => "not run".to_owned(),
    }
}
