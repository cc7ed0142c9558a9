//! Tests the built-in solvers against reference answers.

use super::*;
use crate::hdu::{read_answers, read_cases};
use crate::maze::{self, Case, Maze};
use crate::solve::{Budget, Fault, Oracles, exhaustive, frontier};

/// Counts the cases that `solver` finished, after checking each answer and path.
fn finished(solver: BuiltIn, budget: Budget, cases: &[(Case, bool)]) -> usize {
    let (mut run, mut finished) = (solver.start(budget), 0);
    for (case, yes) in cases {
        let answer = run.solve(case);
        if answer != Answer::OVER_BUDGET {
            let hides_its_path = answer == Answer::from(true);
            assert!(!hides_its_path || solver == BuiltIn::Frontier, "a search shows its path");
            assert_eq!(answer.checked(case), Reply::of(*yes), "{solver:?} on {case:?}");
            finished += 1;
        }
    }
    finished
}

/// tests/data/lengths.txt was made by an oracle that shares nothing with this crate.
#[test]
fn every_solver_matches_the_reference_lengths() {
    let mazes = read_cases(&include_bytes!("../../tests/data/lengths.in")[..]).unwrap();
    let lines = include_str!("../../tests/data/lengths.txt").lines();
    let answers = |(case, line): (&Case, &'static str)| {
        let is_listed = move |steps: u32| line.split(' ').any(|it| it == steps.to_string());
        case.maze.every_case().map(move |case| (case, is_listed(case.steps)))
    };
    let cases: Vec<(Case, bool)> = mazes.iter().zip(lines).flat_map(answers).collect();
    assert_eq!(cases.len(), 300 * 49);
    assert_eq!(finished(BuiltIn::Frontier, Budget(0), &cases), cases.len());
    assert_eq!(finished(BuiltIn::Fast, BuiltIn::QUICK, &cases), cases.len());
    assert!(finished(BuiltIn::Exhaustive, BuiltIn::PATIENT, &cases) > 270 * 49);
    assert!(finished(BuiltIn::Pruned, BuiltIn::PATIENT, &cases) > 297 * 49);
}

#[test]
fn the_hard_cases_match_their_reference_answers() {
    let cases = read_cases(&include_bytes!("../../corpus/hard-7x7.in")[..]).unwrap();
    let answers = read_answers(&include_bytes!("../../corpus/hard-7x7.ans")[..]).unwrap();
    let cases: Vec<(Case, bool)> = cases.into_iter().zip(answers).collect();
    assert_eq!(finished(BuiltIn::Frontier, Budget(0), &cases), 105);
    assert_eq!(finished(BuiltIn::Fast, Budget(200), &cases), 105);
}

#[test]
fn every_solver_handles_sides_of_one_and_any_t() {
    let mazes = Maze::every(1, 4).chain(Maze::every(4, 1)).chain(Maze::every(2, 2));
    let answers = |maze: Maze| {
        let lengths = exhaustive::lengths(&maze, &mut { Budget::UNLIMITED }).unwrap();
        [0, 1, 2, 3, 50, 63, 64, 65, u32::MAX - 1, u32::MAX]
            .map(|steps| (Case::new(maze, steps), lengths.contains(steps)))
    };
    let cases: Vec<(Case, bool)> = mazes.flat_map(answers).collect();
    for solver in BuiltIn::all() {
        let finishes =
            |case: &Case| solver.start(BuiltIn::QUICK).solve(case) != Answer::OVER_BUDGET;
        let answered = match solver {
            BuiltIn::Fault(_) => cases.iter().filter(|(case, _)| finishes(case)).count(),
            _ => finished(solver, BuiltIn::QUICK, &cases),
        };
        assert_eq!(answered, cases.len(), "{solver:?}");
    }
}

