//! Interrupts, full disks and closed pipes.

use crate::harness::{Folder, signal, wait_until};

#[test]
fn an_interrupted_gen_leaves_the_old_file() {
    for name in ["INT", "TERM"] {
        let folder = Folder::new();
        let child = folder
            .write("a.in", "old")
            .command("gen --count 9999999999 -o a.in --answers a.ans")
            .spawn()
            .unwrap();
        wait_until(|| folder.list("").len() == 3);
        signal(child, name).exits(130);
        assert_eq!(
            (folder.list(""), folder.read("a.in")),
            (vec!["a.in".to_owned()], "old".to_owned())
        );
    }
}

#[test]
fn an_interrupted_diff_still_reports() {
    let folder = Folder::new();
    let child = folder.command("diff --time 1000 --json --junit a.xml").spawn().unwrap();
    wait_until(|| folder.list("").len() == 1);
    assert_eq!(signal(child, "INT").exits(130).json()["interrupted"], true);
    assert!(folder.list("") == ["a.xml"] && folder.read("a.xml").contains("interrupted"));
}

/// A file size limit fails a write partway through, as a full disk does.
#[test]
fn a_full_disk_leaves_no_half_written_file() {
    let folder = Folder::new();
    folder.run("gen --seed 1 --count 5000 -o a.in").exits(0);
    let untidy = folder.read("a.in").to_lowercase();
    folder.write("a.in", &untidy);
    for command in ["gen --count 5000 -o a.in", "validate --fix a.in"] {
        folder.shell(&format!("ulimit -f 4; tempter {command}")).exits(2).says("cannot write");
        assert!(folder.list("") == ["a.in"] && folder.read("a.in") == untidy, "{command}");
    }
}

#[test]
fn a_finding_that_cannot_be_saved_is_shown_and_earlier_ones_stay() {
    let folder = Folder::new();
    folder.run("diff --solver fault:interval").exits(1);
    let before = folder.list("findings");
    folder
        .shell("ulimit -f 0; tempter diff --solver fault:at-most")
        .exits(2)
        .prints("Wrong answer")
        .says("not saved:\n2 2 2\n")
        .says("cannot write");
    assert_eq!(folder.list("findings"), before);
}

/// A file in the folder's place cannot be written to even by root.
#[test]
fn a_warning_that_cannot_be_saved_is_still_reported() {
    let folder = Folder::new();
    folder
        .write("findings", "")
        .write("fussy.sh", r#"cat > in$$; grep -q '^0 0 0' in$$ && tempter solve in$$"#);
    let ran = folder.shell("tempter diff --count 1 --max-side 2 --json -- sh fussy.sh").exits(0);
    let warning = &ran.says("no-terminator was not saved").json()["warnings"][0];
    assert!(warning["kind"] == "no-terminator" && warning["input"].is_null());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for view in ["cat", "tempter solve", "tempter solve --explain", "tempter validate --fix"] {
        let ran = Folder::new()
            .shell(&format!("tempter gen --seed 1 --count 9999999999 | {view} | head -n 1"))
            .exits(0);
        assert_eq!((ran.stdout.lines().count(), &*ran.stderr), (1, ""), "{view}");
    }
}
