//! How sound, how strong and how fair a data set is.

pub mod coverage;
mod file;
mod set;

pub use file::{FileGrade, Problem};
pub use set::{Grade, grade};
