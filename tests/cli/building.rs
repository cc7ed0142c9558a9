//! Building people's programs: old code, code that does not build, and the sanitizers.

use crate::harness::{Folder, Language, SAMPLE, has, repo, repo_path};
use crate::programs::cpp;

#[test]
#[ignore = "slow"]
fn old_contest_code_builds() {
    if !has(Language::Cpp) {
        return;
    }
    // The GBK comment ends in the byte of a backslash. `byte` and `gets` need an old standard.
    let old: &[u8] = b"#include <bits/stdc++.h>\nusing namespace std;\n// \xD5\x5C\n__int64 byte;\nchar line[99];\n\
        main() { gets(line); byte = 1; puts(\"NO\\nYES\"); }";
    let folder = Folder::new();
    folder
        .write("我的 $(code)/-a.CPP", old)
        .feed("replay - --program '我的 $(code)/-a.CPP'", SAMPLE)
        .exits(0);
    for (name, main) in [("b.c", "void main"), ("b.cpp", "void\tmain "), ("c.c", "int main")] {
        let body = "for (__int64 i = 0; i < 1; i++) if (puts(\"NO\\nYES\") > 99) exit(0);";
        let early = if main.starts_with("void") { "return;" } else { "" };
        folder.write(
            name,
            format!("#include <stdio.h>\n#include <stdlib.h>\n{main}() {{ {body} {early} }}"),
        );
        folder.feed(&format!("replay - --program {name}"), SAMPLE).exits(0);
    }
    folder.write(
        "a.c",
        "#include <math.h>\nmain(n) { int class = sqrt(n); puts(WORDS); return class - 1; }",
    );
    folder.feed(r#"replay - --program a.c --flags "-DWORDS='\"NO\\nYES\"'""#, SAMPLE).exits(0);
}

#[test]
#[ignore = "slow"]
fn code_that_only_old_compilers_take_builds() {
    if has(Language::Cpp) {
        for program in std::fs::read_dir(repo_path("tests/programs/old")).unwrap() {
            let program = repo(program.unwrap().path().to_str().unwrap());
            Folder::new().feed(&format!("replay - {program}"), SAMPLE).exits(0);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_sanitized_program_gets_fixed_addresses() {
    let folder = Folder::new();
    // A container may forbid it.
    if has(Language::Cpp) && folder.shell("setarch -R true").code == Some(0) {
        let source = "#include <stdio.h>\n#include <sys/personality.h>\n\
            int main() { if (personality(-1) & ADDR_NO_RANDOMIZE) puts(\"NO\\nYES\"); }";
        folder.write("a.c", source).feed("replay - a.c --sanitize", SAMPLE).exits(0);
    }
}

#[test]
fn what_cannot_be_built_or_run_exits_2() {
    let folder = Folder::new();
    folder.write("a.cpp", "int main() { oops }").write("a.txt", "words");
    crate::harness::Ran::from(
        folder.command("diff a.cpp").env("CXX", "no-such-compiler").output().unwrap(),
    )
    .exits(2)
    .says(if cfg!(target_os = "macos") { "xcode-select" } else { "Install g++" });
    folder.run("diff gone.cpp").exits(2).says("cannot read gone.cpp");
    folder.run("diff a.txt").exits(2).says("the command that runs it after --");
    folder.run("diff -- no-such-command").exits(2).says("cannot run no-such-command");
    folder.run("diff fast").exits(2).says("--solver fast");
    folder.run("diff --sanitize").exits(2).says("needs a program");
    folder.run("diff a.cpp --solver fast").exits(2);
    if has(Language::Cpp) {
        folder.run("diff a.cpp").exits(2).says("a.cpp does not compile").says("oops");
    }
}

#[test]
fn the_sanitizers_report_is_shown() {
    if has(Language::Cpp) {
        let folder = Folder::new();
        cpp(
            &folder,
            "while (read_case()) { volatile int *rows = new int[n]; rows[n] = 0; say(solve()); }",
        );
        folder
            .feed("replay - --program my.cpp --sanitize", SAMPLE)
            .exits(1)
            .prints("on case 1 of 2")
            .prints("heap-buffer-overflow");
    }
}

#[test]
#[ignore = "slow"]
fn the_exit_status_counts_whatever_the_source_says_of_void_main() {
    if !has(Language::Cpp) {
        return;
    }
    let int_main = "int main() { puts(WORDS); return 3; }";
    for (source, status) in [
        (format!("/* void main() */ {int_main}"), 1),
        (format!("const char *old = \"void main() {{}}\"; {int_main}"), 1),
        (format!("#if 0\nvoid main() {{ it's old }}\n#endif\n{int_main}"), 1),
        ("void main() { puts(WORDS); exit(3); }".to_owned(), 1),
        ("void main(void);\nvoid /* ! */ main(void) { puts(WORDS); }".to_owned(), 0),
        ("void main(int n, char *words[]) { if (n == 1) puts(WORDS); }".to_owned(), 0),
    ] {
        let head = "#include <stdio.h>\n#include <stdlib.h>\n#define WORDS \"NO\\nYES\"";
        for name in ["a.c", "a.cpp"] {
            let folder = Folder::new();
            folder.write(name, format!("{head}\n{source}\n"));
            let ran = folder.feed(&format!("replay - --program {name}"), SAMPLE).exits(status);
            assert_eq!(ran.stdout.contains("status 3"), status == 1, "{source}");
        }
    }
}

#[test]
fn a_tool_that_cannot_work_is_not_the_sources_fault() {
    let folder = Folder::new();
    folder
        .write("1.in", SAMPLE)
        .write("a.c", "int main() {}")
        .write("a.java", "class Main {}")
        .write("a.py", "1");
    let broken = "cannot build even an empty program";
    for (variable, file, complaint, status, cause) in [
        ("CC", "a.c", "error: writing a.o: No space left on device", 1, "there is no room"),
        ("CC", "a.c", "xcrun: error: invalid active developer path", 1, broken),
        ("JAVAC", "a.java", "Unable to locate a Java Runtime.", 1, broken),
        ("PYTHON", "a.py", "No suitable Python runtime found", 103, broken),
        ("PYTHON", "a.py", "No installed Python found", 112, broken),
    ] {
        let tool = format!("sh -c 'echo {complaint}; exit {status}'");
        let output =
            folder.command(&format!("grade 1.in {file} --json")).env(variable, tool).output();
        let program = &crate::harness::Ran::from(output.unwrap()).exits(2).json()["programs"][0];
        assert!(
            program["verdict"].is_null() && program["cause"].as_str().unwrap().contains(cause),
            "{program}"
        );
    }
}

#[test]
fn globals_may_have_the_names_of_the_library() {
    if has(Language::Cpp) {
        let source = "#include <cstdio>\n#include <ctime>\nint time, time_, mmap[9][9];\n\
            int main() { time = 1; time_ = 2; mmap[1][1] = time; puts(mmap[1][1] == 1 ? \"NO\\nYES\" : \"\"); }";
        let folder = Folder::new();
        for flags in ["", "--sanitize"] {
            folder.write("a.cpp", source).feed(&format!("replay - a.cpp {flags}"), SAMPLE).exits(0);
        }
        let twice = "void dfs(int a);\nint dfs(char *b) { return 0; }\nint main() {}";
        let ran = folder.write("b.c", twice).run("diff b.c").exits(2).says("int dfs(char *b)");
        assert!(!ran.stderr.contains("dfs_"), "{}", ran.stderr);
    }
}

#[test]
fn a_missing_header_is_never_one_of_tempters_own() {
    if has(Language::Cpp) {
        let folder = Folder::new();
        folder.write("a.c", "#include \"maze.h\"\nint main() {}");
        assert!(!folder.run("a.c").exits(2).says("maze.h").stderr.contains("support"));
    }
}
