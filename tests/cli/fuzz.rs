//! `tempter fuzz`, with real libFuzzer.

use crate::function::{finding, with_fault};
use crate::harness::{Folder, Language, Ran, SAMPLE, has, repo, signal, wait_until};

/// The reference mazes are seeds, so this also holds the fuzzer's own oracle to a right answer.
#[test]
#[ignore = "slow"]
fn a_right_function_runs_clean_and_its_corpus_is_kept() {
    if !has(Language::Clang) {
        return;
    }
    let folder = Folder::new();
    folder
        .write("a.c", with_fault("if (steps > 99)\n return 1;"))
        .write("fuzz-corpus/1.in", SAMPLE);
    let seeds = repo("tests/data/lengths.in");
    let fuzz = |seconds| {
        folder.run(&format!("fuzz a.c --time {seconds} --json --junit a.xml --seeds {seeds}"))
    };
    // A busy machine needs longer to get through the seeds.
    let is_through =
        |ran: &Ran| ran.code != Some(2) && ran.json()["coverage"]["unreached_lines"][2].is_null();
    let report = [3, 12, 50].into_iter().map(fuzz).find(is_through).unwrap().exits(0).json();
    let coverage = &report["coverage"];
    assert_eq!(coverage["reached"].as_u64().unwrap() + 2, coverage["branches"], "{coverage}");
    let source = folder.read("a.c");
    let line = |at: usize| {
        source.lines().nth(coverage["unreached_lines"][at].as_u64().unwrap() as usize - 1)
    };
    // T is never 0, and never above 49.
    assert!(line(0).unwrap().contains("steps == 1 &&") && line(1) == Some(" return 1;"));
    assert!(report["yes"] != 0 && !folder.list("fuzz-corpus/libfuzzer").is_empty());
    assert!(folder.read("fuzz-corpus/1.in") == SAMPLE && folder.read("a.xml").contains("fuzzing"));
}

#[test]
#[ignore = "slow"]
fn each_kind_of_failure_ends_as_a_shrunk_finding_that_replays() {
    if !has(Language::Clang) {
        return;
    }
    for (name, fault, verdict, report) in [
        ("a.c", "return 1;", "WA", ""),
        ("a.cpp", "throw 1;", "RE", ""),
        ("a.c", "parity += 2 * grid[0][cols + 1];", "RE", "heap-buffer-overflow"),
        ("a.c", "parity += 2147483646;", "RE", "signed integer overflow"),
        ("a.c", "for (volatile int on = 1; on;) {}", "TLE", ""),
    ] {
        let folder = Folder::new();
        folder.write(name, with_fault(&format!("if (steps == 3 && !floor) {fault}")));
        let (finding, input) =
            finding(&folder, folder.run(&format!("fuzz {name} --time-limit 0.2 --json")));
        assert!(finding["verdict"] == verdict && input.starts_with("2 2 3 DS XX "), "{finding}");
        assert!(finding["stderr"].as_str().unwrap_or("").contains(report), "{finding}");
        folder.shell(finding["replay"].as_str().unwrap()).exits(1);
    }
}

#[test]
#[ignore = "slow"]
fn a_run_that_ends_in_a_hang_or_before_its_seeds_is_no_pass() {
    if !has(Language::Clang) {
        return;
    }
    let folder = Folder::new();
    folder.write("a.c", with_fault("for (volatile int on = steps == 3; on;) {}"));
    // libFuzzer itself would wait for two seconds.
    let ran = folder.run("fuzz a.c --time 1.5 --max-side 3 --time-limit 0.1 --json");
    assert_eq!(finding(&folder, ran).0["verdict"], "TLE");

    let slow = format!("#include <unistd.h>\n{}", with_fault("if (steps == 1) usleep(200000);"));
    let line = format!("fuzz b.c --time 0.5 --seeds {}", repo("tests/data/lengths.in"));
    folder.write("b.c", slow).run(&line).exits(2).says("got through its seeds");
}

#[test]
#[ignore = "slow"]
fn a_seed_reaches_a_fault_that_no_comparison_leads_to() {
    if !has(Language::Clang) {
        return;
    }
    let folder = Folder::new();
    // The first test is of a hash, whose value libFuzzer cannot work back from.
    let floor: u64 = 0x15_0a_15_1a;
    let hash = floor.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 8;
    folder.write(
        "a.c",
        with_fault(&format!("if (floor * 0x9e3779b97f4a7c15u >> 8 == {hash}u) return 1;")),
    );
    folder.write("seed.in", "4 5 1 S.X.. .X.X. X.D.X .X.X.");
    let (_, input) = finding(&folder, folder.run("fuzz a.c --seeds seed.in --json"));
    assert!(input.starts_with("4 5 1 "), "{input}");
}

#[test]
#[ignore = "slow"]
fn what_cannot_be_fuzzed_says_what_to_do() {
    let folder = Folder::new();
    folder.write("a.c", with_fault("")).write("b.c", "int main() {}").write("c.py", "");
    folder.run("fuzz b.c").exits(2).says("use `tempter diff b.c`");
    folder.run("fuzz c.py").exits(2).says("use `tempter diff c.py`");
    let without_clang = folder.command("fuzz a.c").env("CLANG", "no-such-clang").output().unwrap();
    Ran::from(without_clang).exits(2).says("apt install clang libclang-rt-dev");
    if has(Language::Clang) {
        folder.write("d.c", "int other;").run("fuzz d.c").exits(2).says("neither main nor");
        folder.run("fuzz a.c --flags -resource-dir=none").exits(2);
    }
}

#[test]
fn an_interrupted_fuzzer_reports_what_it_did() {
    if has(Language::Clang) {
        let folder = Folder::new();
        let child =
            folder.write("a.c", with_fault("")).command("fuzz a.c --time 1000 --json").spawn();
        wait_until(|| !folder.list("fuzz-corpus").is_empty());
        let report = signal(child.unwrap(), "INT").exits(130).json();
        assert!(report["interrupted"] == true && report["mazes"] != 0, "{report}");
    }
}

#[test]
#[ignore = "slow"]
fn a_wrong_answer_that_the_oracles_do_not_see_again_is_no_finding_and_no_pass() {
    if has(Language::Clang) {
        let late = "static int calls; if (++calls > 20000) return 1;";
        let ran = Folder::new().write("a.c", with_fault(late)).run("fuzz a.c --json");
        let report = ran.exits(2).says("state that builds up").json();
        assert!(report["unconfirmed"] == "WA" && report["findings"] == serde_json::json!([]));
    }
}

#[test]
fn a_corpus_that_cannot_be_kept_is_known_at_once() {
    if has(Language::Clang) {
        let folder = Folder::new();
        // Not even root can create a file there.
        folder
            .write("a.c", with_fault(""))
            .shell("mkdir c; ln -s /proc/self/fdinfo c/libfuzzer")
            .exits(0);
        folder.run("fuzz a.c --corpus c").exits(2).says("cannot keep the corpus in ");
    }
}
