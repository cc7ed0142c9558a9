//! What released versions promised to programs that call the command. Only add to this file.
//!
//! `generate.rs` holds the bytes of `gen`, and `tests/released_api.rs` the library.

use serde_json::Value;

#[cfg(unix)]
use crate::harness::repo;
use crate::harness::{Folder, SAMPLE};

const REPORT_KEYS: &str = "format:number command:string subjects:list interrupted:bool \
    mazes:number judged/exhaustive:number judged/frontier:number cases:number yes:number \
    over_budget:number skipped:list findings:list warnings:list";

const FINDING_KEYS: &str = "verdict:string subject:string input:string cases:number case:number \
    expected:string got:string why:string cause:null hint:null stderr:null intermittent:null \
    replay:string";

/// `keys` is a list of `PATH:TYPE`.
#[track_caller]
fn assert_has(object: &Value, keys: &str) {
    for (path, kind) in keys.split_whitespace().map(|key| key.split_once(':').unwrap()) {
        let found = match object.pointer(&format!("/{path}")) {
            None => "nothing",
            Some(Value::Null) => "null",
            Some(Value::Bool(_)) => "bool",
            Some(Value::Number(_)) => "number",
            Some(Value::String(_)) => "string",
            Some(Value::Array(_)) => "list",
            Some(Value::Object(_)) => "object",
        };
        assert_eq!(found, kind, "{path} in {object:#}");
    }
}

/// Each line of flags.txt is a command and its flags. One that ends in `=` takes a value.
#[test]
fn every_flag_is_still_taken() {
    for line in include_str!("../data/released/flags.txt").lines() {
        let (command, flags) = line.split_once(' ').unwrap();
        let help = Folder::new().run(&format!("{command} --help")).exits(0).stdout;
        let words: Vec<&str> = help.split([' ', ',', '\n']).collect();
        for flag in flags.split(' ') {
            let name = flag.trim_end_matches('=');
            let is_listed =
                |pair: &[&str]| pair[0] == name && pair[1].starts_with('<') == (name != flag);
            assert!(words.windows(2).any(is_listed), "{command} {flag}");
        }
    }
}

#[test]
fn every_named_value_is_still_taken() {
    for (flag, values) in [
        ("solve --solver", "exhaustive frontier pruned fast"),
        ("pack --format", "flat icpc icpc-2025 domjudge hydro fps"),
        ("pack --format", "polygon dmoj uoj luogu corpus"),
        ("pack --level", "fair hard"),
        ("pack --subtask", "30:side=4 30:fair 40:hard"),
        ("diff --lang", "en zh"),
        (
            "diff --solver",
            "fast:detour fast:sweep fast:walk fast:branch fault:short-flood fault:narrow-set",
        ),
        ("gen --family", "uniform open corridors rooms planted sealed"),
        ("gen --t", "3 3..5 shortest longest gap over under parity all"),
        ("gen --answer", "yes no YES"),
        ("completions", "bash elvish fish powershell zsh"),
    ] {
        // A bad value is refused before `--help` is seen.
        Folder::new().run(&format!("{flag} unheard-of --help")).exits(2);
        for value in values.split(' ') {
            Folder::new().run(&format!("{flag} {value} --help")).exits(0);
        }
    }
}

/// The names come from the variants of enums, so renaming one would change a report.
#[test]
fn every_kind_keeps_its_name() {
    use tempter::internal::corpus::Mistake::*;
    use tempter::internal::corpus::WarningKind::{
        LargeStack, SideSeven, SlowOnHardData, SlowOnLongPath, UntidyInput,
    };
    let mistakes = [
        MissingReturn,
        UndefinedBehaviour,
        StackOverflow,
        FileIo,
        OutputFormat,
        InputReading,
        LeftoverState,
        SwappedSides,
        AlwaysNo,
        AlwaysYes,
        OneRouteOnly,
        Revisits,
        ArrivesEarly,
        OffByOne,
        LeavesTheMaze,
        CrossesWalls,
        LosesPaths,
        NoParityCheck,
        SlowPerCase,
    ];
    assert_eq!(
        mistakes.map(|kind| kind.name()).join(" "),
        "missing-return undefined-behaviour stack-overflow file-io output-format input-reading \
         leftover-state swapped-sides always-no always-yes one-route-only revisits arrives-early \
         off-by-one leaves-the-maze crosses-walls loses-paths no-parity-check slow-per-case"
    );
    let warnings = [SlowOnHardData, LargeStack, UntidyInput, SideSeven, SlowOnLongPath];
    assert_eq!(
        warnings.map(|kind| kind.name()).join(" "),
        "slow-on-hard-data large-stack untidy-input side-7 slow-on-long-path"
    );
}

