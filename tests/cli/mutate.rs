//! `mutate` and `pack --mutants`. A mutant's status is checked by building it here on its own.

use serde_json::Value;

use crate::harness::{Folder, Language, SAMPLE, has, repo};

const FLAG_C: &str = include_str!("../programs/styles/flag.c");
/// Its rule on the distance and the parity.
const RULE: &str = "--lines 16";

fn with_sample(name: &str, source: &str) -> Folder {
    let folder = Folder::new();
    folder.write(name, source).write("corpus/sample.in", SAMPLE);
    folder
}

fn with_status<'a>(report: &'a Value, status: &str) -> Vec<&'a Value> {
    let mutants = report["mutants"].as_array().unwrap();
    mutants.iter().filter(|mutant| mutant["status"] == status).collect()
}

/// The source with the change that the JSON describes.
fn mutated(source: &str, mutant: &Value) -> String {
    let number = |key: &str| mutant[key].as_u64().unwrap() as usize - 1;
    let line_start: usize = source.split_inclusive('\n').take(number("line")).map(str::len).sum();
    let (head, tail) = source.split_at(line_start + number("column"));
    let tail = tail.strip_prefix(mutant["before"].as_str().unwrap()).unwrap();
    [head, mutant["after"].as_str().unwrap(), tail].concat()
}

#[test]
#[cfg_attr(windows, ignore = "slow")]
fn a_missed_mutant_passes_the_data_and_fails_its_input_until_that_is_added() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = with_sample("a.c", FLAG_C);
    let line = format!("mutate a.c {RULE} --max-side 4");
    let report = folder.run(&format!("{line} --json")).exits(1).json();
    assert_eq!(folder.run(&format!("{line} --json -j 1")).exits(1).json(), report);
    for (status, on_the_data) in [("missed", 0), ("caught", 1)] {
        let mutant = with_status(&report, status)[0];
        folder.write("mutant.c", mutated(FLAG_C, mutant));
        folder.run("replay corpus mutant.c").exits(on_the_data);
        if let Some(input) = mutant["input"].as_str() {
            folder.run(&format!("replay {input} mutant.c")).exits(1);
        }
    }
    // Without the rule it is only slower.
    assert!(with_status(&report, "no-failure").iter().any(|mutant| mutant["after"] == ";"));

    folder.run(&format!("{line} --add")).exits(1).prints("Missed a.c:16:").prints("Added");
    assert_eq!(folder.read("corpus/sample.in"), SAMPLE);
    let record = folder.list("corpus").into_iter().find(|name| name.ends_with(".json")).unwrap();
    assert!(folder.read(&format!("corpus/{record}")).contains("catches line 16 with"));
    folder.run(&line).exits(0).prints("100%");
}

#[test]
fn it_refuses_a_wrong_source_and_a_run_that_tests_nothing() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = with_sample("a.c", FLAG_C);
    folder.write("wrong.c", FLAG_C.replace("seen[sx][sy] = 1;", ""));
    folder.run(&format!("mutate wrong.c {RULE}")).exits(2).says("wrong.c is wrong itself");
    folder.run("mutate a.c --lines 1").exits(2).says("no mutant was tested");
    folder.run("mutate a.c nowhere").exits(2).says("there is no nowhere");
    folder.run("mutate a.c corpus/sample.in --add").exits(2).says("needs a folder");
}

#[test]
#[ignore = "slow"]
fn shards_share_out_the_mutants_and_idle_rules_are_listed() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    folder.write("a.c", FLAG_C).write("yes.in", "2 2 1\nSD\n..\n0 0 0\n");
    let line = format!("mutate a.c yes.in {RULE} --max-side 2 --json");
    let [whole, first, second] = ["", "--shard 1/2 --report r.json", "--shard 2/2"]
        .map(|flags| folder.run(&format!("{line} {flags}")).json());
    let mutants = |report: &Value| report["mutants"].as_array().unwrap().clone();
    let parts = [mutants(&first), mutants(&second)].concat();
    assert_eq!(parts.len(), mutants(&whole).len());
    assert!(mutants(&whole).iter().all(|mutant| parts.contains(mutant)));
    // A step away from D sets off the first half of the rule. The parity is right throughout.
    assert_eq!(
        whole["idle_rules"].as_array().unwrap().last().unwrap()["condition"],
        "spare % 2 != 0"
    );
    let stryker: Value = serde_json::from_str(&folder.read("r.json")).unwrap();
    assert_eq!(stryker["files"]["a.c"]["source"], FLAG_C);
    assert_eq!(mutants(&stryker["files"]["a.c"]).len(), mutants(&first).len());
}

