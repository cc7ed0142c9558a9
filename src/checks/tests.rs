//! Tests the built-in corpus, shards, `diff` and the census.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;

use anyhow::ensure;

use super::*;
use crate::compare::Batch;
use crate::corpus::{FollowUp, entry};
use crate::generate::Seed;
use crate::maze::{self, Case, Maze};
use crate::shrink::ShrinkOptions;
use crate::solve::{Budget, Fault, Oracles, exhaustive, frontier};
use crate::subject::fake::FakeProgram;
use crate::subject::{BuiltIn, Reply, Subject, Verdict};

/// Returns every case with `cells` cells, and its answer from exhaustive search.
fn every_case(cells: usize) -> Vec<(Case, bool)> {
    let mazes = maze::sizes(7)
        .filter(|(rows, cols)| rows * cols == cells)
        .flat_map(|(rows, cols)| Maze::every(rows, cols));
    let answers = |maze: Maze| {
        let lengths = exhaustive::lengths(&maze, &mut { Budget::UNLIMITED }).unwrap();
        maze.every_case().map(move |case| (case, lengths.contains(case.steps)))
    };
    mazes.flat_map(answers).collect()
}

/// Returns the fewest cells in any input that `fault` gets wrong. Three cases would take twelve.
fn fewest_cells(fault: Fault) -> usize {
    let fails = |file: &[&(Case, bool)]| {
        let mut run = BuiltIn::Fault(fault).start(Budget::UNLIMITED);
        file.iter().any(|(case, yes)| run.solve(case).checked(case) != Reply::of(*yes))
    };
    let pair_fails = |first: usize, second: usize| {
        let (firsts, seconds) = (every_case(first), every_case(second));
        firsts.iter().rev().any(|one| seconds.iter().any(|other| fails(&[one, other])))
    };
    let alone = |cells: usize| every_case(cells).iter().any(|case| fails(&[case]));
    let in_pairs =
        |cells: usize| (4..=cells - 4).rev().any(|first| pair_fails(first, cells - first));
    (4..12).find(|&cells| alone(cells) || in_pairs(cells)).unwrap()
}

/// tests/cli/diff.rs holds `diff` to these corpus entries over many seeds.
#[test]
#[ignore = "slow"]
fn each_faults_corpus_entry_has_the_fewest_cells_possible() {
    for fault in Fault::COMMON {
        let cases = entry::built_in_cases(&fault.name().replace(':', "-"));
        let batch = Batch::new(&cases, Oracles::QUICK).unwrap();
        let result = batch.run(&BuiltIn::Fault(fault).subject(BuiltIn::QUICK)).unwrap();
        assert!(result.failure.is_some(), "{fault:?}");
        let cells: usize = batch.cases.iter().map(|case| case.maze.area()).sum();
        assert_eq!(cells, fewest_cells(fault), "{fault:?}");
    }
}

#[test]
fn every_corpus_entry_has_answers_and_a_note() {
    for entry in entry::built_in() {
        let contents = entry.load().unwrap();
        assert!(contents.answers.len() == 1 && contents.note.is_some(), "{}", entry.name());
    }
}

#[test]
fn shards_share_out_every_unit_once() {
    let shards: Vec<Shard> = ["1/3", "2/3", "3/3"].map(|text| text.parse().unwrap()).into();
    for total in [0, 1, 2, 10] {
        let mut units: Vec<u64> = shards.iter().flat_map(|shard| shard.of(0..total)).collect();
        units.sort_unstable();
        assert_eq!(units, (0..total).collect::<Vec<_>>());
        assert!(shards.iter().all(|shard| shard.share(total) == shard.of(0..total).count() as u64));
    }
    assert!(["0/3", "4/3", "1/0", "2", "a/b"].iter().all(|text| text.parse::<Shard>().is_err()));
}

/// One oracle is wrong on purpose here, to show that the oracles are checked against each other.
#[test]
fn a_dispute_between_the_oracles_stops_the_run_and_accuses_no_subject() {
    let folder = tempfile::tempdir().unwrap();
    let store = Some(crate::corpus::Store { folder: folder.path().to_owned(), seed: None });
    let follow_up = FollowUp { shrink: Some(ShrinkOptions::new(4)), diagnose: None, store };
    let sound = Scope { count: Some(20), ..Scope::new(Seed::new("1"), 4) };
    let broken = Scope { oracles: Oracles::CANARY, ..sound.clone() };
    let program = FakeProgram::new(|call| call.correct());
    for subject in [BuiltIn::Fast.subject(Budget::UNLIMITED), program.subject] {
        let subjects = [subject];
        assert!(diff(&subjects, &sound, &follow_up, &|_| {}).unwrap().findings.is_empty());
        let error = diff(&subjects, &broken, &follow_up, &|_| {}).unwrap_err().to_string();
        assert!(error.contains("oracles disagree") && !error.contains(subjects[0].name()));
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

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
        call.correct()
    });
    let report = census(2, 3, slow.subject);
    assert!(report.findings.is_empty());
    assert_eq!((report.totals.mazes(), report.totals.cases), (480, 480 * 49));

    let hanging = FakeProgram::new(|call| {
        call.dies_on(Verdict::TimeLimit, |case| case.steps == 9)?;
        call.correct()
    });
    let finding = &census(2, 3, hanging.subject).findings[0];
    assert_eq!(finding.failure.verdict, Verdict::TimeLimit);
    assert_eq!(finding.batch.cases, [Case::new(".. DS".parse().unwrap(), 9)]);
}

/// The totals are those of a separate enumeration, as in tests/cli/census.rs.
#[test]
fn stopping_after_any_unit_and_resuming_gives_exact_totals() {
    let folder = tempfile::tempdir().unwrap();
    let subjects = [FakeProgram::new(|call| call.correct()).subject];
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
