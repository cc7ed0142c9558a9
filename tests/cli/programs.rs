//! Testing people's programs. A test whose language is not installed says so and is skipped,
//! unless `TEMPTER_TEST_ALL` is set, as in CI.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::harness::{Folder, Language, SAMPLE, cases, cells, has, repo};

/// A C++ program from the shared header and the body of `main`.
pub fn cpp(folder: &Folder, main: &str) {
    folder.write("maze.h", include_str!("../programs/maze.h"));
    folder.write("my.cpp", format!("#include \"maze.h\"\n#include <csignal>\n#include <unistd.h>\nint main() {{ {main} }}\n"));
}

fn verdicts(report: &Value) -> Vec<&str> {
    report["findings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|finding| finding["verdict"].as_str().unwrap())
        .collect()
}

fn warnings(report: &Value) -> Vec<&str> {
    report["warnings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|warning| warning["kind"].as_str().unwrap())
        .collect()
}

/// Returns the first finding, after checking its size and that its own command replays it.
fn catch(file: &str, count: usize, size: usize) -> Value {
    let folder = Folder::new();
    let report = folder
        .run(&format!(
            "diff {} --seed 1 --count 3000 --json --no-fix",
            repo(&format!("tests/programs/wrong/{file}"))
        ))
        .exits(1)
        .json();
    let finding = report["findings"][0].clone();
    let input = folder.read(finding["input"].as_str().unwrap());
    assert_eq!((cases(&input).len(), cells(&input)), (count, size), "{file}: {input}");
    folder.feed("validate --max-side 6", &input).exits(0);
    if finding["intermittent"].is_null() {
        folder.run(finding["replay"].as_str().unwrap().strip_prefix("tempter ").unwrap()).exits(1);
    }
    finding
}

#[test]
#[ignore = "slow"]
fn each_wrong_search_is_caught_on_the_fewest_cells() {
    if !has(Language::Cpp) {
        return;
    }
    for (kind, count, size) in [
        ("at-most", 1, 4),
        ("shortest-only", 1, 6),
        ("start-unmarked", 1, 4),
        ("swapped-sides", 1, 6),
        ("reversed-distance", 1, 4),
        ("count-off-by-one", 1, 4),
        ("interval", 1, 9),
        ("stale-flag", 2, 10),
        ("stale-rows", 2, 10),
        ("uninitialised", 1, 4),
        ("index-minus-one", 1, 4),
        ("missing-return", 1, 4),
        ("answer-array", 1001, 4004),
    ] {
        catch(&format!("{kind}.cpp"), count, size);
    }
}

#[test]
#[ignore = "slow"]
fn mistakes_of_form_are_named() {
    if !has(Language::Cpp) {
        return;
    }
    for (kind, count, cause) in [
        ("letter-case", 1, "letter case"),
        ("debug-lines", 1, "extra lines"),
        ("first-case-only", 2, "missing lines"),
    ] {
        assert!(
            catch(&format!("{kind}.cpp"), count, 4 * count)["cause"]
                .as_str()
                .unwrap()
                .starts_with(cause)
        );
    }
    let folder = Folder::new();
    cpp(&folder, "while (read_case()) say(solve()); say(false);");
    let extra = folder.run("diff my.cpp --no-fix").exits(1).prints("answers the closing 0 0 0");
    assert!(!extra.stdout.contains("expected"), "{}", extra.stdout);
}

#[test]
#[ignore = "slow"]
fn an_intermittent_failure_comes_with_its_rate() {
    if !has(Language::Cpp) {
        return;
    }
    let rate = &catch("intermittent.cpp", 1, 4)["intermittent"];
    assert!(
        (1..rate["runs"].as_u64().unwrap()).contains(&rate["failed"].as_u64().unwrap()),
        "{rate}"
    );
}

fn passes(file: &str) {
    let report = Folder::new()
        .run(&format!("diff {} --seed 1 --count 300 --json", repo(file)))
        .exits(0)
        .json();
    assert!(report["mazes"] == 300 && report["cases"].as_u64().unwrap() > 10_000, "{report}");
    assert!(
        warnings(&report).iter().all(|&kind| kind.starts_with("slow-on-") || kind == "class-name"),
        "{report}"
    );
}

#[test]
fn right_cpp_programs_pass() {
    if has(Language::Cpp) {
        passes("assets/submissions/sweep.cpp");
    }
}

#[test]
#[ignore = "slow"]
fn right_cpp_programs_that_search_pass() {
    if has(Language::Cpp) {
        passes("assets/submissions/three_rules.cpp");
        passes("tests/programs/right/parity-only.cpp");
    }
}

#[test]
#[ignore = "slow"]
fn java() {
    if has(Language::Java) {
        catch("Flood.java", 1, 4);
        passes("tests/programs/right/ThreeRules.java");
        let hog = b"// \xD6\xD0\xCE\xC4\npublic class Hog { public static void main(String[] a) { int[] all = new int[50000000]; } }";
        Folder::new()
            .write("a b.java", hog)
            .feed("replay - --program 'a b.java'", SAMPLE)
            .exits(1)
            .prints("Memory limit exceeded");
        Folder::new()
            .write("a.java", "class Main {")
            .run("diff a.java")
            .exits(2)
            .says("\na.java:1: error");
    }
}

#[test]
#[ignore = "slow"]
fn python() {
    if has(Language::Python) {
        catch("revisits.py", 1, 4);
        passes("tests/programs/right/three_rules.py");
        Folder::new()
            .write("a.py", b"# \xD6\xD0\xCE\xC4\nprint('NO\\nYES')")
            .feed("replay - --program a.py", SAMPLE)
            .exits(0);
        Folder::new().write("a.py", "print 'NO'").run("diff a.py").exits(2).says("SyntaxError");
    }
}

#[test]
fn rust() {
    let folder = Folder::new();
    folder
        .write("my first.rs", r#"fn main() { println!("NO\nYES"); }"#)
        .feed("replay - --program 'my first.rs'", SAMPLE)
        .exits(0);
    folder.write("b.rs", "fn main() { 1 }").run("diff b.rs").exits(2).says("mismatched types");
}

#[test]
#[ignore = "slow"]
fn a_crash_and_a_hang_do_not_hide_a_wrong_answer() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    cpp(
        &folder,
        "while (read_case()) { if (n == 4) abort(); for (volatile int s = t; s == 49;) {} say(t < open_cells - 1 && solve()); }",
    );
    let report =
        folder.run("diff my.cpp --seed 1 --time-limit 0.2 --json --no-fix").exits(1).json();
    assert!(
        verdicts(&report).starts_with(&["RE"]) && verdicts(&report).contains(&"WA"),
        "{report}"
    );
    cpp(
        &folder,
        "while (read_case()) { for (volatile int s = t; s > 4;) {} say(t < open_cells - 1 && solve()); }",
    );
    let report =
        folder.run("diff my.cpp --seed 1 --time-limit 0.1 --json --no-fix").exits(1).json();
    assert!(verdicts(&report).contains(&"WA"), "{report}");
}

#[test]
#[ignore = "slow"]
fn only_fair_data_makes_a_time_out_a_finding() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    cpp(
        &folder,
        "while (read_case()) { for (volatile bool slow = open_cells > 34 && t > 24; slow;) {} say(solve()); }",
    );
    let report = folder
        .run("diff my.cpp --seed 1 --count 1 --time-limit 0.2 --json --no-fix")
        .exits(1)
        .json();
    assert_eq!(verdicts(&report), ["TLE"]);
    assert!(
        report["findings"][0]["hint"].as_str().unwrap().contains("parity check")
            && report["over_budget"].as_u64() > Some(0)
    );
    let hard = format!("replay {} --program my.cpp --time-limit 0.1", repo("corpus/hard-6x6.in"));
    folder.run(&hard).exits(2).prints("neither passed nor wrong");
}

#[test]
#[ignore = "slow"]
fn a_file_that_the_program_cannot_finish_hides_no_failure() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    let open = "6 6 35 S..... ...... ...... ...... ...... D.....";
    folder.write("big.in", format!("{open} 2 2 1 SD .. {open} 3 3 7 SD. ... ... 0 0 0"));
    let stall = |rest: &str| {
        cpp(
            &folder,
            &format!("while (read_case()) {{ for (volatile int s = t; s == 35;) {{}} {rest} }}"),
        );
    };
    let run = |command: &str| {
        folder.run(&format!("{command} big.in --program my.cpp --time-limit 0.1 --json"))
    };

    stall("say(solve());");
    let right = run("replay").exits(0).json();
    assert!(right["cases"] == 2 && right["over_budget"] == 2, "{right}");
    for (rest, verdict) in
        [("say(t != 7);", "WA"), ("for (volatile int s = t; s == 7;) {} say(solve());", "TLE")]
    {
        stall(rest);
        let finding = &run("replay").exits(1).json()["findings"][0];
        assert!(
            finding["verdict"] == verdict && finding["case"] == 4 && finding["stderr"].is_null(),
            "{finding}"
        );
        assert_eq!(verdicts(&run("shrink").exits(1).json()), [verdict]);
    }
    stall("if (t == 1) abort(); say(t != 7);");
    folder.write("big.in", "3 3 7 SD. ... ... 2 2 1 SD .. 0 0 0");
    for command in ["replay", "shrink"] {
        assert_eq!(verdicts(&run(command).exits(1).json()), ["RE", "WA"]);
    }
}

