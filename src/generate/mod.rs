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
pub(crate) mod bytes;
pub(crate) mod climb;
mod draws;
mod family;
mod generator;
pub(crate) mod lone_paths;
pub(crate) mod mutate;
pub(crate) mod price;
mod request;
mod skeleton;
pub(crate) mod special;
#[cfg(test)]
mod tests;
mod units;
pub(crate) mod varied;

pub(crate) use draws::{Draws, Seed};
pub(crate) use family::Family;
pub(crate) use generator::Generator;
pub(crate) use request::{Request, Span, Steps};
pub(crate) use units::Units;
