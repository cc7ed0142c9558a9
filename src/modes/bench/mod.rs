//! What a subject costs on fixed cases, and the cases on which it costs most.

mod fixed;
mod measurer;
mod run;
mod search;
mod speed;
mod subjects;

pub(crate) use fixed::seeded_cases;
pub(crate) use measurer::{Cost, CostUnit, Measurer};
pub(crate) use speed::{Costly, FixedCosts, Speed};
pub(crate) use subjects::Bench;
