use std::sync::atomic::{AtomicU64, Ordering};

use super::candidates::{Likelihood, MazeList, areas, edits, is_smaller, size, smallest};
use super::shrinker::Shrinker;
use super::*;
use crate::compare::Batch;
use crate::generate::{Generator, Request, Seed, Span, price};
use crate::hdu::{format_part, read_cases};
use crate::maze::Case;
use crate::solve::frontier;
use crate::subject::{Failure, Pace, Verdict, fake};
use crate::support::parallel::Threads;

/// Says what a fake subject does with a file.
enum Trial {
    /// It fails at this case, if it can say where.
    Fails(Option<usize>),
    Passes,
    /// It fails in another way.
    Unclear,
}

/// Runs the passes alone, on a subject that does as `test` says.
struct Predicate<F> {
    test: F,
    /// Holds the starting file, and then each improvement.
    kept: Vec<Vec<Case>>,
    trials: u64,
    effort: u64,
    max_side: usize,
    pace: Pace,
}

impl<F: Fn(&[Case]) -> Trial> Predicate<F> {
    fn new(start: &[Case], test: F) -> Self {
        let (kept, effort, pace) = (vec![start.to_vec()], u64::MAX, Pace::IN_PROCESS);
        Self { test, kept, trials: 0, effort, max_side: 7, pace }
    }
}

fn run<F: Fn(&[Case]) -> Trial + Sync>(probe: &mut Predicate<F>) -> (String, Proof) {
    let (trials, crash) = (AtomicU64::new(0), Failure::new(Verdict::RuntimeError, None));
    let subject = fake::failing(probe.pace, |cases| {
        trials.fetch_add(1, Ordering::SeqCst);
        match (probe.test)(cases) {
            Trial::Fails(index) => Some(Failure { index, ..crash.clone() }),
            Trial::Passes => None,
            Trial::Unclear => Some(Failure::new(Verdict::MemoryLimit, None)),
        }
    });
    let start: Batch = probe.kept[0].iter().map(|case| (*case, is_yes(case))).collect();
    let options = ShrinkOptions {
        effort: probe.effort,
        threads: Threads::One,
        ..ShrinkOptions::new(probe.max_side)
    };
    let mut keep = |best: &Shrunk| probe.kept.push(best.batch.cases.clone());
    let mut shrinker =
        Shrinker::new(subject, Shrunk::unproved(start, crash.clone()), options, &mut keep);
    shrinker.run_passes();
    let proof = proof(&shrinker).0;
    drop(shrinker);
    probe.trials = trials.into_inner();
    for (before, after) in probe.kept.iter().zip(&probe.kept[1..]) {
        assert!(after.iter().all(|case| case.is_within_limits(probe.max_side)));
        assert!(matches!((probe.test)(after), Trial::Fails(_)) && size(after) < size(before));
    }
    (format_part(probe.kept.last().unwrap()).trim_end().replace('\n', " "), proof)
}

fn failing_if(fails: impl Fn(&[Case]) -> bool) -> impl Fn(&[Case]) -> Trial {
    move |cases| if fails(cases) { Trial::Fails(None) } else { Trial::Passes }
}

fn shrunk(start: &[Case], fails: impl Fn(&[Case]) -> bool + Sync) -> (String, Proof) {
    assert!(fails(start));
    run(&mut Predicate::new(start, failing_if(fails)))
}

fn proved(text: &str) -> (String, Proof) {
    (text.to_owned(), Proof::Proved)
}

fn listed_below(bound: Case, cells: usize, likelihood: Likelihood) -> Vec<Case> {
    let lists =
        areas(7).into_iter().filter(|&area| area <= cells).flat_map(|area| MazeList::all(area, 7));
    let answered = lists.flat_map(|list| list.cases_below(bound, likelihood).collect::<Vec<_>>());
    answered.inspect(|(case, yes)| assert_eq!(is_yes(case), *yes)).map(|(case, _)| case).collect()
}

fn edits_of(text: &str) -> Vec<Case> {
    edits(cases(text)[0], 7).map(|(case, _)| case).collect()
}

fn large(seed: u32, count: u64) -> Vec<Case> {
    let request =
        Request { rows: Some(Span::only(7)), cols: Some(Span::only(7)), ..Request::up_to(7) };
    let generator = Generator::new(request, Seed::new(&seed.to_string())).unwrap();
    (0..count).map(|index| generator.case(index).0).collect()
}

