//! The points that a judge would give, from the config that comes with its data. One file for each judge.

mod dmoj;
mod groups;
mod hydro;
mod luogu;
mod read;
mod uoj;

pub use groups::{Combining, FULL_POINTS, Judge, ScoredGroup, Scoring, even_share};
pub use read::read_scoring;
