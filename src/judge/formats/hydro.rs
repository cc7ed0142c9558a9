//! Hydro's problem import.

use super::{Tree, flat, submissions};
use crate::judge::DataSet;
use crate::judge::limits::{MEMORY_LIMIT_MIB, TIME_LIMIT_SECONDS};
use crate::judge::statement::{CHINESE, ENGLISH, Statement, TITLE};

pub fn render(data: &DataSet) -> Tree {
    let mut tree = flat::render(data, "testdata/");
    // One subtask, because the problem is all or nothing.
    let cases = (1..=data.files.len())
        .map(|number| format!("      - input: {number}.in\n        output: {number}.out\n"));
    let subtask = format!(
        "subtasks:\n  - score: 100\n    type: min\n    cases:\n{}",
        cases.collect::<String>()
    );
    tree.insert(
        "testdata/config.yaml".to_owned(),
        format!("time: {TIME_LIMIT_SECONDS}s\nmemory: {MEMORY_LIMIT_MIB}m\n{subtask}"),
    );
    tree.insert("problem.yaml".to_owned(), format!("title: {TITLE}\ntag:\n  - search\n"));
    let sample = format!(
        "```input1\n{}```\n\n```output1\n{}```\n\n",
        data.files[0].input, data.files[0].answers
    );
    for (language, source) in [("en", ENGLISH), ("zh", CHINESE)] {
        tree.insert(
            format!("problem_{language}.md"),
            Statement::new(source, data.max_side).markdown(&sample),
        );
    }
    // For the setter. They stay out of `additional_file/`, which is shown with the problem.
    tree.extend(submissions::programs(data));
    tree
}
