//! Holds each stage of `fast` to the oracles alone. Together, few cases reach the later ones.
#![cfg_attr(fuzzing, no_main)]

tempter_fuzz::target!(|bytes| tempter_fuzz::compare(&tempter_fuzz::STAGES, bytes));
