//! The scored groups of an ICPC package: a folder for each subtask, with a file of settings.

use super::Tree;
use crate::commands::grade::scoring::FULL_POINTS;
use crate::commands::pack::{DataSet, Group};

/// Each file of a group's settings starts with this, which tells it from a user's own.
pub const GROUP_FILE_MARK: &str = "# Written by tempter.\n";

pub fn folder(group: usize) -> String {
    format!("data/secret/subtask{}", group + 1)
}

pub fn add_legacy(data: &DataSet, tree: &mut Tree) {
    let mut add = |folder: &str, settings: String| {
        tree.add(format!("{folder}/testdata.yaml"), format!("{GROUP_FILE_MARK}{settings}"));
    };
    let sum = format!("on_reject: continue\nrange: 0 {FULL_POINTS}\n");
    add("data", format!("{sum}grader_flags: ignore_sample\n"));
    add("data/sample", "accept_score: 0\nrange: 0 0\ngrader_flags: first_error\n".to_owned());
    add("data/secret", format!("{sum}grader_flags: first_error accept_if_any_accepted\n"));
    for (place, Group { points, max_side, .. }) in data.shape.groups.iter().enumerate() {
        let settings = format!(
            "on_reject: break\naccept_score: {points}\nrange: 0 {points}\ngrader_flags: min\n\
             input_validator_flags: side={max_side}\n"
        );
        add(&folder(place), settings);
    }
}

/// `common` is what every group must repeat.
pub fn add_2025(data: &DataSet, common: &str, tree: &mut Tree) {
    for (place, Group { points, max_side, .. }) in data.shape.groups.iter().enumerate() {
        let settings = format!("max_score: {points}\ninput_validator_args: [side={max_side}]\n");
        let path = format!("{}/test_group.yaml", folder(place));
        tree.add(path, format!("{GROUP_FILE_MARK}{common}{settings}"));
    }
}
