//! What a student builds, reads, and does next.

use std::io::{BufRead, BufReader};

use crate::harness::edited;
use crate::harness::{Folder, Language, Ran, SAMPLE, has, signal, xml_elements};
use crate::programs::cpp;

const QUICKLY: &str = "--seed 1 --count 20 --max-side 3 --no-fix";

/// Each warning's kind, and the source of its line.
fn warnings(name: &str, source: &str) -> Vec<(String, String)> {
    let report = Folder::new()
        .write(name, source)
        .run(&format!("diff {name} {QUICKLY} --json"))
        .exits(0)
        .json();
    let warning = |warning: &serde_json::Value| {
        let line = warning["line"]
            .as_u64()
            .map_or("", |line| source.lines().nth(line as usize - 1).unwrap());
        (warning["kind"].as_str().unwrap().to_owned(), line.trim().to_owned())
    };
    report["warnings"].as_array().unwrap().iter().map(warning).collect()
}

#[track_caller]
fn warns(name: &str, source: &str, expected: &[(&str, &str)]) {
    let found = warnings(name, source);
    let matches = |((kind, line), (wanted, text)): (&(String, String), &(&str, &str))| {
        kind == wanted && line.contains(text)
    };
    assert!(found.len() == expected.len() && found.iter().zip(expected).all(matches), "{found:?}");
}

#[test]
fn code_from_visual_studio_and_dev_cpp_is_built_and_warned_of() {
    if !has(Language::Cpp) {
        return;
    }
    let source = edited(
        "flag.c",
        &[
            (
                "#include <stdio.h>",
                "#include \"stdafx.h\"\n#include <conio.h>\n#include <windows.h>",
            ),
            ("int main(void)", "int _tmain(int argc, _TCHAR *argv[])"),
            ("scanf(\" %c\", &map[i][j]);", "scanf_s(\" %c%n\", &map[i][j], 1, &argc);"),
            (
                "    return 0;",
                "fflush(stdin);\nsystem(\"PAUSE\");\ngetch();\n#ifdef LOCAL\ngets(0);\n#endif",
            ),
        ],
    );
    let not_standard = ["stdafx", "conio", "windows", "scanf_s"].map(|text| ("not-standard", text));
    let expected =
        [&not_standard[..], &[("fflush-stdin", "fflush"), ("system-pause", "PAUSE")]].concat();
    for name in ["a.c", "a.cpp"] {
        warns(name, &source, &expected);
    }
}

#[test]
fn a_missing_header_and_a_name_of_the_library_are_mended_and_warned_of() {
    if !has(Language::Cpp) {
        return;
    }
    let source = edited(
        "streams.cpp",
        &[
            (
                "struct Maze {",
                "#include <cmath>\n#include <ctime>\nint time;\nint y1[4];\nint end;\nstruct Maze {",
            ),
            (
                "Maze maze;",
                "Maze maze;\nmemset(y1, 0, sizeof y1);\ntime = end = maze.rows.end() - std::end(maze.rows);",
            ),
        ],
    );
    let clashes = ["int time", "int y1", "int end"].map(|text| ("name-clash", text));
    warns("a.cpp", &source, &[&[("missing-header", "memset")], &clashes[..]].concat());
}

#[test]
#[ignore = "slow"]
fn what_is_right_here_and_may_fail_on_the_judge_is_warned_of() {
    if has(Language::Cpp) {
        let early =
            ("if (a < 0 ||", "if (*(volatile char *)&map[0][b] == '?') continue;\nif (a < 0 ||");
        warns("a.c", &edited("flag.c", &[early]), &[("undefined-behaviour", "volatile")]);
        let large = ("int i, j;", "int i, j; volatile char notes[3 << 20]; notes[0] = 1;");
        warns("a.c", &edited("flag.c", &[large]), &[("large-stack", "")]);
    }
    if has(Language::Java) {
        let source = edited("Scanning.java", &[("class Main", "public class Bone")]);
        warns("Bone.java", &source, &[("class-name", "class Bone")]);
    }
}

