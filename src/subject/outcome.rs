//! What a subject did with a file, before anyone asks whether that was right.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    WrongAnswer,
    RuntimeError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::WrongAnswer => "Wrong answer",
            Self::RuntimeError => "Runtime error",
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
}

impl Reply {
    pub fn text(&self) -> &str {
        match self {
            Self::Answer(yes) => crate::hdu::word(*yes),
            Self::BadPath(_) => crate::hdu::word(true),
            Self::GaveUp => "(over budget)",
        }
    }
}
