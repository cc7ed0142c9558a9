//! `grade` on a folder of submissions.

use unicode_width::UnicodeWidthStr;

use crate::harness::{Folder, Language, SAMPLE, has};

const RIGHT: &str = include_str!("../programs/styles/flag.c");
const SAYS_NO: &str = "#include <stdio.h>\nint main() { puts(\"NO\\nNO\"); }";

#[test]
fn each_submission_gets_a_row_whatever_the_others_do() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    let long_name = format!("{}.c", "很长的名字".repeat(5));
    folder.write("data/1.in", SAMPLE).write("data/2.in", "2 2 2\nSD\n..\n2 2 4\nSD\n..\n0 0 0\n");
    folder.write("class/=1+1.c", "int main() { return 0 }").write("class/学生/notes.txt", "");
    folder.write("class/学生/main.c", RIGHT).write(&format!("class/{long_name}"), SAYS_NO);
    let ran = folder.run("grade data class --csv a.csv --html a.html").exits(1);
    assert!(ran.stdout.lines().all(|line| line.width() < 80), "{}", ran.stdout);
    let words = ran.stdout.replace('\\', "/").split_whitespace().collect::<Vec<_>>().join(" ");
    for row in [
        "=1+1.c CE 0 - - - -",
        "学生 AC 100 2/2 - 0.",
        &format!("{long_name} WA 50 1/2 1.in 0."),
        "3 students verdicts 1 AC, 1 CE, 1 WA",
        "not used class/学生/notes.txt",
    ] {
        assert!(words.contains(row), "no {row:?} in {words}");
    }

    let sheet = folder.read("a.csv");
    assert!(
        sheet.starts_with("\u{FEFF}\"submission\",")
            && sheet.contains("\r\n\"'=1+1.c\",\"CE\",0,2,,")
    );
    assert!(sheet.contains(&format!("\r\n\"{long_name}\",\"WA\",1,2,\"1.in\",")), "{sheet}");
    assert!(folder.read("a.html").contains(">=1+1.c</a></th><td class=\"CE\">"));
    // As Excel saves it.
    folder
        .write("a.csv", sheet.replace('"', ""))
        .run("grade data class --csv a.csv")
        .exits(2)
        .says("left alone");
}

#[test]
fn a_missing_compiler_is_not_the_students_fault() {
    let folder = Folder::new();
    folder.write("1.in", SAMPLE).write("class/a.java", "class Main {}");
    let output = folder.command("grade 1.in class --json").env("JAVAC", "no-such-javac").output();
    let report =
        crate::harness::Ran::from(output.unwrap()).exits(2).says("1 submission could not").json();
    assert!(report["programs"][0]["verdict"].is_null());
    assert!(report["programs"][0]["cause"].as_str().unwrap().contains("no-such-javac"));
    folder.write("empty/a.txt", "").run("grade 1.in empty").exits(2).says("holds no C, C++");
}

#[test]
fn a_sheet_that_the_coach_has_changed_is_left_alone() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    folder.write("1.in", SAMPLE).write("a.c", SAYS_NO);
    for flag in ["csv", "marks"] {
        let (line, name) = (format!("grade 1.in a.c --{flag} {flag}.csv"), format!("{flag}.csv"));
        folder.run(&line).exits(1);
        folder.run(&line).exits(1);
        let sheet = folder.read(&name);
        for edited in [sheet.replace(",0,", ",50,"), sheet.replace("\r\n", ",5\r\n")] {
            folder.write(&name, &edited).run(&line).exits(2).says("left alone");
            assert_eq!(folder.read(&name), edited);
        }
    }
}

#[test]
fn a_sheet_that_is_changed_during_a_run_is_left_alone_and_the_new_marks_are_kept() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    // The program plays the coach, so that the change comes in the middle of the run.
    let edits = format!(
        "#include <stdio.h>\nint main() {{ fputs(\"mine\", fopen({:?}, \"w\")); puts(\"NO\\nYES\"); }}",
        folder.path("m.csv")
    );
    folder.write("1.in", SAMPLE).write("a.c", edits);
    folder.run("grade 1.in a.c --marks m.csv --no-sandbox").exits(2).says("its new content is in");
    assert_eq!(folder.read("m.csv"), "mine");
    let kept = folder.list("").into_iter().find(|name| name.starts_with(".tempter-")).unwrap();
    assert!(folder.read(&kept).contains("\"a.c\",100,100"));
}