#[test]
#[ignore = "slow"]
fn fragile_reading_gets_warnings_that_do_not_fail_the_run() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    cpp(
        &folder,
        r#"for (n = 1; scanf("%d %d %d", &n, &m, &t), n;) {
               for (int r = 0; r < n; r++) { getchar(); for (int c = 0; c < m; c++) grid[r][c] = getchar(); }
               survey();
               for (volatile bool slow = n < 7 && open_cells > 33 && t > 24 && right_parity(); slow;) {}
               say(n < 7 && solve());
           }"#,
    );
    let report = folder
        .run("diff my.cpp --seed 1 --count 1 --time-limit 0.3 --json --junit b.xml")
        .exits(0)
        .json();
    assert_eq!(
        warnings(&report),
        [
            "slow-on-hard-data",
            "trailing-spaces",
            "crlf",
            "no-terminator",
            "side-7",
            "slow-on-long-path"
        ]
    );
    assert!(folder.read(report["warnings"][2]["input"].as_str().unwrap()).contains("\r\n"));
    let replayed = folder.run("replay findings --program my.cpp --time-limit 0.1 --json").exits(0);
    assert_eq!(
        BTreeSet::from_iter(warnings(&replayed.json())),
        BTreeSet::from_iter(warnings(&report))
    );
    let mended = repo("assets/submissions/sweep.cpp");
    folder.run(&format!("replay findings --deny-warnings --program {mended}")).exits(0);
    folder
        .run("diff my.cpp --seed 1 --count 1 --time-limit 0.3 --deny-warnings --junit a.xml")
        .exits(1)
        .prints("Warning: crlf");
    assert!(
        folder.read("a.xml").contains("name=\"warning crlf\" time=\"0.000\">\n      <failure ")
    );
    assert!(
        folder.read("b.xml").contains("name=\"warning crlf\" time=\"0.000\">\n      <system-out>")
    );
}

