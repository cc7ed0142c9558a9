//! A C or C++ file that defines `tempter_solve` and no `main`. A driver makes a program of it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::run::Program;
use crate::hdu::format_cases;
use crate::maze::{Case, Lengths, MAX_STEPS, Maze};
use crate::subject::runner::{Limits, Runner};
use crate::subject::{Failure, Outcome, Reply, Verdict};

pub const NAME: &str = "tempter_solve";
pub const SIGNATURE: &str =
    "int tempter_solve(int rows, int cols, int steps, const char *const *grid)";

pub const HEADER: &str = "tempter.h";
pub const DRIVER: &str = "driver.c";
pub const FUZZ_HARNESS: &str = "fuzz.c";

const FILES: [(&str, &str); 6] = [
    (HEADER, include_str!("../../../include/tempter.h")),
    (DRIVER, include_str!("../../../assets/function/driver.c")),
    (FUZZ_HARNESS, include_str!("../../../assets/function/fuzz.c")),
    ("grid.h", include_str!("../../../assets/function/grid.h")),
    ("maze.h", include_str!("../../../assets/function/maze.h")),
    ("sweep.h", include_str!("../../../assets/function/sweep.h")),
];

/// The driver prints this after its answers.
const LAST_LINE: &str = "END\n";

/// A function cannot tell how long a file is, so its files are long enough to hide starting it.
const MAZES_PER_FILE: usize = 4096;

/// Writes the driver and its kin into `scratch`, and returns their folder.
pub fn write_support(scratch: &Path) -> Result<PathBuf> {
    let folder = scratch.join("support");
    let cannot_write = || format!("cannot write to {}", folder.display());
    fs::create_dir_all(&folder).with_context(cannot_write)?;
    for (name, text) in FILES {
        fs::write(folder.join(name), text).with_context(cannot_write)?;
    }
    Ok(folder)
}

/// The function with its driver.
pub struct Function(pub Program);

impl Function {
    fn run_with(&self, arguments: &[&str], input: &[u8], limits: Limits) -> Result<Outcome> {
        let mut outcome = self.0.run_with(arguments, input, limits)?;
        if outcome.stdout.ends_with(LAST_LINE) {
            outcome.stdout.truncate(outcome.stdout.len() - LAST_LINE.len());
            outcome.replies.pop();
        } else if outcome.failure.is_none() {
            let cause = format!("{NAME} ended the process instead of returning");
            outcome.failure = Some(Failure::new(Verdict::RuntimeError, cause));
        }
        Ok(outcome)
    }
}

impl Runner for Function {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Outcome> {
        self.run_with(&[], input, limits)
    }

    fn run_every_t(&self, mazes: &[Maze], limits: Limits) -> Result<Outcome> {
        let cases: Vec<Case> = mazes.iter().map(|&maze| Case::new(maze, 0)).collect();
        let outcome = self.run_with(&["every-t"], format_cases(&cases).as_bytes(), limits)?;
        let mut replies = Vec::with_capacity(mazes.len() * MAX_STEPS as usize);
        // A crash can cut the last line short, and then it tells nothing.
        let lines = outcome.stdout.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n'));
        for bits in lines.map_while(|line| line.parse().ok()) {
            let lengths = Lengths::from_bits(bits);
            replies.extend((1..MAX_STEPS + 1).map(|steps| Reply::of(lengths.contains(steps))));
        }
        Ok(Outcome { replies, stdout: String::new(), ..outcome })
    }

    fn is_function(&self) -> bool {
        true
    }

    fn mazes_per_file(&self) -> usize {
        MAZES_PER_FILE
    }

    fn fingerprint(&self) -> u64 {
        self.0.fingerprint()
    }
}
