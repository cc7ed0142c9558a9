//! The two oracles, the two pruned searches and the planted faults.

mod budget;
pub mod exhaustive;
pub mod fast;
mod faults;
pub mod frontier;
mod oracle;
pub mod pruned;

#[cfg(test)]
mod tests;

pub use budget::{Budget, OverBudget, Search};
pub use faults::{Fault, StaleState};
pub use oracle::{OracleAnswer, Oracles};
