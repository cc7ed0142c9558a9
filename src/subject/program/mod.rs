//! Somebody's solution, built and run as a judge would. This is no sandbox.

mod build;
mod compile;
mod java;
mod language;
mod run;
mod runtime;
mod settings;
mod tokens;
mod void_main;

pub use build::Source;
pub use language::Language;
pub use settings::Settings;
