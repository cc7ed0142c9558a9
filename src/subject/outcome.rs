//! What a subject did with a file, before anyone asks whether that was right.

use std::time::Duration;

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

    pub fn title(self) -> &'static str {
        match self {
            Self::WrongAnswer => "Wrong answer",
            Self::TimeLimit => "Time limit exceeded",
            Self::RuntimeError => "Runtime error",
            Self::MemoryLimit => "Memory limit exceeded",
            Self::OutputLimit => "Output limit exceeded",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Answer(bool),
    /// Over budget: neither right nor wrong.
    GaveUp,
    /// YES, with a path that breaks the rule named.
    BadPath(&'static str),
    /// A line of a program's output that is neither YES nor NO.
    Other(Box<str>),
}

/// A run that did not end well.
#[derive(Clone, Debug)]
pub struct Abort {
    pub verdict: Verdict,
    /// The case that it was on, if that is known.
    pub index: Option<usize>,
    pub cause: String,
}

#[derive(Clone, Debug, Default)]
pub struct Outcome {
    pub replies: Vec<Reply>,
    pub abort: Option<Abort>,
    pub stderr: String,
    pub cpu: Duration,
}

impl Outcome {
    pub fn of_answers(answers: &[bool]) -> Self {
        Self { replies: answers.iter().map(|&yes| Reply::Answer(yes)).collect(), ..Self::default() }
    }
}

impl Reply {
    pub fn text(&self) -> &str {
        match self {
            Self::Answer(yes) => crate::hdu::word(*yes),
            Self::BadPath(_) => crate::hdu::word(true),
            Self::Other(line) => line,
            Self::GaveUp => "(over budget)",
        }
    }
}
