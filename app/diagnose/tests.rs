//! Tests each diagnosis that needs no compiler, on a fake program with that mistake.

use tempter::internal::compare::Batch;
use tempter::internal::hdu::read_cases;
use tempter::internal::maze::{Case, Cell};
use tempter::internal::shrink::Shrunk;
use tempter::internal::solve::{Oracles, frontier};
use tempter::internal::subject::fake::{Behaviour, Call, FakeProgram};
use tempter::internal::subject::{Pace, Verdict};
use tempter::internal::support::parallel::Threads;

use super::diagnose;
use super::survey::WalkRules;

type Behave = fn(&Call<'_>) -> Behaviour;

fn is_yes(case: &Case) -> bool {
    frontier::lengths(&case.maze).contains(case.steps)
}

fn each(call: &Call<'_>, answer: impl FnMut(&Case) -> bool) -> Behaviour {
    Ok(call.cases.iter().map(answer).collect())
}

fn through_start(case: &Case) -> bool {
    WalkRules::reusing(case.maze.start_cell().bit()).walk(case).is_some()
}

/// Once it has said YES, it says so to the end of the file.
fn with_stale_flag(call: &Call<'_>, answer: fn(&Case) -> bool) -> Behaviour {
    let mut flag = false;
    each(call, |case| {
        flag |= answer(case);
        flag
    })
}

fn kinds(pace: Pace, input: &str, behave: Behave) -> String {
    let program = FakeProgram::at(pace, behave);
    let batch = Batch::new(&read_cases(input.as_bytes()).unwrap(), Oracles::QUICK).unwrap();
    let failure = batch.run(&program.subject).unwrap().failure.expect(input);
    let diagnoses = diagnose(&program.subject, &Shrunk::unproved(batch, failure), Threads::One);
    diagnoses.iter().map(|diagnosis| diagnosis.mistake.name()).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_mistake_is_named_whatever_the_pace_of_its_language() {
    let mistakes: [(&str, &str, Behave); 13] = [
        ("always-no", "2 2 1 SD ..", |call| each(call, |_| false)),
        ("always-yes", "2 2 2 SD ..", |call| each(call, |_| true)),
        ("revisits", "2 2 3 .S XD", |call| each(call, through_start)),
        ("revisits leftover-state", "2 2 3 .S XD", |call| with_stale_flag(call, through_start)),
        ("leftover-state", "2 2 1 SD .. 2 2 2 SD ..", |call| with_stale_flag(call, is_yes)),
        ("arrives-early", "2 2 2 SD ..", |call| {
            each(call, |case| frontier::lengths(&case.maze).iter().any(|steps| steps <= case.steps))
        }),
        ("off-by-one", "2 2 2 SD ..", |call| {
            each(call, |case| is_yes(&Case::new(case.maze, case.steps - 1)))
        }),
        ("crosses-walls", "2 2 2 SX XD", |call| {
            each(call, |case| is_yes(&Case::new(case.maze.with_walls(0), case.steps)))
        }),
        ("one-route-only", "2 2 3 SD ..", |call| {
            each(call, |case| frontier::lengths(&case.maze).shortest() == Some(case.steps))
        }),
        ("loses-paths", "2 2 1 D. S.", |call| {
            let may_step = |from: Cell, to: Cell| to.row() >= from.row();
            each(call, |case| WalkRules { reusable: 0, may_step }.walk(case).is_some())
        }),
        ("input-reading", "2 2 1 SD ..", |call| Ok([call.correct()?, vec![false]].concat())),
        ("output-format", "2 2 2 S. .D 2 2 2 SD ..", |call| {
            Ok(call
                .correct()?
                .into_iter()
                .flat_map(|yes| vec![yes; 1 + usize::from(yes)])
                .collect())
        }),
        ("no-parity-check", "6 6 34 S..... ...... ...... ...... ...... D.....", |call| {
            let is_slow = |case: &Case| !case.has_matching_parity() && case.maze.loops() > 20;
            call.dies_on(Verdict::TimeLimit, is_slow)?;
            call.correct()
        }),
    ];
    let slow_to_start = Pace { start: 250_000, ..Pace::NATIVE };
    for (expected, input, behave) in mistakes {
        assert_eq!(
            [Pace::NATIVE, slow_to_start].map(|pace| kinds(pace, input, behave)),
            [expected; 2]
        );
    }
}

#[test]
fn a_mistake_that_fits_no_rule_gets_no_diagnosis() {
    let behave: Behave = |call| {
        call.wrong_on(|case| case.steps == 4 && case.maze.open_count() == 9 && !is_yes(case))
    };
    assert_eq!(kinds(Pace::NATIVE, "3 3 4 SD. ... ...", behave), "");
}
