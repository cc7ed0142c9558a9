//! `grade` takes a course system's download as it comes, and finds each student's program in it.

use serde_json::{Value, json};

use crate::harness::{Folder, Language, SAMPLE, has};

/// These answer the sample rightly.
const C: &str = "#include <stdio.h>\nint main() { puts(\"NO\\nYES\"); }\n";
const PYTHON: &str = "print('NO\\nYES')\n";
const WRONG_C: &str = "#include <stdio.h>\nint main() { puts(\"NO\\nNO\"); }\n";

fn class(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    folder.write("1.in", SAMPLE);
    for (name, text) in files {
        folder.write(&format!("class/{name}"), text);
    }
    folder
}

fn verdicts(report: &Value) -> Value {
    let students = report["students"].as_array().unwrap().iter();
    students.map(|one| (one["student"].as_str().unwrap(), one["verdict"].clone())).collect()
}

fn zipped(folder: &Folder, files: &[(&str, &[u8])]) -> Vec<u8> {
    folder.zip("scratch.zip", files.iter().copied());
    std::fs::read(folder.path("scratch.zip")).unwrap()
}

#[test]
fn a_file_with_main_and_its_helpers_are_one_program() {
    if !(has(Language::Cpp) && has(Language::Python)) {
        return;
    }
    let folder = class(&[
        ("a/main.cpp", "#include \"say.h\"\nint main() { say(); }"),
        ("a/say.h", "void say();"),
        ("a/say.cpp", "#include <cstdio>\nvoid say() { puts(\"NO\\nYES\"); }"),
        ("a/unused.cpp", "this is no code"),
        ("b/main.c", "#include \"Say.h\"\nint main() { say(); }"),
        ("b/say.h", "#include <stdio.h>\nvoid say() { puts(\"NO\\nYES\"); }"),
        ("c/main.py", "import say\nsay.both()"),
        ("c/say.py", "def both():\n    print('NO\\nYES')"),
        // Its helper is a classmate's.
        ("d/main.c", "#include \"../b/say.h\"\nint main() { say(); }"),
    ]);
    let report = folder.run("grade 1.in class --json").json();
    assert_eq!(verdicts(&report), json!({"a": "AC", "b": "AC", "c": "AC", "d": "CE"}));
    assert_eq!(report["programs"].as_array().unwrap().len(), 4);
}

// Wine has no JDK.
#[cfg(unix)]
#[test]
fn java_classes_in_several_files_are_one_program() {
    if has(Language::Java) {
        let main = "public class Main { public static void main(String[] a) { Say.both(); } }";
        let helper =
            "public class Say { static void both() { System.out.println(\"NO\\nYES\"); } }";
        let folder =
            class(&[("a/src/Main.java", main), ("a/src/Say.java", helper), ("b.py", PYTHON)]);
        let report = folder.run("grade 1.in class --json").json();
        assert_eq!(verdicts(&report)["a"], "AC");
    }
}

#[test]
fn what_tools_leave_behind_is_passed_over_and_named() {
    if !(has(Language::Cpp) && has(Language::Python)) {
        return;
    }
    let folder = class(&[
        ("a/main.c", C),
        ("a/main.c.bak", WRONG_C),
        ("a/build/CMakeCache.txt", ""),
        ("a/build/probe/id.c", WRONG_C),
        ("b/main.py", PYTHON),
        ("b/venv/pyvenv.cfg", ""),
        ("b/venv/bin/tool.py", "print(1)"),
        ("__MACOSX/a/._main.c", "\0"),
    ]);
    let report = folder.run("grade 1.in class --json").json();
    assert_eq!(verdicts(&report), json!({"a": "AC", "b": "AC"}));
    assert_eq!(report["programs"].as_array().unwrap().len(), 2);
    let warnings = report["warnings"].to_string();
    for name in ["main.c.bak", "build", "venv", "__MACOSX"] {
        assert!(warnings.contains(&format!("{name}\"")), "no {name} in {warnings}");
    }
}

