//! The experiments that show each kind of mistake.

pub mod crashing;
pub mod leftovers;
pub mod printing;
pub mod reading;
pub mod slowness;
pub mod wrong_no;
pub mod wrong_yes;
