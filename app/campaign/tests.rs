//! Tests the campaign with fake programs, on a fake clock.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tempter::internal::checks::{Report, Scope, Status};
use tempter::internal::corpus::{FollowUp, entry};
use tempter::internal::generate::{Seed, price};
use tempter::internal::hdu::format_part;
use tempter::internal::maze::Case;
use tempter::internal::shrink::ShrinkOptions;
use tempter::internal::subject::Verdict::{self, RuntimeError, TimeLimit, WrongAnswer};
use tempter::internal::subject::fake::{Behaviour, Call, FakeProgram, TIME_LIMIT};
use tempter::internal::support::interrupt::{self, Clock};
use tempter::internal::support::parallel::Threads;

use crate::diagnose;

/// Uses one thread, so that the fake clock is read at the same points in every run.
fn scope(program: &FakeProgram) -> Scope {
    Scope { clock: program.clock, threads: Threads::One, ..Scope::new(Seed::new("1"), 6) }
}

fn run_in(scope: Scope, program: &FakeProgram) -> Report {
    let shrink =
        Some(ShrinkOptions { threads: scope.threads, ..ShrinkOptions::new(scope.max_side) });
    let follow_up =
        FollowUp { shrink, diagnose: Some(diagnose::on_threads(scope.threads)), store: None };
    super::run(&program.subject, &scope, &follow_up, &|_| {}).unwrap()
}

