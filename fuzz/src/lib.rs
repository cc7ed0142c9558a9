//! Connects the library's checks to libFuzzer.

#[cfg(fuzzing)]
use std::{env, path::PathBuf, process, sync::LazyLock};

#[cfg(fuzzing)]
use tempter::internal::checks::fuzz_checks::{FuzzedSolver, Fuzzer, built_in_solvers};
#[cfg(fuzzing)]
use tempter::{Check, CheckError};

/// Defines a target from a check that returns a `Result`.
#[macro_export]
macro_rules! target {
    (|$bytes:ident| $check:expr) => {
        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_target!(|$bytes: &[u8]| {
            let result = $check;
            if let Err(error) = result {
                panic!("\n{error:#}");
            }
        });

        #[cfg(not(fuzzing))]
        fn main() -> Result<(), &'static str> {
            Err(concat!("use `cargo fuzz run -s none ", env!("CARGO_BIN_NAME"), "`"))
        }
    };
}

/// The folder that `TEMPTER_FINDINGS` names.
#[cfg(fuzzing)]
pub static FINDINGS: LazyLock<PathBuf> = LazyLock::new(|| {
    let named = env::var_os("TEMPTER_FINDINGS").filter(|folder| !folder.is_empty());
    named.unwrap_or_else(|| "findings".into()).into()
});

/// The solver that `TEMPTER_SOLVER` names, or else both pruned searches.
#[cfg(fuzzing)]
pub static SOLVERS: LazyLock<Vec<FuzzedSolver>> = LazyLock::new(|| {
    let name = env::var("TEMPTER_SOLVER").ok().filter(|name| !name.is_empty());
    built_in_solvers(name.as_deref()).unwrap_or_else(|error| {
        eprintln!("TEMPTER_SOLVER: {error}");
        process::exit(2)
    })
});

/// For the targets that test tempter's own parts.
#[cfg(fuzzing)]
pub static FUZZER: LazyLock<Fuzzer> = LazyLock::new(|| Fuzzer::new(&SOLVERS, FINDINGS.clone()));

/// Each stage of `fast`.
#[cfg(fuzzing)]
pub static STAGES: LazyLock<Vec<FuzzedSolver>> = LazyLock::new(|| {
    let named = |name: &str| built_in_solvers(Some(name)).expect("these are built in");
    ["fast:detour", "fast:walk", "fast:sweep", "fast:branch"].into_iter().flat_map(named).collect()
});

/// Holds `solvers` to the oracles, through the same call as anyone's solver.
#[cfg(fuzzing)]
pub fn compare(solvers: &[FuzzedSolver], bytes: &[u8]) -> Result<(), CheckError> {
    let check = Check::new().max_side(7).save_to(&*FINDINGS);
    solvers.iter().try_for_each(|solver| check.fuzz_with(bytes, || solver.start()))
}
