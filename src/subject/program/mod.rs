//! Somebody's solution, built and run as a judge would. This is no sandbox.

mod build;
mod c;
mod compilation;
mod conditions;
mod errors;
mod fingerprints;
mod function;
mod fuzz_build;
mod java;
mod java_names;
mod language;
mod portability;
mod python;
mod repairs;
mod run;
mod runtime;
mod support;
mod tokens;
mod tools;
mod void_main;

pub use build::Source;
pub use compilation::Settings;
pub use errors::CompileError;
pub use fuzz_build::FuzzBuild;
pub use language::Language;
