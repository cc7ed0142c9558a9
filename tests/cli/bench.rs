//! `bench`. Costs are checked on functions whose work is known by construction.

use serde_json::{Value, json};

use crate::harness::{Folder, Language, SAMPLE, cases, edited, has, repo, xml_elements};

const SOLVER: &str = include_str!("../../examples/c-solver/solver.c");
const FIRST_RULE: &str = "    /* T steps enter T + 1 cells. */\n";

/// The example solver, which first runs `statement`.
fn solver_with(statement: &str) -> String {
    assert!(SOLVER.contains(FIRST_RULE));
    SOLVER.replace(FIRST_RULE, statement)
}

fn input(folder: &Folder, shown: &Value) -> tempter::Case {
    cases(&folder.read(shown["input"].as_str().unwrap()))[0]
}

#[test]
#[ignore = "slow"]
fn a_source_costs_exactly_what_it_costs_at_any_j() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    folder.write("a.c", SOLVER).write("b.c", SOLVER);
    let line = "bench a.c --baseline b.c --max-ratio 1 --max-side 4 --time 0 --json";
    let report = folder.run(line).exits(0).json();
    assert_eq!((&report["unit"], &report["ratio"]), (&json!("blocks"), &json!(1.0)));
    assert_eq!(report["worst_ratio"]["ratio"], 1.0);
    let on_one = folder.run(&format!("{line} -j 1")).exits(0).json();
    for key in ["total", "median", "worst"] {
        assert!(report[key] == on_one[key] && report[key] == report["baseline"][key], "{key}");
    }
}

#[test]
#[ignore = "slow"]
fn the_search_finds_a_planted_peak_and_saves_it_for_next_time() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    // Each wall of the first row costs a thousand turns, and one pair of rows never ends.
    let walls = "for (int c = 0; c < cols; c++) for (volatile int i = 0; i < 1000 * (grid[0][c] == 'X'); i++) {}
        for (volatile int i = 0; cols == 4 && !__builtin_strcmp(grid[0], \"XXXX\") && !__builtin_strcmp(grid[1], \"X..X\"); i++) {}\n";
    folder.write("a.c", solver_with(walls)).write("sample.in", SAMPLE);
    // It ends at the limit, long before its time.
    let line = "bench a.c sample.in --max-side 4 --time 1000 --time-limit 0.05 --json";
    let slowest = &folder.run(line).exits(0).json()["slowest"];
    assert!(input(&folder, &slowest[0]).maze.to_string().starts_with("XXXX\nX..X\n"));
    assert_eq!([&slowest[0]["cut_off"], &slowest[0]["timed_out"], &slowest[0]["fair"]], [true; 3]);

    let next = slowest[1]["input"].as_str().unwrap();
    folder.run(&format!("validate {next}")).exits(0);
    let again = folder.run(&format!("bench a.c {next} --time 0 --json")).exits(0).json();
    assert_eq!(again["total"], slowest[1]["cost"]);
    folder.run("replay findings --solver fast").exits(0);
    folder.run(&format!("promote {next} slow")).exits(0);
}

#[test]
#[ignore = "slow"]
fn a_loss_fails_the_limit_and_its_maze_is_found() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    let loss = "for (volatile int i = 0; i < 50000 * (rows == 3 && cols == 2); i++) {}\n";
    folder.write("new.c", solver_with(loss)).write("old.c", SOLVER);
    let line = "bench new.c --baseline old.c --max-side 3 --time 0";
    let report = folder.run(&format!("{line} --max-ratio 2 --json --junit a.xml")).exits(1).json();
    let maze = input(&folder, &report["worst_ratio"]).maze;
    assert_eq!((maze.rows(), maze.cols()), (3, 2));
    assert!(report["worst_ratio"]["ratio"].as_f64() > report["ratio"].as_f64());
    assert_eq!(xml_elements(&folder.read("a.xml")).last().unwrap(), "failure");
    folder.run(line).exits(0).prints("times as much as old.c");
    // What the limit hides could be any loss.
    folder.write("stuck.c", solver_with("for (volatile int t = steps; t == 5 && rows == 4;) {}\n"));
    folder.write("sample.in", SAMPLE);
    let stuck = "bench stuck.c sample.in --baseline old.c --time 0 --time-limit 0.001";
    folder.run(&format!("{stuck} --max-ratio 1e9")).exits(2).says("may be over --max-ratio");
    // So it is if the baseline reaches the limit too, on another case.
    folder.write("old.c", solver_with("for (volatile int r = rows; r == 3;) {}\n"));
    folder.run(&format!("{stuck} --max-ratio 2")).exits(2).prints("ratio is unknown");
}

#[test]
#[ignore = "slow"]
fn a_quick_wrong_solver_is_a_finding_and_no_gain() {
    let folder = Folder::new();
    for (subject, baseline) in [("fault:at-most", "pruned"), ("pruned", "fault:at-most")] {
        let line = format!("bench {subject} --baseline {baseline} --max-side 3 --time 0 --json");
        let report = folder.run(&line).exits(1).json();
        assert!(report["ratio"].is_null() && report["total"].is_null());
        let replay = report["findings"][0]["replay"].as_str().unwrap();
        assert!(replay.ends_with("--solver fault:at-most"), "{replay}");
    }
    // The sample does not show this one, so the search must.
    folder.write("sample.in", SAMPLE);
    folder.run("bench fault:short-stack sample.in --time 1000").exits(1).prints("Wrong answer");
}

