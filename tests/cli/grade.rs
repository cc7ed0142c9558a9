use serde_json::Value;

use crate::harness::{Folder, SAMPLE, cases};

fn survivors(report: &Value) -> Vec<&str> {
    report["findings"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|finding| finding["subject"].as_str())
        .collect()
}

#[test]
fn weak_data_names_its_survivors_and_their_cases_mend_it() {
    let folder = Folder::new();
    folder.write("sample/1.in", SAMPLE);
    std::fs::create_dir(folder.path("uniform")).unwrap();
    let uniform =
        folder.run("gen --seed 1 --t all --family uniform --max-side 6 --count 4900").stdout;
    let blind: Vec<_> =
        cases(&uniform).chunks(49).enumerate().map(|(index, all)| all[index * 31 % 49]).collect();
    folder.write("uniform/1.in", tempter::format_cases(&blind));
    for data in ["sample", "uniform"] {
        let report = folder.run(&format!("grade {data} --json")).exits(1).json();
        assert!(survivors(&report).contains(&"fault:interval"), "{report}");
        for fault in crate::harness::FAULTS.map(|fault| format!("fault:{fault}")) {
            let code = i32::from(!survivors(&report).contains(&fault.as_str()));
            folder.run(&format!("replay {data}/1.in --solver {fault}")).exits(code);
        }
        for (number, finding) in report["findings"].as_array().unwrap().iter().enumerate() {
            folder
                .write(&format!("{data}/added{number}.in"), finding["caught_by"].as_str().unwrap());
        }
        folder.run(&format!("grade {data}")).exits(0);
    }
}

#[test]
fn every_kind_of_flaw_is_reported_from_a_zip() {
    let folder = Folder::new();
    let (dos, hard) = (SAMPLE.replace('\n', "\r\n"), include_bytes!("../../corpus/hard-6x6.in"));
    folder.zip(
        "data.zip",
        [
            ("p/1.in", SAMPLE.as_bytes()),
            ("p/1.out", b"NO\nNO\n"),
            ("p/2.IN", dos.as_bytes()),
            ("p/2.ANS", b"NO\nYes\n"),
            ("p/10.in", b"2 2"),
            ("../\x1b[2J.in", hard),
            ("__MACOSX/p/._1.in", b"\0"),
        ],
    );
    let ran = folder
        .run("grade data.zip")
        .exits(1)
        .prints("p/1.out: case 2 is stored as NO")
        .prints("p/2.IN:1:6")
        .prints("p/2.ANS:2:1");
    ran.prints("p/10.in:1:4")
        .prints("duplicates  2")
        .prints("hard: ")
        .prints("\\u{1b}[2J.in")
        .prints("sizes 2x2 2x3");
    let report = folder.run("grade data.zip --json").json();
    assert_eq!(
        (&report["files"], &report["fair"], &report["reasons"]["shorter than the shortest"]),
        (&4.into(), &false.into(), &2.into())
    );
    assert_eq!(folder.list(""), ["data.zip"]);
}

#[test]
fn right_answers_in_another_layout_are_invalid() {
    let folder = Folder::new();
    folder.write("1.in", SAMPLE);
    for (answers, line) in
        [("NO YES\n", 1), ("NO\r\nYES\r\n", 1), ("NO\nYES", 2), ("NO\nYES\n\n", 3)]
    {
        folder
            .write("1.out", answers)
            .run("grade 1.in")
            .prints(&format!("invalid     1.out:{line}: "));
    }
    assert!(!folder.write("1.out", "NO\nYES\n").run("grade 1.in").stdout.contains("invalid"));
}

#[test]
fn the_wrong_kind_of_file_gets_a_short_answer() {
    let folder = Folder::new();
    folder.zip("data.zip", [("1.in", SAMPLE.as_bytes())]);
    for command in ["shrink", "solve"] {
        folder.run(&format!("{command} data.zip")).says("this is a zip");
    }
    for command in ["replay", "shrink", "grade"] {
        folder.run(&format!("{command} my.cpp")).exits(2).says("is source code");
    }
    let ran = folder.write("a.txt", "words").run("grade a.txt").exits(1).prints("a.txt:1:");
    assert_eq!(ran.stdout.lines().count(), 2, "{}", ran.stdout);
    folder.run("pack -").exits(2).says("must go to");
}

#[test]
fn what_cannot_be_graded_exits_2() {
    let folder = Folder::new();
    folder.zip("data.zip", [("1.in", &vec![b' '; (64 << 20) + 1][..])]);
    folder.run("grade data.zip").exits(2).says("over the limit of 64 MiB");
    folder.zip("data.zip", [("notes.txt", &b""[..])]);
    folder.run("grade data.zip").exits(2).says("holds no cases");
    folder
        .write("data.zip", "PK broken")
        .run("grade data.zip")
        .exits(2)
        .says("cannot read the zip");
}
