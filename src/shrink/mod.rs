//! Makes a failing file as small as it can, keeping the failure.
//!
//! The local `passes` see the subject only as a `Probe`. Where they prove nothing, `search` hunts
//! further and tries every smaller case. `minimize` puts both to work on a real subject, which may
//! be slow or may fail only now and then.

mod candidates;
mod census;
mod hunt;
mod intermittent;
mod minimize;
mod minimizer;
mod options;
mod passes;
#[cfg(any(test, feature = "fuzz"))]
mod predicate;
mod probe;
mod proof;
mod scan;
mod screen;
mod search;
mod sequence;
mod shrinker;
mod size;
#[cfg(test)]
mod tests;
mod time_out;
mod wander;

pub(crate) use minimize::minimize;
pub(crate) use minimizer::{Minimized, Rate};
pub(crate) use options::ShrinkOptions;
pub(crate) use proof::Proof;
#[cfg(any(test, feature = "fuzz"))]
pub(crate) use {passes::shrink, predicate::Predicate, probe::Trial};