fn cases(text: &str) -> Vec<Case> {
    read_cases(text.as_bytes()).unwrap()
}

fn is_yes(case: &Case) -> bool {
    frontier::lengths(&case.maze).contains(case.steps)
}

#[test]
fn smaller_means_cases_then_cells_then_t_then_walls_then_text() {
    let ascending = [
        "2 2 1 .. DS",
        "2 2 1 .. SD",
        "2 2 1 .D SX",
        "2 2 2 .. DS",
        "2 3 1 ... .DS",
        "3 2 1 .. .. DS",
    ]
    .map(cases);
    for pair in ascending.windows(2) {
        assert!(size(&pair[0]) < size(&pair[1]));
        assert!(is_smaller(&pair[0][0], &pair[1][0]) && !is_smaller(&pair[1][0], &pair[0][0]));
    }
    assert!(size(&large(0, 1)) < size(&[smallest(); 2]));
}

#[test]
fn the_lists_hold_every_smaller_case_once_and_in_order() {
    let bound = cases("2 4 1 .... ..DS")[0];
    let [likely, unlikely] = Likelihood::BOTH.map(|likelihood| listed_below(bound, 9, likelihood));
    assert_eq!((likely.len(), likely.len() + unlikely.len()), (48 * 4 + 960 * 6, 1008 * 49));
    assert!([likely, unlikely].iter().all(|list| list.is_sorted_by(is_smaller)));
    assert_eq!(listed_below(large(0, 1)[0], 6, Likelihood::Likely).len(), 48 * 4 + 960 * 6);
}

#[test]
fn accepting_everything_gives_the_smallest_case_at_once() {
    let mut probe = Predicate::new(&large(1, 64), failing_if(|_| true));
    assert_eq!(run(&mut probe), proved("2 2 1 .. DS"));
    assert!(probe.trials <= 8, "{}", probe.trials);
}

#[test]
fn accepting_only_the_original_keeps_it() {
    for start in [large(2, 1), large(2, 5), cases("2 4 9 S... X..D")] {
        let mut probe = Predicate::new(&start, failing_if(|cases| cases == start));
        let proof = if start[0].maze.area() == 8 { Proof::Proved } else { Proof::Unproved };
        assert_eq!((run(&mut probe).1, probe.kept.len()), (proof, 1));
    }
}

#[test]
fn a_gap_in_a_large_maze_shrinks_to_the_ring() {
    let is_gap = |case: &Case| frontier::lengths(&case.maze).gaps().any(|gap| gap == case.steps);
    for seed in 0..3 {
        let found = shrunk(&large(seed, 80), |cases| cases.iter().any(is_gap));
        assert_eq!(found, proved("3 3 3 ... .X. .DS"));
    }
}

#[test]
fn edits_reach_minima_that_are_too_large_to_list() {
    for seed in 0..5 {
        // A path of 19 steps needs 20 cells.
        let is_long = |case: &Case| case.steps >= 19 && is_yes(case);
        let (text, proof) = shrunk(&large(seed, 20), |cases| cases.iter().any(is_long));
        let Case { maze, steps } = cases(&text)[0];
        assert!(maze.area() <= 21, "{text}");
        assert_eq!((steps, maze.walls(), proof), (19, 0, Proof::Unproved), "{text}");

        let is_wide_and_walled =
            |case: &Case| case.maze.cols() == 7 && case.maze.walls().count_ones() >= 2;
        let (text, _) = shrunk(&large(seed, 20), |cases| cases.iter().any(is_wide_and_walled));
        let Case { maze, steps } = cases(&text)[0];
        assert_eq!((maze.rows(), steps, maze.walls().count_ones()), (2, 1, 2), "{text}");
    }
}

#[test]
fn each_kind_of_edit_is_offered() {
    let offered = edits_of("3 3 5 S.X ... X.D");
    for wanted in [
        "2 3 7 S.X X.D",
        "3 2 1 SX .. XD",
        "3 3 1 S.X ... X.D",
        "3 3 4 ..X .S. X.D",
        "3 3 3 S.X .D. X..",
        "3 3 5 D.X ... X.S",
        "3 3 5 S.. ... X.D",
        "3 3 5 S.. ... ..D",
        "3 3 3 S.X X.. X.D",
        "3 3 4 X.S ... D.X",
    ] {
        assert!(offered.contains(&cases(wanted)[0]), "{wanted}");
    }
    assert!(offered.is_sorted_by(is_smaller));
    assert!(edits_of("3 3 5 S.X X.. X.D").contains(&cases("3 3 5 S.X ... X.D")[0]));
}

