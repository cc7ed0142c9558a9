//! A wrong program is told its real mistake, and no other.

use std::fs;

use serde_json::Value;

use crate::harness::{Folder, Language, edited, has, repo, repo_path};
use crate::programs::cpp;

/// Checks each program of `mistakes.txt` that is made from a file whose name ends in `ending`.
fn diagnoses_each(ending: &str) {
    diagnoses_those(|name, _| name.ends_with(ending));
}

/// `is_wanted` gets the file and the first kind of each program in turn.
fn diagnoses_those(mut is_wanted: impl FnMut(&str, &str) -> bool) {
    let table = fs::read_to_string(repo_path("tests/programs/mistakes.txt")).unwrap();
    let programs: Vec<&str> = table.split("\n\n").skip(1).collect();
    assert!(programs.len() >= 40);
    let (mut checked, mut misses) = (0, Vec::new());
    for program in programs {
        let mut lines = program.lines();
        let heading = lines.next().unwrap();
        let (names, wanted) = heading.split_once(": ").unwrap_or((heading, ""));
        let (name, kinds) = names.split_once(' ').unwrap();
        if !is_wanted(name, kinds.split(' ').next().unwrap()) {
            continue;
        }
        let source =
            edited(name, &lines.map(|edit| edit.split_once(" => ").unwrap()).collect::<Vec<_>>());
        let ran = Folder::new()
            .write(name, &source)
            .run(&format!("diff {name} --seed 1 --count 3000 --json --no-fix"));
        let report = ran.exits(1).json();
        let findings = report["findings"].as_array().unwrap();
        let all: Vec<&Value> =
            findings.iter().flat_map(|found| found["diagnoses"].as_array().unwrap()).collect();
        let is_first_right = all.first().is_some_and(|first| {
            let line = first["line"]
                .as_u64()
                .map_or("", |line| source.lines().nth(line as usize - 1).unwrap());
            first["kind"] == kinds.split(' ').next().unwrap()
                && (first["text"].as_str().unwrap().contains(wanted) || line.contains(wanted))
        });
        let is_real = |diagnosis: &&Value| kinds.split(' ').any(|kind| diagnosis["kind"] == kind);
        if !is_first_right || !all.iter().all(is_real) || report.to_string().contains("tempter-") {
            misses.push(format!("{program}\n{findings:?}\n"));
        }
        checked += 1;
    }
    assert!(checked > 0 && misses.is_empty(), "{}", misses.join("\n"));
}

/// Unit tests cover the other kinds, with fake programs.
#[test]
#[ignore = "slow"]
fn each_kind_that_needs_a_real_program() {
    let mut kinds = vec![
        "undefined-behaviour",
        "stack-overflow",
        "file-io",
        "missing-return",
        "swapped-sides",
        "leaves-the-maze",
    ];
    if has(Language::Cpp) {
        diagnoses_those(|name, kind| {
            name.contains(".c") && kinds.extract_if(.., |left| *left == kind).count() > 0
        });
        assert_eq!(kinds, [""; 0]);
    }
}

#[test]
#[ignore = "slow"]
fn mistakes_in_c() {
    if has(Language::Cpp) {
        diagnoses_each(".c");
    }
}

#[test]
#[ignore = "slow"]
fn mistakes_in_cpp() {
    if has(Language::Cpp) {
        diagnoses_each(".cpp");
    }
}

#[test]
#[ignore = "slow"]
fn mistakes_in_java() {
    if has(Language::Java) {
        diagnoses_each(".java");
    }
}

#[test]
#[ignore = "slow"]
fn mistakes_in_python() {
    if has(Language::Python) {
        diagnoses_each(".py");
    }
}

#[test]
#[ignore = "slow"]
fn mistakes_in_rust() {
    diagnoses_each(".rs");
}

#[test]
#[ignore = "slow"]
fn the_styles_are_right_until_they_are_edited() {
    let languages = [Language::Cpp, Language::Java, Language::Python];
    if languages.into_iter().all(has) {
        for name in ["flag.c", "walls.cpp", "streams.cpp", "Scanning.java", "lines.py", "flat.rs"] {
            let line = format!(
                "diff {} --seed 1 --count 200 --max-side 4 --deny-warnings",
                repo(&format!("tests/programs/styles/{name}"))
            );
            let line = if name == "lines.py" { line.replace(" --deny-warnings", "") } else { line };
            Folder::new().run(&line).exits(0).prints("Passed ");
        }
    }
}

#[test]
#[ignore = "slow"]
fn with_no_evidence_there_is_no_diagnosis() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    for main in [
        // The judge never sees this freopen.
        "\n#ifndef ONLINE_JUDGE\nfreopen(\"in\", \"r\", stdin);\n#endif\nreturn 3;",
        "while (read_case()) say(solve()); raise(SIGTERM);",
        // Each wrong YES has a walk that goes to and fro, but few such walks get a YES.
        "while (read_case()) say(t > 1 && t % 4 == 1 ? right_parity() && to_door(start_row, start_col) == 1 && open_cells > 3 : t != 1 && solve());",
        "while (read_case()) say(solve() || (n == 3 && t == 4 && open_cells == 9));",
    ] {
        cpp(&folder, main);
        let report = folder.run("diff my.cpp --seed 1 --json --no-fix").exits(1).json();
        let finding = &report["findings"][0];
        assert!(
            finding["diagnoses"] == serde_json::json!([]) && finding["hint"].is_null(),
            "{finding}"
        );
    }
}
