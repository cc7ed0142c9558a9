//! The command, run as its users run it.

mod census;
mod diff;
#[cfg(unix)]
mod docs;
mod generate;
mod grade;
mod harness;
#[cfg(unix)]
mod pack;
#[cfg(unix)]
mod programs;
mod released;
mod replay;
#[cfg(unix)]
mod safety;
mod solve;
#[cfg(target_os = "linux")]
mod stopping;
#[cfg(target_os = "linux")]
mod unruly;
mod validate;
