//! Programs that misbehave cannot hang or exhaust the tool, and leave nothing behind.

use crate::harness::{
    Folder, Language, Ran, SAMPLE, TEMPTER, has, signal, wait_until, xml_elements,
};
use crate::programs::cpp;

/// Ignores signals, never reads, and starts a child that does the same. Both note their ids.
const STUBBORN: &str = r#"-- sh -c 'trap "" INT TERM; sleep 1000 & echo $$ $! >> pids; wait'"#;

fn replay(arguments: &str) -> Ran {
    Folder::new().feed(&format!("replay - {arguments}"), "2 2 1 SD .. 0 0 0")
}

fn wait_for_their_end(folder: &Folder) {
    for pid in folder.read("pids").split_whitespace() {
        // An orphan stays a zombie until init gets round to it.
        wait_until(|| {
            std::fs::read_to_string(format!("/proc/{pid}/stat"))
                .map_or(true, |stat| stat.contains(") Z"))
        });
    }
}

fn assert_all_gone(folder: &Folder) {
    wait_for_their_end(folder);
    assert_eq!(std::fs::read_dir(folder.path("scratch")).unwrap().count(), 0);
}

fn with_scratch(folder: &Folder, line: &str) -> std::process::Child {
    std::fs::create_dir(folder.path("scratch")).unwrap();
    folder
        .write("a.in", "2 2 1 SD ..")
        .command(line)
        .env("TMPDIR", folder.path("scratch"))
        .spawn()
        .unwrap()
}

#[test]
fn a_time_out_kills_the_whole_group() {
    let folder = Folder::new();
    let child = with_scratch(&folder, &format!("replay a.in --time-limit 0.01 {STUBBORN}"));
    Ran::from(child.wait_with_output().unwrap()).exits(1).prints("mostly idle");
    assert_all_gone(&folder);
}

#[test]
fn an_interrupt_kills_the_whole_group() {
    // If the tests run under `nohup`, tempter would inherit an ignored hang-up. It does not inherit
    // a handled one.
    signal_hook::flag::register(signal_hook::consts::SIGHUP, std::sync::Arc::default()).unwrap();
    for (name, command) in [
        ("INT", "diff"),
        ("TERM", "diff"),
        ("HUP", "diff"),
        ("INT", "shrink a.in"),
        ("TERM", "replay a.in"),
    ] {
        let folder = Folder::new();
        let child = with_scratch(&folder, &format!("{command} --time-limit 1000 {STUBBORN}"));
        wait_until(|| folder.path("pids").exists() && folder.read("pids").ends_with('\n'));
        signal(child, name).exits(130);
        assert_all_gone(&folder);
    }
}

#[test]
fn a_child_left_running_is_killed_and_not_waited_for() {
    let folder = Folder::new();
    let child =
        with_scratch(&folder, "replay a.in -- sh -c 'sleep 1000 & echo $! > pids; echo YES'");
    Ran::from(child.wait_with_output().unwrap()).exits(0);
    assert_all_gone(&folder);
}

#[test]
fn an_interrupt_while_shrinking_keeps_the_finding() {
    let folder = Folder::new();
    let child = with_scratch(
        &folder,
        "diff --time-limit 1000 -j 1 -- sh -c 'test -e once && sleep 1000; touch once'",
    );
    wait_until(|| folder.list("findings").iter().any(|name| name.ends_with(".in")));
    signal(child, "INT").exits(130).prints("Wrong answer");
    let saved = folder.list("findings");
    assert!(
        saved.len() == 3
            && saved[1].starts_with("wa-")
            && folder.read(&format!("findings/{}", saved[1])) == SAMPLE
    );
}

#[test]
fn floods_are_cut_off() {
    replay("-- yes").exits(1).prints("Output limit exceeded");
    replay("--time-limit 0.1 -- sh -c 'yes >&2'").exits(1).prints("Time limit exceeded");
    replay("-- sh -c 'yes | head -n 5000000 >&2; echo YES'").exits(0);
}

#[test]
#[ignore = "slow"]
fn memory_is_judged_even_in_a_child() {
    if !has(Language::Cpp) {
        return;
    }
    let eat = |mebibytes| {
        format!(
            "for (int i = 0; i < {mebibytes}; i++) {{ char *volatile more = (char *)malloc(1 << 20); memset(more, 1, 1 << 20); }}"
        )
    };
    for (main, code) in [
        (eat(16) + "say(true);", 0),
        (eat(64) + "say(true);", 1),
        (eat(100_000), 1),
        (format!("if (!fork()) {{ {} }} pause();", eat(100)), 1),
    ] {
        let folder = Folder::new();
        cpp(&folder, &main);
        let ran = folder.feed("replay - --program my.cpp", "2 2 1 SD ..").exits(code);
        assert_eq!(ran.stdout.contains("Memory limit exceeded"), code == 1, "{main}");
    }
}

