//! The report for the terminal: the data's grade, then a row for each student, and the totals.

use tempter::internal::hdu::format_part;
use tempter::internal::support::message::message;
use tempter::internal::support::text::{clipped, grouped};
use unicode_width::UnicodeWidthStr;

use super::summary::{self, Fact, facts, first_few, one_line, short_names};
use super::{GradeView, words};
use crate::commands::grade::class::{ClassGrade, Standing, StudentGrade};
use crate::commands::grade::data::Grade;
use crate::report::summary as run_summary;
use crate::report::terminal::{self, BAD, CAUTION, GOOD, LINE_WIDTH, field, verbatim_field};

pub fn report(view: &GradeView<'_>) -> String {
    let grade = view.grade;
    let problems = fields(&summary::problems(grade));
    if !grade.is_whole {
        let files = message!("count-files", count = grade.files.len());
        let headline = message!("interrupted-after", files = files);
        return format!("{CAUTION}{headline}{CAUTION:#}\n{problems}");
    }
    if grade.totals.cases == 0 {
        let headline = message!("data-has-no-case");
        return format!("{BAD}{headline}{BAD:#}\n{problems}{}", table(view));
    }
    let weaknesses = view.weaknesses();
    let style = match (grade.has_problems_or_survivors(), weaknesses.is_empty()) {
        (true, _) => BAD,
        (false, false) => CAUTION,
        (false, true) => GOOD,
    };
    let mut report = format!("{style}{}{style:#}\n{}", view.headline(), text(grade));
    for weakness in weaknesses {
        report += &field(message!("label-weak"), &weakness.to_string());
    }
    if let Some(command) = view.fix_command() {
        report += &verbatim_field(message!("label-fix-data"), &command);
    }
    if grade.scoring.source.is_some() || !view.class.students.is_empty() {
        report += &fields(&summary::scoring(view));
    }
    report + &table(view)
}

pub fn text(grade: &Grade) -> String {
    let mut text = [
        field(message!("label-files"), &grouped(grade.files.len() as u64)),
        run_summary::cases(&grade.totals),
        field(message!("label-duplicates"), &grouped(grade.duplicates)),
        run_summary::judged(&grade.totals),
        fields(&facts(grade)),
    ]
    .concat();
    for (fault, cases) in grade.survivors() {
        let name = match grade.is_undecided(fault) {
            true => message!("survivor-undecided", fault = fault.name()).to_string(),
            false => fault.name().to_owned(),
        };
        let add = message!("survivor-add", input = format_part(&cases).replace('\n', " "));
        text += &verbatim_field(message!("label-survives"), &format!("{name}\n  {add}"));
    }
    text
}

pub fn note_side_seven(grade: &Grade) {
    let count = grade.files.iter().filter(|file| file.has_side_seven(grade.max_side)).count();
    if count > 0 {
        terminal::note_side_seven(&message!("count-files", count = count).to_string());
    }
}

const COLUMNS: usize = 7;
const VERDICT_COLUMN: usize = 1;
const GAP: &str = "  ";
/// A file's name is cut to this length, which leaves room for the student's.
const MAX_FILE_CHARS: usize = 12;

type Cells = [String; COLUMNS];

fn table(view: &GradeView<'_>) -> String {
    if view.class.students.is_empty() {
        return String::new();
    }
    let headings = [
        message!("column-student"),
        message!("column-verdict"),
        message!("column-points"),
        message!("column-passed"),
        message!("column-fails-on"),
        message!("column-time"),
        message!("column-mistake"),
    ];
    let (file_names, mut rows) =
        (short_names(view.grade), vec![headings.map(|heading| heading.to_string())]);
    rows.extend(view.class.students.iter().map(|student| cells(student, &file_names, view)));
    let widths = widths(&rows);
    let lines: String =
        rows.iter().enumerate().map(|(index, row)| line(row, &widths, index > 0)).collect();
    format!("\n{lines}\n{}", totals(view.class))
}

