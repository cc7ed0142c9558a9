//! The judge's text format.

mod answers;
mod error;
mod lines;
mod reader;
#[cfg(test)]
mod tests;

use std::io::Read;

pub use error::ReadError;

pub(crate) use answers::{answer_line, format_answers, read_answers, word};
pub(crate) use reader::{Note, Reader, Strictness};

use crate::maze::Case;

/// The line that ends an input file.
pub(crate) const TERMINATOR: &str = "0 0 0\n";

/// The input that the judge's statement shows. Its answers are NO and YES.
pub(crate) fn sample() -> Vec<Case> {
    read_cases(&include_bytes!("../../corpus/sample.in")[..]).expect("the sample is well formed")
}

/// Reads cases in the judge's format, forgiving what editors and web pages do to text.
///
/// # Errors
///
/// If `input` cannot be read, or a case is malformed.
pub fn read_cases(input: impl Read) -> Result<Vec<Case>, ReadError> {
    Reader::new(input, Strictness::Lenient).collect()
}

/// Writes cases as the judge would hold them, ending with `0 0 0`.
pub fn format_cases(cases: &[Case]) -> String {
    format_part(cases) + TERMINATOR
}

/// Some cases of a longer file.
pub(crate) fn format_part(cases: &[Case]) -> String {
    use std::fmt::Write as _;
    let mut text = String::new();
    for case in cases {
        write!(text, "{case}").expect("writing to a string cannot fail");
    }
    text
}