#[test]
fn a_failure_that_needs_a_large_t_is_still_proved() {
    let fails = |cases: &[Case]| cases.iter().any(|case| case.steps >= 30);
    assert_eq!(shrunk(&large(3, 30), fails), proved("2 2 30 .. DS"));
}

#[test]
fn cases_far_apart_are_both_kept() {
    let start =
        [cases("3 3 9 S.X ... X.D"), vec![smallest(); 50], large(4, 1), vec![smallest(); 9]]
            .concat();
    let fails = |cases: &[Case]| {
        cases.iter().skip_while(|case| case.maze.rows() != 3).any(|case| case.maze.cols() == 7)
    };
    let (text, proof) = shrunk(&start, fails);
    let sizes: Vec<_> =
        cases(&text).iter().map(|case| (case.maze.rows(), case.maze.cols(), case.steps)).collect();
    assert_eq!((sizes, proof), (vec![(3, 2, 1), (2, 7, 1)], Proof::Unproved));
}

#[test]
fn a_file_that_fails_for_its_length_takes_few_trials() {
    for index in [None, Some(1000)] {
        let mut probe = Predicate::new(&large(5, 3000), |cases: &[Case]| {
            if cases.len() > 1000 { Trial::Fails(index) } else { Trial::Passes }
        });
        run(&mut probe);
        assert!(probe.kept.last() == Some(&vec![smallest(); 1001]));
        assert!(probe.trials <= if index.is_some() { 32 } else { 47 }, "{}", probe.trials);
    }
}

#[test]
fn a_spent_budget_keeps_the_best_so_far_and_proves_nothing() {
    let fails = failing_if(|cases| cases.iter().any(|case| case.maze.area() >= 9));
    let mut probe = Predicate { effort: 100, ..Predicate::new(&large(6, 8), fails) };
    assert_eq!(run(&mut probe).1, Proof::Unproved);
    assert_eq!((probe.trials, probe.kept.last().unwrap().len()), (100, 1));
}

#[test]
fn an_unclear_trial_spoils_the_proof() {
    let test = |cases: &[Case]| match cases[0].steps {
        1 => Trial::Unclear,
        _ => Trial::Fails(None),
    };
    let mut probe = Predicate::new(&cases("2 3 9 S.. ..D"), test);
    assert_eq!(run(&mut probe), ("2 2 2 .. DS".to_owned(), Proof::Unproved));
}

#[test]
fn no_side_grows_past_the_limit() {
    let fails = failing_if(|cases| cases[0].maze.area() >= 8);
    let mut probe = Predicate { max_side: 3, ..Predicate::new(&cases("3 3 9 S.X ... X.D"), fails) };
    assert_eq!(run(&mut probe), proved("3 3 1 ... ... .DS"));
}

fn screened<F: Fn(&[Case]) -> Trial>(start: &[Case], test: F) -> Predicate<F> {
    Predicate { pace: Pace::NATIVE, ..Predicate::new(start, test) }
}

/// Fails at the first case for which `is_wrong`, as a program with a wrong answer does.
fn blaming(is_wrong: impl Fn(&Case) -> bool) -> impl Fn(&[Case]) -> Trial {
    move |cases| {
        cases.iter().position(&is_wrong).map_or(Trial::Passes, |index| Trial::Fails(Some(index)))
    }
}

#[test]
fn screening_reaches_the_same_minimum_in_few_runs() {
    let is_wrong = |case: &Case| case.maze.area() >= 8 && case.steps >= 3 && case.maze.walls() != 0;
    let smallest = ("2 4 3 .... .DSX".to_owned(), Proof::Screened);
    let mut wrong = screened(&large(7, 50), blaming(is_wrong));
    let mut crashing = screened(&large(7, 50), failing_if(|cases| cases.iter().any(is_wrong)));
    assert_eq!((run(&mut wrong), run(&mut crashing)), (smallest.clone(), smallest));
    assert!(wrong.trials <= 13 && crashing.trials <= 45, "{} {}", wrong.trials, crashing.trials);
}