#[test]
fn a_real_compile_error_shows_the_first_few_under_the_users_name() {
    if !has(Language::Cpp) {
        return;
    }
    let typos: String = (1..40).map(|number| format!("typo{number} = 1;\n")).collect();
    let folder = Folder::new();
    folder.write("a.cpp", format!("#include <ctime>\nint time;\nvoid main() {{\n{typos}}}"));
    let ran = folder.run("diff a.cpp").exits(2).says("\na.cpp:4:").says("There are more errors");
    assert!(!ran.stderr.contains("typo4") && !ran.stderr.contains("tempter-"), "{}", ran.stderr);
}

#[test]
fn what_is_no_command_is_taken_for_a_program() {
    let folder = Folder::new();
    folder.write("d.js", "x").run("d.js").exits(2).says("tempter -- node my.js");
    folder.write("my.ccp", "x").run("my.ccp").exits(2).says("If its extension is mistyped");
    folder.run("-- no-such-command d.js").exits(2).says("cannot run no-such-command");
    folder.write("a.cpp", " \n").run("a.cpp").exits(2).says("a.cpp is empty");
    folder.run("dif").exits(2).says("a similar subcommand exists");
}

#[test]
fn a_mark_that_was_pasted_is_named_with_its_line() {
    let folder = Folder::new();
    if has(Language::Cpp) {
        folder.write("a.cpp", "int main() {\n    return 0；\n}\n");
        folder.run("a.cpp").exits(2).says("Line 2 has a full-width or curly ； at column 13");
    }
    if has(Language::Python) {
        folder.write("a.py", "if True:\n\u{a0}   pass\n");
        folder.run("a.py").exits(2).says("Line 2 has a no-break space at column 1");
    }
}

#[test]
fn a_source_that_notepad_saved_as_text_gets_what_to_do() {
    let folder = Folder::new();
    for typed in ["my.cpp", "my.cpp.txt"] {
        folder
            .write("my.cpp.txt", "int main() {}")
            .run(&format!("diff {typed}"))
            .exits(2)
            .says("Rename it to my.cpp,");
    }
}

#[test]
#[ignore = "slow"]
fn a_report_leads_with_one_finding_and_a_pass_is_short() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    cpp(
        &folder,
        "while (read_case()) { if (n == 4) abort(); say(t < open_cells - 1 && solve()); }",
    );
    let ran = folder
        .run("diff my.cpp --seed 1 --no-fix")
        .exits(1)
        .prints("\nAlso: Runtime error on findings/re-");
    assert!(ran.stdout.starts_with("Wrong answer from my.cpp\n  mistake "), "{}", ran.stdout);

    cpp(&folder, "while (read_case()) puts(solve() ? \"yes\" : \"no\");");
    let ran = folder.run("diff my.cpp --seed 1 --out other --no-fix").exits(1);
    assert!(!ran.stdout.contains("  why ") && !ran.stdout.contains("  cause "), "{}", ran.stdout);

    cpp(&folder, "while (read_case()) say(solve());");
    let ran = folder.run("diff my.cpp --seed 1 --count 9 --time-limit 0.5 --out third").exits(0);
    let ran = ran
        .prints(" cases; the slowest file took 0.")
        .prints(" s of 0.5 s.")
        .prints("If the judge still");
    assert!(
        ran.stdout.lines().count() <= 8 && !ran.stdout.contains("exhaustive"),
        "{}",
        ran.stdout
    );
}

#[test]
#[ignore = "slow"]
fn a_failure_that_passes_one_run_in_eight_is_called_intermittent() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    let luck = "unsigned char luck; getentropy(&luck, 1);";
    cpp(&folder, &format!("{luck} while (read_case()) say(solve() == (luck % 8 == 0));"));
    let report = folder.run("diff my.cpp --seed 1 --json --no-fix").exits(1).json();
    let rate = &report["findings"][0]["intermittent"];
    assert!(rate["failed"].as_u64().unwrap() < rate["runs"].as_u64().unwrap(), "{rate}");
}

