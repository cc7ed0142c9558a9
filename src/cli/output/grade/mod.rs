//! A data set's grade as a person reads it.

mod json;
mod table;

pub use json::json;

use super::summary;
use super::terminal::{BAD, CAUTION, GOOD, field, verbatim_field};
use crate::hdu::format_part;
use crate::judge::{FileGrade, Grade, Problem, ProgramGrade};
use crate::solve::Fault;
use crate::support::text::{counted, grouped, ranges};

/// A longer list of files is cut short.
const MAX_LISTED: usize = 8;

pub fn report(grade: &Grade, programs: &[ProgramGrade]) -> String {
    if !grade.is_whole {
        let files = counted(grade.files.len(), "file");
        return format!("{CAUTION}Interrupted{CAUTION:#} after {files}.\n{}", problems(grade));
    }
    let verdict = if grade.has_findings() {
        format!("{BAD}The data needs work.{BAD:#}")
    } else {
        format!("{GOOD}The data is valid{GOOD:#} and catches every built-in fault.")
    };
    if grade.totals.cases == 0 {
        return format!("{BAD}No case could be read.{BAD:#}\n{}", problems(grade));
    }
    format!("{verdict}\n{}{}", text(grade), table::render(grade, programs))
}

pub fn text(grade: &Grade) -> String {
    // No-break spaces keep each reason on one line with its count.
    let reasons = grade.coverage.reasons().map(|(reason, count)| {
        format!("{} {}", reason.name(), grouped(count)).replace(' ', "\u{A0}")
    });
    let mut text = [
        field("files", &grouped(grade.files.len() as u64)),
        summary::cases(&grade.totals),
        field("duplicates", &grouped(grade.duplicates)),
        summary::judged(&grade.totals),
        field("why NO", &reasons.join(", ")).replace('\u{A0}', " "),
        coverage(grade),
        field("fairness", &fairness(grade)),
        faults(grade),
        problems(grade),
    ]
    .concat();
    text.extend(
        files_where(grade, |file| !file.has_answers).map(|names| field("no answers", &names)),
    );
    text
}

fn problems(grade: &Grade) -> String {
    let line = |problem: &Problem| match problem {
        Problem::Invalid(why) => field("invalid", why),
        Problem::WrongAnswers(why) => field("wrong", why),
    };
    grade.files.iter().flat_map(|file| &file.problems).map(line).collect()
}

fn coverage(grade: &Grade) -> String {
    let (coverage, side) = (&grade.coverage, grade.max_side);
    let steps = |yes: bool| ranges(&coverage.missing_steps(yes, side));
    let kinds = [
        ("sizes ", coverage.missing_sizes(side).join(" ")),
        ("YES for T = ", steps(true)),
        ("NO for T = ", steps(false)),
        ("", coverage.missing_places().join(", ")),
    ];
    let missing = kinds
        .iter()
        .filter(|(_, list)| !list.is_empty())
        .map(|(kind, list)| field("missing", &format!("{kind}{list}")));
    let complete = || {
        field(
            "coverage",
            &format!(
                "every size up to {side}x{side}, every T with each possible answer, and S and D in corners, on edges and inside"
            ),
        )
    };
    missing.reduce(|lines, line| lines + &line).unwrap_or_else(complete)
}

fn fairness(grade: &Grade) -> String {
    let right = files_where(grade, |file| !file.is_fair).map_or_else(
        || "fair: any search with the parity check passes".to_owned(),
        |names| format!("hard: a search with only the parity check may time out on {names}"),
    );
    let wrong = if grade.needs_parity_check() {
        "one without it is slowed down"
    } else {
        "no file singles out one without it"
    };
    format!("{right}; {wrong}")
}

fn faults(grade: &Grade) -> String {
    let survivors = grade.survivors();
    let caught = Fault::COMMON
        .map(|fault| grade.files_catching(fault))
        .into_iter()
        .filter(|&files| files > 0);
    let each = caught
        .clone()
        .min()
        .map_or_else(String::new, |files| format!(", each by at least {}", counted(files, "file")));
    let mut text =
        field("faults", &format!("{} of {} caught{each}", caught.count(), Fault::COMMON.len()));
    for (fault, cases) in survivors {
        let doubt = if grade.is_undecided(fault) { " (over budget on some cases)" } else { "" };
        let input = format_part(&cases).replace('\n', " ");
        text += &verbatim_field("survives", &format!("{}{doubt}\n  add: {input}", fault.name()));
    }
    text
}

fn files_where(grade: &Grade, test: impl Fn(&FileGrade) -> bool) -> Option<String> {
    let names: Vec<&str> =
        grade.files.iter().filter(|file| test(file)).map(|file| file.name.as_str()).collect();
    match names.len() {
        0 => None,
        1..=MAX_LISTED => Some(names.join(", ")),
        count => {
            Some(format!("{} and {} more", names[..MAX_LISTED].join(", "), count - MAX_LISTED))
        }
    }
}
