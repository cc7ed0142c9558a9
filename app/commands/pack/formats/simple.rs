//! The formats that are pairs of input and answer files, with a little configuration beside them.

use std::path::Path;

use serde_json::json;
use tempter::internal::corpus::FORMAT;

use super::{HYDRO_TIME_FACTORS, Tree, as_yaml, examples};
use crate::commands::grade::config::dmoj_limits_comment;
use crate::commands::grade::scoring::{FULL_POINTS, even_share};
use crate::commands::pack::statement::{CHINESE, ENGLISH, SHORT_NAME, Statement};
use crate::commands::pack::{DataFile, DataSet};

const KIB_PER_MIB: u64 = 1024;

/// Writes numbered pairs whose names start with `prefix`, and nothing else. QDUOJ stops at a gap or a
/// padded number, and Luogu refuses any other file.
pub fn flat(data: &DataSet, prefix: &str) -> Tree {
    let mut tree = Tree::default();
    for (number, file) in data.numbered() {
        tree.add_test(format!("{prefix}{number}.in"), format!("{prefix}{number}.out"), file);
    }
    tree
}

/// Writes a DMOJ problem folder. Its limits are set on the site, and come with each submission.
pub fn dmoj(data: &DataSet) -> Tree {
    let mut config =
        dmoj_limits_comment(data.problem.seconds(), data.problem.memory_mib) + "test_cases:\n";
    for (index, group) in data.shape.groups.iter().enumerate() {
        config += &format!("- points: {}\n  batched:\n", group.points);
        for (number, _) in data.in_group(index) {
            config += &format!("  - {{in: {number}.in, out: {number}.out}}\n");
        }
    }
    let mut tree = flat(data, "");
    tree.add("init.yml", config);
    tree
}

/// Writes Hydro's problem import.
pub fn hydro(data: &DataSet) -> Tree {
    let mut tree = flat(data, "testdata/");
    let (problem, [(_, java), (_, python)]) = (&data.problem, HYDRO_TIME_FACTORS);
    let mut config = format!(
        "time: {}ms\nmemory: {}m\ntime_limit_rate: {{java: {java}, py: {python}, py.py3: {python}}}\nsubtasks:\n",
        problem.time.as_millis(),
        problem.memory_mib
    );
    for (index, group) in data.shape.groups.iter().enumerate() {
        let (id, score) = (index + 1, group.points);
        config += &format!("  - id: {id}\n    score: {score}\n    type: min\n    cases:\n");
        for (number, _) in data.in_group(index) {
            config += &format!("      - input: {number}.in\n        output: {number}.out\n");
        }
    }
    tree.add("testdata/config.yaml", config);
    tree.add("problem.yaml", format!("title: {}\ntag:\n  - search\n", as_yaml(problem.title())));
    let (input, answers) = (data.sample().input_text(), data.sample().answer_text());
    let sample = format!("```input1\n{input}```\n\n```output1\n{answers}```\n\n");
    for (language, wording, factors) in [
        ("en", &ENGLISH, format!("Java gets {java} times the time, and Python {python} times.")),
        ("zh", &CHINESE, format!("Java 的时限为 {java} 倍，Python 为 {python} 倍。")),
    ] {
        let statement = Statement::new(wording, data).markdown(&sample);
        tree.add(format!("problem_{language}.md"), format!("{statement}\n{factors}\n"));
    }
    // For the setter. They stay out of `additional_file/`, which is shown with the problem.
    examples::add_as_in_icpc(data, examples::folder, &mut tree);
    tree
}

/// Writes Luogu's test data, with the limits and the score of each file.
pub fn luogu(data: &DataSet) -> Tree {
    let mut config = String::new();
    for (number, file) in data.numbered() {
        let (score, subtask) = if data.shape.has_subtasks() {
            (data.shape.groups[file.group].points as usize, file.group + 1)
        } else {
            (even_share(FULL_POINTS as usize, number, data.files.len()), 0)
        };
        config += &format!(
            "{number}.in:\n  timeLimit: {}\n  memoryLimit: {}\n  score: {score}\n  \
             subtaskId: {subtask}\n",
            data.problem.time.as_millis(),
            data.problem.memory_mib * KIB_PER_MIB
        );
    }
    let mut tree = flat(data, "");
    tree.add("config.yml", config);
    tree
}

/// Writes UOJ's data folder.
pub fn uoj(data: &DataSet) -> Tree {
    // Not the `yesno` checker, which compares only the first word.
    let mut config = format!(
        "use_builtin_judger on\nuse_builtin_checker wcmp\n\
         n_tests {}\nn_ex_tests 1\nn_sample_tests 1\n\
         input_pre {SHORT_NAME}\ninput_suf in\noutput_pre {SHORT_NAME}\noutput_suf out\n\
         time_limit {}\nmemory_limit {}\nn_subtasks {}\n",
        data.files.len(),
        data.problem.seconds(),
        data.problem.memory_mib,
        data.shape.groups.len()
    );
    let mut last_test = 0;
    for (index, group) in data.shape.groups.iter().enumerate() {
        let (subtask, points) = (index + 1, group.points);
        last_test += data.in_group(index).count();
        config += &format!("subtask_end_{subtask} {last_test}\nsubtask_score_{subtask} {points}\n");
    }
    let mut tree = flat(data, SHORT_NAME);
    tree.add("problem.conf", config);
    tree.add_test(format!("ex_{SHORT_NAME}1.in"), format!("ex_{SHORT_NAME}1.out"), &data.sample());
    tree
}

/// Writes a regression corpus. A stored input keeps its name, its bytes and its record.
pub fn corpus(data: &DataSet) -> Tree {
    let mut tree = Tree::default();
    for (number, file) in data.numbered() {
        let own_name =
            file.original.as_ref().and_then(|stored| Path::new(&stored.name).file_stem());
        let mut stem = own_name.map_or_else(
            || format!("{number}-{}", file.purposes[0].name()),
            |name| name.display().to_string(),
        );
        while tree.0.contains_key(&format!("{stem}.in")) {
            stem += &format!("-{number}");
        }
        let (input, record) = match &file.original {
            Some(stored) => (stored.input.clone(), stored.record.clone()),
            None => (file.input_text().into_bytes(), Some(new_record(file))),
        };
        tree.add(format!("{stem}.in"), input);
        tree.add(format!("{stem}.ans"), file.answer_text());
        if let Some(record) = record {
            tree.add(format!("{stem}.json"), record);
        }
    }
    tree
}

fn new_record(file: &DataFile) -> Vec<u8> {
    let record = json!({ "format": FORMAT, "note": file.purposes[0].description().english() });
    format!("{record:#}\n").into_bytes()
}
