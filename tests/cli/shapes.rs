//! The size and the scores of what `pack` makes, and the mending of old data.

use serde_json::Value;

use crate::harness::{Folder, Language, SAMPLE, cases, has, repo};

const SUBTASKS: &str =
    "--seed 1 --max-side 4 --files 5 --cases 9 --subtask 30:side=3 --subtask 70:fair";

/// The cases and the answers of each file of flat data.
fn flat(folder: &Folder, name: &str) -> Vec<(Vec<tempter::Case>, String)> {
    let read = |number, ending| folder.read(&format!("{name}/{number}.{ending}"));
    (1..=folder.list(name).len() / 2).map(|at| (cases(&read(at, "in")), read(at, "out"))).collect()
}

/// What must stay the same when data is cut down.
fn catches_and_coverage(folder: &Folder, data: &str) -> Value {
    let report = folder.run(&format!("grade {data} --json")).json();
    let present = |key: &str| -> Vec<bool> {
        report[key].as_object().unwrap().values().map(|count| count != 0).collect()
    };
    serde_json::json!([
        present("faults"),
        present("reasons"),
        report["missing"],
        report["needs_parity_check"],
        report["fair"]
    ])
}

#[test]
fn data_has_the_shape_that_was_asked_for() {
    for (files, most_cases, side) in [(1, 40, 4), (3, 2, 3), (12, 5, 2), (9, 100, 5)] {
        let folder = Folder::new();
        let line =
            format!("pack d --seed 1 --files {files} --cases {most_cases} --max-side {side}");
        let packed = folder.run(&line).exits(0);
        assert_eq!(flat(&folder, "d").len(), files);
        for (cases, answers) in flat(&folder, "d") {
            assert!(cases.len() <= most_cases && answers.contains("YES") && answers.contains("NO"));
        }
        let report = folder.run(&format!("grade d --max-side {side} --json")).json();
        let findings = report["findings"].as_array().unwrap();
        assert_eq!(findings.is_empty(), side > 3, "{line}: {report}");
        for finding in findings {
            assert!(packed.stdout.contains(finding["subject"].as_str().unwrap()));
        }
    }
}

#[test]
fn a_shape_that_cannot_be_made_is_refused() {
    for (flags, cause) in [
        ("--subtask 30:fair", "add up to 30"),
        ("--subtask 100:side=7", "above --max-side"),
        ("--subtask 100:easy", "expected POINTS:SPEC"),
        ("--level hard --max-side 5", "hard data needs sides of 6"),
        ("--files 1 --subtask 50:fair --subtask 50:hard", "at least 2"),
    ] {
        Folder::new().run(&format!("pack d {flags}")).exits(2).says(cause);
    }
}

#[test]
fn subtasks_take_each_formats_own_form() {
    let folder = Folder::new();
    let listed = folder.run(&format!("pack flat {SUBTASKS}")).exits(0).says("has no groups");
    listed
        .prints("Subtask 1: 30 points, fair, sides up to 3\n  1  ")
        .prints("  3           the sample");
    for (place, (cases, _)) in flat(&folder, "flat").iter().enumerate() {
        let side = cases.iter().map(|case| case.maze.rows().max(case.maze.cols())).max();
        assert_eq!(side, Some(if place < 2 { 3 } else { 4 }));
    }
    for (format, file, text) in [
        ("dmoj", "init.yml", "out: 2.out}\n- points: 70\n  batched:\n  - {in: 3.in"),
        (
            "uoj",
            "problem.conf",
            "n_subtasks 2\nsubtask_end_1 2\nsubtask_score_1 30\nsubtask_end_2 5\n",
        ),
        ("uoj", "ex_bone1.in", SAMPLE),
        (
            "luogu",
            "config.yml",
            "3.in:\n  timeLimit: 1000\n  memoryLimit: 262144\n  score: 70\n  subtaskId: 2\n",
        ),
        (
            "hydro",
            "testdata/config.yaml",
            "score: 70\n    type: min\n    cases:\n      - input: 3.in",
        ),
        (
            "hydro",
            "problem_en.md",
            "Subtask 1 has 30 points. N and M are at most 3, and the number of cases",
        ),
        (
            "polygon",
            "problem.xml",
            r#"<group name="2" points="70" points-policy="complete-group"/>"#,
        ),
        ("polygon", "tests/03", SAMPLE),
        ("icpc", "data/secret/subtask1/testdata.yaml", "accept_score: 30\n"),
        ("icpc-2025", "data/secret/subtask2/test_group.yaml", "max_score: 70\n"),
    ] {
        if !folder.path(format).exists() {
            folder.run(&format!("pack {format} --format {format} {SUBTASKS}")).exits(0);
        }
        assert!(folder.read(&format!("{format}/{file}")).contains(text), "{format}: {text}");
    }
    folder.run("pack icpc --format icpc --force --seed 1 --max-side 3").exits(0);
    assert!(!folder.path("icpc/data/secret/subtask1").exists());
    folder
        .run(&format!("pack a.zip --format fps {SUBTASKS}"))
        .says("no groups")
        .says("only HUSTOJ");
}

