//! What a run that found nothing has checked.

use tempter::internal::checks::{FileLines, Report, Slowest, Status};
use tempter::internal::compare::Totals;
use tempter::internal::subject::BuiltIn;
use tempter::internal::support::message::message;
use tempter::internal::support::text::{grouped, printable, ranges};

use super::ReportView;
use super::terminal::{CAUTION, GOOD, field, interrupted_prefix, paragraph};

pub fn render(view: &ReportView, is_interrupted: bool) -> String {
    let (report, subjects) = (&view.report, printable(&view.subjects.join(" or ")));
    let headline = || headline(report, &subjects, is_interrupted);
    let is_pass = !is_interrupted && report.shortfall().is_none() && !report.is_unfinished;
    let mut text = match report.slowest.filter(|_| is_pass && report.totals.cases > 0) {
        Some(slowest) => passed(&report.totals, slowest),
        None if report.slowest.is_some() && report.is_unfinished => headline(),
        None => headline() + &all_totals(view),
    };
    if let Some(verdict) = report.unconfirmed {
        let seen = message!("seen-once", verdict = verdict.title());
        text += &field(message!("label-unconfirmed"), &seen);
    }
    for item in &report.items {
        if let Status::Skipped(why) = &item.status {
            text += &field(message!("label-skipped"), &format!("{}: {why}", item.name));
        }
    }
    if is_pass && report.slowest.is_some() && view.is_full_test {
        text += &(paragraph(message!("if-refused")) + "\n");
    }
    text
}

/// Summarizes a pass of a whole program, whose author has no use for the oracles' counts.
fn passed(totals: &Totals, Slowest { cpu, limit }: Slowest) -> String {
    let (seconds, limit) = (format!("{:.2}", cpu.as_secs_f64()), limit.as_secs_f64().to_string());
    let passed = message!("passed", cases = totals.cases, seconds = seconds, limit = limit);
    let mut text = format!("{GOOD}{passed}{GOOD:#}\n");
    if totals.over_budget > 0 {
        let too_costly = message!("too-costly", cases = totals.over_budget);
        text += &field(message!("label-over-budget"), &too_costly);
    }
    text
}

fn headline(report: &Report, subjects: &str, is_interrupted: bool) -> String {
    if is_interrupted {
        format!("{}{}\n", interrupted_prefix(true), message!("nothing-so-far", subjects = subjects))
    } else if report.shortfall().is_some() {
        format!("{CAUTION}{}{CAUTION:#}\n", message!("too-little"))
    } else if report.is_unfinished {
        let cases = message!("count-cases", count = report.totals.cases);
        format!("{CAUTION}{}{CAUTION:#}\n", paragraph(message!("unfinished", cases = cases)))
    } else if !report.warnings.is_empty() {
        format!("{CAUTION}{}{CAUTION:#}\n", message!("only-warnings", subjects = subjects))
    } else {
        format!("{GOOD}{}{GOOD:#}\n", message!("nothing-found", subjects = subjects))
    }
}

/// Says how much of the code a fuzzer reached. After a finding the unreached lines are left out, as
/// the run ended early.
pub fn reach(report: &Report) -> String {
    let Some(reach) = report.coverage.as_ref().filter(|reach| reach.branches > 0) else {
        return String::new();
    };
    let (reached, branches) = (reach.reached, reach.branches);
    let percent = 100 * reached / branches;
    let mut text =
        field("reached", &format!("{reached} of the {branches} branches in the code ({percent}%)"));
    for FileLines { file, lines } in reach.unreached.iter().filter(|_| report.findings.is_empty()) {
        let noun = if lines.len() == 1 { "line" } else { "lines" };
        text += &field("not reached", &format!("branches on {noun} {} of {file}", ranges(lines)));
    }
    text
}

pub fn judged(totals: &Totals) -> String {
    let judged =
        message!("judged-by", exhaustive = totals.by_exhaustive, frontier = totals.by_frontier);
    field(message!("label-judged"), &judged)
}

pub fn cases(totals: &Totals) -> String {
    let percent = format!("{:.1}", 100.0 * totals.yes as f64 / totals.cases.max(1) as f64);
    let cases =
        message!("cases-and-yes", cases = totals.cases, yes = totals.yes, percent = percent);
    field(message!("label-cases"), &cases)
}

fn all_totals(view: &ReportView) -> String {
    let totals = &view.report.totals;
    let given_up_by = |(subject, &cases): (&String, &u64)| {
        message!("given-up-by", cases = cases, subject = &**subject).to_string()
    };
    let given_up: Vec<String> = totals.given_up.iter().map(given_up_by).collect();
    let over_budget = if given_up.is_empty() {
        "0".to_owned()
    } else {
        message!("given-up", list = given_up.join(", ")).to_string()
    };
    let mut text =
        field(message!("label-mazes"), &grouped(totals.mazes())) + &judged(totals) + &cases(totals);
    text += &field(message!("label-over-budget"), &over_budget);
    if view.is_program && totals.over_budget > 0 {
        text += &field("", &message!("right-programs-time-out"));
    } else if totals.given_up.contains_key(BuiltIn::Frontier.name()) {
        text += &field("", &message!("frontier-unchecked"));
    }
    text
}
