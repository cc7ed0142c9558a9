use crate::harness::{FAULTS, Folder, SAMPLE, repo, xml_elements};

#[test]
fn the_corpus_passes_and_is_built_in() {
    let replay =
        |arguments: &str| Folder::new().run(&format!("replay {arguments} --json")).exits(0).json();
    assert_eq!(replay(&format!("{} --budget 20000", repo("corpus"))), replay("--budget 20000"));
    assert_eq!(replay("--solver fast")["over_budget"], 0);
}

#[test]
fn the_corpus_catches_every_fault() {
    for fault in FAULTS {
        let line = format!("replay {} --solver fault:{fault} --budget 10000", repo("corpus"));
        Folder::new().run(&line).exits(1).prints(&format!("fault-{fault}.in"));
    }
}

#[test]
fn stored_answers_are_checked() {
    let folder = Folder::new();
    folder.write("data/1.in", SAMPLE).run("replay data").exits(0);
    folder.write("data/1.out", "NO\r\nYES").run("replay data").exits(0);
    folder
        .write("data/1.ans", "NO\nNO\n")
        .run("replay data --junit a.xml")
        .exits(1)
        .prints("from data/1.ans on case 2 of 2");
    assert!(xml_elements(&folder.read("a.xml")).contains(&"failure".to_owned()));
    folder.write("data/1.ans", "NO\n").run("replay data/1.in").exits(1).prints("missing lines");
    folder
        .write("data/1.ans", "NO\nYES\nNO\n")
        .run("replay data/1.in")
        .exits(1)
        .prints("extra lines");
    folder.write("data/1.ans", "").run("replay data").exits(1).prints("holds no answers");
    folder.write("data/1.ans", "NO\nMaybe\n").run("replay data").exits(2).says("1.ans:2:1");
}

#[test]
fn no_cases_is_an_error() {
    let folder = Folder::new();
    folder.write("empty/notes.txt", "").run("replay empty").exits(2).says("holds no cases");
    folder.write("zero.in", "0 0 0\n").run("replay zero.in").exits(2).says("holds no cases");
    folder.run("replay gone").exits(2).says("cannot read gone");
}

#[test]
fn an_unreadable_file_does_not_hide_the_others() {
    let folder = Folder::new();
    folder.write("data/1.in", "2 2").write("data/2.in", "2 2 2 SD ..");
    folder
        .run("replay data --solver fault:at-most")
        .exits(2)
        .says("data/1.in:1:4")
        .prints("data/2.in");
}

/// tests/data/format-1 is what the first release stored. It must open in every later one.
#[test]
fn stored_findings_open_and_newer_ones_are_refused() {
    let folder = Folder::new();
    folder.run(&format!("replay {} --solver fault:interval", repo("tests/data/format-1"))).exits(1);
    folder
        .write("a.in", SAMPLE)
        .write("a.json", r#"{"format": 2}"#)
        .run("replay a.in")
        .exits(2)
        .says("needs a newer tempter");
    folder.write("a.json", r#"{"format": 1, "added": []}"#).run("replay a.in").exits(0);
}

#[cfg(unix)]
#[test]
fn the_last_path_may_be_the_program() {
    let folder = Folder::new();
    folder.write("a.in", SAMPLE).write("b", SAMPLE).write("no", "#!/bin/sh\necho NO; echo NO");
    folder.shell("chmod +x no b; tempter replay a.in b no").exits(1).prints("from no on case 2");
    folder.run("replay a.in b").exits(0);
    folder.run("replay a.in no --solver fast").exits(2).says("a subject is already given");
}
