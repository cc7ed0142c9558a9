//! What went wrong in a run.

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

#[derive(Clone, Debug)]
pub struct Failure {
    pub verdict: Verdict,
    /// The case to blame, if that is known.
    pub index: Option<usize>,
    /// What the subject said to that case.
    pub got: Option<String>,
    /// What went wrong, where it is more than YES for NO or the reverse.
    pub cause: Option<String>,
    /// The start of its output.
    pub printed: String,
    /// The start of its standard error.
    pub stderr: String,
}

impl Failure {
    pub fn new(verdict: Verdict, cause: impl Into<Option<String>>) -> Self {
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
