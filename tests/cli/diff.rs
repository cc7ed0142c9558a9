use crate::harness::{FAULTS, Folder, cases, cells, repo_path, xml_elements};

#[test]
fn the_pruned_solvers_pass_and_exhaustive_search_judges_two_thirds() {
    let ran = Folder::new().run("diff --seed 7 --count 5000 --json").exits(0);
    let (report, count) = (ran.json(), |value: &serde_json::Value| value.as_u64().unwrap());
    assert_eq!(ran.stderr, "seed 7\n");
    assert_eq!((count(&report["format"]), count(&report["mazes"])), (1, 5000));
    assert_eq!(count(&report["cases"]) + count(&report["over_budget"]), 5000 * 49);
    assert!(
        count(&report["over_budget"]) > 0 && count(&report["judged"]["exhaustive"]) > 5000 * 2 / 3
    );
    assert_eq!(
        (&report["findings"], &report["warnings"]),
        (&serde_json::json!([]), &serde_json::json!([]))
    );
}

/// A unit test shows by enumeration that no input has fewer cells than the fault's corpus entry.
#[test]
#[ignore = "slow"]
fn every_fault_shrinks_to_the_fewest_cells_from_every_seed() {
    for fault in FAULTS {
        let fewest = cells(
            &std::fs::read_to_string(repo_path(&format!("corpus/fault-{fault}.in"))).unwrap(),
        );
        for seed in 0..20 {
            let folder = Folder::new();
            let report = folder
                .run(&format!("diff --solver fault:{fault} --seed {seed} --count 5000 --json"))
                .exits(1)
                .json();
            assert_eq!(
                cells(&folder.read(report["findings"][0]["input"].as_str().unwrap())),
                fewest,
                "{fault} {seed}"
            );
            assert_eq!(folder.list("findings").len(), 3);
        }
    }
}

#[test]
fn a_finding_is_valid_and_its_command_replays_it() {
    let folder = Folder::new();
    let report = folder
        .run("diff --solver fault:stale-rows --seed 1 --out \"it's here\" --json")
        .exits(1)
        .json();
    let finding = &report["findings"][0];
    assert_eq!(
        (&finding["verdict"], &finding["case"], &finding["expected"]),
        (&"WA".into(), &2.into(), &"NO".into())
    );
    folder
        .run(finding["replay"].as_str().unwrap().strip_prefix("tempter ").unwrap())
        .exits(1)
        .prints("on case 2 of 2");
    folder.run("replay \"it's here\"").exits(0);
    let input = finding["input"].as_str().unwrap();
    folder.feed("validate", &folder.read(input)).exits(0);
    let record: serde_json::Value =
        serde_json::from_str(&folder.read(&input.replace(".in", ".json"))).unwrap();
    assert_eq!(
        [&record["subject"], &record["seed"], &record["printed"]],
        ["fault:stale-rows", "1", "YES\nYES\n"]
    );
}

#[test]
fn the_report_is_the_same_on_any_number_of_threads() {
    for subject in ["--solver fault:interval", "--solver fault:stale-flag", ""] {
        let report = |jobs| {
            Folder::new()
                .run(&format!("diff --seed 3 --count 500 --json -j {jobs} {subject}"))
                .json()
        };
        assert_eq!(report(1), report(7));
    }
}

#[test]
fn shards_add_up_to_the_whole_run() {
    let report = |shard| {
        Folder::new()
            .run(&format!("diff --seed 3 --count 500 --json --shard {shard}"))
            .exits(0)
            .json()
    };
    let (whole, parts) = (report("1/1"), ["1/3", "2/3", "3/3"].map(report));
    for key in ["mazes", "cases", "yes", "over_budget"] {
        assert_eq!(
            whole[key],
            parts.iter().map(|part| part[key].as_u64().unwrap()).sum::<u64>(),
            "{key}"
        );
    }
}

#[test]
fn a_time_limit_ends_an_endless_run() {
    Folder::new()
        .run("diff --time 0.01 --count 999999999999 --max-side 2")
        .exits(0)
        .prints("by exhaustive search");
    Folder::new().run("diff --time -1").exits(2);
}

#[test]
fn junit_shows_failures_and_never_passes_what_was_over_budget() {
    let folder = Folder::new();
    folder.run("diff --seed 1 --count 300 --junit a.xml").exits(0);
    assert_eq!(
        xml_elements(&folder.read("a.xml")),
        ["testsuites", "testsuite", "testcase", "testcase", "skipped", "testcase"]
    );
    // Windows allows few such characters in a name.
    let (name, shown) =
        if cfg!(windows) { ("a&b", "a&b") } else { ("<b>&\u{1b}[2J", "\\u{1b}[2J") };
    folder
        .run(&format!("diff --solver fault:at-most --junit a.xml --out '{name}'"))
        .exits(1)
        .prints(shown);
    assert_eq!(
        xml_elements(&folder.read("a.xml")),
        ["testsuites", "testsuite", "testcase", "failure"]
    );
    folder
        .run("diff --count 10 --solver exhaustive --budget 0")
        .exits(2)
        .says("nothing was checked");
}

