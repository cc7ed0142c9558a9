//! Checks an answer file of a data set.

use crate::compare::check_stored_answers;
use crate::hdu::{format_answers, read_answers, word};

/// Something wrong with one file. The message names the file.
pub enum Problem {
    Invalid(String),
    WrongAnswers(String),
}

pub fn check(name: &str, bytes: &[u8], expected: &[bool]) -> Option<Problem> {
    let stored = match read_answers(bytes) {
        Ok(stored) => stored,
        Err(error) => return Some(Problem::WrongAnswers(format!("{name}:{error}"))),
    };
    let Some(failure) = check_stored_answers(expected, &stored) else {
        return check_layout(name, bytes, &stored);
    };
    let why = failure.cause.map(|cause| cause.to_string()).unwrap_or_else(|| {
        let index = failure.index.unwrap_or(0);
        let (stored, right) = (word(stored[index]), word(expected[index]));
        format!("case {} is stored as {stored}, and should be {right}", index + 1)
    });
    Some(Problem::WrongAnswers(format!("{name}: {why}")))
}

/// Most judges compare line by line, so right answers in another layout fail right programs.
fn check_layout(name: &str, bytes: &[u8], stored: &[bool]) -> Option<Problem> {
    let exact = format_answers(stored);
    if exact.as_bytes() == bytes {
        return None;
    }
    let same = exact.bytes().zip(bytes).take_while(|(exact, byte)| exact == *byte).count();
    let line = 1 + exact[..same].matches('\n').count();
    let rule = "each line must be just YES or NO, and end with LF";
    Some(Problem::Invalid(format!("{name}:{line}: {rule}")))
}
