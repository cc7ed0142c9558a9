//! Makes a failing file as small as it can, keeping the failure.
//!
//! `passes` and `screen` search, and see the subject only as a `Probe`. `minimize` puts them to
//! work on a real subject, which may be slow or may fail only now and then.

mod candidates;
mod intermittent;
mod minimize;
mod minimizer;
mod options;
mod passes;
#[cfg(any(test, feature = "fuzz"))]
mod predicate;
mod probe;
mod screen;
mod shrinker;
mod size;
#[cfg(test)]
mod tests;
mod time_out;

pub(crate) use minimize::minimize;
pub(crate) use minimizer::{Minimized, Rate};
pub(crate) use options::ShrinkOptions;
pub(crate) use passes::Proof;
#[cfg(any(test, feature = "fuzz"))]
pub(crate) use {passes::shrink, predicate::Predicate, probe::Trial};
