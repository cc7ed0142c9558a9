//! The validator and the example solutions that full packages carry.

use super::Tree;
use crate::judge::statement::with_limits;
use crate::judge::{DataSet, Level};

pub const ACCEPTED: &str = include_str!("../../../assets/submissions/sweep.cpp");
pub const THREE_RULES_NAME: &str = "three_rules.cpp";

const THREE_RULES: &str = include_str!("../../../assets/submissions/three_rules.cpp");
const SHORTEST_ONLY: &str = include_str!("../../../assets/submissions/shortest_only.cpp");
const VALIDATOR: &str = include_str!("../../../assets/validate_input.cpp");

/// In the layout of an ICPC package.
pub fn programs(data: &DataSet) -> Tree {
    let three_rules = if data.level == Level::Fair { "accepted" } else { "time_limit_exceeded" };
    let rules = THREE_RULES.lines().skip(1).filter(|line| !line.ends_with("// parity"));
    let no_parity = ["// Too slow: depth-first search with no parity check."]
        .into_iter()
        .chain(rules)
        .flat_map(|line| [line, "\n"]);
    Tree::from([
        ("input_validators/validate.cpp".to_owned(), with_limits(VALIDATOR, data.max_side)),
        ("submissions/accepted/sweep.cpp".to_owned(), ACCEPTED.to_owned()),
        (format!("submissions/{three_rules}/{THREE_RULES_NAME}"), THREE_RULES.to_owned()),
        ("submissions/time_limit_exceeded/no_parity.cpp".to_owned(), no_parity.collect()),
        ("submissions/wrong_answer/shortest_only.cpp".to_owned(), SHORTEST_ONLY.to_owned()),
    ])
}
