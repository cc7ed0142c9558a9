//! The judge's text format.

mod answers;
mod error;
mod lines;
mod reader;
#[cfg(test)]
mod tests;

use std::io::Read;

use crate::maze::Case;

pub use error::ReadError;

pub use answers::{answer_line, format_answers, read_answers, word};
pub use reader::{Note, Reader, Strictness};

/// The line that ends an input file.
pub const TERMINATOR: &str = "0 0 0\n";

/// Room for a 5x6 maze and its header.
const USUAL_CASE_BYTES: usize = 42;

/// The input that the judge's statement shows. Its answers are NO and YES.
pub fn sample() -> Vec<Case> {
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
pub fn format_part(cases: &[Case]) -> String {
    let mut text: Vec<u8> = Vec::with_capacity(cases.len() * USUAL_CASE_BYTES + TERMINATOR.len());
    for case in cases {
        case.write_to(&mut text);
    }
    String::from_utf8(text).expect("cases are ASCII")
}
