//! What a run that found nothing has checked.

use super::ReportView;
use super::terminal::{CAUTION, GOOD, field};
use crate::compare::Totals;
use crate::modes::{Report, Status};
use crate::subject::BuiltIn;
use crate::support::interrupt;
use crate::support::text::{counted, grouped, printable, ranges};

pub fn render(view: &ReportView) -> String {
    let (subjects, totals) = (printable(&view.subjects.join(" or ")), &view.report.totals);
    let mut text = if interrupt::is_requested() {
        format!("{CAUTION}Interrupted.{CAUTION:#} Nothing found so far in {subjects}.\n")
    } else if view.report.shortfall().is_some() {
        format!("{CAUTION}Too little was checked to pass.{CAUTION:#}\n")
    } else if !view.report.warnings.is_empty() {
        format!("{CAUTION}Only warnings{CAUTION:#} for {subjects}.\n")
    } else {
        format!("{GOOD}Nothing found{GOOD:#} in {subjects}.\n")
    };
    text += &all_totals(totals);
    if view.is_program && totals.over_budget > 0 {
        text += &field("", "it timed out on cases so costly that right programs do too");
    } else if totals.given_up.contains_key(BuiltIn::Frontier.name()) {
        text += &field("", "frontier cannot check itself where exhaustive search does not finish");
    }
    if let Some(verdict) = view.report.unconfirmed {
        let seen = format!("{}, seen once and not run again alone", verdict.title());
        text += &field("unconfirmed", &seen);
    }
    for item in &view.report.items {
        if let Status::Skipped(why) = &item.status {
            text += &field("skipped", &format!("{}: {why}", item.name));
        }
    }
    text
}

/// How much of the code a fuzzer reached. After a finding, the lines would only show how early it came.
pub fn reach(report: &Report) -> String {
    let Some(reach) = report.reach.as_ref().filter(|reach| reach.branches > 0) else {
        return String::new();
    };
    let (reached, branches) = (reach.reached, reach.branches);
    let percent = 100 * reached / branches;
    let mut text =
        field("reached", &format!("{reached} of the {branches} branches in the code ({percent}%)"));
    if let Some(lines) = &reach.unreached_lines
        && !lines.is_empty()
        && report.findings.is_empty()
    {
        text += &field("not reached", &format!("branches on lines {}", ranges(lines)));
    }
    text
}

pub fn judged(totals: &Totals) -> String {
    let (exhaustive, frontier) =
        (counted(totals.by_exhaustive, "maze"), grouped(totals.by_frontier));
    field("judged", &format!("{exhaustive} by exhaustive search, {frontier} by frontier"))
}

pub fn cases(totals: &Totals) -> String {
    let share = 100.0 * totals.yes as f64 / totals.cases.max(1) as f64;
    field(
        "cases",
        &format!("{}, of which {} YES ({share:.1}%)", grouped(totals.cases), grouped(totals.yes)),
    )
}

fn all_totals(totals: &Totals) -> String {
    let given_up: Vec<String> = totals
        .given_up
        .iter()
        .map(|(subject, &cases)| format!("{} for {subject}", grouped(cases)))
        .collect();
    let over_budget = if given_up.is_empty() {
        "0".to_owned()
    } else {
        given_up.join(", ") + " (neither passed nor wrong)"
    };
    [
        field("mazes", &grouped(totals.mazes())),
        judged(totals),
        cases(totals),
        field("over budget", &over_budget),
    ]
    .concat()
}
