use super::*;
use crate::hdu::{read_answers, read_cases};
use crate::maze::{self, Case, Cell, Maze, check_path};

/// Counts the cases that `solver` finished, after checking each answer and path.
fn finished(solver: Solver, budget: Budget, cases: &[(Case, bool)]) -> usize {
    let mut run = solver.start(budget);
    let answered = cases.iter().filter_map(|(case, yes)| Some((case, yes, run.answer(case).ok()?)));
    let checked = answered.inspect(|(case, yes, answer)| {
        assert_eq!(answer.is_yes(), **yes, "{solver:?} on {case:?}");
        match answer {
            Answer::Path(path) => {
                assert_eq!(check_path(case, path), Ok(()), "{solver:?} on {case:?}")
            }
            Answer::Yes => assert_eq!(solver, Solver::Frontier, "a search must show its path"),
            Answer::No => {}
        }
    });
    checked.count()
}

/// tests/data/lengths.txt was made by an oracle that shares nothing with this crate.
#[test]
fn every_solver_matches_the_reference_lengths() {
    let mazes = read_cases(&include_bytes!("../../tests/data/lengths.in")[..]).unwrap();
    let lines = include_str!("../../tests/data/lengths.txt").lines();
    let answers = |(case, line): (&Case, &'static str)| {
        case.maze
            .every_case()
            .map(move |case| (case, line.split(' ').any(|steps| steps == case.steps.to_string())))
    };
    let cases: Vec<(Case, bool)> = mazes.iter().zip(lines).flat_map(answers).collect();
    assert_eq!(cases.len(), 300 * 49);
    assert_eq!(finished(Solver::Frontier, Budget(0), &cases), cases.len());
    assert_eq!(finished(Solver::Fast, Solver::QUICK, &cases), cases.len());
    assert!(finished(Solver::Exhaustive, Solver::PATIENT, &cases) > 270 * 49);
    assert!(finished(Solver::Pruned, Solver::PATIENT, &cases) > 297 * 49);
}

#[test]
fn the_hard_cases_match_their_reference_answers() {
    let cases = read_cases(&include_bytes!("../../corpus/hard-7x7.in")[..]).unwrap();
    let answers = read_answers(&include_bytes!("../../corpus/hard-7x7.ans")[..]).unwrap();
    let cases: Vec<(Case, bool)> = cases.into_iter().zip(answers).collect();
    assert_eq!(finished(Solver::Frontier, Budget(0), &cases), 105);
    assert_eq!(finished(Solver::Fast, Budget(200), &cases), 105);
}

/// OEIS A007764 for the squares.
#[test]
fn corner_to_corner_counts_match_the_published_ones() {
    let squares =
        [(2, 2, 2), (3, 3, 12), (4, 4, 184), (5, 5, 8_512), (6, 6, 1_262_816), (7, 7, 575_780_564)];
    for (rows, cols, paths) in
        squares.into_iter().chain([(3, 4, 38), (4, 7, 29_739), (5, 7, 752_061), (7, 5, 752_061)])
    {
        let maze = Maze::new(rows, cols, Cell::at(0, 0), Cell::at(rows - 1, cols - 1), 0).unwrap();
        assert_eq!(frontier::counts(&maze).iter().sum::<u64>(), paths, "{rows}x{cols}");
    }
}

#[test]
fn the_oracles_count_the_same_paths_of_each_length() {
    for maze in Maze::every(3, 3).chain(Maze::every_open(4, 5)).chain(Maze::every(1, 4)) {
        let mut counts = [0; 49];
        exhaustive::each_path(&maze, Budget::UNLIMITED, |path| counts[path.len() - 1] += 1)
            .unwrap();
        assert_eq!(frontier::counts(&maze), counts, "{maze:?}");
    }
}

