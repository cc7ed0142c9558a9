//! Everything that a person or another program reads, with one file for each format.

pub mod diagnosis;
pub mod exit;
pub mod explain;
mod finding;
pub mod fix;
pub mod json;
mod junit;
pub mod markup;
pub mod meter;
mod reporter;
pub mod summary;
pub mod svg;
pub mod terminal;
mod text;
pub mod view;

pub use fix::FixView;
pub use reporter::Reporter;
pub use view::{ReportView, Section, as_argument};
