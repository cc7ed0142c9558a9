//! `grade` and `replay` read data as coaches have it, and account for every file.

use crate::harness::{Folder, SAMPLE};

const RIGHT: &str = "NO\nYES\n";
const WRONG: &str = "NO\nNO\n";

#[test]
fn a_wrong_answer_is_seen_in_every_layout_in_a_folder_and_in_a_zip() {
    for layout in [
        "in/#.in out/#.out",
        "tests/0# tests/0#.a",
        "input/input0#.txt output/output0#.txt",
        "input#.in output#.out",
        "#.IN #.out",
        "#.in #.ok",
    ] {
        let (folder, mut files) = (Folder::new(), Vec::new());
        for (number, answers) in [("1", RIGHT), ("2", WRONG)] {
            let names = layout.split(' ').map(|name| name.replace('#', number));
            files.extend(names.zip([SAMPLE, answers]));
        }
        for (name, text) in &files {
            folder.write(&format!("data/{name}"), text);
        }
        folder.zip("data.zip", files.iter().map(|(name, text)| (&**name, text.as_bytes())));
        let wrong = files[3].0.rsplit('/').next().unwrap();
        for data in ["data", "data.zip"] {
            let report = folder.run(&format!("grade {data} --json")).json();
            assert_eq!(report["files"], 2, "{layout}");
            assert!(report["findings"][0]["cause"].as_str().unwrap().contains(wrong), "{report}");
            assert_eq!(report["warnings"], serde_json::json!([]), "{layout}");
            let replayed = folder.run(&format!("replay {data}")).exits(1).prints(wrong);
            assert_eq!(replayed.stderr, "");
        }
    }
}

#[test]
fn a_named_input_finds_its_answers_and_a_zip_is_replayed_whole() {
    let folder = Folder::new();
    folder.write("01", SAMPLE).write("01.a", WRONG).run("replay 01").exits(1).prints("01.a");
    folder.zip("a.zip", [("1.in", "2 2 2 SD ..".as_bytes())]);
    folder.run("replay a.zip --solver fault:at-most").exits(1).prints("tempter replay a.zip --");
}

#[test]
fn every_file_that_is_not_checked_is_named() {
    let folder = Folder::new();
    folder.write("d/1.in", SAMPLE).write("d/1.out", RIGHT).write("d/1.in.orig", "2 2 1 SD ..");
    folder.write("d/1.json", r#"{"format": "icpc"}"#).write("d/a.out", "\x7FELF\0\0");
    folder.write("d/2.in", SAMPLE).write("d/3.out", RIGHT).write("d/.git/x/y", "");
    let named =
        |text: &str| text.replace('\\', "/").split_whitespace().collect::<Vec<_>>().join(" ");
    let passed_over = "d/1.in.orig, d/1.json, d/.git, d/a.out";
    let report = named(&folder.run("grade d").stdout);
    assert!(
        report.contains(&format!("no answers d/2.in no input d/3.out skipped {passed_over}")),
        "{report}"
    );
    let notes = named(&folder.run("replay d").exits(0).stderr);
    for names in ["for d/2.in", "checked: d/3.out", passed_over] {
        assert!(notes.contains(names), "{notes}");
    }
}

/// Names are in no checksum, so they can be replaced where they stand.
fn rename_in_zip(folder: &Folder, old: &[u8], new: &[u8]) {
    let mut bytes = std::fs::read(folder.path("data.zip")).unwrap();
    while let Some(at) = bytes.windows(old.len()).position(|window| window == old) {
        bytes[at..at + old.len()].copy_from_slice(new);
    }
    folder.write("data.zip", bytes);
}

#[test]
fn no_entry_of_a_zip_hides_another() {
    let folder = Folder::new();
    let files = [("@@.in", SAMPLE), ("@@.out", WRONG), ("##.in", SAMPLE), ("##.out", RIGHT)];
    folder.zip("data.zip", files.map(|(name, text)| (name, text.as_bytes())));
    rename_in_zip(&folder, b"@@.", b"\xB4\xF3.");
    rename_in_zip(&folder, b"##.", b"\xD6\xD0.");
    folder.run("grade data.zip").prints("files       2").prints("大.out: ");
    rename_in_zip(&folder, b"\xB4\xF3.", b"\xD6\xD0.");
    folder.run("grade data.zip").exits(2).says("two entries with the same name");
}

#[test]
fn a_side_of_seven_gets_a_note() {
    let folder = Folder::new();
    let note = "judge allows sides of up to 6";
    folder.run("gen --seed 1 --rows 7 -o 7.in").exits(0).says(note);
    folder.run("validate 7.in").exits(0).says(note);
    folder.run("grade 7.in").says(note);
    for line in ["gen --seed 1 --max-side 6 -o 6.in", "validate 6.in", "grade 6.in"] {
        assert_eq!(folder.run(line).stderr, "");
    }
}

#[test]
fn a_broken_file_that_is_named_like_the_others_is_reported() {
    let folder = Folder::new();
    folder.write("d/in1.txt", SAMPLE).write("d/1.ok", RIGHT).write("d/scores.txt", "30 30 40");
    folder.write("d/in2.txt", format!("2\n{SAMPLE}")).write("d/2.ok", RIGHT);
    folder.write("d/in10.txt", SAMPLE).write("d/10.ok", "Case 1: NO\n");
    folder.run("grade d").exits(1).prints("files       3").prints("in2.txt:").prints("10.ok:1:1");
}

#[test]
fn hidden_folders_and_editors_copies_are_not_data() {
    let folder = Folder::new();
    for name in ["1.in", ".ipynb_checkpoints/1-checkpoint.in", "#1.in#", "2.in~"] {
        folder.write(&format!("data/{name}"), SAMPLE);
    }
    let report = folder.run("grade data --json").json();
    let is_named = |warning: &&serde_json::Value| warning["kind"] == "passed-over";
    let named = report["warnings"].as_array().unwrap().iter().filter(is_named).count();
    assert_eq!((report["files"].as_u64(), named), (Some(1), 3));
}

#[test]
fn another_kind_of_archive_is_named() {
    let folder = Folder::new();
    folder.write("a.rar", b"Rar!\x1A\x07\x00").write("in/a.tar.gz", b"\x1F\x8B\x08\x00");
    folder.run("grade a.rar").exits(2).says("a.rar is a RAR archive");
    folder.run("replay in").exits(2).says("a.tar.gz is a gzip archive");
}

#[test]
fn a_link_in_a_zip_is_the_file_that_it_leads_to() {
    use std::io::Write;

    let (folder, options) = (Folder::new(), zip::write::SimpleFileOptions::default());
    let mut zip = zip::ZipWriter::new(std::fs::File::create(folder.path("a.zip")).unwrap());
    for (name, text) in [("a/1.in", SAMPLE), ("a/1.ans", "NO\nYES\n")] {
        zip.start_file(name, options).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    for (link, target) in
        [("b/1.in", "../c/1.in"), ("b/1.ans", "../a/1.ans"), ("c", "a"), ("loop", "loop")]
    {
        zip.add_symlink(link, target, options).unwrap();
    }
    zip.finish().unwrap();
    let report = folder.run("grade a.zip --json").json();
    assert_eq!([&report["files"], &report["cases"]], [3, 6]);
    assert!(
        !report.to_string().contains("invalid-file") && !report.to_string().contains("no-answers")
    );
}