#[test]
fn every_solver_handles_sides_of_one_and_any_t() {
    let mazes = Maze::every(1, 4).chain(Maze::every(4, 1)).chain(Maze::every(2, 2));
    let answers = |maze: Maze| {
        let lengths = exhaustive::lengths(&maze, Budget::UNLIMITED).unwrap();
        [0, 1, 2, 3, 50, 63, 64, 65, u32::MAX - 1, u32::MAX]
            .map(|steps| (Case::new(maze, steps), lengths.contains(steps)))
    };
    let cases: Vec<(Case, bool)> = mazes.flat_map(answers).collect();
    for solver in Solver::all() {
        let answered = match solver {
            Solver::Fault(_) => cases
                .iter()
                .filter(|(case, _)| solver.start(Solver::QUICK).answer(case).is_ok())
                .count(),
            _ => finished(solver, Solver::QUICK, &cases),
        };
        assert_eq!(answered, cases.len(), "{solver:?}");
    }
}

#[test]
fn a_spent_budget_is_never_an_answer() {
    // The colours of a chessboard forbid this path, which none of the three rules can see.
    let case =
        Case::new(".S..... D...... ....... ....... ....... ....... .......".parse().unwrap(), 48);
    for solver in [Solver::Exhaustive, Solver::Pruned] {
        assert_eq!(solver.start(Budget(1000)).answer(&case), Err(OverBudget));
    }
    let oracle = OracleAnswer::of(&case.maze, Budget(1000));
    assert!(!oracle.by_exhaustive && !oracle.disputed && oracle.lengths.longest() == Some(46));
}

#[test]
fn a_budget_counts_nodes_exactly() {
    // S, D, and the three cells of the way round.
    let maze = "SD ..".parse().unwrap();
    assert!(exhaustive::lengths(&maze, Budget(5)).is_ok());
    assert_eq!(exhaustive::lengths(&maze, Budget(4)), Err(OverBudget));
    assert_eq!(Budget(1 << 20).spend(), Ok(()));
    let mut budget = Budget(10);
    assert_eq!(budget.lend(4, |loan| (loan.spend(), *loan)), (Ok(()), Budget(3)));
    assert_eq!(budget.lend(50, |loan| *loan), Budget(9));
    assert_eq!(budget, Budget(9));
}

#[test]
fn each_of_the_three_rules_saves_work() {
    let nodes = |steps| {
        let mut budget = Budget(1000);
        let case = Case::new("S.. ... ..D".parse().unwrap(), steps);
        assert_eq!(pruned::search(&case, pruned::USUAL_ORDER, &mut budget), Ok(None));
        1000 - budget.0
    };
    assert_eq!([nodes(10), nodes(5), nodes(2)], [0, 0, 1]);
}

#[test]
fn each_fault_errs_as_its_name_says() {
    for (fault, input, right, said) in [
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
        let answers = |solver: Solver| -> String {
            let mut run = solver.start(Solver::QUICK);
            cases
                .iter()
                .map(|case| if run.answer(case).unwrap().is_yes() { 'Y' } else { 'N' })
                .collect()
        };
        assert_eq!(
            (&*answers(Solver::Exhaustive), &*answers(Solver::Fault(fault))),
            (right, said),
            "{fault:?}"
        );
    }
}

#[test]
fn names_lead_back_to_their_solvers() {
    assert!(Solver::all().all(|solver| solver.name().parse() == Ok(solver)));
    assert_eq!(Solver::or_defaults(None), [Solver::Pruned, Solver::Fast]);
    assert!("quick".parse::<Solver>().unwrap_err().contains("fault:interval"));
}

#[test]
fn the_pruned_searches_finish_every_open_grid_rightly() {
    let mazes = maze::sizes(5).flat_map(|(rows, cols)| Maze::every_open(rows, cols));
    let answers = |maze: Maze| {
        let lengths = frontier::lengths(&maze);
        maze.every_case().map(move |case| (case, lengths.contains(case.steps)))
    };
    let cases: Vec<(Case, bool)> = mazes.flat_map(answers).collect();
    for solver in Solver::or_defaults(None) {
        assert_eq!(finished(solver, Solver::PATIENT, &cases), cases.len());
    }
}

#[test]
fn nodes_are_summed_over_all_24_orders() {
    // Half the orders go right first and need two nodes. The rest try the cell below first.
    let case = Case::new("SD ..".parse().unwrap(), 1);
    assert_eq!(pruned::nodes_in_all_orders(&case, Budget(9)), 12 * 2 + 12 * 3);
    assert_eq!(pruned::nodes_in_all_orders(&case, Budget(2)), 24 * 2);
}
