//! What is under test: give it a file of cases, and get an outcome.
//!
//! There are two ways to be tested. A [`Solver`] answers cases in this process, and a [`Runner`]
//! takes bytes and limits. A [`Subject`] holds either, so every mode takes both.

mod answer;
mod any;
mod built_in;
mod code;
mod failure;
#[cfg(test)]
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

pub use answer::Answer;
pub(crate) use any::{DebugBuild, Subject};
pub(crate) use built_in::BuiltIn;
pub(crate) use code::{Code, Remark, RemarkKind, SourceLine};
pub(crate) use failure::{Failure, Verdict};
pub(crate) use outcome::{Outcome, Reply};
#[cfg(feature = "cli")]
pub(crate) use program::{CompileError, FuzzBuild, Language, Settings, Source};
pub use solver::Solver;
