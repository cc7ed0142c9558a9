use crate::harness::{Folder, SAMPLE};

fn find(folder: &Folder) -> String {
    let report = folder.run("diff --solver fault:interval --seed 1 --json").exits(1).json();
    report["findings"][0]["input"].as_str().unwrap().to_owned()
}

#[test]
fn a_promoted_finding_fails_with_its_note_until_the_fault_is_mended() {
    let folder = Folder::new();
    let (input, record) = (find(&folder), find(&folder).replace(".in", ".json"));
    folder.write(&record, folder.read(&record).replace('{', "{ \"later\": 1,"));
    let text = folder.read(&input);
    folder
        .run(&format!("promote {input} ring.v2 --note '- no gaps'"))
        .exits(0)
        .prints("ring.v2.in");
    assert_eq!(folder.list(""), ["corpus/ring.v2.ans", "corpus/ring.v2.in", "corpus/ring.v2.json"]);
    assert!(
        folder.read("corpus/ring.v2.in") == text
            && folder.read("corpus/ring.v2.json").contains("later")
    );
    folder.run("replay corpus --solver fault:interval").exits(1).prints("- no gaps");
    folder.run("replay corpus --solver fast").exits(0);
}

#[test]
fn a_bare_input_gets_its_answers() {
    let folder = Folder::new();
    folder.write("a.in", SAMPLE).run("promote a sample --to tests/cases").exits(0);
    assert_eq!(folder.read("tests/cases/sample.ans"), "NO\nYES\n");
}

#[test]
fn a_refusal_changes_nothing() {
    let folder = Folder::new();
    let input = find(&folder);
    folder.write("corpus/taken.json", "mine").write("bad.in", SAMPLE).write("bad.ans", "NO\nNO\n");
    let before = folder.list("");
    folder.run(&format!("promote {input} taken")).exits(2).says("left alone");
    folder.run(&format!("promote {input} ../up")).exits(2).says("cannot name a file");
    folder.run(&format!("promote {input} new --to bad.in")).exits(2).says("cannot create");
    folder.run("promote bad.in new").exits(2).says("does not hold the correct answers");
    folder.run("promote gone.in new").exits(2).says("no finding at gone.in");
    assert_eq!(folder.list(""), before);
}