#[test]
fn exit_statuses_keep_their_meaning() {
    let folder = Folder::new();
    folder.write("sample.in", SAMPLE).write("early.in", "2 2 2 SD ..").write("broken.in", "2 2");
    for (line, status) in [
        ("diff --count 20", 0),
        ("diff --solver fault:at-most", 1),
        ("diff --count 0", 2),
        ("shrink sample.in", 0),
        ("shrink early.in --solver fault:at-most", 1),
        ("shrink broken.in", 2),
        ("replay sample.in early.in", 0),
        ("replay sample.in early.in --solver fault:at-most", 1),
        ("replay sample.in broken.in", 2),
        ("census --rows 2 --cols 2", 0),
        ("census --rows 2 --cols 2 --solver fault:at-most", 1),
        ("census --rows 2 --cols 8", 2),
        ("grade sample.in", 1),
        ("grade gone.in", 2),
        ("validate sample.in", 0),
        ("validate early.in", 1),
        ("validate gone.in", 2),
        ("solve broken.in", 2),
    ] {
        assert_eq!(folder.run(line).code, Some(status), "{line}");
    }
}

#[test]
fn reports_keep_their_keys() {
    let folder = Folder::new();
    folder.write("early.in", "2 2 2 SD ..");
    for (line, seed, smallest) in [
        ("diff --seed 1", "string", "string"),
        ("shrink early.in", "null", "string"),
        ("census --rows 2 --cols 2", "null", "string"),
        ("replay early.in", "null", "null"),
    ] {
        let report = folder.run(&format!("{line} --solver fault:at-most --json")).json();
        assert_has(&report, &format!("{REPORT_KEYS} seed:{seed}"));
        assert_has(&report["findings"][0], &format!("{FINDING_KEYS} smallest:{smallest}"));
        assert_eq!(report["format"], 1);
        if smallest == "string" {
            assert_eq!(report["findings"][0]["smallest"], "proved");
        }
    }
    let skipping = folder.run("replay --max-side 3 --json").json();
    assert_has(&skipping, "skipped/0/name:string skipped/0/why:string");

    let name = folder.list("findings").into_iter().find(|name| name.ends_with(".json")).unwrap();
    let record = serde_json::from_str(&folder.read(&format!("findings/{name}"))).unwrap();
    assert_has(&record, "format:number subject:string verdict:string printed:string");
    assert_has(&record, "version:string note:null");
}

#[cfg(unix)]
#[test]
fn a_warning_keeps_its_keys() {
    let fussy = r#"in=$(cat); case $in in *"0 0 0"*) echo "$in" | tempter solve;; esac"#;
    let line = format!("tempter diff --count 1 --max-side 2 --json -- sh -c '{fussy}'");
    let report = Folder::new().shell(&line).exits(0).json();
    assert_has(&report["warnings"][0], "kind:string advice:string input:string");
    assert_eq!(report["warnings"][0]["kind"], "no-terminator");
}

#[cfg(unix)]
#[test]
fn a_grade_keeps_its_keys() {
    let folder = Folder::new();
    folder.write("data/1.in", SAMPLE).write("data/1.out", "NO\nNO\n").write("data/2.in", "2 2");
    folder.write("fixed", "#!/bin/sh\necho NO; echo YES");
    let report = folder.shell("chmod +x fixed; tempter grade data fixed --json").exits(1).json();
    assert_has(
        &report,
        "format:number command:string files:number cases:number yes:number duplicates:number \
         judged/exhaustive:number judged/frontier:number reasons/parity:number \
         faults:object missing/sizes:list missing/yes:list missing/no:list \
         missing/places:list fair:bool needs_parity_check:bool",
    );
    assert_has(&report["programs"][0], "program:string verdict:string");
    assert_has(&report["programs"][0]["runs"][0], "input:string verdict:string seconds:number");
    assert_has(&report["warnings"][0], "kind:string input:string");
    let findings = report["findings"].as_array().unwrap();
    for (kind, keys) in [
        ("wrong-answers", "verdict:string input:string cause:string"),
        ("invalid-file", "verdict:null input:string cause:string"),
        ("surviving-fault", "verdict:string input:null subject:string caught_by:string"),
        ("surviving-fault", "over_budget:bool"),
    ] {
        assert_has(findings.iter().find(|finding| finding["kind"] == kind).unwrap(), keys);
    }
}

