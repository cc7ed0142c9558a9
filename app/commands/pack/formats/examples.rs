//! The validator and the example solutions that full packages carry.

use tempter::internal::maze::{Case, JUDGE_SIDE};
use tempter::internal::solve::Fault;

use super::Tree;
use crate::commands::pack::goal::Goal;
use crate::commands::pack::statement::with_limits;
use crate::commands::pack::{DataFile, DataSet, Level, Purpose};

pub const ACCEPTED: &str = include_str!("../../../../assets/submissions/sweep.cpp");
/// The folders of these solutions depend on the data.
pub const SLOW_NAMES: [&str; 2] = ["three_rules.cpp", "no_parity.cpp"];

const THREE_RULES: &str = include_str!("../../../../assets/submissions/three_rules.cpp");
const SHORTEST_ONLY: &str = include_str!("../../../../assets/submissions/shortest_only.cpp");
const VALIDATOR: &str = include_str!("../../../../assets/validate_input.cpp");

pub struct Example {
    pub name: &'static str,
    pub source: String,
    pub expected: Expected,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Expected {
    Accepted,
    WrongAnswer,
    TooSlow,
    TooSlowForSomeSubtasks,
}

/// Returns the source of the input validator, which exits with status `valid` or `invalid`.
pub fn validator(data: &DataSet, valid: &str, invalid: &str) -> String {
    let source = with_limits(VALIDATOR, data.max_side());
    source.replace("{VALID}", valid).replace("{INVALID}", invalid)
}

/// Returns the examples, with the main solution first. One whose verdict on this data is not certain is
/// left out, as a package's checker holds each to its verdict.
pub fn all(data: &DataSet) -> Vec<Example> {
    let rules = THREE_RULES.lines().skip(1).filter(|line| !line.ends_with("// parity"));
    let heading = "// Depth-first search with no parity check.";
    let no_parity: String =
        [heading].into_iter().chain(rules).flat_map(|line| [line, "\n"]).collect();
    let catches_shortest_only = |group: usize| {
        let fault = Goal::Fault(Fault::ShortestOnly);
        data.in_group(group).any(|(_, file)| Goal::of_cases(&file.cases).contains(&fault))
    };
    let is_caught = (0..data.shape.groups.len()).all(catches_shortest_only);

    let example = |name, source: &str, expected: Option<Expected>| {
        Some(Example { name, source: source.to_owned(), expected: expected? })
    };
    let examples = [
        example("sweep.cpp", ACCEPTED, Some(Expected::Accepted)),
        example(SLOW_NAMES[0], THREE_RULES, speed(data, &[Purpose::Hard])),
        example(SLOW_NAMES[1], &no_parity, speed(data, &[Purpose::Hard, Purpose::Parity])),
        example("shortest_only.cpp", SHORTEST_ONLY, is_caught.then_some(Expected::WrongAnswer)),
    ];
    examples.into_iter().flatten().collect()
}

/// Predicts the verdict of a correct search that only whole files with these purposes time out.
fn speed(data: &DataSet, stalled_by: &[Purpose]) -> Option<Expected> {
    let stalls = |file: &DataFile| stalled_by.iter().any(|purpose| file.is_for(purpose));
    let is_unknown =
        |file: &DataFile| file.original.is_some() && Case::longest_side(&file.cases) >= JUDGE_SIDE;
    let mut stalled_groups = 0;
    for (index, group) in data.shape.groups.iter().enumerate() {
        let mut files = data.in_group(index).map(|(_, file)| file);
        if files.clone().any(stalls) && data.shape.cases.is_none() {
            stalled_groups += 1;
        } else if group.level == Level::Hard || files.any(|file| stalls(file) || is_unknown(file)) {
            return None;
        }
    }
    Some(match stalled_groups {
        0 => Expected::Accepted,
        all if all == data.shape.groups.len() => Expected::TooSlow,
        _ => Expected::TooSlowForSomeSubtasks,
    })
}

/// Adds the validator and the examples. `partial_folder` takes those too slow for only some subtasks.
pub fn add_as_in_icpc(data: &DataSet, partial_folder: &str, tree: &mut Tree) {
    tree.add("input_validators/validate.cpp", validator(data, "42", "43"));
    for Example { name, source, expected } in all(data) {
        let folder = match expected {
            Expected::Accepted => "accepted",
            Expected::WrongAnswer => "wrong_answer",
            Expected::TooSlow => "time_limit_exceeded",
            Expected::TooSlowForSomeSubtasks => partial_folder,
        };
        tree.add(format!("submissions/{folder}/{name}"), source);
    }
}