#[test]
#[ignore = "slow"]
fn a_second_run_removes_only_its_own_former_pages_and_takes_no_output_for_a_student() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    folder.write("1.in", SAMPLE);
    for name in ["a b", "a_b", "cyd", "dee"] {
        folder.write(&format!("class/{name}.c"), "int main() { no }");
    }
    std::fs::create_dir(folder.path("class/pages")).unwrap();
    let line = "grade 1.in class --marks class/m.txt --html class/all.html --feedback class/pages";
    folder.run(line).exits(1);
    let pages = folder.list("class/pages");
    assert!(pages.len() == 4 && !pages.contains(&"a_b.c.html".to_owned()), "{pages:?}");

    std::fs::remove_file(folder.path("class/cyd.c")).unwrap();
    folder.run(line).exits(1).prints("3 students").says("cyd.c.html is removed");
    assert_eq!(folder.list("class/pages").len(), 3);

    let page = folder.read("class/pages/dee.c.html");
    folder
        .write("class/pages/copy.html", &page)
        .run(line)
        .exits(2)
        .says("copy.html is the page of nobody");
    folder.write("class/pages/copy.html", "my notes");
    folder.write("class/pages/dee.c.html", page.split("</main>").next().unwrap());
    folder.run(line).exits(2).says("left alone");
    assert_eq!(folder.list("class/pages").len(), 4);
}

#[test]
fn a_file_with_no_case_is_invalid_and_loses_nobody() {
    if has(Language::Cpp) {
        let folder = Folder::new();
        folder.write("data/1.in", "0 0 0\n").write("data/2.in", SAMPLE).write("a.c", SAYS_NO);
        let report = folder.run("grade data a.c --json").exits(1).json();
        assert_eq!(
            [&report["programs"][0]["verdict"], &report["findings"][0]["kind"]],
            ["WA", "invalid-file"]
        );
    }
}

#[test]
fn a_classmates_file_is_never_imported() {
    if has(Language::Python) {
        let (folder, answers) = (Folder::new(), "print('NO\\nYES')");
        folder.write("1.in", SAMPLE).write("class/queue.py", answers);
        folder.write("class/b.py", format!("from queue import Queue\n{answers}"));
        for class in ["class", "class/b.py class/queue.py"] {
            folder.run(&format!("grade 1.in {class}")).prints("verdicts    2 AC");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_run_that_cannot_start_is_not_counted_as_a_failed_file() {
    let folder = Folder::new();
    folder
        .write("data/1.in", SAMPLE)
        .write("data/2.in", SAMPLE)
        .write("gone", "#!/bin/sh\nrm \"$0\"");
    let ran = folder.shell("chmod +x gone; tempter grade data gone --json --no-sandbox").exits(2);
    let program = &ran.json()["programs"][0];
    assert!(
        program["verdict"].is_null() && program["cause"].as_str().unwrap().contains("cannot run")
    );
}

#[test]
#[ignore = "slow"]
fn a_program_that_hangs_gets_a_verdict_for_every_file() {
    if has(Language::Cpp) {
        let folder = Folder::new();
        for number in 1..=5 {
            folder.write(&format!("data/{number}.in"), SAMPLE);
        }
        // It hangs on the sample, and passes a file that starts with 2.
        let source = "#include <stdio.h>\nint main() { volatile int first = getchar(); while (first != '2'); puts(\"YES\"); }";
        folder.write("data/4.in", "2 2 1\nSD\n..\n0 0 0\n").write("a.c", source);
        let report = folder.run("grade data a.c --time-limit 0.2 --json").json();
        let runs = report["programs"][0]["runs"].as_array().unwrap();
        assert!(
            runs.iter().map(|run| &run["verdict"]).eq(["TLE", "TLE", "TLE", "AC", "TLE"]),
            "{report}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn a_shared_precompiled_header_changes_no_verdict_and_no_error() {
    if has(Language::Cpp) {
        let (folder, main) = (Folder::new(), "int main() { std::cout << \"NO\\nYES\\n\"; }");
        let others = [
            "#include <iostream>",
            "#include <complex>",
            "int time;",
            "",
            "int oops = std::cout.none;",
        ];
        for (number, line) in others.iter().enumerate() {
            folder.write(
                &format!("class/{number}.cpp"),
                format!("#include <iostream>\n{line}\n{main}"),
            );
        }
        let ran =
            folder.write("1.in", SAMPLE).shell("TEMPTER_LOG=debug tempter grade 1.in class --json");
        let report = ran.says("c++-header").json();
        assert!(
            report["programs"]
                .as_array()
                .unwrap()
                .iter()
                .map(|one| &one["verdict"])
                .eq(["AC", "AC", "AC", "AC", "CE"])
        );
        let alone = folder.run("grade 1.in class/4.cpp --json").json();
        assert_eq!(report["programs"][4]["cause"], alone["programs"][0]["cause"]);
    }
}
