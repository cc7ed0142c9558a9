//! Somebody's solution, built and run as a judge would. This is no sandbox.

mod build;
mod c;
mod compilation;
mod function;
mod fuzz_build;
mod java;
mod java_names;
mod language;
mod python;
mod run;
mod runtime;
mod rust;
mod settings;
mod tokens;
mod void_main;

pub use build::Source;
pub use fuzz_build::FuzzBuild;
pub use language::Language;
pub use settings::Settings;
