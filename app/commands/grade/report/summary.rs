//! The facts about a data set, as labelled lines that the terminal and the HTML page both show.

use std::path::Path;

use tempter::internal::solve::Fault;
use tempter::internal::support::message::{Message, message};
use tempter::internal::support::text::{grouped, printable, ranges};

use super::{GradeView, words};
use crate::commands::grade::data::{FileGrade, Grade, Problem};
use crate::commands::grade::scoring::{Combining, FileLimits, ScoredGroup};

/// [`first_few`] names this many files, and counts the rest.
const MAX_LISTED: usize = 8;

/// A label and its text.
pub type Fact = (Message, String);

pub fn facts(grade: &Grade) -> Vec<Fact> {
    // No-break spaces keep each reason on one line with its count.
    let reasons = grade.coverage.reasons().map(|(reason, count)| {
        format!("{} {}", words::reason(reason).0, grouped(count)).replace(' ', "\u{A0}")
    });
    let mut facts = vec![(message!("label-why-no"), reasons.join(", "))];
    facts.extend(coverage(grade).into_iter().map(|(label, text)| (label, text.to_string())));
    facts.push((message!("label-fairness"), fairness(grade).to_string()));
    if let Some(names) = files_where(grade, FileGrade::has_one_answer) {
        let text = message!("one-answer", files = names).to_string();
        facts.push((message!("label-one-answer"), text));
    }
    facts.extend(problems(grade));
    facts.push((message!("label-faults"), faults(grade).to_string()));
    facts
}

/// Lists what is wrong with the files, and which went unchecked.
pub fn problems(grade: &Grade) -> Vec<Fact> {
    let fact = |problem: &Problem| match problem {
        Problem::Invalid(why) => (message!("label-invalid"), why.clone()),
        Problem::WrongAnswers(why) => (message!("label-wrong"), why.clone()),
    };
    let mut facts: Vec<Fact> =
        grade.files.iter().flat_map(|file| &file.problems).map(fact).collect();
    let unanswered = grade.files.iter().filter(|file| !file.has_answers && file.batch.is_some());
    let unanswered: Vec<String> = unanswered.map(|file| file.name.clone()).collect();
    for (label, names) in [
        (message!("label-no-answers"), &unanswered),
        (message!("label-no-input"), &grade.unused.unpaired),
        (message!("label-passed-over"), &grade.unused.skipped),
    ] {
        if !names.is_empty() {
            facts.push((label, names.join(", ")));
        }
    }
    facts
}

/// Describes the limits, and how points are given.
pub fn scoring(view: &GradeView<'_>) -> Vec<Fact> {
    [vec![(message!("label-limits"), limits(view))], points(view.grade)].concat()
}

/// Says what each limit is, and where it comes from.
fn limits(GradeView { grade, programs, .. }: &GradeView<'_>) -> String {
    let (scoring, source) = (&grade.scoring, grade.scoring.source.as_ref().map_or("", |it| &it.0));
    let describe = |flag: &str,
                    by_flag: Option<f64>,
                    of_file: fn(&FileLimits) -> Option<f64>,
                    unit: &str,
                    usual: Message| {
        let given: Vec<f64> = scoring.limits.values().filter_map(of_file).collect();
        let ends =
            given.iter().copied().reduce(f64::min).zip(given.iter().copied().reduce(f64::max));
        let is_for_all = (0..grade.files.len()).all(|file| {
            !scoring.counts(file) || scoring.limits.get(&file).and_then(of_file).is_some()
        });
        let (amount, source) = match (by_flag, ends) {
            (Some(amount), _) => (format!("{amount} {unit}"), flag),
            (_, Some((least, most))) if least == most => (format!("{most} {unit}"), source),
            (_, Some((least, most))) => (format!("{least}..{most} {unit}"), source),
            (None, None) => return usual,
        };
        let given = message!("limit-from", amount = amount, source = source);
        if is_for_all || by_flag.is_some() {
            given
        } else {
            message!("limit-or-else", given = given, usual = usual)
        }
    };
    let (seconds, mib) =
        (programs.time_limit.map(|it| it.as_secs_f64()), programs.memory_limit.map(|it| it as f64));
    let time = describe(
        "--time-limit",
        seconds,
        |it| Some(it.time?.as_secs_f64()),
        "s",
        message!("limit-usual-time"),
    );
    let memory = describe(
        "--memory-limit",
        mib,
        |it| Some(it.memory_mib? as f64),
        "MiB",
        message!("limit-usual-memory"),
    );
    let factors =
        scoring.time_factors.iter().filter(|_| seconds.is_none()).map(|(language, factor)| {
            message!(
                "limit-factor",
                language = format!("{language:?}"),
                factor = factor.to_string()
            )
        });
    let parts: Vec<String> =
        [time].into_iter().chain(factors).chain([memory]).map(|it| it.to_string()).collect();
    parts.join("; ")
}

