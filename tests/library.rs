//! The public API.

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
