//! Why a check is no pass.

use std::fmt;

use super::Counterexample;

/// The solver is wrong, or it could not be checked.
#[derive(Clone, thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// The solver is wrong, or it panicked.
    #[error(transparent)]
    Counterexample(#[from] Counterexample),
    /// The check could not be done, or not to its end. The text says where and why.
    #[error("{0}")]
    Unchecked(String),
}

impl CheckError {
    /// The input on which the solver fails, if that is what went wrong.
    pub fn counterexample(&self) -> Option<&Counterexample> {
        match self {
            Self::Counterexample(counterexample) => Some(counterexample),
            Self::Unchecked(_) => None,
        }
    }

    pub(super) fn unchecked(error: anyhow::Error) -> Self {
        Self::Unchecked(format!("{error:#}"))
    }
}

/// Written for a person, as it is what `unwrap` and `?` show in a test.
impl fmt::Debug for CheckError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Counterexample(counterexample) => fmt::Debug::fmt(counterexample, out),
            Self::Unchecked(why) => out.write_str(why),
        }
    }
}