#[test]
#[ignore = "slow"]
fn nobody_vanishes_whatever_they_hand_in() {
    if !(has(Language::Cpp) && has(Language::Python)) {
        return;
    }
    let folder =
        class(&[("s2.c.txt", C), ("s3.cc.cc14o2", C), ("s4.py.py3", PYTHON), ("s5.js", "1")]);
    folder.write("class/s6.rar", "Rar!\x1A\x07\0").write("class/s7.zip", "not a zip");
    folder.write("class/s1.zip", zipped(&folder, &[("bone/main.c", C.as_bytes())]));
    std::fs::create_dir(folder.path("class/s8")).unwrap();
    let line = "grade 1.in class --marks m.csv --csv a.csv --html a.html --feedback pages";
    let printed = folder.run(line).exits(2).says("4 submissions could not be judged").stdout;
    let outputs = [printed, folder.read("m.csv"), folder.read("a.csv"), folder.read("a.html")];
    assert_eq!(folder.list("pages").len(), 8);
    for output in outputs {
        let words = output.split_whitespace().collect::<Vec<_>>().join(" ");
        for part in [
            "s1.zip",
            "s2.c",
            "only s5.js",
            "is a RAR",
            "cannot read the zip",
            "no file was handed in",
        ] {
            assert!(words.contains(part), "no {part:?} in {words}");
        }
    }
    assert!(folder.read("m.csv").contains("\r\n\"s5.js\",,100,\"not run\","));
    let students = verdicts(&folder.run("grade 1.in class --json").json());
    let expected = ["AC"; 4].map(Value::from).into_iter().chain([const { Value::Null }; 4]);
    assert!(students.as_object().unwrap().values().cloned().eq(expected), "{students}");
}

#[test]
fn the_best_of_a_students_attempts_counts() {
    if has(Language::Cpp) {
        let files = [
            ("07_1.c", WRONG_C),
            ("07_2.c", C),
            ("07_3.c", "int main() { no }"),
            ("08_1.c", WRONG_C),
            ("x.c", C),
        ];
        let folder = Folder::new();
        let files = files.map(|(name, text)| (format!("export/{name}"), text.as_bytes()));
        folder
            .write("1.in", SAMPLE)
            .zip("class.zip", files.iter().map(|(name, text)| (&**name, *text)));
        let report =
            folder.run("grade 1.in class.zip --student ^(..)_ --json").says("finds nobody").json();
        assert_eq!(verdicts(&report), json!({"07": "AC", "08": "WA", "x.c": "AC"}));
        assert!(report["students"][0]["program"].as_str().unwrap().ends_with("07_2.c"));
        assert_eq!(report["programs"].as_array().unwrap().len(), 5);
        folder.run("grade 1.in class.zip --student ^.._").exits(2).says("needs a group");
    }
}

#[test]
fn a_class_is_found_within_a_zip_beside_an_index_or_in_sections() {
    if !has(Language::Cpp) {
        return;
    }
    let both = json!({"1_a.c": "AC", "2_b.c": "WA"});
    let folder = class(&[]);
    folder.write(
        "class/all.zip",
        zipped(&folder, &[("1_a.c", C.as_bytes()), ("2_b.c", WRONG_C.as_bytes())]),
    );
    assert_eq!(verdicts(&folder.run("grade 1.in class --json").json()), both);

    // A document has a row, and leaves the exit status as it was.
    let folder = class(&[("hw/1_a.c", C), ("hw/2_b.c", WRONG_C), ("index.html", "")]);
    let report = folder.run("grade 1.in class --json").exits(1).json();
    assert_eq!(verdicts(&report), json!({"1_a.c": "AC", "2_b.c": "WA", "index.html": null}));

    let folder = class(&[("east/1_a.c", C), ("west/2_b.c", WRONG_C), ("index.html", "")]);
    let report = folder.run("grade 1.in class --student ^(.)_ --json").json();
    assert_eq!(verdicts(&report), json!({"1": "AC", "2": "WA"}));
    assert!(report["warnings"].to_string().contains("index.html"));
}

#[test]
fn a_header_at_the_top_is_everybodys_and_no_other_is() {
    if !has(Language::Cpp) {
        return;
    }
    let (main, say) = (
        "#include \"say.h\"\nint main() { say(); }",
        "#include <stdio.h>\nvoid say() { puts(\"NO\\nYES\"); }",
    );
    let folder = class(&[("amy.c", main), ("say.h", say), ("bob.pdf", "")]);
    let quoted = C.replace(['<', '>'], "\"");
    let files =
        [("amy.c", main), ("say.h", say), ("bob/main.c", &quoted), ("bob/my_stdio.h", "no code")];
    folder.zip("class.zip", files.map(|(name, text)| (name, text.as_bytes())));
    assert_eq!(
        verdicts(&folder.run("grade 1.in class --json").json()),
        json!({"amy.c": "AC", "bob.pdf": null})
    );
    assert_eq!(
        verdicts(&folder.run("grade 1.in class.zip --json").json()),
        json!({"amy.c": "AC", "bob": "AC"})
    );
}

