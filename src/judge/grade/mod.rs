//! How sound, how strong and how fair a data set is, and how programs do on it.

mod answers;
mod class;
mod data;
mod file;
mod program;

pub use answers::Problem;
pub use class::{ClassGrade, grade_class};
pub use data::{Grade, grade};
pub use file::FileGrade;
pub use program::{FileVerdict, ProgramGrade, Standing};
