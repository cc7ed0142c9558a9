//! Every maze of one size, for every T, against exhaustive search.
//!
//! No symmetry is used, because a bug need not be symmetric.

mod run;
mod units;

pub use run::Census;
