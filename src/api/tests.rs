//! The `differential` fuzz target's check, on seeded bytes.

use super::Check;
use crate::hdu::read_cases;
use crate::modes::fuzz::built_in_solvers;
use crate::modes::fuzz::samples::{noise, smoke_inputs};
use crate::solve::Fault;

#[test]
fn the_pruned_solvers_pass() {
    let check = Check::new().max_side(7);
    for solver in built_in_solvers(None).unwrap() {
        for bytes in smoke_inputs(2000) {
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
