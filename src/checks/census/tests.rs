//! The census against fake programs.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;

use anyhow::ensure;

use super::{Census, CodeHashes};
use crate::checks::{Report, Shard};
use crate::corpus::FollowUp;
use crate::maze::Case;
use crate::shrink::ShrinkOptions;
use crate::solve::frontier;
use crate::subject::fake::FakeProgram;
use crate::subject::{Subject, Verdict};

fn follow_up() -> FollowUp {
    FollowUp { shrink: Some(ShrinkOptions::new(3)), ..FollowUp::default() }
}

fn census(rows: usize, cols: usize, subject: Subject<'_>) -> Report {
    Census::new(rows, cols, Shard::WHOLE, &[subject]).run(&follow_up(), &mut |_| Ok(())).unwrap()
}

#[test]
fn a_mismatch_that_never_repeats_is_reported() {
    let asked = AtomicU64::new(0);
    let wrong_once = |case: &Case| {
        frontier::lengths(&case.maze).contains(case.steps) != (asked.fetch_add(1, SeqCst) == 1000)
    };
    let program = FakeProgram::new(|call| call.wrong_on(|_| call.number == 3));
    for subject in [Subject::solver("once", || wrong_once), program.subject] {
        assert_eq!(census(2, 2, subject).findings[0].rate.unwrap().failed, 0);
    }
}

#[test]
fn a_file_that_is_only_too_long_is_split_and_a_hang_is_a_finding() {
    let slow = FakeProgram::new(|call| {
        call.dies_on(Verdict::TimeLimit, |_| call.cases.len() > 200)?;
        call.right()
    });
    let report = census(2, 3, slow.subject);
    assert!(report.findings.is_empty());
    assert_eq!((report.totals.mazes(), report.totals.cases), (480, 480 * 49));

    let hanging = FakeProgram::new(|call| {
        call.dies_on(Verdict::TimeLimit, |case| case.steps == 9)?;
        call.right()
    });
    let finding = &census(2, 3, hanging.subject).findings[0];
    assert_eq!(finding.failure.verdict, Verdict::TimeLimit);
    assert_eq!(finding.batch.cases, [Case::new(".. DS".parse().unwrap(), 9)]);
}

/// The totals are those of a separate enumeration, as in tests/cli/census.rs.
#[test]
fn stopping_after_any_unit_and_resuming_gives_exact_totals() {
    let folder = tempfile::tempdir().unwrap();
    let subjects = [FakeProgram::new(|call| call.right()).subject];
    for stops in 0.. {
        let mut census = Census::new(2, 2, Shard::WHOLE, &subjects);
        let checkpoint =
            census.resume(&folder.path().join("progress"), CodeHashes::default()).unwrap();
        let result = census.run(&follow_up(), &mut |position| {
            ensure!(position.units_done == stops + 1, "stopped before this unit was saved");
            checkpoint.save(position)
        });
        if let Ok(report) = result {
            assert_eq!((stops, report.totals.mazes(), report.totals.yes), (11, 48, 52));
            break;
        }
    }
}
