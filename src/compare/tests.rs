use super::*;
use crate::hdu::read_cases;
use crate::maze::{Case, Maze};
use crate::solve::Oracles;
use crate::subject::fake::FakeProgram;
use crate::subject::{Subject, Verdict};

fn batch(text: &str) -> Batch {
    Batch::new(&read_cases(text.as_bytes()).unwrap(), Oracles::QUICK).unwrap()
}

#[test]
fn a_correct_yes_with_a_bad_path_is_a_wrong_answer() {
    let shortcut = |case: &Case| Some(vec![case.maze.start(), case.maze.door()]);
    let result = batch("2 2 3 SD ..").run(&Subject::solver("", || shortcut)).unwrap();
    let failure = result.failure.unwrap();
    assert_eq!(failure.verdict, Verdict::WrongAnswer);
    assert_eq!(failure.cause.unwrap().english(), "its path does not have T steps");
}

#[test]
fn bisection_finds_every_boundary_in_few_runs() {
    for boundary in 1..=64 {
        let mut runs = 0;
        let found = shortest_failing_prefix(64, |length| {
            runs += 1;
            Ok::<_, ()>(length >= boundary)
        });
        assert_eq!((found, runs), (Ok(boundary), 6));
    }
}

#[test]
fn a_time_out_is_believed_only_the_second_time() {
    for (time_outs, verdict) in [(0, None), (1, None), (2, Some(Verdict::TimeLimit))] {
        let program = FakeProgram::new(move |call| {
            call.dies_on(Verdict::TimeLimit, |_| call.number < time_outs)?;
            call.correct()
        });
        let result = judge(&program.subject, &batch("2 2 1 SD .."), Policy::FAIR).unwrap();
        assert_eq!((result.verdict(), program.runs()), (verdict, 1 + time_outs.min(1)));
    }
}

#[test]
fn splitting_finds_the_wrong_answer_behind_a_crash() {
    let program = FakeProgram::new(|call| {
        call.dies_on(Verdict::RuntimeError, |case| case.steps % 2 == 0)?;
        call.wrong_on(|case| case.steps == 31)
    });
    let cases: Vec<Case> = "SD ..".parse::<Maze>().unwrap().every_case().collect();
    let batch = Batch::new(&cases, Oracles::QUICK).unwrap();
    let failures = judge(&program.subject, &batch, Policy::THOROUGH).unwrap().failures();
    let summary = |part: &FailedPart| (part.failure.verdict, part.indices[0], part.batch.len());
    let found: Vec<_> = failures.iter().map(summary).collect();
    assert_eq!(found, [(Verdict::RuntimeError, 0, 49), (Verdict::WrongAnswer, 30, 1)]);
}

#[test]
fn a_circumstance_is_blamed_only_for_failures_that_keep_falling_on_its_side() {
    // The runs with the circumstance are the odd ones.
    let evidence = |is_wrong: fn(usize) -> bool| {
        let program = FakeProgram::new(move |call| call.wrong_on(|_| is_wrong(call.number)));
        let run = || batch("2 2 1 SD ..").run(&program.subject);
        experiment(run, run).unwrap()
    };
    assert!(matches!(evidence(|run| run % 6 == 1), Evidence::Caused(_)));
    assert!(matches!(evidence(|run| run == 31), Evidence::Unclear));
    assert!(matches!(evidence(|run| run % 31 == 29), Evidence::FailsAnyway(_)));
}

#[test]
fn only_a_judge_blames_a_time_out_on_a_costly_file() {
    let file = batch("2 2 1 SD .. 6 6 35 S..... ...... ...... ...... ...... D.....");
    let program = FakeProgram::new(|call| {
        call.dies_on(Verdict::TimeLimit, |case| case.steps == 35)?;
        call.correct()
    });
    let strict = judge(&program.subject, &file, Policy::AS_A_JUDGE).unwrap();
    assert_eq!(strict.verdict(), Some(Verdict::TimeLimit));
    let fair = judge(&program.subject, &file, Policy::FAIR).unwrap();
    assert_eq!(fair.undecided_reason(), Some(UndecidedReason::OverBudget));
    assert_eq!(fair.statuses, [CaseStatus::Answered, CaseStatus::OverBudget]);
}

#[test]
fn a_file_with_no_case_decides_nothing() {
    let program = FakeProgram::new(|_| Err(Verdict::RuntimeError));
    let judgement = judge(&program.subject, &Batch::default(), Policy::AS_A_JUDGE).unwrap();
    assert_eq!(judgement.undecided_reason(), Some(UndecidedReason::NoCases));
}

#[test]
fn a_time_out_under_load_is_confirmed_with_nothing_else_running() {
    use std::sync::atomic::AtomicUsize;
    use std::sync::atomic::Ordering::SeqCst;

    static RUNNING: AtomicUsize = AtomicUsize::new(0);
    let classmate = FakeProgram::new(|call| {
        RUNNING.fetch_add(1, SeqCst);
        std::thread::yield_now();
        RUNNING.fetch_sub(1, SeqCst);
        call.correct()
    });
    // Each first run times out. A second does so only if it sees the classmate running.
    let program = FakeProgram::new(|call| {
        let has_company = (0..1000).any(|_| RUNNING.load(SeqCst) > 0);
        call.dies_on(Verdict::TimeLimit, |_| call.number % 2 == 0 || has_company)?;
        call.correct()
    });
    let file = batch("2 2 1 SD ..");
    let passes = || judge(&program.subject, &file, Policy::AS_A_JUDGE).unwrap().has_passed();
    std::thread::scope(|threads| {
        let judging = threads.spawn(|| (0..200).all(|_| passes()));
        while !judging.is_finished() {
            file.run(&classmate.subject).unwrap();
        }
        assert!(judging.join().unwrap());
    });
}