#[test]
#[ignore = "slow"]
fn a_program_counts_though_a_script_imports_it_and_an_unread_attempt_gives_no_zero() {
    if has(Language::Cpp) && has(Language::Python) {
        let files = [
            ("a/solve.py", PYTHON),
            ("a/try.py", "import solve\nprint(1)"),
            ("b/old.c", "int main() { no }"),
            ("b/new.rar", "Rar!\x1A\x07\0"),
        ];
        assert_eq!(
            verdicts(&class(&files).run("grade 1.in class --json").json()),
            json!({"a": "AC", "b": null})
        );
    }
}

#[test]
fn a_students_zip_keeps_to_the_limits_and_writes_nothing_elsewhere() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = class(&[]);
    let mut nested = zipped(&folder, &[("main.c", C.as_bytes())]);
    for depth in 1..=4 {
        folder.write(&format!("class/{depth}.zip"), &nested);
        nested = zipped(&folder, &[("inner.zip", &nested)]);
    }
    let long = format!("{C}{}", " ".repeat(1 << 20));
    folder.write("class/long.zip", zipped(&folder, &[("main.c", long.as_bytes())]));
    let outside = folder.path("escaped.h").display().to_string();
    let main = format!("#include \"../../../escaped.h\"\n{C}");
    let files = [("main.c", main.as_bytes()), ("../../../escaped.h", b""), (&outside, b"")];
    folder.write("class/out.zip", zipped(&folder, &files));
    std::fs::create_dir(folder.path("tmp")).unwrap();
    let before = folder.list("");

    let output =
        folder.command("grade 1.in class --json").env("TMPDIR", folder.path("tmp")).output();
    let report = crate::harness::Ran::from(output.unwrap()).exits(2).json();
    let students = report["students"].as_array().unwrap();
    assert!(students[..3].iter().all(|student| student["verdict"] == "AC"), "{students:?}");
    assert!(students[3]["cause"].as_str().unwrap().contains("within 3 other zips"));
    assert!(students[4]["cause"].as_str().unwrap().contains("over the limit of 1 MiB"));
    assert_eq!(folder.list(""), before);
}

