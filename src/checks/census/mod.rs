//! Every maze of one size, for every T, against exhaustive search.
//!
//! No symmetry is used, because a bug need not be symmetric.

mod checkpoint;
mod file;
mod run;
#[cfg(test)]
mod tests;

pub use checkpoint::{CodeHashes, Position};
pub use run::Census;