#[test]
fn built_in_solvers_count_nodes_and_a_command_gets_seconds() {
    let folder = Folder::new();
    folder.write("a.in", "2 2 1 SD .. 0 0 0");
    // S and D, and then the two floor cells and D again.
    let report = folder.run("bench exhaustive a.in --time 0 --json").exits(0).json();
    assert_eq!((&report["unit"], &report["total"]), (&json!("nodes"), &json!(5)));
    let report = folder.run("bench a.in --time 0 --json -- tempter solve").exits(0).json();
    assert!(report["unit"] == "seconds" && report["spread"].as_array().unwrap().len() == 2);
    let mixed = "bench a.in --baseline fast --time 0 -- tempter solve";
    folder.run(mixed).exits(0).prints("seconds of CPU time");
}

#[test]
fn an_oracle_solves_each_copy_of_a_timed_case_afresh() {
    let folder = Folder::new();
    folder.write("open.in", format!("7 7 48 S...... {}......D 0 0 0", "....... ".repeat(5)));
    let report = folder.run("bench frontier open.in --seconds --time 0 --json").exits(0).json();
    assert_eq!(report["cut_off"], false);
    // No machine sweeps thousands of frontiers in a microsecond, and load only adds time.
    assert!(report["total"].as_f64().unwrap() > 1e-6, "{report}");
}

#[test]
fn a_sudden_exit_is_counted_and_a_side_of_seven_in_the_data_is_kept() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    let ending = ("return 0;\\n}", "fflush(stdout); _Exit(0); }");
    folder.write("old.c", edited("flag.c", &[])).write("new.c", edited("flag.c", &[ending]));
    folder.write("data/a.in", "2 7 1 SD..... ....... 0 0 0").write("data/b.in", SAMPLE);
    let report = folder.run("bench new.c data --baseline old.c --time 0 --json").exits(0).json();
    assert_eq!(report["cases"], 3);
    assert!((0.9..1.1).contains(&report["ratio"].as_f64().unwrap()), "{report}");
}

#[test]
fn it_says_what_is_missing() {
    let folder = Folder::new();
    folder.write("empty.in", "0 0 0\n");
    for (arguments, complaint) in [
        ("", "give the SUBJECT"),
        ("fast empty.in", "no case"),
        ("exhaustive --budget 1", "more than 8 of the fixed cases"),
        ("fast --max-ratio 2", "--baseline"),
        ("fast --baseline pruned --max-ratio 0", "positive number"),
        ("fast --baseline gone.c", "gone.c"),
        ("fast a.in --solver pruned", "second subject"),
    ] {
        folder.run(&format!("bench {arguments}")).exits(2).says(complaint);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupt_keeps_the_slowest_so_far() {
    use crate::harness::{signal, wait_until};
    let folder = Folder::new();
    // Only the search gives it a maze of 3x3.
    let script = "tee input | tempter solve; ! grep -q '^3 3' input || touch searching";
    folder.write("a.in", "2 2 1 SD .. 0 0 0").write("a.sh", script);
    let line = "bench a.in --max-side 3 --time 1000 --json -j 1 -- sh a.sh";
    let child = folder.command(line).spawn().unwrap();
    wait_until(|| folder.path("searching").exists());
    let report = signal(child, "INT").exits(130).json();
    assert!(report["interrupted"] == true && report["total"].is_number());
    assert!(folder.path(report["slowest"][0]["input"].as_str().unwrap()).exists());
}

#[test]
#[ignore = "slow"]
fn deleting_rules_from_a_strong_solver_fails_a_limit_of_two() {
    if !has(Language::Cpp) {
        return;
    }
    let strong = include_str!("../../benches/strong.c");
    let rules = ["free = peel(", "free &= ~useless", "if (!has_colours(", "memo[slot].stamp = "];
    let is_kept = |line: &&str| !rules.iter().any(|rule| line.trim_start().starts_with(rule));
    let folder = Folder::new();
    folder.write("weak.c", strong.lines().filter(is_kept).collect::<Vec<_>>().join("\n"));
    let line =
        format!("bench weak.c --baseline {} --max-ratio 2 --time 0", repo("benches/strong.c"));
    folder.run(&line).exits(1).prints("over --max-ratio 2");
}

#[test]
#[ignore = "slow"]
fn neither_a_library_nor_the_start_hides_a_loss() {
    let folder = Folder::new();
    let limit = "--max-ratio 1.2 --max-side 5 --time 0";
    if has(Language::Cpp) {
        let clearing = solver_with("__builtin_memset(memo, 0, sizeof memo);\n");
        folder.write("new.c", format!("char memo[1 << 20];\n{clearing}")).write("old.c", SOLVER);
        let line = format!("bench new.c --baseline old.c {limit}");
        folder.run(&line).exits(1).prints("but it takes");
        // A quick solver is not too quick to time.
        folder.write("new.c", SOLVER.replace("parity", "colour"));
        folder.run(&line.replace("1.2", "100")).exits(0);
    }
    if has(Language::Java) {
        // The answer is NO by parity, which takes a few milliseconds to learn by search.
        folder.write("data.in", "5 5 17 S.... ..... ..... ..... ....D 0 0 0");
        folder.write("old/Main.java", edited("Scanning.java", &[]));
        folder.write("new/Main.java", edited("Scanning.java", &[(" || spare % 2 != 0", "")]));
        folder
            .run(&format!("bench new/Main.java data.in --baseline old/Main.java {limit}"))
            .exits(1);
    }
}