#[test]
fn a_spent_budget_is_never_an_answer() {
    // The colours of a chessboard forbid this path, which none of the three rules can see.
    let case =
        Case::new(".S..... D...... ....... ....... ....... ....... .......".parse().unwrap(), 48);
    for solver in [BuiltIn::Exhaustive, BuiltIn::Pruned] {
        assert_eq!(solver.start(Budget(1000)).solve(&case), Answer::OVER_BUDGET);
    }
    let oracle = Oracles::QUICK.answer(&case.maze).unwrap();
    assert!(!oracle.by_exhaustive && oracle.lengths.longest() == Some(46));
}

#[test]
fn each_fault_errs_as_its_name_says() {
    for (fault, input, correct, said) in [
        (Fault::ShortestOnly, "2 2 3 SD .. 2 2 1 SD ..", "YY", "NY"),
        (Fault::AtMost, "2 2 2 SD .. 2 2 1 S. .D 2 2 2 SX XD", "NNN", "YNN"),
        (Fault::StartUnmarked, "2 2 4 S. .D 2 2 6 S. .D 2 2 3 S. .D 2 3 4 S.D XX.", "NNNN", "YNNN"),
        (
            Fault::StartUnmarked,
            "2 4 3 SDX. XX.. 2 3 3 .SD X.X 2 3 5 .SD .XX 2 3 5 .SD ..X",
            "NNNN",
            "NYNY",
        ),
        (Fault::SwappedSides, "2 3 1 S.D ... 2 2 1 SD ..", "NY", "YY"),
        (Fault::ReversedDistance, "2 2 3 SD .. 2 2 1 SD .. 2 3 2 SXD ...", "YYN", "NYN"),
        (Fault::CountOffByOne, "2 2 3 SD .. 2 2 2 S. .D 2 3 2 SXD ...", "YYN", "NYN"),
        (
            Fault::Interval,
            "3 3 3 SD. .X. ... 3 3 4 SD. .X. ... 3 3 3 SD. .X. .X. 2 3 2 SXD ...",
            "NNNN",
            "YNNN",
        ),
        (
            Fault::StaleFlag,
            "2 3 3 SX. X.D 2 2 1 SD .. 2 3 3 SX. X.D 2 2 2 SD .. 2 2 3 SD .X",
            "NYNNN",
            "NYYNN",
        ),
        (Fault::StaleRows, "2 2 4 .D S. 3 2 1 .. S. D. 2 2 4 .D S. 2 2 2 XD SX", "NYNN", "NYYN"),
    ] {
        let cases = read_cases(input.as_bytes()).unwrap();
        let answers = |solver: BuiltIn| -> String {
            let mut run = solver.start(BuiltIn::QUICK);
            let says_yes = cases.iter().map(|case| run.solve(case).checked(case) == Reply::Yes);
            says_yes.map(|yes| if yes { 'Y' } else { 'N' }).collect()
        };
        assert_eq!(answers(BuiltIn::Exhaustive), correct, "{fault:?}");
        assert_eq!(answers(BuiltIn::Fault(fault)), said, "{fault:?}");
    }
}

#[test]
fn names_lead_back_to_their_solvers() {
    assert!(BuiltIn::all().all(|solver| solver.name().parse() == Ok(solver)));
    assert_eq!(BuiltIn::or_defaults(None), [BuiltIn::Pruned, BuiltIn::Fast]);
    assert!("quick".parse::<BuiltIn>().unwrap_err().contains("fault:interval"));
}

#[test]
fn the_pruned_searches_finish_every_open_grid_correctly() {
    let mazes = maze::sizes(5).flat_map(|(rows, cols)| Maze::every_open(rows, cols));
    let answers = |maze: Maze| {
        let lengths = frontier::lengths(&maze);
        maze.every_case().map(move |case| (case, lengths.contains(case.steps)))
    };
    let cases: Vec<(Case, bool)> = mazes.flat_map(answers).collect();
    for solver in BuiltIn::or_defaults(None) {
        assert_eq!(finished(solver, BuiltIn::PATIENT, &cases), cases.len());
    }
}