fn cells(student: &StudentGrade, file_names: &[String], view: &GradeView<'_>) -> Cells {
    let or_dash = |text: Option<String>| text.unwrap_or_else(|| "-".to_owned());
    let row = view.row(student.program());
    [
        one_line(&student.name),
        row.verdict,
        or_dash(row.points),
        or_dash(row.passed),
        or_dash(student.program().first_failure().map(|index| shortened(&file_names[index]))),
        or_dash(row.seconds.map(|seconds| seconds + "s")),
        or_dash(row.mistake.map(words::short_mistake)),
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
fn widths(rows: &[Cells]) -> Vec<usize> {
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let mut widths: Vec<usize> = (0..COLUMNS).map(widest).collect();
    let others: usize = widths[1..].iter().map(|width| GAP.len() + width).sum();
    widths[0] = widths[0].min(LINE_WIDTH.saturating_sub(others));
    widths
}

/// A name that is too long for its column stays whole, above the rest of its row.
fn line(row: &Cells, widths: &[usize], is_a_student: bool) -> String {
    let cell = |(column, (text, &width)): (usize, (&String, &usize))| {
        let padding = match width.checked_sub(text.width()) {
            Some(spare) => " ".repeat(spare),
            None => format!("\n{}", " ".repeat(width)),
        };
        let style = if text == "AC" { GOOD } else { BAD };
        if column == VERDICT_COLUMN && is_a_student {
            format!("{style}{text}{style:#}{padding}")
        } else {
            format!("{text}{padding}")
        }
    };
    let cells: Vec<String> = row.iter().zip(widths).enumerate().map(cell).collect();
    format!("{}\n", cells.join(GAP).trim_end())
}

fn totals(class: &ClassGrade) -> String {
    let mut text = format!("{}\n", message!("count-students", count = class.students.len()));
    // No-break spaces keep each count on one line with its word.
    let count = |word: String, students: &[usize]| {
        format!("{}\u{A0}{word}", grouped(students.len() as u64))
    };
    let (verdicts, mistakes) = (class.by_verdict(), class.by_mistake());
    let verdicts = verdicts.iter().map(|(code, group)| count(words::verdict(*code), group));
    let mistakes = mistakes.iter().map(|(kind, group)| count(words::short_mistake(*kind), group));
    let mut facts = vec![
        (message!("label-verdicts"), Vec::from_iter(verdicts).join(", ")),
        (message!("label-mistakes"), Vec::from_iter(mistakes).join(", ")),
    ];
    facts.retain(|(_, counts)| !counts.is_empty());
    text += &fields(&facts);
    for student in class.students.iter().filter(|student| student.attempts.len() > 1) {
        let (name, label, count) =
            (&*student.name, &*student.program().label, student.attempts.len());
        let best = message!("best-attempt", student = name, program = label, attempts = count);
        text += &field(message!("label-attempts"), &best.to_string());
    }
    for program in class.programs() {
        text += &match &program.standing {
            Standing::DoesNotBuild(errors) => field("CE", &first_error(errors)),
            Standing::NotJudged(why) => {
                field(message!("not-run"), &format!("{}: {why}", program.label))
            }
            _ => continue,
        };
    }
    if !class.skipped.is_empty() {
        let names: Vec<&str> = class.skipped.iter().map(String::as_str).collect();
        text += &field(message!("label-not-source"), &first_few(&names));
    }
    text
}

/// Returns the heading, which names the file, and the line after it.
fn first_error(errors: &str) -> String {
    const MAX_ERROR_CHARS: usize = 240;
    let mut lines = errors.lines();
    let (heading, first) = (lines.next().unwrap_or(""), lines.next().unwrap_or(""));
    clipped(format!("{heading} {first}").trim(), MAX_ERROR_CHARS)
}

fn fields(facts: &[Fact]) -> String {
    facts.iter().map(|(label, text)| field(label, text).replace('\u{A0}', " ")).collect()
}
