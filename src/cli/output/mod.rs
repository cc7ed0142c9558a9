//! Everything that a person or another program reads, with one file for each format.

mod diagnosis;
pub mod explain;
mod finding;
mod fix;
pub mod grade;
mod json;
mod junit;
pub mod markup;
pub mod meter;
pub mod mutation;
pub mod package;
mod reporter;
mod speed;
mod summary;
pub mod svg;
pub mod terminal;
mod text;
mod view;

pub use fix::FixView;
pub use reporter::{ReportOptions, Reporter};
pub use speed::SpeedView;
pub use view::{ReportView, as_argument};
