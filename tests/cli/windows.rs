//! What a Windows user meets. `scripts/windows` runs these under Wine.

use std::fs;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::process::CommandExt;
use std::process::Command;

use crate::harness::{Folder, Language, Ran, SAMPLE, cells, has, path_with_tempter};

const WRONG_CPP: &str = include_str!("../../examples/my.cpp");
const RIGHT_CPP: &str = include_str!("../../assets/submissions/three_rules.cpp");
const RIGHT_PYTHON: &str = include_str!("../programs/right/three_rules.py");
const QUICKLY: &str = "--seed 1 --count 20 --max-side 3";

/// It misbehaves as HOW says.
const UNRULY: &str = r#"
#include <process.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>
static void *volatile kept;
int main(int argc, char **argv) {
    const char *how = argc > 1 ? "holds-a-file" : HOW;
    if (!strcmp(how, "spins")) for (volatile int turn = 0;; turn++) {}
    if (!strcmp(how, "crashes")) *(volatile int *)0 = 1;
    if (!strcmp(how, "aborts")) ExitProcess(0xC0000409);
    if (!strcmp(how, "floods")) for (;;) puts("YES YES YES YES YES YES YES YES YES YES YES YES");
    if (!strcmp(how, "grows")) for (int part = 0; part < 200; part++) memset(kept = malloc(1 << 20), 1, 1 << 20);
    if (!strcmp(how, "starts-a-child")) _spawnl(_P_NOWAIT, argv[0], "child", "child", NULL);
    if (!strcmp(how, "holds-a-file")) CreateFileA(HELD, GENERIC_WRITE, 0, 0, OPEN_ALWAYS, 0, 0);
    if (strcmp(how, "returns")) Sleep(1000000);
    return -1;
}
"#;

#[test]
fn a_wrong_program_is_shrunk_and_its_replay_command_pastes_into_cmd() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    folder.write(r"第三周 作业\a&b.cpp", WRONG_CPP.replace('\n', "\r\n"));
    let report = folder.run(r#""第三周 作业\a&b.cpp" --seed 1 --no-fix --json"#).exits(1).json();
    let finding = &report["findings"][0];
    assert_eq!(cells(&folder.read(finding["input"].as_str().unwrap())), 4);
    assert_eq!(finding["diagnoses"][0]["kind"], "revisits");

    let mut cmd = Command::new("cmd");
    cmd.env("PATH", path_with_tempter());
    cmd.arg("/c").raw_arg(finding["replay"].as_str().unwrap()).current_dir(folder.path(""));
    Ran::from(cmd.output().unwrap()).exits(1).prints(r"Wrong answer from 第三周 作业\a&b.cpp");
}

#[test]
fn bench_counts_blocks_or_says_that_the_compiler_cannot() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    folder.write("a.c", include_str!("../../examples/c-solver/solver.c"));
    let ran =
        folder.write("a.in", "2 2 1 SD .. 0 0 0").run("bench a.c a.in --time 0 --json").exits(0);
    let unit = if ran.stderr.contains("cannot count basic blocks") { "seconds" } else { "blocks" };
    assert_eq!(ran.json()["unit"], unit);
}

#[test]
fn python_is_found_and_judged() {
    if !has(Language::Python) {
        return;
    }
    let folder = Folder::new();
    folder.write("错.py", RIGHT_PYTHON.replace("distance == left == 0", "distance == 0"));
    let report = folder.run("diff 错.py --seed 1 --no-fix --json").exits(1).json();
    assert_eq!(cells(&folder.read(report["findings"][0]["input"].as_str().unwrap())), 6);
    folder.write("对.py", RIGHT_PYTHON).run(&format!("diff 对.py {QUICKLY}")).exits(0);
}

#[test]
fn a_right_program_passes_with_what_students_write() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    let start = "#include <conio.h>\n#include <mine.h>\nstruct Pause { ~Pause() { auto key = getch(); } } pause_at_exit;\n";
    folder
        .write("a.cpp", start.to_owned() + &RIGHT_CPP.replace("&m, &t) == 3", "&m, &t) == THREE"));
    folder.write(r"my headers\new\mine.h", "#define THREE 3");
    let flags = r#"--flags "-I'my headers\new'""#;
    folder.run(&format!("diff a.cpp {QUICKLY} {flags}")).exits(0).prints("conio.h");
}

#[test]
fn each_way_to_misbehave_has_its_verdict_and_leaves_no_process() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    folder.write("a.in", "2 2 1\nSD\n..\n0 0 0\n");
    let held = folder.path("held");
    for (how, verdict, cause) in [
        ("spins", "TLE", "CPU"),
        ("crashes", "RE", "STATUS_ACCESS_VIOLATION (0xC0000005)"),
        ("aborts", "RE", "an abort (0xC0000409)"),
        ("returns", "RE", "exited with status -1"),
        ("floods", "OLE", ""),
        ("grows", "MLE", "32 MiB"),
        ("starts-a-child", "TLE", "idle"),
    ] {
        let limit = if verdict == "TLE" { "0.3" } else { "5" };
        folder.write("a.c", format!("#define HOW {how:?}\n#define HELD {held:?}\n{UNRULY}"));
        let report = folder.run(&format!("replay a.in a.c --time-limit {limit} --json"));
        let finding = &report.exits(1).json()["findings"][0];
        assert_eq!(finding["verdict"], verdict, "{how}: {finding}");
        assert!(finding["cause"].as_str().unwrap().contains(cause), "{how}: {finding}");
    }
    // The grandchild shared this file with nobody while it lived.
    fs::OpenOptions::new().write(true).open(held).unwrap();
}