fn run(behave: impl Fn(&Call<'_>) -> Behaviour + Send + Sync + 'static) -> Report {
    let program = FakeProgram::new(behave);
    run_in(Scope { count: Some(300), ..scope(&program) }, &program)
}

fn findings(report: &Report) -> Vec<(Verdict, String)> {
    let one_line = |cases: &[Case]| format_part(cases).trim_end().replace('\n', " ");
    let findings = report.findings.iter();
    findings.map(|found| (found.failure.verdict, one_line(&found.batch.cases))).collect()
}

fn warnings(report: &Report) -> Vec<&str> {
    report.warnings.iter().map(|warning| warning.kind.name()).collect()
}

fn skipped(report: &Report) -> Vec<&str> {
    let skipped = report.items.iter().filter(|item| matches!(item.status, Status::Skipped(_)));
    skipped.map(|item| item.name.as_str()).collect()
}

/// Returns every case that a program is given, and its report.
fn cases_given(threads: Threads, is_slow: bool) -> (HashSet<Case>, Report) {
    let given: Arc<Mutex<HashSet<Case>>> = Arc::default();
    let seen = Arc::clone(&given);
    let program = FakeProgram::new(move |call| {
        seen.lock().unwrap().extend(call.cases);
        if is_slow && !price::is_cheap(call.cases) { Err(TimeLimit) } else { call.correct() }
    });
    let report = run_in(Scope { count: Some(2500), threads, ..scope(&program) }, &program);
    (given.lock().unwrap().clone(), report)
}

#[test]
fn a_seed_and_a_count_fix_the_mazes_and_a_slow_program_is_only_spared_some() {
    let (one_thread, report) = cases_given(Threads::One, false);
    assert!(one_thread == cases_given(Threads::All, false).0);
    assert_eq!((report.totals.mazes(), skipped(&report)), (2500, vec![]));

    let (slow, report) = cases_given(Threads::All, true);
    assert!(slow.is_subset(&one_thread) && slow.len() < one_thread.len());
    assert_eq!((findings(&report), skipped(&report)), (vec![], vec!["near-open mazes"]));
}

#[test]
fn a_slow_program_gets_files_within_the_limits_and_no_costly_one_that_could_accuse_it() {
    for max_side in 2..=7 {
        let program = FakeProgram::new(move |call| {
            // The files for warnings have the sample, and at the judge's limit a side of 7.
            let side = if max_side == 6 { 7 } else { max_side.max(4) };
            assert!(
                !call.cases.is_empty() && call.cases.iter().all(|case| case.is_within_limits(side))
            );
            if price::is_cheap(call.cases) { call.correct() } else { Err(TimeLimit) }
        });
        let report = run_in(Scope { count: Some(1024), max_side, ..scope(&program) }, &program);
        assert_eq!((findings(&report), report.totals.mazes()), (vec![], 1024));
        // Only long paths and hard cases are costly.
        assert!(report.totals.over_budget < 30);
    }
}

#[test]
fn a_correct_program_passes_on_the_mazes_asked_for() {
    let report = run(|call| call.correct());
    assert_eq!((findings(&report), warnings(&report), skipped(&report)), (vec![], vec![], vec![]));
    assert_eq!((report.totals.mazes(), report.totals.over_budget), (300, 0));
    assert_eq!(report.items[0].status, Status::Passed);
}

#[test]
#[ignore = "slow"]
fn the_default_time_ends_the_generated_mazes_and_nothing_before_them() {
    let program = FakeProgram::new(|call| call.correct());
    let report = run_in(Scope { max_side: 3, ..scope(&program) }, &program);
    assert!(program.clock.now().as_secs() == 5 && skipped(&report).is_empty());
}

#[test]
fn a_short_time_names_the_stages_that_it_skips() {
    let program = FakeProgram::new(|call| call.correct());
    let time = Some(Duration::from_millis(50));
    let report = run_in(Scope { time, ..scope(&program) }, &program);
    assert_eq!(skipped(&report), ["later stages"]);
    assert!(report.is_unfinished && report.items.iter().all(|item| item.status != Status::Passed));
}

#[test]
fn a_wrong_answer_is_shrunk_and_ends_the_run_soon() {
    let program = FakeProgram::new(|call| call.wrong_on(|case| case.steps == 3));
    let report = run_in(scope(&program), &program);
    assert_eq!(findings(&report), [(WrongAnswer, "2 2 3 .. DS".to_owned())]);
    assert!(program.runs() < 200 && report.items.is_empty());
}

#[test]
fn each_verdict_gets_one_finding_and_hides_no_wrong_answer() {
    for verdict in [RuntimeError, TimeLimit] {
        let report = run(move |call| {
            call.dies_on(verdict, |case| case.steps >= 5)?;
            call.wrong_on(|case| case.steps == 1)
        });
        let expected = [(verdict, "2 2 5 .. DS".into()), (WrongAnswer, "2 2 1 .. DS".into())];
        assert_eq!(findings(&report), expected);
    }
}

#[test]
fn a_time_out_that_does_not_repeat_is_no_finding() {
    let report = run(|call| if call.number == 3 { Err(TimeLimit) } else { call.correct() });
    assert_eq!(findings(&report), []);
}

#[test]
fn a_time_out_on_costly_files_is_over_budget_and_a_warning() {
    let report =
        run(|call| if price::is_cheap(call.cases) { call.correct() } else { Err(TimeLimit) });
    assert_eq!(findings(&report), []);
    assert_eq!(warnings(&report), ["slow-on-hard-data", "slow-on-long-path"]);
    assert!(report.totals.over_budget > 0);
}

#[test]
fn untidy_input_and_a_side_of_seven_are_only_warnings() {
    let report = run(|call| {
        call.dies_on(RuntimeError, |case| case.maze.rows() == 7)?;
        call.wrong_on(|_| call.text.contains('\r'))
    });
    assert_eq!((findings(&report), warnings(&report)), (vec![], vec!["crlf", "side-7"]));
}

#[test]
fn a_failure_that_comes_now_and_then_gets_its_rate() {
    let report = run(|call| call.wrong_on(|_| call.number % 3 == 0));
    let rate = report.findings[0].rate.unwrap();
    assert!(rate.runs >= 20 && rate.failed.abs_diff(rate.runs / 3) <= 1, "{rate:?}");
}

#[test]
fn a_time_out_that_does_not_repeat_is_no_warning_either() {
    let seen = Mutex::new(HashSet::new());
    let report = run(move |call| {
        let is_first_time = seen.lock().unwrap().insert(call.text.to_owned());
        let is_a_warnings_file = call.text.contains('\r') || !price::is_cheap(call.cases);
        if is_a_warnings_file && is_first_time { Err(TimeLimit) } else { call.correct() }
    });
    assert_eq!((findings(&report), warnings(&report)), (vec![], vec![]));
}

#[test]
fn a_wrong_answer_on_hard_data_is_a_finding_even_if_it_never_repeats() {
    let (hard, was_wrong) = (entry::built_in_cases("hard-6x6"), AtomicBool::new(false));
    let report = run(move |call| {
        let is_wrong = call.cases == hard && !was_wrong.swap(true, Ordering::SeqCst);
        call.wrong_on(|_| is_wrong)
    });
    assert_eq!(report.findings[0].rate.unwrap().failed, 0);
}

#[test]
fn the_users_time_bounds_a_run_that_passes() {
    let time = Duration::from_secs(2);
    let program = FakeProgram::new(|call| {
        call.dies_on(TimeLimit, |_| !call.text.ends_with("0 0 0\n") || call.text.contains(" \n"))?;
        call.correct()
    });
    let report = run_in(Scope { time: Some(time), ..scope(&program) }, &program);
    assert!(program.clock.now() < time + TIME_LIMIT + interrupt::GRACE);
    assert_eq!(
        (warnings(&report), skipped(&report)),
        (vec!["trailing-spaces"], vec!["later stages"])
    );
}

#[test]
fn a_time_out_that_the_time_leaves_unconfirmed_is_no_pass() {
    let program = FakeProgram::new(|call| {
        call.dies_on(TimeLimit, |_| call.number == 2)?;
        call.correct()
    });
    let time = Some(Duration::from_millis(100));
    let report = run_in(Scope { time, ..scope(&program) }, &program);
    assert_eq!((findings(&report), report.unconfirmed), (vec![], Some(TimeLimit)));
    assert!(report.shortfall().is_some() && program.runs() == 3);
}

#[test]
fn a_program_need_not_take_joined_files_and_loses_no_maze_by_that() {
    for verdict in [RuntimeError, TimeLimit] {
        let program = FakeProgram::new(move |call| {
            call.dies_on(verdict, |_| call.cases.len() > 3000)?;
            call.correct()
        });
        let report = run_in(Scope { count: Some(4000), ..scope(&program) }, &program);
        assert_eq!((findings(&report), report.totals.mazes()), (vec![], 4000));
    }
}

#[test]
#[ignore = "slow"]
fn a_failure_on_joined_files_is_a_finding_if_their_length_is_not_its_cause() {
    let was_wrong = AtomicBool::new(false);
    let program = FakeProgram::new(move |call| {
        let is_wrong = call.cases.len() > 3000 && !was_wrong.swap(true, Ordering::SeqCst);
        call.wrong_on(|_| is_wrong)
    });
    let report = run_in(Scope { count: Some(4000), ..scope(&program) }, &program);
    assert_eq!(report.findings[0].rate.unwrap().failed, 0);
}

#[test]
fn a_finding_says_that_the_time_cut_its_diagnosis_short() {
    let program = FakeProgram::new(|call| call.wrong_on(|_| true));
    let time = Some(Duration::from_millis(10));
    let report = run_in(Scope { time, ..scope(&program) }, &program);
    assert!(report.findings[0].cut_short.as_ref().unwrap().english().contains("diagnosis"));
    assert!(run(|call| call.wrong_on(|_| true)).findings[0].cut_short.is_none());
}
