//! Data for online judges: selecting it, grading it, and writing it in their formats.

mod coverage;
mod formats;
mod grade;
mod leftovers;
mod load;
mod output;
mod select;
mod statement;

pub(crate) use formats::Format;
pub(crate) use grade::{FileGrade, Grade, Problem, Run, grade, judge};
pub(crate) use load::{StoredFile, load};
pub(crate) use output::Destination;
pub(crate) use select::{DataSet, Level};
