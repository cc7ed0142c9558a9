//! The page about a data set and a class, and the page for each student. None has a script or anything to fetch.

mod class;
mod data;
mod feedback;
mod mistakes;
mod overview;
mod page;
mod student;

pub use feedback::{feedback_names, feedback_page};
pub use overview::class_page;
pub use page::SIGNATURE;
