//! A class: its students, their programs, their marks, and what to tell each of them.
//!
//! `entries` and `submissions` split a download into students. `sources` gathers the code that one of them has handed
//! in, and `projects` finds the programs in it. `program` judges one of those, and `marks` a whole
//! class. `advice` then does the longer searches that only a sheet or a page shows.

mod advice;
mod entries;
mod marks;
mod program;
mod projects;
mod sources;
mod submissions;

pub use advice::{AdviceWanted, advise};
pub use marks::{ClassGrade, StudentGrade, grade_class};
pub use program::{ProgramGrade, Standing};
pub use submissions::{Submission, Submissions};