#[test]
fn wildcards_are_expanded_and_a_function_is_built() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    folder
        .write("1.in", SAMPLE)
        .write("solver.c", include_str!("../../examples/c-solver/solver.c"));
    folder.write("坏.c", "int main() {\n    return 0\n}");
    folder.run("grade 1.in *.c").prints("1 AC, 1 CE").prints("坏.c:");
    folder.run("census solver.c --rows 2 --cols 3").exits(0);
}

#[test]
fn a_missing_compiler_or_sanitizer_is_explained() {
    let folder = Folder::new();
    let mut command = folder.write("a.cpp", RIGHT_CPP).command("a.cpp");
    Ran::from(command.env("CXX", "gone.exe").output().unwrap()).exits(2).says("Install Dev-C++");
    folder.run("a.cpp --sanitize").exits(2).says("no sanitizers");
}

#[test]
fn a_file_that_another_program_holds_is_waited_for_and_then_named() {
    const SHARE_READ: u32 = 1;
    let (folder, line) = (Folder::new(), "gen --seed 1 --max-side 3 -o a.in");
    let hold = || {
        fs::OpenOptions::new().read(true).share_mode(SHARE_READ).open(folder.path("a.in")).unwrap()
    };
    folder.write("a.in", "old");
    let (scanner, running) = (hold(), folder.command(line).spawn().unwrap());
    std::thread::sleep(std::time::Duration::from_secs(2));
    drop(scanner);
    Ran::from(running.wait_with_output().unwrap()).exits(0);
    assert!(folder.read("a.in").ends_with("0 0 0\n"));

    let _excel = hold();
    folder.run(line).exits(2).says("a.in is open in another program");
}

#[test]
fn a_sheet_that_is_opened_during_a_run_loses_nothing() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    // It keeps the run going until the test holds the sheet.
    let waits = format!(
        "#include <stdio.h>\n#include <windows.h>\nint main() {{ fopen({:?}, \"w\"); \
         while (!fopen({:?}, \"r\")) Sleep(20); puts(\"NO\\nYES\"); }}",
        folder.path("started"),
        folder.path("m.csv")
    );
    folder.write("1.in", SAMPLE).write("a.c", waits);
    let running = folder
        .command("grade 1.in a.c --time-limit 60 --marks m.csv --csv a.csv --no-sandbox")
        .spawn()
        .unwrap();
    crate::harness::wait_until(|| folder.path("started").exists());
    let _excel = fs::OpenOptions::new()
        .write(true)
        .create_new(true)
        .share_mode(1)
        .open(folder.path("m.csv"))
        .unwrap();
    Ran::from(running.wait_with_output().unwrap()).exits(2).says("its new content is in");
    let kept = folder.list("").into_iter().find(|name| name.starts_with(".tempter-")).unwrap();
    assert!(
        folder.read(&kept).contains("\"a.c\",100,100") && folder.read("a.csv").contains("\"AC\"")
    );
}

/// The stand-in is g++ under clang's name. It refuses what clang for Microsoft's libraries would.
#[test]
fn clang_gets_no_flag_that_it_refuses_and_its_dll_is_found() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    let stand_in = r#"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>
int main(int count, char **words) {
    if (count == 1) return strstr(getenv("PATH"), "asan-is-here") ? puts("NO\nYES") < 0 : 0xC0000135;
    if (!strcmp(words[1], "-print-runtime-dir")) return puts("C:\\asan-is-here") < 0;
    for (int at = 1; at < count; at++) {
        if (!strcmp(words[at], "-lm") || !strcmp(words[at], "-static")) return 1;
        if (!strcmp(words[at], "-o")) CopyFileA(words[0], words[at + 1], 0);
    }
}"#;
    folder.write("clang.cpp", stand_in).write("a.cpp", "int main() {}").write("1.in", SAMPLE);
    let mut compiler = crate::harness::tool(Language::Cpp);
    if compiler.is_absolute() {
        // An old g++ cannot link from a folder with a space in its name.
        let short =
            format!("/c for %I in (\"{}\") do @echo %~sI", compiler.parent().unwrap().display());
        let printed = Ran::from(Command::new("cmd").raw_arg(short).output().unwrap()).stdout;
        compiler = std::path::Path::new(printed.trim()).join("g++.exe");
    }
    let mut build = Command::new(&compiler);
    build.args(["clang.cpp", "-static", "-o", "clang++.exe"]).current_dir(folder.path(""));
    if compiler.is_absolute() {
        build.env("PATH", compiler.parent().unwrap());
    }
    Ran::from(build.output().unwrap()).exits(0);
    let mut replay = folder.command("replay 1.in a.cpp --sanitize");
    Ran::from(replay.env("CXX", folder.path("clang++.exe")).output().unwrap()).exits(0);
}

#[test]
fn a_class_is_refused_until_the_lack_of_a_sandbox_is_accepted() {
    let folder = Folder::new();
    folder.write("1.in", SAMPLE).write("a.cpp", RIGHT_CPP);
    let refused = folder.command("").args(["grade", "1.in", "a.cpp"]).output().unwrap();
    Ran::from(refused).exits(2).says("--no-sandbox");
}
