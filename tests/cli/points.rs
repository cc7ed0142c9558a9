//! `grade` gives the points that each judge would, by the rules in that judge's manual.

use serde_json::{Value, json};

use crate::harness::{Folder, Language, has, repo_path};

/// File N has one maze of N + 1 rows. Student `failsN` fails only that file.
fn class_and_data(prefix: &str) -> Folder {
    let folder = Folder::new();
    for number in 1..=4 {
        let maze = format!("{} 2 1\nSD\n{}0 0 0\n", number + 1, "..\n".repeat(number));
        folder.write(&format!("data/{prefix}{number}.in"), maze);
        folder.write(&format!("data/{prefix}{number}.out"), "YES\n");
        let answer = format!("rows == {} ? \"NO\" : \"YES\"", number + 1);
        let source = format!(
            "#include <stdio.h>\nint main() {{ int rows; scanf(\"%d\", &rows); puts({answer}); }}"
        );
        folder.write(&format!("class/fails{number}.c"), source);
    }
    folder
}

fn points(folder: &Folder, data: &str) -> Value {
    let report = folder.run(&format!("grade {data} class --json")).json();
    report["students"].as_array().unwrap().iter().map(|student| student["points"].clone()).collect()
}

fn check(name: &str, prefix: &str, configs: &[(&str, Value)]) {
    if has(Language::Cpp) {
        let folder = class_and_data(prefix);
        for (config, expected) in configs {
            assert_eq!(
                &points(folder.write(&format!("data/{name}"), config), "data"),
                expected,
                "{config}"
            );
        }
    }
}

#[test]
fn hydro_has_kinds_of_subtask_and_shares_what_is_left() {
    let config = "subtasks:
- {id: 1, score: 10, cases: [{input: 1.in}]}
- {id: 2, score: 60, type: sum, cases: [{input: 2.in, score: 20}, {input: 3.in}]}
- {id: 3, if: [1], cases: [{input: 4.in}]}";
    check("config.yaml", "", &[(config, json!([60, 80, 60, 70]))]);
}

#[test]
fn dmoj_has_batches_and_single_tests() {
    let config = "test_cases:
- {points: 5, batched: [{in: 1.in}, {in: 2.in}]}
- {points: 2.5, in: 3.in}
- {points: 10, dependencies: [1], batched: [{in: 4.in}]}";
    check("init.yml", "", &[(config, json!([2.5, 2.5, 15, 7.5]))]);
}

#[test]
#[ignore = "slow"]
fn luogu_takes_the_least_of_a_subtask_unless_the_scores_add_up() {
    let config = |scores: [u32; 4]| -> String {
        let test = |at: usize| {
            format!("{}.in: {{score: {}, subtaskId: {}}}\n", at + 1, scores[at], at / 2 + 1)
        };
        (0..4).map(test).collect()
    };
    let (least, sum) = (config([40, 40, 60, 60]), config([20, 20, 30, 30]));
    check("config.yml", "", &[(&least, json!([60, 60, 40, 40])), (&sum, json!([80, 80, 70, 70]))]);
}

#[test]
fn uoj_has_subtasks_that_depend_on_others() {
    let config = "n_tests 4\nn_ex_tests 0\ninput_pre a\ninput_suf in\nn_subtasks 3\n\
        subtask_end_1 1\nsubtask_score_1 20\nsubtask_end_2 3\nsubtask_score_2 30\n\
        subtask_end_3 4\nsubtask_score_3 50\nsubtask_dependence_3 2\n";
    check("problem.conf", "a", &[(config, json!([80, 20, 20, 50]))]);
}

#[test]
fn with_no_groups_each_file_counts_alike_and_the_report_says_so() {
    if has(Language::Cpp) {
        let folder = class_and_data("");
        folder.run("grade data class --marks m.csv").prints("no groups were read");
        let marks = folder.read("m.csv");
        assert!(
            marks.starts_with("\u{FEFF}\"student\",\"points\",\"out of\",")
                && marks.lines().count() == 5
        );
        assert!(marks.contains("\r\n\"fails3.c\",75,100,\"WA\","), "{marks}");
    }
}

#[test]
fn no_marks_are_given_from_a_config_that_cannot_be_read() {
    let folder = class_and_data("");
    folder.write("data/config.yaml", "subtasks: [{score: 100, cases: [{input: 9.in}]}]");
    folder
        .run("grade data class --marks m.csv")
        .exits(2)
        .says("config.yaml")
        .says("9.in, which is not");
    assert!(!folder.path("m.csv").exists());
    folder.run("grade data").says("no marks can be given");
}

