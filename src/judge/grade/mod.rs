//! How sound, how strong and how fair a data set is.

mod data;
mod file;

pub use data::{Grade, grade};
pub use file::{FileGrade, Problem};
