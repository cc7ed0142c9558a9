//! A program is its source and its own headers or modules, in every command and language.

use serde_json::{Value, json};

use crate::harness::{Folder, Language, SAMPLE, edited, has, repo};

const C_SOLVER: &str = include_str!("../../examples/c-solver/solver.c");
const RUST_SOLVER: &str = include_str!("../../examples/rust-solver/src/solver.rs");
const COMMIT: &str =
    "git init -q && git add . && git -c user.name=a -c user.email=a@example.com commit -qm first";

fn with_bug(solver: &str) -> String {
    solver.replace(" < steps - 1 ", " <= steps - 1 ")
}

fn line_of(text: &str, part: &str) -> usize {
    1 + text.lines().position(|line| line.contains(part)).unwrap()
}

/// Writes the solver as `one.c`, and again as `split.c` with its search in `search.h`.
fn write_both_ways(folder: &Folder, solver: &str) {
    let (search, rest) = solver.split_at(solver.find("int tempter_solve").unwrap());
    folder.write("one.c", solver).write("search.h", search);
    folder.write("split.c", format!("#include \"search.h\"\n{rest}"));
}

/// Returns the file and the line of each change of a complete patch.
fn places(folder: &Folder, arguments: &str) -> Value {
    let line = format!("diff {arguments} --seed 1 --count 200 --suggest --json");
    let report = folder.run(&line).exits(1).json();
    let fix = &report["findings"][0]["fix"];
    assert_eq!(fix["complete"], true, "{report}");
    fix["changes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it["file"], it["lines"][0]]))
        .collect()
}

/// Returns the values of `keys` for each mutant.
fn mutants(report: &Value, keys: &[&str]) -> Vec<Value> {
    let values = |mutant: &Value| keys.iter().map(|&key| mutant[key].clone()).collect();
    report["mutants"].as_array().unwrap().iter().map(values).collect()
}

#[test]
#[ignore = "slow"]
fn a_solver_in_headers_has_the_line_the_mutants_and_the_ratio_of_one_file() {
    if !has(Language::Cpp) {
        return;
    }
    let (folder, rule) = (Folder::new(), line_of(C_SOLVER, " < steps - 1 "));
    write_both_ways(&folder, &with_bug(C_SOLVER));
    assert_eq!(places(&folder, "one.c"), json!([["one.c", rule]]));
    assert_eq!(places(&folder, "split.c --patch a.patch"), json!([["search.h", rule]]));
    folder.shell("patch -p1 < a.patch").exits(0);
    assert!(C_SOLVER.starts_with(&folder.read("search.h")));

    write_both_ways(folder.write("corpus/sample.in", SAMPLE), C_SOLVER);
    let [one, split] = ["one.c", "split.c"].map(|name| {
        let report =
            folder.run(&format!("mutate {name} --max-side 4 --shard 1/5 --json")).exits(1).json();
        mutants(&report, &["column", "before", "after", "status"])
    });
    assert_eq!(one, split);

    folder.shell(COMMIT).exits(0);
    write_both_ways(&folder, &C_SOLVER.replace("floor = reachable(cell, floor);", ""));
    let [one, split] = ["one.c", "split.c"].map(|name| {
        let line = format!("bench {name} --baseline git:HEAD --max-ratio 1.2 --max-side 5");
        folder.run(&format!("{line} --time 0 --json")).exits(1).json()["ratio"].clone()
    });
    assert_eq!(one, split);
    assert!(!folder.read("search.h").contains("floor = reachable"));
    folder.write("copy.c", folder.read("split.c"));
    let shared = "bench split.c corpus --baseline copy.c --time 0";
    folder.run(shared).exits(0).says("both use search.h");
}

#[test]
#[ignore = "slow"]
fn a_bug_in_a_module_gets_its_file_and_line() {
    if has(Language::Python) {
        let folder = Folder::new();
        let rule = ("left < abs(x - door[0]) + abs(y - door[1])", "is_too_far(left, x, y, door)");
        folder.write("a.py", format!("from rules import *\n{}", edited("lines.py", &[rule])));
        let module = "def is_too_far(left, x, y, door):\n    \
                      return left <= abs(x - door[0]) + abs(y - door[1])\n";
        assert_eq!(places(folder.write("rules.py", module), "a.py"), json!([["rules.py", 2]]));
    }
    if has(Language::Java) {
        let folder = Folder::new();
        let rule = ("spare < 0 || spare % 2 != 0", "Rules.isHopeless(spare)");
        folder.write("Main.java", edited("Scanning.java", &[rule]));
        let class = "class Rules {\n    static boolean isHopeless(int spare) {\n        \
                     return spare <= 0 || spare % 2 != 0;\n    }\n}\n";
        folder.write("Rules.java", class);
        assert_eq!(places(&folder, "Main.java"), json!([["Rules.java", 3]]));
    }
}

#[test]
#[ignore = "slow"]
fn a_rust_solver_goes_the_whole_way() {
    let (folder, rule) = (Folder::new(), line_of(RUST_SOLVER, " < steps - 1 "));
    folder.write("lib.rs", "mod solver;\npub use solver::tempter_solve;\n");
    folder.write("solver.rs", with_bug(RUST_SOLVER)).write("corpus/sample.in", SAMPLE);
    assert_eq!(places(&folder, "lib.rs"), json!([["solver.rs", rule]]));
    if cfg!(target_os = "linux") && has(Language::Clang) {
        let fuzzed = folder.run("fuzz lib.rs --out fuzzed --json").exits(1).json();
        assert_eq!(fuzzed["findings"][0]["verdict"], "WA");
    }
    folder.run("replay corpus lib.rs").exits(0);
    folder.shell("tempter promote findings/wa-*.in fills-the-maze").exits(0);
    folder.run("replay corpus lib.rs").exits(1);

    folder.write("solver.rs", RUST_SOLVER).run("replay corpus lib.rs").exits(0);
    let census = folder.run("census lib.rs --rows 3 --cols 4 --json").exits(0).json();
    assert_eq!([&census["mazes"], &census["yes"]], [135_168, 139_586]);
    let mutate = "mutate lib.rs --lines solver.rs:9 --max-side 3";
    folder.run(&format!("{mutate} --add")).exits(1).prints("Missed solver.rs:9:");
    folder.run(mutate).exits(0).prints("100%");

    folder.shell(COMMIT).exits(0);
    let bench = "bench lib.rs --baseline git:HEAD --max-ratio 1.2 --max-side 5 --time 0 --json";
    let same = folder.run(bench).exits(0).json();
    assert_eq!((&same["unit"], &same["ratio"]), (&json!("blocks"), &json!(1.0)));
    folder.write("solver.rs", RUST_SOLVER.replace("let floor = reachable(cell, floor);", ""));
    assert!(folder.run(bench).exits(1).json()["ratio"].as_f64() > Some(1.2));
}

#[test]
#[ignore = "slow"]
fn mutate_changes_macros_and_compiled_branches_and_says_what_it_leaves_out() {
    if !has(Language::Cpp) {
        return;
    }
    let source = format!(
        "#include <assert.h>
#define IS_TOO_LONG(t, cells) /* 🐕 */ ((t) >= (cells))
int solve(int rows, int cols, int steps, const char *const *grid);
int tempter_solve(int n, int m, int t, const char *const *grid) {{
    assert(n > 0);
#ifdef LOOSE
    if (t > 49) {{
#else
    if (IS_TOO_LONG(t, n * m)) {{
#endif
        return 0;
    }}
    return solve(n, m, t, grid);
}}
{}",
        C_SOLVER.replace("tempter_solve", "solve")
    );
    let folder = Folder::new();
    folder.write("a.c", &source);
    let line = "--lines 1..10 --max-side 4 --json --report stryker.json";
    let report = folder.run(&format!("mutate a.c {} {line}", repo("corpus/sample.in"))).json();
    let mut lines = mutants(&report, &["line"]);
    lines.dedup();
    assert_eq!(lines, [json!([2]), json!([9])], "{report}");
    for (why, line) in [("assertion", 5), ("not-compiled", 7)] {
        let left_out = json!({ "file": "a.c", "lines": [line], "why": why });
        assert!(report["left_out"].as_array().unwrap().contains(&left_out), "{report}");
    }
    // The dog is one character, and two UTF-16 units.
    let stryker: Value = serde_json::from_str(&folder.read("stryker.json")).unwrap();
    let column = &stryker["files"]["a.c"]["mutants"][0]["location"]["start"]["column"];
    assert_eq!(*column, report["mutants"][0]["column"].as_u64().unwrap() + 1);
}