#[test]
fn uoj_gives_full_marks_for_every_test_and_takes_three_for_an_extra_one() {
    if has(Language::Cpp) {
        let folder = class_and_data("a");
        for ending in ["in", "out"] {
            std::fs::rename(
                folder.path(&format!("data/a4.{ending}")),
                folder.path(&format!("data/ex_a1.{ending}")),
            )
            .unwrap();
        }
        folder.write("data/problem.conf", "n_tests 3\nn_ex_tests 1\ninput_pre a\ninput_suf in\n");
        assert_eq!(points(&folder, "data"), json!([66, 66, 66, 97]));
    }
}

#[test]
fn from_says_when_it_cannot_keep_the_points() {
    let folder = class_and_data("");
    let batches = "[{points: 0, batched: [{in: 1.in}]}, {points: 7, batched: [{in: 2.in}]}]";
    for (out, tests) in [("a", "[{points: 20, in: 1.in}, {points: 80, in: 2.in}]"), ("b", batches)]
    {
        folder.write("data/init.yml", format!("test_cases: {tests}"));
        let line = format!("pack {out} --from data --format hydro --max-side 2 --seed 1");
        folder.run(&line).exits(0).says("init.yml are not kept");
    }
    folder
        .write("data/init.yml", "points: 1\ntest_cases：[]")
        .run("grade data")
        .says("line 2 has a full-width");
}

#[test]
fn a_file_that_the_config_leaves_out_catches_no_fault() {
    let folder = Folder::new();
    folder.run("pack data --seed 1 --max-side 4 --files 3").exits(0);
    folder
        .write("data/0.in", "2 2 1\nSD\n..\n0 0 0\n")
        .write("data/init.yml", "test_cases: [{in: 0.in}]");
    folder.run("grade data").exits(1).prints("survives    fault:at-most");
}

#[test]
#[ignore = "slow"]
fn each_config_gives_its_judges_points_or_none() {
    if !has(Language::Cpp) {
        return;
    }
    let rows = std::fs::read_to_string(repo_path("tests/judges/points.yml")).unwrap();
    for row in serde_norway::from_str::<Vec<Value>>(&rows).unwrap() {
        let (folder, config) = (class_and_data(""), row["config"].as_str().unwrap());
        folder.write("class/correct.c", "#include <stdio.h>\nint main() { puts(\"YES\"); }");
        let files = (1..).zip(row["tests"].as_array().unwrap()).flat_map(|(number, test)| {
            let text = |ending| folder.read(&format!("data/{number}.{ending}"));
            ["in", "out"]
                .map(|ending| (format!("{}.{ending}", test.as_str().unwrap()), text(ending)))
        });
        let files: Vec<(String, String)> = files.collect();
        folder.write(&format!("own/{}", row["name"].as_str().unwrap()), config);
        if config.contains("data.zip") {
            folder.zip("own/data.zip", files.iter().map(|(name, text)| (&**name, text.as_bytes())));
        } else {
            files.iter().for_each(|(name, text)| _ = folder.write(&format!("own/{name}"), text));
        }
        match row["refused"].as_str() {
            Some(key) => _ = folder.run("grade own class --marks m.csv").exits(2).says(key),
            None => assert_eq!(points(&folder, "own"), row["points"], "{row}"),
        }
    }
}

#[test]
fn a_scored_file_that_cannot_be_read_stops_the_marks() {
    let folder = class_and_data("");
    folder
        .write("data/init.yml", "test_cases: [{in: 1.in}, {in: 2.in}]")
        .write("data/2.in", "2 2 1\nS?\n");
    folder
        .run("grade data class --marks m.csv")
        .exits(2)
        .says("no marks can be given")
        .says("2.in");
}

#[test]
#[ignore = "slow"]
fn each_test_has_the_limits_of_the_config_unless_a_flag_sets_them() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    folder.write("data/1.in", "2 2 1\nSD\n..\n0 0 0\n").write("data/1.out", "YES\n");
    for (name, work) in [
        ("1-quick", "while (clock() < 0.3 * CLOCKS_PER_SEC);"),
        ("2-slow", "while (clock() < 1.3 * CLOCKS_PER_SEC);"),
        (
            "3-large",
            "static volatile char all[64 << 20]; for (int i = 0; i < 64 << 20; i += 4096) all[i] = 1;",
        ),
    ] {
        let source = format!(
            "#include <stdio.h>\n#include <time.h>\nint main() {{ {work} puts(\"YES\"); }}"
        );
        folder.write(&format!("class/{name}.c"), source);
    }
    let config =
        |own: &str| format!("time: 2s\nsubtasks: [{{score: 100, {own} cases: [{{input: 1.in}}]}}]");
    assert_eq!(
        points(folder.write("data/config.yaml", config("")), "data"),
        json!([100, 100, 100])
    );
    assert_eq!(points(&folder, "data --time-limit 1 --memory-limit 32"), json!([100, 0, 0]));
    folder.write("data/config.yaml", config("time: 200ms, memory: 32m,"));
    assert_eq!(points(&folder, "data"), json!([0, 0, 0]));
    folder.run("grade data").prints("limits      0.2 s, from");
}
