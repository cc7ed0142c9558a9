//! Everything that a person or another program reads.

pub mod explain;
mod finding;
pub mod grade;
mod json;
mod junit;
mod reporter;
mod summary;
pub mod svg;
pub mod terminal;

pub use reporter::{ReportOptions, Reporter};
