//! Runs `Fuzzer::shrinker` under libFuzzer.
#![cfg_attr(fuzzing, no_main)]

tempter_fuzz::target!(shrinker);