fn points(grade: &Grade) -> Vec<Fact> {
    if let Some(why) = &grade.no_marks {
        return vec![(message!("label-points"), message!("no-marks", why = &**why).to_string())];
    }
    let (scoring, full) = (&grade.scoring, grade.full_points().to_string());
    let source = scoring.source.as_ref().map_or("", |(source, _)| source);
    if scoring.groups.is_empty() {
        let alike = match source {
            "" => message!("points-alike", full = full),
            _ => message!("points-alike-in", full = full, file = source),
        };
        return vec![(message!("label-points"), alike.to_string())];
    }
    let points = message!("points-from", full = full, file = source);
    let mut facts = vec![(message!("label-points"), points.to_string())];
    for (index, group) in scoring.groups.iter().enumerate() {
        let rule = group_rule(group);
        let rule =
            if scoring.stops_at(group) { message!("group-stops", rule = rule) } else { rule };
        facts.push((subtask(index), rule.to_string()));
    }
    if !scoring.extra_tests.is_empty() {
        facts.push((message!("label-extra-tests"), message!("points-extra-tests").to_string()));
    }
    let unscored = grade.files.iter().enumerate().filter(|&(index, _)| !scoring.counts(index));
    let unscored: Vec<&str> = unscored.map(|(_, file)| &*file.name).collect();
    facts
        .extend((!unscored.is_empty()).then(|| (message!("label-no-points"), unscored.join(", "))));
    facts
}

pub fn subtask(index: usize) -> Message {
    message!("label-subtask", number = index + 1)
}

fn group_rule(group: &ScoredGroup) -> Message {
    let (points, files) =
        (group.points().to_string(), message!("count-files", count = group.tests.len()));
    let rule = match group.combining {
        Combining::Min => message!("group-least", points = points, files = files),
        Combining::Sum => message!("group-sum", points = points, files = files),
        Combining::Max => message!("group-most", points = points, files = files),
    };
    let needs: Vec<String> = group.needs.iter().map(|index| (index + 1).to_string()).collect();
    if needs.is_empty() {
        return rule;
    }
    message!("group-needs", rule = rule, numbers = needs.join(", "))
}

fn coverage(grade: &Grade) -> Vec<(Message, Message)> {
    let (coverage, side) = (&grade.coverage, grade.max_side);
    let (sizes, places) =
        (coverage.missing_sizes(side).join(" "), coverage.missing_places(side).join(", "));
    let [yes, no] = [true, false].map(|yes| ranges(&coverage.missing_steps(yes, side)));
    let kinds = [
        (sizes.is_empty(), message!("missing-sizes", sizes = sizes)),
        (yes.is_empty(), message!("missing-steps", answer = "YES", steps = yes)),
        (no.is_empty(), message!("missing-steps", answer = "NO", steps = no)),
        (places.is_empty(), message!("missing-places", places = places)),
    ];
    let missing = kinds.into_iter().filter(|(is_covered, _)| !is_covered);
    let facts: Vec<(Message, Message)> =
        missing.map(|(_, what)| (message!("label-missing"), what)).collect();
    if facts.is_empty() {
        vec![(message!("label-coverage"), message!("covers-all", side = side))]
    } else {
        facts
    }
}

fn fairness(grade: &Grade) -> Message {
    let fairness = match files_where(grade, |file| !file.is_fair) {
        Some(names) => message!("data-hard", files = names),
        None => message!("data-fair"),
    };
    match grade.catches_missing_parity_check() {
        true => message!("parity-tested", fairness = fairness),
        false => message!("parity-untested", fairness = fairness),
    }
}

fn faults(grade: &Grade) -> Message {
    let catches = Fault::COMMON.map(|fault| grade.files_catching(fault));
    let caught = catches.into_iter().filter(|&files| files > 0);
    let count = message!("faults-caught", caught = caught.clone().count(), all = catches.len());
    let Some(fewest) = caught.min() else { return count };
    message!("faults-each-by", caught = count, files = message!("count-files", count = fewest))
}

fn files_where(grade: &Grade, test: impl Fn(&FileGrade) -> bool) -> Option<String> {
    let names: Vec<&str> =
        grade.files.iter().filter(|file| test(file)).map(|file| file.name.as_str()).collect();
    (!names.is_empty()).then(|| first_few(&names))
}

pub fn first_few(names: &[&str]) -> String {
    if names.len() <= MAX_LISTED {
        return names.join(", ");
    }
    let (first, rest) = names.split_at(MAX_LISTED);
    message!("and-more", list = first.join(", "), more = rest.len()).to_string()
}

/// Returns the names of the data's files, without the folder that they are all in.
pub fn short_names(grade: &Grade) -> Vec<String> {
    let paths = || grade.files.iter().map(|file| Path::new(&file.name));
    let mut folders = paths().next().into_iter().flat_map(|first| first.ancestors().skip(1));
    let common = folders.find(|folder| paths().all(|path| path.starts_with(folder)));
    let common = common.unwrap_or(Path::new(""));
    let short = |path: &Path| path.strip_prefix(common).unwrap_or(path).display().to_string();
    paths().map(short).collect()
}

/// Returns `name` with its control characters and line breaks escaped.
pub fn one_line(name: &str) -> String {
    printable(name).replace('\n', "\\n")
}
