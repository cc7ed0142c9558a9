//! Data for online judges: selecting it, grading it, and writing it in their formats.

mod coverage;
mod data_set;
mod formats;
mod grade;
mod leftovers;
mod limits;
mod load;
mod output;
mod select;
mod statement;

pub(crate) use data_set::{DataSet, Level};
pub(crate) use formats::Format;
pub(crate) use grade::{
    FileGrade, FileVerdict, Grade, Problem, ProgramGrade, grade, grade_program,
};
pub(crate) use load::{StoredFile, load};
pub(crate) use output::Destination;
pub(crate) use select::select;
