#![no_main]

use bone::solve;
use libfuzzer_sys::fuzz_target;
use tempter::Check;

fuzz_target!(|bytes: &[u8]| Check::new().save_to("findings").fuzz(bytes, solve).unwrap());
