//! Seeded mazes and cases.
//!
//! What `Generator` gives for a request and a seed is frozen: tests/data/golden.txt pins it. So no
//! weight, draw or order of draws in `aim`, `draws`, `family`, `generator` or `skeleton` may
//! change. A better generator is a new family or flag that the default mix does not use.

mod aim;
#[cfg(any(test, feature = "arbitrary"))]
mod arbitrary;
#[cfg(any(test, feature = "fuzz"))]
mod arbitrary_request;
pub mod bytes;
pub mod climb;
mod draws;
mod family;
mod generator;
pub mod lone_paths;
pub mod mutate;
pub mod price;
mod request;
mod skeleton;
pub mod special;
#[cfg(test)]
mod tests;
mod units;
pub mod varied;

pub use draws::{Draws, Seed};
pub use family::Family;
pub use generator::Generator;
pub use request::{Request, Span, Steps};
pub use units::Units;
