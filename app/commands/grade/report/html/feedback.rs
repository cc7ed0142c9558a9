//! The page that is handed back to one student.

use std::collections::HashSet;

use tempter::internal::support::message::message;

use super::page::{definitions, page, tag};
use super::student::{self, Audience};
use crate::commands::grade::class::StudentGrade;
use crate::commands::grade::report::{GradeView, summary, words};

/// With a number and an ending, that stays within what any file system allows.
const MAX_NAME_CHARS: usize = 60;
const WINDOWS_DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

pub fn feedback_page(student: &StudentGrade, view: &GradeView<'_>) -> String {
    let (program, scoring) = (student.program(), &view.grade.scoring);
    let mut body = format!("<h2>{}</h2>\n", student::mark(program, view));
    let meaning =
        words::verdicts().into_iter().find(|&(code, _)| Some(code) == program.standing.code());
    body.extend(meaning.map(|(_, meaning)| tag("p", meaning)));
    if program.slowest().is_some() {
        body += &tag(
            "p",
            message!(
                "page-files-passed",
                passed = program.passed(),
                all = view.grade.readable_files()
            ),
        );
    }
    if scoring.groups.len() > 1 && program.points(view.grade).is_some() {
        let earned = scoring.earned_by_group(&program.passes(view.grade));
        body += &definitions(scoring.groups.iter().zip(earned).enumerate().map(
            |(place, (group, earned))| {
                (
                    summary::subtask(place),
                    message!(
                        "page-points",
                        points = earned.to_string(),
                        full = group.points().to_string()
                    ),
                )
            },
        ));
    }
    body += &student::details(student, view, Audience::Student);
    page(&student.name, &format!("<main class=\"student\">\n{body}</main>\n"))
}

/// A file's name for each student, which any system can hold beside the others.
pub fn feedback_names<'a>(students: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken: HashSet<String> = HashSet::new();
    let name = |student: &str| {
        let is_safe = |symbol: char| symbol.is_alphanumeric() || "-_.@".contains(symbol);
        let symbols = student.chars().map(|symbol| if is_safe(symbol) { symbol } else { '_' });
        let mut symbols: Vec<char> = symbols.skip_while(|&symbol| symbol == '.').collect();
        // A long name loses its middle, as the student's number may be at either end.
        let excess = symbols.len().saturating_sub(MAX_NAME_CHARS);
        let start = (symbols.len() - excess) / 2;
        symbols.drain(start..start + excess);
        let stem = String::from_iter(symbols);
        let first_word = stem.split('.').next().unwrap_or("").to_lowercase();
        let is_a_device = WINDOWS_DEVICES.contains(&first_word.trim_end_matches(char::is_numeric));
        let stem = if is_a_device { format!("_{stem}") } else { stem };
        let numbered = (1..).map(|number| {
            if number == 1 { format!("{stem}.html") } else { format!("{stem}-{number}.html") }
        });
        numbered.into_iter().find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    students.map(name).collect()
}
