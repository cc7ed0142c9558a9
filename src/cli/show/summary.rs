//! What a run that found nothing has checked.

use super::publish::Edition;
use super::terminal::{CAUTION, GOOD, field};
use crate::check::{Status, Tally};
use crate::solve::Solver;
use crate::support::interrupt;
use crate::support::text::{counted, grouped, printable};

pub fn render(edition: &Edition<'_>) -> String {
    let (subjects, tally) = (printable(&edition.subjects.join(" or ")), &edition.report.tally);
    let mut text = if interrupt::is_requested() {
        format!("{CAUTION}Interrupted.{CAUTION:#} Nothing found so far in {subjects}.\n")
    } else if tally.cases == 0 {
        format!("{CAUTION}No case was checked.{CAUTION:#}\n")
    } else {
        format!("{GOOD}Nothing found{GOOD:#} in {subjects}.\n")
    };
    text += &totals(tally);
    if tally.gave_up.keys().any(|subject| subject.parse::<Solver>().is_err()) {
        text += &field("", "it timed out on cases so costly that right programs do too");
    }
    for item in &edition.report.items {
        if let Status::Skipped(why) = &item.status {
            text += &field("skipped", &format!("{}: {why}", item.name));
        }
    }
    text
}

pub fn judged(tally: &Tally) -> String {
    let (exhaustive, frontier) = (counted(tally.by_exhaustive, "maze"), grouped(tally.by_frontier));
    field("judged", &format!("{exhaustive} by exhaustive search, {frontier} by frontier"))
}

pub fn cases(tally: &Tally) -> String {
    let share = 100.0 * tally.yes as f64 / tally.cases.max(1) as f64;
    field(
        "cases",
        &format!("{}, of which {} YES ({share:.1}%)", grouped(tally.cases), grouped(tally.yes)),
    )
}

fn totals(tally: &Tally) -> String {
    let gave_up: Vec<String> = tally
        .gave_up
        .iter()
        .map(|(subject, &cases)| format!("{} for {subject}", grouped(cases)))
        .collect();
    let over_budget = if gave_up.is_empty() {
        "0".to_owned()
    } else {
        gave_up.join(", ") + " (neither passed nor wrong)"
    };
    [
        field("mazes", &grouped(tally.mazes())),
        judged(tally),
        cases(tally),
        field("over budget", &over_budget),
    ]
    .concat()
}
