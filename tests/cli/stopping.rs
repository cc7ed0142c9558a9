//! Signals and deadlines. Each command here would go on for far longer than a test may take, so
//! that it ends at all is the check.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use crate::harness::{Folder, Ran, SAMPLE, TEMPTER, send, signal, wait_until};

/// Exhaustive search and `pruned` would each take hours on them.
fn open_mazes(count: usize) -> String {
    let rest = "....... ".repeat(5);
    let two = format!("7 7 48 .S..... D...... {rest}\n7 7 48 .D..... S...... {rest}\n");
    two.repeat(count / 2)
}

/// Once a command has threads, it has installed its handlers.
fn once_running(child: Child) -> Child {
    wait_until(|| std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count() > 2);
    child
}

/// Until its user time has two digits of ticks.
fn wait_for_work(child: &Child) {
    let stat = format!("/proc/{}/stat", child.id());
    wait_until(|| std::fs::read_to_string(&stat).unwrap().split(' ').nth(13).unwrap().len() > 1);
}

#[test]
fn an_interrupt_while_the_oracles_work_still_gives_json() {
    let folder = Folder::new();
    folder.write("a.in", open_mazes(400_000));
    for command in ["replay", "shrink", "grade"] {
        let child =
            once_running(folder.command(&format!("{command} a.in --json")).spawn().unwrap());
        wait_for_work(&child);
        let report = signal(child, "INT").exits(130).json();
        assert!(report["interrupted"] == true && report["cases"] == 0, "{report}");
        assert_eq!(report["findings"], serde_json::json!([]));
    }
}

#[test]
fn an_interrupt_while_reading_or_compiling_still_gives_json() {
    let folder = Folder::new();
    for command in ["replay -", "shrink -", "grade -"] {
        let mut command = folder.command(&format!("{command} --json"));
        let mut child = once_running(command.stdin(Stdio::piped()).spawn().unwrap());
        let _open = child.stdin.take();
        assert_eq!(signal(child, "INT").exits(130).json()["interrupted"], true);
    }
    folder.write("a.c", "int main() {}").write("a.in", SAMPLE);
    for command in ["diff a.c", "grade a.in a.c --no-sandbox"] {
        let mut command = folder.command(&format!("{command} --json"));
        let child = command.env("CC", "sh -c 'touch compiling; sleep 1000'").spawn().unwrap();
        wait_until(|| std::fs::remove_file(folder.path("compiling")).is_ok());
        assert_eq!(signal(child, "INT").exits(130).json()["interrupted"], true);
    }
}

#[test]
fn an_interrupt_keeps_a_crash_that_was_already_seen() {
    for command in ["replay", "shrink"] {
        let folder = Folder::new();
        let crash = "-- sh -c 'test -e once && touch twice && sleep 1000; touch once; exit 1'";
        let line = format!("{command} a.in --time-limit 1000 {crash}");
        let child =
            folder.write("a.in", SAMPLE.replace("0 0 0\n", "").repeat(500)).command(&line).spawn();
        wait_until(|| folder.path("twice").exists());
        signal(child.unwrap(), "INT").exits(130).prints("Runtime error");
    }
}

#[test]
fn an_interrupted_grade_claims_nothing_about_what_it_did_not_run() {
    let folder = Folder::new();
    folder.write("data/1.in", SAMPLE).write("data/2.in", "2 2 1\nSD\n..\n0 0 0\n");
    let stall = format!("touch {:?}; sleep 1000", folder.path("stalled"));
    folder.write("half", format!("#!/bin/sh\ngrep -q X && echo NO && echo YES && exit; {stall}"));
    folder.shell("chmod +x half").exits(0);
    let child = folder
        .command("grade data half --time-limit 1000 --json -j 1 --no-sandbox")
        .spawn()
        .unwrap();
    wait_until(|| folder.path("stalled").exists());
    let program = &signal(child, "INT").exits(130).json()["programs"][0];
    assert!(program["verdict"].is_null() && program["runs"][0]["verdict"] == "AC", "{program}");
}

#[test]
fn an_interrupted_solve_prints_the_answers_that_it_has() {
    let folder = Folder::new();
    folder.write("a.in", format!("2 2 1 SD ..\n{}", open_mazes(2)));
    let child = folder.command("solve a.in --solver pruned").spawn().unwrap();
    wait_for_work(&child);
    assert_eq!(signal(child, "INT").exits(130).stdout, "YES\n");
}

#[test]
#[ignore = "slow"]
fn a_deadline_reaches_the_oracles_the_solvers_and_programs() {
    let folder = Folder::new();
    folder.write("many.in", open_mazes(1_000_000)).write("two.in", open_mazes(2));
    let endless = "--solver pruned --budget 999999999999999";
    for rest in ["many.in", &format!("two.in {endless}"), "two.in --time-limit 1000 -- sleep 1000"]
    {
        let ran =
            folder.run(&format!("shrink --time 0.01 {rest}")).exits(2).prints("--time ran out");
        assert!(!ran.stderr.contains("nothing fails"));
    }
    // This seed's first file has a near-open maze, which exhaustive search cannot finish in time.
    let line = "diff --seed 33 --time 0.01 --solver exhaustive --budget 999999999999999";
    folder.run(line).exits(2).prints("the time ran out before its end");
    folder
        .run("diff --time 0.01 --time-limit 1000 -- sleep 1000")
        .exits(2)
        .prints("--time ran out");
}

#[test]
fn any_shard_starts_at_once() {
    for shard in ["4000000000/4000000000", "18446744073709551615/18446744073709551615"] {
        let line = format!("diff --count 9999 --shard {shard} -- {TEMPTER:?} solve");
        Folder::new().run(&line).exits(2).says("nothing was checked");
    }
    // This shard has one file, which is the last of those mazes.
    let line = format!(
        "diff --json --count 354000000000 --shard 4000000000/4000000000 -- {TEMPTER:?} solve"
    );
    let report = Folder::new().run(&line).json();
    assert!(report["mazes"] != 0 || report["skipped"][0]["name"] == "near-open mazes", "{report}");
}

/// Nobody reads its output, so it is stuck where it cannot look for the first.
#[test]
fn a_second_interrupt_ends_a_command_at_once() {
    let folder = Folder::new();
    let mut child = folder.command("gen --count 9999999999 --answers a.ans").spawn().unwrap();
    let waits_in = format!("/proc/{}/task", child.id());
    wait_until(|| {
        let mut tasks = std::fs::read_dir(&waits_in).unwrap().flatten();
        tasks.any(|task| {
            std::fs::read_to_string(task.path().join("wchan")).is_ok_and(|at| at.contains("pipe"))
        })
    });
    wait_until(|| {
        send(&child, "INT");
        child.try_wait().unwrap().is_some()
    });
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn a_hang_up_stays_ignored_under_nohup() {
    let mut child = std::process::Command::new("nohup")
        .args([TEMPTER, "gen", "--seed", "1", "--count", "20000"])
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap());
    output.read_line(&mut String::new()).unwrap();
    send(&child, "HUP");
    assert_eq!(output.lines().last().unwrap().unwrap(), "0 0 0");
    Ran::from(child.wait_with_output().unwrap()).exits(0);
}
