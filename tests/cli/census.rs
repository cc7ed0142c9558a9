use crate::harness::{Folder, cells};

/// The totals come from a separate C++ enumeration.
#[test]
fn totals_match_the_reference() {
    for (rows, cols, mazes, yes) in
        [(2, 2, 48, 52), (3, 3, 9_216, 9_720), (3, 4, 135_168, 139_586), (4, 3, 135_168, 139_586)]
    {
        let report = Folder::new()
            .run(&format!("census --rows {rows} --cols {cols} --json"))
            .exits(0)
            .json();
        assert_eq!([&report["mazes"], &report["cases"], &report["yes"]], [mazes, mazes * 49, yes]);
    }
}

#[test]
fn shards_add_up_to_the_whole_census() {
    let parts = [1, 2, 3, 4, 5].map(|part| {
        Folder::new().run(&format!("census --rows 3 --cols 3 --shard {part}/5 --json")).json()
    });
    let total = |key: &str| parts.iter().map(|part| part[key].as_u64().unwrap()).sum::<u64>();
    assert_eq!([total("mazes"), total("yes")], [9_216, 9_720]);
}

#[test]
fn a_mismatch_is_shrunk_and_saved() {
    let folder = Folder::new();
    let report =
        folder.run("census --rows 4 --cols 4 --solver fault:interval --json").exits(1).json();
    assert_eq!(cells(&folder.read(report["findings"][0]["input"].as_str().unwrap())), 9);
    folder.run("census --rows 2 --cols 4 --solver fault:interval").exits(0);
}

#[cfg(unix)]
#[test]
fn a_run_of_days_says_so_first_and_can_be_stopped() {
    use std::io::{BufRead, BufReader};
    let folder = Folder::new();
    let mut child = folder.command("census --rows 7 --cols 7").spawn().unwrap();
    let first = BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    crate::harness::signal(child, "INT").exits(130).prints("Interrupted");
    assert!(first.contains(" days"), "{first}");
}

#[cfg(unix)]
#[test]
fn a_whole_program_takes_a_census() {
    let census = |solver: &str| {
        Folder::new().shell(&format!(
            "tempter census --rows 2 --cols 3 --json -- tempter solve --solver {solver}"
        ))
    };
    assert_eq!(census("fast").exits(0).json()["cases"], 480 * 49);
    assert_eq!(census("fault:at-most").exits(1).json()["findings"][0]["verdict"], "WA");
}

/// The totals for 4x4 come from a separate C++ enumeration too.
#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn a_census_goes_on_after_an_interrupt_or_a_kill_with_exact_totals() {
    use crate::harness::{signal, wait_until};
    let (folder, line) = (Folder::new(), "census --rows 4 --cols 4 -j 1 --resume at.json --json");
    let done = || {
        let saved: serde_json::Value = serde_json::from_str(&folder.read("at.json")).unwrap();
        saved["units_done"].as_u64().unwrap()
    };
    let mut before = 0;
    for name in ["INT", "KILL"] {
        let child = folder.command(line).spawn().unwrap();
        wait_until(|| folder.path("at.json").exists() && done() > before);
        signal(child, name);
        before = done();
    }
    assert!(before < 240, "it had finished already");
    for _ in 0..2 {
        let report = folder.run(line).exits(0).says("are done").json();
        assert_eq!([&report["mazes"], &report["cases"]], [3_932_160, 3_932_160 * 49]);
        assert_eq!(report["yes"], 4_137_680);
    }
}

#[cfg(unix)]
#[test]
fn the_progress_of_another_census_is_refused() {
    let folder = Folder::new();
    let census =
        |rest: &str| folder.shell(&format!("tempter census --resume at.json --rows 2 {rest}"));
    folder.write("a.sh", "tempter solve");
    census("--cols 2 -- sh a.sh").exits(0);
    let saved = folder.read("at.json");
    census("--cols 3 -- sh a.sh").exits(2).says("for the size 2x2");
    census("--cols 2 --shard 1/2 -- sh a.sh").exits(2).says("for the shard 1/1");
    census("--cols 2").exits(2).says("for the subject sh a.sh");
    census("--cols 2 --time-limit 5 -- sh a.sh").exits(2).says("changed");
    folder.write("a.sh", "tempter solve --solver pruned");
    census("--cols 2 -- sh a.sh").exits(2).says("changed");
    assert_eq!(folder.read("at.json"), saved);
    folder.write("at.json", "my notes");
    census("--cols 2").exits(2).says("left alone");
}

#[cfg(unix)]
#[test]
fn a_change_in_a_header_is_a_change_of_subject() {
    if crate::harness::has(crate::harness::Language::Cpp) {
        let (folder, line) = (Folder::new(), "census a.c --rows 2 --cols 2 --resume at.json");
        folder.write("a.c", "#include \"all.h\"").write("all.h", crate::function::with_fault(""));
        folder.run(line).exits(0);
        folder.run(line).exits(0).says("are done");
        folder.write("all.h", crate::function::with_fault("if (rows == 7) return 0;"));
        folder.run(line).exits(2).says("changed");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn so_is_a_change_in_a_header_of_a_debug_build_or_in_a_module() {
    use crate::harness::{Language, has};

    let solver = |fault: &str| crate::function::with_fault(fault);
    let python = include_str!("../programs/right/three_rules.py");
    for (language, (main, text), flags, part, [before, after]) in [
        (
            Language::Cpp,
            ("a.c", "#include \"all.h\""),
            "--sanitize",
            "all.h",
            [solver(""), solver("if (rows == 7) return 0;")],
        ),
        (
            Language::Python,
            ("a.py", "import all"),
            "",
            "all.py",
            [python.to_owned(), format!("{python}pass\n")],
        ),
    ] {
        if has(language) {
            let (folder, line) = (
                Folder::new(),
                format!("census {main} --rows 2 --cols 2 --resume at.json {flags}"),
            );
            folder.write(main, text).write(part, before).run(&line).exits(0);
            folder.run(&line).exits(0).says("are done");
            folder.write(part, after).run(&line).exits(2).says("changed");
        }
    }
}
