//! Faults that show only on larger mazes: each is found, and shrunk as far as it can be.

use serde_json::Value;

use crate::harness::{Folder, Language, cases, cells, has, repo};
use crate::programs::cpp;

/// The first finding of `diff ARGUMENTS`, and its input.
fn finding(folder: &Folder, arguments: &str) -> (Value, String) {
    let report = folder.run(&format!("diff --no-fix {arguments} --json")).exits(1).json();
    let finding = report["findings"][0].clone();
    let input = folder.read(finding["input"].as_str().unwrap());
    (finding, input)
}

#[test]
#[ignore = "slow"]
fn a_rare_fault_is_in_the_corpus_and_shrinks_to_the_fewest_cells() {
    // The least areas with 26 and with 33 cells.
    for (fault, fewest) in [("short-stack", 28), ("narrow-set", 35)] {
        let (_, input) = finding(&Folder::new(), &format!("--solver fault:{fault} --seed 1"));
        assert_eq!(cells(&input), fewest, "{input}");
    }
    for fault in ["short-flood", "short-stack", "narrow-set"] {
        let line = format!("replay {} --solver fault:{fault}", repo("corpus"));
        Folder::new().run(&line).exits(1).prints(&format!("fault-{fault}.in"));
    }
}

/// No edit leads from the given maze to the small one.
#[test]
#[ignore = "slow"]
fn a_separate_failure_of_twelve_cells_is_found_and_proved() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    let fault = "(n == 5 && m == 5) || (n == 6 && m == 2 && t == 9 && open_cells == 11)";
    cpp(&folder, &format!("while (read_case()) say(solve() && !({fault}));"));
    folder.write("a.in", "5 5 1\nSDXXX\nXXXXX\nXXXXX\nXXXXX\nXXXXX\n0 0 0\n");
    folder
        .run("shrink a.in my.cpp --prove 12")
        .exits(1)
        .prints("6 2 9")
        .prints("the smallest that fails; no maze of up to 10 cells fails");
}

#[test]
#[ignore = "slow"]
fn a_result_says_how_far_smaller_mazes_were_tried() {
    let (finding, _) = finding(&Folder::new(), "--solver fault:short-flood --seed 1");
    assert_eq!((&finding["smallest"], &finding["clean_cells"]), (&"unproved".into(), &12.into()));
}

#[test]
#[ignore = "slow"]
fn a_longer_proof_can_be_asked_for() {
    let (finding, _) = finding(&Folder::new(), "--solver fault:short-stack --seed 1 --prove 14");
    assert_eq!(finding["clean_cells"], 14);
}

#[test]
#[ignore = "slow"]
fn t_is_lowered_fully_for_every_verdict() {
    if !has(Language::Cpp) {
        return;
    }
    for (failure, verdict) in
        [("say(!solve())", "WA"), ("abort()", "RE"), ("for (;;) getpid()", "TLE")]
    {
        let folder = Folder::new();
        cpp(&folder, &format!("while (read_case()) if (t >= 21) {failure}; else say(solve());"));
        folder.write("a.in", "3 3 44\nS..\n...\n..D\n0 0 0\n");
        let report = folder.run("shrink a.in my.cpp --time-limit 0.2 --json").exits(1).json();
        let finding = &report["findings"][0];
        let input = folder.read(finding["input"].as_str().unwrap());
        assert_eq!((finding["verdict"].as_str(), cases(&input)[0].steps), (Some(verdict), 21));
    }
}

#[test]
#[ignore = "slow"]
fn a_search_that_gives_up_does_not_hide_behind_a_time_out() {
    if !has(Language::Cpp) {
        return;
    }
    let program = repo("tests/programs/gives-up.cpp");
    let (finding, _) = finding(&Folder::new(), &format!("{program} --seed 1"));
    assert_eq!((&finding["verdict"], &finding["expected"]), (&"WA".into(), &"YES".into()));
}

#[test]
fn each_complete_stage_of_fast_passes_a_census_alone() {
    for stage in ["walk", "sweep", "branch"] {
        let line = format!("census --rows 3 --cols 4 --solver fast:{stage}");
        Folder::new().run(&line).exits(0).prints("over budget 0");
    }
}