#[test]
#[ignore = "slow"]
fn earlier_findings_of_the_same_program_are_run_first() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    let wrong = edited("flag.c", &[("seen[sx][sy] = 1;", "")]);
    folder.write("week 3/我的.c", &wrong).write("other.c", &wrong);
    let diff = |name: &str| folder.run(&format!("diff '{name}' {QUICKLY} --json"));
    let first = diff("week 3/我的.c").exits(1).json();
    let input = first["findings"][0]["input"].as_str().unwrap();
    assert!(input.starts_with("findings/wa-2x2-我的-c-"), "{input}");
    assert_eq!(diff("other.c").exits(1).json()["earlier"], serde_json::json!([]));
    let earlier = |passes: bool| serde_json::json!([{ "input": input, "passes": passes }]);
    assert_eq!(diff("week 3/我的.c").exits(1).json()["earlier"], earlier(false));

    folder.write("week 3/我的.c", edited("flag.c", &[]));
    assert_eq!(diff("./week 3/我的.c").exits(0).json()["earlier"], earlier(true));
    folder.run(&format!("diff 'week 3/我的.c' {QUICKLY}")).prints(&format!("now passes  {input}"));
}

#[test]
#[ignore = "slow"]
fn watching_runs_again_on_each_save_and_outlives_a_compile_error() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    folder.write("a.c", "int main( {");
    let mut child = folder.command(&format!("diff a.c {QUICKLY} --watch")).spawn().unwrap();
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let mut wait =
        || assert!(lines.any(|line| line.starts_with("Done at ") && line.contains("for a.c")));
    for edits in [&[("step == t", "step <= t")][..], &[]] {
        wait();
        folder.write("a.c", edited("flag.c", edits));
    }
    wait();
    signal(child, "INT")
        .exits(130)
        .prints("Wrong answer")
        .prints("Passed ")
        .prints("now pass: 1 of 1");
    folder.run("diff --watch").exits(2).says("needs a program's file");
}

#[test]
fn a_finding_is_drawn_with_its_text_as_text() {
    let folder = Folder::new();
    folder.write("<a&b>", "#!/bin/sh\necho '<script>'").shell("chmod +x ./*").exits(0);
    folder.run("diff './<a&b>' --svg a.svg").exits(1);
    let picture = folder.read("a.svg");
    assert!(
        picture.contains("&lt;script&gt;") && !xml_elements(&picture).contains(&"script".into())
    );
    folder.run("diff --count 1 --svg b.svg").exits(0).says("nothing was drawn");
    assert!(!folder.path("b.svg").exists());
    folder.run("diff --count 1 --svg './<a&b>'").exits(2).says("left alone");
}

#[test]
#[ignore = "slow"]
fn chinese_follows_the_locale_or_the_flag_and_never_reaches_json() {
    let folder = Folder::new();
    folder.write("1.in", SAMPLE).write("bad.in", "2 2 1\nS#\n.D\n");
    folder.write("a", "#!/bin/sh\ncat >/dev/null; echo No").shell("chmod +x a").exits(0);
    let in_chinese =
        |line: &str| Ran::from(folder.command(line).env("LC_ALL", "zh_CN.UTF-8").output().unwrap());
    in_chinese("solve --explain 1.in").prints("第 1 组：4x4，T = 5：NO");
    in_chinese("solve --explain 1.in --lang en").prints("Case 1: 4x4, T = 5: NO");
    folder.run("--lang zh solve bad.in").exits(2).says("错误： bad.in:2:2: 第 1 组：'#' 不是格子");

    let report =
        in_chinese("diff a").exits(1).prints("答案错误").prints("  错误原因    程序输出了 \"No\"");
    assert!(
        report.stdout.lines().all(|line| line.contains("tempter replay")
            || unicode_width::UnicodeWidthStr::width(line) < 80)
    );
    assert!(in_chinese("diff a --json --lang zh").exits(1).stdout.is_ascii());
    assert!(
        folder
            .list("findings")
            .iter()
            .all(|name| folder.read(&format!("findings/{name}")).is_ascii())
    );
}
