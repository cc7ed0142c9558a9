//! The examples in the docs and the help are real.

use std::fs;

use crate::harness::{Folder, Language, has, repo_path};

/// In a `console` block, each `$` line is run and must print the lines below it.
#[test]
fn console_blocks_show_real_output() {
    let pages = fs::read_dir(repo_path("docs")).unwrap().map(|page| page.unwrap().path());
    let mut checked = 0;
    for page in pages.chain(["README.md", "README.zh-CN.md"].map(repo_path)) {
        let (text, folder) = (fs::read_to_string(&page).unwrap(), Folder::new());
        folder
            .write("examples/my.cpp", include_str!("../../examples/my.cpp"))
            .write("sample.in", crate::harness::SAMPLE);
        for block in
            text.split("```console").skip(1).map(|block| block.split_once("\n```").unwrap().0)
        {
            for (command, shown) in
                block.split("\n$ ").skip(1).map(|example| example.split_once('\n').unwrap())
            {
                if !command.contains(".cpp") || has(Language::Cpp) {
                    assert_eq!(
                        folder.shell(&format!("exec 2>&1; {command}")).stdout.trim_end(),
                        shown,
                        "{page:?}: {command}"
                    );
                    checked += 1;
                }
            }
        }
    }
    assert!(checked >= 4);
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
        "pack",
        "grade",
        "gen",
        "solve",
        "validate",
        "completions",
    ] {
        let help = Folder::new().run(&format!("{command} -h")).exits(0).stdout;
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
    let folders = ["src", "docs", "README.md"].map(|name| walkdir::WalkDir::new(repo_path(name)));
    for entry in folders.into_iter().flatten().flatten().filter(|entry| entry.path().is_file()) {
        let text = fs::read_to_string(entry.path()).unwrap();
        for word in text.split(|symbol: char| symbol.is_whitespace() || "`(),".contains(symbol)) {
            let is_path =
                ["tests/", "src/", "scripts/", "examples/"].iter().any(|top| word.starts_with(top));
            let exists = repo_path(word.trim_end_matches(['.', ':'])).exists();
            assert!(!is_path || exists, "{:?} cites {word}", entry.path());
        }
    }
}
