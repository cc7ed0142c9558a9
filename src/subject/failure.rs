//! What went wrong in a run.

use crate::support::message::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    WrongAnswer,
    TimeLimit,
    RuntimeError,
    MemoryLimit,
    OutputLimit,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::RuntimeError => "RE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
        }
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
    /// The case to blame, if that is known.
    pub index: Option<usize>,
    /// What the subject said to that case.
    pub got: Option<String>,
    /// What went wrong, where it is more than YES for NO or the reverse.
    pub cause: Option<Message>,
    /// The start of its output.
    pub printed: String,
    /// The start of its standard error.
    pub stderr: String,
}

impl Failure {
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
