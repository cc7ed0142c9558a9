//! Runs `Fuzzer::generator` under libFuzzer.
#![cfg_attr(fuzzing, no_main)]

tempter_fuzz::target!(generator);
