//! Mends the data that a coach has: keeps it, makes it fail given programs and mutants, and cuts it down.

mod against;
mod keep;
mod mutants;

pub use against::{Catch, add_against};
pub use keep::{drop_needless_files, keep, subtasks};
pub use mutants::{MutantCatches, add_for_mutants};
