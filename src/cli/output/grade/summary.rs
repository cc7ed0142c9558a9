//! What there is to say of a data set, for the terminal and the page alike.

use std::path::Path;

use crate::judge::{FileGrade, Grade, Problem};
use crate::solve::Fault;
use crate::support::text::printable;
use crate::support::text::{counted, grouped, ranges};

/// A longer list of files is cut short, unless they went unchecked.
const MAX_LISTED: usize = 8;

/// A label and its text.
type Fact = (&'static str, String);

pub fn headline(grade: &Grade) -> &'static str {
    if grade.has_findings() {
        "The data needs work."
    } else if !grade.unused.unpaired.is_empty() {
        "The inputs are valid and catch every built-in fault. Some answers have no input."
    } else {
        "The data is valid and catches every built-in fault."
    }
}

pub fn facts(grade: &Grade) -> Vec<Fact> {
    // No-break spaces keep each reason on one line with its count.
    let reasons = grade.coverage.reasons().map(|(reason, count)| {
        format!("{} {}", reason.name(), grouped(count)).replace(' ', "\u{A0}")
    });
    let mut facts = vec![("why NO", reasons.join(", "))];
    facts.extend(coverage(grade));
    facts.push(("fairness", fairness(grade)));
    facts.extend(
        files_where(grade, FileGrade::has_one_answer).map(|names| {
            ("one answer", format!("printing one word for every case passes {names}"))
        }),
    );
    facts.extend(problems(grade));
    facts.push(("faults", faults(grade)));
    facts
}

/// What is wrong with files, and which went unchecked.
pub fn problems(grade: &Grade) -> Vec<Fact> {
    let fact = |problem: &Problem| match problem {
        Problem::Invalid(why) => ("invalid", why.clone()),
        Problem::WrongAnswers(why) => ("wrong", why.clone()),
    };
    let mut facts: Vec<Fact> =
        grade.files.iter().flat_map(|file| &file.problems).map(fact).collect();
    let unanswered = grade.files.iter().filter(|file| !file.has_answers && file.batch.is_some());
    let unanswered: Vec<String> = unanswered.map(|file| file.name.clone()).collect();
    for (label, names) in [
        ("no answers", &unanswered),
        ("no input", &grade.unused.unpaired),
        ("passed over", &grade.unused.passed_over),
    ] {
        if !names.is_empty() {
            facts.push((label, names.join(", ")));
        }
    }
    facts
}

fn coverage(grade: &Grade) -> Vec<Fact> {
    let (coverage, side) = (&grade.coverage, grade.max_side);
    let steps = |yes: bool| ranges(&coverage.missing_steps(yes, side));
    let kinds = [
        ("sizes ", coverage.missing_sizes(side).join(" ")),
        ("YES for T = ", steps(true)),
        ("NO for T = ", steps(false)),
        ("", coverage.missing_places(side).join(", ")),
    ];
    let missing = kinds.iter().filter(|(_, list)| !list.is_empty());
    let mut facts: Vec<Fact> =
        missing.map(|(kind, list)| ("missing", format!("{kind}{list}"))).collect();
    if facts.is_empty() {
        let places = "S and D in each kind of place";
        facts.push((
            "coverage",
            format!(
                "every size up to {side}x{side}, every T with each possible answer, and {places}"
            ),
        ));
    }
    facts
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
    let catches = Fault::COMMON.map(|fault| grade.files_catching(fault));
    let caught = catches.into_iter().filter(|&files| files > 0);
    let fewest = caught.clone().min();
    let each = fewest.map(|files| format!(", each by at least {}", counted(files, "file")));
    format!("{} of {} caught{}", caught.count(), Fault::COMMON.len(), each.unwrap_or_default())
}

pub fn files_where(grade: &Grade, test: impl Fn(&FileGrade) -> bool) -> Option<String> {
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

/// The names of the data's files, without the folder that they are all in.
pub fn short_names(grade: &Grade) -> Vec<String> {
    let paths = || grade.files.iter().map(|file| Path::new(&file.name));
    let mut folders = paths().next().into_iter().flat_map(|first| first.ancestors().skip(1));
    let common = folders.find(|folder| paths().all(|path| path.starts_with(folder)));
    let short = |path: &Path| {
        common
            .and_then(|folder| path.strip_prefix(folder).ok())
            .unwrap_or(path)
            .display()
            .to_string()
    };
    paths().map(short).collect()
}

pub fn one_line(name: &str) -> String {
    printable(name).replace('\n', "\\n")
}
