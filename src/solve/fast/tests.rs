//! Most cases never reach the later stages, so each stage is held to the oracle on its own.

use std::fs::File;

use super::*;
use crate::hdu::read_cases;
use crate::maze::{Cell, Maze, bits, check_path};
use crate::solve::{exhaustive, frontier};

fn searched_cases(
    mazes: impl Iterator<Item = Maze>,
) -> impl Iterator<Item = (Case, Subproblem, bool)> {
    mazes.flat_map(|maze| {
        let lengths = frontier::lengths(&maze);
        let cases = maze.every_case().filter(Case::has_matching_parity);
        cases.filter_map(move |case| {
            Some((case, Subproblem::of(&case)?.narrowed()?, lengths.contains(case.steps)))
        })
    })
}

fn corpus(name: &str) -> Vec<Case> {
    read_cases(File::open(format!("corpus/{name}.in")).unwrap()).unwrap()
}

fn reference_mazes() -> impl Iterator<Item = Maze> {
    let cases = read_cases(&include_bytes!("../../../tests/data/lengths.in")[..]).unwrap();
    cases.into_iter().map(|case| case.maze)
}

#[test]
fn each_search_alone_is_complete() {
    let mut checked = 0;
    for (case, _, yes) in searched_cases(Maze::every(3, 4).chain(reference_mazes())) {
        for stage in [Stage::Walk, Stage::Sweep, Stage::Branch] {
            let found = stage.search(&case, &mut Budget(1_000_000)).unwrap();
            let path = found.map(|path| check_path(&case, &path));
            assert_eq!(path, yes.then_some(Ok(())), "{stage:?} on {case:?}");
        }
        checked += 1;
    }
    assert!(checked > 140_000);
}

#[test]
fn a_plan_holds_for_every_path() {
    let mut checked = 0;
    for maze in Maze::every(3, 4).chain(Maze::every_open(4, 4)) {
        let visit = |path: &[Cell]| {
            let problem = Subproblem::of(&Case::new(maze, path.len() as u32 - 1)).unwrap();
            let plan = problem
                .narrowed()
                .and_then(Plan::of)
                .unwrap_or_else(|| panic!("{maze:?} lost {path:?}"));
            let edges = path.windows(2).fold(Edges::NONE, |edges, step| {
                edges | Edges::within(step[0].bit() | step[1].bit())
            });
            let inner = edges.degrees().two;
            assert_eq!((edges - plan.allowed) | (plan.forced - edges), Edges::NONE, "{maze:?}");
            assert_eq!((inner & !plan.problem.free, plan.needed & !inner), (0, 0), "{maze:?}");
            checked += 1;
        };
        exhaustive::each_path(&maze, &mut { Budget::UNLIMITED }, visit).unwrap();
    }
    assert!(checked > 200_000);
}

#[test]
fn the_cheap_rules_refute_what_they_should() {
    for (rule, text) in [
        ("cut off", "3 3 4 S.. ..X .XD"),
        ("too far round the walls", "3 3 4 SXD .X. ..."),
        ("cells behind the door", "2 4 3 SD.. X..."),
        ("dead ends", "3 4 5 S..D .X.X .X.."),
        ("colours", "3 3 8 .S. D.. ..."),
    ] {
        let case = read_cases(text.as_bytes()).unwrap()[0];
        assert_eq!(Subproblem::of(&case).and_then(Subproblem::narrowed), None, "{rule}");
    }
}

/// The figures are what the rules achieve today. A weakened rule shows here, but not in answers.
#[test]
fn the_stages_keep_their_strength() {
    let hard = ["hard-7x7", "hard-for-fast"].into_iter().flat_map(corpus).map(|case| case.maze);
    let (mut cases, mut widened, mut refuted, mut nodes) = (0, 0, 0, 0);
    for (case, problem, _) in searched_cases(reference_mazes().chain(hard)) {
        let mut budget = Budget(100_000);
        search(&case, &mut budget).unwrap();
        cases += 1;
        widened += u32::from(detour::widen(&problem).is_some());
        refuted += u32::from(Plan::of(problem).is_none());
        nodes += 100_000 - budget.0;
    }
    assert!(
        cases <= 4116 && widened >= 3525 && refuted >= 267 && nodes <= 28_000,
        "{cases} {widened} {refuted} {nodes}"
    );
}

#[test]
fn a_small_budget_stops_the_search() {
    const BUDGETS: [u64; 6] = [1, 10, 50, 200, 1_000, 100_000];
    // For each budget, this counts the cases on which the search gave up.
    let mut gave_up = [0; BUDGETS.len()];
    let hard = corpus("hard-for-fast");
    for case in &hard {
        let expected = frontier::lengths(&case.maze).contains(case.steps).then_some(Ok(()));
        let results = BUDGETS.map(|nodes| search(case, &mut Budget(nodes)));
        assert!(results.is_sorted_by_key(Result::is_ok), "a larger budget gave up on {case:?}");
        for (result, count) in results.into_iter().zip(&mut gave_up) {
            match result {
                Ok(path) => assert_eq!(path.map(|path| check_path(case, &path)), expected),
                Err(OverBudget) => *count += 1,
            }
        }
    }
    assert!(gave_up[0] == hard.len() && gave_up[2] > 0 && gave_up[5] == 0, "{gave_up:?}");
}

#[test]
fn a_blocks_bound_is_met_by_its_longest_path() {
    for (text, longest) in [
        ("S.. ... ..D", 8),
        ("SD. ... ...", 7),
        ("DS. ... ...", 7),
        (".S. D.. ...", 6),
        ("S. .D", 2),
        ("S... ..D. ....", 11),
    ] {
        let maze: Maze = text.parse().unwrap();
        let problem = Subproblem::of(&Case::new(maze, maze.distance())).unwrap();
        let bound = plan::max_steps(problem.free | problem.tail, problem.head, problem.tail);
        assert_eq!(bound, longest, "{text}");
    }
}

#[test]
fn three_sides_of_a_square_bar_the_fourth() {
    let square = Edges::within(bits::rectangle(2, 2) * Cell::at(2, 3).bit());
    assert_eq!(square.each().filter(|&side| (square - side).closing_squares() == side).count(), 4);
}
