//! The reader takes any bytes.

use anyhow::{Context, Result, ensure};

use super::fuzzer::Fuzzer;
use crate::hdu::{Reader, Strictness, format_cases, read_answers, read_cases};
use crate::maze::{Case, MAX_SIDE};

impl Fuzzer {
    /// Reading never panics, writing loses nothing, and exact files are the ones that are written.
    pub fn reader(&self, data: &[u8]) -> Result<()> {
        let shown = || format!("for the input \"{}\"", data.escape_ascii());
        let exact = |bytes: &[u8]| {
            Reader::new(bytes, Strictness::Exact { max_side: MAX_SIDE })
                .collect::<Result<Vec<Case>, _>>()
        };
        let (lenient, strict) = (read_cases(data), exact(data));
        for error in
            [lenient.as_ref().err(), strict.as_ref().err(), read_answers(data).err().as_ref()]
                .into_iter()
                .flatten()
        {
            let message = error.in_file("input").to_string();
            let is_plain = !message.contains(|symbol: char| symbol.is_control() && symbol != '\n');
            ensure!(
                is_plain && error.line() > 0 && error.column() > 0,
                "bad message {message:?} {}",
                shown()
            );
        }
        if let Ok(cases) = &strict {
            ensure!(
                format_cases(cases).as_bytes() == data,
                "an exact file is written back changed {}",
                shown()
            );
            ensure!(lenient.as_ref().ok() == Some(cases), "the two modes differ {}", shown());
        }
        if let Ok(cases) = &lenient {
            let written = format_cases(cases);
            ensure!(
                read_cases(written.as_bytes()).with_context(shown)? == *cases,
                "a round trip differs {}",
                shown()
            );
            let is_allowed =
                !cases.is_empty() && cases.iter().all(|case| case.is_within_limits(MAX_SIDE));
            ensure!(
                exact(written.as_bytes()).is_ok() == is_allowed,
                "exact mode misjudges what was written {}",
                shown()
            );
        }
        Ok(())
    }
}
