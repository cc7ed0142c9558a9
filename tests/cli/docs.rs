//! The examples in the docs and the help are real.

use std::fs;

use crate::harness::{Folder, Language, has, repo_path};

/// In a `console` block, each `$` line is run and must print the lines below it. With TEMPTER_BLESS
/// set, the page is rewritten instead.
fn check_page(page: &str, folder: &Folder) -> usize {
    let text = fs::read_to_string(repo_path(page)).unwrap();
    let (mut actual, mut commands, mut is_in_block) = (String::new(), 0, false);
    for line in text.lines() {
        let command = line.strip_prefix("$ ").filter(|_| is_in_block);
        is_in_block = line == "```console" || is_in_block && line != "```";
        if !is_in_block || line == "```console" || command.is_some() {
            actual += &format!("{line}\n");
        }
        if let Some(command) = command {
            let printed = folder.shell(&format!("exec 2>&1; {command}")).stdout;
            let lines = printed.lines().filter(|line| !is_progress(line));
            actual.extend(lines.map(|line| format!("{line}\n")));
            commands += 1;
        }
    }
    if std::env::var_os("TEMPTER_BLESS").is_some() {
        fs::write(repo_path(page), &actual).unwrap();
    } else {
        assert!(
            without_measures(&actual) == without_measures(&text),
            "{page} should be:\n{actual}"
        );
    }
    commands
}

/// These come by the clock.
fn is_progress(line: &str) -> bool {
    ["% done, ", " programs judged, ", " mazes tried, "].iter().any(|words| line.contains(words))
}

/// Times belong to the machine, and counts of blocks and their ratios to its compiler.
fn without_measures(text: &str) -> Vec<&str> {
    let is_number = |word: &str| word.replace(',', "").parse::<f64>().is_ok();
    let is_time = |word: &str| {
        word.strip_suffix('s').is_some_and(|rest| is_number(rest.trim_end_matches(['m', 'µ', 'n'])))
    };
    let words: Vec<&str> = text.split_inclusive([' ', '\n']).collect();
    let is_measure = |at: usize| {
        let unit = words.get(at + 1).map_or("", |next| next.trim_end_matches([' ', '\n', ',']));
        let word = words[at].trim_end();
        is_time(word) || is_number(word) && ["blocks", "times"].contains(&unit)
    };
    (0..words.len()).map(|at| if is_measure(at) { "MEASURE" } else { words[at] }).collect()
}

#[test]
#[ignore = "slow"]
fn console_blocks_show_real_output() {
    if !has(Language::Cpp) {
        return;
    }
    let pages = fs::read_dir(repo_path("docs")).unwrap();
    let pages = pages.map(|page| format!("docs/{}", page.unwrap().file_name().display()));
    let mut commands = 0;
    for page in pages.chain(["README.md", "README.zh-CN.md"].map(String::from)) {
        let folder = Folder::new();
        folder.write("examples/my.cpp", include_str!("../../examples/my.cpp"));
        folder.write("solver.c", include_str!("../../examples/c-solver/solver.c"));
        folder.write("strong.cpp", include_str!("../../assets/submissions/sweep.cpp"));
        folder.write("medium.cpp", include_str!("../../assets/submissions/three_rules.cpp"));
        if page != "docs/class.md" {
            commands += check_page(&page, folder.write("sample.in", crate::harness::SAMPLE));
        }
    }
    assert!(commands >= 4);
}

#[test]
#[ignore = "slow"]
fn the_guide_to_grading_a_class_shows_real_output() {
    if !(has(Language::Cpp) && has(Language::Python)) {
        return;
    }
    let folder = Folder::new();
    for line in include_str!("../programs/class.txt").lines().skip(1) {
        let (name, original) = line.split_once(' ').unwrap();
        let source = fs::read_to_string(repo_path(original)).unwrap();
        folder.write(&format!("class/{name}"), source.replace("../maze.h", "maze.h"));
    }
    folder.write("class/maze.h", include_str!("../programs/maze.h"));
    fs::create_dir(folder.path("old")).unwrap();
    for number in 1..=3 {
        let files = format!("-o old/{number}.in --answers old/{number}.out");
        folder.run(&format!("gen --seed {number} --max-side 5 {files}")).exits(0);
    }
    assert_eq!(check_page("docs/class.md", &folder), 3);
}

#[test]
fn every_command_has_an_example_and_every_flag_is_documented() {
    let manual = fs::read_to_string(repo_path("docs/commands.md")).unwrap();
    let words: Vec<&str> = manual.split(['`', ' ', ']']).collect();
    for command in [
        "diff",
        "shrink",
        "replay",
        "promote",
        "census",
        "fuzz",
        "mutate",
        "bench",
        "pack",
        "grade",
        "gen",
        "solve",
        "validate",
        "completions",
    ] {
        let help = Folder::new().run(&format!("{command} --help")).exits(0).stdout;
        assert!(
            help.split_once("\nExample").unwrap().1.contains(&format!("tempter {command} ")),
            "{help}"
        );
        let flags = help
            .lines()
            .filter_map(|line| line.split_whitespace().take(2).find(|word| word.starts_with("--")));
        for flag in flags.filter(|&flag| flag != "--help") {
            assert!(words.contains(&flag), "{command} {flag}");
        }
    }
}

#[test]
fn completions_know_the_solvers() {
    for shell in ["bash", "zsh", "fish"] {
        Folder::new()
            .run(&format!("completions {shell}"))
            .exits(0)
            .prints("interval")
            .prints("census");
    }
}

#[test]
fn every_file_that_is_cited_exists() {
    let folders = ["src", "app", "docs", "README.md", "CONTRIBUTING.md"]
        .map(|name| walkdir::WalkDir::new(repo_path(name)));
    for entry in folders.into_iter().flatten().flatten().filter(|entry| entry.path().is_file()) {
        let text = fs::read_to_string(entry.path()).unwrap();
        for word in text.split(|symbol: char| symbol.is_whitespace() || "`(),".contains(symbol)) {
            let is_path = [
                "tests/cli",
                "tests/data",
                "tests/programs",
                "src/",
                "app/",
                "scripts/",
                "examples/",
            ]
            .iter()
            .any(|top| word.starts_with(top));
            let (path, _line) = word.split_once(':').unwrap_or((word, ""));
            let exists = repo_path(path.trim_end_matches('.')).exists();
            assert!(!is_path || exists, "{:?} cites {word}", entry.path());
        }
    }
}
