//! Generates, solves and shrinks cases of the judge problem HDU 1010, "Tempter of the Bone": can a
//! walk go from `S` to `D` in exactly T steps, entering no cell twice?
//!
//! [`Check`] tests your own solver against two independent oracles, and returns the smallest case
//! that it gets wrong:
//!
//! ```
//! use tempter::{Case, Check, feasible_lengths};
//!
//! // Wrong: it thinks that a walk can be stretched to any T of the right parity.
//! fn hopeful(case: &Case) -> bool {
//!     let shortest = feasible_lengths(&case.maze).iter().next();
//!     shortest.is_some_and(|steps| steps <= case.steps && steps % 2 == case.steps % 2)
//! }
//!
//! let counterexample = Check::new().run(hopeful).unwrap_err();
//! assert_eq!(counterexample.case().to_string(), "2 2 3\n.D\nXS\n");
//! assert!(!counterexample.expected());
//! ```
//!
//! It can also try [every maze of a size](Check::census), [replay](Check::replay) a corpus and be
//! the body of a [fuzz target](Check::fuzz).
//!
//! [`read_cases`] and [`format_cases`] handle the judge's format:
//!
//! ```
//! let cases = tempter::read_cases("3 3 3\nSD.\n.X.\n...\n0 0 0\n".as_bytes())?;
//! assert_eq!(tempter::feasible_lengths(&cases[0].maze).to_string(), "1 7");
//! # Ok::<(), tempter::ReadError>(())
//! ```
//!
//! Everything else is done with the `tempter` command. With `default-features = false`, the crate
//! is the library alone.

#![deny(clippy::print_stdout, clippy::print_stderr, clippy::exit)]

// Each module uses only those listed before it.
mod support;

mod maze;

mod hdu;

mod solve;

mod generate;

mod subject;

mod compare;

mod shrink;

mod corpus;

mod checks;

mod api;

#[doc(hidden)]
pub mod internal;

pub use api::{Check, CheckError, Checked, Counterexample, feasible_lengths};
pub use hdu::{ReadError, format_cases, read_cases};
pub use maze::{Case, Lengths, Maze, MazeError, Tile};
pub use subject::{Answer, Solver};

/// Runs the examples of the manual as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
