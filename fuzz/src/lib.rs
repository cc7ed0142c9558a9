//! Connects the library's checks to libFuzzer.

/// Defines the target that runs `Fuzzer::$check`.
#[macro_export]
macro_rules! target {
    ($check:ident) => {
        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_target!(|data: &[u8]| $crate::run(tempter::Fuzzer::$check, data));

        #[cfg(not(fuzzing))]
        fn main() -> Result<(), &'static str> {
            Err(concat!("use `cargo fuzz run -s none ", stringify!($check), "`"))
        }
    };
}

/// Runs one input. A finding has been shrunk and saved by the time that this panics.
#[cfg(fuzzing)]
pub fn run(check: fn(&tempter::Fuzzer, &[u8]) -> anyhow::Result<()>, data: &[u8]) {
    use std::sync::LazyLock;
    use std::{env, panic, process};

    static FUZZER: LazyLock<tempter::Fuzzer> = LazyLock::new(|| {
        // libFuzzer's hook aborts at once, before a solver's panic could be caught and shrunk.
        // A panic that does leave the target still aborts.
        drop(panic::take_hook());
        let solver = env::var("TEMPTER_SOLVER").ok().filter(|name| !name.is_empty());
        let findings = env::var_os("TEMPTER_FINDINGS").filter(|folder| !folder.is_empty());
        let findings = findings.unwrap_or_else(|| "findings".into());
        tempter::Fuzzer::new(solver.as_deref(), findings.into()).unwrap_or_else(|error| {
            eprintln!("TEMPTER_SOLVER: {error}");
            process::exit(2)
        })
    });
    if let Err(error) = check(&FUZZER, data) {
        eprintln!("\n{error:#}\n");
        panic!("the check failed; see above");
    }
}
