//! Runs `Fuzzer::invariants` under libFuzzer.
#![cfg_attr(fuzzing, no_main)]

tempter_fuzz::target!(|bytes| tempter_fuzz::FUZZER.invariants(bytes));