#[cfg(unix)]
#[test]
fn a_programs_report_keeps_its_keys() {
    let folder = Folder::new();
    folder.write("a", "#!/bin/sh\ntempter solve | tr YESNO yesno").shell("chmod +x a").exits(0);
    let diff = || folder.run("diff a --seed 1 --count 1 --max-side 3 --json");
    let report = diff().exits(1).json();
    assert_has(&report, "slowest_seconds:null earlier:list coverage:null unconfirmed:null");
    assert_has(&report["findings"][0], "diagnoses:list clean_cells:null");
    let diagnosis = "kind:string text:string evidence:string line:null";
    assert_has(&report["findings"][0]["diagnoses"][0], diagnosis);

    folder.write("1.in", SAMPLE);
    let grade = folder.run("grade 1.in a --json --csv a.csv").exits(1).json();
    assert_has(&grade, "interrupted:bool");
    let keys = "cause:null passed:number first_failure:string slowest_seconds:number";
    assert_has(&grade["programs"][0], keys);
    assert_has(&grade["programs"][0]["diagnoses"][0], diagnosis);
    let headings = "submission,verdict,files passed,files,first failing file,slowest seconds,\
        mistake,line,explanation,1.in\r\n";
    assert!(folder.read("a.csv").replace(['"', '\u{FEFF}'], "").starts_with(headings));

    folder.write("a", "#!/bin/sh\ntempter solve");
    let keys = "slowest_seconds:number earlier/0/input:string earlier/0/passes:bool";
    assert_has(&diff().exits(0).json(), keys);
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn a_fix_and_a_class_keep_their_keys() {
    let folder = Folder::new();
    let program = repo("examples/my.cpp");
    let report = folder.run(&format!("diff {program} --seed 1 --json")).exits(1).json();
    assert_has(&report, "unfinished:bool");
    assert_has(
        &report["findings"][0],
        "cut_short:null fix/lines:list fix/patch:string fix/complete:bool",
    );
    assert_has(&report["findings"][0]["fix"]["changes"][0], "lines:list text:string input:string");

    folder.write("1.in", SAMPLE);
    let grade = folder.run(&format!("grade 1.in {program} --json --marks m.csv")).exits(1).json();
    assert_has(&grade, "full_points:number scored_by:null programs/0/points:number");
    let keys = "student:string program:string verdict:string points:number cause:null";
    assert_has(&grade["students"][0], keys);
    let headings = "student,points,out of,verdict,program,explanation\r\n";
    assert!(folder.read("m.csv").replace(['"', '\u{FEFF}'], "").starts_with(headings));
}

#[cfg(unix)]
#[test]
fn mutate_keeps_its_keys() {
    let (solver, corpus) = (repo("examples/c-solver/solver.c"), repo("examples/c-solver/corpus"));
    let line = format!("mutate {solver} {corpus} --lines 14..18 --max-side 3 --json");
    let report = Folder::new().run(&line).json();
    assert_has(
        &report,
        "format:number command:string subjects:list seed:string interrupted:bool files:number \
         cases:number score:number untested:number idle_rules:list unparsed_lines:list added:list",
    );
    let keys = "line:number column:number kind:string before:string after:string status:string";
    assert_has(&report["mutants"][0], &format!("{keys} input:null"));
}

#[test]
fn bench_keeps_its_keys() {
    let line = "bench pruned --baseline fast --max-side 4 --time 0.2 --json";
    let report = Folder::new().run(line).exits(0).json();
    let costs = "total:number median:number worst:number spread:null cut_off:bool";
    assert_has(&report, &format!("{REPORT_KEYS} {costs} unit:string ratio:number searched:number"));
    assert_has(&report["baseline"], costs);
    let case = "input:string cost:number cut_off:bool seconds:number timed_out:bool fair:bool";
    assert_has(&report["slowest"][0], case);
    assert_has(&report["worst_ratio"], &format!("{case} ratio:number"));
}

/// Commit c267584 wrote these, and unfinished-solvers.json is solvers.json at the position of
/// program.json. The totals come from a separate C++ enumeration.
#[cfg(unix)]
#[test]
fn a_stopped_census_still_resumes() {
    let folder = Folder::new();
    folder.write("a.sh", "tempter solve\n");
    folder.write("solvers.json", include_str!("../data/released/census/solvers.json"));
    folder.write("program.json", include_str!("../data/released/census/program.json"));
    let unfinished = include_str!("../data/released/census/unfinished-solvers.json");
    folder.write("unfinished.json", unfinished);
    for (rest, mazes_done) in [
        ("--resume solvers.json", "9,216"),
        ("--resume unfinished.json", "1,664"),
        ("--resume program.json -- sh a.sh", "1,664"),
    ] {
        let ran = folder.run(&format!("census --rows 3 --cols 3 --json {rest}"));
        let report = ran.exits(0).says(mazes_done).says("are done").json();
        assert_eq!([&report["mazes"], &report["yes"]], [9_216, 9_720]);
    }
}
