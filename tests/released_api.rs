//! The library as released. This file must go on compiling and passing: only add to it.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use tempter::{
    Case, Check, Counterexample, Lengths, Maze, MazeError, ReadError, Tile, feasible_lengths,
    format_cases, read_cases,
};

#[test]
fn types_keep_their_traits() {
    fn is_shareable<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    fn is_value<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
    fn is_error<T: Error + Send + Sync + 'static>() {}
    fn is_shown<T: Clone + Debug + Display>() {}
    fn has_default<T: Clone + Debug + Default>() {}

    is_value::<(Case, Maze, Lengths, Tile)>();
    is_shareable::<(Case, Maze, Lengths, Tile, Check, Counterexample, MazeError, ReadError)>();
    is_error::<Counterexample>();
    is_error::<MazeError>();
    is_error::<ReadError>();
    is_shown::<Case>();
    is_shown::<Counterexample>();
    has_default::<(Check, Lengths)>();
    assert_eq!(Lengths::default().iter().next(), None);
}

#[test]
fn mazes_and_cases() {
    let maze: Maze = ".SX D..".parse().unwrap();
    let sides: (usize, usize) = (maze.rows(), maze.cols());
    let ends: [(usize, usize); 2] = [maze.start(), maze.door()];
    assert_eq!((sides, ends), ((2, 3), [(0, 1), (1, 0)]));
    let tiles = [(0, 0), (0, 1), (0, 2), (1, 0)].map(|(row, col)| maze.tile(row, col));
    assert_eq!(tiles, [Tile::Floor, Tile::Start, Tile::Wall, Tile::Door]);

    let Case { maze, steps, .. } = Case::new(maze, 2_u32);
    let lengths: Lengths = feasible_lengths(&maze);
    assert!(lengths.contains(steps) && lengths.iter().rev().clone().eq([2]));
    assert_eq!((maze.to_string(), lengths.to_string()), (".SX\nD..\n".into(), "2".into()));

    let errors = ["", "S#", "S.", "SSD"].map(|text| text.parse::<Maze>().unwrap_err());
    use MazeError::{Missing, Repeated, Shape, Symbol};
    assert_eq!(errors, [Shape, Symbol('#'), Missing('D'), Repeated('S')]);
}

#[test]
fn reading_and_writing() {
    let text = "2 2 1\nSD\n..\n0 0 0\n";
    let cases: Vec<Case> = read_cases(text.as_bytes()).unwrap();
    assert_eq!(format_cases(&cases), text);
    let error: ReadError = read_cases("2 2 1\nS#".as_bytes()).unwrap_err();
    assert_eq!((error.line(), error.column()), (2_u64, 2_usize));
}

#[test]
fn checking_a_solver() {
    let check: Check = Check::new().seed("text").seed(7).mazes(20_u64).max_side(3_usize);
    let passed: Result<(), Counterexample> =
        check.run(|case| feasible_lengths(&case.maze).contains(case.steps));
    passed.unwrap();
    let counterexample = check.run(|_| false).unwrap_err();
    let case: &Case = counterexample.case();
    assert_eq!(case.to_string(), "2 2 1\n..\nDS\n");
    assert!(counterexample.expected());
}

#[test]
fn the_other_checks() {
    use tempter::{Answer, CheckError, Checked, Solver};

    struct Right;
    impl Solver for Right {
        fn solve(&mut self, case: &Case) -> Answer {
            right(case).into()
        }
    }
    fn right(case: &Case) -> bool {
        feasible_lengths(&case.maze).contains(case.steps)
    }
    fn is_value<T: Copy + Debug + Display + Eq + Send + Sync>(_: &T) {}

    let folder = tempfile::tempdir().unwrap();
    let time = std::time::Duration::from_secs(600);
    let check = Check::new().mazes(20).max_side(3).time(time).single_threaded().save_to(&folder);
    let cases = [Case::new(Maze::from_tiles(1, 2, &[Tile::Start, Tile::Door]).unwrap(), 1)];
    let passes: [Result<Checked, CheckError>; 7] = [
        check.run_with(|| Right),
        check.census(2, 2, right),
        check.census_with(2, 2, || Right),
        check.replay("corpus/sample.in", right),
        check.replay_with("corpus/sample.in", || Right),
        check.shrink(&cases, right),
        check.shrink_with(&cases, || Right),
    ];
    for checked in passes.map(Result::unwrap) {
        is_value(&checked);
        let Checked { mazes, cases, yes, over_budget, .. } = checked;
        assert!(mazes.min(cases).min(yes) > over_budget);
    }
    check.fuzz(b"", right).and(check.fuzz_with(b"", || Right)).unwrap();

    let no_path = |_: &Case| None::<Vec<(usize, usize)>>;
    let error = check.run_with(|| no_path).unwrap_err();
    let counterexample: &Counterexample = error.counterexample().unwrap();
    assert!(counterexample.path().unwrap().exists() && counterexample.seed().is_some());
    assert_eq!(counterexample.cases(), [*counterexample.case()]);
    let error = check.run_with(|| |_: &Case| Answer::OVER_BUDGET).unwrap_err();
    assert!(matches!(error, CheckError::Unchecked(why) if !why.is_empty()));
}
