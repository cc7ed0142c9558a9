//! The flags that several commands share, and the files that they name.

pub mod input;
pub mod options;
pub mod subject;
