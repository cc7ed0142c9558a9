//! A class: its submissions, and how each does on a data set.

mod marks;
mod program;
mod submissions;

pub(crate) use marks::{ClassGrade, grade_class};
pub(crate) use program::{FileVerdict, ProgramGrade, Standing};
pub(crate) use submissions::{Submission, Submissions};
