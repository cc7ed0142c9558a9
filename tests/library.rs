//! The public API, and the shape of the source.

use std::fs;

use tempter::{Case, Check, feasible_lengths};

fn right(case: &Case) -> bool {
    feasible_lengths(&case.maze).contains(case.steps)
}

#[test]
fn a_right_solver_passes() {
    Check::new().seed("abc").mazes(50).max_side(99).run(right).unwrap();
}

#[test]
fn a_panic_is_a_counterexample() {
    let fragile = |case: &Case| {
        assert!(case.steps != 1 || case.maze.start() != (1, 0), "off the edge");
        right(case)
    };
    let counterexample = Check::new().run(fragile).unwrap_err();
    assert_eq!(
        counterexample.to_string(),
        "expected YES for case 1, it panicked: off the edge:\n2 2 1\n..\nSD\n0 0 0\n"
    );
}

#[test]
fn each_module_uses_only_those_before_it() {
    let root = fs::read_to_string("src/lib.rs").unwrap();
    let layers: Vec<&str> = root
        .lines()
        .filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'))
        .collect();
    assert_eq!((layers[0], layers[layers.len() - 1]), ("support", "cli"));
    for (depth, layer) in layers.iter().enumerate() {
        for file in walkdir::WalkDir::new(format!("src/{layer}"))
            .into_iter()
            .flatten()
            .filter(|file| file.file_type().is_file())
        {
            let source = fs::read_to_string(file.path()).unwrap();
            let mut banned: Vec<String> =
                layers[depth + 1..].iter().map(|later| format!("crate::{later}")).collect();
            banned.extend(["crate::{", "println!", "print!", "process::exit"].map(String::from));
            if *layer != "cli" {
                banned.extend(["io::stdout", "io::stderr"].map(String::from));
            }
            assert_eq!(
                banned.iter().find(|text| source.contains(*text)),
                None,
                "{}",
                file.path().display()
            );
        }
    }
}
