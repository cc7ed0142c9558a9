//! What is under test: give it a file of cases, and get an outcome.
//!
//! There are two ways to be tested. A [`Solver`] answers cases in this process, and a [`Runner`]
//! takes bytes and limits. A [`Subject`] holds either, so every mode takes both.

mod built_in;
mod code;
mod effort;
#[cfg(any(test, feature = "fuzz"))]
pub(crate) mod fake;
mod outcome;
mod panics;
#[cfg(feature = "cli")]
pub(crate) mod process;
#[cfg(feature = "cli")]
mod program;
mod runner;
mod solver;
#[cfg(test)]
mod tests;
mod under_test;

pub(crate) use built_in::BuiltIn;
pub(crate) use code::{Code, Remark, RemarkKind, SourceLine, quoted_name};
pub(crate) use effort::Pace;
#[cfg(feature = "cli")]
pub(crate) use effort::effort_of;
pub(crate) use outcome::{Failure, Outcome, Reply, Verdict};
#[cfg(feature = "cli")]
pub(crate) use program::{
    CompileError, Confinement, FUNCTION_NAME, FuzzBuild, Harness, HarnessJob, Helper, Instrument,
    Project, Recipe, Settings, Source, is_header, is_standard_header, java_file_name,
    line_with_effects, python_in_utf8,
};
pub(crate) use runner::Fingerprints;
pub use solver::{Answer, Solver};
pub(crate) use under_test::{DebugBuild, Subject};
