//! Answer files: YES or NO for each case.

use std::io::Read;

use super::ReadError;
use super::lines::{Lines, quoted};
use crate::support::message::message;

pub fn word(yes: bool) -> &'static str {
    answer_line(yes).trim_end()
}

pub fn answer_line(yes: bool) -> &'static str {
    if yes { "YES\n" } else { "NO\n" }
}

pub fn format_answers(answers: &[bool]) -> String {
    answers.iter().map(|&yes| answer_line(yes)).collect()
}

/// Forgives encodings and spacing, but not letter case, which most judges compare.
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
