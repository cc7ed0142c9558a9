//! The command, run as its users run it. A test that takes over a few seconds is ignored as slow, and
//! `cargo test -- --ignored` runs those.

#[cfg(unix)]
mod bench;
#[cfg(unix)]
mod building;
mod census;
mod class;
#[cfg(unix)]
mod diagnoses;
mod diff;
// The examples quote the messages of gcc.
#[cfg(target_os = "linux")]
mod docs;
mod downloads;
#[cfg(unix)]
mod feedback;
#[cfg(unix)]
mod function;
#[cfg(target_os = "linux")]
mod fuzz;
mod generate;
mod grade;
mod harness;
mod layouts;
mod mutate;
#[cfg(unix)]
mod pack;
// Under Wine, starting each edited copy takes so long that a search runs out of time.
#[cfg(unix)]
mod patches;
mod points;
#[cfg(unix)]
mod programs;
mod promote;
mod released;
mod replay;
#[cfg(unix)]
mod safety;
#[cfg(target_os = "linux")]
mod sandbox;
#[cfg(unix)]
mod setter;
#[cfg(unix)]
mod shapes;
#[cfg(unix)]
mod smallest;
mod solve;
#[cfg(target_os = "linux")]
mod stopping;
#[cfg(target_os = "linux")]
mod students;
#[cfg(target_os = "linux")]
mod unruly;
mod validate;
#[cfg(unix)]
mod whole_program;
#[cfg(windows)]
mod windows;