#[test]
fn output_is_escaped_everywhere() {
    let folder = Folder::new();
    folder.write("loud.sh", r"printf '\033[2J<b>]]>\000\302\233\377\n' | tee /dev/stderr");
    let shown = folder
        .feed("replay - --junit a.xml -- sh loud.sh", SAMPLE)
        .exits(1)
        .prints("\\u{1b}[2J<b>");
    let json = folder.feed("replay - --json -- sh loud.sh", SAMPLE).exits(1);
    assert_eq!(json.json()["findings"][0]["got"], "\u{1b}[2J<b>]]>\0\u{9b}\u{fffd}");
    assert!(
        !(shown.stdout + &json.stdout)
            .contains(|symbol: char| symbol.is_control() && symbol != '\n')
    );
    assert_eq!(
        xml_elements(&folder.read("a.xml")),
        ["testsuites", "testsuite", "testcase", "failure"]
    );
}

/// Solves its input by way of a file, which is `work.txt` unless `folder` comes before that.
fn writes_a_file(folder: &str) -> String {
    format!("#!/bin/sh\ncat > {folder}work.txt; sleep 0.01; {TEMPTER:?} solve {folder}work.txt\n")
}

#[test]
#[ignore = "slow"]
fn copies_of_a_program_that_write_one_file_are_not_accused() {
    let folder = Folder::new();
    folder.write("near", writes_a_file(""));
    folder.write("far", writes_a_file(&format!("{:?}/", folder.path(""))));
    folder.shell("chmod +x near far; mkdir data").exits(0);
    for seed in 1..=6 {
        folder.run(&format!("gen --seed {seed} -o data/{seed}.in")).exits(0);
    }
    let diff = "diff -j 2 --count 1 --max-side 3 --deny-warnings";
    assert!(!folder.run(&format!("{diff} near")).exits(0).stderr.contains("note"));
    for subject in ["far", "-- sh near"] {
        folder.run(&format!("{diff} {subject}")).exits(0).says("judged alone");
    }
    let graded = folder.run("grade data near far -j 2 --no-sandbox --json").json();
    assert_eq!([0, 1].map(|index| &graded["programs"][index]["verdict"]), ["AC", "AC"]);
}

#[test]
fn grade_believes_only_a_time_out_that_repeats() {
    let folder = Folder::new();
    let once = folder.path("once");
    let script = format!("#!/bin/sh\nmkdir {once:?} && sleep 1000; echo NO; echo YES");
    folder.write("a.in", SAMPLE).write("stalls", script);
    folder
        .shell("chmod +x stalls; tempter grade a.in stalls --time-limit 0.25 --no-sandbox")
        .prints("verdicts    1 AC");
}

/// A classmate's fork bomb can use up the threads for a moment.
#[test]
fn grade_believes_only_a_lack_of_threads_that_repeats() {
    let folder = Folder::new();
    let once = folder.path("once");
    let script =
        format!("#!/bin/sh\nmkdir {once:?} && echo Cannot fork >&2 && exit 2; echo NO; echo YES");
    folder.write("a.in", SAMPLE).write("a", script);
    folder.shell("chmod +x a; tempter grade a.in a --no-sandbox").prints("verdicts    1 AC");
}

/// It needs 0.1 s of CPU, and at the lowest priority beside a hog takes well over the wall limit.
#[test]
#[ignore = "slow"]
fn waiting_for_a_core_is_no_time_out() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    cpp(&folder, r#"nice(19); while (clock() < CLOCKS_PER_SEC / 12) {} puts("NO\nYES");"#);
    folder.write("a.in", SAMPLE).shell("c++ -w -include ctime my.cpp -o starved").exits(0);
    let script = r#"core=$(taskset -cp $$ | sed 's/.*[ ,-]//')
        taskset -c "$core" sh -c 'while :; do :; done' & hog=$!
        tempter replay a.in --time-limit 0.15 -- taskset -c "$core" ./starved; status=$?
        kill $hog; exit $status"#;
    folder.shell(script).exits(0);
}

#[test]
fn nothing_outlives_a_tempter_that_is_killed() {
    let folder = Folder::new();
    let child = with_scratch(&folder, &format!("replay a.in --time-limit 1000 {STUBBORN}"));
    wait_until(|| folder.path("pids").exists() && folder.read("pids").ends_with('\n'));
    signal(child, "KILL");
    wait_for_their_end(&folder);
}

#[test]
fn a_flood_is_stopped_before_it_has_printed_much() {
    replay("-- sh -c 'yes | head -c 40000; sleep 1000'").exits(1).prints("Output limit exceeded");
}

#[test]
fn the_debug_log_has_each_run_and_decision() {
    let folder = Folder::new();
    let mut command = folder.write("a.in", SAMPLE).command("replay a.in -- tempter solve");
    assert!(Ran::from(command.output().unwrap()).exits(0).stderr.is_empty());
    let logged = Ran::from(command.env("TEMPTER_LOG", "debug").output().unwrap()).exits(0);
    logged.says("ran \"tempter solve\"").says("on 2 cases, with time-outs FailIfCheap: passed");
}
