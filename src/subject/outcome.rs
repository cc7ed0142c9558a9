//! Describes what a subject did with a file, before that is compared with the correct answers.

use std::time::Duration;

use crate::hdu::word;
use crate::maze::PathFlaw;
use crate::support::message::{Message, message};
use crate::support::text::clipped;

/// A longer line of output is cut short in reports.
const MAX_LINE_CHARS: usize = 200;

/// A reply is a subject's answer to one case. It takes one byte, as a census makes billions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    No,
    Yes,
    /// The solver gave up, which is neither correct nor wrong.
    OverBudget,
    /// The solver said YES, but its path breaks a rule.
    BadPath(PathFlaw),
    /// The program printed a line that is neither YES nor NO.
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
    /// Says why the run crashed or was stopped. Wrong answers are not known yet.
    pub failure: Option<Failure>,
    /// Holds a program's output, with a line for each reply.
    pub stdout: String,
    pub stderr: String,
    pub cpu: Duration,
    /// A harness counted this many loop iterations and calls, or basic blocks.
    pub work: u64,
    /// A harness counted this many calls of recursive functions, which are the nodes of a search.
    pub nodes: u64,
    /// The program had read this much of its input when it ended.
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

    /// Returns a reply as the subject wrote it.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Verdict {
    #[strum(serialize = "WA")]
    WrongAnswer,
    #[strum(serialize = "TLE")]
    TimeLimit,
    #[strum(serialize = "RE")]
    RuntimeError,
    #[strum(serialize = "MLE")]
    MemoryLimit,
    #[strum(serialize = "OLE")]
    OutputLimit,
}

impl Verdict {
    pub const ALL: [Self; 5] = [
        Self::WrongAnswer,
        Self::TimeLimit,
        Self::RuntimeError,
        Self::MemoryLimit,
        Self::OutputLimit,
    ];

    pub fn code(self) -> &'static str {
        self.into()
    }

    pub fn title(self) -> Message {
        match self {
            Self::WrongAnswer => message!("verdict-wa"),
            Self::TimeLimit => message!("verdict-tle"),
            Self::RuntimeError => message!("verdict-re"),
            Self::MemoryLimit => message!("verdict-mle"),
            Self::OutputLimit => message!("verdict-ole"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub verdict: Verdict,
    /// The case at this index is to blame, if that is known.
    pub index: Option<usize>,
    /// The subject gave this reply to that case.
    pub got: Option<String>,
    /// Says what went wrong, if it is more than YES in place of NO or the reverse.
    pub cause: Option<Message>,
    /// Holds the start of its output.
    pub printed: String,
    /// Holds the start of its standard error.
    pub stderr: String,
}

impl Failure {
    /// Returns whether the program said that it could not start a thread or a process. Another
    /// program may have used them up.
    pub fn lacked_threads(&self) -> bool {
        const SIGNS: [&str; 5] = [
            "temporarily unavailable",
            "EAGAIN",
            "native thread",
            "start new thread",
            "Cannot fork",
        ];
        SIGNS.iter().any(|sign| self.stderr.contains(sign) || self.printed.contains(sign))
    }

    pub fn new(verdict: Verdict, cause: impl Into<Option<Message>>) -> Self {
        Self {
            verdict,
            index: None,
            got: None,
            cause: cause.into(),
            printed: String::new(),
            stderr: String::new(),
        }
    }
}