#[test]
fn luogus_scores_add_up_to_full_marks() {
    let folder = Folder::new();
    folder.run("pack d --format luogu --seed 1 --max-side 2 --files 7").exits(0);
    let config = folder.read("d/config.yml");
    let scores = config.lines().filter_map(|line| line.strip_prefix("  score: "));
    assert_eq!(scores.map(|score| score.parse::<u32>().unwrap()).sum::<u32>(), 100);
}

#[test]
fn old_data_is_kept_and_gets_only_what_it_lacks() {
    let folder = Folder::new();
    folder.write("old/in/1.txt", SAMPLE.replace('\n', "\r\n")).write("old/out/1.txt", "NO\nNO\n");
    folder.write("old/in/2.txt", "2 2 1\nSD\n..\n0 0 0\n").write("old/notes.txt", "mine");
    let packed = folder.run("pack new --seed 1 --max-side 4 --from old").exits(0);
    packed
        .prints("1.txt, with its answers corrected")
        .prints("with answers added")
        .prints("notes.txt");
    assert_eq!([folder.read("new/1.in"), folder.read("new/1.out")], [SAMPLE, "NO\nYES\n"]);
    folder.run("grade new --max-side 4").exits(0).prints("every size up to 4x4");

    folder.run("pack again --seed 1 --max-side 4 --from new").exits(0);
    assert!(flat(&folder, "again") == flat(&folder, "new"));
    folder.run("pack old --from old --force").exits(2).says("write the new data elsewhere");
    folder.write("old/3.in", "2 2").run("pack bad --from old").exits(2).says("3.in:1:4");
    assert!(!folder.path("bad").exists());
}

#[test]
fn minimal_data_has_the_same_catches_and_coverage() {
    let folder = Folder::new();
    folder.run("pack all --seed 1 --max-side 4").exits(0);
    folder.run("pack few --seed 1 --max-side 4 --minimal").exits(0);
    folder.run("pack cut --seed 1 --max-side 4 --minimal --from all").exits(0).prints("not needed");
    let all = catches_and_coverage(&folder, "all");
    assert!(
        all == catches_and_coverage(&folder, "few") && all == catches_and_coverage(&folder, "cut")
    );
    // Each T needs a NO, and each of the first 15 a YES.
    assert!(
        flat(&folder, "few").iter().map(|(cases, _)| cases.len()).sum::<usize>() < 49 + 15 + 15
    );
    assert!(flat(&folder, "cut").len() <= 3);
}

#[test]
fn a_minimal_corpus_keeps_its_names_and_notes() {
    let folder = Folder::new();
    for name in ["sample", "fault-interval", "fault-at-most", "fault-stale-rows"] {
        for ending in ["in", "ans", "json"] {
            let bytes =
                std::fs::read(crate::harness::repo_path(&format!("corpus/{name}.{ending}")));
            let bytes = bytes.unwrap();
            folder.write(&format!("old/{name}.{ending}"), &bytes);
            folder.write(&format!("old/twin-{name}.{ending}"), &bytes);
        }
    }
    folder.run("pack new --from old --minimal").exits(0);
    let kept = folder.list("new");
    assert!(kept.contains(&"fault-interval.json".to_owned()) && kept.len() <= 4 * 3, "{kept:?}");
    for name in kept {
        assert_eq!(folder.read(&format!("new/{name}")), folder.read(&format!("old/{name}")));
    }
    assert_eq!(catches_and_coverage(&folder, "new"), catches_and_coverage(&folder, "old"));
}