#[test]
fn a_failure_that_only_comes_first_is_not_screened() {
    let test = failing_if(|cases| cases[0].maze.area() <= 6 && cases[0].steps >= 3);
    let mut probe = screened(&cases("2 3 9 S.. ..D"), test);
    assert_eq!(run(&mut probe), proved("2 2 3 .. DS"));
}

#[test]
fn a_case_that_fails_only_after_others_does_not_mislead_the_screen() {
    let test = |cases: &[Case]| {
        let wrong = (0..cases.len()).find(|&index| cases[index].steps >= 3 || index == 20);
        wrong.map_or(Trial::Passes, |index| Trial::Fails(Some(index)))
    };
    let mut probe = screened(&cases("2 3 9 S.. ..D"), test);
    assert_eq!(run(&mut probe), ("2 2 3 .. DS".to_owned(), Proof::Screened));
}

#[test]
fn a_sequence_is_screened_as_whole_sequences() {
    let test = |cases: &[Case]| {
        let pair = cases
            .windows(2)
            .position(|pair| pair[0].maze.rows() > pair[1].maze.rows() && pair[1].steps >= 2);
        pair.filter(|index| index % 2 == 0)
            .map_or(Trial::Passes, |index| Trial::Fails(Some(index + 1)))
    };
    let mut probe = screened(&cases("4 2 9 S. .. .. .D 3 3 7 S.. ... ..D"), test);
    assert_eq!(run(&mut probe).0, "3 2 1 .. .. DS 2 2 2 .. DS");
    assert!(probe.trials <= 25, "{}", probe.trials);
}

#[test]
fn a_screen_stays_cheap_and_its_budget_runs_out() {
    let start = cases("5 6 29 S..... ...... ...... ...... .....D");
    let test = |cases: &[Case]| {
        assert!(cases.len() <= 36_000 && price::of_file(cases, 6_000_000).is_some());
        blaming(|case| *case == start[0])(cases)
    };
    let mut probe = screened(&start, test);
    assert_eq!(run(&mut probe).1, Proof::Unproved);
    assert!(probe.trials <= 260, "{}", probe.trials);
    let mut hasty = Predicate {
        pace: Pace { start: 2_000_000, ..Pace::NATIVE },
        ..Predicate::new(&cases("3 3 1 S.. ... ..D"), blaming(|case| case.maze.area() == 9))
    };
    assert_eq!(run(&mut hasty), ("3 3 1 ... ... .SD".to_owned(), Proof::Unproved));
}

#[test]
fn the_padding_before_a_late_failure_is_flattened_in_bulk() {
    let test = failing_if(|cases| cases.iter().skip(100).any(|case| case.steps > 1));
    let mut probe = Predicate::new(&large(8, 3000), test);
    run(&mut probe);
    let wanted = [vec![smallest(); 100], cases("2 2 2 .. DS")].concat();
    assert!(probe.kept.last() == Some(&wanted));
    // The first improvement is the bisection's, which cuts the file in half.
    assert!(probe.kept[1] == probe.kept[0][..1500]);
    assert!(probe.kept.len() <= 30, "{}", probe.kept.len());
}

#[test]
fn the_result_does_not_depend_on_the_threads() {
    let fails = |cases: &[Case]| {
        let is_fatal = |case: &Case| case.steps >= 17 && case.maze.walls() != 0 && is_yes(case);
        let index = cases.iter().position(is_fatal)?;
        Some(Failure { index: Some(index), ..Failure::new(Verdict::RuntimeError, None) })
    };
    let start: Batch = large(9, 60).iter().map(|case| (*case, is_yes(case))).collect();
    let [one, all] = [Threads::One, Threads::All].map(|threads| {
        let original = Shrunk::unproved(start.clone(), fails(&start.cases).unwrap());
        let options = ShrinkOptions { effort: 3_000_000, threads, ..ShrinkOptions::new(7) };
        shrink(&fake::failing(Pace::NATIVE, fails), original, options, &mut |_| {}).batch.cases
    });
    // Such a case needs 19 cells, and the least maze with room for them has 20.
    assert!(one == all && size(&one).cells() <= 21, "{one:?} {all:?}");
}
