//! What a subject costs on fixed cases, and the cases on which it costs most.

mod command;
mod fixed;
mod measurer;
mod report;
mod run;
mod search;
mod speed;
mod subjects;

pub use command::Args;
pub use fixed::seeded_cases;
pub use measurer::{Cost, CostUnit, Measurer};
pub use report::SpeedView;
pub use speed::{Costly, FixedCosts, Speed};
pub use subjects::Bench;
