//! Runs each fuzz target on a few seeded inputs.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::Result;
use arbitrary::Unstructured;

use super::fuzzer::{Fuzzer, built_in_solvers, example, obeys};
use super::mazes;
use crate::Check;
use crate::corpus::entry;
use crate::generate::{Draws, Generator, Request, Seed, Span, Steps};
use crate::hdu::read_cases;
use crate::maze::Maze;
use crate::solve::{Fault, frontier};

fn noise(index: u64) -> Vec<u8> {
    let mut draws = Draws::new(&Seed::new("smoke"), index);
    (0..draws.below(40)).map(|_| draws.below(256) as u8).collect()
}

fn seeds() -> Vec<Vec<u8>> {
    entry::built_in().iter().map(|entry| entry.load().unwrap().bytes).collect()
}

fn smoke_inputs(runs: u64) -> impl Iterator<Item = Vec<u8>> {
    [vec![], vec![0; 64], vec![255; 64]].into_iter().chain(seeds()).chain((0..runs).map(noise))
}

#[test]
fn the_pruned_solvers_pass() {
    let check = Check::new().max_side(7);
    for solver in built_in_solvers(None).unwrap() {
        for bytes in smoke_inputs(400) {
            check.fuzz_with(&bytes, || solver.start()).unwrap();
        }
    }
}

#[test]
fn every_planted_fault_is_found_and_saved() {
    let folder = tempfile::tempdir().unwrap();
    let check = Check::new().max_side(7).save_to(&folder);
    for fault in Fault::COMMON {
        let solver = built_in_solvers(Some(fault.name())).unwrap()[0];
        let error =
            (0..20_000).find_map(|index| check.fuzz_with(&noise(index), || solver.start()).err());
        let error = error.unwrap_or_else(|| panic!("{fault:?} was not found"));
        let saved = std::fs::File::open(error.counterexample().unwrap().path().unwrap()).unwrap();
        assert!(read_cases(saved).unwrap().iter().all(|case| case.maze.area() <= 9), "{fault:?}");
    }
}

fn smoke(target: fn(&Fuzzer, &[u8]) -> Result<()>, runs: u64) {
    let folder = tempfile::tempdir().unwrap();
    let fuzzer = Fuzzer::new(&built_in_solvers(None).unwrap(), folder.path().to_owned());
    for data in smoke_inputs(runs) {
        target(&fuzzer, &data).unwrap();
    }
}

#[test]
fn invariants() {
    smoke(Fuzzer::invariants, 250);
}

#[test]
fn shrinker() {
    smoke(Fuzzer::shrinker, 200);
}

#[test]
fn generator() {
    smoke(Fuzzer::generator, 1000);
    let is_met = |data: &Vec<u8>| {
        Generator::new(Unstructured::new(data).arbitrary().unwrap(), Seed::new("0")).is_ok()
    };
    assert!((100..900).contains(&(0..1000).map(noise).filter(is_met).count()));
}

#[test]
fn a_needless_refusal_would_be_noticed() {
    let requests = (0..1000).map(|index| Unstructured::new(&noise(index)).arbitrary().unwrap());
    let met: Vec<Request> =
        requests.filter(|&request| Generator::new(request, Seed::new("0")).is_ok()).collect();
    let with_example = met.iter().filter(|request| example(request, 0).is_some()).count();
    assert!(with_example > met.len() / 2, "{with_example} of {}", met.len());
}

#[test]
fn reader() {
    smoke(Fuzzer::reader, 1000);
    let (fuzzer, seeds, mut readable) = (Fuzzer::new(&[], PathBuf::new()), seeds(), 0);
    for index in 0..5000 {
        let mut draws = Draws::new(&Seed::new("edits"), index);
        let mut data = draws.pick(seeds.iter()).unwrap().clone();
        let at = draws.below(data.len() as u32) as usize;
        let byte = *draws.pick(b" \t\r\n0127.XSDsx#\0\x1a\xa0\xff".iter()).unwrap();
        data.splice(at..at + draws.below(2) as usize, draws.chance(80).then_some(byte));
        fuzzer.reader(&data).unwrap();
        readable += u32::from(read_cases(&data[..]).is_ok());
    }
    assert!((500..4500).contains(&readable), "{readable}");
}

#[test]
fn bytes_give_every_size_and_text_stands_for_itself() {
    let drawn = (0..1000).map(|index| mazes(&noise(index), 7)[0]);
    let sizes: HashSet<_> = drawn.map(|maze| (maze.rows(), maze.cols())).collect();
    assert_eq!(sizes.len(), 36);
    assert_eq!(mazes(&[], 7), ["SD ..".parse().unwrap()]);
    assert_eq!(mazes(b"2 3 1\nS.X\n..D\n0 0 0\n", 7), ["S.X ..D".parse().unwrap()]);
}

#[test]
fn the_invariants_find_and_save_planted_faults() {
    // One breaks symmetry, and the other gains a length when a wall is added.
    for fault in [Fault::SwappedSides, Fault::ShortestOnly] {
        let folder = tempfile::tempdir().unwrap();
        let solvers = built_in_solvers(Some(fault.name())).unwrap();
        let fuzzer = Fuzzer::new(&solvers, folder.path().to_owned());
        let error = (0..20_000).find_map(|index| fuzzer.invariants(&noise(index)).err());
        let error = error.unwrap_or_else(|| panic!("{fault:?} was not found")).to_string();
        let saved = std::fs::File::open(error.split_once("saved as ").unwrap().1).unwrap();
        assert_eq!(read_cases(saved).unwrap().len(), 1);
    }
}

#[test]
fn the_generator_refuses_only_what_no_small_maze_can_meet() {
    let kinds =
        ["shortest", "longest", "gap", "over", "under", "parity", "1", "3", "5", "8", "9..49"]
            .map(|kind| kind.parse::<Steps>().unwrap());
    for (rows, cols) in [(2, 2), (2, 3), (3, 3)] {
        let mazes: Vec<_> =
            Maze::every(rows, cols).map(|maze| (maze, frontier::lengths(&maze))).collect();
        let (rows, cols) = (Some(Span::only(rows as u32)), Some(Span::only(cols as u32)));
        let sized = Request { rows, cols, ..Request::up_to(7) };
        let with_walls = |steps| [0, 15, 50, 75, 100].map(|walls| (steps, Some(Span::only(walls))));
        for (steps, walls) in kinds.into_iter().flat_map(with_walls) {
            for answer in [None, Some(true), Some(false)] {
                let request = Request { steps, walls, answer, ..sized };
                let exists = mazes.iter().any(|(maze, lengths)| {
                    maze.every_case().take(11).any(|case| obeys(&request, &case, *lengths))
                });
                assert_eq!(Generator::new(request, Seed::new("0")).is_ok(), exists, "{request:?}");
            }
        }
    }
}

#[test]
fn a_planted_path_of_one_length_cannot_be_a_no() {
    let request = |high: u32| Request {
        steps: Steps::Within(Span { low: 1, high }),
        answer: Some(false),
        family: Some(crate::generate::Family::Planted),
        ..Request::up_to(7)
    };
    for (high, is_possible) in [(1, false), (9, true)] {
        assert_eq!(Generator::new(request(high), Seed::new("1")).is_ok(), is_possible);
        assert_eq!(example(&request(high), 1).is_some(), is_possible);
    }
}
