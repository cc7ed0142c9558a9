//! Reads and writes the judge's text format: input files of cases, and answer files of YES or NO.

mod lines;
mod reader;
#[cfg(test)]
mod tests;

use std::io::Read;

use self::lines::{Lines, quoted};
use crate::maze::Case;
use crate::support::message::message;

pub use lines::ReadError;
pub use reader::{Note, Reader, Strictness};

/// The line that ends an input file.
pub const TERMINATOR: &str = "0 0 0\n";

/// This is room for a 5x6 maze and its header.
const USUAL_CASE_BYTES: usize = 42;

/// Returns the input that the judge's statement shows. Its answers are NO and YES.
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

/// Writes cases with no `0 0 0`, as part of a longer file.
pub fn format_part(cases: &[Case]) -> String {
    let mut text: Vec<u8> = Vec::with_capacity(cases.len() * USUAL_CASE_BYTES + TERMINATOR.len());
    for case in cases {
        case.write_to(&mut text);
    }
    String::from_utf8(text).expect("cases are ASCII")
}

pub fn word(yes: bool) -> &'static str {
    answer_line(yes).trim_end()
}

pub fn answer_line(yes: bool) -> &'static str {
    if yes { "YES\n" } else { "NO\n" }
}

pub fn format_answers(answers: &[bool]) -> String {
    answers.iter().map(|&yes| answer_line(yes)).collect()
}

/// Reads an answer file. It accepts any spacing and the usual encodings, but not lower case, as
/// most judges compare letter case.
pub fn read_answers(input: impl Read) -> Result<Vec<bool>, ReadError> {
    let mut lines = Lines::new(input);
    let mut answers = Vec::new();
    while lines.advance()? {
        while lines.skip_blanks() {
            let start = lines.position();
            answers.push(match lines.take_word() {
                "YES" => true,
                "NO" => false,
                other => {
                    let cause = message!("not-an-answer", found = quoted(other));
                    return Err(lines.error_at(start, cause).in_case(answers.len() as u64 + 1));
                }
            });
        }
    }
    Ok(answers)
}
