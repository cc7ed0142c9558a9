//! The library, as a solver's maintainer uses it.

use std::cell::Cell;
use std::process::Command;
use std::rc::Rc;
use std::time::Duration;
use std::{env, fs, thread};

use tempter::{
    Answer, Case, Check, CheckError, Checked, Counterexample, Maze, MazeError, Solver, Tile,
    feasible_lengths, format_cases, read_cases,
};

fn right(case: &Case) -> bool {
    feasible_lengths(&case.maze).contains(case.steps)
}

/// Says YES in the gaps too.
fn hopeful(case: &Case) -> bool {
    let lengths = feasible_lengths(&case.maze);
    lengths.iter().any(|steps| steps <= case.steps && steps % 2 == case.steps % 2)
        && lengths.iter().any(|steps| steps >= case.steps)
}

const RING: &str = "3 3 3\n...\n.X.\n.DS\n0 0 0\n";

fn fragile(case: &Case) -> bool {
    assert!(case.steps != 1 || case.maze.start() != (1, 0), "off the edge");
    right(case)
}

fn path(case: &Case, cells: &mut Vec<(usize, usize)>) -> bool {
    let (row, col) = cells[cells.len() - 1];
    if (row, col) == case.maze.door() || cells.len() > case.steps as usize {
        return (row, col) == case.maze.door() && cells.len() == case.steps as usize + 1;
    }
    for next in
        [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
    {
        if case.maze.tile(next.0, next.1) != Tile::Wall && !cells.contains(&next) {
            cells.push(next);
            if path(case, cells) {
                return true;
            }
            cells.pop();
        }
    }
    false
}

fn with_path(case: &Case) -> Option<Vec<(usize, usize)>> {
    let mut cells = vec![case.maze.start()];
    path(case, &mut cells).then_some(cells)
}

#[track_caller]
fn counterexample<T: std::fmt::Debug>(result: Result<T, CheckError>) -> Counterexample {
    result.unwrap_err().counterexample().unwrap().clone()
}

#[track_caller]
fn unchecked(result: Result<Checked, CheckError>) -> String {
    let Err(CheckError::Unchecked(why)) = result else { panic!("{result:?}") };
    why
}

/// The totals of the census come from a separate C++ enumeration.
#[test]
fn a_right_solver_passes_every_check_and_hears_how_much_was_checked() {
    let check = Check::new().seed("abc").mazes(50).max_side(99);
    check.run(right).unwrap();
    let generated = check.run_with(|| right).unwrap();
    assert_eq!((generated.mazes, generated.cases, generated.over_budget), (50, 50 * 49, 0));
    let census = check.census_with(3, 3, || with_path).unwrap();
    assert_eq!(census.to_string(), "passed 451,584 cases (9,720 YES) on 9,216 mazes of 3x3");
    assert_eq!(check.replay("corpus/sample.in", right).unwrap().cases, 2);
    assert_eq!(check.shrink(&read_cases(RING.as_bytes()).unwrap(), right).unwrap().cases, 1);
    check.fuzz(b"any bytes", right).unwrap();
}

#[test]
fn every_check_shrinks_and_saves_the_same_counterexample() {
    let folder = tempfile::tempdir().unwrap();
    let check = Check::new().seed(5).save_to(&folder);
    let large = "4 5 7\n...S.\n.XXX.\nDXXX.\n.....\n0 0 0\n";
    let generated = check.run(hopeful).unwrap_err();
    assert!(generated.seed() == Some("5") && generated.to_string().contains("TEMPTER_SEED=5"));
    for found in [
        generated,
        counterexample(check.census(3, 4, hopeful)),
        counterexample(check.shrink(&read_cases(large.as_bytes()).unwrap(), hopeful)),
        counterexample(check.fuzz(large.as_bytes(), hopeful)),
        counterexample(check.replay(&folder, hopeful)),
    ] {
        assert_eq!(format_cases(found.cases()), RING);
        assert_eq!(fs::read_to_string(found.path().unwrap()).unwrap(), RING);
    }
    check.replay(&folder, right).unwrap();
}

/// It forgets to reset its flag, and can be neither sent to nor shared with another thread.
#[derive(Default)]
struct StaleFlag(Rc<Cell<bool>>);

impl Solver for StaleFlag {
    fn solve(&mut self, case: &Case) -> Answer {
        self.0.set(self.0.get() || right(case));
        self.0.get().into()
    }
}

#[test]
fn a_solver_with_state_gets_the_whole_sequence() {
    let found = counterexample(Check::new().run_with(StaleFlag::default));
    assert_eq!(found.cases().iter().map(right).collect::<Vec<_>>(), [true, false]);
    assert_eq!((found.case(), found.expected()), (&found.cases()[1], false));
}

#[test]
fn a_path_is_checked() {
    let broken = |change: fn(&mut Vec<(usize, usize)>)| {
        let solver = move |case: &Case| {
            let mut cells = with_path(case)?;
            change(&mut cells);
            Some(cells)
        };
        counterexample(Check::new().max_side(3).run_with(|| solver)).to_string()
    };
    assert!(broken(|cells| cells.reverse()).contains("its path does not lead from S to D"));
    assert!(broken(|cells| cells.insert(1, (usize::MAX, 99))).contains("does not have T steps"));
}

#[test]
fn a_single_threaded_check_stays_on_its_thread() {
    let own = thread::current().id();
    let solver = |case: &Case| right(case) == (thread::current().id() == own);
    let check = Check::new().mazes(200).single_threaded();
    check.run(solver).unwrap();
    check.census(2, 3, solver).unwrap();
}

#[test]
fn what_could_not_be_checked_is_no_pass() {
    let (check, folder) = (Check::new(), tempfile::tempdir().unwrap());
    assert!(unchecked(check.census(8, 2, right)).contains("not 8x2"));
    assert!(unchecked(check.shrink(&[], right)).contains("no cases"));
    assert!(unchecked(check.replay("gone", right)).contains("cannot read gone"));
    assert!(unchecked(check.replay(&folder, right)).contains("holds no cases"));
    fs::write(folder.path().join("a.in"), RING).unwrap();
    fs::write(folder.path().join("a.ans"), "YES\n").unwrap();
    assert!(unchecked(check.replay(&folder, right)).contains("a.ans does not hold the right"));

    let timid = |case: &Case| if right(case) { Answer::OVER_BUDGET } else { false.into() };
    assert!(unchecked(check.census_with(2, 2, || timid)).contains("every YES was over budget"));
}

/// Without the limit, neither call would end.
#[test]
fn a_time_limit_ends_a_run_and_fails_a_census() {
    let check = Check::new().time(Duration::from_millis(50));
    assert!(check.clone().mazes(u64::MAX).max_side(2).run_with(|| right).unwrap().mazes > 0);
    assert!(unchecked(check.census(7, 7, right)).contains("the time ran out"));
}

#[test]
fn a_maze_is_built_from_tiles() {
    let tiles = [Tile::Start, Tile::Wall, Tile::Floor, Tile::Door];
    assert_eq!(Maze::from_tiles(2, 2, &tiles), "SX .D".parse());
    for (rows, cols, tiles) in [(2, 3, &tiles[..]), (0, 0, &[]), (usize::MAX, 2, &[])] {
        assert_eq!(Maze::from_tiles(rows, cols, tiles), Err(MazeError::Shape));
    }
}

#[test]
fn a_panic_is_a_counterexample() {
    let counterexample = Check::new().run(fragile).unwrap_err();
    assert_eq!(
        counterexample.to_string(),
        "expected YES for case 1, it panicked: off the edge:\n2 2 1\n..\nSD\n0 0 0\n"
    );
}

#[test]
#[should_panic(expected = "off the edge")]
fn a_users_test_of_a_solver_that_panics() {
    Check::new().run(fragile).unwrap();
}

#[test]
fn a_failing_test_prints_one_report_with_the_seed_of_the_environment() {
    let output = Command::new(env::current_exe().unwrap())
        .args(["--nocapture", "a_users_test"])
        .envs([("TEMPTER_SEED", "from-ci"), ("RUST_BACKTRACE", "0")])
        .output()
        .unwrap();
    let printed = String::from_utf8(output.stderr).unwrap();
    assert_eq!(printed.matches("off the edge").count(), 1, "{printed}");
    assert!(printed.contains("TEMPTER_SEED=from-ci\npanicked at tests/library.rs:"), "{printed}");
}

#[test]
fn a_pass_says_which_sizes_it_tried() {
    let right = |case: &Case| feasible_lengths(&case.maze).contains(case.steps);
    let checked = Check::new().run_with(|| right).unwrap();
    assert!(
        checked.to_string().ends_with("1,000 mazes of every size from 2x2 to 5x5"),
        "{checked}"
    );
    assert_eq!(checked.sizes().last(), Some((5, 5)));
}

#[test]
fn mazes_with_a_side_of_one_are_shrunk_too() {
    let cases = tempter::read_cases("1 2 1 SD 1 3 2 S.D".as_bytes()).unwrap();
    let only_after_the_first = || {
        let mut has_seen_it = false;
        move |case: &Case| {
            let is_wrong = has_seen_it && case.maze.rows() == 1;
            has_seen_it |= case.maze.rows() == 1;
            feasible_lengths(&case.maze).contains(case.steps) != is_wrong
        }
    };
    let error = Check::new().shrink_with(&cases, only_after_the_first).unwrap_err();
    assert_eq!(error.counterexample().unwrap().cases().len(), 2);
}
