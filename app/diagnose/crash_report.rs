//! Reads what a sanitizer or a language's runtime said of a crash.

use tempter::internal::corpus::SourceLine;
use tempter::internal::support::message::{Message, message};
use tempter::internal::support::text::clipped;

use crate::program::Code;

const MAX_SUMMARY_CHARS: usize = 160;
const PYTHON_TRACE: &str = "Traceback (most recent call last)";
const BAD_INDEX_WORDS: [&str; 7] = [
    "out of bounds",
    "out of range",
    "OutOfBounds",
    "buffer-overflow",
    "buffer-underflow",
    "insufficient space",
    "length()",
];

pub struct CrashReport {
    /// Its own words for what happened, such as `index 5 out of bounds for type 'int [5]'`.
    pub summary: String,
    /// The innermost line of the user's source that it names.
    pub line: Option<SourceLine>,
    pub is_from_sanitizer: bool,
}

impl CrashReport {
    pub fn in_stderr(stderr: &str, code: Option<&Code>) -> Option<Self> {
        let after = |mark: &str| Some(stderr.split_once(mark)?.1.lines().next().unwrap_or(""));
        let sanitizer = after(": runtime error: ")
            .filter(|_| !stderr.contains("fatal runtime error"))
            .or_else(|| after("ERROR: AddressSanitizer: ")?.split(" on ").next());
        let is_python = stderr.contains(PYTHON_TRACE);
        let java = || after("Exception in thread \"")?.split_once("\" ").map(|(_, what)| what);
        let rust = || stderr.split_once(" panicked at ")?.1.lines().nth(1);
        let python = || {
            let trace = stderr.rsplit_once(PYTHON_TRACE)?.1;
            trace.lines().skip(1).find(|line| !line.starts_with(' '))
        };
        let fatal = || after("fatal runtime error: ");
        let summary = sanitizer.or_else(java).or_else(rust).or_else(python).or_else(fatal)?;

        let mut lines = code.map_or(Vec::new(), |code| code.lines_named_in(stderr));
        // A sanitizer that dies outside the user's code may have been broken by it, and says
        // nothing.
        if code.is_some() && lines.is_empty() && summary.starts_with("SEGV") {
            return None;
        }
        if is_python {
            lines.reverse();
        }
        Some(Self {
            summary: clipped(summary.trim(), MAX_SUMMARY_CHARS),
            line: lines.into_iter().next(),
            is_from_sanitizer: sanitizer.is_some(),
        })
    }

    /// Describes the mistake, as far as the report tells it.
    pub fn text(&self) -> Message {
        match (self.mentions(&BAD_INDEX_WORDS), self.is_from_sanitizer) {
            (true, _) => message!("mistake-bad-index"),
            (false, true) => message!("mistake-forbidden-operation"),
            (false, false) => message!("mistake-exception"),
        }
    }

    pub fn evidence(&self) -> Message {
        if self.is_from_sanitizer {
            message!("evidence-sanitizer", report = &*self.summary)
        } else {
            message!("evidence-trace", report = &*self.summary)
        }
    }

    pub fn mentions(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.summary.contains(word))
    }
}
