//! A file that defines `tempter_solve` and no `main`. A driver makes a program of it.

use anyhow::Result;
use tempter::internal::hdu::format_cases;
use tempter::internal::maze::{Case, Lengths, MAX_STEPS, Maze};
use tempter::internal::subject::{Failure, Fingerprints, Limits, Outcome, Reply, Runner, Verdict};
use tempter::internal::support::message::message;

use super::CompileError;
use super::run::Program;
use crate::syntax::FUNCTION_NAME;

pub const RUST_SIGNATURE: &str =
    "pub fn tempter_solve(rows: usize, cols: usize, steps: u32, grid: &[&str]) -> bool";
pub const C_SIGNATURE: &str =
    "int tempter_solve(int rows, int cols, int steps, const char *const *grid)";

/// The driver prints this after its answers.
const LAST_LINE: &str = "END\n";

/// A function cannot tell how long a file is, so its files are long enough to hide starting it.
const MAZES_PER_FILE: usize = 4096;

/// The function with its driver.
pub struct Function(pub Program);

impl Function {
    fn run_with(&self, arguments: &[&str], input: &[u8], limits: Limits) -> Result<Outcome> {
        self.0.run_with(arguments, input, limits).map(without_last_line)
    }
}

/// Adds the signature that the function must have to a compile error.
pub fn with_signature(error: anyhow::Error, signature: &str) -> anyhow::Error {
    if !error.is::<CompileError>() {
        return error;
    }
    let advice = message!("function-must-be", signature = signature);
    CompileError::new(format!("{error}\n{advice}")).into()
}

/// Takes the driver's own line from its output. If that is missing, the function ended the process.
pub fn without_last_line(mut outcome: Outcome) -> Outcome {
    if outcome.stdout.ends_with(LAST_LINE) {
        outcome.stdout.truncate(outcome.stdout.len() - LAST_LINE.len());
        outcome.replies.pop();
    } else if outcome.failure.is_none() {
        let cause = message!("cause-exit-in-function", function = FUNCTION_NAME);
        outcome.failure = Some(Failure::new(Verdict::RuntimeError, cause));
    }
    outcome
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

    fn fingerprints(&self) -> Result<Fingerprints> {
        self.0.fingerprints()
    }
}
