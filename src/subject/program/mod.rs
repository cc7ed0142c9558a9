//! Somebody's solution, built and run as a judge would. This is no sandbox.

mod build;
mod c;
mod compilation;
mod errors;
mod fingerprints;
mod function;
mod fuzz_build;
mod harness;
mod java;
mod portability;
mod precompiled;
mod project;
mod python;
mod repairs;
mod run;
mod runtime;
mod support;
mod tools;

pub use build::Source;
pub use compilation::{Recipe, Settings};
pub use errors::CompileError;
pub use function::NAME as FUNCTION_NAME;
pub use fuzz_build::FuzzBuild;
pub use harness::{Harness, HarnessJob, Instrument};
pub use java::file_name as java_file_name;
pub use project::{Helper, Project};
pub use python::without_declaration as python_in_utf8;
