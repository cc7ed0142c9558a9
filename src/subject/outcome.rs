//! What a subject did with a file, before anyone asks whether that was right.

use std::time::Duration;

use super::Failure;
use crate::hdu::word;
use crate::maze::PathFlaw;
use crate::support::text::clipped;

/// A longer line of output is cut short in reports.
const MAX_LINE_CHARS: usize = 200;

/// What was said to one case. It takes one byte, as a census makes billions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    No,
    Yes,
    /// Neither right nor wrong.
    OverBudget,
    /// YES, with a path that breaks a rule.
    BadPath(PathFlaw),
    /// A line of output that is neither YES nor NO.
    Other,
}

impl Reply {
    pub fn is_wrong_for(self, yes: bool) -> bool {
        self != Self::of(yes) && self != Self::OverBudget
    }

    pub fn of(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Outcome {
    pub replies: Vec<Reply>,
    /// Why the run did not end well. Wrong answers are not known yet.
    pub failure: Option<Failure>,
    /// A runner's output, with a line for each reply.
    pub stdout: String,
    pub stderr: String,
    pub cpu: Duration,
    /// How far a program had got in its input when it ended.
    pub bytes_read: Option<u64>,
    /// It printed nothing, and left a file in its folder.
    pub wrote_only_a_file: bool,
}

impl Outcome {
    /// Like most judges, this forgives spaces at the end of a line and blank lines at the end.
    pub fn of_output(stdout: String) -> Self {
        let reply = |line: &str| match line.trim_ascii_end() {
            "YES" => Reply::Yes,
            "NO" => Reply::No,
            _ => Reply::Other,
        };
        let replies = stdout.trim_ascii_end().lines().map(reply).collect();
        Self { replies, stdout, ..Self::default() }
    }

    /// A reply as the subject wrote it.
    pub fn text(&self, index: usize) -> Option<String> {
        Some(match self.replies.get(index)? {
            Reply::No => word(false).to_owned(),
            Reply::Yes | Reply::BadPath(_) => word(true).to_owned(),
            Reply::OverBudget => "(over budget)".to_owned(),
            Reply::Other => {
                clipped(self.stdout.lines().nth(index)?.trim_ascii_end(), MAX_LINE_CHARS)
            }
        })
    }
}