#[test]
fn a_pasted_mark_is_named_with_its_line() {
    if has(Language::Cpp) && has(Language::Python) {
        let folder =
            class(&[("a.c", "int main() {\n  return 0；\n}"), ("b.py", "if 1:\n\u{A0}print(1)")]);
        let printed =
            folder.run("grade 1.in class").stdout.split_whitespace().collect::<Vec<_>>().join(" ");
        for words in [
            "a.c does not compile: Line 2 has a full-width",
            "b.py does not compile: Line 2 has a no-break",
        ] {
            assert!(printed.contains(words), "{printed}");
        }
    }
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn a_compiler_that_stalls_is_stopped_and_the_file_is_named() {
    if has(Language::Cpp) {
        let folder = class(&[("b.c", C)]);
        folder.write("class/a.c", format!("#include {:?}\n{C}", folder.path("pipe")));
        let report =
            folder.shell("mkfifo pipe; tempter grade 1.in class --json --no-sandbox").json();
        assert_eq!(verdicts(&report), json!({"a.c": null, "b.c": "AC"}));
        let cause = report["students"][0]["cause"].as_str().unwrap();
        assert!(
            cause.contains("class/a.c") && cause.contains("still waiting after 15 s"),
            "{cause}"
        );
    }
}

const WITH_A_HEADER: &str = "#include \"maze.h\"\nint main() { say(); }";
const HEADER: &str = "#include <stdio.h>\nvoid say() { puts(\"NO\\nYES\"); }";

/// Each student's verdict is the same with and without a pattern, though their name is not.
fn check_download(files: &[(&str, &str)], pattern: &str, expected: Value) {
    let folder = class(&[]);
    folder.zip("class.zip", files.iter().map(|(name, text)| (*name, text.as_bytes())));
    let with = folder.run(&format!("grade 1.in class.zip --json --student '{pattern}'"));
    assert_eq!(verdicts(&with.json()), expected);
    let without = folder.run("grade 1.in class.zip --json");
    let in_order = |all: &Value| Vec::from_iter(all.as_object().unwrap().values().cloned());
    assert_eq!(in_order(&verdicts(&without.json())), in_order(&expected));
    if !in_order(&expected).contains(&Value::Null) {
        with.exits(1);
        without.exits(1);
    }
}

#[test]
fn a_renamed_header_is_its_owners_alone_and_a_receipt_is_nobody() {
    if has(Language::Cpp) {
        let files = [
            ("Bone_ua_attempt_09-30.txt", "Name: A\nFilename: Bone_ua_attempt_09-30_main.c"),
            ("Bone_ua_attempt_09-30_main.c", WITH_A_HEADER),
            ("Bone_ua_attempt_09-30_maze.h", HEADER),
            ("Bone_ub_attempt_09-30.txt", "Name: B\nFilename: Bone_ub_attempt_09-30_main.c"),
            ("Bone_ub_attempt_09-30_main.c", WITH_A_HEADER),
            ("Bone_uc_attempt_09-30_main.c", WITH_A_HEADER),
            ("Bone_uc_attempt_09-30_maze.h", "no code"),
        ];
        check_download(&files, "^Bone_(.+)_attempt", json!({"ua": "AC", "ub": "CE", "uc": "CE"}));
        let files = [("hw_1_main.c", WITH_A_HEADER), ("hw_2_maze.h", HEADER), ("hw_3_main.c", C)];
        check_download(&files, "^hw_(.)", json!({"1": "CE", "2": null, "3": "AC"}));
        let files = [("a_1_main.c", WITH_A_HEADER), ("a_2_maze.h", HEADER), ("b_3_main.c", C)];
        check_download(&files, "^._(.)", json!({"1": "CE", "2": null, "3": "AC"}));
        let files =
            [("li_main.c", WITH_A_HEADER), ("li_maze.h", HEADER), ("li_wei_main.c", WITH_A_HEADER)];
        check_download(&files, "^(.+)_", json!({"li": "AC", "li_wei": "CE"}));
    }
}

#[test]
#[ignore = "slow"]
fn files_that_were_numbered_for_each_upload_still_find_each_other() {
    if has(Language::Cpp) && has(Language::Python) {
        let files = [
            ("amy_11_501_bone.c", C),
            ("bob_12_502_main-1.c", WITH_A_HEADER),
            ("bob_12_503_maze-1.h", HEADER),
            ("cyd_13_504_main.py", "from maze import text\nprint(text)"),
            ("cyd_13_505_maze.py", "text = 'NO\\nYES'\nif __name__ == '__main__': print(1)"),
            ("dee_14_506_main.c", WITH_A_HEADER),
            ("dee_14_507_maze.c", HEADER),
            ("dee_14_508_maze.h", "void say();"),
        ];
        let expected = json!({"amy": "AC", "bob": "AC", "cyd": "AC", "dee": "AC"});
        check_download(&files, "^([a-z]+)_", expected);
    }
}

#[test]
fn code_that_was_pasted_into_a_form_gets_no_zero() {
    if has(Language::Cpp) {
        let form = format!("Name: B (ub)\n\nSubmission Field:\n{C}\nComments:\nNone.\n");
        let files = [("Bone_ua_bone.c", C), ("Bone_ub.txt", &form)];
        check_download(&files, "^Bone_(..)", json!({"ua": "AC", "ub": null}));
    }
}

#[test]
fn an_enclosing_folder_and_its_records_are_no_students() {
    if has(Language::Cpp) {
        let files = [("bone-all/bone-ua/a.c", C), ("bone-all/bone-ub/a.c", WRONG_C)];
        check_download(&files, "^bone-(.+)", json!({"ua": "AC", "ub": "WA"}));
        let files = [
            ("export/submission_1/a.c", C),
            ("export/submission_2/a.c", WRONG_C),
            ("export/submission_metadata.yml", "submission_1:\n  :name: A\n"),
        ];
        check_download(&files, "^submission_(.+)", json!({"1": "AC", "2": "WA"}));
    }
}

#[test]
fn namesakes_are_kept_apart_and_a_useless_pattern_is_named() {
    if has(Language::Cpp) {
        let folder = class(&[("east/07_a.c", C), ("east/08_a.c", C), ("west/07_b.c", WRONG_C)]);
        let expected = json!({"east/07": "AC", "08": "AC", "west/07": "WA"});
        for class in ["class", "class/east class/west"] {
            let ran = folder.run(&format!("grade 1.in {class} --student ^(..)_ --json"));
            assert_eq!(verdicts(&ran.says("kept apart").json()), expected);
        }
        let deeper = class(&[("y1/east/07.c", C), ("y1/east/08.c", C), ("y2/east/09.c", C)]);
        deeper.run("grade 1.in class --student ^([0-9]+)").prints("3 students");
        deeper.run("grade 1.in class --student ([0-9]+)").says("if that is a section");
        folder.run("grade 1.in class/east --student ^(x)").says("matches no name");
        folder.run("grade 1.in class/east --student ^(0)").says("whole class one student");
    }
}
