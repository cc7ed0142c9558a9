//! A C or C++ `tempter_solve` as the subject of every command.

use serde_json::Value;

use crate::harness::{Folder, Language, Ran, SAMPLE, cases, has};

const RIGHT: &str = include_str!("../../examples/c-solver/solver.c");

/// The example, with `fault` just before its last line. `floor`, `start` and `door` are known there.
pub fn with_fault(fault: &str) -> String {
    RIGHT.replace("    return parity", &format!("    {fault}\n    return parity"))
}

pub fn finding(folder: &Folder, ran: Ran) -> (Value, String) {
    let finding = ran.exits(1).json()["findings"][0].clone();
    let input = folder.read(finding["input"].as_str().unwrap()).replace('\n', " ");
    (finding, input)
}

#[test]
fn a_right_function_passes_every_command() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    // It prints, has no header, and in C++ has no `extern "C"`.
    let chatty = with_fault(r#"puts("NO");"#).replace("\"tempter.h\"", "<stdio.h>");
    folder.write("a.c", RIGHT).write("b.cpp", chatty);
    folder.write("data/1.in", format!("Sample\n{SAMPLE}").replace('\n', "\r\n"));
    for line in [
        "diff a.c --count 300 --max-side 4 --no-fix",
        "shrink data/1.in b.cpp",
        "replay data b.cpp",
    ] {
        let report = folder.run(&format!("{line} --json")).exits(0).json();
        assert!(report["cases"] != 0 && report["warnings"] == serde_json::json!([]), "{report}");
    }
    let census =
        folder.run("census a.c --rows 3 --cols 4 --json").exits(0).says("will take").json();
    assert_eq!([&census["mazes"], &census["yes"]], [135_168, 139_586]);
    folder.run("grade data a.c").prints("verdicts    1 AC");
}

#[test]
#[ignore = "slow"]
fn a_crash_an_exit_or_an_endless_loop_is_a_finding_with_its_maze() {
    if !has(Language::Cpp) {
        return;
    }
    for (fault, verdict) in [
        ("*(volatile int *)0 = 0;", "RE"),
        ("__builtin_exit(0);", "RE"),
        ("for (volatile int on = 1; on;) {}", "TLE"),
    ] {
        let folder = Folder::new();
        folder.write("a.c", with_fault(&format!("if (steps == 3 && !floor) {fault}")));
        for command in ["diff --max-side 3 --no-fix", "census --rows 2 --cols 3"] {
            let ran = folder.run(&format!("{command} a.c --time-limit 0.05 --json"));
            let (finding, input) = finding(&folder, ran);
            assert!(finding["verdict"] == verdict && input.starts_with("2 2 3 DS XX "), "{input}");
        }
    }
}

#[test]
fn the_linker_decides_what_a_source_is() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    folder.write("1.in", SAMPLE).write("solver.c", RIGHT);
    for source in [
        "#include \"solver.c\"".to_owned(),
        format!("{RIGHT}#ifdef LOCAL\nint main() {{}}\n#endif"),
    ] {
        folder.write("a.c", source).run("replay 1.in a.c").exits(0);
    }
    folder
        .write("a.c", "int solve(void) { return 0; } // main()")
        .run("diff a.c")
        .exits(2)
        .says("neither main nor tempter_solve");
    for name in ["a.c", "a.cpp"] {
        let ran = folder
            .write(name, "int tempter_solve(int rows) { return 0; }")
            .run(&format!("diff {name}"));
        ran.exits(2).says("must be: int tempter_solve(int rows, int cols");
    }
}

#[test]
#[ignore = "slow"]
fn the_census_finds_a_needle_that_diff_misses() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    folder.write("a.c", with_fault("if (rows == 4 && cols == 4 && steps == 9 && floor == 0x0f000e0b && start == 4) return 1;"));
    folder.run("diff a.c --seed 1 --count 3000 --max-side 4").exits(0);
    let (_, input) = finding(&folder, folder.run("census a.c --rows 4 --cols 4 --json"));
    assert!(cases(&input).len() == 1 && input.starts_with("4 4 9 ..S. "), "{input}");
}
