//! Somebody's solution, built and run as a judge would.

mod build;
mod c;
mod compilation;
mod confined;
mod effects;
mod errors;
mod fingerprints;
mod function;
mod fuzz_build;
mod harness;
mod java;
mod origin;
mod portability;
mod precompiled;
pub mod process;
mod project;
mod python;
mod run;
mod runtime;
mod settings;
mod support;
mod tools;
mod workarounds;

pub use build::Source;
pub use compilation::Recipe;
pub use effects::first_line_that_writes_or_spawns;
pub use errors::CompileError;
pub use function::NAME as FUNCTION_NAME;
pub use fuzz_build::FuzzBuild;
pub use harness::{Harness, HarnessJob, Instrument};
pub use java::file_name as java_file_name;
pub use origin::{Code, Remark, quoted_name};
pub use origin::{DebugBuild, FromSource};
pub use project::{Helper, Project, is_header, is_standard_header};
pub use python::without_coding_line;
pub use settings::{Confinement, Settings};
