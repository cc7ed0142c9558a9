//! Holds the built-in solvers to the oracles.
#![cfg_attr(fuzzing, no_main)]

tempter_fuzz::target!(|bytes| tempter_fuzz::compare(&tempter_fuzz::SOLVERS, bytes));
