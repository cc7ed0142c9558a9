//! Errors that point at their place in the input.

use std::{fmt, io};

use unicode_width::UnicodeWidthStr;

use crate::support::message::message;
use crate::support::text::{clipped, printable};

/// Characters shown on each side of the caret.
const CONTEXT: usize = 32;

/// Why some input could not be read. It displays as `LINE:COLUMN: case N: cause`.
#[derive(Debug)]
pub struct ReadError(Box<Details>);

#[derive(Debug)]
struct Details {
    line: u64,
    column: usize,
    case: Option<u64>,
    cause: String,
    /// The line, split at the caret.
    excerpt: (String, String),
    is_io: bool,
}

impl ReadError {
    /// An error at byte `at` of `text`, which is line `line`.
    pub(super) fn new(line: u64, text: &str, at: usize, cause: String) -> Self {
        let (before, after) = text.split_at(at);
        let column = before.chars().count() + 1;
        let mut before: String = before.chars().skip(column.saturating_sub(CONTEXT + 1)).collect();
        if column > CONTEXT + 1 {
            before.insert_str(0, "...");
        }
        let show = |part: &str| printable(&part.replace('\t', " "));
        let excerpt = (show(&before), show(&clipped(after, CONTEXT)));
        Self(Box::new(Details { line, column, case: None, cause, excerpt, is_io: false }))
    }

    pub(super) fn io(line: u64, error: &io::Error) -> Self {
        let mut error = Self::new(line, "", 0, error.to_string());
        error.0.is_io = true;
        error
    }

    pub(super) fn in_case(mut self, case: u64) -> Self {
        self.0.case = Some(case);
        self
    }

    /// The line, counted from 1.
    pub fn line(&self) -> u64 {
        self.0.line
    }

    /// The column in characters, counted from 1.
    pub fn column(&self) -> usize {
        self.0.column
    }

    /// Whether the input failed to arrive, as opposed to being wrong.
    #[doc(hidden)]
    pub fn is_io(&self) -> bool {
        self.0.is_io
    }

    /// The message for a file called `name`, then the line with a caret under the place.
    #[doc(hidden)]
    pub fn in_file(&self, name: &str) -> anyhow::Error {
        let Details { line, excerpt: (before, after), .. } = &*self.0;
        if before.is_empty() && after.is_empty() {
            return anyhow::anyhow!("{name}:{self}");
        }
        let (margin, indent) = (" ".repeat(line.to_string().len()), " ".repeat(before.width()));
        anyhow::anyhow!("{name}:{self}\n {line} | {before}{after}\n {margin} | {indent}^")
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { line, column, case, cause, .. } = &*self.0;
        write!(out, "{line}:{column}: ")?;
        match case {
            Some(case) => {
                message!("error-in-case", case = case.to_string(), cause = &**cause).fmt(out)
            }
            None => out.write_str(cause),
        }
    }
}

impl std::error::Error for ReadError {}
