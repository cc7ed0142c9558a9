//! What a subject costs on fixed cases, and the cases on which it costs most.

mod fixed;
mod measurer;
mod search;
mod speed;

pub(crate) use fixed::seeded_cases;
pub(crate) use measurer::{Cost, CostUnit, Measurer};
pub(crate) use speed::{Bench, Costly, FixedCosts, Speed};
