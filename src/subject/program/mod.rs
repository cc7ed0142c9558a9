//! Somebody's solution, built and run as a judge would. This is no sandbox.

mod build;
mod c;
mod compilation;
mod conditions;
mod debug_build;
mod errors;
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
mod rust;
mod scratch;
mod settings;
mod support;
mod tokens;
mod tools;
mod void_main;

pub use build::Source;
pub use errors::CompileError;
pub use fuzz_build::FuzzBuild;
pub use language::Language;
pub use settings::Settings;
