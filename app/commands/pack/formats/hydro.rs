//! Hydro's problem import.

use super::{Tree, examples, flat};
use crate::commands::pack::DataSet;
use crate::commands::pack::statement::{
    CHINESE, ENGLISH, MEMORY_LIMIT_MIB, Statement, TIME_LIMIT_SECONDS, TITLE,
};

pub fn render(data: &DataSet) -> Tree {
    let mut tree = flat::render(data, "testdata/");
    let mut config =
        format!("time: {TIME_LIMIT_SECONDS}s\nmemory: {MEMORY_LIMIT_MIB}m\nsubtasks:\n");
    for (place, group) in data.shape.groups.iter().enumerate() {
        let (id, score) = (place + 1, group.points);
        config += &format!("  - id: {id}\n    score: {score}\n    type: min\n    cases:\n");
        for (number, _) in data.in_group(place) {
            config += &format!("      - input: {number}.in\n        output: {number}.out\n");
        }
    }
    tree.add("testdata/config.yaml", config);
    tree.add("problem.yaml", format!("title: {TITLE}\ntag:\n  - search\n"));
    let (input, answers) = (data.sample().input_text(), data.sample().answer_text());
    let sample = format!("```input1\n{input}```\n\n```output1\n{answers}```\n\n");
    for (language, wording) in [("en", &ENGLISH), ("zh", &CHINESE)] {
        tree.add(format!("problem_{language}.md"), Statement::new(wording, data).markdown(&sample));
    }
    // For the setter. They stay out of `additional_file/`, which is shown with the problem.
    examples::add_as_in_icpc(data, "time_limit_exceeded", &mut tree);
    tree
}
