//! Mends the data that a coach has: keeps it, makes it fail given programs, and cuts it down.

mod against;
mod keep;

pub use against::{Catch, add_against};
pub use keep::{drop_needless_files, keep};
