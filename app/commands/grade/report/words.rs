//! The terms of a grade, in plain words.

use tempter::internal::corpus::Mistake;
use tempter::internal::maze::Reason;
use tempter::internal::solve::Fault;
use tempter::internal::support::message::{Locale, Message, message};

/// Returns the code of a verdict, or the words for a program that was not judged.
pub fn verdict(code: Option<&str>) -> String {
    code.map_or_else(|| message!("not-run").to_string(), str::to_owned)
}

/// Returns the code of each verdict, and what it means.
pub fn verdicts() -> [(&'static str, Message); 7] {
    [
        ("AC", message!("means-ac")),
        ("WA", message!("means-wa")),
        ("TLE", message!("means-tle")),
        ("MLE", message!("means-mle")),
        ("OLE", message!("means-ole")),
        ("RE", message!("means-re")),
        ("CE", message!("means-ce")),
    ]
}

/// Names a mistake for a narrow column. In English, that is the name by which the manual lists it.
pub fn short_mistake(mistake: Mistake) -> String {
    match Locale::chosen() {
        Locale::English => mistake.name().to_owned(),
        Locale::Chinese => mistake.title().to_string(),
    }
}

/// Returns the name of a reason, and what it means.
pub fn reason(reason: Reason) -> (Message, Message) {
    match reason {
        Reason::TooFewCells => (message!("no-too-few-cells"), message!("means-too-few-cells")),
        Reason::Parity => (message!("no-parity"), message!("means-parity")),
        Reason::TooFar => (message!("no-too-far"), message!("means-too-far")),
        Reason::DoorCutOff => (message!("no-cut-off"), message!("means-cut-off")),
        Reason::BelowShortest => (message!("no-below-shortest"), message!("means-below-shortest")),
        Reason::AboveLongest => (message!("no-above-longest"), message!("means-above-longest")),
        Reason::Gap => (message!("no-gap"), message!("means-gap")),
    }
}

pub fn fault(fault: Fault) -> Message {
    match fault {
        Fault::ShortestOnly => message!("fault-shortest-only"),
        Fault::AtMost => message!("fault-at-most"),
        Fault::StartUnmarked => message!("fault-start-unmarked"),
        Fault::SwappedSides => message!("fault-swapped-sides"),
        Fault::ReversedDistance => message!("fault-reversed-distance"),
        Fault::CountOffByOne => message!("fault-count-off-by-one"),
        Fault::Interval => message!("fault-interval"),
        Fault::StaleFlag => message!("fault-stale-flag"),
        Fault::StaleRows => message!("fault-stale-rows"),
        Fault::ShortFlood => message!("fault-short-flood"),
        Fault::ShortStack => message!("fault-short-stack"),
        Fault::NarrowSet => message!("fault-narrow-set"),
    }
}