#[test]
#[ignore = "slow"]
fn against_adds_cases_only_for_programs_that_would_pass() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    let needle =
        "n == 3 && m == 2 && t == 7 && open_cells == 2 && grid[0][0] == 'D' && grid[2][1] == 'S'";
    crate::programs::cpp(&folder, &format!("while (read_case()) say(solve() != ({needle}));"));
    folder.write("class/broken.c", "int main(").write("class/silent.c", "int main() {}");
    let right = repo("assets/submissions/sweep.cpp");
    let shape = "--seed 1 --max-side 3 --cases 20";
    let line = format!("pack more {shape} --against my.cpp --against class --against {right}");
    let packed = folder.run(&line).exits(0).prints("now fail    my.cpp (file ");
    packed.prints("fail anyway class").prints("sweep.cpp").prints("CE          class");
    folder.run(&format!("pack plain {shape}")).exits(0);
    let (plain, more) = (flat(&folder, "plain"), flat(&folder, "more"));
    assert!(more[..more.len() - 1] == plain && more[plain.len()].1.contains("YES"));

    // With no room for another file, the case joins one.
    folder.run(&format!("pack two {shape} --files 2 --against my.cpp")).exits(0);
    assert!(flat(&folder, "two").len() == 2 && flat(&folder, "two")[1].0.len() == 20);
    for data in ["more", "two"] {
        assert_eq!(
            folder.run(&format!("grade {data} my.cpp --json")).json()["programs"][0]["verdict"],
            "WA"
        );
    }
    // A smaller package replaces it, and the user's own file stays.
    folder.write("more/notes.txt", "mine");
    folder.run(&format!("pack more {shape} --force")).exits(0).says("removed what would");
    assert!(flat(&folder, "more") == plain && folder.read("more/notes.txt") == "mine");
}

#[test]
fn the_old_data_is_safe_from_links_in_either_direction() {
    for links in [
        "ln -s ../old/1.in new/1.in",
        "mv old/1.in new; ln -s ../new/1.in old/1.in",
        "ln -s ../old new/data",
    ] {
        let folder = Folder::new();
        folder.write("old/1.in", SAMPLE).shell(&format!("mkdir new; {links}")).exits(0);
        folder.run("pack new --from old --force").exits(2).says("holds the data of --from");
        assert_eq!(folder.read("old/1.in"), SAMPLE);
    }
}

#[test]
fn a_lone_subtask_keeps_its_limit() {
    let folder = Folder::new();
    folder
        .write("old/1.in", SAMPLE)
        .run("pack new --from old --subtask 100:side=3")
        .exits(2)
        .says("fits no subtask");
}

#[test]
#[ignore = "slow"]
fn cases_added_for_one_program_do_not_let_an_earlier_one_through() {
    let folder = Folder::new();
    // The first is wrong only at the start of a file, which is where the second's case would go.
    for (name, test) in
        [("a", "head -n 1 in | grep -q '^2 2 [2-9]$'"), ("b", "grep -q '^3 2 7$' in")]
    {
        folder.write(name, format!("#!/bin/sh\ncat >in; {test} && echo oops; tempter solve in"));
    }
    folder.shell("chmod +x a b").exits(0);
    let packed = folder
        .run("pack data --seed 1 --files 1 --cases 9 --max-side 3 --against a --against b")
        .exits(0);
    let graded = folder.run("grade data a b --json").json();
    for (place, name) in ["a", "b"].into_iter().enumerate() {
        let is_said_to_fail = packed.stdout.contains(&format!("{name} (file 1)"));
        assert_eq!(
            graded["programs"][place]["verdict"] != "AC",
            is_said_to_fail,
            "{}",
            packed.stdout
        );
    }
    packed.prints("a (file 1)");
}