#[test]
#[ignore = "slow"]
fn a_mutant_that_hangs_is_slow_and_never_caught() {
    if !has(Language::Cpp) {
        return;
    }
    let source = FLAG_C.replace("found = 0;", "found = 0; for (i = 0; i != 1;) i = 1;");
    let report =
        with_sample("a.c", &source).run("mutate a.c --lines 38 --max-side 4 --json").json();
    assert!(with_status(&report, "slow").iter().any(|mutant| mutant["after"] == "2"), "{report}");
}

#[test]
#[ignore = "slow"]
fn every_language_and_a_function_can_be_mutated() {
    for (language, path, lines) in [
        (Language::Cpp, "tests/programs/styles/streams.cpp", "12..15"),
        (Language::Cpp, "examples/c-solver/solver.c", "24"),
        (Language::Java, "tests/programs/styles/Scanning.java", "13"),
        (Language::Python, "tests/programs/styles/lines.py", "7"),
    ] {
        if has(language) {
            let folder = with_sample("unused", "");
            let line = format!("mutate {} --lines {lines} --max-side 4 --json", repo(path));
            let report = folder.run(&format!("{line} --add")).exits(1).json();
            assert!(!with_status(&report, "caught").is_empty(), "{report}");
            folder.run(&line).exits(0);
        }
    }
}

#[test]
#[ignore = "slow"]
fn pack_adds_what_the_mutants_need_within_the_shape() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    // A file that is only named in the flags is not changed, so this has few mutants.
    folder.write(
        "flag.h",
        include_str!("../../examples/c-solver/solver.c")
            .replace("int tempter_solve", "static int solve"),
    );
    folder.write(
        "a.c",
        "int tempter_solve(int n, int m, int t, const char *const *grid) {\n\
         return !(n == 3 && t == 5 && grid[1][1] == 'D' && grid[0][1] == 'D') && solve(n, m, t, grid);\n}\n",
    );
    let pack =
        "pack data --seed 1 --max-side 3 --files 3 --cases 8 --mutants a.c --flags=-includeflag.h";
    let printed = folder.run(pack).exits(0).prints("fails mutants of a.c").stdout;
    assert!(!printed.contains(" 0 by added cases"), "{printed}");
    assert!(folder.list("data").len() <= 6);
    assert!(crate::harness::cases(&folder.read("data/2.in")).len() <= 8);
    let report = folder.run("mutate a.c data --max-side 3 --json --flags=-includeflag.h").json();
    assert_eq!(with_status(&report, "missed").len(), printed.matches("keeps it out").count());
}

#[test]
#[cfg(target_os = "linux")]
fn an_interrupt_keeps_the_mutants_that_are_done() {
    if !has(Language::Cpp) {
        return;
    }
    use std::io::{BufRead, BufReader, Read};
    let folder = with_sample("a.c", FLAG_C);
    let mut command = folder.command("mutate a.c --max-side 4 --json -j 1");
    let mut child = command.env("TEMPTER_LOG", "info").spawn().unwrap();
    let mut log = BufReader::new(child.stderr.take().unwrap());
    let shrunk =
        log.by_ref().lines().filter(|line| line.as_ref().unwrap().contains("shrinking ended"));
    assert_eq!(shrunk.take(2).count(), 2);
    let report = crate::harness::signal(child, "INT").exits(130).json();
    assert!(report["interrupted"] == true && report["untested"].as_u64() > Some(0));
    assert!(folder.path(with_status(&report, "missed")[0]["input"].as_str().unwrap()).exists());
}