#[test]
fn shrink_and_replay_take_a_command() {
    let folder = Folder::new();
    folder.run("gen --seed 1 --rows 7 --cols 7 --count 40 -o big.in").exits(0);
    let command =
        format!("-- {} solve --solver", shlex::try_quote(crate::harness::TEMPTER).unwrap());
    let report =
        folder.run(&format!("shrink big.in --json {command} fault:interval")).exits(1).json();
    assert_eq!(cells(&folder.read(report["findings"][0]["input"].as_str().unwrap())), 9);
    folder
        .run(&format!("replay {command} fast"))
        .exits(0)
        .prints("hard-7x7.in: it has a side above 6");
}

#[test]
fn a_program_named_like_a_solver_is_replayed_as_a_program() {
    let folder = Folder::new();
    folder.write("fast", "#!/bin/sh\necho NO").shell("chmod +x fast").exits(0);
    let report = folder.run("diff fast --json").exits(1).json();
    folder.shell(report["findings"][0]["replay"].as_str().unwrap()).exits(1).prints("from fast");
}

#[test]
fn a_files_own_bytes_are_run_too() {
    let folder = Folder::new();
    // It takes trailing spaces, but no CR and no tab.
    folder.write("fussy.sh", r#"tr '\r\t' '##' | tempter solve"#);
    for (text, kinds) in [
        (SAMPLE.replace('\n', " \n"), &[][..]),
        (SAMPLE.replace('\n', " \r\n"), &["crlf"]),
        (format!("1 2 1\nSD\n{SAMPLE}").replace('\n', "\r\n"), &["crlf"]),
        (SAMPLE.replace(' ', "\t"), &["untidy-input"]),
    ] {
        for command in ["shrink", "replay"] {
            let line = format!("tempter {command} a.in --json -- sh fussy.sh");
            let ran = folder.write("a.in", &text).shell(&line).exits(0);
            assert_eq!(warnings(&ran.json()), kinds);
            assert!(kinds.is_empty() || !ran.stderr.contains("nothing fails"));
        }
    }
    folder
        .shell("tempter replay a.in --deny-warnings -- sh fussy.sh")
        .exits(1)
        .prints("untidy-input");
}
