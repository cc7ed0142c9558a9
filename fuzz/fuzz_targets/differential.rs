//! Holds the built-in solvers to the oracles, through the same call as anyone's solver.
#![cfg_attr(fuzzing, no_main)]

tempter_fuzz::target!(|bytes| {
    let check = tempter::Check::new().max_side(7).save_to(&*tempter_fuzz::FINDINGS);
    tempter_fuzz::SOLVERS.iter().try_for_each(|solver| check.fuzz_with(bytes, || solver.start()))
});