#[test]
fn a_users_file_is_never_overwritten() {
    let folder = Folder::new();
    let find = || {
        folder.run("diff --solver fault:at-most --json").exits(1).json()["findings"][0]["input"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    let first = find();
    assert_eq!((find(), folder.list("findings").len()), (first.clone(), 3));
    folder.write("my.cpp", "int main").run("diff --junit my.cpp").exits(2).says("left alone");
    assert_eq!(folder.read("my.cpp"), "int main");
    folder.write(&first, "my notes");
    assert_ne!(find(), first);
    assert_eq!(folder.read(&first), "my notes");
}

#[test]
fn shrink_takes_large_failures_to_the_minimum() {
    for (fault, fewest) in [("interval", 9), ("count-off-by-one", 4), ("stale-flag", 10)] {
        let folder = Folder::new();
        folder.run("gen --seed 1 --rows 7 --cols 7 --count 300 -o big.in").exits(0);
        let report =
            folder.run(&format!("shrink big.in --solver fault:{fault} --json")).exits(1).json();
        assert_eq!(
            cells(&folder.read(report["findings"][0]["input"].as_str().unwrap())),
            fewest,
            "{fault}"
        );
        assert_eq!(cases(&folder.read("big.in")).len(), 300);
    }
    Folder::new().feed("shrink - --solver fast", "2 2 1 SD ..").exits(0).says("nothing to shrink");
    Folder::new()
        .feed("shrink - --solver fault:at-most", "1 2 3 SD")
        .exits(2)
        .says("no case within the limits");
}

#[test]
fn a_run_that_checked_nothing_is_no_pass() {
    let folder = Folder::new();
    for line in ["diff --count 50 --junit a.xml", "replay", "shrink a.in"] {
        let ran = folder
            .write("a.in", "2 2 1 SD .. 2 2 2 SD ..")
            .run(&format!("{line} --solver pruned --budget 0"))
            .exits(2)
            .says("every YES was over budget");
        assert!(!ran.stdout.contains("Nothing found"), "{}", ran.stdout);
    }
    assert_eq!(xml_elements(&folder.read("a.xml"))[2..], ["testcase", "skipped"]);
    for line in ["diff --count 3", "census --rows 2 --cols 2"] {
        folder.run(&format!("{line} --shard 20/20")).exits(2).says("nothing was checked");
    }
}

#[test]
fn frontier_is_not_checked_against_itself() {
    let report = |solver: &str| {
        Folder::new().run(&format!("diff --seed 1 --count 500 --json --solver {solver}")).json()
    };
    let (judged, frontier) = (&report("fast")["judged"], report("frontier"));
    let [both, alone] = ["exhaustive", "frontier"].map(|oracle| judged[oracle].as_u64().unwrap());
    assert!(alone > 0);
    assert_eq!(
        [&frontier["mazes"], &frontier["cases"], &frontier["over_budget"]],
        [both, both * 49, alone * 49]
    );
}

#[test]
fn a_maze_that_is_drawn_twice_counts_twice() {
    assert_eq!(Folder::new().run("diff --count 1000 --max-side 2 --json").json()["mazes"], 1000);
}

/// Each list is within what Jenkins xUnit's junit-10.xsd allows, and holds all that it demands.
#[test]
fn junit_has_the_attributes_of_the_schema_and_gives_times() {
    use quick_xml::events::Event;
    let folder = Folder::new();
    folder.run("replay --solver fault:interval --max-side 6 --junit a.xml").exits(1);
    let text = folder.read("a.xml");
    let mut reader = quick_xml::Reader::from_str(&text);
    loop {
        let tag = match reader.read_event().unwrap() {
            Event::Start(tag) | Event::Empty(tag) => tag,
            Event::Eof => break,
            _ => continue,
        };
        let keys: Vec<_> = tag.attributes().map(|pair| pair.unwrap().key.into_inner()).collect();
        let allowed = match tag.name().into_inner() {
            "testsuites" => "tests failures errors time",
            "testsuite" => "name tests failures errors time skipped",
            "testcase" => "classname name time",
            _ => "message",
        };
        assert_eq!(keys.join(" "), allowed);
    }
    let times = text.split(" time=\"").skip(1).map(|rest| rest.split_once('"').unwrap().0);
    assert!(times.clone().all(|time| time.split_once('.').unwrap().1.len() == 3));
    assert!(times.map(|time| time.parse::<f64>().unwrap()).sum::<f64>() > 0.0);
}

#[test]
fn a_source_file_alone_means_diff() {
    let folder = Folder::new();
    for line in ["gone.cpp", "--lang en -j 1 gone.cpp --seed 1"] {
        folder.run(line).exits(2).says("cannot read gone.cpp");
    }
    folder.run("grad").exits(2).says("unrecognized subcommand");
}

#[test]
fn a_count_that_the_time_cuts_short_is_a_warning() {
    let (folder, line) = (Folder::new(), "diff --count 1000000000 --time 0.1 --json");
    assert_eq!(folder.run(line).exits(0).json()["warnings"][0]["kind"], "unfinished");
    folder.run(&format!("{line} --deny-warnings")).exits(1);
    folder.run("diff --time 0.1 --deny-warnings").exits(0);
}

#[test]
fn two_outputs_cannot_share_a_path() {
    let folder = Folder::new();
    folder.write("a.c", "int main() {}");
    for line in ["diff a.c --junit x --patch ./x", "diff a.c --svg x --junit x"] {
        folder.run(line).exits(2).says("named twice");
        assert!(!folder.path("x").exists());
    }
}
