//! The reader takes any bytes.

use anyhow::{Result, anyhow, ensure};

use super::fuzzer::Fuzzer;
use crate::hdu::{Reader, Strictness, format_cases, read_answers, read_cases};
use crate::maze::{Case, MAX_SIDE};

impl Fuzzer {
    /// Reading never panics, writing loses nothing, and exact files are the ones that are written.
    pub fn reader(&self, data: &[u8]) -> Result<()> {
        let input = data.escape_ascii();
        check_reader(data).map_err(|error| anyhow!("{error:#} for the input \"{input}\""))
    }
}

fn check_reader(data: &[u8]) -> Result<()> {
    let exact = |bytes: &[u8]| -> Result<Vec<Case>, _> {
        Reader::new(bytes, Strictness::Exact { max_side: MAX_SIDE }).collect()
    };
    let (lenient, strict, answers) = (read_cases(data), exact(data), read_answers(data));
    let errors = [lenient.as_ref().err(), strict.as_ref().err(), answers.as_ref().err()];
    for error in errors.into_iter().flatten() {
        let message = error.in_file("input").to_string();
        let is_plain = !message.contains(|symbol: char| symbol.is_control() && symbol != '\n');
        ensure!(is_plain && error.line() > 0 && error.column() > 0, "bad message {message:?}");
    }
    if let Ok(cases) = &strict {
        ensure!(format_cases(cases).as_bytes() == data, "an exact file is written back changed");
        ensure!(lenient.as_ref().ok() == Some(cases), "the two modes differ");
    }
    if let Ok(cases) = &lenient {
        let written = format_cases(cases);
        ensure!(read_cases(written.as_bytes())? == *cases, "a round trip differs");
        let is_allowed =
            !cases.is_empty() && cases.iter().all(|case| case.is_within_limits(MAX_SIDE));
        let is_accepted = exact(written.as_bytes()).is_ok();
        ensure!(is_accepted == is_allowed, "exact mode misjudges what was written");
    }
    Ok(())
}
