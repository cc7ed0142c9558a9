//! Runs `Fuzzer::differential` under libFuzzer.
#![cfg_attr(fuzzing, no_main)]

tempter_fuzz::target!(differential);
