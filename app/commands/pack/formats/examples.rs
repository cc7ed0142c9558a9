//! The validator and the solutions that full packages carry.

use tempter::internal::maze::{Case, JUDGE_SIDE};
use tempter::internal::solve::Fault;
use tempter::internal::subject::Verdict;

use super::Tree;
use crate::commands::pack::goal::Goal;
use crate::commands::pack::problem::{Solution, USUAL_TIME};
use crate::commands::pack::statement::with_limits;
use crate::commands::pack::{DataFile, DataSet, Level, Purpose};
use crate::syntax::Language;

const ACCEPTED: &str = include_str!("../../../../assets/submissions/sweep.cpp");
/// The folders of these solutions depend on the data.
pub const SLOW_NAMES: [&str; 2] = ["three_rules.cpp", "no_parity.cpp"];

const THREE_RULES: &str = include_str!("../../../../assets/submissions/three_rules.cpp");
const SHORTEST_ONLY: &str = include_str!("../../../../assets/submissions/shortest_only.cpp");
const VALIDATOR: &str = include_str!("../../../../assets/validate_input.cpp");

/// Whether these are the bytes of an example that has the same folder in every package.
pub fn is_an_example(bytes: &[u8]) -> bool {
    [ACCEPTED, SHORTEST_ONLY].iter().any(|source| source.as_bytes() == bytes)
}

/// Returns the source of the input validator, which exits with status `valid` or `invalid`.
pub fn validator(data: &DataSet, valid: &str, invalid: &str) -> String {
    let source = with_limits(VALIDATOR, data);
    source.replace("{VALID}", valid).replace("{INVALID}", invalid)
}

/// Returns the setter's solutions, or else the examples. An accepted one comes first.
pub fn solutions(data: &DataSet) -> Vec<Solution> {
    let mut all = data.problem.solutions.clone();
    if all.is_empty() {
        all = examples(data);
    }
    if all.iter().all(|solution| !solution.verdicts.is_empty()) {
        all.push(example("sweep.cpp", ACCEPTED, None, false));
    }
    all.sort_by_key(|solution| !solution.verdicts.is_empty());
    all
}

fn example(name: &str, source: &str, verdict: Option<Verdict>, earns_a_part: bool) -> Solution {
    let (files, verdicts) = (vec![(name.to_owned(), source.into())], Vec::from_iter(verdict));
    Solution { files, language: Language::Cpp, verdicts, earns_a_part }
}

/// One whose verdict on this data is not certain is left out, as a package's checker holds each to its verdict.
fn examples(data: &DataSet) -> Vec<Solution> {
    let rules = THREE_RULES.lines().skip(1).filter(|line| !line.ends_with("// parity"));
    let heading = "// Depth-first search with no parity check.";
    let no_parity: String =
        [heading].into_iter().chain(rules).flat_map(|line| [line, "\n"]).collect();
    let catches_shortest_only = |group: usize| {
        let fault = Goal::Fault(Fault::ShortestOnly);
        data.in_group(group).any(|(_, file)| Goal::of_cases(&file.cases).contains(&fault))
    };
    let is_caught = (0..data.shape.groups.len()).all(catches_shortest_only);

    let slow = |name: &str, source: &str, stalled_by: &[Purpose]| {
        let groups =
            stalled_groups(data, stalled_by).filter(|_| data.problem.time == USUAL_TIME)?;
        let earns_a_part = (1..data.shape.groups.len()).contains(&groups);
        Some(example(name, source, (groups > 0).then_some(Verdict::TimeLimit), earns_a_part))
    };
    let examples = [
        Some(example("sweep.cpp", ACCEPTED, None, false)),
        slow(SLOW_NAMES[0], THREE_RULES, &[Purpose::Hard]),
        slow(SLOW_NAMES[1], &no_parity, &[Purpose::Hard, Purpose::Parity]),
        is_caught.then(|| {
            example("shortest_only.cpp", SHORTEST_ONLY, Some(Verdict::WrongAnswer), false)
        }),
    ];
    examples.into_iter().flatten().collect()
}

/// Predicts how many groups fail a correct search that only whole files with these purposes time out.
fn stalled_groups(data: &DataSet, stalled_by: &[Purpose]) -> Option<usize> {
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
    Some(stalled_groups)
}

/// Returns the ICPC folder for the first way in which a solution fails.
pub fn folder(solution: &Solution) -> &'static str {
    match solution.verdicts.first() {
        None => "accepted",
        Some(Verdict::WrongAnswer | Verdict::OutputLimit) => "wrong_answer",
        Some(Verdict::TimeLimit) => "time_limit_exceeded",
        Some(Verdict::RuntimeError | Verdict::MemoryLimit) => "run_time_error",
    }
}

/// Adds the validator and the solutions. `folder_of` chooses the folder of each.
pub fn add_as_in_icpc(
    data: &DataSet,
    folder_of: impl Fn(&Solution) -> &'static str,
    tree: &mut Tree,
) {
    tree.add("input_validators/validate.cpp", validator(data, "42", "43"));
    for solution in solutions(data) {
        tree.add_solution(&format!("submissions/{}", folder_of(&solution)), &solution);
    }
}
