//! Dependencies run one way, and one place starts processes.

use std::fs;

use walkdir::WalkDir;

/// The path and the code of each file below `folder`, without its comments.
fn sources(folder: &str) -> Vec<(String, String)> {
    let files = WalkDir::new(folder).into_iter().flatten().filter(|it| it.file_type().is_file());
    let read = |file: walkdir::DirEntry| {
        let text = fs::read_to_string(file.path()).unwrap();
        let code = text.lines().filter(|line| !line.trim().starts_with("//")).collect();
        (file.path().to_str().unwrap().replace('\\', "/"), code)
    };
    let sources: Vec<(String, String)> = files.map(read).collect();
    assert!(!sources.is_empty(), "{folder}");
    sources
}

#[track_caller]
fn assert_never_uses(folder: &str, name: &str) {
    for (path, code) in sources(folder) {
        assert!(!code.contains(name), "{path} uses {name}");
    }
}

#[test]
fn each_folder_uses_only_those_before_it() {
    for (folder, root) in [("src", "src/lib.rs"), ("app", "app/main.rs")] {
        let root = fs::read_to_string(root).unwrap();
        let layers: Vec<&str> =
            root.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
        assert!(layers.len() > 5);
        for (index, layer) in layers.iter().enumerate() {
            for later in &layers[index + 1..] {
                assert_never_uses(&format!("{folder}/{layer}"), &format!("crate::{later}"));
            }
        }
    }
    assert_never_uses("app/commands/grade", "commands::pack");
}

#[test]
fn the_library_has_no_part_of_the_command() {
    for name in ["feature = \"cli\"", "std::process", "io::stdout", "io::stderr"] {
        assert_never_uses("src", name);
    }
}

#[test]
fn only_a_launch_starts_a_process() {
    for (path, code) in sources("app") {
        let code = code.split("#[cfg(test)]").next().unwrap();
        assert_eq!(code.contains("Command::new"), path.ends_with("process/launch.rs"), "{path}");
    }
}

#[test]
fn reports_call_no_solver_that_may_be_under_test() {
    for solver in ["fast::", "pruned::"] {
        assert_never_uses("app/report", solver);
    }
}
