//! The two oracles, the two pruned searches and the planted faults.

mod budget;
pub(crate) mod exhaustive;
pub(crate) mod fast;
mod faults;
pub(crate) mod frontier;
#[cfg(feature = "bench")]
mod measure;
mod oracle;
pub(crate) mod pruned;

#[cfg(test)]
mod tests;

pub(crate) use budget::{Budget, OverBudget, Search};
pub(crate) use faults::{Fault, StaleState};
#[cfg(feature = "bench")]
pub use measure::measure;
pub(crate) use oracle::{OracleAnswer, Oracles};
