//! A data set's grade and a class's results, with one file for each format.

pub mod csv;
pub mod html;
mod json;
mod summary;
mod table;
mod text;
mod view;
mod words;

pub use json::json;
pub use text::{note_side_seven, report, text};
pub use view::GradeView;
